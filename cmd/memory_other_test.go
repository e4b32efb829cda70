//go:build !linux

package cmd

// keepCampaignsInMemory does nothing, as only Linux has a folder in memory to count on.
func keepCampaignsInMemory() error { return nil }

//go:build !linux

package cmd

// keepCampaignsInMemory does nothing, as only Linux has a dependable in-memory
// folder.
func keepCampaignsInMemory() error { return nil }

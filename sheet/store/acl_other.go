//go:build !linux && !windows

package store

// On macOS an access control list can be reached only through C. It has no part
// in a file's mode there, so a saved sheet has the list that its folder hands down.

func readACL(string) string { return "" }

func writeACL(string, string) error { return nil }

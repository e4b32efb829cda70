//go:build !linux && !windows

package store

// On macOS, access control lists can be reached only through C. They do not
// affect a file's mode there, so a saved sheet just inherits its folder's list.

func readACL(string) string { return "" }

func writeACL(string, string) error { return nil }

package seat

import "io/fs"

// isOursOrRoots is never called on Windows, where jasci seat --key is refused.
func isOursOrRoots(fs.FileInfo) bool { return false }

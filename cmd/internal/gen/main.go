// Gen generates the man pages and the screenshots. Run it from the checkout:
//
//	go run ./cmd/internal/gen man DIR
//	go run ./cmd/internal/gen picture DIR
package main

import (
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	writers := map[string]func(dir string) error{"man": writeManPages, "picture": writePictures}
	if len(os.Args) != 3 || writers[os.Args[1]] == nil {
		log.Fatal("usage: gen man|picture DIR")
	}
	write := writers[os.Args[1]]
	dir := os.Args[2]
	if err := os.MkdirAll(dir, 0o777); err != nil {
		log.Fatal(err)
	}
	if err := write(dir); err != nil {
		log.Fatal(err)
	}
}

package rules

import (
	"embed"
	"io/fs"
	"strings"

	"jasci/sheet/names"
)

//go:embed data/npcs/*.json
var stock embed.FS

// StockNames lists the built-in characters.
func StockNames() []string {
	files, _ := stock.ReadDir("data/npcs") // cannot fail: the sheets are embedded in the program
	return names.By(files, func(file fs.DirEntry) string { return strings.TrimSuffix(file.Name(), ".json") })
}

// Stock returns the sheet of a built-in character.
func Stock(name string) ([]byte, error) {
	known := names.List{What: "stock character", Names: StockNames()}
	i, err := known.Find(name)
	if err != nil {
		return nil, err
	}
	return stock.ReadFile("data/npcs/" + known.Names[i] + ".json")
}

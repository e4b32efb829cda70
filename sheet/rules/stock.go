package rules

import (
	"embed"
	"strings"

	"jasci/sheet/names"
)

//go:embed data/npcs/*.json
var stock embed.FS

// StockNames lists the built-in characters.
func StockNames() []string {
	files, _ := stock.ReadDir("data/npcs") // embedded, so it cannot fail
	list := make([]string, len(files))
	for i, file := range files {
		list[i] = strings.TrimSuffix(file.Name(), ".json")
	}
	return list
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

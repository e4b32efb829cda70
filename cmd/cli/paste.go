package cli

import (
	"crypto/sha256"
	"fmt"

	"jasci/cmd/shell"
	"jasci/sheet"
	"jasci/sheet/campaign"
)

// IDFlag defines --id.
func IDFlag(f *Flags, to *string) { f.Text(to, "id ID", "makes the line work only once on each sheet") }

// OfferOnce is Offer for a line that must not be pasted twice. Its id follows from the seed.
func (c *Call) OfferOnce(introduction string, words ...string) {
	sum := sha256.Sum256(fmt.Append(nil, c.Report.Seed, len(c.Report.Next), words))
	c.Offer(introduction, shell.Join(append(words, "--id", fmt.Sprintf("%x", sum[:4]))...))
}

// RemindToSend names those of some changed sheets that have a copy elsewhere.
func (c *Call) RemindToSend(changed []string) {
	if c.JSON || c.isDelivery {
		return
	}
	words := []string{"jasci", "send"}
	for _, file := range changed {
		if c.Cast.IsShared(file) {
			words = append(words, campaign.Typed(sheet.Origin{Path: sheet.Path(file)}))
		}
	}
	if len(words) > 2 {
		c.Note("to update the other copy: " + shell.Join(words...))
	}
}

// Delivers says that the changes come from the other copies, which need no reminder of them.
func (c *Call) Delivers() { c.isDelivery = true }

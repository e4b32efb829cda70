package sheet

// checkpoint is enough to tell, or to take back, what has happened to a character
// since some moment. Its cost follows the changes, not the size of the sheet.
type checkpoint struct {
	state      State
	attributes int
	entries    int     // the length of the inventory
	inventory  []*Item // a copy, made only once an entry is removed
	edits      []edit
}

// edit is how an entry stood before a change. A new entry had a count of 0.
type edit struct {
	item   *Item
	before Placement
}

// Checkpoint makes this the moment that Changed and Revert go back to. Reading
// a sheet sets the first.
func (c *Character) Checkpoint() {
	at := &c.checkpoint
	at.state = c.State
	at.attributes = len(c.Attributes)
	at.entries = len(c.Inventory)
	at.inventory = at.inventory[:0]
	at.edits = at.edits[:0]
}

// Changed reports whether the character differs from the checkpoint. Things that
// were taken out and put back where they were make no difference.
func (c *Character) Changed() bool {
	at := &c.checkpoint
	return c.State != at.state || len(c.Attributes) != at.attributes || at.itemsChanged()
}

func (at *checkpoint) itemsChanged() bool {
	gained := map[stackKey]int{}
	counted := map[*Item]bool{}
	for _, edit := range at.edits {
		if counted[edit.item] { // only its first edit has it as it was at the checkpoint
			continue
		}
		counted[edit.item] = true
		gained[edit.item.keyAt(edit.before)] -= edit.before.Count
		gained[edit.item.keyAt(edit.item.Placement)] += edit.item.Count
	}
	for _, count := range gained {
		if count != 0 {
			return true
		}
	}
	return false
}

// Revert takes back every change since the checkpoint.
func (c *Character) Revert() {
	at := &c.checkpoint
	c.State = at.state
	c.Attributes = c.Attributes[:at.attributes]
	if len(at.edits) == 0 {
		return
	}
	for i := len(at.edits) - 1; i >= 0; i-- {
		at.edits[i].item.Placement = at.edits[i].before
	}
	if len(at.inventory) > 0 {
		c.Inventory = append(c.Inventory[:0], at.inventory...)
	}
	c.Inventory = c.Inventory[:at.entries]
	c.index = nil
	c.Checkpoint()
}

// note is called before an entry changes.
func (at *checkpoint) note(item *Item, before Placement) {
	at.edits = append(at.edits, edit{item, before})
}

// keepOrder is called before entries are removed from the inventory.
func (at *checkpoint) keepOrder(inventory []*Item) {
	if len(at.inventory) == 0 {
		at.inventory = append(at.inventory, inventory...)
	}
}

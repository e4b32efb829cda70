package seat

import (
	"cmp"
	"strings"

	"jasci/cmd/view"
)

// handle runs a command on the player's own gear.
func (p *player) handle() (view.Value, error) {
	item, err := p.phrase()
	if err != nil {
		return nil, err
	}
	return p.runAsMe(item)
}

func (p *player) give() (view.Value, error) {
	args := p.objects(p.Args, 2)
	if len(args) < 2 {
		return nil, p.wrongArgs()
	}
	friend, err := p.friend(args[0])
	if err := cmp.Or(err, p.Flags.Set("from", word(p.me))); err != nil {
		return nil, err
	}
	return p.RunWith([]string{word(friend), strings.Join(args[1:], " ")})
}

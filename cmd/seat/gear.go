package seat

import (
	"cmp"
	"strings"

	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/fight"
	"jasci/sheet/fault"
)

// handle runs a command on the player's own gear.
func (p *player) handle() (view.Value, error) {
	item, err := p.phrase()
	if err := cmp.Or(err, p.me.Rummage(p.Resolver)); err != nil {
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
	if err != nil {
		return nil, err
	}
	if err := p.checkReach(friend); err != nil {
		return nil, err
	}
	if err := cmp.Or(p.me.Rummage(p.Resolver), p.Flags.Set("from", word(p.me))); err != nil {
		return nil, err
	}
	result, err := p.RunWith([]string{word(friend), strings.Join(args[1:], " ")})
	if err != nil {
		return nil, err
	}
	for _, e := range p.Resolver.Log {
		if e.Type == roll.Placed && e.Sheet != p.Seat.Origin.Path {
			return nil, refuse("%s would have to put away the %s", e.Who, e.Item).Try("leave out --hand")
		}
	}
	return result, nil
}

func (p *player) checkReach(friend *fight.Member) error {
	switch {
	case !p.fight.IsOn() || p.me.IsNextTo(friend):
		return nil
	case !friend.IsPresent():
		return refuse("%s is not in the fight", friend.Name).Try("wait until it has ended")
	}
	return refuse("%s is out of reach", friend.Name).Suggest(fault.MoveCloser).For(word(friend))
}

package seat

import (
	"cmp"
	"slices"
	"strings"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// player is a seat's call, with the table as it finds that.
type player struct {
	*cli.Call
	fight *fight.Fight // which may not be on
	me    *fight.Member
	party []sheet.Path
}

func newPlayer(call *cli.Call) (*player, error) {
	f, err := call.Cast.Fight()
	if err != nil {
		return nil, err
	}
	party, err := call.Cast.PartyPaths()
	return &player{Call: call, fight: f, me: f.Member(call.Seat), party: party}, err
}

func refuse(format string, args ...any) *fault.Error {
	return fault.New(fault.NotAllowed, format, args...)
}

// word returns the argument that means a member, and no other.
func word(m *fight.Member) string { return string(m.Origin.Path) }

func (p *player) checkMoment(when moment) error {
	if p.Next {
		when = onTurn
	}
	switch {
	case when == anyTime:
		return nil
	case when == noFight && p.fight.IsOn():
		return refuse("a seat cannot %s while a fight is on", p.Path).Try("wait until it has ended")
	case when == onTurn && !p.fight.IsOn():
		return refuse("no fight is on").Try("ask the GM to start one")
	case !p.fight.IsOn():
		return roll.Alive(p.Seat)
	case p.fight.HasTurn(p.me):
		return nil
	case !p.me.IsPresent():
		return refuse("%s is not in the fight that is on", p.Seat.Name).Try("ask the GM, or wait until it has ended")
	case p.fight.IsOver():
		return refuse("the fight is over").Try("wait for the GM to end it")
	}
	return refuse("it is %s's turn", p.fight.Current().Name).Try("wait for yours: jasci log --follow says when")
}

// member returns whom a word means, of the party or the fight.
func (p *player) member(word string) (*fight.Member, error) {
	character, err := p.Cast.One(word)
	if character == nil {
		return nil, cmp.Or(err, error(p.wrongArgs()))
	}
	return p.fight.Member(character), err
}

func (p *player) isOfParty(m *fight.Member) bool { return slices.Contains(p.party, m.Origin.Path) }

func (p *player) wrongArgs() *fault.Error {
	permit, _ := permitFor(p.Path)
	return refuse("a seat types that as: jasci %s", permit.usage()).Try("it is always %s who acts", p.Seat.Name)
}

// objects returns some arguments without the player's own name, which may come before the
// least that the command needs.
func (p *player) objects(args []string, least int) []string {
	if len(args) <= least {
		return args
	}
	if first, err := p.member(args[0]); err == nil && first.Character == p.Seat {
		return args[1:]
	}
	return args
}

// onlyObject returns the one member whom the arguments name.
func (p *player) onlyObject() (*fight.Member, error) {
	args := p.objects(p.Args, 1)
	if len(args) != 1 {
		return nil, p.wrongArgs()
	}
	return p.member(args[0])
}

// phrase returns the arguments as the name of one thing. Another of the party cannot be its owner.
func (p *player) phrase() (string, error) {
	args := p.objects(p.Args, 1)
	if len(args) == 0 {
		return "", p.wrongArgs()
	}
	if first, err := p.member(args[0]); err == nil && len(args) > 1 && p.isOfParty(first) {
		return "", p.wrongArgs()
	}
	return strings.Join(args, " "), nil
}

// runAsMe runs the command with the player's character as its first argument.
func (p *player) runAsMe(args ...string) (view.Value, error) {
	return p.RunWith(append([]string{word(p.me)}, args...))
}

func (p *player) asTyped() (view.Value, error) { return p.RunWith(p.Args) }

func (p *player) withNoArgs() (view.Value, error) {
	if len(p.Args) > 0 {
		return nil, p.wrongArgs()
	}
	return p.asTyped()
}

// act runs a command that is done to nobody else.
func (p *player) act() (view.Value, error) {
	if len(p.objects(p.Args, 0)) > 0 {
		return nil, p.wrongArgs()
	}
	return p.runAsMe()
}

func (p *player) spend() (view.Value, error) {
	raises, err := p.phrase()
	if err != nil {
		return nil, err
	}
	return p.runAsMe(strings.Fields(raises)...)
}

func (p *player) chooseDefense() (view.Value, error) {
	var choices []string
	for flag, text := range p.Flags.Typed {
		if flag == "tactics" {
			choices = append(choices, cli.SplitList(text)...)
		}
	}
	isOther := func(choice string) bool {
		return !strings.HasPrefix(choice, "defense=") && !strings.HasPrefix(choice, "block_with=")
	}
	if len(choices) == 0 || slices.ContainsFunc(choices, isOther) {
		return nil, p.wrongArgs()
	}
	return p.act()
}

func (p *player) check() (view.Value, error) {
	if len(p.Args) == 0 || len(p.objects(p.Args[1:], 0)) > 0 {
		return nil, p.wrongArgs()
	}
	return p.RunWith([]string{p.Args[0], word(p.me)})
}

func (p *player) roll() (view.Value, error) {
	if err := p.Flags.Set("as", word(p.me)); err != nil {
		return nil, err
	}
	return p.asTyped()
}

func (p *player) show() (view.Value, error) {
	if len(p.Args) == 0 {
		return p.runAsMe()
	}
	var shown []string
	for _, arg := range p.Args {
		if names.Equal(arg, campaign.TheParty) {
			shown = append(shown, names.By(p.party, func(path sheet.Path) string { return string(path) })...)
			continue
		}
		friend, err := p.friend(arg)
		if err != nil {
			return nil, err
		}
		shown = append(shown, word(friend))
	}
	return p.RunWith(shown)
}

// friend is member for one of the party.
func (p *player) friend(word string) (*fight.Member, error) {
	m, err := p.member(word)
	if err == nil && !p.isOfParty(m) {
		return nil, refuse("%s is not of the party", m.Name).Try("jasci party lists those who are")
	}
	return m, err
}

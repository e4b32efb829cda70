package seat

import (
	"slices"
	"strings"

	"jasci/cmd/cli"
	"jasci/roll"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
)

// player is a command that a player typed, with the player's character and the
// current fight.
type player struct {
	*cli.Call
	permit permit
	fight  *fight.Fight // never nil, even if no fight is on
	me     *fight.Member
}

// check refuses a player's command if it is not allowed at this moment, or if
// it names a character whom the player may not control or target.
func (p permit) check(call *cli.Call) error {
	f, err := call.Cast.Fight()
	if err != nil {
		return err
	}
	character, err := call.Cast.One(string(call.Seat.Sheet))
	if err != nil {
		return err
	}
	seated := &player{Call: call, permit: p, fight: f, me: f.Member(character)}
	if err := seated.checkMoment(); err != nil {
		return err
	}
	return p.checkNames(seated)
}

func refuse(format string, args ...any) *fault.Error {
	return fault.New(fault.NotAllowed, format, args...)
}

func (p *player) checkMoment() error {
	when := p.permit.when
	if p.Odds && p.fight.IsOn() {
		when = anyTime
	}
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
		return roll.Alive(p.me.Character)
	case p.fight.HasTurn(p.me):
		return nil
	case !p.me.IsPresent():
		return refuse("%s is not in the fight that is on", p.me.Name).Try("ask the GM, or wait until it has ended")
	case p.fight.IsOver():
		return refuse("the fight is over").Try("wait for the GM to end it")
	case p.me.Body.Dead:
		return roll.Alive(p.me.Character)
	case p.fight.Current().Missing != nil:
		return refuse("it is not %s's turn", p.me.Name).Try("ask the GM, who has a sheet to put right")
	}
	return refuse("it is %s's turn", p.fight.Current().Name).Try("wait for yours: jasci log --follow says when")
}

// Each of the checks below limits which characters a player may name in a
// command's arguments.

// onlyMe refuses a command in which anyone but the player's own character acts.
func (p *player) onlyMe() error {
	if slices.ContainsFunc(p.Actors, func(c *sheet.Character) bool { return c != p.me.Character }) {
		return p.Seat.WrongArgs
	}
	return nil
}

func (p *player) nobody() error {
	if len(p.Args) > 0 {
		return p.Seat.WrongArgs
	}
	return nil
}

// objects returns the characters that a player's command targets, if any. It
// refuses a command with more than one target argument, or in which anyone but
// the player's character acts.
func (p *player) objects() ([]*fight.Member, error) {
	if len(p.Objects) > 1 || p.onlyMe() != nil {
		return nil, p.Seat.WrongArgs
	}
	characters, err := p.Cast.All(p.Objects...)
	return p.fight.Members(characters), err
}

func (p *player) oneEnemy() error {
	named, err := p.objects()
	switch {
	case err != nil:
		return err
	case len(named) != 1:
		return p.Seat.WrongArgs
	case !p.isEnemy(named[0]):
		return refuse("%s is no enemy of %s", named[0].Name, p.me.Name).Try("jasci fight shows who is")
	}
	return nil
}

// isEnemy reports whether a fight member opposes the player. If the player has
// no side, everyone present outside the party is an enemy.
func (p *player) isEnemy(m *fight.Member) bool {
	if p.me.Side == fight.NoSide {
		return m.IsPresent() && !p.Cast.IsOfParty(m.Character)
	}
	return p.me.Opposes(m)
}

// oneInHold checks whom a player's grapple command names. A grab must name one
// enemy. An escape or a release needs no name, but the other grappler must be
// in the fight.
func (p *player) oneInHold() error {
	isEscape := p.Flags.IsOn("escape")
	if !isEscape && !p.Flags.IsOn("release") {
		return p.oneEnemy()
	}
	if isEscape && p.fight.HolderOf(p.me) == nil {
		return refuse("nobody in the fight is holding %s", p.me.Name).Try("to take hold of an enemy, leave out the flag")
	}
	_, err := p.objects()
	return err
}

func (p *player) patients() error {
	named, err := p.objects()
	for _, patient := range named {
		if !p.Cast.IsFriend(patient.Character) && !patient.Surrendered {
			return refuse("%s is neither on your side nor a prisoner", patient.Name).Try("treat one who is")
		}
	}
	return err
}

// oneFriend checks that a player's "give" command starts with the name of the
// friend who gets the item.
func (p *player) oneFriend() error {
	if !p.NamesActor {
		return p.Seat.WrongArgs
	}
	return nil // the name needs no check: the argument was read as a name only because it names a friend of the player
}

func (p *player) anyOfParty() error {
	for _, c := range p.Actors {
		if !p.Cast.IsOfParty(c) {
			return refuse("%s is not of the party", c.Name).Try("jasci party lists those who are")
		}
	}
	return nil
}

func (p *player) onlyPutOut() error {
	if !p.Flags.IsOn("put-out") {
		return p.Seat.WrongArgs
	}
	return p.onlyMe()
}

// onlyDefense lets a player's jasci edit change only two of their character's
// tactics: defense and block_with.
func (p *player) onlyDefense() error {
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
		return p.Seat.WrongArgs
	}
	return p.onlyMe()
}

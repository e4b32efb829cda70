package seat

import (
	"jasci/cmd/view"
	"jasci/roll/fight"
)

// isEnemy goes by the sides or, for a player who has none, by the party.
func (p *player) isEnemy(m *fight.Member) bool {
	if p.me.Side == fight.NoSide {
		return m.IsPresent() && !p.isOfParty(m)
	}
	return p.me.Opposes(m)
}

func (p *player) attack() (view.Value, error) {
	enemy, err := p.onlyObject()
	switch {
	case err != nil:
		return nil, err
	case !p.isEnemy(enemy):
		return nil, refuse("%s is no enemy of %s", enemy.Name, p.Seat.Name).Try("jasci fight shows who is")
	}
	return p.runAsMe(word(enemy))
}

func (p *player) grapple() (view.Value, error) {
	switch {
	case p.Flags.IsOn("escape"):
		return p.endHold(p.fight.HolderOf(p.me), "nobody in the fight is holding %s")
	case p.Flags.IsOn("release"):
		return p.endHold(p.fight.VictimOf(p.me), "%s is holding nobody")
	}
	return p.attack()
}

// endHold runs the command on the other one in a hold, who may be nil, unless someone is named.
func (p *player) endHold(other *fight.Member, ifNobody string) (view.Value, error) {
	if other == nil {
		return nil, refuse(ifNobody, p.Seat.Name).Try("to take hold of an enemy, name them with no flag")
	}
	if len(p.objects(p.Args, 0)) == 0 {
		return p.runAsMe(word(other))
	}
	named, err := p.onlyObject()
	if err != nil {
		return nil, err
	}
	return p.runAsMe(word(named))
}

func (p *player) interact() (view.Value, error) {
	if len(p.objects(p.Args, 0)) == 0 {
		return p.runAsMe()
	}
	what, err := p.phrase()
	if err != nil {
		return nil, err
	}
	return p.runAsMe(what)
}

func (p *player) putOut() (view.Value, error) {
	args := p.objects(p.Args, 1)
	if !p.Flags.IsOn("put-out") || len(args) != 1 {
		return nil, p.wrongArgs()
	}
	return p.runAsMe(args[0])
}

func (p *player) move() (view.Value, error) {
	args := p.objects(p.Args, 0)
	if len(args) > 1 || len(args) == 1 && !p.Flags.IsOn("away") {
		return nil, p.wrongArgs()
	}
	return p.runAsMe(args...)
}

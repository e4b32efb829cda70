package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"jasci/cmd/view/wording"
	"jasci/roll"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Board is the fight tracker: the round, whose turn it is, and the initiative
// order.
type Board struct {
	Round     int         `json:"round"`
	Turn      string      `json:"turn"`
	TurnSheet sheet.Path  `json:"turn_sheet"`
	Range     string      `json:"range"`
	Winner    *fight.Side `json:"winner"`
	Surprised *fight.Side `json:"surprised"`
	Auto      bool        `json:"auto"`
	Morale    bool        `json:"morale"`
	Terrain   rules.Cover `json:"terrain"`
	TheirPlay sheet.Play  `json:"their_play,omitzero"`
	Order     []Combatant `json:"order"`
}

// Combatant is one character's row in the fight tracker.
type Combatant struct {
	roll.Subject
	Initiative  int           `json:"initiative"`
	Current     bool          `json:"current"`
	Acted       bool          `json:"acted"`
	Moved       bool          `json:"moved"`
	Moving      bool          `json:"moving"`
	Cover       rules.Cover   `json:"cover"`
	Dead        bool          `json:"dead"`
	Crises      []rules.Part  `json:"crises"`
	Missing     bool          `json:"missing"` // the character's sheet is gone, or cannot be read
	Side        *fight.Side   `json:"side"`
	Position    *int          `json:"position"`
	Fled        bool          `json:"fled"`
	Surrendered bool          `json:"surrendered"`
	Exposed     bool          `json:"exposed"` // by attacking, the character has dropped from total cover to nine-tenths cover for now
	Auto        bool          `json:"auto"`    // the character's turns are played automatically
	Target      *roll.Subject `json:"target"`  // the enemy that the GM has told this character to attack, or nil
	Effects     []string      `json:"effects"`
	Fired       int           `json:"fired"` // rounds of ammunition fired in this fight
	Surprised   bool          `json:"surprised"`
	Weapon      *InHand       `json:"weapon"`    // nil if the character's hands are empty
	Condition   *Condition    `json:"condition"` // nil if the character's sheet is missing

	character   *sheet.Character // nil if the character's sheet is missing
	isTakenBack bool
}

// InHand is the item that a combatant holds.
type InHand struct {
	Name     string `json:"name"`
	Loaded   int    `json:"loaded"`
	Magazine int    `json:"magazine"` // 0 if the item has no magazine
}

func inHand(c *sheet.Character) *InHand {
	item := cmp.Or(c.Held(sheet.MainHand), c.Held(sheet.OffHand))
	if item == nil {
		return nil
	}
	return &InHand{Name: item.Name, Loaded: item.Loaded, Magazine: item.Magazine}
}

func sideOrNil(side fight.Side) *fight.Side {
	if side == fight.NoSide {
		return nil
	}
	return &side
}

// NewBoard builds the tracker for a fight.
func NewBoard(f *fight.Fight) *Board {
	b := &Board{
		Round:     f.Round,
		Range:     f.Range.String(),
		Winner:    sideOrNil(f.Winner()),
		Surprised: sideOrNil(f.Surprised),
		Auto:      f.Control == fight.Automatic,
		Morale:    !f.NoMorale,
		Terrain:   f.Terrain,
		TheirPlay: f.TheirPlay,
	}
	for _, m := range f.Order {
		row := newCombatant(f, m)
		if !row.Missing {
			row.describe(m.Character)
		}
		b.Order = append(b.Order, row)
	}
	b.Turn = b.Order[f.Turn].Who
	b.TurnSheet = f.Current().Origin.Path
	return b
}

func newCombatant(f *fight.Fight, m *fight.Member) Combatant {
	row := Combatant{
		Subject:     roll.SubjectOf(m.Character),
		Missing:     m.Missing != nil,
		Initiative:  m.Initiative,
		Current:     m == f.Current(),
		Acted:       m.Acted,
		Moved:       m.Moved,
		Moving:      m.Moving,
		Exposed:     m.IsExposed(),
		Cover:       m.Cover,
		Side:        sideOrNil(m.Side),
		Fled:        m.Fled,
		Surrendered: m.Surrendered,
		Auto:        f.ControlOf(m) == fight.Automatic,
		isTakenBack: m.Control == fight.ByHand && m.Side == fight.SecondSide,
		Fired:       m.Fired,
		Surprised:   f.IsSurprised(m),
	}
	if m.Assigned != nil && m.Assigned.Stands() {
		row.Target = new(roll.SubjectOf(m.Assigned.Character))
	}
	if m.Placed {
		row.Position = new(m.Position)
	}
	return row
}

func (row *Combatant) describe(c *sheet.Character) {
	row.character = c
	row.Dead = c.Body.Dead
	row.Weapon = inHand(c)
	row.Condition = new(conditionOf(c))
	if row.Dead {
		return
	}
	if !row.Fled {
		row.Crises = c.Body.Crises().Parts()
	}
	for _, effect := range c.Status.Effects.All() {
		row.Effects = append(row.Effects, effect.Name)
	}
}

func (p *Page) board(b *Board) {
	isPlaced := func(row Combatant) bool { return row.Position != nil }
	hasPlaces := slices.ContainsFunc(b.Order, isPlaced)
	title := cell{strong.f("Round %d", b.Round)}
	if slices.ContainsFunc(b.Order, func(row Combatant) bool { return !isPlaced(row) }) {
		title = append(title, faint.of(", range "+names.Words(b.Range)))
	}
	if b.Terrain != rules.NoCover {
		title = append(title, faint.of(", with "+wording.Cover(b.Terrain)+" to take"))
	}
	if b.TheirPlay == sheet.Sharp {
		title = append(title, faint.of(", against sharp play"))
	}
	p.line(0, title...)
	const shortWeapon = 12
	spare := Width - naturalWidth(b.rows(hasPlaces, shortWeapon))
	p.table(0, b.rows(hasPlaces, shortWeapon+max(0, spare)))
	p.casualties(b)
}

// rows returns a row of the fight tracker for each combatant who has not died
// or fled. Weapon names are clipped to the given width.
func (b *Board) rows(hasPlaces bool, weaponWidth int) (rows [][]cell) {
	for i := range b.Order {
		if row := &b.Order[i]; !row.Dead && !row.Fled {
			rows = append(rows, row.cells(hasPlaces, weaponWidth))
		}
	}
	return rows
}

// casualties prints one line that lists the dead, and another for the
// characters who fled.
func (p *Page) casualties(b *Board) {
	var dead, fled []string
	for _, row := range b.Order {
		if row.Dead {
			dead = append(dead, row.Who)
		} else if row.Fled {
			fled = append(fled, row.Who)
		}
	}
	p.listed("dead: ", dead)
	p.listed("fled: ", fled)
}

func (row *Combatant) cells(hasPlaces bool, weaponWidth int) []cell {
	name := cell{strong.of(" "), normal.f("%3d ", row.Initiative), normal.of(clip(row.Who, shortName))}
	if row.Current {
		name[0] = strong.of(">")
		name[2].style = strong
	}
	cells := []cell{name}
	if hasPlaces {
		cells = append(cells, row.place())
	}
	if row.Missing {
		return append(cells, nil, nil, cell{lost.of("MISSING")})
	}
	remarks := slices.Concat(urgentTroubles(row.character), otherVitals(row.character), row.remarks())
	return append(cells, shortWorstBar(row.character), weaponInHand(row.Weapon, weaponWidth), joined(remarks, "; "))
}

var sideStyles = [...]style{fight.FirstSide: good, fight.SecondSide: bad}

func (row *Combatant) place() cell {
	side := normal.of("  ")
	if row.Side != nil {
		side = sideStyles[*row.Side].f("S%d", *row.Side)
	}
	if row.Position == nil {
		return cell{side}
	}
	return cell{side, normal.f(" %6s", feet(*row.Position))}
}

func shortWorstBar(c *sheet.Character) cell {
	const length = 4
	worst := worstPart(c)
	return cell{barOf(worst.CP, worst.Max, length), normal.f(" %d/%d", worst.CP, worst.Max), partLabel(worst)}
}

// partLabel returns the short name of a body part, such as "L arm", or nothing
// if the part is unhurt.
func partLabel(gauge Gauge) span {
	if gauge.CP == gauge.Max {
		return span{}
	}
	return faint.of(" " + strings.NewReplacer("left ", "L ", "right ", "R ").Replace(gauge.Part.Words()))
}

// otherVitals formats the hit points of a wounded head or torso, for the fight
// tracker. It skips the worst hurt part and any part in crisis (counting down
// to death), since the tracker already shows those.
func otherVitals(c *sheet.Character) (gauges []span) {
	for _, part := range rules.Vitals.Parts() {
		p := &c.Body.Parts[part]
		if p.Missing() > 0 && p.Crisis == 0 && part != worstPart(c).Part {
			gauges = append(gauges, wary.f("%s %d/%d", part.Words(), p.CP, p.Max).whole())
		}
	}
	return gauges
}

func weaponInHand(weapon *InHand, longest int) cell {
	switch {
	case weapon == nil:
		return cell{faint.of(roll.BareHands)}
	case weapon.Magazine == 0:
		return cell{normal.of(clip(weapon.Name, longest))}
	}
	rounds := normal.of(" " + strconv.Itoa(weapon.Loaded) + "/" + strconv.Itoa(weapon.Magazine))
	if weapon.Loaded == 0 {
		rounds.style = bad
	}
	return cell{normal.of(clip(weapon.Name, max(1, longest-width(rounds.text)))), rounds}
}

func (row *Combatant) remarks() []span {
	var remarks []span
	if row.Surrendered {
		remarks = append(remarks, good.of("surrendered"))
	}
	if row.isTakenBack {
		remarks = append(remarks, accent.of("played by hand"))
	}
	if row.Auto && *row.Side == fight.FirstSide {
		remarks = append(remarks, accent.of("automatic"))
	}
	if row.Target != nil {
		remarks = append(remarks, accent.of("targets "+clip(row.Target.Who, shortName)))
	}
	if row.Surprised {
		remarks = append(remarks, wary.of("surprised"))
	}
	if row.Cover != rules.NoCover {
		remarks = append(remarks, accent.of(wording.Cover(row.Cover)))
	}
	if row.Exposed {
		remarks = append(remarks, wary.of("exposed"))
	}
	if row.Moving {
		remarks = append(remarks, accent.of("moving"))
	}
	if row.Current && row.Acted {
		remarks = append(remarks, accent.of("has acted"))
	}
	return remarks
}

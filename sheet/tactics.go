package sheet

import (
	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Tactics is how a character fights when a command does not say otherwise.
type Tactics struct {
	Defense   rules.Defense
	BlockWith rules.PartSet // the limb to block with; empty for the default
	At        rules.PartSet // the body part to aim at; empty to pick the best
	Modes     rules.ModeSet // the fire mode to use; empty to pick the best
	Flees     bool          // the character runs away when the torso is down to half its hit points
	Fearless  bool          // the character never has to make a morale check
	Play      Play
	Line      BattleLine
}

// BattleLine says whether a character fights in front or hangs back behind allies.
type BattleLine uint8

const (
	AnyLine BattleLine = iota // the default: a person hangs back only in a gunfight, when unable to shoot
	Back
	Front
)

// Lines holds the names for fighting in front or hanging back, as written in a
// sheet.
var Lines = names.NewSet[BattleLine]("line", anyChoice, "back", "front")

func (l BattleLine) String() string { return Lines.Names[l] }

// Part returns the body part that a character aims at when not choosing by the
// odds: the torso, unless the sheet's tactics name another part.
func (t *Tactics) Part() rules.Part { return t.At.FirstOr(rules.Torso) }

// StandingDefense returns how a character meets attacks by default, such as by
// dodging. If the sheet's tactics name a limb to block with but no defense, the
// character blocks.
func (t *Tactics) StandingDefense() rules.Defense {
	if t.Defense == rules.Undeclared && t.BlockWith != 0 {
		return rules.Block
	}
	return t.Defense
}

// LimbToBlockWith returns the blocking limb that a character's tactics name,
// and whether a limb is named and usable.
func (c *Character) LimbToBlockWith() (limb rules.Part, canUse bool) {
	if c.Tactics.BlockWith == 0 {
		return rules.Torso, false
	}
	limb = c.Tactics.BlockWith.FirstOr(rules.Torso)
	return limb, c.CanUse(limb)
}

// Play is how cleverly jasci chooses a character's actions in a fight: Plain
// follows fixed habits, and Sharp picks by the odds.
type Play uint8

const (
	AnyPlay Play = iota // fights as cleverly as the rest of the character's side
	Plain
	Sharp
)

// Plays holds the names for how cleverly a character fights: "plain" and
// "sharp".
var Plays = names.NewSet[Play]("play", "", "plain", "sharp")

func (p Play) String() string               { return Plays.Names[p] }
func (p Play) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

func (p *Play) UnmarshalText(text []byte) error { return Plays.Unmarshal(text, p) }

// TacticsKeys are the keys of a sheet's "tactics" object.
var TacticsKeys = doc.Keys("defense", "block_with", "at", "mode", "flees", "fearless", "play", "line")

// Amended returns a copy of the tactics, overridden by the members of a JSON
// object.
func (t Tactics) Amended(r *doc.Reader, object *doc.Node) Tactics {
	for _, n := range r.Fields(object, &TacticsKeys, doc.Strict) {
		switch n.Key {
		case "defense":
			t.Defense = readDefense(r, n)
		case "block_with":
			t.BlockWith = readLimb(r, n)
		case "at":
			t.At = readPartToAimAt(r, n)
		case "mode":
			t.Modes = readMode(r, n)
		case "flees":
			t.Flees = r.Bool(n)
		case "fearless":
			t.Fearless = r.Bool(n)
		case "play":
			t.Play = readPlay(r, n)
		case "line":
			t.Line = doc.Enum(r, n, &Lines)
		}
	}
	return t
}

// In a sheet's "tactics", the values "best" and "any" reset a setting to its
// default.
const (
	bestChoice = "best"
	anyChoice  = "any"
)

func readPartToAimAt(r *doc.Reader, n *doc.Node) rules.PartSet {
	if n.Text == bestChoice {
		return 0
	}
	return rules.SetOf(doc.Enum(r, n, &rules.Parts))
}

func readLimb(r *doc.Reader, n *doc.Node) rules.PartSet {
	if n.Text == anyChoice {
		return 0
	}
	limb, err := rules.Parts.Parse(r.String(n))
	r.Check(n, err)
	if err == nil && limb.Vital() {
		r.Fail(n, "nobody blocks with their %s", limb.Words()).Try("choose a limb, or any")
	}
	return rules.SetOf(limb)
}

func readPlay(r *doc.Reader, n *doc.Node) Play {
	if n.Text == anyChoice {
		return AnyPlay
	}
	return doc.Enum(r, n, &Plays)
}

func readDefense(r *doc.Reader, n *doc.Node) rules.Defense {
	if n.Text == bestChoice {
		return rules.Undeclared
	}
	defense, err := rules.Defenses.Parse(r.String(n))
	r.Check(n, err)
	return defense
}

func readMode(r *doc.Reader, n *doc.Node) rules.ModeSet {
	if n.Text == bestChoice {
		return 0
	}
	return 1 << doc.Enum(r, n, &rules.Modes)
}

// Node returns the tactics as JSON for a sheet.
func (t Tactics) Node() *doc.Node {
	n := doc.Object()
	putText(n, "defense", "", t.Defense.String())
	for _, limb := range t.BlockWith.Parts() {
		n.Set("block_with", doc.String(limb.String()))
	}
	if t.At != 0 {
		n.Set("at", doc.String(t.Part().String()))
	}
	if t.Modes != 0 {
		n.Set("mode", doc.String(t.Modes.Slowest().String()))
	}
	put(n, "flees", false, t.Flees, doc.Bool)
	put(n, "fearless", false, t.Fearless, doc.Bool)
	putText(n, "play", "", t.Play.String())
	putText(n, "line", anyChoice, t.Line.String())
	return n
}

// Pace is a character's speed in feet per turn, if the sheet gives a speed.
type Pace struct {
	Feet  int
	Given bool
}

func readPace(r *doc.Reader, n *doc.Node) Pace {
	return Pace{Feet: r.Int(n, 0, rules.MaxFeet), Given: true}
}

func (p Pace) node() *doc.Node { return doc.Int(p.Feet) }

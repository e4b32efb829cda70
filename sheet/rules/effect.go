package rules

import (
	"slices"
	"strings"

	"jasci/roll/dice"
	"jasci/sheet/doc"
	"jasci/sheet/names"
)

// Limits on effects, the temporary conditions such as burning.
const (
	MaxEffects     = 100 // the most effects on one sheet, or in the house rules
	MaxEffectTurns = 10_000
	MaxEffectName  = 200 // the longest name of an effect, in bytes
)

// The names of the effects that the rules treat specially.
const (
	Burning    = "burning"
	Acid       = "acid"
	Stunned    = "stunned"
	Aim        = "aiming"
	Prone      = "prone"
	Restrained = "restrained"
)

// Effect is a temporary condition on a character, such as burning or choking.
type Effect struct {
	Name         string
	Turns        int        // turns left; 0 lasts until something ends the effect
	Damage       *dice.Expr // the damage that the effect deals at the end of each turn; may be nil
	At           Part
	Bonus        Bonuses
	Advantage    ScopeSet
	Disadvantage ScopeSet
	Helpless     bool // the victim cannot act or move
}

func builtInEffects() []Effect {
	return []Effect{
		{Name: Burning, Turns: 3, Damage: dice.Must("1d6")},
		{Name: Acid, Turns: 3, Damage: dice.Must("1d4")},
		{Name: "choking", Turns: 3, Disadvantage: ScopesOf(AllRolls)},
		{Name: "blinded", Turns: 2, Disadvantage: ScopesOf(Attacks, Defending)},
		{Name: Stunned, Turns: 1, Helpless: true},
	}
}

// Is reports whether the effect has the given name.
func (e *Effect) Is(name string) bool { return names.Equal(e.Name, name) }

// CanBePutOut reports whether the victim can spend an action trying to end the
// effect.
func (e *Effect) CanBePutOut() bool { return e.Is(Burning) || e.Is(Acid) }

// Text returns the whole effect as one line, which is the same for equal
// effects.
func (e *Effect) Text() string { return string(e.Node(&Effect{}).File()) }

// Effect looks up a temporary condition, such as burning, by name, and reports
// whether the rules define it. An unknown effect is returned with only its name
// set.
func (t *Tables) Effect(name string) (Effect, bool) {
	i := t.effectIndex(name)
	if i < 0 {
		return Effect{Name: strings.TrimSpace(name)}, false
	}
	return t.Effects[i], true
}

func (t *Tables) effectIndex(name string) int {
	return slices.IndexFunc(t.Effects, func(e Effect) bool { return e.Is(name) })
}

// CheckEffect returns a fault if an effect applies to a body part or stat that
// the edition lacks.
func (t *Tables) CheckEffect(e *Effect) error {
	for stat := range FirstSkill {
		isTouched := e.Bonus[stat] != 0 || (e.Advantage | e.Disadvantage).Has(Scope(stat))
		if err := t.CheckTraits(stat); err != nil && isTouched {
			return err
		}
	}
	return t.CheckParts(e.At)
}

// EffectNames returns the names of the temporary conditions, such as burning,
// that the rules define.
func (t *Tables) EffectNames() []string {
	return names.By(t.Effects, func(e Effect) string { return e.Name })
}

var effectKeys = doc.Keys("name", "turns", "damage", "at", "bonus", "advantage", "disadvantage", "helpless")

// ReadEffect reads an effect from JSON: either the name of a known effect, or
// an object. Fields that the object omits come from the known effect of the
// same name.
func (t *Tables) ReadEffect(r *doc.Reader, n *doc.Node) Effect {
	if n.Kind != doc.KindObject {
		effect, isKnown := t.Effect(r.String(n))
		if !isKnown {
			r.Check(n, names.Unknown("effect", n.Text, t.EffectNames()))
		}
		return effect
	}
	name := n.Find("name")
	if !name.Given() {
		r.Fail(n, `an effect needs a "name"`).Try("add one")
		return Effect{}
	}
	return t.readEffectNamed(r, n, r.String(name))
}

func (t *Tables) readEffectNamed(r *doc.Reader, object *doc.Node, name string) Effect {
	if names.Fold(name) == "" || len(name) > MaxEffectName {
		r.Fail(object, "an effect needs a name, of up to %d bytes", MaxEffectName)
	}
	effect, _ := t.Effect(name)
	for _, n := range r.Fields(object, &effectKeys, doc.Strict) {
		effect.readField(r, n)
	}
	return effect
}

func (e *Effect) readField(r *doc.Reader, n *doc.Node) {
	switch n.Key {
	case "turns":
		e.Turns = r.Int(n, 0, MaxEffectTurns)
	case "damage":
		e.Damage = readDice(r, n)
	case "at":
		e.At = doc.Enum(r, n, &Parts)
	case "bonus":
		for scope, bonus := range r.Fields(n, &Scopes.List, doc.Strict) {
			e.Bonus[scope] = r.Int(bonus, -MaxModifier, MaxModifier)
		}
	case "advantage":
		e.Advantage = ScopesOf(doc.Enums(r, n, &D20Scopes)...)
	case "disadvantage":
		e.Disadvantage = ScopesOf(doc.Enums(r, n, &D20Scopes)...)
	case "helpless":
		e.Helpless = r.Bool(n)
	}
}

// readHouseEffects adds the house rules' effects to the tables, or overrides
// existing effects.
func (t *Tables) readHouseEffects(r *doc.Reader, n *doc.Node) {
	for _, entry := range houseEntries(r, n, MaxEffects, "effects") {
		effect := t.readEffectNamed(r, entry, entry.Key)
		r.Check(entry, t.CheckEffect(&effect))
		if i := t.effectIndex(entry.Key); i >= 0 {
			t.Effects[i] = effect
		} else {
			t.Effects = append(t.Effects, effect)
		}
	}
}

// EffectNode returns an effect as JSON for a sheet.
func (t *Tables) EffectNode(e *Effect) *doc.Node {
	known, _ := t.Effect(e.Name)
	return e.Node(&known)
}

// Node returns the effect as a JSON object. The argument holds the defaults
// that apply when the JSON is read back. An empty field is omitted unless it
// must override one of those defaults.
func (e *Effect) Node(base *Effect) *doc.Node {
	n := doc.Object().Set("name", doc.String(e.Name))
	if e.Turns > 0 || base.Turns > 0 {
		n.Set("turns", doc.Int(e.Turns))
	}
	if e.Damage != nil {
		n.Set("damage", doc.String(e.Damage.String()))
		n.Set("at", doc.String(e.At.String()))
	}
	for scope, bonus := range e.Bonus {
		if bonus != 0 || base.Bonus[scope] != 0 {
			n.Child("bonus", doc.KindObject).Set(Scope(scope).String(), doc.Int(bonus))
		}
	}
	if e.Advantage|base.Advantage != 0 {
		n.Set("advantage", doc.Strings(names.Of(e.Advantage.Scopes())))
	}
	if e.Disadvantage|base.Disadvantage != 0 {
		n.Set("disadvantage", doc.Strings(names.Of(e.Disadvantage.Scopes())))
	}
	if e.Helpless || base.Helpless {
		n.Set("helpless", doc.Bool(e.Helpless))
	}
	return n
}

// EffectsTable returns every defined effect, as the "effects" object of a
// house-rules file.
func (t *Tables) EffectsTable() *doc.Node {
	table := doc.Object()
	for i := range t.Effects {
		n := t.Effects[i].Node(&Effect{Turns: 1})
		n.Remove("name")
		table.Set(t.Effects[i].Name, n)
	}
	return table
}

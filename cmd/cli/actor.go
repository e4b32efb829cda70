package cli

import (
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/shell"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// This file decides a command's actor: the character who acts in it. The actor
// is normally named by the first sheet argument. If that is left out, the actor
// is the first of these that applies: the character of the player using "jasci
// seat"; whoever has the turn; the party; the user's own character, if no fight
// is on.

// Targeter is implemented by the Options of a command whose only named
// character may be its target, instead of the character who acts.
type Targeter interface {
	IsTarget(call *Call, named *sheet.Character) bool
}

// SettleActors works out which characters act in the command, and which
// arguments follow their names. It runs before every command with the HasActor
// feature; other commands call it if they need to.
func (c *Call) SettleActors() error {
	if err := c.Campaign.UseRules(c.RulesFile); err != nil {
		return err
	}
	slot := actorSlotOf(c.Command)
	args, _ := c.Sides()
	args = args[min(slot.position, len(args)):]
	count := c.countNames(slot, args)
	c.Objects = args[count:]
	c.NamesActor = count > 0
	if count == 0 {
		return c.settleImplied(slot)
	}
	words := slices.Clone(args[:count])
	if err := checkNoStrayNumber(slot, words); err != nil {
		return err
	}
	if c.Has(ChangesKinds) {
		words[0] = c.Campaign.OwnKind(words[0])
	}
	c.Cast.UseEdition(c.sheetWords(words))
	actors, err := c.Cast.All(words...)
	if fault.Is(err, fault.FileMissing) && c.OwnSheet() != "" {
		return c.hintAtFlag(fault.First(err), words[0])
	}
	if err != nil {
		return err
	}
	return c.setActors(slot, words[0], actors)
}

// hintAtFlag suggests the right flag to a player who typed a body part or an
// item where a sheet's name belongs.
func (c *Call) hintAtFlag(noSheet *fault.Error, word string) error {
	var flags []string
	if _, err := rules.Parts.Parse(word); err == nil {
		flags = []string{"at"}
	} else if c.Cast.Rules().Search(word) != nil {
		flags = []string{"weapon", "food", "supplies"}
	}
	for _, flag := range flags {
		if c.Flags.set.Lookup(flag) != nil {
			return noSheet.Try("if that is no one's name, write %s", shell.Join("--"+flag, word))
		}
	}
	return noSheet
}

// checkNoStrayNumber refuses a bare number among the characters' names, such as
// the 2 in "hurt dog 2 3". It checks only commands that take another argument
// after the names.
func checkNoStrayNumber(slot actorSlot, words []string) error {
	i := slices.IndexFunc(words[1:], names.IsDigits)
	if i < 0 || len(slot.after) == 0 {
		return nil
	}
	last := strings.ToLower(bare(slot.after[0]))
	return fault.New(fault.Usage, "%s is among the names, and only the last word is the %s", words[i+1], last).
		Try("if it is part of a name, write %s-%s", names.Slug(words[i]), words[i+1])
}

func (c *Call) setActors(slot actorSlot, word string, actors []*sheet.Character) error {
	c.Actors = actors
	c.Actor = actors[0]
	if slot.isList || c.Has(ForSeveral) {
		return nil
	}
	return campaign.CheckOne(word, len(actors))
}

// actorSlot is the placeholder in a usage line for the characters who act.
type actorSlot struct {
	position int
	name     string // the placeholder's name, such as SHEET
	isList   bool
	after    []string // the usage line's later placeholders
}

func actorSlotOf(c *cobra.Command) actorSlot {
	all := placeholders(c)
	i := slices.IndexFunc(all, standsForSheets)
	if i < 0 { // a command that takes no sheet has no argument that names who acts
		return actorSlot{position: math.MaxInt, name: campaign.MySheet}
	}
	return actorSlot{position: i, name: bare(all[i]), isList: isRepeated(all[i]), after: all[i+1:]}
}

// hasRoomFor reports whether the usage line has room for the given arguments
// after the names of the characters who act.
func (slot actorSlot) hasRoomFor(objects []string) bool {
	return len(objects) <= len(slot.after) || slices.ContainsFunc(slot.after, isRepeated)
}

// precedesSheet reports whether the usage line has a second sheet right after
// the acting character's, as in ATTACKER DEFENDER.
func (slot actorSlot) precedesSheet() bool {
	return len(slot.after) > 0 && standsForSheets(slot.after[0])
}

// countNames returns how many of the leading arguments name characters who act.
func (c *Call) countNames(slot actorSlot, args []string) int {
	spare := len(args) - len(required(slot.after))
	switch {
	case spare <= 0 || !c.startsWithActor(slot, args):
		return 0
	case slot.isList:
		return spare
	}
	return 1
}

func (c *Call) startsWithActor(slot actorSlot, args []string) bool {
	first := args[0]
	isValue := names.IsDigits(first) || strings.Contains(first, "=")
	switch {
	case isValue && c.hasOwnCharacter():
		return false
	case slot.precedesSheet() && len(args) == 1:
		return !c.isTarget(first)
	case slot.precedesSheet() || slot.isList || !slot.hasRoomFor(args):
		return true
	case c.Seat != nil && !c.Has(ForSeveral): // a player's first argument may be part of an item's name, even if an ally has that name
		return c.IsOwn(first)
	}
	isByTurn := c.Has(ByTurn) && c.Cast.IsFightOn()
	return c.Cast.IsName(first) || !c.hasOwnCharacter() && !isByTurn
}

// isTarget reports whether the only character that a command line names is its
// target, instead of the character who acts.
func (c *Call) isTarget(word string) bool {
	if c.Seat != nil {
		return !c.IsOwn(word)
	}
	named := c.Cast.Peek(word)
	targeter, canTarget := c.options.(Targeter)
	return canTarget && named != nil && targeter.IsTarget(c, named)
}

// IsActedOnByTurn reports whether the fighter whose turn it is would act on the
// named character. The isRelated function decides, as by testing whether the
// two are enemies. With no fight on, the result is false.
func (c *Call) IsActedOnByTurn(named *sheet.Character, isRelated func(up, named *fight.Member) bool) bool {
	f, err := c.Cast.FightFor(named) // the command itself reports a fight that cannot be read
	return err == nil && f.IsOn() && isRelated(f.Current(), f.Member(named))
}

func (c *Call) hasOwnCharacter() bool { return c.Seat != nil || c.OwnSheet() != "" }

// IsOwn reports whether a word names the user's own character, whether they
// play in the GM's folder through "jasci seat" or keep their own sheet.
func (c *Call) IsOwn(word string) bool {
	if c.Seat != nil {
		return c.Cast.Means(word, c.Seat.Sheet)
	}
	own := c.OwnSheet()
	named := c.Cast.Peek(word)
	return own != "" && named != nil && c.Cast.Means(own, named.Origin.Path)
}

// ActedForAnother reports whether a player who keeps their own sheet file has
// named another character as the one who acts.
func (c *Call) ActedForAnother() bool {
	return c.NamesActor && c.OwnSheet() != "" && !c.IsOwn(c.Args[0])
}

// OwnSheet returns the argument that names the user's own character sheet. It
// returns "" if they have none, or if a fight is on and the command rolls dice
// or saves changes.
func (c *Call) OwnSheet() string {
	if c.Cast.IsFightOn() && c.Has(Saves|Rolls) {
		return ""
	}
	return c.Cast.OwnSheet()
}

func (c *Call) settleImplied(slot actorSlot) error {
	if err := c.checkObjects(slot); err != nil {
		return err
	}
	word, isParty, err := c.impliedActor(slot)
	if err != nil {
		return err
	}
	c.Cast.UseEdition(c.sheetWords([]string{word}))
	var actors []*sheet.Character
	if isParty { // use the party even if a sheet is named "party"
		actors, err = c.Cast.TheParty()
	} else {
		actors, err = c.Cast.All(word)
	}
	if err != nil {
		return err
	}
	return c.setActors(slot, word, actors)
}

// checkObjects checks a command line that does not name who acts. It refuses
// too many arguments. It also refuses a lone sheet name where the command needs
// something else, such as an item.
func (c *Call) checkObjects(slot actorSlot) error {
	needed := required(slot.after)
	switch {
	case !slot.hasRoomFor(c.Objects):
		return c.misused(tooMany(c.Command, c.Objects[0]))
	case c.Seat == nil && len(needed) == 1 && len(c.Objects) == 1 && c.Cast.IsFileName(c.Objects[0]):
		return c.misused(missing(c.Command, needed[0]))
	}
	return nil
}

// misused returns a usage error unchanged for the GM. A player using "jasci
// seat" gets the Seat.WrongArgs error instead.
func (c *Call) misused(err error) error {
	if c.Seat != nil {
		return c.Seat.WrongArgs
	}
	return err
}

// impliedActor chooses who acts when the command line names nobody. It returns
// an argument that names them, and whether they are the whole party.
func (c *Call) impliedActor(slot actorSlot) (word string, isParty bool, err error) {
	if c.Seat != nil {
		return string(c.Seat.Sheet), false, nil
	}
	hasTarget := slot.precedesSheet() && len(c.Objects) > 0
	goesByTurn := c.Has(ByTurn) || hasTarget
	if goesByTurn && c.Cast.IsFightOn() {
		return campaign.WhoeverIsUp, false, nil
	}
	if c.Has(ForParty) {
		company, err := c.Cast.Company()
		if err != nil || len(company.Sheets) > 0 {
			return campaign.TheParty, true, err
		}
	}
	c.impliedSheet = c.OwnSheet()
	if c.impliedSheet == "" {
		return "", false, c.nobodyToAct(slot, hasTarget)
	}
	return c.impliedSheet, false, nil
}

func (c *Call) nobodyToAct(slot actorSlot, hasTarget bool) error {
	_, canTarget := c.options.(Targeter)
	unnamed := missing(c.Command, slot.name)
	switch {
	case c.Has(ForParty):
		return fault.New(fault.Usage, "%s, and no party is set", unnamed.Message).Suggest(fault.SetParty)
	case hasTarget:
		return fault.New(fault.NoFight, "no fight is on").Try("name the attacker too, or use jasci fight start")
	case c.Has(ByTurn) && !canTarget:
		return fault.New(fault.NoFight, "no fight is on").Try("name the character, or start one with jasci fight start")
	case c.Cast.IsFightOn():
		return unnamed.Try("name them first, or write %s for whoever is up", campaign.WhoeverIsUp)
	}
	return unnamed.Try("usage: %s; a player can set %s to their own sheet", usageOf(c.Command), sheetVariable)
}

// Member returns the acting character's place in the current fight, along with
// the fight. It succeeds even if no fight is on.
func (c *Call) Member() (*fight.Member, *fight.Fight, error) {
	f, err := c.Cast.FightFor(c.Actor)
	if err != nil {
		return nil, nil, err
	}
	return f.Member(c.Actor), f, nil
}

// Object joins the arguments that follow the acting characters' names with
// spaces, so that a name of several words needs no quotes.
func (c *Call) Object() string { return strings.Join(c.Objects, " ") }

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

// This file settles who acts, for the GM, a seat and a player with one sheet alike. The first sheet of a
// usage line is theirs. If the line leaves that out, it is the first of these that there is: the seat's
// character; whoever has the turn; the party; or, with no fight on, the user's own sheet.

// Targeter is the Options of a command in which a name that stands alone may be the one who is acted on.
type Targeter interface {
	IsTarget(call *Call, named *sheet.Character) bool
}

// SettleActors fills in who acts, and the arguments that follow them. A command with
// HasActor runs after this, and any other calls it if it needs it.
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

// hintAtFlag points a player to the flag for a body part or an item that they have typed in a sheet's place.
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

// checkNoStrayNumber refuses a bare number among several names that something follows, as in hurt dog 2 3.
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

// actorSlot is where a usage line has those who act.
type actorSlot struct {
	position int
	name     string // as in SHEET
	isList   bool
	after    []string // the placeholders that follow it
}

func actorSlotOf(c *cobra.Command) actorSlot {
	all := placeholders(c)
	i := slices.IndexFunc(all, standsForSheets)
	if i < 0 { // so no argument is an actor, or their object
		return actorSlot{position: math.MaxInt, name: campaign.MySheet}
	}
	return actorSlot{position: i, name: bare(all[i]), isList: isRepeated(all[i]), after: all[i+1:]}
}

// hasRoomFor reports whether some arguments fit the placeholders after the slot.
func (slot actorSlot) hasRoomFor(objects []string) bool {
	return len(objects) <= len(slot.after) || slices.ContainsFunc(slot.after, isRepeated)
}

// precedesSheet reports whether the next argument names someone too.
func (slot actorSlot) precedesSheet() bool {
	return len(slot.after) > 0 && standsForSheets(slot.after[0])
}

// countNames returns how many of some arguments, from the slot on, name those who act.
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
	case c.Seat != nil && !c.Has(ForSeveral): // where a friend's name may be part of an item's
		return c.IsOwn(first)
	}
	isByTurn := c.Has(ByTurn) && c.Cast.IsFightOn()
	return c.Cast.IsName(first) || !c.hasOwnCharacter() && !isByTurn
}

// isTarget reports whether a name that stands alone is the one who is acted on.
func (c *Call) isTarget(word string) bool {
	if c.Seat != nil {
		return !c.IsOwn(word)
	}
	named := c.Cast.Peek(word)
	targeter, canTarget := c.options.(Targeter)
	return canTarget && named != nil && targeter.IsTarget(c, named)
}

// IsActedOnByTurn reports whether whoever has the turn stands in some relation to a character.
func (c *Call) IsActedOnByTurn(named *sheet.Character, isRelated func(up, named *fight.Member) bool) bool {
	f, err := c.Cast.FightFor(named) // whose fault the command reports
	return err == nil && f.IsOn() && isRelated(f.Current(), f.Member(named))
}

func (c *Call) hasOwnCharacter() bool { return c.Seat != nil || c.OwnSheet() != "" }

// IsOwn reports whether a word names the seat's character, or the sheet of a player who keeps their own.
func (c *Call) IsOwn(word string) bool {
	if c.Seat != nil {
		return c.Cast.Means(word, c.Seat.Sheet)
	}
	own := c.OwnSheet()
	named := c.Cast.Peek(word)
	return own != "" && named != nil && c.Cast.Means(own, named.Origin.Path)
}

// ActedForAnother reports whether a player who keeps their own sheet has named someone else to act.
func (c *Call) ActedForAnother() bool {
	return c.NamesActor && c.OwnSheet() != "" && !c.IsOwn(c.Args[0])
}

// OwnSheet returns a word for the sheet of a player who keeps their own. That is "" if there is none
// or if a fight is on, though a command that only looks has one in a fight too.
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
	if isParty { // even if a sheet has that name
		actors, err = c.Cast.TheParty()
	} else {
		actors, err = c.Cast.All(word)
	}
	if err != nil {
		return err
	}
	return c.setActors(slot, word, actors)
}

// checkObjects refuses what follows an actor who is not named, if that is too much, or only a name.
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

// misused returns a fault in the arguments as whoever typed them needs to hear it.
func (c *Call) misused(err error) error {
	if c.Seat != nil {
		return c.Seat.WrongArgs
	}
	return err
}

// impliedActor returns the word for whoever acts when the line names nobody, and whether that is the party.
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

// Member returns the actor as a member of the fight, which may not be on.
func (c *Call) Member() (*fight.Member, *fight.Fight, error) {
	f, err := c.Cast.FightFor(c.Actor)
	if err != nil {
		return nil, nil, err
	}
	return f.Member(c.Actor), f, nil
}

// Object returns the arguments after the actors as one, so that its words need no quotes.
func (c *Call) Object() string { return strings.Join(c.Objects, " ") }

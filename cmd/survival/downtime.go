package survival

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/journal"
	"jasci/cmd/view"
	"jasci/loot"
	"jasci/roll/camp"
	"jasci/roll/dice"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

type downtimeOptions struct {
	plan  camp.Schedule
	meals mealOptions
	medic string

	foragers   []string
	encounters string
	location   string
}

func downtimeCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "downtime [SHEET...] --days N",
		Short: "Pass whole days of eating, treatment and sleep",
		Long: `Pass days of meals and sleep, as the edition has them. It always stops after a
meal at which anyone falls into crisis. The next downtime does what is left of
a day that was stopped, as the first of its days.

Each day can start with a roll on a table of encounters, where any result but
nothing stops it, and with foraging: Survival at DC 10 finds a food and a drink,
and one more of each for every 5 over.

--ration skips each day's second meal, or in the 2026 edition that of each even
day, unless that would start a crisis.`,
		Example: `jasci downtime john ana --days 1 --forage john --ration food
printf 'd6,Encounter\n1-5,nothing\n6,wolves\n' > road.csv
jasci downtime john ana --days 1 --share --encounters road.csv --keep-going
jasci downtime john ana --days 7 --share --medic ana --stop-on short`,
	}
	const features = cli.HasActor | cli.Saves | cli.Forcible | cli.CanFail | cli.Adjustable | cli.ForParty
	return cli.Bind(c, features, downtimeOptions{}, &view.Downtime{})
}

func (o *downtimeOptions) Define(f *cli.Flags) {
	f.Number(&o.plan.Days, "days N", "how many days", 1, camp.MaxDays)
	cli.List(f, &o.plan.StopOn, "stop-on LIST", "also stop when anyone is short or poisoned", camp.Stops.Parse).
		CompleteWith(cli.OneOf(&camp.Stops.List))
	o.meals.Define(f)
	cli.Choice(f, &o.plan.Ration, "ration WHAT", "halve the food, the drink or both", &camp.Courses)
	f.Text(&o.medic, "medic SHEET", "treats everyone's wounds before each night")
	careFlags(f, &o.plan.Care)
	cli.List(f, &o.foragers, "forage SHEETS", "who forage before each day's first meal", cli.AnyText)
	f.Text(&o.encounters, "encounters TABLE", "a table to roll on before each day").CompleteWith(cli.Files)
	f.Text(&o.location, "location NAME", "which table of that file, if it has several")
	f.Toggle(&o.plan.KeepsGoing, "keep-going", "record each encounter, and do not stop for it")
}

func (o *downtimeOptions) Run(call *cli.Call) (view.Value, error) {
	if err := call.WarnOfLongWait(); err != nil {
		return nil, err
	}
	if err := checkDowntimeFlags(call.Flags); err != nil {
		return nil, err
	}
	menu, err := o.meals.loadMenu(call)
	if err != nil {
		return nil, err
	}
	medic, err := call.Cast.One(o.medic)
	if err != nil {
		return nil, err
	}
	foragers, err := call.Cast.All(o.foragers...)
	if err != nil {
		return nil, err
	}
	result := &view.Downtime{Report: call.Report, Asked: o.plan.Days}
	urn, err := o.encounterUrn(call)
	if err != nil {
		return nil, err
	}
	plan := o.plan
	plan.Foragers = foragers
	if urn != nil {
		plan.Encounter = func(day int) (bool, error) {
			met, err := rollEncounters(urn, call.Resolver.Dice, day)
			result.Encounter = append(result.Encounter, met...)
			return len(met) > 0, err
		}
	}
	company, _ := call.Cast.Company() // an unreadable party file is warned of later, when the command saves
	plan.Calendar = company.Calendar
	plan.Party = company.Sheets
	plan.Menu = menu
	plan.Care.Medic = medic
	stay, err := camp.Downtime(call.Resolver, call.Actors, plan)
	if err != nil {
		return nil, err
	}
	result.FillFrom(stay)
	if u := stay.Unshared; u != nil {
		call.Resolver.Warn("%s went short of %s while %s had plenty; --share pools supplies",
			u.Short, u.Kind, u.Stocked)
	}
	call.Entry.Camp = &journal.Camp{Days: stay.Days}
	for _, met := range result.Encounter {
		call.Entry.Camp.Met = append(call.Entry.Camp.Met, journal.Encounter{Day: met.Day, Text: met.Rolled})
	}
	return result, nil
}

// rollEncounters rolls one day's encounters, and any dice in their text.
func rollEncounters(urn *loot.Urn, source *dice.Source, day int) (met []view.Encounter, err error) {
	for _, result := range urn.Roll(source) {
		if result.Row.Nothing {
			continue
		}
		if err := urn.Throw(source, &result); err != nil {
			return nil, err
		}
		met = append(met, view.Encounter{Result: result, Day: day})
	}
	return met, nil
}

// encounterUrn returns the table that each day's encounters are drawn from, or
// nil without --encounters.
func (o *downtimeOptions) encounterUrn(call *cli.Call) (*loot.Urn, error) {
	if o.encounters == "" {
		return nil, nil
	}
	table, err := call.Cast.OwnLoot(o.encounters)
	if err != nil {
		return nil, err
	}
	place, err := table.FindOrOnly(o.location)
	if place == nil {
		return nil, fault.First(err).Try("give --location, with one of: %s", names.Some(table.Names()))
	}
	if err != nil {
		return nil, err
	}
	place.Warn(call.Resolver)
	return place.Urn(loot.AnyRoll), nil
}

func checkDowntimeFlags(f *cli.Flags) error {
	if err := f.Required("days", "7"); err != nil {
		return err
	}
	if (f.Given("location") || f.Given("keep-going")) && !f.Given("encounters") {
		return f.Required("encounters", "road.csv")
	}
	if f.Given("quality") || f.Given("supplies") {
		return f.Required("medic", "ana")
	}
	return nil
}

package survival

import (
	"slices"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/journal"
	"jasci/cmd/view"
	"jasci/loot"
	"jasci/roll/camp"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

type downtimeOptions struct {
	plan  camp.Schedule
	meals eatOptions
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
meal at which anyone falls into crisis, and says what is left of that day.

Each day can start with a roll on a table of encounters, where any result but
nothing stops it, and with foraging: Survival at DC 10 finds a food and a drink,
and one more of each for every 5 over.`,
		Example: `jasci downtime john ana --days 2
jasci downtime john ana --days 7 --share --medic ana --stop-on short
printf 'd6,Encounter\n1-5,nothing\n6,wolves\n' > road.csv
jasci downtime john ana --days 3 --forage john --encounters road.csv`,
	}
	const features = cli.HasActor | cli.Saves | cli.Forcible | cli.CanFail | cli.Adjustable | cli.ForParty
	return cli.Bind(c, features, downtimeOptions{}, &view.Downtime{})
}

func (o *downtimeOptions) Define(f *cli.Flags) {
	f.Number(&o.plan.Days, "days N", "how many days", 1, camp.MaxDays)
	cli.List(f, &o.plan.StopOn, "stop-on LIST", "also stop when anyone is short or poisoned", camp.Stops.Parse).
		Offer(cli.OneOf(&camp.Stops.List))
	o.meals.Define(f)
	f.Text(&o.medic, "medic SHEET", "treats everyone's wounds before each night")
	careFlags(f, &o.plan.Care)
	cli.List(f, &o.foragers, "forage SHEETS", "who forage before each day's first meal", cli.AnyText)
	f.Text(&o.encounters, "encounters TABLE", "a table to roll on before each day").Offer(cli.Files)
	f.Text(&o.location, "location NAME", "which of its locations, if it has several")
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
		plan.Encounter = func() bool {
			isNothing := func(met loot.Result) bool { return met.Row.Nothing }
			result.Encounter = slices.DeleteFunc(urn.Roll(call.Resolver.Dice), isNothing)
			return len(result.Encounter) > 0
		}
	}
	plan.Menu = menu
	plan.Care.Medic = medic
	stay, err := camp.Downtime(call.Resolver, call.Actors, plan)
	if err != nil {
		return nil, err
	}
	result.Close(stay)
	if u := stay.Unshared; u != nil {
		call.Resolver.Warn("%s went short of %s while %s had plenty; --share pools supplies",
			u.Short, u.Kind, u.Stocked)
	}
	call.Entry.Camp = &journal.Camp{Days: stay.Days}
	for i := range result.Encounter {
		met := &result.Encounter[i]
		if err := urn.Throw(call.Resolver.Dice, met); err != nil {
			return nil, err
		}
		call.Entry.Camp.Encounter = append(call.Entry.Camp.Encounter, met.Rolled)
	}
	return result, nil
}

// encounterUrn returns what each day is drawn from, or nil.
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
	if f.Given("location") && !f.Given("encounters") {
		return f.Required("encounters", "road.csv")
	}
	if f.Given("quality") || f.Given("supplies") {
		return f.Required("medic", "ana")
	}
	return nil
}

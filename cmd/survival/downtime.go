package survival

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
)

type downtimeOptions struct {
	camp  roll.Camp
	meals eatOptions
	medic string
}

func downtimeCommand() *cli.Command {
	return &cli.Command{
		Use:   "downtime SHEET... --days N",
		Short: "Pass whole days of eating, treatment and sleep",
		Long: `Pass days in which everyone eats, sleeps and eats again. It always stops after a
meal at which anyone falls into crisis, and says what is left of that day.`,
		Example: `jasci downtime john ana --days 2
jasci downtime john ana --days 7 --share --medic ana --stop-on short`,
		Features: cli.Saves | cli.Adjustable,
		Args:     []cli.Completer{cli.Sheets},
		Results:  []view.Value{&view.Downtime{}},
		New:      func() cli.Options { return &downtimeOptions{} },
	}
}

func (o *downtimeOptions) Define(f *cli.Flags) {
	f.Number(&o.camp.Days, "days N", "how many days", 1, roll.MaxDays)
	cli.List(f, &o.camp.StopOn, "stop-on LIST", "also stop when anyone is short or poisoned", roll.Stops.Parse).
		Offer(cli.OneOf(&roll.Stops.List))
	o.meals.Define(f)
	f.Text(&o.medic, "medic SHEET", "treats everyone's wounds before each night").Offer(cli.Sheets)
	careFlags(f, &o.camp.Care)
}

func (o *downtimeOptions) Run(call *cli.Call) (view.Value, error) {
	party, err := call.Sleepers()
	if err != nil {
		return nil, err
	}
	if err := checkDowntimeFlags(call.Flags); err != nil {
		return nil, err
	}
	menu, err := o.meals.loadMenu(call)
	if err != nil {
		return nil, err
	}
	medic, err := call.Cast.Optional(o.medic)
	if err != nil {
		return nil, err
	}
	camp := o.camp
	camp.Menu = menu
	camp.Care.Medic = medic
	stay, err := call.Resolver.Downtime(party, camp)
	return &view.Downtime{Report: call.Report, Stay: stay, Asked: camp.Days}, err
}

func checkDowntimeFlags(f *cli.Flags) error {
	if err := f.Required("days", "7"); err != nil {
		return err
	}
	if f.Given("quality") || f.Given("supplies") {
		return f.Required("medic", "ana")
	}
	return nil
}

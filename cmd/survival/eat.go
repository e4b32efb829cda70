package survival

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/camp"
	"jasci/sheet/rules"
)

// mealOptions holds the flags that choose the food and drink for eat, sleep and
// downtime.
type mealOptions struct {
	menu   camp.Menu
	pantry string
}

type eatOptions struct{ mealOptions }

func eatCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "eat [SHEET...]",
		Short:      "Have one meal: a food and a drink each",
		SuggestFor: []string{"drink", "meal"},
		Long: `Have one meal, which is due on waking and on going to sleep. Each of food and
drink that is missing does 1 damage to the torso. Spoiled supplies are used
last, and risk food poisoning.

The 2026 edition has one meal a day, which jasci sleep takes. This takes it
early, and does nothing a second time. Going short or falling ill gives
exhaustion instead.`,
		Example: `jasci eat john ana
jasci eat john ana --share --no-spoiled
jasci eat john --pantry ana --food beans
jasci eat john --skip food`,
	}
	const features = cli.HasActor | cli.Saves | cli.Forcible | cli.CanFail | cli.Adjustable | cli.Acts | cli.ForParty
	return cli.Bind(c, features, eatOptions{}, &view.Report{})
}

func (o *eatOptions) Define(f *cli.Flags) {
	o.mealOptions.Define(f)
	cli.Choice(f, &o.menu.Skip, "skip WHAT", "go without food, drink or both, to make it last", &camp.Courses)
}

func (o *mealOptions) Define(f *cli.Flags) {
	f.Text(&o.menu.Food, "food ITEM", "eat this first, while it lasts").CompleteWith(cli.PartyItems(rules.Food))
	f.Text(&o.menu.Drink, "drink ITEM", "drink this first, while it lasts").CompleteWith(cli.PartyItems(rules.Drink))
	f.Toggle(&o.menu.NoSpoiled, "no-spoiled", "go short sooner than risk poisoning")
	f.Text(&o.pantry, "pantry SHEET", "a sheet to take from when one's own run out")
	f.Toggle(&o.menu.Share, "share", "pool the party's supplies, weakest torso first")
}

func (o *eatOptions) Run(call *cli.Call) (view.Value, error) {
	menu, err := o.loadMenu(call)
	if err != nil {
		return nil, err
	}
	f, err := call.Cast.FightFor(call.Actors...)
	if err != nil {
		return nil, err
	}
	return call.Report, f.Eat(call.Resolver, call.Actors, menu)
}

func (o *mealOptions) loadMenu(call *cli.Call) (camp.Menu, error) {
	pantry, err := call.Cast.One(o.pantry)
	menu := o.menu
	menu.Pantry = pantry
	return menu, err
}

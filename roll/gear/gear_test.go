package gear_test

import (
	"testing"

	"jasci/roll/camp"
	"jasci/roll/gear"
	. "jasci/roll/rolltest"
	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
)

func thing(t *testing.T, name string, count int) *sheet.Item {
	item, err := sheet.NewItem(Classic, doc.Object().Set("name", doc.String(name)))
	OK(t, err)
	item.Count = count
	return item
}

const (
	belt     = `{"name": "utility belt", "worn": true}`
	backpack = `{"name": "backpack", "worn": true}`
)

func TestRule3_1_AnItemLiesInOneContainer(t *testing.T) {
	Refused(t, gear.Give(With(t), Who(t, "A", Carrying(backpack)), thing(t, "microwave", 36), sheet.Place{}),
		fault.NoRoom)
	c := Who(t, "A", Carrying(belt, `{"name": "jeans", "worn": true}`))
	OK(t, gear.Give(With(t), c, thing(t, "baseball bat", 4), sheet.Place{}))
	Shows(t, "[1 baseball bat (in utility belt) 3 baseball bat (in jeans)]", Inventory(c)[2:])
	Refused(t, gear.Give(With(t), c, thing(t, "crowbar", 1), sheet.Place{}), fault.NoRoom)
}

func TestRule3_2_StacksAndHands(t *testing.T) {
	c := Who(t, "A", Carrying(belt, Bat))
	OK(t, gear.Give(With(t), c, thing(t, "9mm round", 251), sheet.Place{}))
	OK(t, gear.Give(With(t), c, thing(t, "9mm round", 49), sheet.Place{}))
	Refused(t, gear.Give(With(t), c, thing(t, "9mm round", 1), sheet.Place{}), fault.NoRoom)
	OK(t, gear.Give(With(t), c, thing(t, "microwave", 1), sheet.Place{Hand: sheet.OffHand}))
	OK(t, gear.Equip(With(t), c, gear.Lot{Item: "bat"}, sheet.OffHand))
	Shows(t, "microwave baseball bat []", c.Held(sheet.MainHand).Name, c.Held(sheet.OffHand).Name, c.Warnings())
	Refused(t, gear.Unequip(With(t), c, "bat", "", sheet.NoHand), fault.NoRoom)
}

func TestRule3_3_AnOverfullSheetStillPlays(t *testing.T) {
	c := Who(t, "A",
		Carrying(belt, `{"name": "soda", "count": 7, "in": "Utility-Belt"}`, `{"name": "ration", "in": "sack"}`))
	Shows(t, "[A's utility belt is overfull: 7 slots used of 6 A has items in no container: ration]", c.Warnings())
	Refused(t, gear.Give(With(t), c.Clone(), thing(t, "soda", 1), sheet.Place{}), fault.NoRoom)
	OK(t, camp.Eat(With(t), Party(c), camp.Menu{}))
	Shows(t, "8 []", Torso(c).CP, c.Warnings())
}

func TestContainersAndTheirContents(t *testing.T) {
	packed := func(count string) *sheet.Character {
		return Who(t, "A", Carrying(belt, backpack, `{"name": "soda", "in": "backpack", "count": `+count+`}`))
	}
	lot := gear.Lot{Item: "backpack", Count: 1}
	c := packed("6")
	OK(t, gear.Drop(With(t), c, lot, false))
	Shows(t, "[1 utility belt (worn) 6 soda (in utility belt)]", Inventory(c))
	Refused(t, gear.Drop(With(t), packed("7"), lot, false), fault.NoRoom)
	c = packed("7")
	OK(t, gear.Drop(With(t), c, lot, true))
	Shows(t, "[1 utility belt (worn)]", Inventory(c))

	from := packed("7")
	to := Who(t, "B", Carrying(belt))
	OK(t, gear.Transfer(With(t), from, to, lot, sheet.Place{}))
	Shows(t, "[1 utility belt (worn)] [1 utility belt (worn) 1 backpack (worn) 7 soda (in backpack)]", Inventory(from),
		Inventory(to))
	OK(t, gear.Transfer(With(t), packed("7"), to, lot, sheet.Place{}))
	Shows(t, "[14 soda (in backpack) 1 backpack (in utility belt)]", Inventory(to)[2:])
	Refused(t, gear.Equip(With(t), to, gear.Lot{Item: "backpack"}, sheet.MainHand), fault.NotAllowed)
}

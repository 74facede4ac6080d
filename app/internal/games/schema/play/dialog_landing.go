package play

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

var effects = []bind.Choice[schema.Effect]{
	{Value: schema.Narrate, Label: "Changes no number"},
	{Value: schema.Raise, Label: "Raises a condition or counter"},
	{Value: schema.Lower, Label: "Lowers a condition or counter"},
	{Value: schema.Strike, Label: "Fight: damages the target"},
	{Value: schema.PullTrick, Label: "Fight: buys a trick"},
	{Value: schema.AddFlaw, Label: "Craft: is a flaw"},
	{Value: schema.Improve, Label: "Craft: is an improvement"},
	{Value: schema.ShiftLead, Label: "Chase: loses ground"},
	{Value: schema.GainLead, Label: "Chase: gains ground"},
	{Value: schema.CountDown, Label: "Chase: counts down"},
	{Value: schema.AddPursuer, Label: "Chase: adds a pursuer"},
	{Value: schema.SplitLeads, Label: "Chase: splits the pursuers"},
	{Value: schema.StallPursuer, Label: "Chase: stalls a pursuer"},
}

// landing edits what each copy of a stake changes.
func (e *editor) landing(l *schema.Landing) *kit.Box {
	g := e.s.Group()
	where := schema.Landing{On: l.On, Who: l.Who}
	places := []bind.Choice[schema.Landing]{
		{Value: schema.Landing{}, Label: "The roller"}, {Value: schema.Landing{On: schema.OnScene}, Label: "The scene"},
		{Value: schema.Landing{On: schema.OnTarget}, Label: "The target"}, {Value: schema.Landing{On: schema.OnCounter},
			Label: "A counter"},
	}
	for _, c := range bind.AtMost(g.Attending(), schemaview.MostListed) {
		places = append(places, bind.Choice[schema.Landing]{Value: schema.Landing{On: schema.OnCharacter, Who: c.ID}, Label: c.Title()})
	}
	moves := func() bool { return l.Does == schema.Raise || l.Does == schema.Lower }
	place := pick(e, "On", &where, places...)
	e.Watch(func() { l.On, l.Who = where.On, where.Who })
	known := kit.Quiet.WithIcon("Pick", theme.MenuDropDownIcon(), nil)
	known.OnTapped = func() {
		names := bind.AtMost(append([]string{""}, schema.NamesFor(g, *l)...), schemaview.MostListed)
		e.s.Menu(known, engine.Map(names, func(name string) *fyne.MenuItem {
			return fyne.NewMenuItem(cmp.Or(kit.Brief(name), "The usual one"), func() {
				l.Name = name
				e.Show()
			})
		})...)
	}
	return kit.Column(
		across(kit.Grow(pick(e, "What each token does", &l.Does, effects...)), kit.Grow(e.when(moves, place))),
		e.when(moves, across(kit.Grow(e.text("The condition or counter", "Blank for the usual one", &l.Name)),
			kit.Column(known).Inset(19, 0, 0, 0),
			kit.Grow(e.text("With the note", "For a slander, the lie", &l.Note)))),
	).Gap(10)
}

package play

import (
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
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
	usual, _ := e.s.Group().Rules.ExampleOf(*l)
	line := e.text("The condition or counter", usual, &l.Line)
	moves := func() bool { return l.Does == schema.Raise || l.Does == schema.Lower }
	return across(kit.Grow(pick(e, "What each token does", &l.Does, effects...)), kit.Grow(kit.Reserve(e.When(moves, line))))
}

package play

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	schemaview "github.com/tentfold/tentfold/app/internal/games/schema/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

func (s *screen) EditTile(stake schema.Stake) {
	e, original := &editor{s: s}, s.Group().Table.Roll.Tile(stake.Key)
	original.Lands = s.Group().Rules.LandingFor(original.Lands, stake.Key)
	tile := draft(e, original)
	// The field shows one line, so longer wording is repeated under it.
	const oneLine = 70
	whole := e.When(func() bool { return len(tile.Wording) > oneLine }, e.Text(kit.Body.Wrapped(""), &tile.Wording))
	body := kit.Column(kit.Small.Wrapped(schemaview.Meaning(stake)),
		e.text("In this scene", "What it means here, in a line", &tile.Wording), whole).Gap(10)
	if !stake.Danger() {
		body.Add(across(kit.Grow(e.check("Offered", "The guide has pointed it out", &tile.Offered)),
			kit.Grow(e.number("Most copies (0 for any)", &tile.Cap, 0, schema.MostTokens))))
	}
	body.Add(e.landing(&tile.Lands))
	if stake.Danger() && len(tile.Tokens) > 0 {
		body.Add(e.feints(stake, tile))
	}
	save := func(g schema.Group) (schema.Group, error) { return schema.EditTile(schema.NextRoll(g), *tile) }
	e.open(stake.Name, 600, body, "Edit "+stake.Name, save)
}

// feints notes beforehand which tokens are empty. It stays shut until asked for, since others may be watching.
func (e *editor) feints(danger schema.Stake, tile *schema.Tile) fyne.CanvasObject {
	open, rows := false, kit.Column().Gap(3)
	for i := range tile.Tokens {
		name := schemaview.TokenName(danger, i, len(tile.Tokens))
		answer := func(label string, feint bool) *kit.Button {
			return e.chip(label, func() bool { return tile.Tokens[i].Feint == feint }, func() {
				token := tile.Tokens[i]
				token.Feint = feint
				tile.Tokens = engine.Replaced(tile.Tokens, i, token)
			}).Called(name + " is " + strings.ToLower(label))
		}
		rows.Add(kit.Row(kit.Grow(kit.Strong.Line(name)), answer("Real", false), answer("Empty", true)).Gap(4))
	}
	// The rows keep their room while shut, so that the dialog does not move under the pointer.
	const rowHeight = 29
	return kit.Column(e.check("Show the feints: for the guide's eyes only", "An empty token looks like any other until the reveal.", &open),
		kit.Fixed(rowHeight*float32(len(tile.Tokens)), kit.Row(kit.Fixed(300, e.WhenSet(&open, rows))).Start())).Gap(6)
}

func (s *screen) EditAutomatic(i int, original schema.Automatic) {
	e := &editor{s: s}
	original.Levels, original.Lands = max(original.Levels, 1), s.Group().Rules.LandingFor(original.Lands, original.Stake)
	a := draft(e, original)
	body := kit.Column(
		kit.Small.Wrapped("It happens whatever the dice say, and no minus cancels it."),
		across(kit.Grow(e.text("What happens", "You tire, the door gives way…", &a.Wording)),
			e.number("Levels", &a.Levels, 1, schema.MostTokens)),
		e.landing(&a.Lands),
	).Gap(10)
	save := func(g schema.Group) (schema.Group, error) {
		edited := *a
		if original.Name != "" && original.Name == original.Lands.Line {
			edited.Name = a.Lands.Line
		}
		return schema.PutAutomatic(schema.NextRoll(g), i, edited)
	}
	e.open("Automatic stake", 600, body, "Edit an automatic stake", save,
		s.removal("Remove an automatic stake", true, view.With(schema.RemoveAutomatic, i))...)
}

var savedKinds = []bind.Choice[bool]{{Value: true, Label: schemaview.KindOf(true)}, {Value: false, Label: schemaview.KindOf(false)}}

func (s *screen) SaveStakes(original schema.Reference) {
	e, key := &editor{s: s}, cmp.Or(original.Key, engine.Key(s.NewID()))
	ref := draft(e, original)
	body := kit.Column(kit.Small.Wrapped("The board is saved as it is laid, with its counters, foes and feints."),
		e.text("Name", "Crossing the rope bridge", &ref.Name), e.text("Notes", "For the guide", &ref.Summary),
		pick(e, "Kept as", &ref.Once, savedKinds...),
		kit.Small.Wrapped("A prepared roll is cleared after one roll. A reference is laid again after each.")).Gap(10)
	save := func(g schema.Group) (schema.Group, error) {
		return schema.Prepare(g, key, ref.Name, ref.Summary, ref.Once)
	}
	e.open("Save these stakes", 540, body, "Save the stakes", save,
		s.removal("Remove saved stakes", ref.Key != "", view.With(schema.Discard, key))...)
}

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

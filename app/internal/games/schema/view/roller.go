package view

import (
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Roller is the part of a roll that is the roller's to decide, on the board and on My sheet alike.
type Roller struct {
	Next Prompt
	// EnterPresses says that Enter may stand for Next's button. It never begins a roll or a session, in case it was pressed twice.
	EnterPresses bool

	// Choosing is set while the style and the pool are the step in hand.
	Choosing bool
	// Style has a line that says why, if only one style is allowed.
	Style Section
	// Count is Quiet until there is a pool to speak of.
	CountTone             view.Tone
	Count, Working        string
	Extra, Familiar, More Control
	Odds                  Odds
	// Throw makes the first throw at any step, for a key.
	Throw Control

	// Dice has a control for each die, the pool's working as its Detail, and any warning as a line.
	// While Rerolling, the dice that the style keeps are On.
	Dice      Section
	Rerolling bool
	Luck      LuckBuys
}

func (b *builder) rollerPart(next Prompt) Roller {
	if next.Main.Action.IsZero() {
		next.Main.Refusal = engine.Refusal(next.Advice)
	}
	total, dice := b.pool(), b.roll.Dice
	r := Roller{
		Next: next, EnterPresses: b.phase != schema.PhaseFinished && next.Main.ID != startSessionID && len(b.deciding()) == 0,
		Choosing: !dice.Thrown() && (b.OnSheet || b.early()),
		Style:    b.style(), Count: engine.Count(total.Sum(), "die"), Working: total.Working(),
		Extra: b.extraDice(), Familiar: b.familiarity(), Odds: b.odds(), Luck: b.luckBuys(),
		More:  view.NewMenu("roll/more", "Helpers, more", b.rollOptions()).Named("More for the roll"),
		Throw: b.button("throw", "Throw the dice", b.throw("Throw the dice")).If(!dice.Thrown()),
	}
	if !b.counted() {
		r.CountTone, r.Working = view.Quiet, b.skillWanted()
	}
	if len(dice.Faces) == 0 || b.roll.Revealed {
		return r
	}
	r.Dice, r.Rerolling = b.dice(), schema.RerollOwed(b.g)
	return r
}

// early is before the dice are spent, and late from then until the roll is finished.
func (b *builder) early() bool { return b.phase == schema.PhaseStakes || b.phase == schema.PhaseDice }
func (b *builder) late() bool  { return b.phase == schema.PhaseSpend || b.phase == schema.PhaseResult }

// settling reports whether there is a result to look at: the dice are being spent, or an augment is bought with none in sight.
func (b *builder) settling() bool {
	return b.late() || b.early() && len(b.roll.Dice.Faces) == 0 && b.roll.Spent() > 0
}

// counted reports whether the table is having the dice counted. A standing penalty alone makes no pool.
func (b *builder) counted() bool { return b.roll.Pool != schema.Pool{} || b.pool().Sum() > 0 }

var styleAims = map[schema.Style]string{schema.Cautious: "to avoid dangers", schema.Bold: "to gain augments"}

// Styles are in the order of [Roller.Style]'s controls.
var Styles = []schema.Style{schema.Cautious, schema.Bold}

func (b *builder) style() Section {
	section := Section{ID: "style", Controls: engine.Map(Styles, func(style schema.Style) Control {
		control := Control{
			ID: "style/" + view.ID(style), Role: view.Choice, Label: style.Title(), Detail: styleAims[style],
			Tip: "Keeps each " + string(style.Keeps()) + ", and throws the other dice again", About: engine.Topic{Name: style.Title()},
			Marks: []view.Mark{DieMark(style.Keeps(), false)}, On: schema.StyleOf(b.g) == style,
			Action: b.choose(view.With(schema.StateStyle, style)), Name: style.Title(),
		}
		if _, locked := schema.StyleLock(b.g); locked == nil && schema.StyleSeen(b.g) && !control.On {
			control.Detail, control.Action = "Switch for 1 "+b.g.Rules.Luck(), b.Play("Switch style", schema.SwitchStyle)
		}
		if control = b.checked(control); control.Refusal != nil {
			control.Detail = styleAims[style]
		}
		return control
	})}
	if _, why := schema.StyleLock(b.g); why != nil {
		section.Lines = []string{why.Error()}
	}
	return section
}

func (b *builder) extraDice() Control {
	set := func(g schema.Group, in view.Input) (schema.Group, error) { return schema.SetExtra(g, in.Number) }
	return b.checkedIf(b.roll.Dice.Thrown(), Control{
		ID: "extra", Role: view.Count, Label: "extra dice", Name: "the pool",
		Number: b.roll.Pool.Extra, Least: -schema.MostDice, Most: schema.MostDice, Action: b.arrangeWith("", set),
	})
}

func (b *builder) familiarity() Control {
	if !schema.AsksFamiliarity(b.g) {
		return Control{}
	}
	pool, label := b.roll.Pool, "Never tried it? Take no dice from the field"
	if pool.Unfamiliar {
		label = "Familiar after all"
	}
	pool.Unfamiliar = !pool.Unfamiliar
	return b.button("familiar", label, b.useSkill(pool))
}

func (b *builder) skillWanted() string {
	action, _ := schema.Actions().Keyed(b.roll.Action)
	switch suited := action.SkillNames(b.g); {
	case len(suited) == 0:
		return "No skill is picked."
	case len(schema.NearSkills(b.g)) > 0:
		return "Lacks " + view.Brief(suited[0]) + ": a skill marked −1 is near."
	case action.SkillOf(b.g.Rules, b.roller).Name == "":
		return "Lacks " + view.Brief(suited[0]) + ", and any skill near it."
	default:
		return "Pick " + view.Brief(suited[0]) + "."
	}
}

// rollOptions are what few rolls need.
func (b *builder) rollOptions() (menu []Control) {
	if helpers := b.helpers("helper", " helps…"); !b.OnSheet && len(helpers) > 0 {
		menu = engine.With(helpers, divider)
	}
	style := schema.StyleOf(b.g)
	correct := b.button("style/correct", "Correct the style to "+string(style.Other())+", at no cost",
		b.arrange("Correct the style", view.With(schema.StateStyle, style.Other())))
	lock := b.button("style/lock", "Allow only a "+string(style)+" roll", b.arrange("Lock the style", view.With(schema.LockStyle, true)))
	if b.roll.Lock != "" {
		lock = b.button("style/unlock", "Allow either style again", b.arrange("Unlock the style", view.With(schema.LockStyle, false)))
	}
	odds := view.NewButton("odds/hide", "Hide the odds", view.Draft(view.With(schema.HideOdds, !b.g.Table.HideOdds)))
	if b.g.Table.HideOdds {
		odds.Label = "Show the odds"
	}
	check := view.NewButton("quick-check", "Quick check, without dice…", ask(Window.QuickCheck))
	return append(menu, view.Present(correct.If(schema.StyleSeen(b.g) && correct.Enabled()), lock.If(!b.OnSheet && style != ""), check,
		odds)...)
}

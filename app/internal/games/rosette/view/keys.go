package view

import (
	"cmp"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

const errHalfEntered = engine.Refusal("An Attack is half entered. Enter applies it, and Delete clears it.")

// withKeys adds to each choice's tip its key, or for "" none.
func withKeys(row Section, keys ...string) Section {
	for i := range row.Controls {
		if keys[i] != "" {
			row.Controls[i].Tip += " (" + keys[i] + ")"
		}
	}
	return row
}

// keys has every shortcut, with an absent control for one that does nothing now.
// Unlike a second click, a second press of a key takes its choice back.
func (t *tracker) keys(panel Panel) map[string]Control {
	keys := map[string]Control{
		"V": t.aimByKey(rosette.Vigor), "W": t.aimByKey(rosette.Wits), "N": t.aimByKey(rosette.Nerve), "D": {}, "K": {}, "F": {},
		"Delete": panel.Clear, "Space": panel.Pass,
		"Right": {Label: "Sheet", Action: askAbout(Window.OpenSheet, cmp.Or(t.Cursor, t.Turn))},
	}
	if by := t.stage.Challenger(); by != nil && !panel.Decided {
		c, with := t.call(by), panel.With.Controls
		keys["M"], keys["B"], keys["C"] = with[0], with[1], with[2]
		keys["O"], keys["S"], keys["A"] = c.slot(rosette.Bold), c.slot(rosette.Sure), c.slot(rosette.Always)
		keys["E"], keys["H"], keys["P"] = c.slot(rosette.WithEdge), c.slot(rosette.Succeeds), c.kind(rosette.SplitAttack)
		if by.Role == rosette.AdversaryRole {
			keys["P"] = c.kind(rosette.CrisisAttack)
		}
	}
	// With no target the panel already says what is missing, so Enter does nothing.
	if r, aimed := t.outcome.Of(t.Pointed); aimed {
		result := t.result(r, false)
		keys["D"], keys["K"], keys["F"] = nextBoost(result.Totals), t.call(r.Target).slot(rosette.Blocks), result.Afflict
		keys["-"], keys["+"], keys["="], keys["Return"] = result.Less, result.More, result.More, panel.Prompt.Main
		keys["Space"] = Control{Label: "Pass turn", Refusal: errHalfEntered}
	}
	return keys
}

// aimByKey attacks the row that the arrow keys are on, or else the obvious target.
func (t *tracker) aimByKey(d rosette.Defense) Control {
	target := t.stage.Actor(t.Cursor)
	if target == nil && t.stage.Turn() != t.stage.Adversary() {
		target = t.likelyTarget()
	}
	if target == nil {
		return t.aimAtAll(d)
	}
	return t.aim(aimAt(d, d.Title()), target, d)
}

// nextBoost goes from no boost to the higher total, then the lower, then none again.
func nextBoost(totals [2]Control) Control {
	lower, higher := totals[0], totals[1]
	if higher.Enabled() && !higher.On && !lower.On || higher.On && lower.Refusal != nil {
		return higher
	}
	return lower
}

package sheet

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Text is a character's sheet as plain text. It never holds a Secret's answer.
func Text(rules rosette.Rules, c rosette.Character) string {
	s := rosette.View(rules, c)
	var out page.Plain
	out.Line(", ", c.Title(), page.Prefixed("played by ", s.Player))
	out.Line(", ", "Rosette Diceless", s.Setting.Title())
	out.Line("", s.Appearance)
	out.List("Attributes", engine.Map(rosette.AllAttributes(), func(a rosette.Attribute) string {
		return fmt.Sprintf("%s %d", a.Title(), s.Attributes.Score(a))
	})...)
	out.List("Defenses", engine.Map(rosette.AllDefenses(), func(d rosette.Defense) string {
		return fmt.Sprintf("%s %d, boosted %s", d.Title(), s.Attributes.Defense(d).Sum(), boostedTotals(s.Attributes, d))
	})...)
	out.List("Condition", engine.Count(s.StressBoxes.Sum(), "Stress box"), engine.Count(s.AfflictionSlots(), "Affliction slot"),
		fmt.Sprintf("Focus %d", s.Focus.Sum()), fmt.Sprintf("XP %d", c.XP.Unspent()))
	held := func(h rosette.Held) string {
		return engine.Join(": ", h.Label()+", "+h.Entry.Kind.Noun(), h.Entry.Summary)
	}
	out.List("Traits", engine.Map(s.Traits, held)...)
	out.List("Skills", s.Skills...)
	out.List("Quirks", s.Quirks...)
	out.List("Ties", engine.Map(s.Ties, func(t rosette.Tie) string { return engine.Join(": ", t.With, t.Bond) })...)
	out.List("Secrets", engine.Map(s.Secrets, func(q rosette.SecretQuestion) string {
		return engine.Join(" ", q.Question, page.Prefixed("Known by ", q.KnownBy))
	})...)
	out.List("Resources", engine.Map(s.Resources, held)...)
	out.List("Setbacks", engine.Map(s.Setbacks, held)...)
	out.List("Edges", engine.Map(s.Edges, func(e rosette.ReadyEdge) string { return e.Name + page.Prefixed(", when ", e.When) })...)
	out.List("Notes", s.Notes)
	return out.String()
}

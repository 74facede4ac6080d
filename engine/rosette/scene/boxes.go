package scene

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Box is something on a sheet that is ticked off as it is used.
type Box struct {
	Section engine.Section
	Label   string
	Use     rosette.Spent
	// Spent is how many of its Uses are gone.
	Spent, Uses int
	// Boosts marks what could have paid for an unnamed boost.
	Boosts bool
	// Hint says what it does, where its section does not.
	Hint string
}

// Boxes lists everything that an actor can expend.
func (s *Stage) Boxes(a *Actor) (boxes []Box) {
	add := func(section engine.Section, label string, source rosette.Source, per rosette.Span, uses int) {
		if uses > 0 && !slices.ContainsFunc(boxes, func(b Box) bool { return b.Use.Source == source }) {
			boxes = append(boxes, Box{
				Section: section, Label: label, Use: rosette.Spent{Source: source, Per: per},
				Spent: min(a.timesSpent(source), uses), Uses: uses,
				Boosts: a.paysForBoosts(source), Hint: s.summaryOf(a, source),
			})
		}
	}
	for _, name := range a.Sheet.Skills {
		add(rosette.SectionSkills, name, rosette.Source{Kind: rosette.FromSkill, Name: name}, rosette.Session, 1)
	}
	if nameless := (rosette.Source{Kind: rosette.FromSkill}); !a.Role.Player() {
		uses := max(a.Combatant.Skills-len(a.Sheet.Skills), a.timesSpent(nameless))
		add(rosette.SectionSkills, "Unnamed Skills", nameless, rosette.Session, uses)
	}
	for _, name := range a.Sheet.Quirks {
		add(rosette.SectionQuirks, name, rosette.Source{Kind: rosette.FromQuirk, Name: name}, rosette.Session, 1)
	}
	for _, tie := range a.Sheet.Ties {
		add(rosette.SectionTies, s.partnerName(tie), tieSource(tie), rosette.Session, a.Sheet.TieUses.Sum())
	}
	for _, secret := range a.Sheet.Secrets {
		add(rosette.SectionSecrets, secret.Question, rosette.Source{Kind: rosette.FromReminder, Name: secret.Question}, rosette.Session, 1)
	}
	for _, held := range a.held {
		for _, use := range held.Entry.Uses() {
			switch p := (power{held.Entry.Effects[use.Effect], held, use.Effect}); {
			case !use.Edge:
				add(rosette.SectionTraits, held.Name+": "+use.Label, p.source(), use.Per, 1)
			case p.Kind == rosette.EdgeAgainst:
				add(rosette.SectionEdges, held.Name+", as a foe's Edge",
					rosette.Source{Kind: rosette.FromSetback, Name: held.Name}, rosette.Scene, 1)
			default:
				add(rosette.SectionEdges, held.Name, edgeSource(held.Name), use.Per, 1)
			}
		}
		if a.costly(held) {
			add(rosette.SectionTraits, held.Name+": free use", freeUse(held).Source, rosette.Session, 1)
		}
	}
	for _, edge := range a.Sheet.Edges {
		add(rosette.SectionEdges, edge.Name, edgeSource(edge.Name), rosette.Scene, 1)
	}
	for _, entry := range s.g.Rules.UniversalEdges() {
		add(rosette.SectionEdges, entry.Name, edgeSource(entry.Name), rosette.Scene, 1)
	}
	for _, spent := range a.Marks.Spent {
		if spent.Kind == rosette.FromEdge {
			add(rosette.SectionEdges, spent.Name, spent.Source, spent.Per, 1)
		}
	}
	return boxes
}

// Edge reports whether the box could have been an unnamed Edge.
func (b Box) Edge() bool { return b.Use.Kind == rosette.FromEdge }

func (a *Actor) paysForBoosts(source rosette.Source) bool {
	if p, ok := a.power(source); ok {
		return slices.Contains([]rosette.EffectKind{rosette.Boost, rosette.BoostDefense, rosette.AlwaysBoost, rosette.Story}, p.Kind)
	}
	return slices.Contains([]rosette.SourceKind{rosette.FromSkill, rosette.FromQuirk, rosette.FromTie, rosette.FromReminder}, source.Kind)
}

func (s *Stage) summaryOf(a *Actor, source rosette.Source) string {
	if held := a.holding(source); held != nil {
		return held.Entry.Brief()
	}
	if source.Kind != rosette.FromEdge {
		return ""
	}
	entry, _ := s.g.Rules.Catalogue().Named(source.Name)
	return entry.Brief()
}

func (b Box) paidWith() string {
	switch b.Use.Kind {
	case rosette.FromTie:
		return "their Tie with " + b.Label
	case rosette.FromReminder:
		return "the question “" + b.Label + "”"
	default:
		return b.Label
	}
}

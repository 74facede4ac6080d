package rosette

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Advance is a purchase, loss, swap or Attribute move, priced and judged; [campaign.Group.Advancing] makes it.
type Advance = campaign.Advance[Character]

// wordsPrice is the XP for a Skill or a Quirk.
const wordsPrice = 4

// Pay is what a session earns: points for each player, and for an absentee who sends a summary.
func (r Rules) Pay() campaign.Pay { return campaign.Pay{Points: 3, PerPlayer: true, Summaries: true} }

// price is the XP that an entry of this kind costs, and refunds when lost. It is 0 for what cannot be bought.
func (k Kind) price() int { return map[Kind]int{SuperlativeTrait: 12, PositiveTrait: 5}[k] }

// Property is a Skill, Quirk, Trait or Resource, whether held or wanted.
type Property struct {
	Section engine.Section
	// Pick is only a name for a Skill or Quirk, which has no Kind either.
	engine.Pick
	Kind Kind
	// row is its place in its section, if it is held.
	row int
}

// Category is what the property can be swapped within: "Skill", "positive Trait".
func (p Property) Category() string {
	return cmp.Or(p.Kind.Noun(), strings.TrimSuffix(string(p.Section), "s"))
}

// InOwnWords reports whether the property is a Skill or Quirk.
func (p Property) InOwnWords() bool { return p.Section == SectionSkills || p.Section == SectionQuirks }

// Price is the XP that the property costs, and refunds when lost.
func (p Property) Price() int {
	if p.InOwnWords() {
		return wordsPrice
	}
	return p.Kind.price()
}

// Swappable reports whether the property is of a category that can be exchanged.
func (p Property) Swappable() bool { return p.InOwnWords() || p.Section == SectionTraits }

func (p Property) phrase() string {
	return fmt.Sprintf("the %s %s", p.Category(), strings.TrimSpace(p.Label()))
}

// Properties lists what a character could lose: Skills, Quirks, Traits and Resources.
func Properties(rules Rules, c Character) []Property {
	var all []Property
	for row, skill := range c.Skills {
		all = append(all, Property{Section: SectionSkills, Pick: engine.Pick{Name: skill.Name}, row: row})
	}
	for row, quirk := range c.Quirks {
		all = append(all, Property{Section: SectionQuirks, Pick: engine.Pick{Name: quirk.Name}, row: row})
	}
	for _, section := range []engine.Section{SectionTraits, SectionResources} {
		for _, held := range Holdings(rules, c, section) {
			all = append(all, Property{section, held.Pick, held.Entry.Kind, held.Row})
		}
	}
	return engine.Where(all, func(p Property) bool { return !engine.Blank(p.Name) && p.row >= 0 })
}

// SpendingBar says why a character cannot spend XP just now, or is nil.
func SpendingBar(g Group, c Character) error {
	waiting := slices.ContainsFunc(g.Table.SetAside, func(w WaitingConflict) bool { return w.Conflict.includes(c.ID) })
	switch {
	case g.Table.Conflict.includes(c.ID):
		return engine.Refuse("XP cannot be spent during a Conflict. End it first, on the Play tab.")
	case waiting:
		return engine.Refuse("XP cannot be spent during a Conflict, and one that was set aside has not ended. Resume and end it first.")
	}
	return nil
}

// ChangingBar says why nobody can swap a property or move Attributes just now, or is nil.
func ChangingBar(g Group) error {
	if g.InSession() {
		return engine.Refuse("This waits until session %d has ended.", len(g.Sessions))
	}
	return nil
}

// Buy adds a Skill, a Quirk, or a positive or superlative Trait.
func Buy(g Group, c Character, wanted Property) Advance {
	c = campaign.Advancing(Counting(), g.Rules, c)
	a := Advance{Character: c.gaining(wanted), Cost: wanted.Price(), Gained: wanted.item(), What: "buys " + wanted.phrase()}
	a.Objection = cmp.Or(SpendingBar(g, c), gainRefusal(g.Rules, c, wanted))
	if a.Cost == 0 {
		a.Objection = engine.Refuse("XP buys only Skills, Quirks, and positive or superlative Traits.")
	}
	return a
}

// Lose gives up a property that the story has taken, for as much XP as it would cost.
func Lose(g Group, c Character, lost Property) Advance {
	if !slices.Contains(Properties(g.Rules, c), lost) {
		return Advance{Character: c, Objection: engine.Refuse("%s does not have %s.", c.Title(), lost.phrase())}
	}
	c = campaign.Advancing(Counting(), g.Rules, c)
	return Advance{Character: c.losing(lost), Cost: -lost.Price(), Lost: lost.item(), What: "loses " + lost.phrase()}
}

// Swap exchanges a property for another of its category, for free, between sessions.
func Swap(g Group, c Character, old, wanted Property) Advance {
	lost := Lose(g, c, old)
	if lost.Objection != nil {
		return lost
	}
	var mismatch error
	if !old.Swappable() {
		mismatch = engine.Refuse("Only Skills, Quirks and Traits can be swapped.")
	} else if old.Category() != wanted.Category() {
		mismatch = engine.Refuse("A %[1]s can be swapped only for another %[1]s.", old.Category())
	}
	return Advance{
		Character: lost.Character.gaining(wanted), Gained: wanted.item(), Lost: old.item(),
		What:      fmt.Sprintf("swaps %s for %s", old.phrase(), strings.TrimSpace(wanted.Label())),
		Objection: cmp.Or(mismatch, ChangingBar(g), gainRefusal(g.Rules, lost.Character, wanted)),
	}
}

// MoveAttributes shares the Attribute points out afresh, for free, between sessions. Their total never grows.
func MoveAttributes(g Group, c Character, to Attributes) Advance {
	var wrong error
	if want := g.Rules.Allowance().AttributePoints; to.Sum() != want {
		wrong = engine.Refuse("These total %d, and have to total %d: XP never buys an Attribute point.", to.Sum(), want)
	} else if min(to.Mind, to.Body, to.Charm) < MinAttribute || max(to.Mind, to.Body, to.Charm) > MaxAttribute {
		wrong = engine.Refuse("An Attribute runs from %d to %d.", MinAttribute, MaxAttribute)
	} else if to == c.Attributes {
		wrong = engine.Refuse("Lower one Attribute, and raise another.")
	}
	c.Attributes = to
	return Advance{
		Character: c, Objection: cmp.Or(wrong, ChangingBar(g)),
		What: fmt.Sprintf("moves to Mind %d, Body %d and Charm %d", to.Mind, to.Body, to.Charm),
	}
}

func (c Character) gaining(p Property) Character {
	switch name := strings.TrimSpace(p.Name); p.Section {
	case SectionSkills:
		c.Skills = engine.With(engine.Where(c.Skills, Skill.filled), Skill{name})
	case SectionQuirks:
		c.Quirks = engine.With(engine.Where(c.Quirks, Quirk.filled), Quirk{name})
	default:
		c = c.Taking(p.Section, p.Pick)
	}
	return c
}

func gainRefusal(rules Rules, c Character, wanted Property) error {
	held := map[engine.Section][]string{SectionSkills: c.skillNames(), SectionQuirks: c.quirkNames()}[wanted.Section]
	switch {
	case engine.Blank(wanted.Name):
		return engine.Refuse("Name the %s.", wanted.Category())
	case engine.HasName(held, wanted.Name):
		return engine.Refuse("You already have it.")
	case wanted.InOwnWords():
		return nil
	}
	r := newReferee(rules).of(c)
	switch entry, known := r.lists[wanted.Section].Find(wanted.Pick); {
	case !known:
		return engine.Refuse("There is nothing called “%s” among the %s.", wanted.Name, wanted.Section)
	case entry.Kind != wanted.Kind:
		return engine.Refuse("%s is a %s, not “%s”.", entry.Name, entry.Kind.Noun(), wanted.Kind)
	}
	return r.refusal(c, wanted.Section, wanted.Pick, r.judge(wanted.Section, r.holdings(c, wanted.Section)))
}

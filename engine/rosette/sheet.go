package rosette

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Sheet is what anyone may see of a character, with everything worked out and
// blank rows left off. It has no place for a Secret's answer.
type Sheet struct {
	Name, Player, Appearance string
	Setting                  Setting
	// Attributes give the Defenses too, plain and boosted.
	Attributes Attributes
	// StressBoxes is also the number of Affliction slots.
	StressBoxes engine.Total
	// Focus beyond the first serves only for acting as a foil.
	Focus engine.Total
	// TieUses is how often each Tie can be spent before it needs refreshing.
	TieUses engine.Total
	// Steps is how far the character moves in a turn.
	Steps int
	// Traits run superlative, positive, negative.
	Traits         []Held
	Skills, Quirks []string
	Ties           []Tie
	Secrets        []SecretQuestion
	// Resources include those that Traits grant.
	Resources, Setbacks []Held
	// Edges are those of Traits and Resources, then those that the player noted.
	Edges []ReadyEdge
	Notes string
}

// SecretQuestion is the open part of a Secret.
type SecretQuestion struct{ Question, KnownBy string }

// View works out a character's sheet.
func View(rules Rules, c Character) Sheet {
	r := newReferee(rules)
	traits, kinds := r.holdings(c, SectionTraits), Kinds()
	resources := r.withGranted(r.written(c, SectionResources), traits, c.Marks.Awaited)
	slices.SortStableFunc(traits, func(a, b Held) int {
		return slices.Index(kinds, a.Entry.Kind) - slices.Index(kinds, b.Entry.Kind)
	})
	setbacks := r.holdings(c, SectionSetbacks)
	all := [][]Held{traits, resources, setbacks}
	return Sheet{
		Name: c.Name, Player: c.Player, Appearance: c.Appearance,
		Setting:     rules.Setting,
		Attributes:  c.Attributes,
		StressBoxes: counted(usualStressBoxes, all, ExtraStressBox),
		Focus:       counted(1, all, FoilFocus),
		TieUses:     tieUses(all),
		Steps:       steps(all),
		Traits:      traits,
		Skills:      c.skillNames(),
		Quirks:      c.quirkNames(),
		Ties:        engine.Where(c.Ties, Tie.filled),
		Secrets: engine.Map(engine.Where(c.Secrets, Secret.filled), func(s Secret) SecretQuestion {
			return SecretQuestion{s.Question, s.KnownBy}
		}),
		Resources: resources,
		Setbacks:  setbacks,
		Edges:     readyEdges(traits, resources, setbacks, r.holdings(c, SectionEdges)),
		Notes:     c.Notes,
	}
}

// AfflictionSlots is how many Afflictions the character can carry: one for each Stress box.
func (s Sheet) AfflictionSlots() int { return s.StressBoxes.Sum() }

// SecretAnswers returns the answer to each of [Sheet.Secrets] in turn, for
// when their owner asks for them.
func (c Character) SecretAnswers() []string {
	return engine.Map(engine.Where(c.Secrets, Secret.filled), func(s Secret) string { return s.Answer })
}

// ReadyEdge is an Edge that a character can use once a scene.
type ReadyEdge struct {
	Key  engine.Key
	Name string
	// From is the kind of entry behind it. A Rare Resource's Edge also boosts.
	From Kind
	// Attribute is the only one that it works with, if there is one.
	Attribute Attribute
	// When is its condition, worded to follow "when", or "".
	When string
}

// readyEdges lists the Edges of the given picks. Two of one Resource share an Edge.
func readyEdges(all ...[]Held) []ReadyEdge {
	var edges []ReadyEdge
	listed := map[ReadyEdge]bool{}
	for held := range eachHeld(all) {
		edge := ReadyEdge{Key: held.Key, Name: held.Name, From: held.Entry.Kind}
		if i := slices.IndexFunc(held.Entry.Effects, func(e Effect) bool { return e.Kind == GainEdge }); i >= 0 {
			edge.Attribute, edge.When = held.Entry.Effects[i].Attribute, held.Entry.Effects[i].When
		} else if held.Entry.Kind != UniversalEdge {
			continue
		}
		if !listed[edge] {
			edges, listed[edge] = append(edges, edge), true
		}
	}
	return edges
}

package rosette

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/tentfold/tentfold/engine"
)

// Held is a Trait, Resource, Setback or noted Edge beside its catalogue entry.
type Held struct {
	engine.Pick
	// Entry is what the pick stands for. An unknown one has only its name and
	// the kind that it is counted as.
	Entry Entry
	known bool
	// Row is the pick's place in the character's list, or -1 for a Resource
	// that is there only because a Trait grants it.
	Row int
	// GrantedBy names the Trait that a Resource comes with.
	GrantedBy string
}

// Holdings returns what a character has in the Traits, Resources, Setbacks or
// Edges section, in its own order and without blank rows. Resources include
// those that Traits grant.
func Holdings(rules Rules, c Character, section engine.Section) []Held {
	return newReferee(rules).holdings(c, section)
}

// plainKinds is what an unknown pick counts as when nothing suggests otherwise.
var plainKinds = map[engine.Section]Kind{
	SectionTraits: PositiveTrait, SectionResources: CommonResource,
	SectionSetbacks: CommonSetback, SectionEdges: UniversalEdge,
}

// lookUp returns a function that pairs picks with their entries, for a list of the given length.
func (r referee) lookUp(section engine.Section, picks int) func(engine.Pick) Held {
	find := r.lists[section].Finder(picks)
	return func(pick engine.Pick) Held { return holding(section, pick, find) }
}

func holding(section engine.Section, pick engine.Pick, find func(engine.Pick) (Entry, bool)) Held {
	pick.Name = strings.TrimSpace(pick.Name)
	pick.Choice, pick.Detail = strings.TrimSpace(pick.Choice), strings.TrimSpace(pick.Detail)
	entry, known := find(pick)
	if !known {
		pick.Name = cmp.Or(pick.Name, string(pick.Key))
		return Held{Pick: pick, Entry: Entry{Entry: engine.Entry{Name: pick.Name}, Kind: plainKinds[section]}}
	}
	pick.Key, pick.Name = entry.Key, entry.Name
	for i, question := range entry.Questions {
		pick = pick.Answering(i, optionMeant(pick.Answer(i), question.Options))
	}
	return Held{Pick: pick, Entry: entry, known: true}
}

// optionMeant returns the option that an answer means: the one that it spells, or
// the only one holding all its words, as "smell" means "smell, touch and taste".
func optionMeant(answer string, options []string) string {
	if i := slices.IndexFunc(options, func(option string) bool { return engine.SameName(option, answer) }); i >= 0 {
		return options[i]
	}
	words := func(text string) []string {
		return strings.FieldsFunc(engine.Fold(text), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
	}
	meant := engine.Where(options, func(option string) bool {
		typed, has := words(answer), words(option)
		return len(typed) > 0 && !slices.ContainsFunc(typed, func(word string) bool { return !slices.Contains(has, word) })
	})
	if len(meant) == 1 {
		return meant[0]
	}
	return answer
}

func (r referee) holdings(c Character, section engine.Section) []Held {
	written := r.written(c, section)
	if section == SectionResources {
		return r.withGranted(written, r.written(c, SectionTraits), c.Marks.Awaited)
	}
	return written
}

// written is holdings without what Traits grant.
func (r referee) written(c Character, section engine.Section) []Held {
	var all []Held
	picks := c.Picks(section)
	lookUp := r.lookUp(section, len(picks))
	for row, pick := range picks {
		if held := lookUp(pick); held.Name != "" {
			held.Row = row
			all = append(slices.Grow(all, len(picks)-row), held)
		}
	}
	if section == SectionTraits {
		r.classifyUnknown(all)
	}
	return all
}

// classifyUnknown puts each unknown Trait in an open slot, that of its nearest
// known name if it can, so that a misspelling does not also spoil the counts.
func (r referee) classifyUnknown(traits []Held) {
	if !slices.ContainsFunc(traits, func(h Held) bool { return !h.known }) {
		return
	}
	counted := engine.Where(traits, func(h Held) bool { return h.known })
	for i, trait := range traits {
		if trait.known {
			continue
		}
		open := engine.Where(r.pickQuotas(SectionTraits, counted), func(s pickQuota) bool { return s.quota.Open() > 0 })
		if len(open) == 0 {
			return
		}
		nearest, _ := r.offered(SectionTraits).Nearest(trait.Name)
		quota := open[max(slices.IndexFunc(open, func(s pickQuota) bool { return r.fits(nearest, s) }), 0)]
		traits[i].Entry.Kind, traits[i].Entry.Family = quota.kind, quota.family
		counted = append(counted, traits[i])
	}
}

// withGranted adds the Resources that come with Traits. One that the player
// has written down too is the same item, not a second; one that was lost stays
// away until it is replaced.
func (r referee) withGranted(resources, traits []Held, awaited []Awaited) []Held {
	// unclaimed lists, by key, the written items that no Trait has granted yet.
	var unclaimed map[engine.Key][]int
	for trait, effect := range effectsOf(GainResource, traits) {
		if unclaimed == nil {
			unclaimed = map[engine.Key][]int{}
			for i, held := range resources {
				unclaimed[held.Key] = append(unclaimed[held.Key], i)
			}
		}
		item, ok := r.lists[SectionResources].Keyed(effect.Gain.Item)
		if !ok || slices.ContainsFunc(awaited, func(a Awaited) bool { return a.Trait == trait.Name }) {
			continue
		}
		if places := unclaimed[item.Key]; len(places) > 0 {
			resources[places[0]].GrantedBy, unclaimed[item.Key] = trait.Name, places[1:]
		} else {
			resources = append(resources, Held{Pick: item.Pick(), Entry: item, known: true, Row: -1, GrantedBy: trait.Name})
		}
	}
	return resources
}

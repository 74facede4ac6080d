package rosette

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// finding is a problem with a section of picks. If it has a refusal, a pick
// that would bring it about is unavailable for that reason.
type finding struct {
	engine.Problem
	refusal string
	// on is the entry at fault, unless the fault lies in a count.
	on engine.Key
}

// pickNouns names one row of each section of picks.
var pickNouns = map[engine.Section]string{
	SectionTraits: "Trait", SectionResources: "Resource", SectionSetbacks: "Setback", SectionEdges: "Edge",
}

// judge finds everything that is wrong with the picks made so far in a
// section. Check, the offers and Surprise all go by it.
func (r referee) judge(section engine.Section, all []Held) []finding {
	var findings []finding
	var earlier earlierPicks
	for _, held := range all {
		switch {
		case !held.known:
			findings = append(findings, finding{Problem: r.offered(section).Unknown(section, pickNouns[section], held.Pick)})
			continue
		case held.GrantedBy == "" && !earlier.hasOften(held):
			findings = append(findings, slices.Concat(r.outOfSetting(held), r.tooRare(held), repeated(held, earlier),
				secondRace(held, earlier.races), unanswered(held, all), opposed(held, all))...)
		}
		earlier.add(held)
	}
	for _, s := range r.pickQuotas(section, all) {
		if s.quota.Over() > 0 {
			full := fmt.Sprintf("No room: a new character has %s.", engine.Count(s.quota.Want, s.noun))
			findings = append(findings, finding{Problem: s.quota.Check(section, s.rule, s.noun)[0], refusal: full})
		}
	}
	// A pick that is held twice would raise its problems twice.
	seen := map[finding]bool{}
	return engine.Where(findings, func(f finding) bool {
		first := !seen[f]
		seen[f] = true
		return first
	})
}

// earlierPicks is what judging a pick needs to know of the known ones before it.
type earlierPicks struct {
	// choices lists the first answer of each, by entry.
	choices map[engine.Key][]string
	// races has the first pick of each racial Trait.
	races []Held
}

func (e *earlierPicks) add(held Held) {
	if e.choices == nil {
		e.choices = map[engine.Key][]string{}
	}
	if held.Entry.Racial() && len(e.choices[held.Key]) == 0 {
		e.races = append(e.races, held)
	}
	e.choices[held.Key] = append(e.choices[held.Key], held.Choice)
}

// hasOften reports whether an entry has been judged as often as any character could hold it. One more says nothing new.
func (e earlierPicks) hasOften(held Held) bool { return len(e.choices[held.Key]) > 2*mostAllowed }

// about starts a finding on one pick, under a rule named for its entry.
func about(held Held, severity engine.Severity, rule engine.Rule, why, mend string) finding {
	return finding{on: held.Key, Problem: engine.Problem{
		Severity: severity, Where: held.Entry.Kind.Section(),
		Rule: rule + ":" + engine.Rule(held.Key), Why: why, Mend: mend,
	}}
}

func (f finding) refusing(reason string) []finding {
	f.refusal = reason
	return []finding{f}
}

func (r referee) outOfSetting(held Held) []finding {
	entry, setting := held.Entry, r.rules.Setting
	if entry.In(setting) {
		return nil
	}
	why := fmt.Sprintf("%s belongs to the %s setting, and this game uses the %s one.", held.Name, entry.Setting.phrase(), setting.phrase())
	if slices.Contains(entry.NotIn, setting) {
		why = fmt.Sprintf("%s is not used in the %s setting, which has its own kinds.", held.Name, setting.phrase())
	}
	return about(held, engine.Broken, "setting", why, fmt.Sprintf("Swap %s for another %s.", held.Name, entry.Kind.Noun())).refusing(why)
}

func (r referee) tooRare(held Held) []finding {
	if held.Entry.Kind != RareResource || r.outfitted {
		return nil
	}
	why := held.Name + " is Rare. A new character starts with Common Resources, and wins Rare ones in play."
	return about(held, engine.Broken, "rare", why, fmt.Sprintf("Swap %s for a Common Resource.", held.Name)).
		refusing("Rare Resources are won in play. A new character starts with Common ones.")
}

func repeated(held Held, earlier earlierPicks) []finding {
	same := earlier.choices[held.Key]
	entry := held.Entry
	removeOne := fmt.Sprintf("Remove one %s.", held.Name)
	switch {
	case len(same) == 0:
		return nil
	case entry.Kind == UniversalEdge:
		return about(held, engine.Warning, "repeat", held.Name+" is noted twice, but works only once a scene.", removeOne).
			refusing("It is already on your sheet.")
	case entry.Kind.Section() != SectionTraits:
		return nil
	case !entry.Repeatable:
		return about(held, engine.Broken, "repeat", held.Name+" can be taken only once.", removeOne).
			refusing("You already have it.")
	case len(entry.Questions) == 0:
		return nil
	case len(entry.Questions[0].Options) > 0 && len(same) >= len(entry.Questions[0].Options):
		return about(held, engine.Broken, "repeat", held.Name+" is taken more often than it has choices.", removeOne).
			refusing("You already have it for every choice.")
	case held.Choice != "" && engine.HasName(same, held.Choice):
		why := fmt.Sprintf("%s is taken twice for %s, and each needs a different choice.", held.Name, held.Choice)
		return about(held, engine.Broken, "repeat", why, fmt.Sprintf("Change the choice for one %s.", held.Name)).
			refusing("You already have it with that choice.")
	}
	return nil
}

func secondRace(held Held, races []Held) []finding {
	i := slices.IndexFunc(races, func(h Held) bool { return h.Key != held.Key })
	if !held.Entry.Racial() || i < 0 {
		return nil
	}
	first := races[i].Name
	why := fmt.Sprintf("%s and %s are both races, and a character has one at most.", first, held.Name)
	return about(held, engine.Broken, "second-race", why, fmt.Sprintf("Remove %s or %s.", first, held.Name)).
		refusing(fmt.Sprintf("You already have a race: %s.", first))
}

func unanswered(held Held, all []Held) []finding {
	if !held.Entry.Has(UseCost) {
		problems := held.Entry.CheckAnswers(held.Entry.Kind.Section(), held.Pick)
		return engine.Map(problems, func(p engine.Problem) finding { return finding{Problem: p} })
	}
	options := costOptions(all)
	mend := fmt.Sprintf("Choose %s for %s.", engine.Series(options, "or"), held.Name)
	if len(options) == 0 {
		mend = fmt.Sprintf("Pick a positive Trait that you can use freely, or remove %s.", held.Name)
	}
	named := slices.IndexFunc(all, func(h Held) bool { return h.Entry.Called(held.Choice) || engine.SameName(h.Label(), held.Choice) })
	var fault string
	switch {
	case held.Choice == "" && len(options) == 0:
		return about(held, engine.Missing, "cost", held.Name+" has no Trait to put its price on.", mend).
			refusing("First pick a positive Trait that you can use freely.")
	case held.Choice == "":
		return []finding{about(held, engine.Missing, "cost", held.Name+" needs a choice.", mend)}
	case named < 0:
		fault = "is not one of your Traits"
	case all[named].canCost():
		return nil
	case all[named].Entry.Kind != PositiveTrait:
		fault = "is not a positive Trait"
	default:
		fault = "already has limited uses"
	}
	return []finding{about(held, engine.Broken, "cost", fmt.Sprintf("%s names %s, which %s.", held.Name, held.Choice, fault), mend)}
}

// canCost reports whether a price can be put on using a Trait: it must be
// positive and freely usable. One without mechanics is the table's call.
func (h Held) canCost() bool {
	effects := h.Entry.Effects
	return h.Entry.Kind == PositiveTrait && (len(effects) == 0 || slices.ContainsFunc(effects, Effect.unlimitedBenefit))
}

// costOptions names the Traits that can be given a price, telling repeated ones apart by their answers.
func costOptions(traits []Held) []string {
	copies := map[string]int{}
	for _, trait := range traits {
		copies[trait.Name]++
	}
	return slices.Compact(engine.Map(engine.Where(traits, Held.canCost), func(trait Held) string {
		if copies[trait.Name] > 1 {
			return trait.Label()
		}
		return trait.Name
	}))
}

func opposed(held Held, all []Held) []finding {
	var findings []finding
	for _, opposition := range held.Entry.Opposes {
		for _, other := range engine.Where(all, func(h Held) bool { return h.known && h.Key == opposition.Trait }) {
			answered := held.Choice != "" && other.Choice != ""
			agree := answered && engine.SameName(held.Choice, other.Choice)
			if opposition.NeedsSameChoice && answered && !agree {
				why := fmt.Sprintf("%s and %s disagree about you.", other.Label(), held.Label())
				mend := fmt.Sprintf("Give %s and %s the same choice.", other.Name, held.Name)
				findings = append(findings, about(held, engine.Broken, "same-choice", why, mend))
			}
			if agree || !opposition.IfSameChoice {
				why := fmt.Sprintf("%s works against %s, and wins wherever both apply.", held.Label(), other.Label())
				mend := fmt.Sprintf("Swap %s or %s, unless you mean to have both.", other.Name, held.Name)
				findings = append(findings, about(held, engine.Warning, "opposed", why, mend))
			}
		}
	}
	return findings
}

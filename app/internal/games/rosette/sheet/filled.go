package sheet

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/form"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// Filled applies what was changed on a sheet to the character that it was made from.
func Filled(rules rosette.Rules, sent rosette.Character, f *form.Form) rosette.Character {
	c := sent
	c.Profile = f.Profile(c.Profile)
	f.Text(appearanceField, &c.Appearance)
	c.Attributes = readAttributes(c.Attributes, f)
	// Lists keep a row for every line until their boxes have been read.
	c = rosette.Resolve(rules, readPicks(rules, readOwnWords(c, f), f))
	c.Marks = readMarks(c.Marks, f)
	c.Marks.Spent = readSpent(rules, sent, c, f)

	c.Skills = form.Trimmed(c.Skills, sent.Skills, func(s rosette.Skill) bool { return engine.Blank(s.Name) })
	c.Quirks = form.Trimmed(c.Quirks, sent.Quirks, func(q rosette.Quirk) bool { return engine.Blank(q.Name) })
	c.Ties, c.Secrets = form.Trimmed(c.Ties, sent.Ties, emptyTie), form.Trimmed(c.Secrets, sent.Secrets, emptySecret)
	c.Traits = form.Trimmed(c.Traits, sent.Traits, func(t rosette.Trait) bool { return t.Pick == engine.Pick{} })
	c.Resources = form.Trimmed(c.Resources, sent.Resources, func(r rosette.Resource) bool { return r.Pick == engine.Pick{} })
	c.Setbacks = form.Trimmed(c.Setbacks, sent.Setbacks, func(s rosette.Setback) bool { return s.Pick == engine.Pick{} })
	// An Edge that a Trait or Resource gives is worked out, though a pencil would write it down.
	given := engine.Where(rosette.View(rules, c).Edges, func(e rosette.ReadyEdge) bool { return e.From != rosette.UniversalEdge })
	c.Edges = form.Trimmed(c.Edges, sent.Edges, func(e rosette.Edge) bool {
		return e.Pick == engine.Pick{} ||
			e.Key == "" && e.Answers() == "" && slices.ContainsFunc(given, func(g rosette.ReadyEdge) bool {
				return engine.SameName(g.Name, e.Name)
			})
	})
	c.Notes = f.Notes(c.Notes)
	return c
}

func readAttributes(attributes rosette.Attributes, f *form.Form) rosette.Attributes {
	for _, attribute := range rosette.AllAttributes() {
		score := attributes.Score(attribute)
		f.Number(page.FieldName(attribute), &score)
		attributes = attributes.With(attribute, score)
	}
	for _, defense := range rosette.AllDefenses() {
		name, wear := page.FieldName(defense), 0
		worked := attributes.Defense(defense).Sum()
		typed := worked
		f.Number(name, &typed)
		if typed != worked && typed != 0 {
			f.Keep(defense.Title()+" as written", f.Value(name), "is not the "+strconv.Itoa(worked)+" that the Attributes give")
		}
		f.Ticks(name.Part(wearPart), &wear)
		if wear > 0 {
			f.Keep("Wear on "+defense.Title(), strconv.Itoa(wear), "belongs to a Conflict")
		}
	}
	return attributes
}

func readOwnWords(c rosette.Character, f *form.Form) rosette.Character {
	c.Skills, c.Quirks = form.Padded(f, skillList, c.Skills), form.Padded(f, quirkList, c.Quirks)
	c.Ties, c.Secrets = form.Padded(f, tieList, c.Ties), form.Padded(f, secretList, c.Secrets)
	for i := range c.Skills {
		f.Text(skillList.Row(i), &c.Skills[i].Name)
	}
	for i := range c.Quirks {
		f.Text(quirkList.Row(i), &c.Quirks[i].Name)
	}
	for i := range c.Ties {
		tie, row := &c.Ties[i], tieList.Row(i)
		f.Text(row.Part(bondPart), &tie.Bond)
		if !f.Take(row) {
			continue
		}
		with := f.Value(row)
		if tie.Bond == "" {
			with, tie.Bond = form.SplitAside(with)
		}
		if !engine.SameName(with, tie.With) {
			tie.Character = ""
		}
		tie.With = with
	}
	for i := range c.Secrets {
		secret, row := &c.Secrets[i], secretList.Row(i)
		f.Text(row, &secret.Question)
		knownBy := secret.KnownBy
		f.Text(row.Part(knownByPart), &secret.KnownBy)
		if !engine.SameName(knownBy, secret.KnownBy) {
			secret.Confidant = ""
		}
		f.Text(row.Part(answerPart), &secret.Answer)
	}
	return c
}

func readPicks(rules rosette.Rules, c rosette.Character, f *form.Form) rosette.Character {
	c.Traits, c.Edges = form.Padded(f, traitList, c.Traits), form.Padded(f, edgeList, c.Edges)
	c.Resources, c.Setbacks = form.Padded(f, resourceList, c.Resources), form.Padded(f, setbackList, c.Setbacks)
	// Resources and Setbacks share their lines, so either may be written on a line of the other.
	shared := []engine.Section{rosette.SectionResources, rosette.SectionSetbacks}
	padded := c
	for _, section := range slices.Concat([]engine.Section{rosette.SectionTraits, rosette.SectionEdges}, shared) {
		catalogue := listedIn(rules, section)
		if slices.Contains(shared, section) {
			catalogue = listedIn(rules, shared...)
		}
		for row, old := range padded.Picks(section) {
			typed, changed := f.PickText(pickLists[section].Row(row))
			if !changed {
				continue
			}
			pick := form.ParsePick(catalogue, typed)
			if section == rosette.SectionResources && pick.Key != old.Key {
				c.Resources[row] = rosette.Resource{}
			}
			if entry, known := catalogue.Keyed(pick.Key); known && entry.Kind.Section() != section {
				c, pick = c.Taking(entry.Kind.Section(), pick), engine.Pick{}
			}
			c = c.Replacing(section, row, pick)
		}
	}
	return c
}

// listedIn has the entries of some sections, those on offer first, since two settings may use one name.
func listedIn(rules rosette.Rules, sections ...engine.Section) engine.Catalogue[rosette.Entry] {
	all := engine.Where(rules.Catalogue(), func(e rosette.Entry) bool { return slices.Contains(sections, e.Kind.Section()) })
	return slices.Concat(engine.Where(all, rules.Offered), engine.Where(all, func(e rosette.Entry) bool { return !rules.Offered(e) }))
}

func readMarks(marks rosette.Marks, f *form.Form) rosette.Marks {
	f.Ticks(stressList, &marks.Stress)
	f.Ticks(foilFocusList, &marks.FoilFocusSpent)
	if f.Take(focusField) {
		marks.FocusSpent = f.Value(focusField) != ""
	}
	var afflictions []rosette.Affliction
	for i := range f.Rows(afflictionList, len(marks.Afflictions)) {
		name, crossed := strings.CutSuffix(f.Value(afflictionList.Row(i)), crossedOut)
		switch changed := f.Take(afflictionList.Row(i)); {
		case changed && name != "":
			afflictions = append(afflictions, rosette.Affliction{Name: name, Crossed: crossed})
		case !changed && i < len(marks.Afflictions):
			afflictions = append(afflictions, marks.Afflictions[i])
		}
	}
	marks.Afflictions = afflictions
	return marks
}

// readSpent sets each use whose boxes have changed. A tick beside nothing spends nothing.
func readSpent(rules rosette.Rules, sent, c rosette.Character, f *form.Form) []rosette.Spent {
	const id = "sheet"
	stage := scene.Look(rosette.Group{Rules: rules}.Putting(campaign.WithID(c, id)))
	boxes, spent := stage.Boxes(stage.Actor(id)), c.Marks.Spent
	sources := uses(rules, sent)
	maps.Copy(sources, uses(rules, c))
	for _, row := range slices.Sorted(maps.Keys(sources)) {
		source, times := sources[row], -1
		f.Ticks(row.Part(spentPart), &times)
		if times < 0 || source.Name == "" {
			continue
		}
		// An Edge that is open to everyone has no box until it has been spent.
		use := rosette.Spent{Source: source, Per: rosette.Scene}
		if i := slices.IndexFunc(boxes, func(b scene.Box) bool { return b.Use.Source == source }); i >= 0 {
			use = boxes[i].Use
		}
		spent = engine.With(engine.Where(spent, func(s rosette.Spent) bool { return s.Source != source }),
			slices.Repeat([]rosette.Spent{use}, times)...)
	}
	return spent
}

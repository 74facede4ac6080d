package schema

import (
	"math/rand/v2"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/internal/chance"
)

// Picks are made one at a time, so an early one can leave no way to finish;
// Surprise then starts over. Its first tries may take a background that needs
// something more, and the later ones avoid those.
const (
	surpriseTries  = 60
	triesWithNeeds = 4
)

// Surprise fills whatever is still open with legal picks, and changes nothing
// that the player chose. If those choices leave no legal character, it comes
// as near as it can. A name that it picks is, while they last, none of the others'.
func Surprise(r Rules, c Character, random *rand.Rand, others ...campaign.Profile) Character {
	c = listAbilities(r, c)
	// More picks cannot mend a broken rule, so then a few tries are enough.
	hopeless := slices.ContainsFunc(Check(r, c), func(p engine.Problem) bool { return p.Illegal() && p.Severity == engine.Broken })
	if engine.Blank(c.Name) {
		c.Name = chance.Fresh(random, suggestedNames(), engine.Map(others, func(p campaign.Profile) string { return p.Name }))
	}
	best, fewest := c, -1
	for try := range surpriseTries {
		d := draft{rules: r, c: c, random: random}
		d.fillBackgrounds(try < triesWithNeeds)
		d.fillSkills()
		if left := len(engine.Where(Check(r, d.c), engine.Problem.Illegal)); fewest < 0 || left < fewest {
			best, fewest = d.c, left
		}
		if fewest == 0 || hopeless && try >= triesWithNeeds {
			break
		}
	}
	d := draft{rules: r, c: best, random: random}
	d.fillLanguages()
	d.fillCues()
	d.fillGear()
	return d.c
}

// draft is one try at finishing a character.
type draft struct {
	rules  Rules
	c      Character
	random *rand.Rand
}

// sheet reads the draft as if no rule had been waived: that leave is the player's to use.
func (d *draft) sheet() sheet {
	s := read(d.rules, d.c)
	s.agreed = nil
	return s
}

// answered fills a pick's required questions, avoiding answers already given.
// It reports whether every one now has an answer.
func (d *draft) answered(entry engine.Entry, pick engine.Pick, given []string) (engine.Pick, bool) {
	for i, question := range entry.Questions {
		if question.Optional || !engine.Blank(pick.Answer(i)) {
			continue
		}
		fresh := engine.Where(possibleAnswers(question), func(answer string) bool { return i > 0 || !engine.HasName(given, answer) })
		if len(fresh) == 0 {
			return pick, false
		}
		pick = pick.Answering(i, fresh[d.random.IntN(len(fresh))])
	}
	return pick, true
}

func (d *draft) backgroundAnswers() []string {
	return engine.Map(d.c.Backgrounds, func(b BackgroundPick) string { return b.Choice })
}

func (d *draft) fillBackgrounds(withNeeds bool) {
	for i, b := range d.sheet().backgrounds {
		pick := d.c.Backgrounds[i]
		pick.Pick, _ = d.answered(b.entry.Entry, pick.Pick, d.backgroundAnswers())
		d.c.Backgrounds = engine.Replaced(d.c.Backgrounds, i, pick)
	}
	for s := d.sheet(); s.backgroundQuota().Open() > 0; s = d.sheet() {
		// What is needed comes first, and anything else only once that is taken.
		pools := append(engine.Map(s.needs(), func(n need) []Background { return n.options }),
			// A second Kith may be legal, but it is an odd thing to be handed.
			s.offered(func(b Background) bool {
				return !s.hasBackground(b.Key) && (b.Kind != Kith || len(s.ofKind(Kith)) == 0)
			}),
			s.offered(func(b Background) bool { return !s.hasBackground(b.Key) }))
		if !slices.ContainsFunc(pools, func(pool []Background) bool {
			return d.takeBackground(s, pool, withNeeds) || !withNeeds && d.takeBackground(s, pool, true)
		}) {
			return
		}
	}
}

// takeBackground takes one of the pool at random. If withNeeds, it may take one
// that needs a further choice, as long as there is room to make it.
func (d *draft) takeBackground(s sheet, pool []Background, withNeeds bool) bool {
	before := s.backgroundFindings()
	for _, b := range chance.Shuffled(d.random, pool) {
		objections := s.objections(before, s.withBackground(b).backgroundFindings())
		if slices.ContainsFunc(objections, func(f finding) bool { return !withNeeds || f.Severity == engine.Broken }) {
			continue
		}
		if pick, ok := d.answered(b.Entry, b.Pick(), d.backgroundAnswers()); ok {
			d.c = AddBackground(d.c, b, pick.Choice, pick.Detail)
			return true
		}
	}
	return false
}

// topUp adds random suggestions to the written rows until there are enough.
func (d *draft) topUp(rows, suggestions []string, enough int) []string {
	if len(written(rows)) >= enough {
		return rows
	}
	rows = written(rows)
	for _, suggestion := range chance.Shuffled(d.random, suggestions) {
		if len(rows) < enough && !engine.HasName(rows, suggestion) {
			rows = append(rows, suggestion)
		}
	}
	return rows
}

func (d *draft) fillLanguages() {
	d.c.Languages = d.topUp(d.c.Languages, SuggestedLanguages(), d.rules.StartingLanguages())
}

// fillCues gives a character without cues two, of different kinds.
func (d *draft) fillCues() {
	if len(written(d.c.Cues)) == 0 {
		d.c.Cues = engine.Map(chance.Shuffled(d.random, CueKinds())[:2], func(kind CueKind) string {
			return chance.Shuffled(d.random, kind.Cues)[0]
		})
	}
}

// fillGear equips a character who has nothing, starting with the weapons that they can use.
func (d *draft) fillGear() {
	if len(d.c.Gear()) > 0 {
		return
	}
	var weapons []string
	for _, field := range d.sheet().fields {
		for _, skill := range field.skills {
			if skill.entry.Weapon && !engine.Blank(skill.pick.Choice) {
				weapons = append(weapons, skill.pick.Choice)
			}
		}
	}
	items := d.topUp(weapons, SuggestedGear(d.rules), d.rules.StartingGear())
	untouched := func(row Condition) bool { return row == NewGear(d.rules, "") || row == Condition{Gear: true} }
	kept := engine.Where(d.c.Conditions, func(row Condition) bool { return !untouched(row) })
	d.c.Conditions = engine.With(kept, engine.Map(items, func(name string) Condition { return NewGear(d.rules, name) })...)
}

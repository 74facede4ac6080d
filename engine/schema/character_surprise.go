package schema

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/internal/chance"
	"github.com/tentfold/tentfold/engine/internal/concept"
)

// Picks are made one at a time, so an early one can leave no way to finish;
// Surprise then starts over. Its first tries may take a background that needs
// something more, and the later ones avoid those. After a few more it gives up
// the concept, and settles for a character who is legal but odd.
const (
	surpriseTries  = 60
	triesWithNeeds = 4
	triesInConcept = 8
)

// Surprise fills whatever is still open with legal picks that suit one concept, and changes nothing
// that the player chose. If those choices leave no legal character, it comes
// as near as it can. A name that it picks is, while they last, none of the others'.
func Surprise(r Rules, c Character, random *rand.Rand, others ...campaign.Profile) Character {
	c, in := listAbilities(r, c), r.Setting()
	if engine.Blank(c.Name) {
		c.Name = concept.Name(random, in.ideas.Names, engine.Map(others, func(p campaign.Profile) string { return p.Name }))
	}
	return surpriseAs(read(r, c).conceptFor(in, random), in, r, c, random)
}

func surpriseAs(idea characterConcept, in Setting, r Rules, c Character, random *rand.Rand) Character {
	// More picks cannot mend a broken rule, so then a few tries are enough.
	hopeless := slices.ContainsFunc(Check(r, c), func(p engine.Problem) bool { return p.Illegal() && p.Severity == engine.Broken })
	best, fewest, leastOdd := c, -1, 0
	for try := range surpriseTries {
		d := draft{rules: r, in: in, c: c, random: random}
		if try < triesInConcept {
			d.idea = idea.varied(in, random)
		}
		d.fillBackgrounds(try < triesWithNeeds)
		d.fillSkills()
		left, odd := engine.CountOf(Check(r, d.c), engine.Problem.Illegal), d.sheet().oddities()
		if fewest < 0 || left < fewest || left == fewest && odd < leastOdd {
			best, fewest, leastOdd = d.c, left, odd
		}
		if fewest == 0 && (leastOdd == 0 || try >= triesInConcept) || hopeless && try >= triesWithNeeds {
			break
		}
	}
	d := draft{rules: r, in: in, c: best, idea: idea, random: random}
	d.fillLanguages()
	d.fillCues()
	d.fillGear()
	return d.c
}

// draft is one try at finishing a character.
type draft struct {
	rules  Rules
	in     Setting
	c      Character
	idea   characterConcept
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
func (d *draft) answered(entry engine.Entry, pick engine.Pick, wished string, given []string) (engine.Pick, bool) {
	open := len(entry.Questions) > 0 && len(entry.Questions[0].Options) == 0 && engine.Blank(pick.Choice)
	if open && wished != "" && !engine.HasName(given, wished) {
		pick.Choice = wished
	}
	for i, question := range d.in.suited(entry).Questions {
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

// wishedAnswer is the weapon that the character already has for a feat, or else the concept's answer.
func (d *draft) wishedAnswer(b Background) string {
	for _, skill := range d.sheet().heldSkills() {
		supports := slices.Contains(b.Supports, skill.entry.Key) || slices.Contains(b.Supports, skill.entry.Core)
		if supports && skill.entry.Weapon && !engine.Blank(skill.pick.Choice) {
			return skill.pick.Choice
		}
	}
	return d.idea.Backgrounds.Answer(b.Key)
}

func (d *draft) backgroundAnswers() []string {
	return engine.Map(d.c.Backgrounds, func(b BackgroundPick) string { return b.Choice })
}

func (d *draft) fillBackgrounds(withNeeds bool) {
	for i, b := range d.sheet().backgrounds {
		pick := d.c.Backgrounds[i]
		pick.Pick, _ = d.answered(b.entry.Entry, pick.Pick, d.wishedAnswer(b.entry), d.backgroundAnswers())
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

// takeBackground takes the one of the pool that suits best. If withNeeds, it may take one
// that needs a further choice, as long as there is room to make it.
func (d *draft) takeBackground(s sheet, pool []Background, withNeeds bool) bool {
	before := s.backgroundFindings()
	for _, b := range concept.Ranked(d.random, pool, func(b Background) int { return d.backgroundRank(s, b) }) {
		objections := s.objections(before, s.withBackground(b).backgroundFindings())
		if slices.ContainsFunc(objections, func(f finding) bool { return !withNeeds || f.Severity == engine.Broken }) {
			continue
		}
		if pick, ok := d.answered(b.Entry, b.Pick(), d.wishedAnswer(b), d.backgroundAnswers()); ok {
			d.c = AddBackground(d.c, b, pick.Choice, pick.Detail)
			return true
		}
	}
	return false
}

// backgroundRank puts first a feat for feat points that have none, then what the concept wishes for, and last what would be no use.
func (d *draft) backgroundRank(s sheet, b Background) int {
	rank, all := d.idea.Backgrounds.Rank(b.Key), len(d.idea.Backgrounds)+1
	switch {
	case s.lacksFeat(b) || s.skillQuota().Open() == 0 && s.lacksSkill(b):
		return rank + all
	case b.takesFeatPoints() && slices.ContainsFunc(s.entries(), s.lacksFeat):
		return rank - all
	}
	return rank
}

// topUp adds random suggestions to the written rows until there are enough.
func (d *draft) topUp(rows, suggestions []string, enough int) []string {
	if len(engine.NonBlank(rows)) >= enough {
		return rows
	}
	rows = engine.NonBlank(rows)
	for _, suggestion := range chance.Shuffled(d.random, suggestions) {
		if len(rows) < enough && !engine.HasName(rows, suggestion) {
			rows = append(rows, suggestion)
		}
	}
	return rows
}

func (d *draft) fillLanguages() {
	d.c.Languages = d.topUp(d.c.Languages, d.in.Languages(), d.rules.StartingLanguages())
}

func (d *draft) fillCues() {
	if len(engine.NonBlank(d.c.Cues)) == 0 {
		d.c.Cues = d.idea.cues(d.in, d.random, nil)
	}
}

// neededGear is the weapons and tools that the character's skills and feats are no use without.
func (d *draft) neededGear() (needed []string) {
	add := func(item string) {
		if !engine.Blank(item) && !engine.HasName(needed, item) {
			needed = append(needed, item)
		}
	}
	s := d.sheet()
	for _, b := range s.backgrounds {
		if slices.ContainsFunc(s.usefulWith(b.entry), func(skill Skill) bool { return skill.Weapon }) {
			add(b.pick.Choice)
		}
	}
	for _, skill := range s.heldSkills() {
		if skill.entry.Weapon {
			add(skill.pick.Choice)
		}
		title := SkillPick{skill.pick}.Title()
		add(cmp.Or(d.in.ideas.Tools[title], d.rules.weaponFor(skill.entry, title)))
	}
	return needed
}

// fillGear equips a character who has nothing, starting with what they need and then what suits them.
func (d *draft) fillGear() {
	if len(d.c.Gear()) > 0 {
		return
	}
	enough := d.rules.StartingGear()
	items := d.topUp(d.topUp(d.neededGear(), d.idea.Gear, enough), SuggestedGear(d.rules), enough)
	untouched := func(row Condition) bool { return row == NewGear(d.rules, "") || row == Condition{Gear: true} }
	kept := engine.Where(d.c.Conditions, func(row Condition) bool { return !untouched(row) })
	d.c.Conditions = engine.With(kept, engine.Map(items, func(name string) Condition { return NewGear(d.rules, name) })...)
}

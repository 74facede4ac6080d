package rosette

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/internal/chance"
	"github.com/tentfold/tentfold/engine/internal/concept"
)

// Surprise fills whatever is still open with legal picks that raise no
// warning and suit one concept, and keeps all that the player chose. others are the group's
// characters, among whom it looks for a Tie. A Secret's answer is left to the player.
func Surprise(rules Rules, c Character, random *rand.Rand, others []campaign.Profile) Character {
	return surpriseAs(conceptFor(rules.Setting, c, random).varied(random, nil), rules, c, random, others)
}

func surpriseAs(idea characterConcept, rules Rules, c Character, random *rand.Rand, others []campaign.Profile) Character {
	others = engine.Where(others, func(p campaign.Profile) bool {
		return !engine.Blank(p.Name) && (p.ID == "" || p.ID != c.ID)
	})
	s := surpriser{newReferee(rules.Shared(c)).of(c), idea, random, others}
	ideas := rules.Setting.suggestions()

	if engine.Blank(c.Name) {
		c.Name = concept.Name(s.random, ideas.Names, engine.Map(others, func(p campaign.Profile) string { return p.Name }))
	}
	if engine.Blank(c.Appearance) {
		c.Appearance = idea.Appearance
	}
	c.Attributes = s.attributes(c.Attributes)
	for _, section := range pickSections {
		c = s.picks(c, section)
	}
	quotas := s.tally(c)
	for range quotas.Skills.Open() {
		c.Skills = writtenIn(c.Skills, Skill.filled, Skill{Name: s.suited(s.idea.Skills, ideas.Skills, c.skillNames())})
	}
	for range quotas.Quirks.Open() {
		c.Quirks = writtenIn(c.Quirks, Quirk.filled, Quirk{Name: s.suited(s.idea.Quirks, ideas.Quirks, c.quirkNames())})
	}
	for range quotas.Ties.Open() {
		c.Ties = writtenIn(c.Ties, Tie.filled, Tie{Bond: chance.Fresh(s.random, ideas.Bonds, nil)})
	}
	c.Ties = s.finishTies(c.Ties)
	for range quotas.Secrets.Open() {
		c.Secrets = writtenIn(c.Secrets, Secret.filled, Secret{Question: s.secretQuestion(c.Secrets)})
	}
	c.Secrets = s.finishSecrets(c.Secrets, c.Ties)
	return c
}

type surpriser struct {
	referee
	idea   characterConcept
	random *rand.Rand
	others []campaign.Profile
}

// suited is the concept's next idea that is not taken, or after those any other.
func (s surpriser) suited(own, general, taken []string) string {
	if i := slices.IndexFunc(own, func(idea string) bool { return !engine.HasName(taken, idea) }); i >= 0 {
		return own[i]
	}
	return chance.Fresh(s.random, general, taken)
}

// writtenIn puts a row in the first blank place, or else at the end.
func writtenIn[R any](rows []R, filled func(R) bool, row R) []R {
	return engine.Put(rows, slices.IndexFunc(rows, func(r R) bool { return !filled(r) }), row)
}

// attributes spends the points that are left, on unchosen Attributes while they have room, and most on the concept's best.
func (s surpriser) attributes(chosen Attributes) Attributes {
	a, all := chosen, s.idea.Attributes
	if slices.ContainsFunc(all, func(which Attribute) bool { return a.Score(which) < 0 || a.Score(which) > MaxAttribute }) {
		return chosen
	}
	for a.Sum() < s.allowance.AttributePoints {
		unset := engine.Where(all, func(which Attribute) bool { return a.Score(which) < MinAttribute })
		roomy := engine.Where(all, func(which Attribute) bool { return a.Score(which) < MaxAttribute })
		unchosen := engine.Where(roomy, func(which Attribute) bool { return chosen.Score(which) == 0 })
		candidates := slices.Concat(unset, s.keepingOrder(a, unchosen), unchosen, s.keepingOrder(a, roomy), roomy)
		if len(candidates) == 0 {
			break
		}
		a = a.With(candidates[0], a.Score(candidates[0])+1)
	}
	return a
}

// keepingOrder shuffles those of the Attributes that can rise and leave the concept's best one ahead, and its others in order.
func (s surpriser) keepingOrder(a Attributes, among []Attribute) []Attribute {
	best, second, third := s.idea.Attributes[0], s.idea.Attributes[1], s.idea.Attributes[2]
	return chance.Shuffled(s.random, engine.Where(among, func(which Attribute) bool {
		raised := a.With(which, a.Score(which)+1)
		return which == best || raised.Score(best) > raised.Score(second) && raised.Score(second) >= raised.Score(third)
	}))
}

// trouble weighs what is wrong with a section, so that choices can be compared.
func (s surpriser) trouble(c Character, section engine.Section) int {
	return engine.Sum(s.judge(section, s.holdings(c, section)), func(f finding) int { return int(f.Severity) })
}

// picks fills a section's open slots. The player's own picks are answered
// first so that new ones fit them, and again since one may wait on a new Trait.
func (s surpriser) picks(c Character, section engine.Section) Character {
	c = s.answerAll(c, section)
	for i := range s.pickQuotas(section, nil) {
		for {
			open := s.pickQuotas(section, s.holdings(c, section))[i]
			if open.quota.Open() == 0 {
				break
			}
			next, ok := s.fill(c, section, open)
			if !ok {
				break
			}
			c = s.answerAll(next, section)
		}
	}
	return c
}

// fill adds the entry that leaves least wrong, if any does no harm. Among equals it takes what suits the concept.
func (s surpriser) fill(c Character, section engine.Section, open pickQuota) (best Character, ok bool) {
	held, least := s.holdings(c, section), s.trouble(c, section)+1
	for _, entry := range concept.Ranked(s.random, s.offered(section), func(e Entry) int { return s.idea.Picks.Rank(e.Key) }) {
		if !s.fits(entry, open) || slices.ContainsFunc(held, func(h Held) bool { return h.Key == entry.Key }) {
			continue
		}
		next := s.answer(c.Taking(section, entry.Pick()), entry, len(c.Picks(section)), true)
		if trouble := s.trouble(s.answerAll(next, section), section); trouble < least {
			best, least, ok = next, trouble, true
		}
		if least == 0 {
			break
		}
	}
	return best, ok
}

func (s surpriser) answerAll(c Character, section engine.Section) Character {
	for _, held := range s.holdings(c, section) {
		if held.known && held.Row >= 0 {
			c = s.answer(c, held.Entry, held.Row, false)
		}
	}
	return c
}

// answer gives each open question of one pick the answer that leaves least wrong.
func (s surpriser) answer(c Character, entry Entry, row int, optionalToo bool) Character {
	section := entry.Kind.Section()
	for i, question := range s.questions(c, entry, c.Picks(section)[row]) {
		pick := c.Picks(section)[row]
		if !engine.Blank(pick.Answer(i)) || question.Optional && !optionalToo {
			continue
		}
		answers := question.Options
		if len(answers) == 0 {
			answers = question.Examples
		}
		answers = chance.Shuffled(s.random, answers)
		wished := s.idea.Picks.Answer(entry.Key)
		if i == 0 && wished != "" && (len(question.Options) == 0 || slices.Contains(question.Options, wished)) {
			answers = slices.Insert(answers, 0, wished)
		}
		tries := engine.Map(answers, func(answer string) Character {
			if len(question.Options) == 0 {
				answer = s.rules.Setting.reworded(answer)
			}
			return c.Replacing(section, row, pick.Answering(i, answer))
		})
		if len(tries) > 0 {
			c = slices.MinFunc(tries, func(a, b Character) int { return s.trouble(a, section) - s.trouble(b, section) })
		}
	}
	return c
}

func (s surpriser) finishTies(ties []Tie) []Tie {
	ties = slices.Clone(ties)
	for i, tie := range ties {
		if !tie.filled() {
			continue
		}
		if !tie.partnered() {
			partner := s.partner(ties)
			ties[i].With, ties[i].Character = partner.With, partner.Character
		}
		if engine.Blank(tie.Bond) {
			ties[i].Bond = chance.Fresh(s.random, Suggested().Bonds, nil)
		}
	}
	return ties
}

// partner finds someone who has none of the given Ties yet, in the group if it can.
func (s surpriser) partner(ties []Tie) Tie {
	for _, other := range chance.Shuffled(s.random, s.others) {
		if tie := (Tie{With: other.Name, Character: other.ID}); !slices.ContainsFunc(ties, tie.samePartner) {
			return tie
		}
	}
	return Tie{With: chance.Fresh(s.random, Suggested().Partners, engine.Map(ties, func(t Tie) string { return t.With }))}
}

func (s surpriser) secretQuestion(secrets []Secret) string {
	asked := engine.Map(secrets, func(secret Secret) string { return secret.Question })
	return chance.Fresh(s.random, s.rules.Setting.suggestions().SecretQuestions, asked)
}

func (s surpriser) finishSecrets(secrets []Secret, ties []Tie) []Secret {
	confidants := engine.Map(engine.Where(ties, func(t Tie) bool { return !engine.Blank(t.With) }), func(t Tie) string { return t.With })
	secrets = slices.Clone(secrets)
	for i, secret := range secrets {
		if !secret.filled() {
			continue
		}
		if engine.Blank(secret.Question) {
			secrets[i].Question = s.secretQuestion(secrets)
		}
		if engine.Blank(secret.KnownBy) {
			secrets[i].KnownBy = cmp.Or(append(chance.Shuffled(s.random, confidants), s.partner(nil).With)...)
		}
	}
	return secrets
}

package rehearsal

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sort"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Proposal is other numbers for an Adversary.
type Proposal struct {
	// Attributes, MoreStress and MoreSkills are what the plan's Adversary would then have.
	Attributes             rosette.Attributes
	MoreStress, MoreSkills int
	// Change words it: "14 Stress in place of 12".
	Change string
	// Chance and Rounds are those of the Conflict so changed.
	Chance, Rounds int
	// Reached is false if even the largest change falls short of the chance that was wanted.
	Reached bool
}

// Applied returns an Adversary with the proposal's numbers.
func (p Proposal) Applied(a rosette.Adversary) rosette.Adversary {
	a.Attributes, a.MoreStress, a.MoreSkills = p.Attributes, p.MoreStress, p.MoreSkills
	return a
}

const (
	// mostSkills is as many as anyone can have expended, so more would change nothing.
	mostSkills = 10
	// mostStressAdded, for each PC, is as much again as a Hard Adversary has. More would only make a Conflict drag.
	mostStressAdded = 4
	// nearEnough is how far, in percent, a point of an Attribute may carry the chance past the one that was wanted.
	nearEnough = 5
)

// change is so many points added to an Adversary, or taken from it.
type change struct{ attributes, stress, skills int }

func (c change) size() int { return c.attributes + c.stress + c.skills }

// less is the change without its last point.
func (c change) less() change {
	switch {
	case c.skills > 0:
		c.skills--
	case c.stress > 0:
		c.stress--
	case c.attributes > 0:
		c.attributes--
	}
	return c
}

// search tries changes in one direction: sign is 1 for harder, and -1 for easier.
type search struct {
	adversary         rosette.Adversary
	pcs, wanted, sign int
	run               func(rosette.Adversary) Report
	tried             map[change]Proposal
	told              func(Proposal)
}

// Propose finds the fewest points of Attributes, Stress or Skills, added to an Adversary or
// taken from it, that bring the PCs' chance nearest to a percentage, from whichever side it lies on now.
func Propose(ctx context.Context, g rosette.Group, plan rosette.Plan, wanted int, config Config) (Proposal, error) {
	now, err := Run(ctx, g, plan, config)
	if err != nil {
		return Proposal{}, err
	}
	if now.Chance() == wanted {
		return Proposal{}, engine.Refuse("The PCs' chance is %d%% already.", wanted)
	}
	s := search{adversary: plan.Adversary, pcs: len(now.Records) - 1, wanted: wanted, sign: cmp.Compare(now.Chance(), wanted)}
	s.tried, s.run = map[change]Proposal{}, func(changed rosette.Adversary) Report {
		plan.Adversary = changed
		report, failed := Run(ctx, g, plan, config)
		err = cmp.Or(err, failed)
		return report
	}
	s.told = func(p Proposal) {
		if config.Tried != nil && err == nil {
			config.Tried(p)
		}
	}
	best := s.least()
	proposal := s.try(best)
	// The last point may carry the chance further past the one wanted than it was short.
	if short := best.less(); proposal.Reached && short.size() > 0 && s.sign*(s.try(short).Chance-wanted) < s.sign*(wanted-proposal.Chance) {
		proposal = s.try(short)
		proposal.Reached = true
	}
	if err == nil && best.size() == 0 {
		err = engine.Refuse("The Adversary's numbers can go no further that way.")
	}
	return proposal, err
}

func (s *search) least() change {
	stressRoom, skillRoom, attributeRoom := s.adversary.Boxes(s.pcs)-1, s.adversary.SkillCount(), 0
	if s.sign > 0 {
		stressRoom, skillRoom = mostStressAdded*s.pcs, mostSkills-skillRoom
	}
	for s.attributes(attributeRoom+1) != s.attributes(attributeRoom) {
		attributeRoom++
	}
	// A point of an Attribute can swing the chance a long way. Where it would swing too far, Stress does the rest.
	best := s.first(attributeRoom, func(n int) change { return change{attributes: n} })
	if p := s.try(best); !p.Reached || s.sign*(s.wanted-p.Chance) > nearEnough {
		coarse := best
		if p.Reached {
			coarse.attributes--
		}
		if fine := s.first(stressRoom, func(n int) change { return change{attributes: coarse.attributes, stress: n} }); !p.Reached ||
			s.try(fine).Reached {
			best = fine
		}
	}
	smaller := func(room int, of func(n int) change) {
		if s.try(best).Reached {
			room = min(room, best.size()-1)
		}
		// Most often even the largest is not enough, which one rehearsal shows.
		if room > 0 && s.try(of(room)).Reached {
			best = s.first(room, of)
		}
	}
	smaller(stressRoom, func(n int) change { return change{stress: n} })
	smaller(skillRoom, func(n int) change { return change{skills: n} })
	return best
}

// first is the least of a series of changes that is enough, or else the last. A stronger Adversary never helps the
// PCs, so halving finds it.
func (s *search) first(room int, of func(n int) change) change {
	return of(min(1+sort.Search(room, func(i int) bool { return s.try(of(i + 1)).Reached }), room))
}

// attributes shares points out in turn from the highest Attribute down, within the usual range.
func (s *search) attributes(points int) rosette.Attributes {
	scores, order := s.adversary.Attributes, rosette.AllAttributes()
	slices.SortStableFunc(order, func(a, b rosette.Attribute) int { return cmp.Compare(scores.Score(b), scores.Score(a)) })
	for turn := 0; points > 0 && turn < len(order)*rosette.MaxAttribute; turn++ {
		attribute := order[turn%len(order)]
		if score := scores.Score(attribute) + s.sign; score >= rosette.MinAttribute && (s.sign < 0 || score <= rosette.MaxAttribute) {
			scores = scores.With(attribute, score)
			points--
		}
	}
	return scores
}

func (s *search) try(c change) Proposal {
	if p, ok := s.tried[c]; ok {
		return p
	}
	was := s.adversary
	boxes, skills := was.Boxes(s.pcs)+s.sign*c.stress, was.SkillCount()+s.sign*c.skills
	p := Proposal{
		Attributes: s.attributes(c.attributes), MoreStress: boxes - was.Difficulty.Boxes(s.pcs),
		MoreSkills: skills - was.Difficulty.Skills(),
	}
	var changes []string
	for _, attribute := range rosette.AllAttributes() {
		if from, to := was.Attributes.Score(attribute), p.Attributes.Score(attribute); from != to {
			changes = append(changes, fmt.Sprintf("%s %d in place of %d", attribute.Title(), to, from))
		}
	}
	if c.stress > 0 {
		changes = append(changes, fmt.Sprintf("%d Stress in place of %d", boxes, was.Boxes(s.pcs)))
	}
	if c.skills > 0 {
		changes = append(changes, fmt.Sprintf("%s in place of %d", engine.Count(skills, "Skill"), was.SkillCount()))
	}
	report := s.run(p.Applied(was))
	p.Change, p.Chance, p.Rounds = engine.Series(changes, "and"), report.Chance(), report.Rounds
	p.Reached = s.sign*(s.wanted-p.Chance) >= 0
	s.tried[c] = p
	s.told(p)
	return p
}

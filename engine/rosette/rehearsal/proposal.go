package rehearsal

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sort"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Proposal is other numbers for an Adversary, or fewer Extras.
type Proposal struct {
	// Difficulty, Attributes, Set, MoreStress and MoreSkills are what the plan's Adversary would then have.
	Difficulty             rosette.Difficulty
	Attributes             rosette.Attributes
	Set                    rosette.Defenses
	MoreStress, MoreSkills int
	// FewerExtras are taken from the last bands first, and leave each at least one.
	FewerExtras int
	// Change words it: "14 Stress in place of 12".
	Change string
	// Chance and Rounds are those of the Conflict so changed.
	Chance, Rounds int
	// Near is set if that is within five points of the chance that was wanted.
	Near bool
}

// Applied returns a plan with the proposal's numbers.
func (p Proposal) Applied(plan rosette.Plan) rosette.Plan {
	a := &plan.Adversary
	a.Difficulty, a.Attributes, a.Set, a.MoreStress, a.MoreSkills = p.Difficulty, p.Attributes, p.Set, p.MoreStress, p.MoreSkills
	for i, band := range slices.Backward(plan.Helpers) {
		if taken := min(p.FewerExtras, band.Levels-1); band.Extras && taken > 0 {
			band.Levels, p.FewerExtras = band.Levels-taken, p.FewerExtras-taken
			plan.Helpers = engine.Replaced(plan.Helpers, i, band)
		}
	}
	return plan
}

func extrasIn(plan rosette.Plan) (extras, bands int) {
	for _, helper := range plan.Helpers {
		if helper.Extras && helper.Levels > 0 {
			extras, bands = extras+helper.Levels, bands+1
		}
	}
	return extras, bands
}

const (
	// mostSkills is as many as anyone can have expended, so more would change nothing.
	mostSkills = 10
	// mostStressAdded, for each PC, is as much again as a Hard Adversary has. More would only make a Conflict drag.
	mostStressAdded = 4
	// nearEnough is how far, in percent, a chance may be from the wanted one and count as that.
	nearEnough = 5
	// leastGain is how much nearer a change must come to be worth more points. Less may be luck.
	leastGain = 3
	// A change is played in parts of so many runs, for as long as it looks the best or might be near enough.
	shortestPart, longestPart = 32, 128
)

// search tries changes in one direction: sign is 1 for harder, and -1 for easier.
type search struct {
	ctx               context.Context
	g                 rosette.Group
	plan              rosette.Plan
	config            Config
	pcs, wanted, sign int
	// now is how far the present chance is from the wanted one.
	now int
	// best has only the present Chance until a change comes nearer. It is so many points outside the book's numbers.
	best   Proposal
	points int
	// fewerExtras goes with every other change.
	fewerExtras int
	// chances has what was tried.
	chances map[Proposal]int
	err     error
}

// Propose finds numbers for an Adversary that bring the PCs' chance nearer to a percentage than it is now, or refuses.
// The book's own come first. If none of those is near enough, it adds or takes the fewest points of Attributes, Stress or Skills.
func Propose(ctx context.Context, g rosette.Group, plan rosette.Plan, wanted int, config Config) (Proposal, error) {
	s := search{ctx: ctx, g: g, plan: plan, config: config, wanted: wanted, chances: map[Proposal]int{}}
	now := s.play(plan, func(Report) bool { return true })
	if s.err != nil {
		return Proposal{}, s.err
	}
	if now.Chance() == wanted {
		return Proposal{}, engine.Refuse("The PCs' chance is %d%% already.", wanted)
	}
	s.pcs, s.sign, s.now, s.best.Chance = len(now.pcs()), cmp.Compare(now.Chance(), wanted), s.off(now.Chance()), now.Chance()
	s.chances[s.changed(0, 0, 0)] = now.Chance()
	s.thinExtras()
	s.withinTheBook()
	s.beyondTheBook()
	if s.err == nil && s.best.Change == "" {
		s.err = engine.Refuse("No change of its numbers came nearer than the present %d%%. Try its Defenses, Traits or Experts.",
			now.Chance())
	}
	return s.best, s.err
}

// thinExtras tries fewer of them. If their number alone passes over the wanted chance, other changes start from just short of it.
func (s *search) thinExtras() {
	extras, bands := extrasIn(s.plan)
	if s.sign > 0 {
		return
	}
	s.fewerExtras = s.mostShort(extras-bands, func(n int) bool {
		s.fewerExtras = n
		return s.enough(s.changed(0, 0, 0), 0)
	})
	if s.fewerExtras == extras-bands {
		s.fewerExtras = 0
	}
}

// withinTheBook tries each difficulty that lies the right way, each sharing of 7 points that keeps the Attributes'
// order and, if no Defense is set by hand, the lowest one made especially high or low.
func (s *search) withinTheBook() {
	was, difficulties := s.plan.Adversary, rosette.Difficulties()
	if s.sign < 0 {
		slices.Reverse(difficulties)
	}
	from := slices.Index(difficulties, cmp.Or(was.Difficulty, rosette.Medium))
	difficulties[from] = was.Difficulty
	spreads, order := []rosette.Attributes{was.Attributes}, s.highestFirst()
	for _, scores := range [][3]int{{3, 2, 2}, {3, 3, 1}, {4, 2, 1}, {5, 1, 1}} {
		spreads = append(spreads, rosette.Attributes{}.With(order[0], scores[0]).With(order[1], scores[1]).With(order[2], scores[2]))
	}
	for _, attributes := range spreads {
		for _, difficulty := range difficulties[from:] {
			s.enough(Proposal{Difficulty: difficulty, Attributes: attributes, Set: was.Set}, 0)
		}
		if was.Set == (rosette.Defenses{}) {
			for _, difficulty := range difficulties[from:] {
				s.enough(Proposal{Difficulty: difficulty, Attributes: attributes, Set: s.unusualDefense(attributes)}, 0)
			}
		}
	}
}

// unusualDefense moves the lowest Defense, which the PCs come to aim at: above the others, or one lower still.
func (s *search) unusualDefense(attributes rosette.Attributes) rosette.Defenses {
	scores := engine.Map(defenses, func(d rosette.Defense) int { return attributes.Defense(d).Sum() })
	lowest, to := slices.Min(scores), slices.Max(scores)+1
	if s.sign < 0 {
		to = max(lowest-1, 1)
	}
	return rosette.Defenses{}.With(defenses[slices.Index(scores, lowest)], to)
}

func (s *search) beyondTheBook() {
	was := s.plan.Adversary
	stressRoom, skillRoom, attributeRoom := was.Boxes(s.pcs)-1, was.SkillCount(), 0
	if s.sign > 0 {
		stressRoom, skillRoom = mostStressAdded*s.pcs, mostSkills-skillRoom
	}
	for s.attributes(attributeRoom+1) != s.attributes(attributeRoom) {
		attributeRoom++
	}
	// A point of an Attribute can swing the chance a long way, so Stress is tried in place of the last, and of them all.
	short := s.mostShort(attributeRoom, func(n int) bool { return s.enough(s.changed(n, 0, 0), n) })
	s.mostShort(stressRoom, func(n int) bool { return s.enough(s.changed(short, n, 0), short+n) })
	s.mostShort(stressRoom, func(n int) bool { return s.enough(s.changed(0, n, 0), n) })
	s.mostShort(skillRoom, func(n int) bool { return s.enough(s.changed(0, 0, n), n) })
}

// mostShort is the most points that are not enough. It is often all of them, and otherwise halving finds it.
func (s *search) mostShort(room int, enough func(points int) bool) int {
	if room < 1 || !enough(room) {
		return room
	}
	return sort.Search(room-1, func(i int) bool { return enough(i + 1) })
}

// changed is the Adversary with so many points added, or taken away.
func (s *search) changed(attributes, stress, skills int) Proposal {
	was := s.plan.Adversary
	return Proposal{
		Difficulty: was.Difficulty, Attributes: s.attributes(attributes), Set: was.Set,
		MoreStress: was.Boxes(s.pcs) + s.sign*stress - was.Difficulty.Boxes(s.pcs),
		MoreSkills: was.SkillCount() + s.sign*skills - was.Difficulty.Skills(),
	}
}

func (s *search) highestFirst() []rosette.Attribute {
	scores, order := s.plan.Adversary.Attributes, rosette.AllAttributes()
	slices.SortStableFunc(order, func(a, b rosette.Attribute) int { return cmp.Compare(scores.Score(b), scores.Score(a)) })
	return order
}

// attributes shares points out in turn from the highest Attribute down, within the usual range.
func (s *search) attributes(points int) rosette.Attributes {
	scores, order := s.plan.Adversary.Attributes, s.highestFirst()
	for turn := 0; points > 0 && turn < len(order)*rosette.MaxAttribute; turn++ {
		attribute := order[turn%len(order)]
		if score := scores.Score(attribute) + s.sign; score >= rosette.MinAttribute && (s.sign < 0 || score <= rosette.MaxAttribute) {
			scores = scores.With(attribute, score)
			points--
		}
	}
	return scores
}

func (s *search) off(chance int) int { return max(chance-s.wanted, s.wanted-chance) }

// enough reports whether a change gets to the wanted chance, or is no smaller than one that does.
func (s *search) enough(p Proposal, points int) bool {
	if s.err != nil || s.best.Near && points >= s.points {
		return true
	}
	p.FewerExtras = s.fewerExtras
	if _, tried := s.chances[p]; !tried {
		s.chances[p] = s.try(p, points)
	}
	return s.sign*(s.chances[p]-s.wanted) <= nearEnough
}

// furthestKept is how far from the wanted chance a change may be and still replace the best. It is always nearer than now.
func (s *search) furthestKept(points int) int {
	off := s.off(s.best.Chance) - leastGain
	if points < s.points && !s.best.Near {
		off += 2 * leastGain
	}
	return min(max(off, nearEnough), s.now-1)
}

// try rehearses a change, keeps it if it is the best so far, and returns its chance. Only one that was played in full is kept.
func (s *search) try(p Proposal, points int) int {
	plan, allowed := p.Applied(s.plan), s.furthestKept(points)
	report := s.play(plan, func(r Report) bool { return s.off(r.Chance()) <= max(allowed, nearEnough+r.Margin()) })
	p.Change, p.Chance, p.Rounds, p.Near = s.worded(plan), report.Chance(), report.Rounds, s.off(report.Chance()) <= nearEnough
	if report.Runs == s.config.Runs && s.off(p.Chance) <= allowed {
		s.best, s.points = p, points
	}
	return p.Chance
}

// play rehearses a plan in parts, for as long as the figures so far are promising.
func (s *search) play(plan rosette.Plan, promising func(Report) bool) (report Report) {
	r, err := Begin(s.g, plan, s.config)
	for err == nil && report.Runs < s.config.Runs && (report.Runs == 0 || promising(report)) {
		if s.config.Progress != nil {
			s.config.Progress(max(len(s.chances)-1, 0), s.best)
		}
		report = r.Play(s.ctx, report.Runs+min(max(report.Runs, shortestPart), longestPart))
		err = s.ctx.Err()
	}
	s.err = err
	return report
}

func (s *search) worded(plan rosette.Plan) string {
	now, was := plan.Adversary, s.plan.Adversary
	var changes []string
	note := func(format string, to, from int) {
		if to != from {
			changes = append(changes, fmt.Sprintf(format+" in place of %d", to, from))
		}
	}
	extras, _ := extrasIn(plan)
	planned, _ := extrasIn(s.plan)
	note("%d Extra"+words.If(extras != 1, "s"), extras, planned)
	for _, attribute := range rosette.AllAttributes() {
		note(attribute.Title()+" %d", now.Attributes.Score(attribute), was.Attributes.Score(attribute))
	}
	for _, d := range defenses {
		if now.Set.Of(d) != was.Set.Of(d) {
			changes = append(changes, fmt.Sprintf("%s set to %d", d.Title(), now.Set.Of(d)))
		}
	}
	if now.Difficulty != was.Difficulty {
		changes = append(changes, fmt.Sprintf("the %d Stress and %d Skills of %s in place of %s",
			now.Boxes(s.pcs), now.SkillCount(), now.Difficulty.Title(), was.Difficulty.Title()))
		return engine.Series(changes, "and")
	}
	note("%d Stress", now.Boxes(s.pcs), was.Boxes(s.pcs))
	note("%d Skill"+words.If(now.SkillCount() != 1, "s"), now.SkillCount(), was.SkillCount())
	return engine.Series(changes, "and")
}

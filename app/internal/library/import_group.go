package library

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/game/merge"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/file"
)

// importedFile is one file's way into one group.
type importedFile[R any, C campaign.Character[C], T any] struct {
	*Import
	group    *GroupOf[R, C, T]
	path     string
	warnings []file.Fault
	game.Incoming[R, C]
}

func (g *GroupOf[R, C, T]) importFile(im *Import, path string, read game.File) error {
	source, err := game.GroupIn(g.game, read)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	f := importedFile[R, C, T]{im, g, path, read.Warnings(), game.Bringing(g.game, read, g.Now())}
	if read.Kind() == file.Rules {
		im.questions = append(im.questions, func() (Question, bool) { return f.askAboutRules(source) })
	}
	if preparing, ok := g.game.(game.Preparing[R, C, T]); ok && read.Kind() == file.Conflict {
		f.commit()
		f.Prepared, f.Last = append(f.Prepared, read.Title()), g
		if taken := preparing.TakingPrepared(g.Now(), source, g.library.NewID()); !reflect.DeepEqual(taken, g.Now()) {
			f.do(f.step, taken)
		}
	}
	for _, c := range f.Characters {
		c.Restored = g.library.Home.InBin(path)
		if matched := f.merge().Match(c); !f.settle(c, matched) {
			im.questions = append(im.questions, func() (Question, bool) { return f.askAbout(c) })
		}
	}
	return nil
}

func (f importedFile[R, C, T]) merge() *game.Merge[R, C, T] {
	g := f.group
	if f.merging != Group(g) {
		f.commit()
		f.merging = g
	}
	if g.mergedInto != g.history.Now() {
		g.merge, g.mergedInto = game.NewMerge(g.game, g.Now()), g.history.Now()
	}
	return g.merge
}

func (f importedFile[R, C, T]) put(c C, outcome Outcome) {
	merge := f.merge()
	outcome.NewEntries = merge.Put(f.Rules, c)
	f.report(c, outcome)
	f.uncommitted = func() {
		step := f.step
		step.Character = c.Who().ID
		f.do(step, merge.Group())
		f.group.merge, f.group.mergedInto = nil, nil
	}
}

func (f importedFile[R, C, T]) report(c C, outcome Outcome) {
	outcome.Path, outcome.Name, outcome.Group, outcome.Unread = f.path, c.Who().Title(), f.group.Title(), f.Unread
	before := f.group.Now()
	outcome.Check = func() engine.Problems {
		var known engine.Problems
		if was, ok := before.Character(c.Who().ID); ok {
			known = f.group.game.Check(before.Rules, was)
		}
		return engine.Where(f.group.game.Check(f.group.Now().Rules, c), func(p engine.Problem) bool {
			return !slices.ContainsFunc(known, func(old engine.Problem) bool { return old.Rule == p.Rule && old.Mend == p.Mend })
		})
	}
	f.Outcomes, f.Last, f.Selected = append(f.Outcomes, outcome), f.group, c.Who().ID
}

func (f importedFile[R, C, T]) do(step engine.Step, group campaign.Group[R, C, T]) {
	f.group.Do(step, group)
	if !slices.Contains(f.changed, Group(f.group)) {
		f.changed = append(f.changed, f.group)
	}
}

// keep leaves a character as it is. A change that both sides have made is remembered, or else taking it back would look like none.
func (f importedFile[R, C, T]) keep(matched game.Matched[C], result Result) {
	outcome := Outcome{Result: result, Merge: matched.Summary}
	if matched.Converged {
		f.put(matched.Remembered(), outcome)
		return
	}
	f.report(matched.Existing, outcome)
}

// settle deals with a character about whom there is nothing to ask, and reports whether it was one.
func (f importedFile[R, C, T]) settle(c merge.Arrival[C], matched game.Matched[C]) bool {
	switch {
	case matched.Match == campaign.Stranger:
		f.put(campaign.WithID(f.merge().Newcomer(c), cmp.Or(c.Character.Who().ID, f.library.NewID())), Outcome{Result: Added})
	case matched.Match == campaign.Identical:
		f.keep(matched, AlreadyThere)
	case matched.Match == campaign.Changed && len(matched.Changes) == 0:
		f.put(matched.Merged(), Outcome{Result: Updated}) // only in bookkeeping
	default:
		return false
	}
	return true
}

func (f importedFile[R, C, T]) askAbout(c merge.Arrival[C]) (Question, bool) {
	// Earlier answers may have changed whom it stands for.
	matched := f.merge().Match(c)
	if f.settle(c, matched) {
		return nil, false
	}
	who := matched.Existing.Who()
	q := &CharacterQuestion{
		Group: f.group, Name: who.Title(), ID: who.ID, Path: f.path, Warnings: f.warnings, Unread: f.Unread,
		Doubtful: matched.Match == campaign.Namesake, Summary: matched.Summary,
	}
	q.Skip = func() {
		outcome := Outcome{Result: Skipped, Merge: matched.Summary}
		if q.Doubtful {
			outcome.Doubted = who.ID
		}
		f.report(matched.Existing, outcome)
	}
	q.Merge = func() {
		merged := f.asChosen(c, matched)
		switch {
		case merged.Match == campaign.Stranger:
			q.KeepBoth()
		case merged.TakesAnything():
			f.put(merged.Merged(), Outcome{Result: Updated, Merge: merged.Summary})
		case len(merged.By(merge.Group)) < len(merged.Changes):
			// What was turned down is remembered, so that it is not asked about again.
			f.put(merged.Merged(), Outcome{Result: Declined, Merge: merged.Summary})
		default:
			f.keep(merged, NothingNew)
		}
	}
	q.KeepBoth = func() { f.put(campaign.WithID(f.merge().Newcomer(c), f.library.NewID()), Outcome{Result: AddedAgain}) }
	return q, true
}

// asChosen compares afresh, since the character may have changed while its question was open, and carries the choices over.
func (f importedFile[R, C, T]) asChosen(c merge.Arrival[C], asked game.Matched[C]) game.Matched[C] {
	now := f.merge().MatchWith(asked.Existing.Who().ID, c)
	if now.Match != campaign.Stranger {
		now.ChooseAs(asked.Summary)
	}
	return now
}

func (f importedFile[R, C, T]) askAboutRules(source campaign.Group[R, C, T]) (Question, bool) {
	f.commit()
	g, group := f.group.game, f.group.Now()
	newRules, newTable := game.NewIn(g, source, group)
	if !newRules && !newTable {
		f.RulesInUse = append(f.RulesInUse, f.path)
		return nil, false
	}
	var book R
	replaces := newRules && !reflect.DeepEqual(g.Adopting(book, group.Rules), group.Rules)
	return &RulesQuestion{From: source.Name, Summary: g.DescribeRules(source), Path: f.path, Replaces: replaces, Adopt: func() {
		// The group's own entries stay, since its characters may have them.
		group := g.AdoptingHouseRules(f.group.Now(), source)
		f.Adopted++
		f.do(engine.Step{Label: "Use house rules from a file", Screen: f.step.Screen, Page: f.step.Page}, g.Resolved(group))
	}}, true
}

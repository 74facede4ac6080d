package library

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/file"
)

// importedFile is one file's way into one group.
type importedFile[R any, C campaign.Character[C], T any] struct {
	*Import
	group *GroupOf[R, C, T]
	path  string
	rules R
}

func (g *GroupOf[R, C, T]) importFile(im *Import, path string, read game.File) error {
	source, err := game.GroupIn(g.game, read)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	f := importedFile[R, C, T]{im, g, path, source.Rules}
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
	for _, c := range source.Characters {
		switch matched := f.merge().Match(c); matched.Match {
		case campaign.Stranger:
			f.put(campaign.WithID(c, cmp.Or(c.Who().ID, g.library.NewID())), Outcome{Result: Added})
		case campaign.Identical:
			f.report(matched.Existing, Outcome{Result: AlreadyThere})
		case campaign.Changed, campaign.Namesake:
			im.questions = append(im.questions, func() (Question, bool) { return f.askAbout(c) })
		}
	}
	return nil
}

func (f importedFile[R, C, T]) merge() *game.Merge[R, C, T] {
	g := f.group
	if g.mergedInto != g.history.Now() {
		g.merge, g.mergedInto = game.NewMerge(g.game, g.Now()), g.history.Now()
	}
	return g.merge
}

func (f importedFile[R, C, T]) put(c C, outcome Outcome) {
	merge := f.merge()
	outcome.NewEntries = merge.Put(f.rules, c)
	f.report(c, outcome)
	f.uncommitted = func() {
		step := f.step
		step.Character = c.Who().ID
		f.do(step, merge.Group())
		f.group.merge, f.group.mergedInto = nil, nil
	}
}

func (f importedFile[R, C, T]) report(c C, outcome Outcome) {
	outcome.Path, outcome.Name, outcome.Group = f.path, c.Who().Title(), f.group.Title()
	outcome.Check = func() engine.Problems { return f.group.game.Check(f.group.Now().Rules, c) }
	f.Outcomes, f.Last, f.Selected = append(f.Outcomes, outcome), f.group, c.Who().ID
}

func (f importedFile[R, C, T]) do(step engine.Step, group campaign.Group[R, C, T]) {
	f.group.Do(step, group)
	if !slices.Contains(f.changed, Group(f.group)) {
		f.changed = append(f.changed, f.group)
	}
}

func (f importedFile[R, C, T]) askAbout(c C) (Question, bool) {
	g := f.group.game
	matched := f.merge().Match(c)
	if matched.Match == campaign.Identical {
		f.report(matched.Existing, Outcome{Result: AlreadyThere})
		return nil, false
	}
	q := &CharacterQuestion{
		Group: f.group, Name: matched.Existing.Who().Title(), Namesake: matched.Match == campaign.Namesake,
		Differences: game.Differences(g, matched.Existing, matched.Imported),
	}
	parts := engine.Map(q.Differences, func(d game.Difference) string { return d.Name })
	update := func(c C) {
		f.put(c, Outcome{Result: Updated, Differences: parts, SecretChanges: g.SecretChanges(matched.Existing, c)})
	}
	q.Skip = func() { f.report(matched.Existing, Outcome{Result: Skipped, Differences: parts}) }
	q.Replace = func() { update(matched.Imported) }
	q.Combine = func() {
		if slices.ContainsFunc(q.Differences, func(d game.Difference) bool { return !d.KeepOurs }) {
			update(game.Combine(g, matched.Existing, matched.Imported, q.Differences))
		} else {
			q.Skip()
		}
	}
	q.KeepBoth = func() {
		f.put(campaign.WithID(c, f.library.NewID()), Outcome{Result: AddedAgain})
	}
	if matched.Match == campaign.Stranger {
		// An earlier answer has renamed the one that it was taken for.
		q.KeepBoth()
		return nil, false
	}
	return q, true
}

func (f importedFile[R, C, T]) askAboutRules(source campaign.Group[R, C, T]) (Question, bool) {
	f.commit()
	g, group := f.group.game, f.group.Now()
	// The group's own entries stay, since its characters may have them.
	adopted := g.AdoptingHouseRules(group, source)
	if reflect.DeepEqual(adopted.Rules, group.Rules) && reflect.DeepEqual(adopted.Table, group.Table) {
		f.Unchanged++
		return nil, false
	}
	return &RulesQuestion{From: source.Name, Summary: g.DescribeRules(source), Adopt: func() {
		group := g.AdoptingHouseRules(f.group.Now(), source)
		f.Adopted++
		f.do(engine.Step{Label: "Use house rules from a file", Screen: f.step.Screen, Page: f.step.Page}, g.Resolved(group))
	}}, true
}

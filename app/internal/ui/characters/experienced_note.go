package characters

import (
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
)

// experiencedNote stands over the form. It offers to take a character who has more than
// is due as it stands, and tells of an advanced one what its edits are held against.
func (s *tab[R, C, T]) experiencedNote() *kit.Box {
	asItStands := func(c C) C {
		return c.WithProfile(c.Who().AsItStands(s.Screens.Builder.Counting.Counts(s.Group().Rules, c)))
	}
	words := kit.Small.In(kit.Ink).Wrapped("")
	take := kit.Link.Button("Take it as it stands", func() {
		_, c := s.now()
		s.Do(engine.Step{Label: "Take the sheet as it stands", Character: s.Selected}, s.Group().Putting(asItStands(c)))
	}).Tip("Count everything now on the sheet as paid for")
	note := noteOverForm(words, take)
	broken := func(problems engine.Problems) int {
		return len(engine.Where(problems, func(p engine.Problem) bool { return p.Illegal() && p.Severity == engine.Broken }))
	}
	s.controls.Watch(func() {
		who := s.character.Who()
		uncounted := who.Advanced && !who.Baseline.Set
		exceeds := broken(s.problems) > 0 && broken(s.Book.Check(s.Group().Rules, asItStands(s.character))) < broken(s.problems)
		switch {
		case uncounted:
			words.SetText("Copying an experienced character: nothing is counted until you have finished.")
		case !who.Advanced:
			words.SetText("More than a new character has. Copying an experienced one?")
		case exceeds:
			words.SetText("Something here is not paid for. See Still to do.")
		default:
			words.SetText("Past the starting counts. Whatever you add here has to be paid for in XP.")
		}
		kit.ShowIf(exceeds || uncounted, take)
		kit.ShowIf(exceeds || who.Advanced, note)
	})
	return note
}

func noteOverForm(words *kit.Text, link *kit.Button) *kit.Box {
	return kit.Centred(720, kit.Row(kit.Grow(words), link).Gap(8).Inset(5, 4, 5, 10).On(kit.AccentWash).Rounded(6)).Inset(0, 16, 8, 16)
}

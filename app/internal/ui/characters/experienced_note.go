package characters

import (
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// experiencedNote stands over the form. It offers to take a character who has more than
// is due as it stands, and tells of an advanced one what its edits are held against.
func experiencedNote[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) (note *kit.Box, show func(C, engine.Problems)) {
	asItStands := func(c C) C {
		return c.WithProfile(c.Who().AsItStands(open.Screens.Builder.Counting.Counts(open.Group().Rules, c)))
	}
	words := kit.Small.In(kit.Ink).Wrapped("")
	take := kit.Link.Button("Take it as it stands", func() {
		c, _ := open.Group().Character(open.Selected)
		open.Do(engine.Step{Label: "Take the sheet as it stands", Character: open.Selected}, open.Group().Putting(asItStands(c)))
	}).Tip("Count everything now on the sheet as paid for")
	note = kit.Centred(720, kit.Row(kit.Grow(words), take).Gap(8).Inset(5, 4, 5, 10).On(kit.AccentWash).Rounded(6)).Inset(0, 16, 8, 16)
	broken := func(problems engine.Problems) int {
		return len(engine.Where(problems, func(p engine.Problem) bool { return p.Illegal() && p.Severity == engine.Broken }))
	}
	return note, func(c C, problems engine.Problems) {
		who := c.Who()
		uncounted := who.Advanced && !who.Baseline.Set
		exceeds := broken(problems) > 0 && broken(open.Book.Check(open.Group().Rules, asItStands(c))) < broken(problems)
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
	}
}

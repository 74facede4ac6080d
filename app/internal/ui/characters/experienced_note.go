package characters

import (
	"github.com/tentfold/tentfold/app/internal/ui"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// experiencedNote stands over the form. It offers to lift the starting counts from
// a character who exceeds them, and says so once they are lifted.
func experiencedNote[R any, C campaign.Character[C], T any](open *ui.OpenGroup[R, C, T]) (note *kit.Box, show func(C, engine.Problems)) {
	words := kit.Small.In(kit.Ink).Wrapped("")
	lift := kit.Link.Button("Take it as it stands", func() {
		open.EditProfile("Lift the starting counts", open.Selected, func(p *campaign.Profile) { p.Advanced = true })
	})
	note = kit.Centred(720, kit.Row(kit.Grow(words), lift).Gap(8).Inset(5, 4, 5, 10).On(kit.AccentWash).Rounded(6)).Inset(0, 16, 8, 16)
	broken := func(problems engine.Problems) int {
		return len(engine.Where(problems, func(p engine.Problem) bool { return p.Illegal() && p.Severity == engine.Broken }))
	}
	return note, func(c C, problems engine.Problems) {
		experienced, advanced := c.Who(), c.Who().Advanced
		experienced.Advanced = true
		exceeds := !advanced && broken(problems) > 0 &&
			broken(open.Book.Check(open.Group().Rules, c.WithProfile(experienced))) < broken(problems)
		words.SetText("More than a new character has. Copying an experienced one?")
		if advanced {
			words.SetText("Past the starting counts. Edits here cost nothing: to pay, use Spend XP.")
		}
		kit.ShowIf(exceeds, lift)
		kit.ShowIf(exceeds || advanced, note)
	}
}

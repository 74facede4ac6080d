package rosettesheet

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// narrating is the back of the handout: anyone may narrate, so nothing on it is kept from players.
func narrating() page.Block {
	return page.Stack(
		page.Section("Narrating a Conflict", "anyone may", written("Narrating a Conflict")),
		page.Section("Making an Adversary", "Attributes add up to 7; up to 5 Traits",
			page.Each(rosette.Difficulties(), func(d rosette.Difficulty) page.Block {
				return page.Term(d.Title()+":", fmt.Sprintf("%d Stress for each PC, and %s.", d.Boxes(1), engine.Count(d.Skills(), "Skill")))
			}),
			page.Each(rosette.AllDefenses(), func(d rosette.Defense) page.Block {
				return page.Term(d.Title(), "meets "+scene.DefenseHint(d)+".")
			}),
			page.Term("Afflictions:", "one active for each PC at most, and none from an Attack that triggered another. Extras and Experts take none."),
		),
	)
}

func refreshing() page.Block {
	return page.Section("Getting things back", "",
		page.Term("Between Conflicts,", "two PCs may each spend Focus on a scene together. Pick one of the foil's Attributes: the lead refreshes that many fitting Skills. Their Ties to each other refresh too."),
		page.Term("When a scene ends,", "Edges return and crossed-out Afflictions go."),
		page.Term("When a Conflict ends,", "Stress and Wear clear, and Focus returns."),
		page.Term("When the session ends,", "Skills, Quirks and once-a-session uses return, and every Affliction goes."),
		page.Term("Once a session,", "gain a Common Resource or shed a Common Setback, free. Say how."))
}

func meeting() page.Block {
	return page.Stack(
		page.Section("Opening the meeting", "", written("Opening the meeting")),
		page.Section("Closing the meeting", "", written("Closing the meeting")),
		page.Section("Decisions and agenda items", "", page.Written(), page.Spare(24, page.Written())),
	)
}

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
		page.Section("Narrating a Conflict", "anyone may", page.Steps(
			page.Term("Agree", "on a Goal and a Consequence."),
			page.Term("Shuffle", "a turn card for everyone, the Adversary too."),
			page.Term("Describe", "the scene, and announce the Adversary's Stress."),
		),
			page.Term("On the Adversary's turn,", "add a twist. Then attack every PC, or call a Crisis Attack, which moves the Consequence nearer while each player picks a Defense. If neither fits, it is immune until its next turn, and needs an Extra or Expert in play."),
			page.Term("Before a PC's turn,", "sum up, and hand them a threat or an opening that suits them."),
			page.Term("After a hit,", "show the Goal coming closer."),
			page.Term("After a miss,", "show the pressure rising."),
			page.Term("On an Extra's or Expert's turn,", "attack one PC so as to put off the Goal or bring on the Consequence."),
			page.Term("Whenever you like,", "mark 1 of the Adversary's Stress for three Extras or three boxes of an Expert. Withdraw them to get 1 back for every three boxes unmarked."),
		),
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
		page.Section("Opening the meeting", "", page.Steps(
			page.Term("Begin on time,", "latecomers or no."),
			page.Term("Tonight's volunteer leads,", "and keeps the talk on course."),
			page.Term("Choose a note-taker", "for whatever is decided."),
			page.Term("Take the agenda items", "that were sent in."),
			page.Term("Settle practical matters:", "dates, places, food."),
			page.Term("Air what has gone unsaid.", "Is anything spoiling the game for anyone?"),
			page.Term("Preview the story.", "Who has plans, who will narrate, and who would like some opposition?"),
			page.Term("Mark the start", "with a small ceremony, such as a bell or a candle."),
		)),
		page.Section("Closing the meeting", "", page.Steps(
			page.Term("Stop on time,", "with room left to talk."),
			page.Term("Look ahead.", "Which threads should go on?"),
			page.Term("Give praise", "for fine play, hard work or courage."),
			page.Term("Offer advice,", "but only to those who ask for it."),
			page.Term("Plan the next meeting:", "its agenda, and who leads it."),
			page.Term("Mark the end", "as you marked the start."),
		)),
		page.Section("Decisions and agenda items", "", page.Written(), page.Spare(24, page.Written())),
	)
}

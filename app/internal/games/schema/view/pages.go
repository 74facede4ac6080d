package view

import (
	"fmt"
	"sync"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// pages is what browsers are shown of a group. What all players share is worked out once.
type pages struct {
	g        schema.Group
	room     func() Room
	commons  func() schema.Commons
	luckRoom map[engine.ID]error
}

// PagesOf returns the players' pages and the room's.
func PagesOf(g schema.Group) view.Pages[schema.Group] {
	return pages{
		g: g, luckRoom: map[engine.ID]error{},
		room:    sync.OnceValue(func() Room { return RoomOf(schema.Publish(g)) }),
		commons: sync.OnceValue(func() schema.Commons { return schema.CommonsOf(g) }),
	}
}

func (p pages) Room() []Section { return p.room().Sections() }

func (p pages) Compendium() engine.Compendium {
	return schema.Compendium(schema.Group{Rules: p.g.Rules})
}

func (p pages) Player(at view.Seat) view.Page[schema.Group] {
	seat, commons := schema.SeatOf(p.g, at.Character), p.commons()
	table := phone{builder: newBuilder(commons.Group(seat.Character), Scope{}, Viewer{}), guided: at.Guided, room: p.room}
	table.shown, table.luckRoom = seat.Character, p.luckRoom
	rolling := table
	if !at.Guided && !table.inPlay() {
		rolling.builder = newBuilder(seat.Group(), Scope{OnSheet: true, Owner: at.Character}, Viewer{})
	}
	now := rolling.now()
	roll := rolling.roll
	shown := view.Page[schema.Group]{
		Now: []Section{now}, Sheet: table.sheet(), Asked: now.Tone == view.Loud && !rolling.OnSheet,
		Moment: fmt.Sprint(rolling.OnSheet, commons.LastLine, rolling.roller.ID, roll.Reference, roll.Action),
	}
	// What is quiet is another's roll, or nothing at all.
	if now.Tone != view.Quiet {
		shown.Announcement = now.Gist()
	}
	if now.Tone == view.Loud && roll.Dice.Thrown() && !rolling.onlyLooking() {
		shown.Announcement = "Your dice give " + roll.Dice.Tally() + ". " + now.Title
	}
	if now.Tone == view.Loud && !rolling.onlyLooking() && len(roll.Dice.Faces) == 0 {
		shown.Announcement = engine.Join(" ", shown.Announcement, rolling.teamNews())
	}
	return shown
}

// saying has a phone confirm an action, whose effect may be out of sight.
func saying(action Action, text string) Action {
	return action.Telling(func(_, _ schema.Group) notice { return notice{Text: text} })
}

// phone builds one player's page. Its builder's shown is that player's character.
type phone struct {
	*builder
	guided bool
	room   func() Room
}

// now asks for what the table is waiting for, and otherwise says in a sentence what is happening.
func (p phone) now() Section {
	_, assisting := p.roll.Assistant(p.shown.ID)
	quiet := func(line string, parts ...Section) Section {
		return Section{ID: "now", Tone: view.Quiet, Lines: []string{line}, Parts: view.Filled(parts...)}
	}
	switch state := schema.StateOf(p.g, p.shown.ID); {
	case p.phase == schema.PhaseFinished:
		return p.result()
	case state != "":
		return quiet("You are " + state + ".")
	case p.OnSheet, p.inPlay() && !p.onlyLooking():
		return p.myRoll()
	case p.roll.Revealed:
		return Section{ID: "now", Title: "The guide shows which dangers were real", Facts: p.room().Dangers.Facts}
	case !p.inPlay() && p.room().Head.Detail == sceneEnded:
		return Section{ID: "now", Title: sceneEnded, Lines: []string{"Cues can be rewarded afresh."}}
	case !p.inPlay():
		return quiet("Say what you do. When it needs a roll, the guide lays the stakes, and they show here.")
	case assisting:
		return p.assisting()
	}
	return quiet(p.rollerName()+" is rolling"+introduced(": ", "", engine.Where([]string{p.roll.Attempt}, written))+".", p.helping())
}

func (p phone) result() Section {
	room := p.room()
	facts := engine.Where(engine.With(room.Changes, room.Downfalls), func(f view.Fact) bool { return f.Label != "" })
	return Section{ID: "now", Title: room.Head.Title, Lines: room.Head.Lines, Facts: facts}
}

// helping offers a place in the team, unless that would undo a Bold that was paid for or is required.
func (p phone) helping() Section {
	if lock, _ := schema.StyleLock(p.g); p.late() || lock == schema.Bold || p.roll.Switched && p.roll.Style == schema.Bold {
		return Section{}
	}
	cost := "With help, " + p.rollerName() + " must roll Cautious, and their own pluses buy nothing."
	pool := schema.AssistingPool(p.g, p.shown)
	join := func(augment schema.Stake) Action { return saying(p.assist(pool, augment.Key), cost) }
	if join(p.g.Rules.Augments()[0]).Refusal(p.whole, view.Entered{}) != nil {
		return Section{}
	}
	help := p.augments("help", func(id view.ID, augment schema.Stake) Control {
		return view.NewButton(id, augment.Name, join(augment)).Tipped(p.meaning(augment))
	})
	help.Title, help.Folded = "Help "+p.rollerName(), true
	help.Lines = []string{"Pick what you try for. You throw one die, and a plus gains it for the team.", cost}
	return help
}

func (p phone) assist(pool schema.Pool, augment engine.Key) Action {
	return p.arrange("Assist", view.With3(schema.Assist, p.shown.ID, pool, augment))
}

func (p phone) assistingSkills(a schema.Assistant) Section {
	skills := Section{ID: "help/skill", Title: "With which skill?"}
	for _, field := range listed(p.shown.Fields) {
		for _, skill := range listed(field.Skills) {
			skills.Add(Control{ID: skills.ID.And(field.Name, skill.Title()), Role: view.Choice,
				Label: skill.Title(), On: a.Pool.Skill == skill.Pick, Action: p.assist(schema.Pool{Skill: skill.Pick}, a.Augment)})
		}
	}
	return skills
}

func (p phone) assisting() Section {
	me := p.shown.ID
	a, _ := p.roll.Assistant(me)
	augment, _ := p.g.Rules.FindStake(a.Augment)
	now := Section{ID: "now", Title: "You help " + p.rollerName()}
	throw := p.throwAssisting(me).Telling(func(_, after schema.Group) notice {
		thrown, _ := after.Table.Roll.Assistant(me)
		return notice{Text: "Your die lands on a " + string(thrown.Dice.Faces[0]) + "."}
	})
	if len(a.Dice.Faces) == 0 {
		byHand := faces("help/real", func(face schema.Face) Action {
			return p.Play("Enter an assistant's die", view.With2(schema.EnterAssisting, me, face))
		})
		byHand.Title, byHand.Detail, byHand.Folded = "I rolled a real die", "after its reroll", true
		leave := view.NewButton("help/leave", "Stop helping", p.arrange("Stop assisting", view.With(schema.StopAssisting, me)))
		now.Tone, now.Lines = view.Loud, []string{"A plus gains " + augment.Name + " for the team. Anything else is thrown again once."}
		// Leaving after the leader's dice would change their style under them.
		next := view.Present(leave.If(len(p.roll.Dice.Faces) == 0), p.main("help", "Throw my die", throw))
		now.Parts = view.Filled(p.assistingSkills(a), byHand, Section{ID: "next", Controls: next})
		return now
	}
	now.Facts, now.Lines = []view.Fact{{Label: "Your die", Detail: "after " + engine.Count(a.Dice.Throws, "throw"),
		Marks: diceMarks(a.Dice.Faces)}},
		[]string{"You gain " + augment.Name + " for the team."}
	if !a.Gains() {
		now.Lines = []string{"You miss " + augment.Name + "."}
		now.Controls = []Control{p.button("help/reroll", "Throw again for 1 "+p.g.Rules.Luck(), throw)}
		now.Controls[0].Number = a.Dice.Throws
	}
	return now
}

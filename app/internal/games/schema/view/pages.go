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
		Moment:       fmt.Sprint(rolling.OnSheet, commons.LastLine, rolling.roller.ID, roll.Reference, roll.Action),
	}
	// What is quiet is another's roll, or nothing at all.
	if now.Tone != view.Quiet {
		shown.Announcement = now.Gist()
	}
	if now.Tone == view.Loud && roll.Dice.Thrown() && !rolling.onlyLooking() {
		shown.Announcement = "Your dice give " + roll.Dice.Tally() + ". " + now.Title
	}
	return shown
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
		return quiet("The guide is showing which dangers were only feints.")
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

// helping offers a place in the team, where the guide allows one.
func (p phone) helping() Section {
	if !p.roll.Teamwork {
		return Section{}
	}
	pool := schema.AssistingPool(p.g, p.shown)
	join := func(augment schema.Stake) Action {
		return p.arrange("Assist", func(g schema.Group) (schema.Group, error) { return schema.Assist(g, p.shown.ID, pool, augment.Key) })
	}
	if join(p.g.Rules.Augments()[0]).Refusal(p.whole, view.Entered{}) != nil {
		return Section{}
	}
	help := p.augments("help", func(id view.ID, augment schema.Stake) Control {
		return Control{ID: id, Label: augment.Name, Tip: p.meaning(augment), Action: join(augment)}
	})
	help.Title, help.Folded = "Help "+p.rollerName(), true
	help.Lines = []string{"Pick what you try for. You throw one die, and a plus gains it for the team."}
	return help
}

func (p phone) assisting() Section {
	me := p.shown.ID
	a, _ := p.roll.Assistant(me)
	augment, _ := p.g.Rules.FindStake(a.Augment)
	now := Section{ID: "now", Title: "You help " + p.rollerName()}
	if len(a.Dice.Faces) == 0 {
		byHand := p.realDie("help/real", "I rolled a real die", func(face schema.Face) Action {
			return p.Play("Enter an assistant's die", view.With2(schema.EnterAssisting, me, face))
		})
		leave := Control{ID: "help/leave", Label: "Stop helping", Action: p.arrange("Stop assisting", view.With(schema.StopAssisting, me))}
		now.Tone, now.Lines = view.Loud, []string{"A plus gains " + augment.Name + " for the team. Anything else is thrown again once."}
		now.Parts = []Section{byHand, {ID: "next", Controls: []Control{leave, p.main("help", "Throw my die", p.throwAssisting(me))}}}
		return now
	}
	now.Facts, now.Lines = []view.Fact{{Label: "Your die", Marks: diceMarks(a.Dice.Faces)}},
		[]string{"You gain " + augment.Name + " for the team."}
	if !a.Gains() {
		now.Lines = []string{"You miss " + augment.Name + "."}
		now.Controls = []Control{p.button("help/reroll", "Throw again for 1 "+p.g.Rules.Luck(), p.throwAssisting(me))}
		now.Controls[0].Number = a.Dice.Throws
	}
	return now
}

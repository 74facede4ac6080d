package scene

import (
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Seat is what one player may know beyond what is [Public]. It has no place for a Secret's
// answer, another character's sheet, an NPC's numbers, a plan or the log.
type Seat struct {
	*Actor
	Boxes []Box
	Feats []Feat
	// XP is how much they have to spend.
	XP int
	// Busy names the tracker's Conflict that holds them, or is nil.
	Busy error
	// Refreshing is the one that they are arranging as lead.
	Refreshing rosette.Refreshing
	// A player has one of these: their part at a table that the Narrator keeps here, or what they need to keep their sheet alone.
	Part  *Part
	Alone *Alone
	// Foils could refresh them, and Requests ask them to be foil.
	Foils    []Partner
	Requests []Request
	// CanSprint is set while a Trait lets them move their turn.
	CanSprint bool
}

// Alone is what a player needs whose Narrator keeps the table elsewhere.
type Alone struct {
	// Solo is the Attack that they are entering, or nil.
	Solo *Solo
	// Shared is set if other characters are in play, for whom a session would end too. SessionEnding says what that does.
	Shared        bool
	SessionEnding string
	// AfterConflict and AfterScene say what each ending would change on their sheet.
	AfterConflict, AfterScene []string
	// These say why they cannot do a thing now, or are nil.
	CanOpenSolo, CanEndScene, CanEndSession, CanLead, CanFoil error
}

// Solo is a solo Attack as far as it has been entered.
type Solo struct {
	// Other is the made-up [Opponent]'s side.
	Own, Other        Call
	Attacks, AtExtras bool
	// Aloud is what the player says.
	Aloud string
	// IfHit and IfMissed word what each result would mark on their sheet, or are "".
	IfHit, IfMissed string
}

// Seating reads a group once for all of its players, and for the room. It is for one goroutine at a time.
type Seating struct {
	g     rosette.Group
	stage *Stage
}

// SeatingOf reads a group.
func SeatingOf(g rosette.Group) Seating { return Seating{g, Look(g)} }

// Public is [Publish].
func (all Seating) Public() Public { return all.stage.publish() }

// Called reports whether a character is in the Conflict under way, in the middle of an Attack.
func (all Seating) Called(id engine.ID) bool {
	d := all.stage.draft()
	return all.stage.Place(id) >= 0 && (len(d.Targets) > 0 || d.Kind != rosette.PlainAttack || d.Said != "")
}

func (all Seating) seat(id engine.ID) (Seat, bool) {
	s := all.stage
	a := s.Actor(id)
	if a == nil || a.Role != rosette.PC {
		return Seat{}, false
	}
	c, _ := s.g.Character(id)
	sprints, refusal := s.CanSprint(a)
	return Seat{
		Actor: a, Boxes: s.Boxes(a), Feats: s.Feats(a), XP: c.XP.Unspent(), Busy: s.CheckFree(a),
		Refreshing: s.arranged(id), Foils: s.foils(a), Requests: s.requestsTo(a), CanSprint: sprints && refusal == nil && s.Place(id) >= 0,
	}, true
}

// AtTable copies out what a player may know whose Narrator keeps the table here. It reports whether the group has that character.
func (all Seating) AtTable(id engine.ID) (Seat, bool) {
	seat, found := all.seat(id)
	if found {
		seat.Part = new(all.stage.partOf(seat.Actor))
	}
	return seat, found
}

// Alone is [Seating.AtTable] for a player who keeps their own sheet.
func (all Seating) Alone(id engine.ID, today campaign.Date) (Seat, bool) {
	seat, found := all.seat(id)
	if !found {
		return seat, false
	}
	g, s, a := all.g, all.stage, seat.Actor
	seat.Alone = &Alone{
		Shared: len(g.Active()) > 1, SessionEnding: sessionEnding(g.Rules),
		CanOpenSolo: a.canOpenSolo(), CanLead: s.canLead(a), CanFoil: s.canFoil(a),
	}
	if s.conflict().Running() {
		seat.Alone.CanEndScene = inTheWay(s.Conflict())
	}
	if seat.Busy == nil {
		seat.Alone.AfterConflict, seat.Alone.AfterScene = s.scratch().resetAfterConflict(a, a.Combatant), s.scratch().endScene(id)
		_, seat.Alone.CanEndSession = EndOwnSession(g, today)
	}
	if pair, pc := lookSolo(g, id); pc != nil {
		seat.Alone.Solo = &Solo{
			Own: pair.Call(pc), Other: pair.Call(pair.Actor(Opponent)), Attacks: pair.attacks(pc), Aloud: pair.aloud(pc),
			AtExtras: pair.draft().AtExtras, IfHit: soloMarks(g, a, true), IfMissed: soloMarks(g, a, false),
		}
	}
	return seat, true
}

// SeatOf is [Seating.Alone] for one player.
func SeatOf(g rosette.Group, id engine.ID, today campaign.Date) (Seat, bool) {
	return SeatingOf(g).Alone(id, today)
}

// soloMarks words the Stress, Affliction and Wear that a result would give a PC.
func soloMarks(g rosette.Group, before *Actor, hit bool) string {
	applied, _ := ApplySolo(g, before.ID, hit)
	after := Look(applied).Actor(before.ID)
	var marks []string
	if stress := after.Marks.Stress - before.Marks.Stress; stress > 0 {
		marks = append(marks, fmt.Sprint(stress, " Stress"))
	}
	if len(after.Marks.Afflictions) > len(before.Marks.Afflictions) {
		marks = append(marks, "an Affliction")
	}
	for _, d := range rosette.AllDefenses() {
		if after.Wear.Of(d) > before.Wear.Of(d) {
			marks = append(marks, "Wear on "+d.Title())
		}
	}
	return strings.Join(marks, " and ")
}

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
	// XP is how much they have to spend.
	XP int
	// Solo is the Attack that they are entering, or nil.
	Solo *Solo
	// Shared is set if other characters are in play, for whom a session would end too. SessionEnding says what that does.
	Shared        bool
	SessionEnding string
	// AfterConflict and AfterScene say what each ending would change on their sheet.
	AfterConflict, AfterScene []string
	// These say why they cannot do a thing now, or are nil. Busy names the tracker's Conflict that holds them.
	Busy, CanOpenSolo, CanEndScene, CanEndSession, CanLead, CanFoil error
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

// SeatOf copies out what a character's player may know. It reports whether the group has that character.
func SeatOf(g rosette.Group, id engine.ID, today campaign.Date) (Seat, bool) {
	s := Look(g)
	a := s.Actor(id)
	if a == nil || a.Role != rosette.PC {
		return Seat{}, false
	}
	c, _ := g.Character(id)
	seat := Seat{
		Actor: a, Boxes: s.Boxes(a), Shared: len(g.Active()) > 1, SessionEnding: sessionEnding(g.Rules),
		XP: c.XP.Unspent(), AfterConflict: s.scratch().resetAfterConflict(a, a.Combatant), AfterScene: s.scratch().endScene(id),
		Busy: s.CheckFree(a), CanOpenSolo: a.canOpenSolo(), CanLead: s.canLead(a), CanFoil: s.canFoil(a),
	}
	if s.conflict().Running() {
		seat.CanEndScene = inTheWay(s.Conflict())
	}
	_, seat.CanEndSession = EndOwnSession(g, today)
	if pair, pc := lookSolo(g, id); pc != nil {
		seat.Solo = &Solo{
			Own: pair.Call(pc), Other: pair.Call(pair.Actor(Opponent)), Attacks: pair.attacks(pc), Aloud: pair.aloud(pc),
			AtExtras: pair.draft().AtExtras, IfHit: soloMarks(g, a, true), IfMissed: soloMarks(g, a, false),
		}
	}
	return seat, true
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

package merge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page/form"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

const ledgerPart = "XP"

// calendar is where a group's sessions stand.
type calendar struct {
	// unpaid is the number of the session under way, or else of the next.
	unpaid    int
	inSession bool
}

func calendarOf[R any, C campaign.Character[C], T any](group campaign.Group[R, C, T]) calendar {
	if group.InSession() {
		return calendar{unpaid: len(group.Sessions), inSession: true}
	}
	return calendar{unpaid: len(group.Sessions) + 1}
}

func ledgerLine(xp campaign.XP) Line {
	line := Line{Text: engine.Join(" ", fmt.Sprintf("%+d", xp.Points), xp.For)}
	if xp.Session != 0 {
		line.Key = fmt.Sprint("session ", xp.Session, " ", xp.Date)
		line.Value = fmt.Sprint(line.Key, " ", xp.Points)
		return line
	}
	line.Key, line.Vague = fmt.Sprint(xp.Points), xp.For == "" && !xp.Itemised()
	line.Value = Whole([]string{line.Key, xp.For, xp.Gained.Label(), xp.Lost.Label()})
	return line
}

// markUnshared marks the group's purchases of things that the file lacks. A sheet's ledger has no wording,
// so another purchase at the same price would pass for one of them, and go unpaid.
func (c *Comparison[C]) markUnshared(ledger []*line) {
	var held strings.Builder
	for _, part := range c.parts {
		for _, r := range part.rows {
			held.WriteString(engine.Fold(text(r.theirs)) + "\n")
		}
	}
	inFile := func(words string) bool { return strings.Contains(held.String(), engine.Fold(words)) }
	for _, l := range ledger {
		// A line may show only the name, or only what fills its blank.
		gained := c.ours.Who().XP[l.at].Gained
		l.unshared = !inFile(gained.Name) && !inFile(cmp.Or(gained.Choice, gained.Name))
	}
}

// payOnce takes the awards that each side has gained for the same sessions, in order, since two groups need not number
// their sessions alike. The group's stand. Any more in the file come in as pending, for the group's own to replace.
func (c *Comparison[C]) payOnce(rows []*row, sessions calendar) {
	who := c.theirs.Who()
	ours, theirs := c.ours.Who().XP, who.XP.Settled()
	var paidHere []int
	var paidThere, struckThere []*row
	struckHere := 0
	for _, r := range rows {
		switch award := r.ours != nil && ours[r.ours.at].Session != 0 || r.theirs != nil && theirs[r.theirs.at].Session != 0; {
		case !award || r.ours != nil && r.theirs != nil:
		case r.ours != nil && r.change.By == Group:
			paidHere = append(paidHere, ours[r.ours.at].Points)
		case r.ours != nil:
			struckThere = append(struckThere, r)
		case r.change.By == Group:
			struckHere++
		default:
			paidThere = append(paidThere, r)
		}
	}
	// An award that has gone from one side as another came was replaced by it, in an earlier merge.
	replaced := len(paidHere) > 0
	paidHere = paidHere[min(struckHere, len(paidHere)):]
	for _, r := range rows {
		if r.ours == nil && r.change.By == Group && theirs[r.theirs.at].Session != 0 && replaced {
			r.change.unseen = true
		}
	}
	for i, r := range paidThere {
		switch xp := &theirs[r.theirs.at]; {
		case i < len(struckThere):
			r.change.drop()
			struckThere[i].change.drop()
		case len(paidHere) > 0:
			paidHere, c.PaidOnce = paidHere[1:], true
			r.change.drop()
		default:
			xp.Pending = xp.Date != "" || sessions.inSession || xp.Session == sessions.unpaid
		}
	}
	for _, r := range rows {
		if r.ours == nil && r.change.By == File && theirs[r.theirs.at].For == form.WrittenXP {
			c.written(r, &theirs[r.theirs.at], rows, paidHere)
			theirs[r.theirs.at].Pending = sessions.inSession && theirs[r.theirs.at].Points > 0
		}
	}
	who.XP = theirs
	c.theirs = c.theirs.WithProfile(who)
}

// written settles the line for a number that was typed in a sheet's XP box. A rise may be the awards made here meanwhile.
func (c *Comparison[C]) written(r *row, xp *campaign.XP, rows []*row, paidHere []int) {
	ours, typed := c.ours.Who().XP, xp.Points
	if !c.KnownStart && len(c.theirs.Who().XP) == 1 {
		// On a blank, the number is all that there is to spend.
		xp.Points = max(xp.Points-ours.Unspent(), 0)
	} else {
		for _, points := range paidHere {
			xp.Points -= min(points, max(xp.Points, 0))
		}
		// The same sheet has come back before, with another number in the box.
		for _, earlier := range rows {
			if earlier.theirs == nil && earlier.ours.taken && earlier.change.By == Group && ours[earlier.ours.at].For == form.WrittenXP {
				earlier.change.By, earlier.change.Choice = File, Theirs
			}
		}
		c.PaidOnce = c.PaidOnce || xp.Points != typed
	}
	r.change.Theirs = ledgerLine(*xp).Text
	if xp.Points == 0 {
		r.change.drop()
	}
}

// arriving marks the latest award of someone new to a group as pending, if it may be for the session that is to be paid.
func arriving(ledger campaign.Ledger, sessions calendar) campaign.Ledger {
	for i, xp := range slices.Backward(ledger) {
		if xp.Session != 0 {
			xp.Pending = xp.Date != "" || sessions.inSession && xp.Session == sessions.unpaid
			return engine.Replaced(ledger, i, xp)
		}
	}
	return ledger
}

// onLedger gives a sheet that has lost its attachment the group's ledger, as far as that had come when the XP box was filled.
func onLedger[C campaign.Character[C]](file Arrival[C], ours profile) Arrival[C] {
	before, now := (*file.Before).Who(), file.Character.Who()
	shown, ledger := before.XP.Unspent(), ours.XP
	for n := len(ours.XP); n >= 0; n-- {
		if ours.XP[:n].Unspent() == shown {
			ledger = ours.XP[:n]
			break
		}
	}
	change := now.XP.Unspent() - shown
	for _, who := range []*profile{&before, &now} {
		who.XP, who.Portrait, who.Agreed, who.Advanced, who.Baseline = ledger, ours.Portrait, ours.Agreed, ours.Advanced, ours.Baseline
	}
	if change != 0 {
		now.XP = engine.With(ledger, campaign.XP{Points: change, For: form.WrittenXP})
	}
	was := (*file.Before).WithProfile(before)
	file.Before, file.Character = &was, file.Character.WithProfile(now)
	return file
}

package browser

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// asking labels a button for something that needs the guide's leave, where there is a guide.
func (v *visit[R, C, T]) asking(deed string) string {
	if v.seat.Guided {
		return "Ask to " + deed
	}
	return engine.Capitalised(deed)
}

// propose leaves a proposal for the guide, or grants it if there is none.
func (v *visit[R, C, T]) propose(p campaign.Proposal) {
	p.Character = v.me.ID
	if !v.seat.Guided {
		_, v.Refused = v.Grant(p)
		return
	}
	// What could not be granted, such as a name that is taken, is better refused now than after a wait.
	trial := v.described.Sit(v.Group, v.me.ID)
	trial.NewID = v.NewID
	if _, v.Refused = trial.Grant(p); v.Refused != nil {
		return
	}
	v.Group, v.Refused = v.Group.Proposing(p)
	v.Step = engine.Step{Label: "Make a request", Character: v.me.ID}
	v.Said = "Asked. Carry on meanwhile: your sheet changes once it is agreed."
	if v.spot.Open != "" {
		v.next = view.GoTo{Spot: v.origin()}
	}
}

func (v *visit[R, C, T]) bending(id view.ID, label string, problem engine.Problem) Control[R, C, T] {
	control := v.button(id, label, func() { v.propose(campaign.Proposal{Words: "bend a rule", Why: problem.Why, Rule: problem.Rule}) })
	if slices.ContainsFunc(v.group.Waiting(), func(p campaign.Proposal) bool { return p.Character == v.me.ID && p.Rule == problem.Rule }) {
		control.Detail, control.Refusal = "(asked)", engine.Refuse("You have asked for that already.")
	}
	return control
}

// requests lists the player's own proposals, and the Ties that wait for a partner's answer.
func (v *visit[R, C, T]) requests() Section[R, C, T] {
	section := Section[R, C, T]{ID: requestsID, Title: "Your requests"}
	for _, tie := range v.ties() {
		if tie.Owner.ID == v.me.ID && tie.Partner.ID != "" && !engine.Blank(tie.Bond) {
			section.Lines = append(section.Lines, "Waiting: for "+view.Brief(tie.Partner.Title())+" to share your Tie.")
		}
	}
	for _, p := range v.group.ProposalsOf(v.me.ID) {
		id, state, label := requestsID.And(p.Words, p.Why, strconv.FormatBool(p.Declined)), "Waiting: ", "Withdraw"
		if p.Declined {
			state, label = "Declined: ", "Clear"
		}
		withdraw := v.button(id, label, func() { v.Spending.Commit("Withdraw a request", v.Group.Withdrawing(p)) })
		withdraw.Name = label + ": " + p.Words
		section.Parts = append(section.Parts, Section[R, C, T]{
			ID: id, Layout: view.Beside, Lines: []string{state + "to " + p.Words + ".", p.Why}, Controls: []Control[R, C, T]{withdraw},
		})
	}
	return section
}

func (b *building[R, C, T]) Asked(seat view.Seat) (sections []Section[R, C, T]) {
	asking := map[engine.ID]bool{}
	for _, tie := range b.ties() {
		id, owner := view.ID("tie").And(string(tie.Owner.ID)), view.Brief(tie.Owner.Title())
		// Nobody is asked until there is a bond to agree to.
		if tie.Partner.ID != seat.Character || engine.Blank(tie.Bond) || asking[tie.Owner.ID] {
			continue
		}
		asking[tie.Owner.ID] = true
		share := view.Step("Share a Tie with "+owner, view.With(tie.Share, seat.Character))
		share.Tell = func(_, _ Group[R, C, T]) view.Notice[Group[R, C, T]] {
			return view.Notice[Group[R, C, T]]{Text: "The Tie with " + owner + " is on both sheets."}
		}
		decline := view.Step("Decline a Tie with "+owner, func(g Group[R, C, T]) (Group[R, C, T], error) { return tie.Decline(g), nil })
		// The bond is in the IDs, so that an answer does nothing once the owner has reworded it.
		answer := id.And(strconv.Quote(tie.Bond))
		sections = append(sections, Section[R, C, T]{
			ID: id, Title: owner + " asks for a Tie with you", Tone: view.Loud,
			Lines: []string{"Your bond: " + tie.Bond, "If you agree, it is written on both your sheets."},
			Controls: []Control[R, C, T]{
				{ID: answer.And("no"), Label: "No, thanks", Action: decline},
				{ID: answer.And("yes"), Label: "Share the Tie", Name: "Share the Tie with " + owner, Tone: view.Loud, Action: share},
			},
		})
	}
	return sections
}

// confided tells of the Secrets whose answers the character has been chosen to know.
func (v *visit[R, C, T]) confided() Section[R, C, T] {
	section := Section[R, C, T]{ID: "confided", Title: "Confided in you"}
	if v.described.Confidences == nil {
		return section
	}
	for i, secret := range v.described.Confidences(v.group, v.me.ID) {
		owner := view.Brief(secret.Owner.Title())
		told := engine.Join(" ", owner+" would have you know a Secret.", secret.Question, "Ask them for the answer.")
		decline := view.Step("Decline a Secret of "+owner, func(g Group[R, C, T]) (Group[R, C, T], error) { return secret.Decline(g), nil })
		section.Lines = append(section.Lines, told)
		section.Controls = append(section.Controls, Control[R, C, T]{
			ID:    section.ID.And(strconv.Itoa(i), string(secret.Owner.ID), strconv.Quote(secret.Question)),
			Label: "Decline " + owner + "'s Secret", Action: decline,
		})
	}
	return section
}

func (b *building[R, C, T]) Room() []Section[R, C, T] {
	if b.group.InSession() {
		return nil
	}
	party, ties := Section[R, C, T]{ID: "readiness", Title: "Who is ready"}, Section[R, C, T]{ID: "open-ties", Title: "Ties still open"}
	attending, ready, unanswered := b.group.Attending(), 0, false
	for _, c := range attending {
		fact := view.Fact{Label: c.Who().Title(), Value: "Ready", Tone: view.Good}
		if open := engine.CountOf(b.game.Check(b.group.Rules, c), engine.Problem.Illegal); open > 0 {
			fact.Value, fact.Tone = engine.Count(open, "thing")+" to do", view.Plain
		} else {
			ready++
		}
		if slices.ContainsFunc(b.group.Waiting(), func(p campaign.Proposal) bool { return p.Character == c.Who().ID }) {
			fact.Detail = "Has a request waiting on the laptop"
		}
		party.Facts = append(party.Facts, fact)
	}
	for _, tie := range b.ties() {
		fact := view.Fact{Label: tie.Owner.Title(), Value: "with nobody here yet"}
		if tie.Partner.ID != "" {
			fact.Value, unanswered = "waits for "+view.Brief(tie.Partner.Title()), true
		}
		ties.Facts = append(ties.Facts, fact)
	}
	// Once play has begun, a party that is all ready is no news.
	if ready == len(attending) && !unanswered && len(b.group.Sessions) > 0 {
		return nil
	}
	if len(b.group.Sessions) == 0 && (ready < len(attending) || unanswered) {
		party.Tone = view.Loud
	}
	party.Detail, party.Parts = fmt.Sprintf("%d of %d", ready, len(attending)), view.Filled(ties)
	return view.Filled(party)
}

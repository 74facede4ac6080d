package view

import (
	"cmp"
	"sync"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

// pages is what browsers are shown of a group.
type pages struct {
	rules   func() rosette.Rules
	seating scene.Seating
	public  func() scene.Public
	// resources lists those that players could gain.
	resources func() []rosette.Entry
}

// PagesOf returns the players' pages and the room's.
func PagesOf(g group) view.Pages[group] {
	seating, rules := scene.SeatingOf(g), sync.OnceValue(func() rosette.Rules { return g.Rules.Shared(g.Characters...) })
	return pages{rules, seating, sync.OnceValue(seating.Public), sync.OnceValue(func() []rosette.Entry {
		return listed(engine.Where(rules().Catalogue(), func(e rosette.Entry) bool {
			return e.Kind.Section() == rosette.SectionResources && rules().Offered(e)
		}))
	})}
}

func (p pages) Room() []Section { return RoomOf(p.public()).Sections() }

func (p pages) Compendium() engine.Compendium { return rosette.Compendium(group{Rules: p.rules()}) }

// playerPage builds one player's page, from nothing but what they and the room may know.
type playerPage struct {
	scene.Seat
	public    scene.Public
	resources []rosette.Entry
}

func (p pages) Player(at view.Seat) view.Page[group] {
	seatOf := p.seating.AtTable
	if !at.Guided && !p.seating.Called(at.Character) {
		seatOf = func(id engine.ID) (scene.Seat, bool) { return p.seating.Alone(id, at.Today) }
	}
	seat, known := seatOf(at.Character)
	if !known {
		return view.Page[group]{}
	}
	own := playerPage{seat, p.public(), p.resources()}
	now := own.now()
	shown := view.Page[group]{
		Now:   view.Filled(now, own.loans(), own.owing(), own.refreshing()),
		Sheet: own.sheet(), Asked: now.Tone == view.Loud && (seat.Part != nil || len(seat.Requests) > 0),
		Announcement: own.public.Result,
	}
	if now.Tone == view.Loud {
		shown.Announcement = engine.Join(" ", own.public.Result, now.Gist())
	}
	shown.Announcement = engine.Join(" ", shown.Announcement, own.declined())
	if seat.Part != nil {
		shown.Moment = seat.Part.Moment
		if seat.Part.Reasked && !seat.Part.Defends {
			shown.Announcement = attackDropped
		}
	}
	return shown
}

// now is what is asked of the player, or else what is happening.
func (p playerPage) now() Section {
	switch part := p.Part; {
	case len(p.Requests) > 0:
		return p.askedToBeFoil()
	case part == nil:
		return p.solo()
	case part.Attacks && !p.public.Decided:
		return p.attack()
	case part.Defends:
		return p.defense()
	case part.Own.Actor != nil && !part.Attacks:
		return p.challenge()
	}
	return p.watching()
}

func (p playerPage) watching() Section {
	public := p.public
	section := Section{ID: "watching", Title: cmp.Or(public.Attempt, headline(public)),
		Lines: []string{cmp.Or(public.Aloud, public.Result)}}
	switch {
	case public.Round == 0 && public.Attempt == "":
		section.Title, section.Lines = "", []string{cmp.Or(public.Result,
			"Nothing is asked of you. This page calls you when something is.")}
	case public.Round == 0 || public.Decided:
	case p.Part.Reasked:
		section.Lines = []string{public.Aloud, attackDropped}
	case p.Out():
		section.Detail = "You are incapacitated"
	case public.Next >= 0 && public.Order[public.Next].ID == p.ID:
		section.Detail = "You are next"
	}
	return section
}

// solo is My sheet's Attack, for a player whose Narrator keeps the table elsewhere.
func (p playerPage) solo() Section {
	section := modes(p.Seat)
	if p.Alone.Solo == nil {
		section.Lines = []string{cmp.Or(p.public.Result, "These give you the words to say, and spend what you name.")}
		return section
	}
	solo := soloOf(*p.Alone.Solo)
	for i := range solo.Rows {
		row, by := &solo.Rows[i], &solo.Rows[i].Parts[0]
		row.Controls = untipped(row.Controls)
		if len(by.Controls) > 1 {
			by.Title, by.Folded = "Name what you use", true
		}
	}
	result := solo.Result
	result.Controls = []Control{solo.Clear, result.Controls[1], result.Controls[0]}
	section.Tone, section.Controls = view.Loud, untipped(section.Controls)
	section.Parts = view.Filled(append(solo.Rows[:], solo.Affliction, result)...)
	return section
}

// untipped is for choices that need no explaining.
func untipped(controls []Control) []Control {
	return engine.Map(controls, func(c Control) Control { return c.Tipped("") })
}

func (p playerPage) loans() Section {
	section := Section{ID: "loans", Title: "Lend a Tie", Layout: view.Listed}
	if p.Part == nil {
		return section
	}
	for _, loan := range p.Part.Loans {
		section.Add(view.NewTick(idOfSource(section.ID.And(string(loan.For)), loan.Source), "Boost "+loan.To, loan.Chosen,
			view.Draft(view.With(scene.Switch, loan.Choice))).Tipped("Spends your Tie with " + loan.With).RefusedIf(loan.Refusal))
	}
	return section
}

func (p playerPage) owing() Section {
	menu := owed(p.Actor, p.Boxes)
	return Section{ID: "owed", Title: "Say what you used", Detail: menu.Label, Folded: true, Controls: menu.Menu}
}

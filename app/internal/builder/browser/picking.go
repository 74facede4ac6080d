package browser

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// These stand in a spot for keys, which never have brackets.
const (
	allKinds engine.Key = "(all)"
	ownEntry engine.Key = "(own)"
)

// picking is a picker's list, one of its entries, or the making of a new one.
func (v *visit[R, C, T]) picking(picker builder.Picker) (Leaf[R, C, T], bool) {
	if picker.Kind = cmp.Or(v.spot.Kind, picker.Kind); picker.Kind == allKinds {
		picker.Kind = ""
	}
	offers := picker.Offers()
	if v.spot.Entry == "" {
		return v.offers(picker, offers), true
	}
	list := v.spot
	list.Entry, list.Answers = "", nil
	leaf := Leaf[R, C, T]{Jumps: []Control[R, C, T]{v.link("jump/list", "Back to the list", list)}}
	if v.spot.Entry == ownEntry {
		leaf.Title, leaf.Sections = "Your own "+picker.Noun, []Section[R, C, T]{v.inventing(picker, builder.Kinds(offers))}
		return leaf, true
	}
	offer, found := builder.Offered(offers, v.spot.Entry)
	if found {
		leaf.Title, leaf.Sections = offer.Entry.Name, v.offer(picker, offer)
	}
	return leaf, found
}

// origin is the page from which the present one was opened.
func (v *visit[R, C, T]) origin() view.Spot {
	if strings.HasPrefix(string(v.spot.Open), string(builder.SpendingID.And())) {
		return view.Spot{Open: builder.SpendingID}
	}
	return view.Spot{At: v.spot.At}
}

func (v *visit[R, C, T]) offers(picker builder.Picker, all []builder.Offer) Leaf[R, C, T] {
	here := view.Spot{Open: v.spot.Open, At: v.spot.At, Kind: cmp.Or(picker.Kind, allKinds), Query: v.spot.Query}
	counters, _, _ := picker.Progress()
	search := v.link("search", "Search by name or by what it does", here)
	search.Role, search.Text = view.Text, here.Query
	top := Section[R, C, T]{ID: "search", Lines: strings.Split(counters, "  ·  "), Controls: []Control[R, C, T]{search}}
	list := Section[R, C, T]{ID: "offers", Layout: view.Listed}
	if kinds := builder.Kinds(all); len(kinds) > 1 {
		top.Parts = []Section[R, C, T]{v.filters(picker, kinds, here)}
	}
	found, _ := picker.Find(all, here.Query)
	list.Title, list.Detail = "Tap one to read it", fmt.Sprint(len(found), " listed")
	if len(found) == 0 {
		list.Title, list.Detail = "Nothing fits those words", "Try others, or make up your own"
	}
	for _, offer := range found {
		here.Entry = offer.Entry.Key
		row := v.link(view.ID("offer").And(string(offer.Entry.Key)), offer.Entry.Name, here)
		row.Detail, row.Tip = cmp.Or(offer.Price, offer.Kind.Label), offer.Entry.Brief()
		switch {
		case offer.Taken:
			row.Detail, row.Tone = "Taken", view.Good
		case offer.Refusal != nil:
			row.Detail, row.Tip, row.Tone = "Unavailable", offer.Refusal.Error(), view.Quiet
		case offer.Clash != "" || offer.Suggested:
			row.Tip = cmp.Or(offer.Clash, offer.Note)
		}
		list.Controls = append(list.Controls, row)
	}
	here.Entry = ownEntry
	return Leaf[R, C, T]{
		Title: picker.Title, Sections: []Section[R, C, T]{top, list},
		Jumps: []Control[R, C, T]{v.link("jump/back", "Back", v.origin()), v.link("jump/own", "Make up your own", here)},
	}
}

// filters narrows a list to one kind. Many are folded, or they would fill a phone's screen before the list began.
func (v *visit[R, C, T]) filters(picker builder.Picker, kinds []builder.Kind, here view.Spot) Section[R, C, T] {
	const mostUnfolded = 6
	filters := Section[R, C, T]{ID: "kinds", Folded: len(kinds) > mostUnfolded}
	for _, kind := range append([]builder.Kind{{Key: allKinds, Label: "All"}}, kinds...) {
		filter := v.link(view.ID("kind").And(string(kind.Key)), kind.Label, view.Spot{Open: here.Open, At: here.At, Kind: kind.Key})
		filter.Role, filter.On = view.Choice, kind.Key == here.Kind
		if filters.Add(filter); filters.Folded && filter.On {
			filters.Detail = kind.Label
		}
	}
	if filters.Folded {
		filters.Title = cmp.Or(picker.KindNoun, "Kind")
	}
	return filters
}

func (v *visit[R, C, T]) offer(picker builder.Picker, offer builder.Offer) []Section[R, C, T] {
	entry, start := offer.Entry, offer.PickFor(v.spot.Query)
	about := Section[R, C, T]{ID: "about", Lines: []string{view.Sourced(offer.Tag, entry), entry.Summary, offer.Remarks()}}
	take := Control[R, C, T]{ID: "take", Label: "Take " + view.Brief(entry.Name), Tone: view.Loud}
	for i, question := range entry.Questions {
		take.Questions = append(take.Questions, view.Question{
			Label: prompt(question), Hint: view.ForExample(question.Examples...), Options: question.Options, Answer: start.Answer(i),
		})
	}
	take = v.answering(take, func(answers []string) {
		pick := entry.Pick(answers...)
		if offer.Refusal != nil {
			v.propose(campaign.Proposal{Words: "take " + pick.Label(), Why: offer.Refusal.Error(), From: string(v.spot.Open), Pick: pick})
		} else {
			offer.Take(pick)
		}
		v.goOn(picker, offer.NameOf(pick))
	})
	warning := Section[R, C, T]{ID: "warning", Tone: view.Warning, Lines: []string{offer.Clash}}
	switch {
	case offer.Refusal != nil:
		warning.Lines, take.Label, take.Tone = []string{offer.Refusal.Error()}, v.asking("take it anyway"), view.Plain
	case offer.Taken:
		warning.Lines, take.Label, take.Tone = []string{"You have taken this already."}, "Take another", view.Plain
	}
	drop := v.button("drop", "Put it back", func() {
		offer.Drop()
		v.Said = "Put back " + view.Brief(entry.Name) + "."
		v.next = view.GoTo{Spot: view.Spot{Open: v.spot.Open, At: v.spot.At, Kind: v.spot.Kind}}
	})
	about.Parts = []Section[R, C, T]{warning, {ID: "take", Controls: []Control[R, C, T]{drop.If(offer.Taken && offer.Drop != nil), take}}}
	return []Section[R, C, T]{
		about,
		{ID: "terms", Title: "Words used here", Facts: terms(picker.Terms.UsedIn(offer.Tag + " " + entry.Summary))},
	}
}

// answering gives a button its action, which has one answer for each question. Those that were last refused are kept.
func (v *visit[R, C, T]) answering(control Control[R, C, T], do func(answers []string)) Control[R, C, T] {
	for i := range min(len(control.Questions), len(v.spot.Answers)) {
		control.Questions[i].Answer = v.spot.Answers[i]
	}
	control.Action = v.act(func(entered view.Entered) {
		answers := make([]string, len(control.Questions))
		copy(answers, engine.Map(entered.Answers, strings.TrimSpace))
		do(answers)
	})
	return control
}

// goOn leads back to the list while there is more to choose, and otherwise to where the picker was opened.
func (v *visit[R, C, T]) goOn(picker builder.Picker, taken string) {
	if v.next != nil {
		return
	}
	counters, more, next := picker.Progress()
	v.next = view.GoTo{Spot: v.origin()}
	if more || v.origin().Open != "" {
		v.Said = fmt.Sprintf("You took %s. %s.", view.Brief(taken), counters)
	}
	if more {
		kind := cmp.Or(builder.NextKind(picker.Offers(), picker.Kind, next), allKinds)
		v.next = view.GoTo{Spot: view.Spot{Open: v.spot.Open, At: v.spot.At, Kind: kind}}
	}
}

func (v *visit[R, C, T]) inventing(picker builder.Picker, kinds []builder.Kind) Section[R, C, T] {
	const name, summary, kind, newKind = 0, 1, 2, 3
	labels := engine.Map(kinds, func(k builder.Kind) string { return k.Label })
	questions := []view.Question{
		{Label: "Name", Answer: v.spot.Query}, {Label: "What it does", Hint: "This is printed on the sheet"},
		{Label: cmp.Or(picker.KindNoun, "Kind"), Options: labels}, {Label: picker.NewKinds},
	}
	for _, k := range kinds {
		if k.Key == picker.Kind || len(kinds) == 1 {
			questions[kind].Answer = k.Label
		}
	}
	if picker.NewKinds == "" {
		questions = questions[:newKind]
	}
	about := "It joins this group's list, so others can take it too."
	if v.seat.Guided {
		about = "Whoever has the laptop is asked, and can give it effects in play. Once they agree, it is on your sheet."
	}
	take := v.answering(
		Control[R, C, T]{ID: "invent", Label: v.asking("take your own"), Tone: view.Loud, Questions: questions},
		func(answers []string) {
			p := campaign.Proposal{
				From:    string(v.spot.Open),
				Pick:    engine.Pick{Name: answers[name]},
				Summary: answers[summary],
				Why:     answers[summary],
			}
			if len(answers) > newKind && answers[newKind] != "" {
				p.Kind.Name = answers[newKind]
			} else if i := slices.Index(labels, answers[kind]); i >= 0 {
				p.Kind = engine.Pick{Key: kinds[i].Key, Name: kinds[i].Label}
			}
			p.Words = fmt.Sprintf("take a home-made %s, %s (%s)", picker.Noun, p.Pick.Name, p.Kind.Name)
			switch {
			case p.Pick.Name == "" || p.Kind.Name == "":
				v.Refused = engine.Refuse("Give it a name, and choose its %s.", strings.ToLower(questions[kind].Label))
			case len(v.game.OwnEntries(v.group.Rules)) >= mostOwnEntries:
				v.Refused = engine.Refuse("This group has %d home-made entries. Any more must be added on the laptop.", mostOwnEntries)
			default:
				v.propose(p)
				v.goOn(picker, p.Pick.Name)
			}
		},
	)
	return Section[R, C, T]{ID: "own", Lines: []string{about}, Controls: []Control[R, C, T]{take}}
}

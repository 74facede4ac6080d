// Package browser turns a game's description of its builder into the sections and controls of a player's pages.
package browser

import (
	"context"
	"encoding/json"
	"reflect"
	"sync"
	"time"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

type (
	// Group is a game's group.
	Group[R any, C campaign.Character[C], T any] = campaign.Group[R, C, T]
	// Leaf is a [view.Leaf] of such a group.
	Leaf[R any, C campaign.Character[C], T any] = view.Leaf[Group[R, C, T]]
	// Section is a [view.Section] of such a group.
	Section[R any, C campaign.Character[C], T any] = view.Section[Group[R, C, T]]
	// Control is a [view.Control] of such a group.
	Control[R any, C campaign.Character[C], T any] = view.Control[Group[R, C, T]]
)

// The limits on what players can add, each far above what a table needs. docs/phones.md states them.
const (
	mostCharacters = 100
	mostOwnEntries = 300
	mostRows       = 30
	mostSheetBytes = 64 << 10
)

// building is the builder for one state of a group.
type building[R any, C campaign.Character[C], T any] struct {
	game      game.Game[R, C, T]
	described builder.Game[R, C, T]
	group     Group[R, C, T]
	// shared is the group without the guide's own entries, which no page may offer or name.
	shared func() Group[R, C, T]
	ties   func() []builder.LooseTie[R, C, T]
}

// Of returns the builder for a state of a group.
func Of[R any, C campaign.Character[C], T any](
	g game.Game[R, C, T], described builder.Game[R, C, T], group Group[R, C, T],
) view.Building[Group[R, C, T]] {
	return &building[R, C, T]{
		game: g, described: described, group: group,
		shared: sync.OnceValue(func() Group[R, C, T] {
			shared := group
			shared.Rules = g.SharedRules(group.Rules, group.Characters...)
			return shared
		}),
		ties: sync.OnceValue(func() []builder.LooseTie[R, C, T] {
			if described.LooseTies == nil {
				return nil
			}
			return engine.Where(described.LooseTies(group), func(t builder.LooseTie[R, C, T]) bool { return !t.Secret && !t.Returned })
		}),
	}
}

func (b *building[R, C, T]) Adding(id engine.ID) (Group[R, C, T], error) {
	if len(b.group.Characters) >= mostCharacters {
		return b.group, engine.Refuse(
			"This group has %d characters already. Any more must be added on the laptop.",
			len(b.group.Characters),
		)
	}
	return b.group.Putting(b.game.New(b.group.Rules, id)), nil
}

func (b *building[R, C, T]) Leaf(seat view.Seat, spot view.Spot) (leaf Leaf[R, C, T], found bool) {
	if _, here := b.group.Character(seat.Character); !here {
		return leaf, false
	}
	v := b.visit(seat, spot)
	switch spot.Open {
	case "":
		return v.form(), true
	case builder.SpendingID:
		return v.spending(), true
	}
	switch opener, open := v.Opener(spot.Open); {
	case !open:
		return leaf, false
	case opener.Confirm != nil:
		leaf, found = v.confirmation(opener.Confirm()), true
	default:
		leaf, found = v.picking(opener.Picker())
	}
	leaf.Still = true
	return leaf, found
}

func (b *building[R, C, T]) Download(id engine.ID, format view.Format, now time.Time) (string, []byte, error) {
	c, _ := b.group.Character(id)
	name := view.Brief(c.Who().Title())
	if format == view.CharacterFile {
		data, err := game.SendCharacter(b.game, b.group, c, false, now)
		return name + ".tentfold", data, err
	}
	document, err := pdf.Write(context.Background(), b.game.SheetIn(b.group, c), page.Options{Paper: page.Paper(format), Date: now}, nil)
	return name + ".pdf", document.Bytes, err
}

// visit builds one page for one player. At most one of its actions is run, and only on the state that it was built from.
type visit[R any, C campaign.Character[C], T any] struct {
	*building[R, C, T]
	*builder.Sitting[R, C, T]
	seat  view.Seat
	spot  view.Spot
	me    campaign.Profile
	world view.World
	// next is where an action has led, if anywhere.
	next view.Request
}

func (b *building[R, C, T]) visit(seat view.Seat, spot view.Spot) *visit[R, C, T] {
	v := &visit[R, C, T]{building: b, Sitting: b.described.Sit(b.shared(), seat.Character), seat: seat, spot: spot}
	v.me, v.NewID = v.Spending.Character().Who(), func() engine.ID { return v.world.NewID() }
	return v
}

// act makes an action of something that the description does.
func (v *visit[R, C, T]) act(do func(view.Entered)) view.Action[Group[R, C, T]] {
	return view.Action[Group[R, C, T]]{
		Run: func(whole Group[R, C, T], in view.Input) (Group[R, C, T], error) {
			before := v.Spending.Character()
			v.world = in.World
			do(in.Entered)
			if now := sheetBytes(v.Spending.Character()); now > mostSheetBytes && now > sheetBytes(before) {
				return whole, engine.Refuse(
					"This sheet is as full as a browser can make it. Remove something, or add the rest on the laptop.",
				)
			}
			after := v.Group
			after.Rules = whole.Rules
			if !reflect.DeepEqual(v.Group.Rules, v.shared().Rules) {
				after.Rules = v.game.Adopting(whole.Rules, v.Group.Rules)
			}
			return after, v.Refused
		},
		Settle: func() (engine.Step, view.Request) { return v.Step, v.next },
		Tell: func(_, _ Group[R, C, T]) view.Notice[Group[R, C, T]] {
			return view.Notice[Group[R, C, T]]{Text: v.Said}
		},
	}
}

func sheetBytes[C campaign.Character[C]](c C) int {
	profile := c.Who()
	profile.Portrait, profile.Lineage = nil, campaign.Lineage{}
	data, _ := json.Marshal(c.WithProfile(profile)) // a character is plain data
	return len(data)
}

func (v *visit[R, C, T]) button(id view.ID, label string, do func()) Control[R, C, T] {
	return Control[R, C, T]{ID: id, Label: label, Action: v.act(func(view.Entered) { do() })}
}

func (v *visit[R, C, T]) link(id view.ID, label string, to view.Spot) Control[R, C, T] {
	return Control[R, C, T]{ID: id, Label: label, Action: view.Ask[Group[R, C, T]](view.GoTo{Spot: to})}
}

// telling has a change said aloud, where the page would not show it at a glance.
func (v *visit[R, C, T]) telling(do func(), advice string) func() {
	return func() {
		do()
		v.Said = engine.Join(" ", v.Step.Label+".", advice)
	}
}

// pressing is the control for a described button. What it opens leads back to the section at.
func (v *visit[R, C, T]) pressing(id, at view.ID, b builder.Button) Control[R, C, T] {
	control := v.link(id, b.Label, view.Spot{Open: id, At: at})
	if b.Do != nil {
		control = v.button(id, b.Label, v.telling(b.Do, "The ledger can take it back."))
	}
	control.Name, control.Refusal = b.Name, b.Refusal
	return control
}

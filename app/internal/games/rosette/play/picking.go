package play

import (
	"slices"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/games/rosette/entries"
	rview "github.com/tentfold/tentfold/app/internal/games/rosette/view"
	"github.com/tentfold/tentfold/app/internal/ui/bind"
	"github.com/tentfold/tentfold/app/internal/ui/kit"
	"github.com/tentfold/tentfold/app/internal/ui/picker"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/rosette/scene"
)

var (
	traitKinds    = []rosette.Kind{rosette.SuperlativeTrait, rosette.PositiveTrait, rosette.NegativeTrait}
	resourceKinds = []rosette.Kind{rosette.CommonResource, rosette.RareResource}
	setbackKinds  = []rosette.Kind{rosette.CommonSetback, rosette.RareSetback}
)

// pick asks for one entry of some kinds, printed or made up on the spot.
func (s *screen) pick(noun string, kinds []rosette.Kind, take func(engine.Pick, rosette.Kind)) {
	picker.Dialog{
		Noun: noun, Title: "Choose a " + noun, Terms: rosette.Terms(),
		Everyday: rosette.Everyday(), Effects: entries.Effects(),
		Offers: func() (offers []builder.Offer) {
			rules := s.Group().Rules
			for _, entry := range rules.Catalogue() {
				if slices.Contains(kinds, entry.Kind) && rules.Offered(entry) {
					offers = append(offers, builder.Offer{
						Entry: entry.Entry, Kind: entries.KindOf(entry.Kind), Tag: entry.Kind.Title(),
						Take: func(pick engine.Pick) { take(pick, entry.Kind) },
					})
				}
			}
			return offers
		},
		Progress: func() (string, bool, engine.Key) { return "", false, "" },
		Invent: func(own builder.OwnEntry) error {
			_, entry, err := entries.Invent(s.Group().Rules, engine.Key(s.NewID()), own)
			if err != nil {
				return err
			}
			entry.For = rosette.ForNarrator // until a PC has it
			step := engine.Step{Label: "Make up " + entry.Name}
			s.Run(rview.Prepare(step, func(g group) group { return scene.Listing(g, entry) }))
			take(entry.Pick(), entry.Kind)
			return nil
		},
	}.Open(s.Window)
}

// picksField edits an NPC's Traits or Resources. full says why it should take no more.
func (s *screen) picksField(f bind.Field[[]engine.Pick], owner, noun string, kinds []rosette.Kind, full func() error) *kit.Box {
	chips := bind.Chips()
	f.Watch(func(picks []engine.Pick) {
		var all []bind.Chip
		for i, pick := range bind.Listed(picks) {
			catalogue := s.Group().Rules.Catalogue()
			entry, _ := catalogue.Find(pick)
			pick = catalogue.Resolve(pick)
			all = append(all, bind.Chip{Label: pick.Label() + "  ×", Name: "Remove " + pick.Name, Tip: entry.Brief(), Do: func() {
				f.Put("Remove "+pick.Name, engine.Without(picks, i))
			}})
			if mechanics := rview.Mechanics(entry); mechanics.Shown() {
				all = append(all, s.Chip(mechanics))
			}
		}
		chips.Set(append(all, bind.Chip{Label: "+ " + noun, Name: owner + ": add " + noun, Refusal: full(), Do: func() {
			s.pick(noun, kinds, func(pick engine.Pick, _ rosette.Kind) { f.Put("Add "+pick.Name, engine.With(f.Get(), pick)) })
		}}))
	})
	return kit.Labelled(noun+"s", chips.Box)
}

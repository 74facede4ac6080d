package scene

import (
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

var unnamed = rosette.Source{Kind: rosette.Unnamed}

// Option is a choice as it is offered to the table.
type Option struct {
	rosette.Choice
	// Label names it in a few words, and Hint says when it fits and what it does.
	Label, Hint string
	// Fits is a Prompt's Hint, less whatever its slot already says.
	Fits string
	// Per, for a Prompt with limited uses, is how long one stays spent.
	Per rosette.Span
	// Prompt marks what a Trait, Resource or Setback offers, and a table might overlook.
	Prompt bool
	// Chosen options are taken back by choosing them again. An unnamed one
	// counts as chosen whenever its slot is filled.
	Chosen bool
	// Refusal says why it cannot be chosen, or is nil.
	Refusal error
	// Seldom marks one of the supplies that would crowd out the usual ones.
	Seldom bool
}

// Slots lists every slot, in the order of an Attack's steps.
func Slots() []rosette.Slot {
	return []rosette.Slot{
		rosette.Applies, rosette.Always, rosette.WithEdge, rosette.Succeeds, rosette.Triggered, rosette.Bold, rosette.Singled,
		rosette.Blocks, rosette.Boosts, rosette.Sure, rosette.Afflicted, rosette.PaysAffliction, rosette.Overruled,
	}
}

// Options lists what a party to the Challenge could put in a slot, any unnamed choice first.
func (s *Stage) Options(id engine.ID, slot rosette.Slot) []Option {
	return s.weighed(id, slot, s.candidates(id, slot, rosette.Source{}))
}

// option is one of [Stage.Options], unworded. A filled slot's refusal names what is in it, so needs the rest.
func (s *Stage) option(choice rosette.Choice) Option {
	only := choice.Source
	if s.filled(choice.For, choice.Slot) {
		only = rosette.Source{}
	}
	return optionFor(s.weighed(choice.For, choice.Slot, s.candidates(choice.For, choice.Slot, only)), choice)
}

// weighed sets candidates against what is in their slot now.
func (s *Stage) weighed(id engine.ID, slot rosette.Slot, options []Option) []Option {
	filling, filled := s.chosen(id, slot)
	for i := range options {
		o := &options[i]
		o.Chosen = slices.Contains(s.draft().Choices, o.Choice) || filled && o.Source == unnamed
		switch {
		case o.Chosen:
			o.Refusal = nil
		case o.Refusal != nil:
		case filled && slot != rosette.Applies && filling != unnamed && filling.Kind != rosette.FromGrant:
			o.Refusal = oneOnly(slot, labelOf(options, filling))
		case !filled && slot == rosette.Boosts && s.filled(s.draft().By, rosette.Sure):
			o.Refusal = engine.Refuse("Too late: a Sure boost comes after the defender has decided. Take back Sure first.")
		}
	}
	return options
}

func oneOnly(slot rosette.Slot, filling string) error {
	switch slot {
	case rosette.WithEdge:
		return engine.Refuse("An Attack has one Edge. Take back %s first.", filling)
	case rosette.Bold, rosette.Sure, rosette.Boosts, rosette.Always:
		return engine.Refuse("A Challenge is boosted only once. Take back %s first.", filling)
	default:
		return engine.Refuse("One is enough. Take back %s first.", filling)
	}
}

func labelOf(options []Option, source rosette.Source) string {
	if o, found := engine.First(options, func(o Option) bool { return o.Source == source }); found {
		return o.Label
	}
	return source.Name
}

// Choose takes an option, or takes back one that is chosen.
func Choose(g rosette.Group, choice rosette.Choice) (rosette.Group, error) {
	return actOnChallenge(g, func(s *Stage) error { return s.toggle(choice) })
}

func optionFor(options []Option, choice rosette.Choice) Option {
	for _, o := range options {
		if o.Choice == choice {
			return o
		}
	}
	return Option{Refusal: engine.Refuse("“%s” (%s) has no part in this Challenge as “%s” for “%s”.",
		choice.Source.Name, choice.Source.Kind, choice.Slot, choice.For)}
}

func (s *Stage) check(choice rosette.Choice) error {
	return s.option(choice).Refusal
}

func (s *Stage) toggle(choice rosette.Choice) error {
	switch o := s.option(choice); {
	case o.Refusal != nil:
		return o.Refusal
	case o.Chosen && choice.Slot == rosette.Applies:
		s.draft().Choices = engine.Except(s.draft().Choices, choice)
	case o.Chosen:
		s.unchoose(choice.For, choice.Slot)
	default:
		s.choose(choice)
	}
	return nil
}

func (s *Stage) unchoose(id engine.ID, slot rosette.Slot) {
	if !s.filled(id, slot) {
		return
	}
	s.draft().Choices = engine.Where(s.draft().Choices, func(c rosette.Choice) bool { return c.For != id || c.Slot != slot })
}

var otherBoost = map[rosette.Slot]rosette.Slot{rosette.Bold: rosette.Sure, rosette.Sure: rosette.Bold}

func (s *Stage) choose(choice rosette.Choice) {
	if choice.Slot != rosette.Applies {
		s.unchoose(choice.For, choice.Slot)
	}
	// Changing between Bold and Sure keeps what was named to pay for it.
	if other, ok := otherBoost[choice.Slot]; ok {
		paid, named := s.chosen(choice.For, other)
		s.unchoose(choice.For, other)
		kept := rosette.Choice{For: choice.For, Slot: choice.Slot, Source: paid}
		if named && choice.Source == unnamed && s.check(kept) == nil {
			choice = kept
		}
	}
	s.draft().Choices = engine.With(s.draft().Choices, choice)
	if choice.Slot == rosette.WithEdge || choice.Slot == rosette.Bold {
		s.chooseImplied(choice)
	}
}

// chooseImplied adds what normally goes with a choice, which the table can still take back.
func (s *Stage) chooseImplied(choice rosette.Choice) {
	a := s.Actor(choice.For)
	held := a.holding(choice.Source)
	if held == nil {
		return
	}
	if choice.Slot == rosette.Bold && choice.Source.Kind == rosette.FromSacrifice {
		s.suggest(rosette.Choice{For: a.ID, Slot: rosette.WithEdge, Source: choice.Source})
	}
	// Whatever gives the Edge is what the Attack is made with, so its other effects on an Attack apply too.
	for p := range a.powers(rosette.AlwaysBoost, rosette.Story, rosette.InflictNoWear) {
		switch {
		case p.held != held || choice.Slot != rosette.WithEdge || choice.Source.Via != "":
		case p.Kind == rosette.InflictNoWear:
			s.suggest(rosette.Choice{For: a.ID, Slot: rosette.Applies, Source: p.source()})
		default:
			s.suggest(rosette.Choice{For: a.ID, Slot: rosette.Always, Source: p.source()})
		}
	}
}

// suggest makes a choice if it is open and its slot is free.
func (s *Stage) suggest(choice rosette.Choice) {
	o := s.option(choice)
	if o.Refusal == nil && !o.Chosen && (choice.Slot == rosette.Applies || !s.filled(choice.For, choice.Slot)) {
		s.choose(choice)
	}
}

func (s *Stage) chosen(id engine.ID, slot rosette.Slot) (rosette.Source, bool) {
	choices := s.draft().Choices
	for i := range choices {
		if choices[i].Slot == slot && choices[i].For == id {
			return choices[i].Source, true
		}
	}
	return rosette.Source{}, false
}

func (s *Stage) filled(id engine.ID, slot rosette.Slot) bool {
	_, ok := s.chosen(id, slot)
	return ok
}

// lapsed reports whether a choice that was made is now barred.
func (s *Stage) lapsed(c rosette.Choice) bool {
	return optionFor(s.candidates(c.For, c.Slot, c.Source), c).Refusal != nil
}

// pruneChoices drops barred choices one at a time, the oldest first, and
// brings in an Edge that a Trait has promised.
func (s *Stage) pruneChoices() {
	d := s.draft()
	entered := d.Choices[:min(len(d.Choices), mostChoices)]
	d.Choices = slices.Clip(entered)
	for i := len(entered) - 1; i > 0; i-- {
		repeats := func(c rosette.Choice) bool {
			return c == entered[i] || c.Slot != rosette.Applies && c.Slot == entered[i].Slot && c.For == entered[i].For
		}
		if slices.ContainsFunc(entered[:i], repeats) {
			d.Choices = engine.Without(d.Choices, i)
		}
	}
	if len(d.Choices) == 0 {
		d.Choices = nil
	}
	for {
		i := slices.IndexFunc(d.Choices, s.lapsed)
		if i < 0 {
			break
		}
		d.Choices = engine.Without(d.Choices, i)
	}
	if grants := s.grants(); len(grants) > 0 && !s.hasEdge() {
		s.suggest(rosette.Choice{For: d.By, Slot: rosette.WithEdge, Source: grantSource(grants[0])})
		// A promised Edge may bring a boost, and so make a paid one needless.
		if s.hasEdge() {
			s.pruneChoices()
		}
	}
}

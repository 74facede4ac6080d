package scene

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// candidates lists a slot's options with what bars each of them, whatever is in the slot now.
// Given a source it lists only that one, and leaves it unworded.
func (s *Stage) candidates(id engine.ID, slot rosette.Slot, only rosette.Source) []Option {
	a := s.Actor(id)
	if a == nil || id != s.draft().By && s.targetIndex(id) < 0 {
		return nil
	}
	list := &offers{Stage: s, a: a, slot: slot, only: only}
	attacks, defends := s.attacks(a), s.defends(a)
	switch {
	case slot == rosette.Applies:
		list.conditions()
	case slot == rosette.Always && !defends:
		list.freeBoosts()
	case (slot == rosette.Bold || slot == rosette.Sure) && attacks, slot == rosette.Boosts && !attacks:
		list.paidBoosts()
	case slot == rosette.WithEdge && attacks:
		list.edges()
	case slot == rosette.Blocks && defends:
		list.blocks()
	case slot == rosette.Succeeds:
		list.successes()
	case slot == rosette.Triggered:
		list.triggers()
	case slot == rosette.Afflicted && defends:
		list.add(unnamed, "Afflict", "Take an Affliction in place of one point of Stress", s.canAfflict(a, s.filled(id, rosette.Triggered)))
	case slot == rosette.PaysAffliction && len(s.costsDue(a)) > 0:
		list.prompt(unnamed, "Pay with an Affliction",
			wording{does: "Using " + s.costsDue(a)[0].Name + " again costs 1 Stress, or an Affliction"}, s.canAfflict(a, false))
	case slot == rosette.Singled && defends && s.draft().Kind == rosette.SplitAttack:
		list.add(unnamed, "Aim the boost here",
			"A Split Attack's boost reaches only the first targets picked, unless you say otherwise", s.canSingle(a))
	case slot == rosette.Overruled && defends:
		list.add(unnamed, "Overrule", "The table turns this hit into a miss, or this miss into a hit", nil)
	}
	return list.options
}

// offers collects the options for one party and slot.
type offers struct {
	*Stage
	a    *Actor
	slot rosette.Slot
	// only is the one source that is wanted, or zero for all.
	only rosette.Source
	// bar, if set, is the refusal of every option that is added from now on.
	bar     error
	options []Option
}

// skips reports whether a source is unwanted, which spares working out what bars it.
func (l *offers) skips(source rosette.Source) bool { return l.only.Kind != "" && source != l.only }

func (l *offers) skipsKind(kind rosette.SourceKind) bool {
	return l.only.Kind != "" && kind != l.only.Kind
}

func (l *offers) hint(w wording) string {
	if l.only.Kind != "" {
		return ""
	}
	return w.hint()
}

func (l *offers) add(source rosette.Source, label, hint string, refusals ...error) {
	choice := rosette.Choice{For: l.a.ID, Slot: l.slot, Source: source}
	if l.skips(source) || slices.ContainsFunc(l.options, func(o Option) bool { return o.Choice == choice }) {
		return
	}
	l.options = append(l.options, Option{Choice: choice, Label: label, Hint: hint, Refusal: cmp.Or(l.bar, cmp.Or(refusals...))})
}

func (l *offers) prompt(source rosette.Source, label string, w wording, refusals ...error) {
	before := len(l.options)
	l.add(source, label, l.hint(w), refusals...)
	if len(l.options) > before && l.only.Kind == "" {
		l.options[before].Prompt, l.options[before].Fits, l.options[before].Per = true, w.fits(), w.per
	}
}

// power offers an effect that the party holds.
func (l *offers) power(p power, label string, w wording) {
	if l.skipsKind(rosette.FromEffect) || l.skips(p.source()) {
		return
	}
	w.per = p.per()
	l.prompt(p.source(), label, p.worded(w), l.a.usedUp(p), l.unsuited(l.a, p, l.facing(l.a, p)), l.unaffordable(l.a, p.held))
}

// conditions offers the effects that work unaided once the table says that they fit.
func (l *offers) conditions() {
	kinds := []rosette.EffectKind{rosette.NoBoost}
	switch {
	case l.draft().Kind == rosette.SplitAttack && l.attacks(l.a):
		kinds = []rosette.EffectKind{rosette.NoBoost, rosette.InflictNoWear, rosette.NoEdge, rosette.WideSplit}
	case l.attacks(l.a):
		kinds = []rosette.EffectKind{rosette.NoBoost, rosette.InflictNoWear, rosette.NoEdge}
	case l.defends(l.a):
		kinds = []rosette.EffectKind{rosette.NoBoost, rosette.WearOnAnyMiss, rosette.NoWear}
	}
	for p := range l.a.powers(kinds...) {
		if l.a.asks(p) {
			l.power(p, p.held.Label(), wording{does: conditionWords[p.Kind]})
		}
	}
}

var conditionWords = map[rosette.EffectKind]string{
	rosette.NoBoost: "No boost", rosette.InflictNoWear: "Leaves no Wear", rosette.NoEdge: "No Edge",
	rosette.WideSplit: "Boosts against more targets", rosette.WearOnAnyMiss: "Any miss leaves Wear", rosette.NoWear: "Takes no Wear",
}

func (l *offers) successes() {
	label, gives := "Automatic success", "succeed"
	if l.attacks(l.a) {
		label, gives = "Automatic hit", "hit, with an Edge that cannot be blocked"
	} else if l.defends(l.a) {
		label, gives = "Automatic miss", "make the Attack miss"
	}
	l.add(unnamed, label, "Win without comparing numbers: by revealing a Secret, sacrificing a Rare Resource, or the table's say")
	for _, secret := range l.a.Sheet.Secrets {
		l.add(rosette.Source{Kind: rosette.FromReveal, Name: secret.Question}, "Reveal Secret: "+secret.Question,
			"Tell the answer and lose the Secret, to "+gives)
	}
	l.sacrifices(true, "Give it up, to "+gives)
	for p := range l.a.powers(rosette.AutoSuccess) {
		if !l.draft().Kind.Attack() {
			l.power(p, p.held.Label(), wording{does: "Succeeds outright"})
		}
	}
}

package scene

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// candidates lists a slot's options with what bars each of them, whatever is in the slot now.
func (s *Stage) candidates(id engine.ID, slot rosette.Slot) []Option {
	a := s.Actor(id)
	if a == nil || id != s.draft().By && s.targetIndex(id) < 0 {
		return nil
	}
	list := &offers{Stage: s, a: a, slot: slot}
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
			"Using "+s.costsDue(a)[0].Name+" again costs 1 Stress, or an Affliction", s.canAfflict(a, false))
	case slot == rosette.Singled && defends && s.draft().Form == rosette.SplitAttack:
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
	// bar stands against every option added from now on.
	bar     error
	options []Option
}

func (l *offers) add(source rosette.Source, label, hint string, refusals ...error) {
	choice := rosette.Choice{For: l.a.ID, Slot: l.slot, Source: source}
	if slices.ContainsFunc(l.options, func(o Option) bool { return o.Choice == choice }) {
		return
	}
	l.options = append(l.options, Option{Choice: choice, Label: label, Hint: hint, Refusal: cmp.Or(l.bar, cmp.Or(refusals...))})
}

func (l *offers) prompt(source rosette.Source, label, hint string, refusals ...error) {
	before := len(l.options)
	l.add(source, label, hint, refusals...)
	if len(l.options) > before {
		l.options[before].Prompt, l.options[before].Fits = true, conditionOf(hint)
	}
}

// conditionOf shortens a hint to its condition, where the slot says the rest.
func conditionOf(hint string) string {
	does, condition, conditional := strings.Cut(hint, " when ")
	condition = strings.TrimPrefix(condition, "you ")
	does, span, limited := strings.Cut(does, " once a ")
	switch {
	case !slices.Contains(slotWordings, does):
		return hint
	case limited && conditional:
		return "1/" + span + ": " + condition
	case limited:
		return "once a " + span
	}
	return condition
}

// What an option does, when that is no more than its slot does.
const (
	boostsFreely = "Always boosted"
	boosts       = "Boosts"
	givesEdge    = "An Edge"
	blocksEdge   = "Blocks the Edge"
)

var slotWordings = []string{boostsFreely, boosts, givesEdge, blocksEdge}

// power offers an effect that the party holds.
func (l *offers) power(p power, label, does string) {
	l.prompt(p.source(), label, p.hint(does), l.a.usedUp(p), l.unsuited(l.a, p, l.opposite(l.a)), l.unaffordable(l.a, p.held))
}

func (p power) hint(does string) string {
	switch {
	case p.When != "":
		return does + " when " + p.When
	case p.What != "":
		return does + " when you " + p.What
	}
	return does
}

// conditions offers the effects that work unaided once the table says that they fit.
func (l *offers) conditions() {
	does := map[rosette.EffectKind]string{rosette.NoBoost: "No boost"}
	switch {
	case l.attacks(l.a):
		does[rosette.InflictNoWear], does[rosette.NoEdge] = "Leaves no Wear", "No Edge"
		if l.draft().Form == rosette.SplitAttack {
			does[rosette.WideSplit] = "Boosts against more targets"
		}
	case l.defends(l.a):
		does[rosette.WearOnAnyMiss], does[rosette.NoWear] = "Any miss leaves Wear", "Takes no Wear"
	}
	for p := range l.a.powers(slices.Collect(maps.Keys(does))...) {
		if l.a.asks(p) {
			l.power(p, p.held.Label(), does[p.Kind])
		}
	}
}

func (l *offers) successes() {
	label, gives := "Automatic success", "succeed"
	if l.attacks(l.a) {
		label, gives = "Auto-hit", "hit, with an Edge that cannot be blocked"
	} else if l.defends(l.a) {
		label, gives = "Auto-miss", "make the Attack miss"
	}
	l.add(unnamed, label, "Win without comparing numbers: by revealing a Secret, sacrificing a Rare Resource, or the table's say")
	for _, secret := range l.a.Sheet.Secrets {
		l.add(rosette.Source{Kind: rosette.FromReveal, Name: secret.Question}, "Reveal: "+secret.Question,
			"Tell the answer and lose the Secret, to "+gives)
	}
	l.sacrifices(true, "Give it up, to "+gives)
	for p := range l.a.powers(rosette.AutoSuccess) {
		if !l.draft().Form.Attack() {
			l.power(p, p.held.Label(), "Succeeds outright")
		}
	}
}

package scene

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// attributeOf is the Attribute that a party other than a defender uses.
func (s *Stage) attributeOf(a *Actor) rosette.Attribute {
	if target, ok := s.Target(a.ID); ok && !s.defends(a) {
		return cmp.Or(target.Attribute, s.Attribute())
	}
	return s.Attribute()
}

// unsuited says why an effect has no bearing on this Challenge against any of the others.
func (s *Stage) unsuited(a *Actor, p power, others []*Actor) error {
	target, _ := s.Target(a.ID)
	met := func(other *Actor) bool { return a.tiedTo(other) == (p.Only == rosette.Tied) }
	switch only := p.attribute(); {
	case only != "" && p.Kind != rosette.NoBoost && only != s.attributeOf(a):
		return engine.Refuse("%s works only with %s.", p.held.Name, only.Title())
	case p.Defense != "" && s.defends(a) && p.Defense != target.Defense:
		return engine.Refuse("%s helps only %s.", p.held.Name, p.Defense.Title())
	case p.Only == "" || len(others) == 0 || slices.ContainsFunc(others, met):
		return nil
	case p.Only == rosette.Tied:
		return engine.Refuse("%s matters only with someone %s has a Tie with.", p.held.Name, a.Name)
	}
	return engine.Refuse("%s does not count with someone %s has a Tie with.", p.held.Name, a.Name)
}

// asks reports whether the table must say that an effect applies. Nobody pays for a costly Trait unasked.
func (a *Actor) asks(p power) bool {
	return p.When != "" || p.use().Per != "" || a.costly(p.held)
}

// inForce returns an effect of a kind that applies between a party and the others.
func (s *Stage) inForce(a *Actor, kind rosette.EffectKind, others ...*Actor) (power, bool) {
	for p := range a.powers(kind) {
		if s.applies(a, p, others) {
			return p, true
		}
	}
	return power{}, false
}

func (s *Stage) applies(a *Actor, p power, others []*Actor) bool {
	agreed := slices.Contains(s.draft().Choices, rosette.Choice{For: a.ID, Slot: rosette.Applies, Source: p.source()})
	return (agreed || !a.asks(p)) && s.unsuited(a, p, others) == nil
}

// barred says why a party cannot double an Attribute.
func (s *Stage) barred(a *Actor, attribute rosette.Attribute) error {
	for p := range a.powers(rosette.NoBoost) {
		if only := p.attribute(); (only == "" || only == attribute) && s.applies(a, p, s.opposite(a)) {
			return engine.Refuse("%s keeps %s from boosting.", p.held.Name, a.Name)
		}
	}
	return nil
}

// doubled is the Attribute that a party's boost would double. A defender's is
// the higher one, unless they chose or are barred from it.
func (s *Stage) doubled(a *Actor) rosette.Attribute {
	if !s.defends(a) {
		return s.attributeOf(a)
	}
	target, _ := s.Target(a.ID)
	pair := target.Defense.Attributes()
	for _, attribute := range []rosette.Attribute{target.Attribute, a.BestBoost(target.Defense), pair[0], pair[1]} {
		if slices.Contains(pair[:], attribute) && s.barred(a, attribute) == nil {
			return attribute
		}
	}
	return pair[0]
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
	for p := range l.a.powers(rosette.NoBoost, rosette.InflictNoWear, rosette.NoEdge, rosette.WideSplit, rosette.WearOnAnyMiss, rosette.NoWear) {
		if does[p.Kind] != "" && l.a.asks(p) {
			l.power(p, p.held.Label(), does[p.Kind])
		}
	}
}

func (l *offers) freeBoosts() {
	l.bar = l.barred(l.a, l.doubled(l.a))
	l.add(unnamed, "Always boosted", "A Trait boosts this for free. A miss leaves no Wear unless you also pay for Bold")
	for p := range l.a.powers(rosette.AlwaysBoost, rosette.Story, rosette.AutoSuccess) {
		// What needs no Challenge elsewhere only boosts an Attack.
		if p.use().Per == "" && (p.Kind == rosette.AlwaysBoost || l.attacks(l.a)) {
			l.power(p, p.held.Label(), boostsFreely)
		}
	}
}

var paidBoostWords = map[rosette.Slot]struct{ label, hint string }{
	rosette.Bold:   {"Bold", "Boost before the defender decides. A miss still leaves Wear"},
	rosette.Sure:   {"Sure", "Boost after the defender decides. A miss leaves no Wear"},
	rosette.Boosts: {"Boost", "Double an Attribute, by spending a Skill, Quirk or the like"},
}

func (l *offers) paidBoosts() {
	a := l.a
	l.bar = cmp.Or(l.barred(a, l.doubled(a)), l.needless())
	left, _ := a.Skills()
	noSkills := refuseIf(left == 0 && !a.Role.Player(), "%s has no Skills left.", a.Name)
	l.add(unnamed, paidBoostWords[l.slot].label, paidBoostWords[l.slot].hint, noSkills)
	for _, skill := range a.Sheet.Skills {
		source := rosette.Source{Kind: rosette.FromSkill, Name: skill}
		l.add(source, skill, "A Skill: expended until it is refreshed", a.expended(source, 1), noSkills,
			refuseIf(left == 0, "%d Skills are expended, which is the limit until some are refreshed.", mostSkillsSpent))
	}
	for _, quirk := range a.Sheet.Quirks {
		source := rosette.Source{Kind: rosette.FromQuirk, Name: quirk}
		l.add(source, quirk, "A Quirk, once a session: highlight it, defy it or introduce it", a.expended(source, 1))
	}
	l.ties()
	for _, secret := range a.Sheet.Secrets {
		source := rosette.Source{Kind: rosette.FromReminder, Name: secret.Question}
		l.add(source, "Secret: "+secret.Question, "Once a session, remind the table of the question. The answer stays hidden",
			refuseIf(a.timesSpent(source) > 0, "That Secret has boosted once this session."))
	}
	for p := range a.powers(rosette.Boost, rosette.BoostDefense, rosette.Story, rosette.AlwaysBoost) {
		limited := p.use().Per != ""
		switch {
		case p.Kind == rosette.Boost, p.Kind == rosette.BoostDefense && l.defends(a), p.Kind == rosette.AlwaysBoost && limited && !l.defends(a):
			l.power(p, p.held.Label(), boosts+p.often())
		case p.Kind == rosette.Story && limited && l.slot == rosette.Bold && !p.sharedWith(rosette.Boost, rosette.GrantEdge):
			// What a Trait does without a Challenge is boosted when it is used to attack.
			p.When = cmp.Or(p.When, "you "+cmp.Or(p.What, "use it")+" as your Attack")
			l.power(p, p.title(), boosts+p.often())
		}
	}
	l.sacrifices(false, map[rosette.Slot]string{
		rosette.Bold: "Give it up, for a boost and a fresh Edge", rosette.Sure: "Give it up, for a boost",
		rosette.Boosts: "Give it up, for a boost that also blocks any Edge",
	}[l.slot])
}

func (p power) often() string {
	if per := p.use().Per; per != "" {
		return " once a " + string(per)
	}
	return ""
}

// title tells apart the several uses of one entry.
func (p power) title() string {
	if p.Label == "" {
		return p.held.Label()
	}
	return p.held.Name + ": " + p.Label
}

// sharedWith reports whether a Story's use is also that of an effect of these kinds.
func (p power) sharedWith(kinds ...rosette.EffectKind) bool {
	return slices.ContainsFunc(p.held.Entry.Effects, func(e rosette.Effect) bool { return e.WithStory && slices.Contains(kinds, e.Kind) })
}

func (a *Actor) expended(source rosette.Source, uses int) error {
	return refuseIf(a.timesSpent(source) >= uses, "%s is already expended.", source.Name)
}

// needless says why paying for a boost would add nothing.
func (l *offers) needless() error {
	from := ""
	paid, _ := l.chosen(l.a.ID, l.slot)
	edge, _ := l.chosen(l.a.ID, rosette.WithEdge)
	switch {
	case l.slot == rosette.Bold && paid.Kind == rosette.FromSacrifice && paid == edge:
	case l.defends(l.a):
		from = l.boostOfBlock(l.a)
	case l.slot != rosette.Bold && l.filled(l.a.ID, rosette.Always):
		return engine.Refuse("It is already boosted for free, and a Challenge is boosted only once.")
	case l.slot == rosette.Sure && l.filled(l.a.ID, rosette.Sure) && l.filled(l.a.ID, rosette.Bold):
		return engine.Refuse("It is already Bold.")
	case l.attacks(l.a):
		from = l.boostOfEdge(nil)
		if slices.ContainsFunc(l.targets(), func(target *Actor) bool { return l.boostOfEdge(target) == "" }) {
			from = ""
		}
	}
	return refuseIf(from != "", "%s already boosts this, and a Challenge is boosted only once.", from)
}

// ties offers every Tie with a party to the Challenge, whoever owns it. Nobody
// can tell whom an unlinked Tie means, so it is always offered.
func (l *offers) ties() {
	parties := engine.With(l.targets(), l.Challenger())
	for _, owner := range l.Actors() {
		for _, tie := range owner.Sheet.Ties {
			involved := tie.Character == "" || slices.ContainsFunc(parties, func(a *Actor) bool { return a.partnerOf(tie) })
			own, source := owner.ID == l.a.ID, tieSource(tie)
			if !involved && !own {
				continue
			}
			uses := owner.Sheet.TieUses.Sum() - owner.timesSpent(source)
			source.Owner = owner.ID
			uses -= len(engine.Where(l.draft().Choices, func(c rosette.Choice) bool { return c.Source == source && c.For != l.a.ID }))
			label := "Tie: " + l.partnerName(tie)
			if !own {
				label = owner.Name + "'s Tie: " + l.partnerName(tie)
			}
			l.add(source, label, "A Tie boosts anyone in a Challenge that involves its other character",
				refuseIf(!involved, "%s is not part of this Challenge.", l.partnerName(tie)),
				refuseIf(owner.Out(), "%s is incapacitated, and cannot spend Ties.", owner.Name),
				refuseIf(uses <= 0, "That Tie is expended until the two refresh together."))
		}
	}
}

func (s *Stage) partnerName(tie rosette.Tie) string {
	if partner, ok := s.g.Character(tie.Character); ok && tie.Character != "" {
		return partner.Title()
	}
	return tieSource(tie).Name
}

func (l *offers) sacrifices(rare bool, hint string, refusals ...error) {
	for _, held := range l.a.Sheet.Resources {
		if held.Entry.Kind.Rare() == rare {
			l.add(sacrificeSource(held), "Sacrifice "+held.Label(), hint, refusals...)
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
		l.add(rosette.Source{Kind: rosette.FromReveal, Name: secret.Question}, "Reveal: "+secret.Question, "Tell the answer and lose the Secret, to "+gives)
	}
	l.sacrifices(true, "Give it up, to "+gives)
	for p := range l.a.powers(rosette.AutoSuccess) {
		if !l.draft().Form.Attack() {
			l.power(p, p.held.Label(), "Succeeds outright")
		}
	}
}

func (l *offers) triggers() {
	for i, affliction := range l.a.Marks.Afflictions[:min(len(l.a.Marks.Afflictions), mostAfflicted)] {
		l.add(rosette.Source{Kind: rosette.FromAffliction, Place: i}, "Trigger "+l.a.AfflictionName(i),
			l.a.Name+" loses this Challenge, and the Affliction is crossed out",
			refuseIf(affliction.Crossed, "%s has already been triggered.", l.a.AfflictionName(i)))
	}
}

// canAfflict says why an actor cannot take an Affliction in place of Stress.
func (s *Stage) canAfflict(a *Actor, triggered bool) error {
	active := len(engine.Where(a.Marks.Afflictions, func(x rosette.Affliction) bool { return !x.Crossed }))
	adversary := a.Role == rosette.AdversaryRole
	return cmp.Or(
		refuseIf(a.Role.Helper(), "Extras and Experts cannot take Afflictions."),
		refuseIf(len(a.Marks.Afflictions) >= min(a.Track(), mostAfflicted), "%s has no Affliction slot left; crossed-out ones count until the scene ends.", a.Name),
		refuseIf(adversary && triggered, "An Adversary cannot take an Affliction against an Attack that triggers one."),
		refuseIf(adversary && active >= s.conflict().PCs, "%s already has one active Affliction for each PC.", a.Name),
	)
}

// used lists the entries behind a party's choices.
func (s *Stage) used(a *Actor) (all []*rosette.Held) {
	for _, choice := range s.draft().Choices {
		if held := a.holding(choice.Source); choice.For == a.ID && held != nil && !slices.Contains(all, held) {
			all = append(all, held)
		}
	}
	return all
}

// owed lists the costly Traits that a party will have to pay for.
func (s *Stage) owed(a *Actor) []*rosette.Held { return engine.Where(s.used(a), a.owes) }

// lastBox reports whether a point of Stress would incapacitate someone outside a Conflict, where it cannot be paid.
func (s *Stage) lastBox(a *Actor) bool { return s.place(a.ID) < 0 && a.Marks.Stress+1 >= a.Track() }

func (s *Stage) unaffordable(a *Actor, held *rosette.Held) error {
	if !s.lastBox(a) || !a.owes(held) || s.canAfflict(a, false) == nil {
		return nil
	}
	return engine.Refuse("%s has no Stress or Affliction left to pay for %s.", a.Name, held.Name)
}

// payFor counts a use of a Trait that may be costly.
func (s *Stage) payFor(id engine.ID, held *rosette.Held, withAffliction bool) {
	switch a := s.Actor(id); {
	case !a.costly(held):
	case !a.owes(held):
		s.spend(id, freeUse(held))
	case (withAffliction || s.lastBox(a)) && s.canAfflict(a, false) == nil:
		s.mark(id, func(m *rosette.Marks) { m.Afflictions = engine.With(m.Afflictions, rosette.Affliction{}) })
		s.log("%s takes an Affliction for using %s again.", a.Name, held.Name)
	default:
		s.log("%s takes 1 Stress for using %s again.", a.Name, held.Name)
		s.stress(id, 1)
	}
}

func (s *Stage) usePower(a *Actor, p power) {
	if use := p.use(); use.Per != "" && s.Actor(a.ID).timesSpent(use.Source) == 0 {
		s.spend(a.ID, use)
	}
}

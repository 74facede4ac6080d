package scene

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
	"github.com/tentfold/tentfold/engine/rosette"
)

// attributeOf is the Attribute that a party other than a defender uses.
func (s *Stage) attributeOf(a *Actor) rosette.Attribute {
	if target, ok := s.Target(a.ID); ok && !s.defends(a) {
		return cmp.Or(target.Attribute, s.Attribute())
	}
	return s.Attribute()
}

// barred says why a party cannot double an Attribute.
func (s *Stage) barred(a *Actor, attribute rosette.Attribute) error {
	for p := range a.powers(rosette.NoBoost) {
		if only := p.attribute(); (only == "" || only == attribute) && s.applies(a, p, s.facing(a, p)) {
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
	for _, attribute := range [...]rosette.Attribute{target.Attribute, a.BestBoost(target.Defense), pair[0], pair[1]} {
		if slices.Contains(pair[:], attribute) && s.barred(a, attribute) == nil {
			return attribute
		}
	}
	return pair[0]
}

func (l *offers) freeBoosts() {
	l.bar = cmp.Or(l.barred(l.a, l.doubled(l.a)), l.outright())
	l.add(unnamed, "Always boosted", "A Trait boosts this for free. A miss leaves no Wear unless you also pay for Bold")
	for p := range l.a.powers(rosette.AlwaysBoost, rosette.Story, rosette.AutoSuccess) {
		// A Trait that succeeds without a Challenge outside a Conflict gives an Attack a free boost instead.
		if p.per() == "" && (p.Kind == rosette.AlwaysBoost || l.attacks(l.a)) {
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
	barred := cmp.Or(l.barred(a, l.doubled(a)), l.needless())
	l.bar = cmp.Or(barred, l.foregone())
	left, _ := a.Skills()
	noSkills := refuseIf(left == 0 && !a.Role.Player(), "%s has no Skills left.", a.Name)
	l.add(unnamed, paidBoostWords[l.slot].label, paidBoostWords[l.slot].hint, noSkills)
	for _, skill := range a.Sheet.Skills {
		source := rosette.Source{Kind: rosette.FromSkill, Name: skill}
		if l.skips(source) {
			continue
		}
		l.add(source, skill, "A Skill: expended until it is refreshed", a.expended(source), noSkills,
			refuseIf(left == 0, "%s Skills are expended%s, which is the limit until some are refreshed.",
				strconv.Itoa(mostSkillsSpent), words.If(a.Marks.UnnamedBoosts > 0, ", counting unnamed boosts")))
	}
	for _, quirk := range a.Sheet.Quirks {
		source := rosette.Source{Kind: rosette.FromQuirk, Name: quirk}
		if !l.skips(source) {
			l.add(source, quirk, "A Quirk, once a session: highlight it, defy it or introduce it", a.expended(source))
		}
	}
	// When only one option is asked for and it has been found, the others need not be worked out.
	if l.only.Kind != "" && len(l.options) > 0 {
		return
	}
	l.ties()
	for _, secret := range a.Sheet.Secrets {
		source := rosette.Source{Kind: rosette.FromReminder, Name: secret.Question}
		l.add(source, "Hint at Secret: "+secret.Question, "Once a session, remind the table of the question. The answer stays hidden",
			refuseIf(a.timesSpent(source) > 0, "That Secret has boosted once this session."))
	}
	for p := range a.powers(rosette.Boost, rosette.BoostDefense, rosette.Story, rosette.AlwaysBoost) {
		limited := p.per() != ""
		switch {
		case p.Kind == rosette.Boost, p.Kind == rosette.BoostDefense && l.defends(a),
			p.Kind == rosette.AlwaysBoost && limited && !l.defends(a):
			l.power(p, p.held.Label(), boosts)
		case p.Kind == rosette.Story && limited && l.slot == rosette.Bold && !p.sharedWith(rosette.Boost, rosette.GrantEdge):
			// What a Trait does without a Challenge is boosted when it is used to attack.
			p.When = cmp.Or(p.When, "you "+cmp.Or(p.What, "use it")+" as your Attack")
			l.power(p, p.title(), boosts)
		}
	}
	// A sacrifice blocks an Edge too, which is worth having against a triggered Affliction.
	if l.defends(a) && l.hasEdge() && l.filled(a.ID, rosette.Triggered) && !l.filled(l.draft().By, rosette.Succeeds) {
		l.bar = barred
	}
	l.sacrifices(false, map[rosette.Slot]string{
		rosette.Bold: "Give it up, for a boost and a fresh Edge", rosette.Sure: "Give it up, for a boost",
		rosette.Boosts: "Give it up, for a boost that also blocks any Edge",
	}[l.slot])
}

func (a *Actor) expended(source rosette.Source) error {
	return refuseIf(a.timesSpent(source) > 0, "%s is already expended.", source.Name)
}

// outright refuses a boost to a party who succeeds automatically, so that none is paid for.
func (l *offers) outright() error {
	return refuseIf(l.filled(l.a.ID, rosette.Succeeds), "An automatic success compares no numbers, so it needs no boost.")
}

// foregone refuses a boost to a defender whom the Attack is certain to hit, or to miss.
func (l *offers) foregone() error {
	by := l.draft().By
	certain := l.filled(by, rosette.Succeeds) || l.filled(by, rosette.Triggered) || l.filled(l.a.ID, rosette.Triggered)
	return refuseIf(l.defends(l.a) && certain, "This Attack compares no numbers, so a boost would change nothing.")
}

// needless says why paying for a boost would add nothing.
func (l *offers) needless() error {
	from := ""
	paid, _ := l.chosen(l.a.ID, l.slot)
	edge, _ := l.chosen(l.a.ID, rosette.WithEdge)
	switch {
	case l.outright() != nil:
		return l.outright()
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
	parties := append(l.targets(), l.Challenger())
	for _, owner := range l.Actors() {
		if l.only.Kind != "" && l.only.Owner != owner.ID || l.tiesOf != nil && !slices.Contains(l.tiesOf, owner.ID) {
			continue
		}
		for _, tie := range owner.Sheet.Ties {
			involved := tie.Character == "" || slices.ContainsFunc(parties, func(a *Actor) bool {
				return a.ID == Opponent || a.partnerOf(tie)
			})
			own, source := owner.ID == l.a.ID, tieSource(tie)
			if !involved && !own {
				continue
			}
			uses := owner.Sheet.TieUses.Sum() - owner.timesSpent(source)
			source.Owner = owner.ID
			uses -= engine.CountOf(l.draft().Choices, func(c rosette.Choice) bool { return c.Source == source && c.For != l.a.ID })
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
	if l.skipsKind(rosette.FromSacrifice) {
		return
	}
	for _, held := range l.a.Sheet.Resources {
		if held.Entry.Kind.Rare() == rare {
			l.add(sacrificeSource(held), "Sacrifice "+held.Label(), hint, refusals...)
		}
	}
}

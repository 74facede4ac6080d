package scene

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// usualSplit is how many targets of a Split Attack a boost reaches.
const usualSplit = 2

// hasEdge reports whether the Attack has an Edge of any sort.
func (s *Stage) hasEdge() bool { return s.filled(s.draft().By, rosette.WithEdge) || s.unblockable() }

// unblockable reports whether a revealed Secret or a Rare sacrifice is the Edge.
func (s *Stage) unblockable() bool {
	source, _ := s.chosen(s.draft().By, rosette.Succeeds)
	return source.Kind == rosette.FromReveal || source.Kind == rosette.FromSacrifice
}

func edgeSource(name string) rosette.Source {
	return rosette.Source{Kind: rosette.FromEdge, Name: name}
}

func grantSource(grant rosette.Grant) rosette.Source {
	return rosette.Source{Kind: rosette.FromGrant, Name: grant.Trait}
}

// grants lists the promised Edges that this Attack will use up.
func (s *Stage) grants() []rosette.Grant {
	if !s.draft().Kind.Attack() {
		return nil
	}
	return engine.Where(s.Challenger().Marks.Grants, func(g rosette.Grant) bool { return g.Against == "" || s.targetIndex(g.Against) >= 0 })
}

func (l *offers) edges() {
	a := l.a
	l.bar = refuseIf(l.unblockable(), "The automatic hit brings its own Edge, and an Attack has only one.")
	if p, ok := l.inForce(a, rosette.NoEdge, l.targets()...); ok {
		l.bar = engine.Refuse("%s rules out this Edge.", p.held.Name)
	}
	l.add(unnamed, "Edge", "An advantage: a hit deals 2 Stress, or the Attack can be Split. Each Edge works once a scene")
	for _, grant := range l.grants() {
		l.prompt(grantSource(grant), grant.Trait, wording{does: "An Edge promised to this Attack, hit or miss"})
	}
	for p := range a.powers(rosette.GrantEdge) {
		gives := wording{does: "An Edge, hit or miss,"}
		if p.Boosted {
			gives.does = "A boost and an Edge, hit or miss,"
		}
		l.power(p, p.title(), gives)
	}
	l.heldEdges()
	l.setbacks()
	universal := l.universalEdges()
	for i := range universal {
		if l.only.Kind == "" || l.only.Name == universal[i].Name {
			l.universalEdge(&universal[i])
		}
	}
	// An Edge of the player's own making is on their sheet and in no list.
	for _, edge := range a.Sheet.Edges {
		if edge.From == rosette.UniversalEdge && edge.Key == "" {
			l.add(edgeSource(edge.Name), edge.Name, "An Edge", a.edgeSpent(edge.Name))
		}
	}
	l.sacrifices(false, "Give it up, for a Bold boost and a fresh Edge")
}

func (a *Actor) edgeSpent(name string) error {
	return refuseIf(a.timesSpent(edgeSource(name)) > 0, "%s has already used the %s Edge.", a.Name, name)
}

func edgeWords(held *rosette.Held) wording {
	if held.Entry.Kind.Rare() {
		return wording{does: "An Edge and a Bold boost"}
	}
	return givesEdge
}

// heldEdges offers the Edges of Traits and Resources. Any Resource can give one, if the story agrees.
func (l *offers) heldEdges() {
	a := l.a
	locked := func(name string) error {
		return refuseIf(slices.Contains(a.Blocking, name), "%s has blocked in this Conflict, so it cannot give an Edge too.", name)
	}
	for _, suits := range []bool{true, false} {
		for p := range a.powers(rosette.GainEdge) {
			if l.skips(edgeSource(p.held.Name)) {
				continue
			}
			if unsuited := l.unsuited(a, p, l.facing(a, p)); (unsuited == nil) == suits {
				l.prompt(edgeSource(p.held.Name), p.held.Name, p.worded(edgeWords(p.held)), unsuited, a.edgeSpent(p.held.Name),
					locked(p.held.Name))
			}
		}
	}
	for i := range a.Sheet.Resources {
		if held := &a.Sheet.Resources[i]; !l.skips(edgeSource(held.Name)) {
			l.add(edgeSource(held.Name), held.Name, edgeWords(held).does+" when it helps the Attack", a.edgeSpent(held.Name),
				locked(held.Name))
		}
	}
}

func (l *offers) universalEdge(held *rosette.Held) {
	p := power{held: held}
	if i := slices.IndexFunc(held.Entry.Effects, func(e rosette.Effect) bool { return e.Kind == rosette.GainEdge }); i >= 0 {
		p.Effect = held.Entry.Effects[i]
	}
	offer := func(source rosette.Source, label string, refusal error) {
		if !l.skips(source) {
			l.add(source, label, l.hint(p.worded(givesEdge)), refusal, l.a.edgeSpent(held.Name))
		}
	}
	unsuited, source := l.unsuited(l.a, p, l.facing(l.a, p)), edgeSource(held.Name)
	if !p.ThroughTrait {
		offer(source, held.Name, unsuited)
		return
	}
	for _, trait := range l.a.Sheet.Traits {
		source.Via = trait.Name
		ownEdge := trait.Entry.Has(rosette.GainEdge) || trait.Entry.Has(rosette.GrantEdge)
		offer(source, held.Name+": "+trait.Name, cmp.Or(unsuited, refuseIf(ownEdge, "%s has an Edge of its own.", trait.Name)))
	}
}

func (l *offers) setbacks() {
	if l.skipsKind(rosette.FromSetback) {
		return
	}
	for _, target := range l.targets() {
		for p := range target.powers(rosette.EdgeAgainst) {
			l.setback(p)
		}
		for i := range target.Sheet.Setbacks {
			l.setback(power{held: &target.Sheet.Setbacks[i]})
		}
	}
}

func (l *offers) setback(p power) {
	source := rosette.Source{Kind: rosette.FromSetback, Name: p.held.Name}
	open := slices.ContainsFunc(l.targets(), func(target *Actor) bool { return target.exposed(source) != nil })
	l.prompt(source, "Their "+p.held.Name, p.worded(edgeWords(p.held)),
		refuseIf(!open, "%s has been used against them this scene.", p.held.Name))
}

// exposed returns the actor's Setback that a source names, if it has not been used this scene.
func (a *Actor) exposed(setback rosette.Source) *rosette.Held {
	if a.timesSpent(setback) > 0 {
		return nil
	}
	return a.holding(setback)
}

// voided says why the Edge does not exist for one target: it is a Setback that
// they lack, or a weapon of the type that their armor stops.
func (s *Stage) voided(target *Actor) (why string, armor *rosette.Held) {
	edge, _ := s.chosen(s.draft().By, rosette.WithEdge)
	if edge.Kind == rosette.FromSetback && target.exposed(edge) == nil {
		return "not " + edge.Name, nil
	}
	for weapon := range s.Challenger().powers(rosette.GainEdge) {
		if weapon.Weapon == "" || edge != edgeSource(weapon.held.Name) {
			continue
		}
		for p := range target.powers(rosette.BlockEdges) {
			if p.Weapon == weapon.Weapon && target.canBlock(p.held) == nil {
				return p.held.Name, p.held
			}
		}
	}
	return "", nil
}

// boostOfEdge names an Edge that boosts the Attack against a target, or for nil
// against anyone. Such a boost is Bold.
func (s *Stage) boostOfEdge(target *Actor) string {
	by := s.Challenger()
	for _, grant := range s.grants() {
		if grant.Boosted && (target == nil || grant.Against == "" || grant.Against == target.ID) {
			return grant.Trait
		}
	}
	edge, _ := s.chosen(by.ID, rosette.WithEdge)
	if p, ok := by.power(edge); ok && p.Boosted {
		return p.held.Name
	}
	if edge.Kind == rosette.FromSacrifice {
		return "sacrificing " + edge.Name
	}
	holders := []*Actor{by}
	if edge.Kind == rosette.FromSetback {
		holders = s.targets()
	}
	if target != nil {
		if why, _ := s.voided(target); why != "" {
			return ""
		}
	}
	for _, holder := range holders {
		if held := holder.holding(edge); held != nil && held.Entry.Kind.Rare() {
			return held.Name
		}
	}
	return ""
}

func (a *Actor) canBlock(held *rosette.Held) error {
	return cmp.Or(
		refuseIf(slices.Contains(a.Gaining, held.Name), "%s has given an Edge in this Conflict, so it cannot block too.", held.Name),
		refuseIf(held.Entry.Has(rosette.OneArmor) && a.Armor != "" && a.Armor != held.Name,
			"Only one kind of armor counts in a Conflict, and it is %s.", a.Armor),
	)
}

// standingBlock returns what blocks the Edge unasked, such as a Trait that guards one Defense.
func (s *Stage) standingBlock(a *Actor) *rosette.Held {
	for p := range a.powers(rosette.BlockEdges) {
		if p.Weapon == "" && s.applies(a, p, s.facing(a, p)) && a.canBlock(p.held) == nil {
			return p.held
		}
	}
	return nil
}

func (l *offers) blocks() {
	a := l.a
	why, _ := l.voided(a)
	l.bar = cmp.Or(
		refuseIf(!l.hasEdge(), "The Attack has no Edge to block."),
		refuseIf(l.unblockable(), "This Edge cannot be blocked."),
		refuseIf(why != "", "The Edge does not apply to %s: %s.", a.Name, why),
	)
	if held := l.standingBlock(a); held != nil && l.bar == nil {
		l.bar = engine.Refuse("%s already blocks it.", held.Name)
	}
	l.add(unnamed, "Block", "A Resource or Trait gets in the way of the Edge, which then adds nothing")
	does := func(held *rosette.Held) wording {
		if held.Entry.Kind.Rare() {
			return wording{does: "Blocks, boosts and keeps off Wear"}
		}
		return blocksEdge
	}
	for p := range a.powers(rosette.BlockEdges) {
		if p.Weapon != "" {
			p.When = "it comes from a weapon that is " + string(p.Weapon)
		}
		if p.held.Entry.Kind.Section() == rosette.SectionResources {
			l.prompt(blockSource(p.held), p.held.Name, p.worded(does(p.held)),
				l.unsuited(a, p, l.facing(a, p)), a.canBlock(p.held), l.otherType(p))
		} else if a.asks(p) {
			l.power(p, p.held.Label(), does(p.held))
		}
	}
	for i := range a.Sheet.Resources {
		if held := &a.Sheet.Resources[i]; !l.skips(blockSource(held)) {
			l.add(blockSource(held), held.Name, does(held).does+" when it gets in the way", a.canBlock(held))
		}
	}
}

// otherType says why armor of one type is no help against a weapon of another.
func (s *Stage) otherType(armor power) error {
	edge, _ := s.chosen(s.draft().By, rosette.WithEdge)
	for weapon := range s.Challenger().powers(rosette.GainEdge) {
		if edge == edgeSource(weapon.held.Name) && weapon.Weapon != "" && armor.Weapon != "" && weapon.Weapon != armor.Weapon {
			return engine.Refuse("%s does not stop %s weapons.", armor.held.Name, weapon.Weapon)
		}
	}
	return nil
}

func blockSource(held *rosette.Held) rosette.Source {
	return rosette.Source{Kind: rosette.FromResource, Name: held.Name}
}

// block returns whether a defender blocks the Edge, and with which entry if one is named.
func (s *Stage) block(a *Actor) (blocked bool, with *rosette.Held) {
	if !s.hasEdge() || s.unblockable() {
		return false, nil
	}
	if why, _ := s.voided(a); why != "" {
		return false, nil
	}
	if held := s.standingBlock(a); held != nil {
		return true, held
	}
	if source, ok := s.chosen(a.ID, rosette.Blocks); ok {
		return true, a.holding(source)
	}
	source, _ := s.chosen(a.ID, rosette.Boosts)
	return source.Kind == rosette.FromSacrifice, nil
}

// boostOfBlock names a Rare Resource that boosts a Defense by blocking.
func (s *Stage) boostOfBlock(a *Actor) string {
	if _, held := s.block(a); held != nil && held.Entry.Kind.Rare() {
		return held.Name
	}
	return ""
}

// defenseBoost names what boosts a Defense, or is "".
func (s *Stage) defenseBoost(a *Actor) string {
	boost := s.boostOfBlock(a)
	if source, ok := s.chosen(a.ID, rosette.Boosts); ok {
		boost = s.phrase(source)
	}
	if boost == "" || s.barred(a, s.doubled(a)) != nil {
		return ""
	}
	return boost
}

// splitWidth is how many targets of a Split the boost reaches, and whether they can take Wear.
func (s *Stage) splitWidth() (width int, wears bool) {
	p, wide := s.inForce(s.Challenger(), rosette.WideSplit, s.targets()...)
	return max(p.Count, usualSplit), wide
}

func (s *Stage) canSingle(a *Actor) error {
	width, _ := s.splitWidth()
	others := engine.Where(s.draft().Choices, func(c rosette.Choice) bool { return c.Slot == rosette.Singled && c.For != a.ID })
	return refuseIf(len(others) >= width, "The boost reaches only %s targets.", strconv.Itoa(width))
}

// reached reports whether the attacker's boost counts against a target. In a
// Split it reaches those singled out, and then the first picked.
func (s *Stage) reached(id engine.ID) bool {
	if s.draft().Kind != rosette.SplitAttack {
		return true
	}
	var singled, rest []engine.ID
	for _, target := range s.draft().Targets {
		if s.filled(target.ID, rosette.Singled) {
			singled = append(singled, target.ID)
		} else {
			rest = append(rest, target.ID)
		}
	}
	width, _ := s.splitWidth()
	return slices.Index(slices.Concat(singled, rest), id) < width
}

package schema

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Invoked records an invocation that is in effect.
type Invoked struct {
	Background engine.Key `json:"background"`
	// Invocation is its place in the background's list; one past the end is a knack's roll.
	Invocation int `json:"invocation,omitempty"`
}

func (i Invoked) find(r Rules) (Background, Invocation) {
	background, _ := r.AllBackgrounds().Keyed(i.Background)
	if !hasIndex(background.Invocations, i.Invocation) {
		return background, Invocation{}
	}
	return background, background.Invocations[i.Invocation]
}

// Use is one way for a character to spend a point on a background.
type Use struct {
	Invocation
	Background Background
	// Active marks a lasting one that holds now, and that [EndInvocation] ends.
	Active bool

	who  engine.ID
	mark Invoked
	// skill is set for a knack's roll, and reduces for the condition that is lowered.
	skill   engine.Pick
	reduces Ref
}

// Uses lists the ways to invoke the character's background i. Whether one can
// be taken now is for [Invoke] to say.
func Uses(g Group, c Character, i int) []Use {
	s := readBackgrounds(g.Rules, c)
	if !hasIndex(s.backgrounds, i) {
		return nil
	}
	background := s.backgrounds[i].entry
	background.Name = s.backgrounds[i].pick.Name
	var uses []Use
	for n, invocation := range background.Invocations {
		use := Use{Invocation: invocation, Background: background, who: c.ID, mark: Invoked{background.Key, n}}
		use.Active = slices.Contains(c.Invoked, use.mark)
		uses = append(uses, use.perCondition(g.Rules, c)...)
	}
	plain := Use{Background: background, who: c.ID, mark: Invoked{background.Key, len(background.Invocations)}}
	automatic := background.MaxLuck+background.FeatPoints+background.ExtraSkills+background.CallBonus != 0
	if len(uses) == 0 && !automatic {
		plain.Label = "Invoke it, and narrate what it does"
		uses = append(uses, plain)
	}
	if skill, ok := s.rolledSkill(background); ok {
		plain.Label, plain.skill = "Go further, with a roll of "+skill.Name, skill.Pick()
		uses = append(uses, plain)
	}
	return uses
}

// Invocable reports whether the character's background i does anything for a point of luck.
// A printed one that lists no use does not; a table may not have spelled out its own.
func Invocable(g Group, c Character, i int) bool {
	return slices.ContainsFunc(Uses(g, c, i), func(use Use) bool {
		_, printed := backgroundsFile().Backgrounds.Keyed(use.Background.Key)
		return !printed || len(use.Background.Invocations) > 0 || use.skill.Name != ""
	})
}

// perCondition makes a use for every condition that it could lower. On a ladder, the severe goes first.
func (u Use) perCondition(r Rules, c Character) []Use {
	var uses []Use
	if r.Delvers && c.Damage > 0 && slices.Contains(u.Reduce, SortDamage) {
		healing := u
		healing.Label, healing.reduces = "Regain 1 health", Ref{Holder: c.ID}
		uses = append(uses, healing)
	}
	reducible := engine.Where(c.Conditions, func(condition Condition) bool { return slices.Contains(u.Reduce, r.sortOf(condition)) })
	for i, condition := range reducible {
		cluster, stage, _ := r.StageOf(condition)
		if _, worst := cluster.worstStep(reducible); stage.onLadder() && worst != i {
			continue
		}
		one := u
		one.Label, one.reduces = "Lower "+engine.Join(": ", condition.Name, condition.Note)+" by 1", condition.On(c.ID)
		uses = append(uses, one)
	}
	if len(uses) == 0 {
		return []Use{u}
	}
	return uses
}

// PartOfRoll reports whether the use means nothing outside the roll under way.
func (u Use) PartOfRoll() bool {
	return u.Play != "" || u.Cancel != "" || u.skill.Name != "" || u.Lasts == "" && (u.Dice != 0 || u.LockStyle != "")
}

func (u Use) check(g Group) error {
	roll, rolling := g.Table.Roll, u.who == rollerID(g)
	locked, why := StyleLock(g)
	switch {
	case u.Active:
		return engine.Refuse("%s is already in effect.", u.Background.Name)
	case u.PartOfRoll() && !rolling:
		return engine.Refuse("Only the roller can bring %s into a roll.", u.Background.Name)
	case u.PartOfRoll() && slices.ContainsFunc(roll.Invoked, func(i Invoked) bool { return i.Background == u.mark.Background }):
		return engine.Refuse("%s can be invoked once a roll.", u.Background.Name)
	case rolling && u.LockStyle != "" && why != nil && locked != u.LockStyle:
		return why
	case u.Cancel != "" && roll.Revealed:
		return errRevealed
	case rolling && (u.Dice != 0 || u.LockStyle != "" || u.skill.Name != ""):
		return refuseIfThrown(g)
	}
	return nil
}

// Invoke pays for one of a character's [Uses] and applies it. The table has judged that it fits.
func Invoke(g Group, use Use) (Group, error) {
	if _, ok := g.Character(use.who); !ok {
		return g, errGone
	} else if err := use.check(g); err != nil {
		return g, err
	}
	// A feat point pays for any feat but the one that gives it.
	after, payment, err := pay(g, use.who, use.Background.Name, use.Background.Kind == Feat && use.Background.FeatPoints == 0)
	if err != nil {
		return g, err
	}
	if after, err = use.applyToBoard(after); err != nil {
		return g, err
	}
	c, _ := after.Character(use.who)
	c, result, err := use.applyToCharacter(g.Rules, c)
	if err != nil {
		return g, err
	}
	after = after.Putting(c)
	if use.PartOfRoll() && use.Lasts == "" && result == "" {
		after.Table.Roll.Paid = engine.With(after.Table.Roll.Paid, payment)
		return after, nil
	}
	return after.Logging(fmt.Sprintf("%s invokes %s for %s: %s.", c.Title(), use.Background.Name,
		payment.currency(g.Rules), engine.Join(". ", use.Label, result))), nil
}

func (u Use) applyToBoard(g Group) (Group, error) {
	roll := &g.Table.Roll
	if u.PartOfRoll() && u.Lasts == "" {
		roll.Invoked = engine.With(roll.Invoked, u.mark)
		if u.skill.Name != "" {
			roll.Pool.Skill, roll.Pool.Field, roll.Pool.Unfamiliar = u.skill, engine.Pick{}, false
		}
	}
	if u.Cancel != "" && !g.Table.Roll.NoBoard {
		stake, tile, err := findTile(g, u.Cancel, true)
		i := slices.IndexFunc(tile.Tokens, func(t Token) bool { return !t.Cancelled })
		if err != nil {
			return g, err
		} else if i < 0 {
			return g, engine.Refuse("No %s stands on the board.", stake.Name)
		}
		tile.Tokens = engine.Edited(tile.Tokens, i, func(t *Token) { t.Cancelled, t.Invoked = true, true })
		g = putTile(g, tile)
	}
	if u.Play != "" {
		return gainAugment(g, u.Play, Token{Invoked: true})
	}
	return g, nil
}

func (u Use) applyToCharacter(r Rules, c Character) (_ Character, result string, _ error) {
	if u.Lasts != "" {
		c.Invoked = engine.With(c.Invoked, u.mark)
	}
	if u.RestDays > 0 && r.Delvers {
		c, result = rested(r, c, u.RestDays)
	}
	if len(u.Reduce) == 0 {
		return c, result, nil
	}
	if u.reduces == (Ref{Holder: c.ID}) {
		c, result = damaged(r, c, -1)
		return c, result, nil
	}
	before := c.Conditions
	i := u.reduces.index(before)
	if i < 0 {
		return c, "", engine.Refuse("%s has no condition that %s can lower.", c.Title(), u.Background.Name)
	}
	condition := before[i]
	if u.OncePerIncident {
		if condition.Mended > condition.Repeats {
			return c, "", engine.Refuse("%s works once for each incident or lie, and this one has had its turn.", u.Background.Name)
		}
		condition.Mended++
	}
	c.Conditions = lowered(engine.Replaced(before, i, condition), i, 1)
	return c, describeChanges(before, c.Conditions), nil
}

// EndInvocation stops a lasting use that is active.
func EndInvocation(g Group, use Use) (Group, error) {
	c, ok := g.Character(use.who)
	if !ok || !slices.Contains(c.Invoked, use.mark) {
		return g, engine.Refuse("%s is not in effect.", use.Background.Name)
	}
	c.Invoked = engine.Except(c.Invoked, use.mark)
	return g.Putting(c).Logging(fmt.Sprintf("%s's %s ends.", c.Title(), use.Background.Name)), nil
}

package scene

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Public is what the whole room may see. It has no place for an NPC's numbers,
// a note or a Secret's answer, nor for the log, whose working quotes Defenses.
type Public struct {
	// Title is the group's.
	Title string
	// Round is 0 while there is no Conflict.
	Round int
	// Name is the Conflict's.
	Name string
	// Intents name their sides only if there are several.
	Intents []rosette.Intent
	Order   []PublicActor
	// Turn and Next are places in Order, or -1.
	Turn, Next int
	// Decided is set once one side alone can act, and Standing then names it.
	Decided  bool
	Standing string
	// Party lists those who attend, while there is no Conflict.
	Party []PublicActor
	// Attempt says who is trying what, and Aloud how, once a Challenge has been announced.
	Attempt, Aloud string
	// Result is what just happened, until the next Challenge is announced.
	Result string
}

// PublicActor is one line of [Public.Order] or [Public.Party].
type PublicActor struct {
	ID            engine.ID
	Name          string
	Role          rosette.Role
	Stress, Boxes int
	Afflictions   []rosette.Affliction
	// Wear is no secret, since everyone hears it dealt.
	Wear        rosette.Defenses
	Out, Immune bool
	// Focus and Questions, those of their Secrets, are given for a PC of the group.
	Focus     int
	Questions []string
	// Defends is how a target meets the announced Attack: "Vigor, boosted".
	Defends string
}

// Publish copies out what the whole room may see.
func Publish(g rosette.Group) Public {
	s := Look(g)
	c, actors := s.Conflict(), engine.Map(s.Actors(), s.publicActor)
	public := Public{Title: g.Title(), Attempt: s.attempt(), Result: s.g.Table.Result}
	if public.Attempt != "" {
		public.Aloud, public.Result = s.aloud(s.Challenger()), ""
	}
	if d := s.draft(); d.Kind == rosette.Contest && len(d.Targets) == 1 {
		public.Aloud += ", against " + s.aloud(s.targets()[0])
	}
	if !c.Running() {
		public.Party = actors
		return public
	}
	public.Round, public.Name, public.Order, public.Turn, public.Next = c.Round, PlanName(c.Plan), actors, s.Place(c.Turn), -1
	for side, intent := range c.Plan.Intents {
		intent.Name = words.If(len(c.Plan.Intents) > 1, SideName(c.Plan, rosette.Side(side)))
		public.Intents = append(public.Intents, intent)
	}
	if winner, decided := s.Winner(); decided {
		public.Decided, public.Standing = true, SideName(c.Plan, winner)
	}
	if next := s.Next(); next != nil {
		public.Next = s.Place(next.ID)
	}
	return public
}

func (s *Stage) publicActor(a *Actor) PublicActor {
	public := PublicActor{
		ID: a.ID, Name: a.Name, Role: a.Role, Stress: a.Marks.Stress, Boxes: a.Track(),
		Afflictions: slices.Clone(a.Marks.Afflictions), Wear: a.Wear, Out: a.Out(), Immune: a.Immune,
	}
	for i := range public.Afflictions {
		public.Afflictions[i].Name = a.AfflictionName(i)
	}
	if a.Role == rosette.PC {
		public.Focus = a.Focus()
		public.Questions = engine.Map(a.Sheet.Secrets, func(secret rosette.SecretQuestion) string { return secret.Question })
	}
	if target, aimed := s.Target(a.ID); aimed && s.defends(a) {
		blocked, _ := s.block(a)
		public.Defends = target.Defense.Title() + words.If(s.defenseBoost(a) != "", ", boosted") + words.If(blocked, ", blocks")
	}
	return public
}

// attempt is "" until an Attack has a target.
func (s *Stage) attempt() string {
	by, d := s.Challenger(), s.draft()
	switch {
	case by == nil, d.Kind == rosette.PlainAttack && len(d.Targets) == 0:
		return ""
	case d.Kind == rosette.Narrated:
		return by.Name + " makes a Challenge"
	case d.Name != "":
		return by.Name + ": " + d.Name
	case d.Kind == rosette.CrisisAttack:
		return by.Name + " brings on a crisis"
	case len(d.Targets) != 1:
		return by.Name + " attacks"
	case d.Kind == rosette.Contest:
		return fmt.Sprintf("%s against %s", by.Name, s.targets()[0].Name)
	}
	return fmt.Sprintf("%s attacks %s", by.Name, s.targets()[0].Name)
}

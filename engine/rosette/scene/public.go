package scene

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/internal/words"
	"github.com/tentfold/tentfold/engine/rosette"
)

// Public is what the whole room may see. It has no place for someone unseen, an NPC's Defenses,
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
	// Fellowship and Number are an Extra's: see [Actor.Fellowship].
	Fellowship string
	Number     int
	// Defenses, after Wear, are given for a PC. Skills, Focus and the Questions of Secrets are given for one of the group.
	Defenses      rosette.Defenses
	Skills, Focus int
	Questions     []string
	// FewestSkills is what is left if each unnamed boost took a Skill.
	FewestSkills int
	// Attacked is the Defense that the announced Attack goes against, and Answer how they meet it: "boosted to 7, blocks".
	Attacked rosette.Defense
	Answer   string
	// Picking is set while they have yet to pick a Defense in a Crisis.
	Picking bool
}

// LatestResult is what has just happened: a line of story that was typed, or else the whole of the last action's story.
func LatestResult(g rosette.Group) string {
	if n := g.Log.Len(); n > 0 {
		if line := g.Log.Line(n - 1); line.Kind == campaign.Story && !line.Working && !strings.Contains(g.Table.Result, line.Text) {
			return line.Text
		}
	}
	return g.Table.Result
}

// Publish copies out what the whole room may see.
func Publish(g rosette.Group) Public { return Look(g).publish() }

func (s *Stage) publish() Public {
	c, seen := s.Conflict(), engine.Where(s.Actors(), func(a *Actor) bool { return !a.Unseen })
	actors := engine.Map(seen, s.publicActor)
	public := Public{Title: s.g.Title(), Attempt: s.attempt(), Result: LatestResult(s.g)}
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
	public.Round, public.Name, public.Order = c.Round, PlanName(c.Plan), actors
	public.Turn, public.Next = slices.Index(seen, s.Turn()), slices.Index(seen, s.Next())
	for side, intent := range c.Plan.Intents {
		intent.Name = words.If(len(c.Plan.Intents) > 1, SideName(c.Plan, rosette.Side(side)))
		public.Intents = append(public.Intents, intent)
	}
	if winner, decided := s.Winner(); decided {
		public.Decided, public.Standing = true, SideName(c.Plan, winner)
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
	public.Fellowship, public.Number = a.Fellowship()
	for _, d := range rosette.AllDefenses() {
		if a.Role.Player() {
			public.Defenses = public.Defenses.With(d, a.Defense(d, "").Sum())
		}
	}
	if a.Role == rosette.PC {
		public.Focus = a.Focus()
		var all int
		public.Skills, all = a.Skills()
		public.FewestSkills = clamp(all-len(a.SpentSkills())-a.Marks.UnnamedBoosts, 0, public.Skills)
		public.Questions = engine.Map(a.Sheet.Secrets, func(secret rosette.SecretQuestion) string { return secret.Question })
	}
	if target, aimed := s.Target(a.ID); aimed && s.defends(a) && s.draft().Said != rosette.Forming {
		public.Attacked, public.Answer = target.Defense,
			engine.Join(", ", s.Answer(target), words.If(target.Decided && a.Role.Player(), "done"))
	}
	public.Picking = s.picking(a)
	return public
}

// Answer is how a target meets the Attack. For an NPC it has only what the Narrator has chosen, and no number.
func (s *Stage) Answer(target rosette.Target) string {
	id := target.ID
	boost, blocks := words.If(s.filled(id, rosette.Boosts), "boosted"), s.filled(id, rosette.Blocks)
	if s.Actor(id).Role.Player() {
		r := s.result(target)
		boost, blocks = words.If(r.Doubled != "", fmt.Sprint("boosted to ", r.Against.Sum())), r.blocked
	}
	return engine.Join(", ", boost, words.If(blocks, "blocks"), words.If(s.filled(id, rosette.Succeeds), "makes it miss"),
		words.If(s.filled(id, rosette.Afflicted), "an Affliction if hit"))
}

// attempt is "" until an Attack has a target, and while its attacker is still forming it.
func (s *Stage) attempt() string {
	by, d := s.Challenger(), s.draft()
	switch {
	case by == nil, d.Said == rosette.Forming, d.Kind == rosette.PlainAttack && len(d.Targets) == 0:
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

package schema

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Landing says what each copy of a stake changes. The zero value is whatever the stake usually does.
type Landing struct {
	Does Effect `json:"does,omitempty" toml:"does"`
	On   Place  `json:"on,omitempty" toml:"on"`
	// Who is the character for [OnCharacter].
	Who engine.ID `json:"who,omitempty" toml:"-"`
	// Name is the condition or counter. Left blank, Sort picks a cluster or a pool of health.
	Name string        `json:"name,omitempty" toml:"name"`
	Sort ConditionSort `json:"sort,omitempty" toml:"sort"`
	// Note goes on a new condition, and tells one slander from the next.
	Note string `json:"note,omitempty" toml:"note"`
}

// Effect is what a stake does to the numbers on the table.
type Effect string

// The effects. The first three suit any roll; the rest are the references' own.
const (
	Narrate      Effect = "narrate"
	Raise        Effect = "raise"
	Lower        Effect = "lower"
	Strike       Effect = "strike"
	PullTrick    Effect = "trick"
	AddFlaw      Effect = "flaw"
	Improve      Effect = "improve"
	ShiftLead    Effect = "shift-lead"
	GainLead     Effect = "gain-lead"
	CountDown    Effect = "count-down"
	AddPursuer   Effect = "add-pursuer"
	SplitLeads   Effect = "split-leads"
	StallPursuer Effect = "stall-pursuer"
)

// UnmarshalText reads an effect's name.
func (e *Effect) UnmarshalText(text []byte) error {
	return words.Read(e, text, "an effect of a stake", Narrate, Raise, Lower, Strike, PullTrick, AddFlaw, Improve,
		ShiftLead, GainLead, CountDown, AddPursuer, SplitLeads, StallPursuer)
}

// Place is who or what a stake lands on.
type Place string

// The places.
const (
	OnRoller    Place = ""
	OnScene     Place = "scene"
	OnTarget    Place = "target"
	OnCharacter Place = "character"
	OnCounter   Place = "counter"
)

// UnmarshalText reads a place's name.
func (p *Place) UnmarshalText(text []byte) error {
	return words.Read(p, text, "a place for a stake to land", OnScene, OnTarget, OnCharacter, OnCounter)
}

// usualPlaces has the sorts of condition that do not land on the roller.
var usualPlaces = map[ConditionSort]Place{SortProgress: OnScene, SortTarget: OnTarget}

// direction is 1 for an effect that raises, -1 for one that lowers, and otherwise 0.
func (e Effect) direction() int {
	switch e {
	case Raise:
		return 1
	case Lower:
		return -1
	default:
		return 0
	}
}

func (l Landing) forStake(stake Stake) Landing {
	if l.Does != "" {
		return l
	}
	switch {
	case stake.Lowers != "":
		l.Does, l.Sort = Lower, stake.Lowers
	case stake.Raises != "" || l.Name != "":
		l.Does, l.Sort = Raise, stake.Raises
	default:
		l.Does = Narrate
	}
	if l.On == OnRoller {
		l.On = usualPlaces[l.Sort]
	}
	return l
}

// Holder is who bears what lands. It is "" for a guest, whose sheet is elsewhere, or for someone who is gone.
func (l Landing) Holder(g Group) engine.ID {
	var holder engine.ID
	switch l.On {
	case OnRoller:
		holder = rollerID(g)
	case OnScene:
		holder = SceneID
	case OnTarget:
		holder = TargetOf(g)
	case OnCharacter:
		holder = l.Who
	}
	if l.On == OnTarget && holder == "" && l.Sort != SortDamage {
		return SceneID
	} else if HolderName(g, holder) == "" {
		return ""
	}
	return holder
}

// condition is the name that the landing comes to, or "" if the guide has yet to give one.
func (l Landing) condition(r Rules) string {
	if !engine.Blank(l.Name) || l.Sort == "" {
		return strings.TrimSpace(l.Name)
	}
	// The table's own clusters come last, and are preferred.
	for _, cluster := range slices.Backward(r.AllClusters()) {
		for _, stage := range cluster.Stages {
			if stage.Role == Step && cluster.Sort == l.Sort || stage.Role == Apart && stage.Sort == l.Sort {
				return stage.Name
			}
		}
	}
	if i := slices.IndexFunc(Dangers(), func(s Stake) bool { return s.Raises == l.Sort }); i >= 0 {
		return Dangers()[i].Condition
	}
	return ""
}

// land applies a change's levels to conditions or health, with any split that the guide has made.
func (o *resolution) land(g Group, c *Change, l Landing) Group {
	// A foe that this roll beats is still the one that its other stakes land on.
	holder := l.Holder(o.before)
	if holder == "" {
		return g
	}
	split := 0
	if !engine.Blank(c.Edit.SplitName) {
		split = clamp(c.Edit.Split, 0, c.Levels)
	}
	before := ConditionsOf(g, holder)
	g, health := landOn(g, holder, c, l, c.Levels-split)
	l.Name = c.Edit.SplitName
	if split > 0 {
		g, _ = landOn(g, holder, c, l, split)
	}
	after := slices.Clone(ConditionsOf(g, holder))
	for i, condition := range after {
		_, _, clustered := g.Rules.StageOf(condition)
		if condition.Rating == MaxRating && condition.Trouble == "" && !clustered && !slices.Contains(before, condition) {
			c.Troubled, after[i].Trouble = condition.Name, strings.TrimSpace(c.Edit.Trouble)
		}
	}
	c.Result = engine.Join(", ", health, describeChanges(before, after))
	if c.excess > 0 {
		c.Result = engine.Join(" ", c.Result, fmt.Sprintf("(%s past the limit)", engine.Count(c.excess, "level")))
	}
	c.Result, c.onRoller = o.withHolderName(holder, c.Result), holder == o.roller
	return withConditions(g, holder, after)
}

// landOn returns the group with the levels landed, and the words for any change to health.
func landOn(g Group, holder engine.ID, c *Change, l Landing, levels int) (Group, string) {
	name := l.condition(g.Rules)
	conditions := ConditionsOf(g, holder)
	at := Ref{Name: name, Note: l.Note}.index(conditions)
	fresh := Condition{Name: name, Note: strings.TrimSpace(l.Note)}
	if at >= 0 {
		fresh.Stage, fresh.Gear = conditions[at].Stage, conditions[at].Gear
	}
	cluster, stage, clustered := g.Rules.StageOf(fresh)
	if damage := cluster.Sort == SortDamage && stage.onLadder() || name == "" && l.Sort == SortDamage; damage {
		if after, words := changeHealth(g, holder, l.Does.direction()*levels); words != "" {
			return after, words
		}
	}
	if name == "" {
		c.Unnamed = true
		return g, ""
	}
	if l.Does == Lower {
		return withConditions(g, holder, withLevelsRemoved(cluster, stage, conditions, at, levels)), ""
	}
	if stage.onLadder() || stage.Role == Apart {
		conditions, levels = cluster.spendShields(conditions, levels, c)
	}
	if !clustered {
		fresh.Sort = l.Sort
	}
	return withConditions(g, holder, withLevelsAdded(cluster, stage, conditions, fresh, levels, c)), ""
}

// changeHealth damages a delver, or a foe with a pool. For anyone else its words are "".
func changeHealth(g Group, holder engine.ID, amount int) (Group, string) {
	if c, ok := g.Character(holder); ok && g.Rules.Delvers {
		c, words := damaged(g.Rules, c, amount)
		return g.Putting(c), words
	}
	foe, _ := g.Table.Foe(holder)
	if foe.Pool <= 0 {
		return g, ""
	}
	before := foe.Health()
	foe.Damage = clamp(foe.Damage+amount, 0, foe.Pool)
	g.Table = g.Table.withFoe(foe)
	words := changeText("Health", before, foe.Health())
	if foe.Beaten() {
		words += ", beaten"
	}
	return g, words
}

// withLevelsRemoved takes levels off a condition or, on a ladder, off the severe end first.
func withLevelsRemoved(cluster Cluster, stage Stage, conditions []Condition, at, levels int) []Condition {
	if !stage.onLadder() {
		if at >= 0 && levels > 0 {
			return lowered(conditions, at, levels)
		}
		return conditions
	}
	for range levels {
		if _, worst := cluster.worstStep(conditions); worst >= 0 {
			conditions = lowered(conditions, worst, 1)
		}
	}
	return conditions
}

func withLevelsAdded(cluster Cluster, stage Stage, conditions []Condition, fresh Condition, levels int, c *Change) []Condition {
	if levels <= 0 {
		return conditions
	}
	if stage.onLadder() {
		d := cluster.addLevels(conditions, levels, c.Edit.Offer)
		// What is accepted must not hide the other offers.
		c.Offers, c.excess = cluster.addLevels(conditions, levels, "").offers, c.excess+d.excess
		return d.conditions
	}
	at := fresh.On("").index(conditions)
	if at < 0 || stage.Role == Apart && !engine.SameName(conditions[at].Note, fresh.Note) {
		at, conditions = len(conditions), engine.With(conditions, fresh)
	}
	if stage.Role == Offer || stage.Role == Final {
		return conditions
	}
	conditions, excess := raised(conditions, at, levels)
	c.excess += excess
	return conditions
}

// spendShields spends the levels of shields that the guide has chosen, each against one incoming level.
func (cl Cluster) spendShields(conditions []Condition, levels int, c *Change) ([]Condition, int) {
	for _, shield := range cl.InRole(Shield) {
		at := slices.IndexFunc(conditions, shield.is)
		if at < 0 || conditions[at].Rating < 1 {
			continue
		}
		c.Shields = append(c.Shields, conditions[at])
		name := conditions[at].Name
		asked := countOf(c.Edit.Blocks, func(block string) bool { return block == name })
		if spent := min(asked, conditions[at].Rating, levels); spent > 0 {
			conditions, levels = lowered(conditions, at, spent), levels-spent
		}
	}
	return conditions, levels
}

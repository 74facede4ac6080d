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
	// Line is the conditions as the guide typed them, such as "Burned 3, Bruised 2". It takes the place of Name and Note.
	Line string `json:"line,omitempty" toml:"-"`
	// Renamed marks a line that was typed for one roll's result. The next roll goes back to LaidLine.
	Renamed  bool   `json:"renamed,omitempty" toml:"-"`
	LaidLine string `json:"laid_line,omitempty" toml:"-"`
}

func (l Landing) asLaid() Landing {
	if l.Renamed {
		l.Line, l.Renamed, l.LaidLine = l.LaidLine, false, ""
	}
	return l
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
	case stake.Raises != "" || l.Name != "" || l.Line != "":
		l.Does, l.Sort = Raise, stake.Raises
	default:
		l.Does = Narrate
	}
	if l.On == OnRoller {
		l.On = usualPlaces[l.Sort]
	}
	if l.On == OnRoller && l.Line != "" && l.Sort == "" && stake.lingers() {
		l.On = OnScene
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

// land applies a change's levels to the conditions of its line, or to what its stake usually moves. laid counts the stake's tokens.
func (o *resolution) land(g Group, c *Change, l Landing, laid int) Group {
	// A foe that this roll beats is still the one that its other stakes land on.
	w, usual, phrases := &writing{g: g, change: c}, l.Holder(o.before), readLine(g, l.Line)
	if guest := o.roll.Guest; l.On == OnRoller && !engine.Blank(guest) && guest != UnnamedGuest && l.Line+l.condition(g.Rules) != "" {
		w.g, usual = summon(g, guest)
	}
	if len(phrases) == 0 {
		w.land(phrase{}, usual, l, c.Levels)
	} else {
		w.share(phrases, usual, l, c.Levels, laid)
	}
	for i, holder := range w.touched {
		before, after := ConditionsOf(w.before[i], holder), slices.Clone(ConditionsOf(w.g, holder))
		for j, condition := range after {
			_, _, clustered := g.Rules.StageOf(condition)
			if condition.Rating == MaxRating && condition.Trouble == "" && !clustered && !slices.Contains(before, condition) &&
				w.g.Table.counterIndex(holder) < 0 {
				c.Troubled, after[j].Trouble = condition.Name, strings.TrimSpace(c.Edit.Trouble)
				w.g = withConditions(w.g, holder, after)
			}
		}
	}
	c.Result, c.OnRoller = w.describe(o.roller), len(w.touched) > 0 && w.touched[0] == o.roller
	if c.Result == "" && c.Wants == "" && c.Levels > 0 && l.Does == Lower && l.On == OnRoller && len(phrases) > 0 {
		c.Result, c.OnRoller, c.unlisted = RollerName(g)+" loses "+strings.TrimRight(strings.TrimSpace(l.Line), "."), false, true
	}
	if c.Excess > 0 {
		c.Result = engine.Join(" ", c.Result, fmt.Sprintf("(%s left over)", engine.Count(c.Excess, "level")))
	}
	return w.g
}

// landOn moves one holder's condition, or health, by some levels.
func landOn(g Group, holder engine.ID, c *Change, l Landing, levels int) Group {
	name, conditions := l.condition(g.Rules), ConditionsOf(g, holder)
	at := Ref{Name: name, Note: l.Note}.index(conditions)
	fresh := Condition{Name: name, Note: strings.TrimSpace(l.Note), Sort: l.Sort}
	if at >= 0 {
		fresh.Stage, fresh.Gear = conditions[at].Stage, conditions[at].Gear
		if l.Sort != SortDamage {
			fresh.Sort = conditions[at].Sort
		}
	}
	cluster, stage, clustered := g.Rules.StageOf(fresh)
	if clustered {
		fresh.Sort, fresh.Name = "", stage.Name
	}
	wound := g.Rules.NamedWound(fresh)
	if wound || cluster.Sort == SortDamage && stage.onLadder() {
		if after, pooled := changeHealth(g, holder, l.Does.direction()*levels); pooled {
			return after
		}
	}
	wounds, laddered := g.Rules.ladderOf(fresh)
	switch {
	case name == "":
		c.Unnamed = true
	case levels <= 0, l.Does == Lower && at < 0 && !stage.onLadder():
	case l.Does == Lower && stage.onLadder():
		conditions = cluster.withoutLevels(conditions, levels)
	case l.Does == Lower:
		conditions = lowered(conditions, at, levels)
	case wound && laddered:
		if at >= 0 {
			conditions = engine.Edited(conditions, at, func(held *Condition) { held.Sort = SortDamage })
		}
		conditions = wounds.climb(conditions, levels, fresh, c)
	default:
		conditions = withLevelsAdded(cluster, stage, conditions, fresh, levels, c)
	}
	return withConditions(g, holder, conditions)
}

// changeHealth damages a delver, or a foe with a pool, and reports whether the holder is either.
func changeHealth(g Group, holder engine.ID, amount int) (Group, bool) {
	if c, ok := g.Character(holder); ok && g.Rules.Delvers {
		c, _ = damaged(g.Rules, c, amount)
		return g.Putting(c), true
	}
	foe, _ := g.Table.Foe(holder)
	if foe.Pool <= 0 {
		return g, false
	}
	foe.Damage = clamp(foe.Damage+amount, 0, foe.Pool)
	g.Table = g.Table.withFoe(foe)
	return g, true
}

// climb is [Cluster.addLevels] under the guide's edit of a change.
func (cl Cluster) climb(conditions []Condition, levels int, wound Condition, c *Change) []Condition {
	conditions, levels = cl.spendShields(conditions, levels, c)
	// What is accepted must not hide the other offers.
	for _, offer := range cl.addLevels(conditions, levels, "", wound).offers {
		if !slices.ContainsFunc(c.Offers, func(s Stage) bool { return s.Key == offer.Key }) {
			c.Offers = append(c.Offers, offer)
		}
	}
	if c.tookOffer {
		return conditions
	}
	d := cl.addLevels(conditions, levels, c.Edit.Offer, wound)
	c.Excess += d.excess
	c.tookOffer = slices.ContainsFunc(d.offers, func(s Stage) bool { return s.called(c.Edit.Offer) })
	return d.conditions
}

func withLevelsAdded(cluster Cluster, stage Stage, conditions []Condition, fresh Condition, levels int, c *Change) []Condition {
	if stage.onLadder() {
		return cluster.climb(conditions, levels, Condition{}, c)
	}
	if stage.Role == Apart {
		if conditions, levels = cluster.spendShields(conditions, levels, c); levels == 0 {
			return conditions
		}
	}
	at := fresh.On("").index(conditions)
	if at < 0 || stage.Role == Apart && !engine.SameName(conditions[at].Note, fresh.Note) {
		at, conditions = len(conditions), engine.With(conditions, fresh)
	}
	if stage.Role == Offer || stage.Role == Final {
		return conditions
	}
	conditions, excess := raised(conditions, at, levels)
	c.Excess += excess
	return conditions
}

// spendShields spends the levels of shields that the guide has chosen, each against one incoming level.
func (cl Cluster) spendShields(conditions []Condition, levels int, c *Change) ([]Condition, int) {
	for _, shield := range cl.InRole(Shield) {
		at := slices.IndexFunc(conditions, shield.is)
		if at < 0 || conditions[at].Rating < 1 {
			continue
		}
		name := conditions[at].Name
		if (Ref{Name: name}).index(c.Shields) < 0 {
			c.Shields = append(c.Shields, conditions[at])
		}
		is := func(block string) bool { return block == name }
		asked := engine.CountOf(c.Edit.Blocks, is) - engine.CountOf(c.blocked, is)
		if spent := min(asked, conditions[at].Rating, levels); spent > 0 {
			conditions, levels = lowered(conditions, at, spent), levels-spent
			c.blocked = append(c.blocked, slices.Repeat([]string{name}, spent)...)
		}
	}
	return conditions, levels
}

package schema

import (
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Downfall is someone who is out of the action.
type Downfall struct {
	Name string `json:"name"`
	// State is "dead", "unconscious", "beaten" or the like.
	State string `json:"state"`
	Foe   bool   `json:"foe,omitempty"`
}

// Sentence is "Wystan is dead."
func (d Downfall) Sentence() string { return d.Name + " is " + d.State + "." }

const beaten = "beaten"

// StateOf says what has put a character or a foe out of the action, or is "": an empty
// pool of health, the end of a cluster, or a state that was accepted in place of more harm.
func StateOf(g Group, holder engine.ID) string {
	if foe, _ := g.Table.Foe(holder); foe.Beaten() {
		return beaten
	}
	state := ""
	if c, ok := g.Character(holder); ok && g.Rules.Delvers {
		health := HealthOf(g.Rules, c)
		if health.Dead {
			return health.Remark()
		}
		state = health.Remark()
	}
	for _, condition := range ConditionsOf(g, holder) {
		if condition.Rating > 0 || condition.Gear {
			continue
		}
		switch _, stage, _ := g.Rules.StageOf(condition); stage.Role {
		case Final:
			return strings.ToLower(condition.Name)
		case Offer:
			state = strings.ToLower(condition.Name)
		}
	}
	return state
}

func newDownfalls(before, after Group) (downfalls []Downfall) {
	for _, holder := range conditionHolders(after) {
		if state := StateOf(after, holder); state != "" && holder != SceneID && state != StateOf(before, holder) {
			downfalls = append(downfalls, Downfall{HolderName(after, holder), state, after.Table.foeIndex(holder) >= 0})
		}
	}
	return downfalls
}

// PreviewDownfalls lists those whom [Finish] would put out of the action.
func PreviewDownfalls(g Group) []Downfall { return newDownfalls(g, resolveRoll(g).g) }

// Summary is a character's health, conditions and die penalty in a few words. It leaves out gear, notes, and what [StateOf] says.
func Summary(g Group, c Character) string {
	r, state := g.Rules, StateOf(g, c.ID)
	var parts []string
	if r.Delvers {
		health := HealthOf(r, c)
		parts = append(parts, fmt.Sprintf("Health %d/%d", health.Left, health.Most))
	}
	others := engine.Where(c.PersonalConditions(), func(held Condition) bool { return !engine.SameName(held.Name, state) })
	// A narrow place may cut the end off, so the worst comes first.
	wound := func(held Condition) bool {
		_, laddered := r.ladderOf(held)
		return laddered
	}
	others = append(engine.Where(others, wound), engine.Where(others, func(held Condition) bool { return !wound(held) })...)
	parts = append(parts, engine.Map(others, Condition.Label)...)
	if penalty := r.woundPenalty(c.Conditions) + engine.Sum(c.Conditions, r.PenaltyOf); penalty > 0 {
		parts = append(parts, "−"+engine.Count(penalty, "die"))
	}
	return strings.Join(parts, ", ")
}

package view

import (
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/schema"
)

// Suggestions are the ready stakes that fit what is typed, or the skill that is picked.
type Suggestions struct {
	// All is absent while none are called for. Asked marks those that answer what was typed.
	All     Control
	Asked   bool
	Actions []Suggestion
}

// Suggestion is one action's ready stakes: Read shows them, and each of Risks lays them.
type Suggestion struct {
	Read  Control
	Risks []Control
}

// wantsStakes reports whether the board is empty, or holds an earlier roll's stakes under a new attempt.
func (b *builder) wantsStakes() bool {
	return b.phase == schema.PhaseStakes && !b.roll.UnderWay() && (!b.roll.Laid() || b.roll.Relaid && b.roll.Attempt != "")
}

func (b *builder) matches() Control {
	if !b.wantsStakes() {
		return Control{}
	}
	found := schema.MatchedActions(b.g)
	if len(found) == 0 {
		return Control{}
	}
	return view.NewButton("matches", "Read “"+found[0].Name+"”", browse(b.roll.Attempt, found[0].Key))
}

func (b *builder) suggestions() Suggestions {
	const most = 3
	all := view.NewButton("ready", fmt.Sprintf("All %d…", len(schema.Actions())), browse("", "")).Named("All ready stakes")
	if matched := b.matches().Shown(); matched || b.wantsStakes() && !b.roll.Laid() {
		return Suggestions{all, matched, engine.Map(atMost(schema.SuggestActions(b.g), most), b.suggestion)}
	}
	// Stakes that have just been laid stay, so that another risk is one click away.
	if laid, ok := schema.Actions().Keyed(b.roll.Action); ok && b.phase == schema.PhaseStakes && !b.roll.UnderWay() {
		return Suggestions{All: all, Actions: []Suggestion{b.suggestion(laid)}}
	}
	return Suggestions{}
}

func (b *builder) suggestion(action schema.Action) Suggestion {
	id := view.ID("ready").And(string(action.Key))
	read := view.NewButton(id, action.Name, browse("", action.Key)).Detailed(RolledWith(b.g, action, 1)).Tipped("Read its stakes")
	return Suggestion{read, engine.Map(schema.Risks(), func(risk schema.Risk) Control {
		laid := action.At(risk)
		dangers := engine.Map(laid.Dangers, func(tile schema.Tile) string { return TileName(b.g.Rules, tile) + ": " + tile.Wording })
		return Control{
			ID: id.And(string(risk)), Role: view.Choice, Label: engine.Capitalised(risk), Name: action.Name + ", " + string(risk),
			Detail: engine.Count(laid.Standing(), "danger"), Tip: strings.Join(dangers, "\n"),
			On: b.roll.Action == action.Key && b.roll.Standing() == laid.Standing(), Action: b.layAction(action, risk),
		}
	})}
}

// RolledWith names up to so many of the skills that suit an action.
func RolledWith(g schema.Group, action schema.Action, most int) string {
	if suited := atMost(action.SkillNames(g), most); len(suited) > 0 {
		return "with " + engine.Series(suited, "or")
	}
	return ""
}

// TileName is a tile's stake, with its tokens if it has several.
func TileName(rules schema.Rules, tile schema.Tile) string {
	stake, _ := rules.FindStake(tile.Stake)
	if len(tile.Tokens) > 1 {
		return fmt.Sprintf("%s ×%d", stake.Name, len(tile.Tokens))
	}
	return stake.Name
}

// LayAction lays ready stakes that were chosen from the whole list.
func LayAction(g schema.Group, scope Scope, viewer Viewer, action schema.Action, risk schema.Risk) Action {
	return newBuilder(g, scope, viewer).layAction(action, risk)
}

func (b *builder) layAction(action schema.Action, risk schema.Risk) Action {
	lay := b.layAnew("Lay "+action.Name, view.With2(schema.LayAction, action, risk))
	knack, needed := b.g.Rules.AllBackgrounds().Keyed(action.Knack)
	if !needed || b.preparing() || lay.Run == nil {
		return lay
	}
	return lay.Telling(func(_, _ schema.Group) notice {
		return notice{Text: "This roll needs " + knack.Name + ". Invoke it on the left, which also picks the skill."}
	})
}

package scene

import (
	"cmp"
	"strings"

	"github.com/tentfold/tentfold/engine/internal/words"
	"github.com/tentfold/tentfold/engine/rosette"
)

// wording is the parts of an option's hint.
type wording struct {
	does string
	// usual is set when it does no more than its slot says.
	usual bool
	per   rosette.Span
	only  rosette.TieCondition
	when  string
}

var (
	boostsFreely = wording{does: "Always boosted", usual: true}
	boosts       = wording{does: "Boosts", usual: true}
	givesEdge    = wording{does: "An Edge", usual: true}
	blocksEdge   = wording{does: "Blocks the Edge", usual: true}
)

// worded adds the power's conditions.
func (p power) worded(w wording) wording {
	w.when = cmp.Or(p.When, words.Around("you ", p.What, ""))
	w.only = p.Only
	return w
}

// whom words the people to whom the power is limited, or is "".
func (w wording) whom() string {
	switch w.only {
	case "":
		return ""
	case rosette.Tied:
		return "only with someone you have a Tie with"
	default:
		return "against someone you have no Tie with"
	}
}

func (w wording) hint() string {
	// This limit is said first, since later in the sentence it reads as a condition for keeping the boost.
	if w.only == rosette.Tied {
		w.does, w.only = "This concerns only someone you have a Tie with. "+w.does+" with them", ""
	}
	return w.does + words.Around(" once a ", string(w.per), "") + words.Around(" ", w.whom(), "") +
		words.Around(" when ", w.when, "")
}

// fits shortens the hint to its conditions, where the slot says the rest.
func (w wording) fits() string {
	condition := strings.TrimPrefix(w.when, "you ") + words.Around(", ", w.whom(), "")
	switch {
	case !w.usual || w.when == "" && w.only != "":
		return w.hint()
	case w.per != "" && w.when != "":
		return "1/" + string(w.per) + ": " + condition
	case w.per != "":
		return "once a " + string(w.per)
	}
	return condition
}

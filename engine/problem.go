package engine

import (
	"fmt"
	"slices"
)

// Severity says how much a [Problem] matters. Greater is worse.
type Severity int

const (
	// Reminder is something usual but not required, such as a cue.
	Reminder Severity = iota
	// Warning is legal but may be a slip.
	Warning
	// Missing is a required choice that has not been made yet.
	Missing
	// Broken is a choice that goes against a rule.
	Broken
)

func (s Severity) String() string {
	return [...]string{"reminder", "warning", "missing", "broken rule"}[s]
}

// Section is a part of a character sheet, under the name its book gives it.
type Section string

// Rule names what a problem is about, such as "skill-count" or "repeat:famous".
// Files store it when a table agrees to a problem, so it must stay stable.
type Rule string

// Problem is one finding of a check: where it is, why, and how to mend it.
type Problem struct {
	Severity Severity
	Where    Section
	Rule     Rule
	Why      string
	Mend     string
	// Agreed marks a problem that the table has chosen to live with.
	Agreed bool
	// Slip is set if the problem is a name that may be a misspelling.
	Slip Slip
}

// Slip is an unknown name, and the entry that may have been meant.
type Slip struct {
	Typed string
	Meant Pick
}

// Mend returns the entry that was meant, with the pick's answers, if the pick is the one that was typed.
func (s Slip) Mend(pick Pick) Pick {
	if SameName(pick.Name, s.Typed) {
		pick.Key, pick.Name = s.Meant.Key, s.Meant.Name
	}
	return pick
}

// Illegal reports whether the problem keeps a character from being legal.
func (p Problem) Illegal() bool { return p.Severity >= Missing && !p.Agreed }

func (p Problem) String() string {
	return fmt.Sprintf("%s: %s %s", p.Where, p.Why, p.Mend)
}

// Problems is the result of a check, in the order of the sheet.
type Problems []Problem

// Legal reports whether nothing is missing or broken without the table's leave.
func (ps Problems) Legal() bool { return !slices.ContainsFunc(ps, Problem.Illegal) }

// Agreeing returns the problems with those under the given rules marked as agreed.
func (ps Problems) Agreeing(rules []Rule) Problems {
	agreed := map[Rule]bool{}
	for _, rule := range rules {
		agreed[rule] = true
	}
	return AllEdited(ps, func(p *Problem) { p.Agreed = agreed[p.Rule] })
}

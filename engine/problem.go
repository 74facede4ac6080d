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
	return Map(ps, func(p Problem) Problem {
		p.Agreed = slices.Contains(rules, p.Rule)
		return p
	})
}

// Quota compares how many of something a character has with how many it should.
type Quota struct {
	Have, Want int
	// AtLeast makes Want a floor rather than an exact count.
	AtLeast bool
}

// Open is how many are still to be chosen.
func (q Quota) Open() int { return max(q.Want-q.Have, 0) }

// Over is how many too many there are.
func (q Quota) Over() int {
	if q.AtLeast {
		return 0
	}
	return max(q.Have-q.Want, 0)
}

func (q Quota) String() string {
	switch {
	case q.AtLeast && q.Want == 0:
		return fmt.Sprint(q.Have)
	case q.AtLeast:
		return fmt.Sprintf("%d of %d+", q.Have, q.Want)
	}
	return fmt.Sprintf("%d of %d", q.Have, q.Want)
}

// Check reports a shortfall or an excess of the thing that noun names.
func (q Quota) Check(where Section, rule Rule, noun string) Problems {
	problem := Problem{Where: where, Rule: rule}
	floor := ""
	if q.AtLeast {
		floor = "at least "
	}
	problem.Why = fmt.Sprintf("Has %s; a new character has %s%d.", Count(q.Have, noun), floor, q.Want)
	switch {
	case q.Open() > 0:
		problem.Severity, problem.Mend = Missing, fmt.Sprintf("Add %s.", Count(q.Open(), noun))
	case q.Over() > 0:
		problem.Severity, problem.Mend = Broken, fmt.Sprintf("Remove %s.", Count(q.Over(), noun))
	default:
		return nil
	}
	return Problems{problem}
}

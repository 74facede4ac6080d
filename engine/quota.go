package engine

import "fmt"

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
	if q.AtLeast && q.Have >= q.Want {
		return fmt.Sprint(q.Have)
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

package builder

import (
	"cmp"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// ToDo lists the problems that are still open, in the form's order but with what is optional last.
func ToDo(problems engine.Problems) engine.Problems {
	open := engine.Where(problems, func(p engine.Problem) bool { return !p.Agreed })
	slices.SortStableFunc(open, func(a, b engine.Problem) int {
		return cmp.Compare(min(b.Severity, engine.Missing), min(a.Severity, engine.Missing))
	})
	return open
}

// Task words a problem for that list.
func Task(problem engine.Problem) string {
	if problem.Severity == engine.Reminder {
		return "Optional: " + problem.Mend
	}
	return problem.Mend
}

// Noted lists the problems that show under a part. What is merely still to do would only nag there.
func (p Part) Noted(problems engine.Problems) engine.Problems {
	return engine.Where(problems, func(problem engine.Problem) bool {
		return problem.Where == p.Section && (problem.Agreed || problem.Severity == engine.Broken || problem.Severity == engine.Warning)
	})
}

// Remark words a problem for under its part.
func Remark(problem engine.Problem) string {
	if problem.Agreed {
		return "Agreed at the table: " + problem.Why
	}
	return problem.Why + " " + problem.Mend
}

// Counter words a quota, as "2 of 3", or is empty where nothing is counted.
func Counter(quota engine.Quota) string {
	switch {
	case quota.Over() > 0:
		return quota.String() + ", too many"
	case quota.Want > 0:
		return quota.String()
	}
	return ""
}

package game

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Few is a line for [Game.DescribeRules] that names the first of a list under a heading, or "" for an empty list.
func Few(heading string, names []string) string {
	const most = 5
	if len(names) == 0 {
		return ""
	}
	if len(names) > most {
		names = engine.With(names[:most-1], fmt.Sprintf("%d more", len(names)-most+1))
	}
	return heading + ": " + strings.Join(names, ", ") + "."
}

// Amended is such a line for the entries that a table has added, changed or hidden in one list.
func Amended[E engine.Listed](heading string, amendments engine.Amendments[E]) string {
	names := engine.Map(amendments.Entries, func(entry E) string { return entry.Listing().Name })
	if hidden := len(amendments.Hidden); hidden > 0 {
		return strings.TrimSuffix(cmp.Or(Few(heading, names), heading+":"), ".") + fmt.Sprintf(" (%d hidden).", hidden)
	}
	return Few(heading, names)
}

package game

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// Part is a piece of a character that can be compared, and taken from either of two versions.
type Part[C any] struct {
	name string
	// lines describes it, without any Secret's answer.
	lines func(C) []string
	take  func(into, from C) C
	// followsLedger marks what spending XP changes.
	followsLedger bool
}

// Bought marks a part that spending XP changes.
func Bought[C any](a Part[C]) Part[C] {
	a.followsLedger = true
	return a
}

// PartAt is the part that is one field, which place points to in a copy of the character.
func PartAt[C, F any](name engine.Section, place func(*C) *F, lines func(F) []string) Part[C] {
	return Part[C]{
		name: string(name),
		lines: func(c C) []string {
			return engine.Where(lines(*place(&c)), func(s string) bool { return !engine.Blank(s) })
		},
		take: func(into, from C) C {
			*place(&into) = *place(&from)
			return into
		},
	}
}

// OneLine describes a text as itself.
func OneLine(text string) []string { return []string{text} }

// LineEach describes a list by a line for each item.
func LineEach[E any](line func(E) string) func([]E) []string {
	return func(list []E) []string { return engine.Map(list, line) }
}

func profileParts[C campaign.Character[C]]() []Part[C] {
	type profile = campaign.Profile
	return engine.Map([]Part[profile]{
		PartAt("Name", func(p *profile) *string { return &p.Name }, OneLine),
		PartAt("Player", func(p *profile) *string { return &p.Player }, OneLine),
		PartAt("Portrait", func(p *profile) *[]byte { return &p.Portrait }, func(picture []byte) []string {
			if len(picture) == 0 {
				return nil
			}
			return OneLine(fmt.Sprintf("A picture (no. %.2x)", sha256.Sum256(picture)))
		}),
		Bought(PartAt("XP", func(p *profile) *campaign.Ledger { return &p.XP }, func(ledger campaign.Ledger) []string {
			return engine.Map(ledger, func(line campaign.XP) string { return fmt.Sprintf("%+d %s", line.Points, line.For) })
		})),
		PartAt("Starting counts", func(p *profile) *bool { return &p.Advanced }, func(advanced bool) []string {
			if !advanced {
				return nil
			}
			return OneLine("No longer held to them")
		}),
		Bought(PartAt("Baseline for XP", func(p *profile) *campaign.Baseline { return &p.Baseline },
			func(baseline campaign.Baseline) []string {
				return engine.Map(slices.Sorted(maps.Keys(baseline.Beyond)), func(sort campaign.Sort) string {
					return fmt.Sprintf("%+d %s", baseline.Beyond[sort], sort)
				})
			})),
		PartAt("Agreed rules", func(p *profile) *[]engine.Rule { return &p.Agreed },
			LineEach(func(rule engine.Rule) string { return string(rule) })),
	}, func(a Part[profile]) Part[C] {
		return Part[C]{
			name:  a.name,
			lines: func(c C) []string { return a.lines(c.Who()) },
			take:  func(into, from C) C { return into.WithProfile(a.take(into.Who(), from.Who())) },

			followsLedger: a.followsLedger,
		}
	})
}

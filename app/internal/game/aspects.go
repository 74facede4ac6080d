package game

import (
	"crypto/sha256"
	"fmt"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

// aspect is a part of a character that can be compared, and taken from either of two versions.
type aspect[C any] struct {
	name string
	// lines describes it, without any Secret's answer.
	lines func(C) []string
	take  func(into, from C) C
	// followsLedger marks what spending XP changes.
	followsLedger bool
}

// bought marks an aspect that spending XP changes.
func bought[C any](a aspect[C]) aspect[C] {
	a.followsLedger = true
	return a
}

// part is the aspect of one field, which place points to in a copy of the character.
func part[C, F any](name engine.Section, place func(*C) *F, lines func(F) []string) aspect[C] {
	return aspect[C]{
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

func oneLine(text string) []string { return []string{text} }

func each[E any](line func(E) string) func([]E) []string {
	return func(list []E) []string { return engine.Map(list, line) }
}

func profileAspects[C campaign.Character[C]]() []aspect[C] {
	type profile = campaign.Profile
	return engine.Map([]aspect[profile]{
		part("Name", func(p *profile) *string { return &p.Name }, oneLine),
		part("Player", func(p *profile) *string { return &p.Player }, oneLine),
		part("Portrait", func(p *profile) *[]byte { return &p.Portrait }, func(picture []byte) []string {
			if len(picture) == 0 {
				return nil
			}
			return oneLine(fmt.Sprintf("A picture (no. %.2x)", sha256.Sum256(picture)))
		}),
		bought(part("XP", func(p *profile) *campaign.Ledger { return &p.XP }, func(ledger campaign.Ledger) []string {
			return engine.Map(ledger, func(line campaign.XP) string { return fmt.Sprintf("%+d %s", line.Points, line.For) })
		})),
		part("Starting counts", func(p *profile) *bool { return &p.Advanced }, func(advanced bool) []string {
			return oneLine(map[bool]string{true: "No longer held to them"}[advanced])
		}),
		part("Agreed rules", func(p *profile) *[]engine.Rule { return &p.Agreed }, each(func(rule engine.Rule) string { return string(rule) })),
	}, func(a aspect[profile]) aspect[C] {
		return aspect[C]{
			name:  a.name,
			lines: func(c C) []string { return a.lines(c.Who()) },
			take:  func(into, from C) C { return into.WithProfile(a.take(into.Who(), from.Who())) },

			followsLedger: a.followsLedger,
		}
	})
}

package merge

import (
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
)

type profile = campaign.Profile

// The names of the parts that say who a character is.
const (
	namePart     = "Name"
	playerPart   = "Player"
	portraitPart = "Portrait"
)

// withProfile puts a game's own parts among those that every character has. Attendance is the group's to say, so is in none.
func withProfile[C campaign.Character[C]](own []Part[C]) []Part[C] {
	lifted := func(parts ...Part[profile]) []Part[C] {
		return engine.Map(parts, func(p Part[profile]) Part[C] {
			return Part[C]{
				name: p.name, reworded: p.reworded, single: p.single, quiet: p.quiet,
				lines: func(c C) []line { return p.lines(c.Who()) },
				build: func(into, ours, theirs C, items []item) C {
					return into.WithProfile(p.build(into.Who(), ours.Who(), theirs.Who(), items))
				},
			}
		})
	}
	return slices.Concat(
		lifted(
			Text(namePart, func(p *profile) *string { return &p.Name }),
			Text(playerPart, func(p *profile) *string { return &p.Player }),
			Value(portraitPart, func(p *profile) *[]byte { return &p.Portrait }, func([]byte) string { return "A picture" }),
		),
		own,
		lifted(
			List[profile, campaign.XP]{
				Name: ledgerPart, Line: ledgerLine, In: func(p *profile) *[]campaign.XP { return (*[]campaign.XP)(&p.XP) },
			}.Part(),
			List[profile, engine.Rule]{
				Name: "Rule marked as agreed", In: func(p *profile) *[]engine.Rule { return &p.Agreed },
				Line: func(rule engine.Rule) Line {
					return Words(strings.NewReplacer("-", " ", ":", ": ").Replace(string(rule)))
				},
			}.Part(),
			Quiet("Advanced", func(p *profile) *bool { return &p.Advanced }),
			Quiet("Baseline", func(p *profile) *campaign.Baseline { return &p.Baseline }),
		),
	)
}

// namesAnother reports whether a file names another player or, if byName is set, another character.
// A new name counts on a sheet that was typed in, or if each side has given one. Otherwise it is the player's to change.
func namesAnother(changes []*Change, byName bool) bool {
	return slices.ContainsFunc(changes, func(change *Change) bool {
		who := change.Part == playerPart || change.Part == namePart && byName
		return who && change.By != Group && !sameSomeone(change.Ours, change.Theirs)
	})
}

// sameSomeone reports whether two names could be one person's: one is missing, or is the other cut short or misspelt.
func sameSomeone(a, b string) bool {
	short, long := strings.Fields(engine.Fold(a)), strings.Fields(engine.Fold(b))
	if len(short) > len(long) {
		short, long = long, short
	}
	// In a shorter word, one letter makes another name: Tim and Kim.
	const shortestMisspelt = 5
	return !slices.ContainsFunc(short, func(word string) bool {
		return !slices.ContainsFunc(long, func(other string) bool {
			return word == other || len(word) >= shortestMisspelt && engine.OneSlipApart(other, word)
		})
	})
}

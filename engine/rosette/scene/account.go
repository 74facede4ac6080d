package scene

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// phrase names a source within a sentence.
func (s *Stage) phrase(source rosette.Source) string {
	switch source.Kind {
	case rosette.Unnamed:
		return "a boost"
	case rosette.FromTie:
		return s.Actor(source.Owner).Name + "'s Tie with " + source.Name
	case rosette.FromReminder:
		return "the question “" + source.Name + "”"
	case rosette.FromReveal:
		return "revealing the answer to “" + source.Name + "”"
	case rosette.FromSacrifice:
		return "sacrificing " + source.Name
	default:
		if source.Via != "" {
			return source.Name + " (" + source.Via + ")"
		}
		return source.Name
	}
}

// announcement is what a party does, without numbers: "Mind, Bold with Law, an Edge from Enigma".
func (s *Stage) announcement(a *Actor) string {
	words := []string{s.attributeOf(a).Title()}
	switch s.draft().Kind {
	case rosette.SplitAttack:
		words[0] = "a Split Attack with " + words[0]
	case rosette.CrisisAttack:
		words[0] = "a Crisis Attack with " + words[0]
	default:
	}
	return strings.Join(append(words, s.brings(a)...), ", ")
}

// brings words each thing that a party adds to their Attribute.
func (s *Stage) brings(a *Actor) (words []string) {
	for _, part := range []struct {
		slot        rosette.Slot
		alone, with string
	}{
		{rosette.Always, "always boosted", " by "}, {rosette.Bold, "Bold", " with "}, {rosette.Sure, "Sure", " with "},
		{rosette.Boosts, "boosted", " by "}, {rosette.WithEdge, "an Edge", " from "}, {rosette.Succeeds, "an automatic success", " by "},
	} {
		if source, ok := s.chosen(a.ID, part.slot); source == unnamed {
			words = append(words, part.alone)
		} else if ok {
			words = append(words, part.alone+part.with+s.phrase(source))
		}
	}
	if source, ok := s.chosen(a.ID, rosette.Triggered); ok && !s.attacks(a) {
		words = append(words, a.AfflictionName(source.Place)+" triggered")
	}
	return words
}

// account writes an outcome's working for the log.
func (s *Stage) account(o Outcome) []string {
	by := s.Challenger()
	switch s.draft().Kind {
	case rosette.Narrated:
		return []string{fmt.Sprintf("%s with %d (%s).", o.Headline, o.Total.Sum(), s.announcement(by))}
	case rosette.Contest:
		r := o.Results[0]
		return []string{fmt.Sprintf("%s in a Contest: %s has %d (%s), and %s has %d (%s).",
			o.Headline, by.Name, r.Attack.Sum(), s.announcement(by), r.Target.Name, r.Against.Sum(), s.announcement(r.Target))}
	default:
	}
	// The result comes before its working, which a narrow place may cut short.
	lines := engine.Map(o.Results, func(r Result) string {
		line, working := r.Verdict(), []string{fmt.Sprintf("%d against %s %d", r.Attack.Sum(), r.Defense.Title(), r.Against.Sum())}
		if target, _ := s.Target(r.Target.ID); r.afflicted && !engine.Blank(target.Affliction) {
			line += " “" + target.Affliction + "”"
		}
		if len(o.Results) == 1 {
			working = append(working, s.announcement(by))
		}
		return line + " (" + strings.Join(append(working, r.Notes...), "; ") + ")."
	})
	if len(lines) == 1 {
		return []string{fmt.Sprintf("%s attacks %s. %s", by.Name, o.Results[0].Target.Name, lines[0])}
	}
	for i, r := range o.Results {
		lines[i] = "Against " + r.Target.Name + ". " + lines[i]
	}
	return slices.Insert(lines, 0, fmt.Sprintf("%s (%s).", o.Headline, s.announcement(by)))
}

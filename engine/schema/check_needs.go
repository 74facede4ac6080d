package schema

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

func (s sheet) featOrKnackFindings() []finding {
	if !s.rules.FeatOrKnack {
		return nil
	}
	feats, knacks := s.ofKind(Feat), s.ofKind(Knack)
	// The exception covers one knack, however many kiths the character has.
	own := slices.IndexFunc(knacks, func(knack Background) bool { return s.hasBackground(knack.Link) })
	if own >= 0 && s.rules.KithKnackExempt {
		knacks = engine.Without(knacks, own)
	}
	if len(feats) == 0 || len(knacks) == 0 {
		return nil
	}
	rule := s.rules.Reword("In this game a character has Feats or Knacks, not both.")
	return []finding{broken(SectionBackgrounds, "feat-or-knack", rule,
		fmt.Sprintf("Drop %s, or else %s.", engine.Series(names(feats), "and"), engine.Series(names(knacks), "and")), rule)}
}

// need is a background that the character has to take and has not.
type need struct {
	rule engine.Rule
	why  string
	// wanted describes the options, any one of which will do.
	wanted  string
	options []Background
	// holder is the background that brings the need, or "" when everyone has it.
	holder string
}

// needs lists the unmet needs, the narrowest first.
func (s sheet) needs() []need {
	var needs []need
	for _, boon := range s.grantedBoons() {
		if !s.hasBackground(boon.Key) {
			needs = append(needs, need{
				rule: ruleFor("position", boon.Key), why: "Everyone at this court has " + boon.Name + ".",
				wanted: boon.Name, options: []Background{boon},
			})
		}
	}
	for _, b := range s.entries() {
		if partner, ok := s.missingPartner(b); ok {
			needs = append(needs, s.needOf("link", b, []Background{partner}))
		}
		if s.rules.Court.Rank && b.Court.NeedsRank &&
			!slices.ContainsFunc(s.backgrounds, func(h held[Background]) bool { return h.likely.Court.GivesRank }) {
			if ranks := s.offered(func(b Background) bool { return b.Court.GivesRank }); len(ranks) > 0 {
				needs = append(needs, s.needOf("rank", b, ranks))
			}
		}
	}
	// An unknown background may be a kith of the table's own.
	if s.rules.Delvers && !s.rules.NoKiths &&
		!slices.ContainsFunc(s.backgrounds, func(h held[Background]) bool { return !h.known || h.entry.Kind == Kith }) {
		needs = append(needs, need{
			rule: "kith-needed", why: s.rules.Reword("One of a delver's backgrounds has to be a Kith."),
			wanted: s.rules.Reword("a Kith"), options: s.offered(func(b Background) bool { return b.Kind == Kith }),
		})
	}
	return needs
}

func (s sheet) needOf(rule engine.Rule, holder Background, options []Background) need {
	wanted := engine.Series(names(options), "or")
	return need{
		rule: ruleFor(rule, holder.Key), why: fmt.Sprintf("In this game %s needs %s.", holder.Name, wanted),
		wanted: wanted, holder: holder.Name,
		options: s.offered(func(b Background) bool {
			return slices.ContainsFunc(options, func(option Background) bool { return option.Key == b.Key })
		}),
	}
}

// missingPartner returns the linked kith or knack that a background needs and lacks.
func (s sheet) missingPartner(b Background) (Background, bool) {
	needed := b.Kind == Knack && s.rules.KnackNeedsKith && s.descent != b.Link || b.Kind == Kith && s.rules.KithNeedsKnack
	if !needed || b.Link == "" || s.hasBackground(b.Link) {
		return Background{}, false
	}
	return s.allBackgrounds.Keyed(b.Link)
}

// needFindings reports a need as missing while there is room to meet it, and
// as broken once there is none.
func (s sheet) needFindings() []finding {
	return engine.Map(s.needs(), func(n need) finding {
		f := missing(SectionBackgrounds, n.rule, n.why, "Take "+n.wanted+".")
		if n.holder != "" {
			f.refusal, f.Mend = n.why, fmt.Sprintf("Take %s for %s.", n.wanted, n.holder)
		}
		if slices.ContainsFunc(n.options, s.hasRoomFor) {
			return f
		}
		f.Severity, f.refusal, f.Mend = engine.Broken, n.why, "Swap a background for "+n.wanted+"."
		if n.holder != "" {
			f.Mend = fmt.Sprintf("Make room for %s, or drop %s.", n.wanted, n.holder)
		}
		if len(n.options) == 0 && n.holder != "" {
			f.Mend = "Replace " + n.holder + "."
		}
		return f
	})
}

func (s sheet) hasRoomFor(b Background) bool {
	return s.backgroundQuota().Open() > 0 && (b.Kind == Boon || len(s.withBackground(b).boonSlotFindings()) == 0)
}

package schema

import (
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// backgroundFindings is the one judge of which backgrounds go together. The
// most particular reasons come first, since a picker shows only one.
func (s sheet) backgroundFindings() []finding {
	return slices.Concat(
		s.withheldFindings(),
		repeatFindings(SectionBackgrounds, s.backgrounds, engine.Pick.Label),
		s.limitFindings(Kith, s.kithLimit(), s.rules.SeveralKiths),
		s.limitFindings(Knack, 1, s.rules.SeveralKnacks),
		s.featOrKnackFindings(),
		countFindings(SectionBackgrounds, "background-count", "background", s.backgroundQuota()),
		s.boonSlotFindings(),
		s.needFindings(),
		s.gateFindings(),
	)
}

// backgroundSlips reports unknown names and unanswered questions.
func (s sheet) backgroundSlips() engine.Problems {
	return engine.FlatMap(s.backgrounds, func(b held[Background]) engine.Problems {
		if b.known {
			return b.entry.CheckAnswers(SectionBackgrounds, b.pick)
		}
		return engine.Problems{s.allBackgrounds.Unknown(SectionBackgrounds, "background", b.pick)}
	})
}

func (s sheet) backgroundQuota() engine.Quota {
	if s.advanced {
		return engine.Quota{Have: len(s.backgrounds), AtLeast: true}
	}
	return engine.Quota{Have: len(s.backgrounds), Want: s.rules.StartingBackgrounds() + s.boonSlots()}
}

func (s sheet) boonSlots() int { return s.rules.StartingBoons() + len(s.grantedBoons()) }

func (s sheet) grantedBoons() []Background {
	if !s.rules.Court.Position {
		return nil
	}
	return s.offered(func(b Background) bool { return b.Court.Position })
}

// offered returns the backgrounds in play that keep accepts.
func (s sheet) offered(keep func(Background) bool) []Background {
	return engine.Where(s.allBackgrounds, func(b Background) bool {
		return keep(b) && !s.rules.Backgrounds.Hides(b.Key) && s.withheld(b) == ""
	})
}

// Withheld says why the options in force keep a background out of play, or is empty.
func (r Rules) Withheld(b Background) string { return read(r, Character{}).withheld(b) }

// withheld says why the rules keep a background out of play, if they do.
func (s sheet) withheld(b Background) string {
	r := s.rules
	switch {
	case b.Kind == Kith && r.NoKiths, b.Kind == Knack && r.NoKnacks, b.Kind == Signature && !r.Signatures:
		return fmt.Sprintf("%s is %s, and this game has none.", b.Name, withArticle("a", r.CategoryOf(b).Singular()))
	case b.Supplement == DelversSupplement && !r.Delvers:
		return b.Name + " is only for Delvers."
	case b.Supplement == CourtSupplement && !r.Court.admits(b, s.allBackgrounds):
		return b.Name + " is only for a Court of Thorns that uses it."
	case r.Court.drops(b.Key):
		return "This court does without " + b.Name + "."
	}
	return ""
}

func (s sheet) withheldFindings() []finding {
	var findings []finding
	for _, b := range s.entries() {
		if why := s.withheld(b); why != "" {
			findings = append(findings, broken(SectionBackgrounds, ruleFor("out-of-play", b.Key), why, "Replace "+b.Name+".", why))
		}
	}
	return findings
}

func (s sheet) kithLimit() int {
	if s.rules.Delvers {
		return 2
	}
	return 1
}

func (s sheet) limitFindings(kind BackgroundKind, limit int, lifted bool) []finding {
	have := s.ofKind(kind)
	if lifted || len(have) <= limit {
		return nil
	}
	most := engine.Count(limit, s.rules.KindTitle(kind))
	return []finding{broken(SectionBackgrounds, ruleFor("limit", kind),
		fmt.Sprintf("Has %s (%s); the most is %d.", engine.Count(len(have), s.rules.KindTitle(kind)),
			engine.Series(names(have), "and"), limit),
		fmt.Sprintf("Keep only %s.", most),
		fmt.Sprintf("You can have only %s, and you have %s.", most, engine.Series(names(have[:len(have)-1]), "and")))}
}

// boonSlotFindings reports other kinds of background in slots that are kept for boons.
func (s sheet) boonSlotFindings() []finding {
	others := len(s.entries()) - len(s.ofKind(Boon))
	over := others - s.rules.StartingBackgrounds()
	if over <= 0 || s.boonSlots() == 0 || s.advanced {
		return nil
	}
	return []finding{broken(SectionBackgrounds, "boon-slots",
		fmt.Sprintf(s.rules.Reword("Has %d backgrounds that are not boons; at this court the most is %d."),
			others, s.rules.StartingBackgrounds()),
		fmt.Sprintf("Swap %s for %s.", engine.Count(over, "background"), engine.Count(over, s.rules.Reword("boon"))),
		s.rules.Reword("Your remaining backgrounds have to be boons."))}
}

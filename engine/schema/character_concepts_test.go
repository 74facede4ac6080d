package schema

import (
	"slices"
	"testing"
)

func TestConceptsWishForRealEntries(t *testing.T) {
	for _, idea := range conceptsFile().Concepts {
		for _, wish := range idea.Backgrounds {
			if b, ok := (Rules{}).AllBackgrounds().Keyed(wish.Key); !ok || wish.Answer != "" && len(b.Questions) == 0 {
				t.Errorf("%s wishes for %v", idea.Role, wish)
			}
		}
		for _, wish := range slices.Concat(idea.Skills, conceptsFile().Plain) {
			if skill, ok := (Rules{}).AllSkills().Keyed(wish.Key); !ok || skill.FillIn() != (wish.Answer != "") {
				t.Errorf("%s wishes for %v", idea.Role, wish)
			}
		}
	}
}

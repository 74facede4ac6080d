package rosette

import (
	"slices"
	"testing"
)

func TestConceptsWishForRealEntries(t *testing.T) {
	for _, idea := range conceptsFile().Concepts {
		if !slices.Equal(slices.Sorted(slices.Values(idea.Attributes)), slices.Sorted(slices.Values(AllAttributes()))) {
			t.Errorf("%s ranks %v", idea.Role, idea.Attributes)
		}
		for _, wish := range idea.Picks {
			entry, ok := Rules{}.Catalogue().Keyed(wish.Key)
			if !ok || wish.Answer != "" && len(entry.Questions) == 0 {
				t.Errorf("%s wishes for %v", idea.Role, wish)
			}
		}
	}
}

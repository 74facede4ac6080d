package schema

import (
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/tentfold/tentfold/engine"
)

func TestConceptsWishForRealEntries(t *testing.T) {
	for _, idea := range bookIdeas().Concepts {
		for _, wish := range idea.Backgrounds {
			if b, ok := (Rules{}).AllBackgrounds().Keyed(wish.Key); !ok || wish.Answer != "" && len(b.Questions) == 0 {
				t.Errorf("%s wishes for %v", idea.Role, wish)
			}
		}
		for _, wish := range slices.Concat(idea.Skills, bookIdeas().Plain) {
			if skill, ok := (Rules{}).AllSkills().Keyed(wish.Key); !ok || skill.FillIn() != (wish.Answer != "") {
				t.Errorf("%s wishes for %v", idea.Role, wish)
			}
		}
	}
}

func TestEachSettingsConceptsCanBePlayedWithItsList(t *testing.T) {
	for i, ideas := range []settingIdeas{modernIdeas(), scienceFictionIdeas()} {
		made := 0
		r, _, err := Rules{}.WithSkillList(SkillLists()[i].Text, func() engine.Key {
			made++
			return engine.Key(strconv.Itoa(made))
		})
		if playable := read(r, Character{}).playableConcepts(r.Setting()); err != nil || !reflect.DeepEqual(playable, ideas.Concepts) {
			t.Errorf("%s allows %d of %d concepts: %v", SkillLists()[i].Name, len(playable), len(ideas.Concepts), err)
		}
		for key := range ideas.Examples {
			skill, _ := r.AllSkills().Keyed(key)
			if background, _ := r.AllBackgrounds().Keyed(key); len(skill.Questions)+len(background.Questions) == 0 {
				t.Errorf("%s asks nothing", key)
			}
		}
	}
}

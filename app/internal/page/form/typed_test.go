package form_test

import (
	"testing"

	"github.com/tentfold/tentfold/app/internal/page/form"
	"github.com/tentfold/tentfold/engine"
)

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]int{" 3 ": 3, "+3": 3, "3.": 3, "3,0": 3, "Three": 3, "３": 3, "\u00a03 XP": 3, "−2": -2, "": 0,
		"–": 0} {
		if got, ok := form.ParseNumber(text); !ok || got != want {
			t.Errorf("%q is %d (%v), want %d", text, got, ok, want)
		}
	}
	for _, text := range []string{"3.5", "1,000", "2 or 3", "3/5", "lots", "99999999999999999999"} {
		if got, ok := form.ParseNumber(text); ok {
			t.Errorf("%q is taken for %d", text, got)
		}
	}
}

func TestPicksAreReadAsPeopleTypeThem(t *testing.T) {
	one, two := []engine.Question{{}}, []engine.Question{{}, {}}
	catalogue := engine.Catalogue[engine.Entry]{
		{Key: "aware", Name: "Extra Aware"}, {Key: "luck", Name: "Luck"}, {Key: "royal", Name: "Dwarf (Royal)"},
		{Key: "allergy", Name: "Allergy", Questions: one}, {Key: "robot", Name: "Robot", Questions: two},
	}
	cats := engine.Pick{Key: "allergy", Name: "Allergy", Choice: "cats"}
	for text, want := range map[string]engine.Pick{
		"Allergy: cats": cats, "allergy(cats)": cats, "ALLERGY - cats": cats, "Allergy—cats": cats, "Allergy, cats": cats,
		"Allergy [cats]": cats, "Allergy (cats": cats, "allergy  cats": cats, "Allergy-cats": cats,
		"Allergy：cats": cats, "Ａｌｌｅｒｇｙ（cats）": cats, "Allergy，\u3000cats": cats,
		"":                      {},
		" extra\u00a0aware. ":   {Key: "aware", Name: "Extra Aware"},
		"Extra-Aware (of owls)": {Key: "aware", Name: "Extra Aware", Choice: "of owls"},
		"dwarf: royal":          {Key: "royal", Name: "Dwarf (Royal)"},
		"Robot (oil; magnets)":  {Key: "robot", Name: "Robot", Choice: "oil", Detail: "magnets"},
		"Allergy (cats; dogs)":  {Key: "allergy", Name: "Allergy", Choice: "cats; dogs"},
		"Allergy (a (big) cat)": {Key: "allergy", Name: "Allergy", Choice: "a (big) cat"},
		"Luck of the Devil":     {Name: "Luck of the Devil"},
		"Sea-Legs (in storms)":  {Name: "Sea-Legs", Choice: "in storms"},
	} {
		if got := form.ParsePick(catalogue, text); got != want {
			t.Errorf("%q is %+v, want %+v", text, got, want)
		}
	}
}

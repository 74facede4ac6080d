package bind

import (
	"slices"
	"testing"

	"github.com/tentfold/tentfold/engine"
)

type party struct {
	Name    string
	Members []string
}

func TestANarrowedFieldChangesOnlyItsPart(t *testing.T) {
	before := party{"Crew", []string{"Ana", "Bo"}}
	whole := Draft(before)
	second := ItemOf(Inside(whole, func(p *party) *[]string { return &p.Members }), 1)
	var shown []string
	second.Watch(func(name string) { shown = append(shown, name) })

	second.Put("", "Cy")
	if now := whole.Get(); now.Name != "Crew" || !slices.Equal(now.Members, []string{"Ana", "Cy"}) || before.Members[1] != "Bo" {
		t.Errorf("%v became %v", before, now)
	}
	whole.Put("", party{})
	second.Put("", "Di")
	if want := []string{"Bo", "Cy", ""}; !slices.Equal(shown, want) {
		t.Errorf("showed %q, want %q", shown, want)
	}
}

func TestTheStepReachesTheWholeValue(t *testing.T) {
	var got engine.Step
	whole := Field[party]{&Form{}, func() party { return party{} }, func(step engine.Step, _ party) { got = step }}
	Inside(whole, func(p *party) *string { return &p.Name }).Set(Typing("Name"), "Crew")
	if got.Label != "Edit Name" || got.Run == "" {
		t.Errorf("got %+v", got)
	}
}

package search_test

import (
	"slices"
	"testing"

	"github.com/tentfold/tentfold/app/internal/search"
)

func itself(name string) string { return name }

func TestFilter(t *testing.T) {
	names := []string{"Éloïse Straße", "Łukasz Søren", "Đặng O’Neil", "Guard 12", "Guard 2", "Vanguard", "林小雨"}
	for query, want := range map[string][]string{
		"eloise": {"Éloïse Straße"}, "strasse": {"Éloïse Straße"}, "E\u0301lo": {"Éloïse Straße"},
		"lukasz": {"Łukasz Søren"}, "soren": {"Łukasz Søren"}, "dang": {"Đặng O’Neil"}, "o'neil": {"Đặng O’Neil"},
		"guard": {"Guard 12", "Guard 2", "Vanguard"}, "guard 12": {"Guard 12"}, "vngrd": {"Vanguard"}, "小": {"林小雨"},
		"guard 7": nil, " ": names,
	} {
		if got := search.Filter(names, query, itself, itself); !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}

func TestSorted(t *testing.T) {
	got := search.Sorted([]string{"Zed", "", "Guard 10", "Éloïse", "Guard 2", "anna"}, itself)
	if want := []string{"anna", "Éloïse", "Guard 2", "Guard 10", "Zed", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

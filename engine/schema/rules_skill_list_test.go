package schema_test

import (
	"testing"

	"github.com/tentfold/tentfold/engine/schema"
)

func TestAPastedSkillListGivesTheObviousList(t *testing.T) {
	const plain = "Piloting: Shuttles, Freighters\nHacking: Ice, Worms"
	for name, test := range map[string]struct{ pasted, want string }{
		"bullets and blank lines": {"• Piloting: Shuttles, Freighters\r\n\r\n• Hacking: Ice, Worms\r\n", plain},
		"a colon, then tabs":      {"Piloting:\tShuttles\tFreighters\nHacking:\tIce\tWorms\n", plain},
		"headings and bullets":    {"Piloting:\n• Shuttles\n• Freighters\nHacking:\n• Ice\n• Worms\n", plain},
		"semicolons":              {"Piloting: Shuttles; Freighters\nHacking: Ice; Worms\n", plain},
		"rows of cells":           {"Piloting\tShuttles\tFreighters\nHacking\tIce\tWorms\n", plain},
		"two columns":             {"Piloting\tShuttles, Freighters\r\nHacking\tIce, Worms\r\n", plain},
		"a title":                 {"My space skills\n\nPiloting: Shuttles, Freighters\n\nHacking: Ice, Worms\n", plain},
		"a title with a colon":    {"My space skills:\n\n" + plain, plain},
		"curly quotes and brackets": {
			"Piloting: “Tugs, small”, Freighters\nHacking: Ice (black, white), Worms\n",
			"Piloting: \"Tugs, small\", Freighters\nHacking: Ice (black, white), Worms",
		},
		"full-width commas": {"Piloting: 船、飛行機\nHacking: Ice，Worms\n", "Piloting: 船, 飛行機\nHacking: Ice, Worms"},
		"full-width colons": {"操縦：船、飛行機\nHacking：Ice，Worms\n", "操縦: 船, 飛行機\nHacking: Ice, Worms"},
		"numbered sentences": {
			"1. Piloting: Shuttles, Freighters, and Tugs.\n2. Hacking: Ice and Worms.\n",
			"Piloting: Shuttles, Freighters, Tugs\nHacking: Ice, Worms",
		},
		"a word processor's bullets": {
			"\uf0b7\tPiloting: Shuttles, Freighters\n◦ Hacking: Ice, Worms\n– Trading: Haggling\n", plain + "\nTrading: Haggling",
		},
		"a row of column names": {"Field\tSkills\nPiloting\tShuttles, Freighters\nHacking\tIce, Worms\n", plain},
		"bare headings":         {"Piloting\n• Shuttles\n• Freighters\n\nHacking\n- Ice\n- Worms\n", plain},
		"Markdown headings":     {"## Piloting\nShuttles, Freighters\n\n## Hacking\n* Ice\n* Worms\n", plain},
		"dashes for colons":     {"Piloting - Shuttles, Freighters\nHacking – Ice, Worms\n", plain},
		"a name with “and”":     {"Duels: Feints, Sword and Buckler", "Duels: Feints, Sword and Buckler"},
		"a bracket left open":   {"Duels: Feints (low, Parries", "Duels: Feints (low, Parries"},
	} {
		t.Run(name, func(t *testing.T) {
			r, _, err := schema.Rules{}.WithSkillList(test.pasted, counting())
			if err != nil {
				t.Fatal(err)
			}
			want(t, "the list", r.SkillListText(), test.want)
		})
	}
}

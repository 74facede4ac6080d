package rosette_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func invented(g rosette.Group, size int, seed uint64) []rosette.Character {
	ids := make([]engine.ID, size)
	for i := range ids {
		ids[i] = engine.ID(fmt.Sprint("pc", len(g.Characters)+i))
	}
	return rosette.Party(g, ids, seeded(seed))
}

func TestAPartyIsLegalDistinctAndTiedTogether(t *testing.T) {
	sociable := rosette.Rules{Setting: core.Setting, More: rosette.Allowance{Ties: 2}}
	for seed, rules := range append(slices.Clone(allRules), sociable) {
		for _, size := range []int{2, 5, 45} {
			if size <= rules.More.Ties+1 {
				continue
			}
			g := rosette.Group{Rules: rules}
			g.Characters = invented(g, size, uint64(seed))
			names, lines := map[string]bool{}, map[string]bool{}
			for _, c := range g.Characters {
				expectProblems(t, rosette.Check(rules, c))
				names[c.Name], lines[c.Notes] = true, true
				linked := slices.ContainsFunc(c.Ties, func(tie rosette.Tie) bool {
					return tie.With == c.Secrets[0].KnownBy && tie.Character != ""
				})
				if !linked || !strings.Contains(c.Notes, " who ") || strings.Contains(c.Notes, "\n") {
					t.Errorf("%s is %q, with Ties %v and Secrets %v", c.Name, c.Notes, c.Ties, c.Secrets)
				}
			}
			equal(t, "names and concepts", []int{len(names), len(lines)}, []int{size, size})
			equal(t, "one-sided Ties", len(rosette.LooseTies(g)), 0)
		}
	}
}

func TestThreeCharactersEachLeadInAnAttribute(t *testing.T) {
	for seed := range uint64(20) {
		party := invented(rosette.Group{Rules: core}, 3, seed)
		for _, a := range rosette.AllAttributes() {
			if !slices.ContainsFunc(party, func(c rosette.Character) bool { return c.Attributes.Score(a) >= 3 }) {
				t.Errorf("seed %d: nobody has much %s", seed, a)
			}
		}
	}
}

func TestALargerPartyStartsWithTheSamePeople(t *testing.T) {
	four, five := invented(rosette.Group{Rules: core}, 4, 1), invented(rosette.Group{Rules: core}, 5, 1)
	for i, c := range four {
		equal(t, "who", []string{five[i].Name, five[i].Notes}, []string{c.Name, c.Notes})
		equal(t, "Traits", five[i].Traits, c.Traits)
	}
}

func TestALoneNewcomerIsUnlikeTheGroupAndTiedToIt(t *testing.T) {
	g := rosette.Group{Rules: core}
	g.Characters = invented(g, 6, 1)
	newcomer := invented(g, 1, 1)[0]
	role, _, _ := strings.Cut(newcomer.Notes, " who ")
	alike := func(c rosette.Character) bool { return c.Name == newcomer.Name || strings.HasPrefix(c.Notes, role) }
	if slices.ContainsFunc(g.Characters, alike) {
		t.Errorf("the group already has %s, %s", newcomer.Name, role)
	}
	if _, ok := g.Character(newcomer.Ties[0].Character); !ok {
		t.Errorf("the Tie is %v", newcomer.Ties[0])
	}
}

func TestSurpriseBuildsOnWhatWasChosen(t *testing.T) {
	for seed := range uint64(20) {
		c := rosette.Surprise(core, rosette.Character{Skills: []rosette.Skill{{Name: "boxing"}}}, seeded(seed), nil)
		if a := c.Attributes; a.Body <= a.Mind || a.Body <= a.Charm || strings.Contains(saved(t, c), "Not So Strong") {
			t.Errorf("a boxer came out as %s", saved(t, c))
		}
	}
}

func TestAPartySuitsItsSetting(t *testing.T) {
	for setting, misfits := range map[rosette.Setting]string{
		rosette.ScienceFiction: `innkeeper|harbour|magistrate|guild|temple|sword|rapier|boathook|crossbow|horse|riding|sailing|archery|` +
			`at court|royal|chalk|winter|spring|in town|watch sergeant|merchant house`,
		rosette.Fantasy: `mechanic|pilot|driving|engineering|chemistry|professor|private investigator|union|lecturer|wrench`,
	} {
		misfit := regexp.MustCompile(`(?i)\b(` + misfits + `)\b`)
		g := rosette.Group{Rules: rosette.Rules{Setting: setting}}
		for _, c := range append(invented(g, 45, 1), rosette.Surprise(g.Rules, rosette.Character{}, seeded(1), nil)) {
			if found := misfit.FindString(saved(t, c)); found != "" {
				t.Errorf("in %s, %q has %q", setting, c.Notes, found)
			}
		}
	}
}

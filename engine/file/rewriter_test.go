package file_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/file"
	"github.com/tentfold/tentfold/engine/rosette"
)

func fixtureGroup[R any, C campaign.Character[C], T any](t *testing.T, g file.Format[R, C, T]) campaign.Group[R, C, T] {
	read, err := file.Read(fixture(t, string(g.Game())+"-group"))
	if err != nil {
		t.Fatal(err)
	}
	group, err := g.Group(read)
	if err != nil {
		t.Fatal(err)
	}
	return group
}

// The standard encoder, given the whole group, is the outside truth.
func rewriteAtRandom[R any, C campaign.Character[C], T any](t *testing.T, g file.Format[R, C, T]) {
	random, rewriter := rand.New(rand.NewPCG(3, 4)), g.NewRewriter()
	states := []campaign.Group[R, C, T]{{}, fixtureGroup(t, g)}
	texts := []string{"", "Mara,", "\n  \"group\": {\n    \"name\": \"x\",\n", "林 \\ \x1b\u2028 🎲"}
	for step := range 300 {
		group, text := states[random.IntN(len(states))], texts[random.IntN(len(texts))]
		switch roll := random.IntN(6); {
		case roll == 0:
			group.Name = text
		case roll == 1:
			group = group.Logging(text, text)
			group.Proposals = slices.Repeat([]campaign.Proposal{{Words: text}}, step%2)
		case roll == 2 || len(group.Characters) == 0:
			group = group.Putting(campaign.WithID(*new(C), engine.ID(rune('A'+step))))
		case roll == 3:
			group = group.Removing(group.Characters[0].Who().ID)
		default:
			c := group.Characters[random.IntN(len(group.Characters))]
			profile := c.Who()
			profile.Name = text
			group = group.Putting(c.WithProfile(profile))
		}
		states = append(states, group)
		for _, state := range []campaign.Group[R, C, T]{group, states[step%2]} {
			want, _ := g.WriteGroup(state)
			if got, err := rewriter.Write(state); err != nil || !json.Valid(got) || !slices.Equal(got, want) {
				t.Fatalf("step %d: %v\n%s", step, err, cmp.Diff(string(want), string(got)))
			}
		}
	}
}

func TestRewritingGivesTheSameFileAsWritingAfresh(t *testing.T) {
	rewriteAtRandom(t, file.Rosette)
	rewriteAtRandom(t, file.Schema)
}

func TestRewritingRefusesWhatWouldNotOpenEveryTime(t *testing.T) {
	good, rewriter := fixtureGroup(t, file.Rosette), file.Rosette.NewRewriter()
	giant, long := good.Characters[0], good
	giant.Attributes.Mind = 2_000_000
	long.Log = campaign.LogOf(make([]campaign.Line, 200_001))
	for cause, bad := range map[string]rosette.Group{
		"out of range": good.Putting(giant), "a text is longer": good.Logging(strings.Repeat("x", 1_000_001)), "a list is longer": long,
	} {
		if _, err := rewriter.Write(good); err != nil {
			t.Fatal(err)
		}
		for range 2 {
			if _, err := rewriter.Write(bad); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("got %v, want %q", err, cause)
			}
		}
	}
}

package games_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pagetest"
)

// author writes texts of random length whose words occur nowhere else, and notes where each should be printed.
type author struct {
	random   *rand.Rand
	count    int
	expected map[string][]string
}

func (a *author) write(printables ...string) string {
	a.count++
	text := pagetest.Prose(fmt.Sprint("t", a.count, "w"), 1+a.random.IntN(1<<a.random.IntN(7)))
	for _, name := range printables {
		a.expected[name] = append(a.expected[name], text)
	}
	return text
}

func (a *author) check(t *testing.T, all []page.Printable) {
	t.Helper()
	soundOnAnyPaper(t, all)
	for name, texts := range a.expected {
		t.Run(name, func(t *testing.T) { whole(t, printable(t, all, name), texts...) })
	}
}

func TestRandomGroupsKeepAllTheirText(t *testing.T) {
	t.Parallel()
	for seed := range uint64(5) {
		newAuthor := func() *author {
			return &author{random: rand.New(rand.NewPCG(seed, 7)), expected: map[string][]string{}}
		}
		t.Run(fmt.Sprint("Rosette seed ", seed), func(t *testing.T) {
			a := newAuthor()
			g := rosetteNight(t, seed, 4+a.random.IntN(5))
			g.Table.Plans = g.Table.Plans[:1]
			for i := range g.Characters {
				c := &g.Characters[i]
				c.Absent = false // someone absent gets only a line on the roster
				c.Name, c.Player = a.write("Roster", "Pocket sheets", "Character"), a.write("Roster", "Character")
				c.Notes, c.Secrets[0].Question = a.write("Pocket sheets", "Character"), a.write("Roster", "Pocket sheets", "Character")
			}
			plan := &g.Table.Plans[0]
			plan.Notes, plan.Intents[0].Goal, plan.Adversary.Name = a.write("Conflict:"), a.write("Conflict:"), a.write("Conflict:")
			var sheets []page.Printable
			for _, c := range g.Characters {
				sheets = append(sheets, rosettegame.Game.Sheet(g.Rules, c))
			}
			a.check(t, append([]page.Printable{together(sheets)}, rosettegame.Game.Printables(g)...))
		})
		t.Run(fmt.Sprint("Schema seed ", seed), func(t *testing.T) {
			a := newAuthor()
			g := courtNight(t, seed)
			var sheets []page.Printable
			for i := range g.Characters {
				c := &g.Characters[i]
				c.Name, c.Notes, c.Cues = a.write("Party page", "Character"), a.write("Character"),
					[]string{a.write("Party page", "Character")}
				sheets = append(sheets, schemagame.Game.Sheet(g.Rules, *c))
			}
			const mat = "Prepared roll: The Masked Ball"
			ball := &g.Table.Prepared[0]
			ball.Summary, ball.Dangers[0].Wording, ball.Augments[0].Wording = a.write("Feints and notes"), a.write(mat), a.write(mat)
			a.check(t, append([]page.Printable{together(sheets)}, schemagame.Game.Printables(g)...))
		})
	}
}

func together(sheets []page.Printable) page.Printable {
	all := page.Joined("Characters in the group", sheets)
	all.About = "Every sheet"
	return all
}

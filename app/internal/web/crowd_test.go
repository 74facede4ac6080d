package web_test

import (
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/app/internal/web/webtest"
	"github.com/tentfold/tentfold/engine"
)

func TestCrowdOfForty(t *testing.T) {
	l := serve(t, 38)
	nextRound := view.Step("Next round", func(g group) (group, error) {
		g.Table.Number++
		return g, nil
	})
	crowd := &webtest.Crowd[group]{
		Laptop: l, Players: engine.Map(l.Group().Characters, func(c tallier) engine.ID { return c.ID }), Words: []string{"score", "<b>"},
		Private: regexp.MustCompile("tentfold-[0-9a-f]+|table.tentfold"), MayRead: func(engine.ID) []string { return nil },
		Move: func(_ group, d view.Dispatcher[group], random *rand.Rand) {
			if random.IntN(20) == 0 {
				_, _ = d.Run(nextRound, view.Entered{})
			}
		},
	}
	crowd.Run(1, 6)
}

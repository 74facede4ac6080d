package form

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tentfold/tentfold/app/internal/builder"
	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

func attributes(p *part) builder.Part {
	r, c := p.Now()
	scores := scoresOf(c)
	for i, attribute := range rosette.AllAttributes() {
		scores[i].Set = func(score int) {
			p.Edit(fmt.Sprintf("Set %s to %d", attribute.Title(), score), func(_ rules, c character) character {
				c.Attributes = c.Attributes.With(attribute, score)
				return c
			})
		}
	}
	sheet := rosette.View(r, c)
	track := fmt.Sprintf("An Attack must reach your Defense to give you Stress. You have %s, %s and %d Focus.",
		engine.Count(sheet.StressBoxes.Sum(), "Stress box"), engine.Count(sheet.AfflictionSlots(), "Affliction slot"), sheet.Focus.Sum())
	return p.Part("Share out your points, from 1 (ordinary) to 5 (the best there is). "+
		"A Challenge succeeds if your Attribute reaches its target; a boost doubles it.",
		scores, defenses(c.Attributes), builder.Note{Text: track, Tone: view.Quiet})
}

func scoresOf(c character) builder.Scores {
	covers := map[rosette.Attribute]string{
		rosette.Mind:  "Thinking, knowing and noticing",
		rosette.Body:  "Strength, speed and deftness",
		rosette.Charm: "Swaying and impressing people",
	}
	return engine.Map(rosette.AllAttributes(), func(a rosette.Attribute) builder.Rating {
		return builder.Rating{Name: a.Title(), About: covers[a], Value: c.Attributes.Score(a), Most: rosette.MaxAttribute}
	})
}

func defenses(scores rosette.Attributes) builder.Figures {
	resists := map[rosette.Defense]string{
		rosette.Vigor: "physical hazards", rosette.Wits: "tricks, confusion", rosette.Nerve: "emotional pressure",
	}
	return engine.Map(rosette.AllDefenses(), func(defense rosette.Defense) builder.Figure {
		pair, total := defense.Attributes(), scores.Defense(defense)
		figure := builder.Figure{Name: defense.Title(), About: resists[defense], Value: strconv.Itoa(total.Sum()), Working: total.Working()}
		if scores.Score(pair[0]) == 0 || scores.Score(pair[1]) == 0 {
			figure.Value, figure.Working = "–", fmt.Sprintf("%s + %s − 1", pair[0].Title(), pair[1].Title())
		}
		return figure
	})
}

// Sketch describes a character in a few words.
func Sketch(_ rosette.Rules, c rosette.Character) string {
	return strings.Join(engine.Map(rosette.AllAttributes(), func(a rosette.Attribute) string {
		return fmt.Sprintf("%s %d", a.Title(), c.Attributes.Score(a))
	}), " · ")
}

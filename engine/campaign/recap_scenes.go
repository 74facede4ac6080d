package campaign

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// linesBySession sorts the lines that a recap tells by session, with what was corrected taken out.
// What happened between sessions goes with the next, since a table may play first and record the session afterwards.
func (g Group[R, C, T]) linesBySession() map[int][]Line {
	told, ended := map[int][]Line{}, 0
	for _, line := range g.Log.Lines() {
		number := line.Session
		if number <= ended {
			number = min(number+1, len(g.Sessions))
		}
		switch {
		case line.Kind == sessionEnds:
			ended = line.Session
		case line.Kind == Detail, line.Kind == "" && (line.Working || line.marksSession()):
		default:
			told[number] = correcting(told[number], line)
		}
	}
	return told
}

func (l Line) marksSession() bool {
	return l.Text == fmt.Sprintf(startOfSession, l.Session) || l.Text == fmt.Sprintf(endOfSession, l.Session)
}

// correcting adds a line, or takes out the latest one that it undoes.
func correcting(lines []Line, line Line) []Line {
	if line.Corrects {
		for i, earlier := range slices.Backward(lines) {
			if line.undoes(earlier.Event) {
				return slices.Delete(lines, i, i+1)
			}
		}
	}
	return append(lines, line)
}

func gainsOf(lines []Line) []string {
	gains := engine.Where(lines, func(line Line) bool { return line.Kind == Gained || line.Kind == Lost })
	return engine.Map(gains, func(line Line) string { return line.Text })
}

// scene gathers one passage of the story.
type scene struct {
	Passage
	over bool
}

// scenesOf tells a session's story, a passage to each scene. Scenes that were played turn about are told one after the other.
func scenesOf(lines []Line) []Passage {
	var scenes []*scene
	var current *scene
	enter := func(name string) {
		i := slices.IndexFunc(scenes, func(s *scene) bool { return name != "" && s.Heading == name && !s.over })
		if i < 0 {
			i, scenes = len(scenes), append(scenes, &scene{Passage: Passage{Heading: name}})
		}
		current = scenes[i]
	}
	for _, line := range lines {
		if line.Kind == Gained || line.Kind == Lost {
			continue
		}
		if line.Kind == SceneBegins {
			enter(line.What)
		} else if current == nil || line.Kind != "" && len(current.Items) > 0 {
			enter("")
		}
		switch line.Kind {
		case SceneBegins:
		case SceneEnds:
			// A scene that has been set aside is not the one that ends.
			if current.Heading == "" || current.Heading == line.What {
				current.Heading, current.over = line.What, true
			}
			current = nil
		case "":
			// Nothing says which of an old log's lines matter, so all are told.
			current.Heading, current.Items = "What happened", append(current.Items, line.Text)
		default:
			// An ending does not repeat the Goal or Consequence that the scene began with.
			said := engine.Fold(strings.TrimSuffix(line.What, "."))
			if line.Kind == Ending && said != "" && strings.Contains(engine.Fold(current.Text), said) {
				line.Text = strings.TrimSuffix(line.Text, ": "+line.What)
			}
			current.Text = engine.Join(" ", current.Text, closed(line.Text))
		}
	}
	var passages []Passage
	for _, s := range scenes {
		if s.Heading != "" && !s.over && len(s.Items) == 0 {
			s.Text = engine.Join(" ", s.Text, "It is not over yet.")
		}
		if s.Text != "" || len(s.Items) > 0 {
			passages = append(passages, s.Passage)
		}
	}
	return passages
}

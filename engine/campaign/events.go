package campaign

import (
	"strings"

	"github.com/tentfold/tentfold/engine"
)

// Kind is the part that a line of the log plays in a recap. A line that version 0.2.0 wrote has none.
type Kind string

// The kinds of line.
const (
	// Detail is the blow by blow, which stays in the log.
	Detail Kind = "detail"
	// SceneBegins opens the scene that What names, or goes back to it. A recap has the name, and not the line.
	SceneBegins Kind = "scene"
	// Goal says what the scene is for.
	Goal Kind = "goal"
	// SceneEnds closes the scene that What names, if it has a name. A recap has the name, and not the line.
	SceneEnds Kind = "scene_end"
	// Ending says how the scene came out. It is logged before SceneEnds. What is any Goal or Consequence that it ends by quoting.
	Ending Kind = "ending"
	// Fell and Recovered say that Who is out of the action, or back in it.
	Fell      Kind = "fell"
	Recovered Kind = "recovered"
	// Revealed says that a Secret is out. It gives the question, never the answer.
	Revealed Kind = "revealed"
	// Gained and Lost say that What has come to Who, or gone, for longer than a scene.
	Gained Kind = "gained"
	Lost   Kind = "lost"
	// Story is a turn of the story, such as a line that the guide typed.
	Story Kind = "story"

	sessionEnds Kind = "session_end"
)

// Event is what a recap needs to know of a line, besides its text.
type Event struct {
	Kind Kind `json:"kind,omitempty"`
	// Who and What tell a correction which line it is about.
	Who  engine.ID `json:"who,omitempty"`
	What string    `json:"what,omitempty"`
	// Corrects marks the table putting right a mistake. If its opposite has happened in the same
	// session, as Gained is to Lost and Fell to Recovered, a recap tells neither.
	Corrects bool `json:"corrects,omitempty"`
}

var opposites = map[Kind]Kind{Gained: Lost, Lost: Gained, Fell: Recovered, Recovered: Fell}

func (e Event) undoes(earlier Event) bool {
	opposite, has := opposites[e.Kind]
	return e.Corrects && has && earlier.Kind == opposite && e.Who == earlier.Who && engine.Fold(e.What) == engine.Fold(earlier.What)
}

// Recording is [Group.Logging] for a line that a recap tells. The text is a sentence that can stand alone.
func (g Group[R, C, T]) Recording(event Event, text string) Group[R, C, T] {
	g.Log = g.Log.with(Line{Session: len(g.Sessions), Text: text, Event: event})
	return g
}

// RecordingAside is [Group.Recording] for what another line of the story has said among other things.
// A recap tells it, and the log keeps it with the working.
func (g Group[R, C, T]) RecordingAside(event Event, text string) Group[R, C, T] {
	g.Log = g.Log.with(Line{Session: len(g.Sessions), Text: text, Working: true, Event: event})
	return g
}

// Telling adds a line of story in the guide's own words.
func (g Group[R, C, T]) Telling(text string) (Group[R, C, T], error) {
	if engine.Blank(text) {
		return g, engine.Refuse("Type what happened first.")
	}
	return g.Recording(Event{Kind: Story}, strings.TrimSpace(text)), nil
}

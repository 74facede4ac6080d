package campaign

import (
	"encoding/json"
	"slices"

	"github.com/tentfold/tentfold/engine"
)

// Line is one thing that happened, in the game's own words. It holds nothing secret.
type Line struct {
	// Session is the number of the session that it belongs to, or 0 before the first.
	Session int    `json:"session,omitempty"`
	Text    string `json:"text"`
	// Working marks sums and bookkeeping, which are no part of the story.
	Working bool `json:"working,omitempty"`
	Event
}

// chunkSize bounds what adding a line has to copy, however long the log is.
const chunkSize = 256

// Log is a list of lines that only grows. Older states keep their own shorter logs.
type Log struct {
	full [][]Line
	last []Line
}

// Len is the number of lines.
func (l Log) Len() int { return len(l.full)*chunkSize + len(l.last) }

// Line returns line i, counting from the oldest.
func (l Log) Line(i int) Line {
	if chunk := i / chunkSize; chunk < len(l.full) {
		return l.full[chunk][i%chunkSize]
	}
	return l.last[i%chunkSize]
}

// Latest returns the text of the newest line, or "".
func (l Log) Latest() string {
	if l.Len() == 0 {
		return ""
	}
	return l.Line(l.Len() - 1).Text
}

// Lines returns a copy of every line, oldest first.
func (l Log) Lines() []Line { return slices.Concat(slices.Concat(l.full...), l.last) }

// Story returns every line that is not [Line.Working], oldest first.
func (l Log) Story() []Line {
	return slices.DeleteFunc(l.Lines(), func(line Line) bool { return line.Working })
}

// Shared returns the log without the working that no recap tells.
func (l Log) Shared() Log {
	return LogOf(slices.DeleteFunc(l.Lines(), func(line Line) bool { return line.Working && line.Kind == "" }))
}

// LatestStory returns the text of the newest line that is not [Line.Working], or "".
func (l Log) LatestStory() string {
	for i := l.Len() - 1; i >= 0; i-- {
		if line := l.Line(i); !line.Working {
			return line.Text
		}
	}
	return ""
}

func (l Log) with(line Line) Log {
	l.last = engine.With(l.last, line)
	if len(l.last) == chunkSize {
		l.full, l.last = engine.With(l.full, l.last), nil
	}
	return l
}

// Equal reports whether two logs hold the same lines.
func (l Log) Equal(other Log) bool { return slices.Equal(l.Lines(), other.Lines()) }

// IsZero reports whether the log is empty.
func (l Log) IsZero() bool { return l.Len() == 0 }

// MarshalJSON writes the log as a plain list.
func (l Log) MarshalJSON() ([]byte, error) { return json.Marshal(l.Lines()) }

// UnmarshalJSON reads a plain list.
func (l *Log) UnmarshalJSON(data []byte) error {
	var lines []Line
	if err := json.Unmarshal(data, &lines); err != nil {
		return err
	}
	*l = LogOf(lines)
	return nil
}

// LogOf makes a log of lines, oldest first.
func LogOf(lines []Line) (l Log) {
	for chunk := range slices.Chunk(slices.Clone(lines), chunkSize) {
		if len(chunk) == chunkSize {
			l.full = append(l.full, chunk)
		} else {
			l.last = chunk
		}
	}
	return l
}

// Logging returns the group with lines of the story added to its log: who tried what, and what came of it.
// A recap leaves them out; see [Group.Recording].
func (g Group[R, C, T]) Logging(texts ...string) Group[R, C, T] {
	for _, text := range texts {
		g.Log = g.Log.with(Line{Session: len(g.Sessions), Text: text, Event: Event{Kind: Detail}})
	}
	return g
}

// LoggingWorking is [Group.Logging] for the sums behind the story, and for bookkeeping.
func (g Group[R, C, T]) LoggingWorking(texts ...string) Group[R, C, T] {
	for _, text := range texts {
		g.Log = g.Log.with(Line{Session: len(g.Sessions), Text: text, Working: true})
	}
	return g
}

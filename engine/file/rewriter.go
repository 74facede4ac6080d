package file

import (
	"bytes"
	"errors"
	"reflect"
	"sync"

	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/internal/jsonfile"
)

// Rewriter writes one group's file after each change, and makes sure that it would
// open again. Characters and log lines that it has written before cost it little.
type Rewriter[R any, C campaign.Character[C], T any] struct {
	format Format[R, C, T]

	mu         sync.Mutex
	characters jsonfile.List[C]
	lines      jsonfile.List[campaign.Line]
	size       int
}

// NewRewriter returns a rewriter that has written nothing yet.
func (f Format[R, C, T]) NewRewriter() *Rewriter[R, C, T] {
	return &Rewriter[R, C, T]{
		format:     f,
		characters: jsonfile.List[C]{Depth: 2, Same: func(a, b C) bool { return reflect.DeepEqual(a, b) }},
		lines:      jsonfile.List[campaign.Line]{Depth: 2, Same: func(a, b campaign.Line) bool { return a == b }},
	}
}

// Write returns the file that [Format.WriteGroup] would, or why that could not be read.
func (w *Rewriter[R, C, T]) Write(group campaign.Group[R, C, T]) ([]byte, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	lines := group.Log.Lines()
	if err := w.readBack(group, lines); err != nil {
		return nil, unreadable(err)
	}
	if err := errors.Join(w.characters.Take(group.Characters), w.lines.Take(lines)); err != nil {
		return nil, err
	}
	group.Characters, group.Log = nil, campaign.Log{}
	rest, err := w.format.encode(layout[R, C, T]{Rules: group.Rules, Group: &group})
	if err != nil {
		return nil, err
	}
	// The characters follow the group's name, and the log ends the group. No text holds a raw newline, so none can pass for these.
	named := 0
	for _, mark := range []string{"\n  \"group\": {", "\n    \"name\": ", "\n"} {
		named += bytes.Index(rest[named:], []byte(mark)) + len(mark)
	}
	named = len(bytes.TrimRight(rest[:named], ",\n"))
	end := len(rest) - len("\n  }\n}\n")
	file := w.characters.AppendTo(append(make([]byte, 0, w.size+4096), rest[:named]...), "characters")
	file = append(w.lines.AppendTo(append(file, rest[named:end]...), "log"), rest[end:]...)
	w.size = len(file)
	return fit(file)
}

// readBack reads a file of all but the characters and lines that have been read back before.
func (w *Rewriter[R, C, T]) readBack(group campaign.Group[R, C, T], lines []campaign.Line) error {
	characters, err := w.characters.Changed(group.Characters)
	if err == nil {
		lines, err = w.lines.Changed(lines)
	}
	if err != nil {
		return err
	}
	group.Characters, group.Log = characters, campaign.LogOf(lines)
	data, err := w.format.encode(layout[R, C, T]{Rules: group.Rules, Group: &group})
	if err == nil {
		_, err = read(data)
	}
	return err
}

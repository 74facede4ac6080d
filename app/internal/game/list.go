package game

import (
	"fmt"

	"github.com/tentfold/tentfold/app/internal/page/pdf"
	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/file"
)

// List is the games that a program knows.
type List []Any

// Named finds a game by its name or title, however that is spaced or capitalised.
func (l List) Named(name string) (Any, bool) {
	return engine.First(l, func(game Any) bool { return engine.HasName([]string{string(game.Name()), game.Title()}, name) })
}

// Names lists the games' names.
func (l List) Names() []string {
	return engine.Map(l, func(game Any) string { return string(game.Name()) })
}

// Open reads the file at path, and also returns its bytes. Errors name the file.
func (l List) Open(path string) (File, []byte, error) {
	data, err := store.Read(path)
	if err != nil {
		return nil, nil, err
	}
	read, err := l.Read(data)
	if err != nil {
		return nil, data, fmt.Errorf("%s: %w", path, err)
	}
	return read, data, nil
}

// Read recognises a file by its content. Both programs read every file through it.
func (l List) Read(data []byte) (File, error) {
	if pdf.Is(data) {
		return l.readPDF(data)
	}
	return l.readText(data)
}

func (l List) readText(data []byte) (File, error) {
	read, err := file.Read(data)
	if err != nil {
		return nil, err
	}
	game, ok := l.Named(string(read.Game))
	if !ok {
		return nil, fmt.Errorf("this program does not play %s", read.Game)
	}
	return game.Contents(read)
}

package file

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/internal/jsonfile"
)

// WriteGroup returns a group as its file, with everything in it: Secret answers too.
func (f Format[R, C, T]) WriteGroup(group campaign.Group[R, C, T]) ([]byte, error) {
	return f.write(layout[R, C, T]{Rules: group.Rules, Group: &group})
}

// WriteForPlayers is [Format.WriteGroup] with the mark of [File.ForPlayers]. It leaves nothing out: the caller must have.
func (f Format[R, C, T]) WriteForPlayers(group campaign.Group[R, C, T]) ([]byte, error) {
	return f.write(layout[R, C, T]{ForPlayers: true, Rules: group.Rules, Group: &group})
}

// WriteCharacter returns a file of one character, just as it is given, and the rules that it is played by.
func (f Format[R, C, T]) WriteCharacter(rules R, c C) ([]byte, error) {
	return f.write(layout[R, C, T]{Rules: rules, Character: &c})
}

// WriteRules returns a file of house rules.
func (f Format[R, C, T]) WriteRules(rules R) ([]byte, error) {
	return f.write(layout[R, C, T]{Rules: rules})
}

// WriteHouseRules is [Format.WriteRules] with a group's name and, in Schema, its own stakes references.
func (f Format[R, C, T]) WriteHouseRules(group campaign.Group[R, C, T]) ([]byte, error) {
	return f.write(layout[R, C, T]{Rules: group.Rules, GroupName: group.Name, prepared: f.shared(group.Table)})
}

func (f Format[R, C, T]) write(contents layout[R, C, T]) ([]byte, error) {
	data, err := f.encode(contents)
	if err != nil {
		return nil, err
	}
	if _, err := read(data); err != nil {
		return nil, unreadable(err)
	}
	return fit(data)
}

func (f Format[R, C, T]) encode(contents layout[R, C, T]) ([]byte, error) {
	contents.header = header{version, f.game}
	return jsonfile.Write(contents)
}

// fit gives up the indentation of a file that would be too large with it.
func fit(data []byte) ([]byte, error) {
	if len(data) <= MaxSize {
		return data, nil
	}
	var compact bytes.Buffer
	if err := json.Compact(&compact, data); err != nil {
		return nil, err
	}
	if compact.Len() > MaxSize {
		return nil, unreadable(errTooLarge)
	}
	return compact.Bytes(), nil
}

func unreadable(cause error) error { return fmt.Errorf("the file would not open again (%w)", cause) }

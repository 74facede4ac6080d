package file_test

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/file"
	"github.com/tentfold/tentfold/engine/rosette"
)

func fixture(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile("../../app/testdata/v1/" + name + ".tentfold")
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestEachKindOfFileIsKnownByItsContent(t *testing.T) {
	for name, want := range map[string]file.Kind{"delver": file.Character, "rosette-group": file.Group, "house-rules": file.Rules} {
		if read, err := file.Read(fixture(t, name)); err != nil || read.Kind != want || len(read.Warnings) > 0 {
			t.Errorf("%s is a %q file, with %v: %v", name, read.Kind, read.Warnings, err)
		}
	}
}

func TestAnotherGamesFileIsAnErrorAndNotAnEmptyGroup(t *testing.T) {
	read, err := file.Read(fixture(t, "schema"))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := file.Rosette.Group(read); err == nil || !strings.Contains(err.Error(), `"schema", not "rosette"`) {
		t.Errorf("got %v", err)
	}
}

func TestANewerFileCanBeToldFromADamagedOne(t *testing.T) {
	for text, newer := range map[string]bool{"{\n\"tentfold\": 2, \"game\": []}": true, "{\n\"tentfold\": 1, \"game\": []}": false} {
		_, err := file.Read([]byte(text))
		if fault, ok := errors.AsType[file.Fault](err); !ok || fault.Line != 2 || errors.Is(err, file.ErrNewer) != newer {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestARepeatedIDIsNamedAndLeftWithItsFirstOwner(t *testing.T) {
	read, err := file.Read([]byte(`{"tentfold": 1, "game": "rosette", "group": {"characters": [
		{"id": "ilse", "name": "Ilse"}, {"name": "No ID"}, {"name": "Nor I"},
		{"id": "ilse", "name": "Copy"}]}}`))
	if err != nil {
		t.Fatal(err)
	}
	want := []file.Fault{{Line: 3, Cause: `"Copy" has the same "id", "ilse", as "Ilse", and so gets a new one`}}
	group, _ := file.Rosette.Group(read)
	if !slices.Equal(read.Warnings, want) || group.Characters[0].ID != "ilse" || group.Characters[3].ID != "" {
		t.Errorf("warned %v, and read %+v", read.Warnings, group.Characters)
	}
}

func TestNothingIsWrittenThatWouldNotBeRead(t *testing.T) {
	giant := rosette.Character{Attributes: rosette.Attributes{Mind: 2_000_000}}
	if _, err := file.Rosette.WriteCharacter(rosette.Rules{}, giant); err == nil || !strings.Contains(err.Error(), "out of range") {
		t.Errorf("a number past the limit gave %v", err)
	}

	// Each line is 1,012 bytes without indentation, and 1,036 with it.
	logOf := func(lines int) rosette.Group {
		return rosette.Group{Log: campaign.LogOf(slices.Repeat([]campaign.Line{{Text: strings.Repeat("x", 1000)}}, lines))}
	}
	rewriter := file.Rosette.NewRewriter()
	data, err := rewriter.Write(logOf(file.MaxSize / 1020))
	if err != nil || len(data) > file.MaxSize || bytes.Count(data, []byte(`{"text":`)) != file.MaxSize/1020 {
		t.Errorf("a group that fits only without indentation took %d bytes: %v", len(data), err)
	}
	if _, err := rewriter.Write(logOf(file.MaxSize / 1005)); err == nil || !strings.Contains(err.Error(), "64 MB") {
		t.Errorf("a group that cannot fit gave %v", err)
	}
}

package file_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/engine/file"
	"github.com/tentfold/tentfold/engine/rosette"
)

func TestAConflictComesBackFromItsFileWithoutItsGroup(t *testing.T) {
	want := rosette.ReadyConflicts()[0].Plan
	plan := want
	plan.ID, plan.Placements, plan.Guests = "ours", []rosette.Placement{{Character: "ada"}}, []rosette.Guest{{Name: "Eve"}}
	data, err := file.WriteConflict(rosette.Rules{}, plan)
	if err != nil {
		t.Fatal(err)
	}
	read, err := file.Read(data)
	if err != nil || read.Kind != file.Conflict || len(read.Warnings) > 0 {
		t.Fatalf("read %+v, %v", read, err)
	}
	group, _ := file.Rosette.Group(read)
	if diff := cmp.Diff([]rosette.Plan{want}, group.Table.Plans); diff != "" {
		t.Error(diff)
	}
}

func TestAConflictStandsAloneInARosetteFile(t *testing.T) {
	for _, rest := range []string{`"game": "schema"`, `"game": "rosette", "character": {}`} {
		_, err := file.Read([]byte(`{"tentfold": 1, "conflict": {}, ` + rest + `}`))
		if err == nil || !strings.Contains(err.Error(), "stands alone") {
			t.Errorf("with %s: %v", rest, err)
		}
	}
}

package shipped

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tentfold/tentfold/engine"
)

func TestParsePassages(t *testing.T) {
	got := parsePassages("# Head\n\n1. *Pick* an [Edge], [or two|Split].\n- 2 * 3\n")
	want := []engine.Passage{
		engine.Heading("Head"),
		{Form: engine.NumberedStep, Lead: engine.Phrase{Text: "Pick"}, Rest: []engine.Phrase{
			{Text: "an "}, {Text: "Edge", Link: engine.Topic{Name: "Edge"}}, {Text: ", "},
			{Text: "or two", Link: engine.Topic{Name: "Split"}}, {Text: "."},
		}},
		engine.Plain(engine.Bullet, engine.Phrase{}, "2 * 3"),
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

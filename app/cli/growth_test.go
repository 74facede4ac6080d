package cli_test

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tentfold/tentfold/app/cli"
	"github.com/tentfold/tentfold/app/internal/bench"
)

// longList is a file with a list in place of each LIST. Its items are item, with a number in place of each #.
type longList struct{ name, game, file, item string }

func onCharacter(game, key, item string) longList {
	return longList{game + " " + key, game, `"character": {"name": "A", "` + key + `": [LIST]}`, item}
}

func inGroup(game, name, keys, item string) longList {
	return longList{game + " " + name, game, `"group": {"characters": [{"name": "A"}], ` + keys + `}`, item}
}

func inSchemaRules(key, item string) longList {
	const character = `"character": {"name": "A", "backgrounds": [{"name": "Item 1"}], "fields": [{"name": "Item 1", "rating": 1}]}`
	return longList{"schema own " + key, "schema", `"rules": {"` + key + `": {"entries": [LIST]}}, ` + character, item}
}

func (l longList) called(suffix string) longList {
	l.name += " " + suffix
	return l
}

const named = `{"name": "Item #"}`

var longLists = []longList{
	onCharacter("rosette", "traits", named), onCharacter("rosette", "traits", `{"name": "Acute Sense", "choice": "#"}`).called("known"),
	onCharacter("rosette", "traits", `{"name": "Costly Ability", "choice": "#"}`).called("costly"),
	onCharacter("rosette", "resources", named), onCharacter("rosette", "setbacks", named), onCharacter("rosette", "edges", named),
	onCharacter("rosette", "skills", named), onCharacter("rosette", "quirks", named),
	onCharacter("rosette", "ties", `{"with": "Item #", "bond": "#"}`), onCharacter("rosette", "secrets", `{"question": "Item #?"}`),
	onCharacter("rosette", "xp", `{"points": 1, "for": "Item #"}`), onCharacter("rosette", "agreed", `"item-#"`),
	{"rosette own entries", "rosette", `"rules": {"entries": [LIST]}, "character": {"traits": [{"name": "Item 1"}]}`,
		`{"key": "item-#", "name": "Item #", "kind": "positive", "homemade": true}`},
	{"rosette own entries all held", "rosette", `"rules": {"entries": [LIST]}, "character": {"traits": [NAMED]}`,
		`{"key": "item-#", "name": "Item #", "kind": "positive", "homemade": true}`},
	{"rosette hidden", "rosette", `"rules": {"hidden": [LIST]}, "character": {"name": "A"}`, `"item-#"`},
	{"rosette characters", "rosette", `"group": {"characters": [LIST]}`, `{"name": "Item #", "traits": [{"name": "Extra Aware"}]}`},
	{"rosette characters with IDs", "rosette", `"group": {"characters": [LIST]}`, `{"id": "#", "name": "Item #"}`},
	{"rosette characters alike", "rosette", `"group": {"characters": [LIST]}`, `{"name": "Guard", "notes": "#"}`},
	inGroup("rosette", "log", `"log": [LIST]`, `{"text": "Item #"}`),
	inGroup("rosette", "sessions", `"sessions": [LIST]`, `{"notes": "#"}`),

	onCharacter("schema", "backgrounds", named),
	onCharacter("schema", "backgrounds", `{"name": "Expertise", "choice": "#"}`).called("known"),
	onCharacter("schema", "backgrounds", `{"name": "Medium"}`).called("knacks"),
	onCharacter("schema", "fields", `{"name": "Item #", "rating": 1, "skills": [{"name": "Skill #"}]}`),
	{"schema skills", "schema", `"character": {"fields": [{"name": "Athletics", "rating": 1, "skills": [LIST]}]}`, named},
	onCharacter("schema", "languages", `"Item #"`), onCharacter("schema", "cues", `"Item #"`),
	onCharacter("schema", "conditions", `{"name": "Item #", "rating": 1}`),
	onCharacter("schema", "conditions", `{"name": "Item #", "rating": 1, "gear": true}`).called("gear"),
	inSchemaRules("backgrounds", `{"key": "item-#", "name": "Item #", "kind": "boon"}`), inSchemaRules("fields", named),
	inSchemaRules("skills", `{"name": "Item #", "field": "athletics"}`), inSchemaRules("clusters", named),
	inSchemaRules("tricks", named), inSchemaRules("craft_pairs", named),
	{"schema own backgrounds all held", "schema", `"rules": {"backgrounds": {"entries": [LIST]}}, "character": {"backgrounds": [NAMED]}`,
		`{"key": "item-#", "name": "Item #", "kind": "boon"}`},
	{"schema characters", "schema", `"group": {"characters": [LIST]}`, named},
	inGroup("schema", "foes", `"table": {"foes": [LIST]}`, named), inGroup("schema", "counters", `"table": {"counters": [LIST]}`, named),
	inGroup("schema", "prepared", `"table": {"prepared": [LIST]}`, named),
}

func (l longList) write(b *testing.B, items int) string {
	list := func(item string) string {
		all := make([]string, items)
		for i := range all {
			all[i] = strings.ReplaceAll(item, "#", strconv.Itoa(i))
		}
		return strings.Join(all, ",\n")
	}
	text := strings.NewReplacer("LIST", list(l.item), "NAMED", list(named)).Replace(l.file)
	path := filepath.Join(b.TempDir(), "long.tentfold")
	if err := os.WriteFile(path, fmt.Appendf(nil, `{"tentfold": 1, "game": %q, %s}`, l.game, text), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

// cost is the least time that checking, showing and importing a file twice took, in a few tries.
func cost(b *testing.B, path string) time.Duration {
	const fewest, most, longEnough = 3, 5, 2 * time.Second
	least := time.Duration(1<<63 - 1)
	for try, began := 0, time.Now(); try < fewest || try < most && time.Since(began) < longEnough; try++ {
		group := filepath.Join(b.TempDir(), "group.tentfold")
		runtime.GC()
		start := time.Now()
		for _, args := range [][]string{{"check", path}, {"show", path}, {"import", group, path}, {"import", "--replace", group, path}} {
			var said bytes.Buffer
			if cli.Run(args, io.Discard, &said) > 1 {
				b.Fatalf("%s: %.300s", args[0], &said)
			}
		}
		least = min(least, time.Since(start))
	}
	return least
}

func BenchmarkTargetGrowth(b *testing.B) {
	const short, most = 300, 12
	b.Setenv("TENTFOLD_HOME", b.TempDir())
	for _, list := range longLists {
		b.Run(list.name, func(b *testing.B) {
			long, few := cost(b, list.write(b, 10*short)), cost(b, list.write(b, short))
			bench.Compare(b, list.name+": 3,000, to 300", "ms", bench.Milliseconds(long), bench.Milliseconds(few), most)
		})
	}
}

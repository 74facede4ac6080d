package jsonfile_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/tentfold/tentfold/engine/internal/jsonfile"
)

type named struct {
	Name string `json:"name"`
}

type sample struct {
	named
	Rating  int      `json:"rating"`
	Gear    bool     `json:"gear"`
	KnownBy string   `json:"known_by"`
	Skills  []named  `json:"skills"`
	Unread  []string `json:"unread"`
}

func decode(text string) (sample, []jsonfile.Fault, error) {
	document, err := jsonfile.Parse([]byte(text))
	if err != nil {
		return sample{}, nil, err
	}
	return jsonfile.Decode[sample](document)
}

func TestFilesAsPeopleBringThemReadAlike(t *testing.T) {
	const clean = "{\n\"name\": \"Zoë’s\",\n\"rating\": 2,\n\"gear\": true,\n\"known_by\": \"7\",\n\"skills\": [{\"name\": \"Axe\"}]\n}\n"
	want := sample{named{"Zoë’s"}, 2, true, "7", []named{{"Axe"}}, nil}
	encoded := func(e encoding.Encoding) string {
		text, _ := e.NewEncoder().String(clean)
		return text
	}
	for name, text := range map[string]string{
		"clean":             clean,
		"byte-order mark":   "\uFEFF" + clean,
		"UTF-16":            encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16 big-endian": encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"CRLF":              strings.ReplaceAll(clean, "\n", "\r\n"),
		"loose values":      strings.NewReplacer("2", `" 2.0"`, "true", `"Yes"`, `"7"`, "7").Replace(clean),
		"other key style":   strings.NewReplacer("known_by", "knownBy", "rating", "RATING").Replace(clean),
	} {
		got, unknown, err := decode(text)
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(sample{})); err != nil || len(unknown) > 0 || diff != "" {
			t.Errorf("%s: %v %v %s", name, err, unknown, diff)
		}
	}
}

func TestAFaultGivesItsLineAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "line 1: the file is empty",
		"\x00\x00\x00":                "line 1: the file is empty",
		"PK\x03\x04\x14\x00{":         "line 1: this is a zip archive",
		"{\n\u00a0\u00a0\"name\": 1}": "line 2: there is a no-break space (U+00A0)",
		"{\n\n\u200b\"name\": 1}":     "line 3: there is an invisible character (U+200B)",
		"Here she is:\n```json\n{\n\"tentfold\": 1}\n```": "line 1: there is other text before the { on line 3",
		"{\"name\": \"A\",\n{}}":                          "line 2: '{' is not expected here",
		"%PDF-1.3":                                        "line 1: this is not a Tentfold file",
		"{\n\"name\": \"A\",\n\"rat":                      "line 3: the file stops in the middle",
		"{\n\"name\": \"A\",\n}":                          "line 3: there is a comma too many",
		"{\n\"name\": “A”}":                               "line 2: “ is used as a quote mark",
		"{\n\"name\": \"A\"\n\"rating\": 1}":              "line 3: '\"' is not expected here",
		"{\n\"name\": \"C:\\path\"}":                      "line 2: a backslash",
		"{\n\n\"rating\": \"high\"}":                      `line 3: "rating" should be a whole number`,
		"{\"rating\": 1.5}":                               "should be a whole number, not 1.5",
		"{\"rating\": 1000000000}":                        "is out of range",
		"{\"rating\": 1e999}":                             "is out of range",
		"{\"skills\": [\n\"Axe\"]}":                       `line 2: an item of "skills" should be a group in { }`,
		"{\"name\": \"A\",\n\"Name\": \"B\"}":             `line 2: "name" is given twice`,
		strings.Repeat("[", 40) + strings.Repeat("]", 40): "nested more than 32 deep",
	} {
		if _, _, err := decode(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestAFileThatIsNotUTF8IsRefusedAtItsLine(t *testing.T) {
	western, _ := charmap.Windows1252.NewEncoder().String("{\"rating\": 2,\n\"name\": \"Zoë’s\"}")
	long := "{" + strings.Repeat("\n", 9000) + "\"name\": \"Zoë \xe9\"}"
	for text, line := range map[string]string{
		western: "line 2:", long: "line 9001:", "\uFEFF{\"name\": \"Zoë\",\n\n\"known_by\": \"\xe9\"}": "line 3:",
		"{\x00}\x00": "line 1:", "\x00{\x00}": "line 1:",
	} {
		if _, _, err := decode(text); err == nil || !strings.HasPrefix(err.Error(), line) ||
			!strings.Contains(err.Error(), "again as UTF-8") {
			t.Errorf("%.40q: got %v", text, err)
		}
	}
}

// The standard library is the outside truth for what a text says.
func TestAnyTextReadsAsTheStandardLibraryReadsIt(t *testing.T) {
	for _, text := range []string{`""`, `"\\"`, `"\\\""`, `"a\"],}"`, `"\u00e9\ud83c\udfb2\ud800\n\/"`, `"{[: ,"`, `null`} {
		file := `{"skills":[{"name":` + text + `},{}],"n\u0061me" :` + text + "\t,\"rating\":-3}"
		var want sample
		if err := json.Unmarshal([]byte(file), &want); err != nil {
			t.Fatal(err)
		}
		got, unknown, err := decode(file)
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(sample{})); err != nil || len(unknown) > 0 || diff != "" {
			t.Errorf("%s: %v %v %s", text, err, unknown, diff)
		}
	}
}

func TestAnUnknownKeysTextIsKept(t *testing.T) {
	for text, want := range map[string]sample{
		`"skils": [{"nmae": "Axe"}]`:                     {Skills: []named{{"Axe"}}},
		`"skils": "Axe"`:                                 {Unread: []string{"skils: Axe"}},
		`"nam": "Bo", "name": "Ana"`:                     {named: named{"Ana"}, Unread: []string{"nam: Bo"}},
		`"skills": [{"story": {"a": ["b", null, "c"]}}]`: {Skills: []named{{}}, Unread: []string{"story: a: b; c"}},
		`"story": "new", "unread": ["old"], "tale": ""`:  {Unread: []string{"old", "story: new"}},
	} {
		got, warnings, err := decode("{\n" + text + "}")
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(sample{})); err != nil || diff != "" ||
			len(warnings) == 0 || warnings[0].Line != 2 {
			t.Errorf("%s: %v %v %s", text, err, warnings, diff)
		}
	}
}

package pdf

import (
	"bytes"
	"context"
	"errors"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
)

// MostBytes is the size of the largest PDF that is read, and of anything packed inside one.
// A sheet is under 1 MB, and some viewers add 5 MB of fonts.
const MostBytes = 20 << 20

const askAgain = "Ask the player to fill in the fillable sheet in a browser, save it with Save or Download rather than Print, and send " +
	"that."

// The reasons why a PDF gives no character.
var (
	ErrTooLarge = engine.Refuse("this PDF is over %d MB, and a sheet is about 1 MB, so it may be a scan. %s", MostBytes>>20, askAgain)
	ErrCutShort = engine.Refusal("this PDF is cut short: its end is missing, and with it the latest changes. " +
		"Download it again, or ask the player to send it again.")
	ErrDamaged   = engine.Refusal("this PDF is damaged. Download it again, or ask the player to send it again.")
	ErrEncrypted = engine.Refusal("this PDF is encrypted. Ask the player for a copy that is saved without a password.")
	ErrFlattened = engine.Refusal("this PDF has been flattened: its fields are gone, and what was typed is now only a picture. " +
		askAgain)
	ErrStripped = engine.Refusal("this PDF has a sheet's fields, but the program that saved it removed the attachment that they belong " +
		"to. " +
		askAgain)
	ErrNoCharacter = engine.Refusal("this PDF is from Tentfold, but carries no character: only one character's own sheet or a fillable " +
		"blank " +
		"can be read back. Ask the player for that, or for their .tentfold file.")
	ErrForeign = engine.Refusal("this PDF carries no Tentfold character: either it is not a Tentfold sheet, " +
		"or “Print to PDF” has flattened it into a picture. " + askAgain)
)

// Returned is what a sheet's PDF holds when it comes back.
type Returned struct {
	page.Carried
	// Values has every field of a fillable sheet, as it now stands.
	Values map[page.FieldName]string
	// Comments are what was typed onto the pages with a viewer's own text and note tools.
	Comments []string
}

// Is reports whether a file is a PDF.
func Is(data []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte("%PDF-"))
}

// Read takes what a sheet carries and what was typed from its PDF. It touches neither disk nor network.
func Read(data []byte) (returned Returned, err error) {
	if len(data) > MostBytes {
		return Returned{}, ErrTooLarge
	}
	// Viewers append what was typed, and pdfcpu would repair a file that lacks its end to the old values.
	if !bytes.HasSuffix(bytes.TrimRight(data, "\x00 \t\r\n"), []byte("%%EOF")) {
		return Returned{}, ErrCutShort
	}
	defer func() {
		if recover() != nil {
			returned, err = Returned{}, ErrDamaged
		}
	}()
	configuration := model.NewStatelessConfiguration()
	configuration.Offline, configuration.Limits.MaxDecodeBytes = true, MostBytes
	parsed, err := pdfcpu.Read(context.Background(), bytes.NewReader(data), configuration)
	switch {
	case errors.Is(err, pdfcpu.ErrWrongPassword), errors.Is(err, pdfcpu.ErrEncrypted),
		errors.Is(err, pdfcpu.ErrUnsupportedEncryptionFeature):
		return Returned{}, ErrEncrypted
	case err != nil:
		return Returned{}, ErrDamaged
	}
	r := reader{table: parsed.XRefTable, visited: map[types.Integer]bool{}}
	return r.returned()
}

// reader walks a PDF's objects. Whatever is missing reads as empty, and whatever is unreadable sets damaged.
type reader struct {
	table   *model.XRefTable
	visited map[types.Integer]bool
	damaged bool
}

func (r *reader) returned() (Returned, error) {
	catalogue, err := r.table.Catalog()
	if err != nil {
		return Returned{}, ErrDamaged
	}
	files := r.attachments(catalogue)
	returned := Returned{Carried: page.Carried{Character: files[formFile], Rules: files[rulesFile]}, Comments: r.comments(catalogue)}
	returned.Values = r.values(catalogue)
	_, named := returned.Values[page.NameField]
	_, played := returned.Values[page.PlayerField]
	_, noted := returned.Values[page.NotesField]
	switch fillable := files[formFile] != nil || files[rulesFile] != nil; {
	case r.damaged:
		return Returned{}, ErrDamaged
	case fillable && len(returned.Values) == 0:
		return Returned{}, ErrFlattened
	case fillable:
		return returned, nil
	case files[characterFile] != nil:
		return Returned{Carried: page.Carried{Character: files[characterFile]}, Comments: returned.Comments}, nil
	case named && played && noted:
		return Returned{}, ErrStripped
	case r.table.Info != nil && r.text(r.dict(*r.table.Info)["Creator"]) == creator && r.text(r.dict(*r.table.Info)["Producer"]) == creator:
		return Returned{}, ErrNoCharacter
	}
	return Returned{}, ErrForeign
}

func (r *reader) attachments(catalogue types.Dict) map[string][]byte {
	files := map[string][]byte{}
	r.walk(r.dict(catalogue["Names"])["EmbeddedFiles"], func(node types.Dict) {
		for _, entry := range r.array(node["Names"]) {
			spec := r.dict(entry)
			if name := r.text(spec["F"]); name == characterFile || name == formFile || name == rulesFile {
				files[name] = r.content(r.dict(spec["EF"])["F"])
			}
		}
	})
	return files
}

func (r *reader) values(catalogue types.Dict) map[page.FieldName]string {
	values := map[page.FieldName]string{}
	for _, field := range r.array(r.dict(catalogue["AcroForm"])["Fields"]) {
		r.walk(field, func(node types.Dict) {
			name := page.FieldName(r.text(node["T"]))
			if name == "" {
				return
			}
			values[name] = r.text(node["V"])
			if r.text(node["FT"]) == "Btn" && values[name] == "Off" {
				values[name] = ""
			} else if r.text(node["FT"]) == "Btn" && values[name] != "" {
				values[name] = page.On
			}
		})
	}
	return values
}

func (r *reader) comments(catalogue types.Dict) (comments []string) {
	r.walk(catalogue["Pages"], func(node types.Dict) {
		for _, annotation := range r.array(node["Annots"]) {
			entries := r.dict(annotation)
			if text := strings.TrimSpace(r.text(entries["Contents"])); text != "" && r.text(entries["Subtype"]) != "Widget" {
				comments = append(comments, text)
			}
		}
	})
	return comments
}

// walk visits a node of a tree and all below it, once each even if they form a loop.
func (r *reader) walk(node types.Object, visit func(types.Dict)) {
	if reference, ok := node.(types.IndirectRef); ok {
		if r.visited[reference.ObjectNumber] {
			return
		}
		r.visited[reference.ObjectNumber] = true
	}
	entries := r.dict(node)
	visit(entries)
	for _, kid := range r.array(entries["Kids"]) {
		if _, ok := kid.(types.IndirectRef); ok {
			r.walk(kid, visit)
		}
	}
}

func (r *reader) resolve(object types.Object) types.Object {
	resolved, err := r.table.Dereference(object)
	r.damaged = r.damaged || err != nil
	return resolved
}

func (r *reader) dict(object types.Object) types.Dict {
	dict, _ := r.resolve(object).(types.Dict)
	return dict
}

func (r *reader) array(object types.Object) types.Array {
	array, _ := r.resolve(object).(types.Array)
	return array
}

func (r *reader) content(object types.Object) []byte {
	stream, ok := r.resolve(object).(types.StreamDict)
	if !ok || stream.DecodeWithLimit(MostBytes) != nil {
		r.damaged = true
	}
	return stream.Content
}

// text reads a value in any of the forms that viewers save: a name, a string, a stream, or a list of one of them.
func (r *reader) text(object types.Object) string {
	object = r.resolve(object)
	if list, ok := object.(types.Array); ok && len(list) > 0 {
		object = r.resolve(list[0])
	}
	switch value := object.(type) {
	case types.Name:
		return value.Value()
	case types.StreamDict:
		object = types.NewHexLiteral(r.content(value))
	case types.StringLiteral, types.HexLiteral:
	default:
		return ""
	}
	text, err := types.StringOrHexLiteral(object)
	if err != nil {
		r.damaged = true
		return ""
	}
	return *text
}

package pdf

import (
	"bytes"
	"context"
	"errors"
	"regexp"

	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
)

// MostBytes is the size of the largest PDF that is read, and of anything packed inside one.
// A sheet is under 1 MB, and some viewers add 5 MB of fonts.
const MostBytes = 20 << 20

const askAgain = "Ask the player to fill in the fillable sheet in a browser, save it with Save or Download rather than Print, " +
	"and send that."

// The reasons why a PDF gives no character.
var (
	ErrTooLarge = engine.Refuse("this PDF is over %d MB, and a sheet is about 1 MB, so it may be a scan. %s", MostBytes>>20, askAgain)
	ErrCutShort = engine.Refusal("this PDF is cut short: its end is missing, and with it the latest changes. " +
		"Download it again, or ask the player to send it again.")
	ErrDamaged   = engine.Refusal("this PDF is damaged. Download it again, or ask the player to send it again.")
	ErrEncrypted = engine.Refusal("this PDF is encrypted. Ask the player for a copy that is saved without a password.")
	ErrFlattened = engine.Refusal("this PDF has been flattened: its fields are gone, and what was typed is now only a picture. " +
		askAgain)
	ErrSeveral = engine.Refusal("this PDF holds several sheets, and joining them has lost track of what is whose. " +
		"Ask for each sheet as a PDF of its own.")
	ErrTooWordy = engine.Refusal("this PDF's fields hold far more text than a character can. " +
		"Ask the player to shorten whatever was pasted into them.")
	ErrNoCharacter = engine.Refusal("this PDF is from Tentfold, but carries no character: only one character's own sheet " +
		"or a fillable blank can be read back. Ask the player for that, or for their .tentfold file.")
	ErrForeign = engine.Refusal("this PDF carries no Tentfold character: either it is not a Tentfold sheet, " +
		"or “Print to PDF” has flattened it into a picture. " + askAgain)
)

// Returned is what a sheet's PDF holds when it comes back.
type Returned struct {
	// Carried is empty if the program that saved a fillable sheet has dropped its attachments.
	page.Carried
	// Values has every field of a fillable sheet as it now stands, and Sent as it was made, if the PDF still says.
	Values, Sent map[page.FieldName]string
	// Comments are what was typed onto the pages with a viewer's own text and note tools.
	Comments []string
	// Drawings are what was put on the pages with its pens and stamps.
	Drawings []Drawing
	Pages    int
}

// Drawing is a mark on a page, which counts from 1.
type Drawing struct {
	Page int
	// Low is set if it is in the lower half.
	Low bool
	// Over is the field that it covers most of, if any.
	Over page.FieldName
}

// Is reports whether a file is a PDF.
func Is(data []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte("%PDF-"))
}

// objectStart finds the beginning of more PDF.
var objectStart = regexp.MustCompile(`(?m)^\s*(\d+ \d+ obj|xref\s)`)

// Read takes what a sheet carries and what was typed from its PDF. It touches neither disk nor network.
func Read(data []byte) (returned Returned, err error) {
	if len(data) > MostBytes {
		return Returned{}, ErrTooLarge
	}
	// Viewers append what was typed, and pdfcpu would repair a file that lacks its end to the old values.
	// Anything else after the end, such as a mail program's footer, is no part of the PDF.
	const endMark = "%%EOF"
	end := bytes.LastIndex(data, []byte(endMark)) + len(endMark)
	if end < len(endMark) || objectStart.Match(data[end:]) {
		return Returned{}, ErrCutShort
	}
	defer func() {
		if recover() != nil {
			returned, err = Returned{}, ErrDamaged
		}
	}()
	configuration := model.NewStatelessConfiguration()
	configuration.Offline, configuration.Limits.MaxDecodeBytes = true, MostBytes
	parsed, err := pdfcpu.Read(context.Background(), bytes.NewReader(data[:end]), configuration)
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

func (r *reader) returned() (Returned, error) {
	catalogue, err := r.table.Catalog()
	if err != nil {
		return Returned{}, ErrDamaged
	}
	files := r.attachments(catalogue)
	returned := r.pages(catalogue)
	returned.Carried = page.Carried{Character: files[formFile], Rules: files[rulesFile]}
	_, named := returned.Values[page.NameField]
	_, played := returned.Values[page.PlayerField]
	_, noted := returned.Values[page.NotesField]
	switch fillable := files[formFile] != nil || files[rulesFile] != nil; {
	case r.refusal != nil:
		return Returned{}, r.refusal
	case files[characterFile] != nil && (fillable || named), r.firstPages > 1 && (len(files) > 0 || named):
		return Returned{}, ErrSeveral
	case fillable && len(returned.Values) == 0:
		return Returned{}, ErrFlattened
	case fillable, named && played && noted:
		return returned, nil
	case files[characterFile] != nil:
		returned.Character, returned.Values, returned.Sent = files[characterFile], nil, nil
		return returned, nil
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
			name := r.text(spec["F"])
			if files[name] != nil {
				r.refuse(ErrSeveral)
			} else if name == characterFile || name == formFile || name == rulesFile {
				files[name] = r.content(r.dict(spec["EF"])["F"])
			}
		}
	})
	return files
}

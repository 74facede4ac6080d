package pdf

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/tentfold/tentfold/app/internal/page"
)

// The names of the attachments. That of a fillable sheet's character tells it from an ordinary one even once its fields are gone.
const (
	characterFile = "character.tentfold"
	formFile      = "character-before-filling-in.tentfold"
	rulesFile     = "house-rules.tentfold"
)

type attachment struct {
	name string
	data []byte
}

// attachments are in order of name, as a PDF's list of them must be.
func attachments(carried page.Carried, fillable bool) []attachment {
	all := []attachment{{characterFile, carried.Character}, {rulesFile, carried.Rules}}
	if fillable {
		all[0].name = formFile
	}
	return slices.DeleteFunc(all, func(a attachment) bool { return len(a.data) == 0 })
}

// ref is the number of an indirect object, which prints as a reference to it.
type ref int

func (r ref) String() string { return strconv.Itoa(int(r)) + " 0 R" }

// update is an incremental update under way. It relies on fpdf's plain layout:
// one cross-reference table, and page n as object 2n+1.
type update struct {
	*bytes.Buffer
	// oldTable is where fpdf's cross-reference table starts.
	oldTable         int
	root, info, next ref
	offsets          map[ref]int
}

var (
	trailerPattern = regexp.MustCompile(`/Size (\d+)\s+/Root (\d+) 0 R\s+/Info (\d+) 0 R\s+>>\s+startxref\s+(\d+)`)
	errLayout      = errors.New("the pages are not laid out as expected")
)

// finish adds to fpdf's bytes all that fpdf cannot write.
func finish(drawn []byte, forms []formPage, files []attachment, id string) ([]byte, error) {
	found := trailerPattern.FindSubmatch(drawn[max(bytes.LastIndex(drawn, []byte("trailer")), 0):])
	if found == nil {
		return nil, errLayout
	}
	number := func(i int) int {
		n, _ := strconv.Atoi(string(found[i])) // the pattern admits only digits
		return n
	}
	copy(drawn, "%PDF-1.7") // the request not to scale is newer than fpdf's version
	u := &update{
		Buffer: bytes.NewBuffer(drawn), next: ref(number(1)), root: ref(number(2)), info: ref(number(3)), oldTable: number(4),
		offsets: map[ref]int{},
	}
	// The catalogue ends with fpdf's empty list of attachments.
	catalogue, _, ok := strings.Cut(u.oldObject(u.root), "/Names <<")
	if !ok {
		return nil, errLayout
	}
	catalogue += "/ViewerPreferences <</PrintScaling /None>>"
	if len(files) > 0 {
		catalogue += " /Names <</EmbeddedFiles <</Names [" + u.attach(files) + "]>>>>"
	}
	if len(forms) > 0 {
		form, err := u.form(forms)
		if err != nil {
			return nil, err
		}
		// The outline of one sheet would only take room from its fields.
		catalogue = strings.Replace(catalogue, "/PageMode /UseOutlines", "", 1) + " /AcroForm " + form.String()
		// Before PDF 2.0, the pages' kind of Tab order belongs to this extension.
		catalogue += " /Extensions <</ADBE <</BaseVersion /1.7 /ExtensionLevel 3>>>>"
	}
	u.put(u.root, catalogue+">>")
	u.close(id)
	return u.Bytes(), nil
}

// oldObject returns the text of one of fpdf's dictionaries.
func (u *update) oldObject(r ref) string {
	const entryLength, offsetLength = 20, 10
	table := bytes.SplitN(u.Bytes()[u.oldTable:], []byte("\n"), 3)[2]
	offset, _ := strconv.Atoi(string(table[int(r)*entryLength:][:offsetLength])) // callers check what they get
	_, object, _ := bytes.Cut(u.Bytes()[offset:], []byte("obj\n"))
	object, _, _ = bytes.Cut(object, []byte("\nendobj"))
	return string(object)
}

func (u *update) reserve() ref {
	u.next++
	return u.next - 1
}

func (u *update) put(r ref, object string) ref {
	u.offsets[r] = u.Len()
	fmt.Fprintf(u.Buffer, "%d 0 obj\n%s\nendobj\n", int(r), object)
	return r
}

func (u *update) add(format string, values ...any) ref {
	return u.put(u.reserve(), fmt.Sprintf(format, values...))
}

func (u *update) stream(entries string, data []byte) ref {
	return u.add("<<%s /Length %d>>\nstream\n%s\nendstream", entries, len(data), data)
}

const flate = " /Filter /FlateDecode"

func deflate(data []byte) []byte {
	var out bytes.Buffer
	w := zlib.NewWriter(&out)
	_, _ = w.Write(data) // a buffer takes everything
	_ = w.Close()
	return out.Bytes()
}

// attach writes the files, and returns the entries of their list.
func (u *update) attach(files []attachment) string {
	var list strings.Builder
	for _, file := range files {
		data := u.stream(fmt.Sprintf("/Type /EmbeddedFile /Params <</Size %d>>", len(file.data))+flate, deflate(file.data))
		spec := u.add("<</Type /Filespec /F (%s) /UF (%[1]s) /EF <</F %v>>>>", file.name, data)
		fmt.Fprintf(&list, "(%s) %v ", file.name, spec)
	}
	return list.String()
}

func (u *update) close(id string) {
	table := u.Len()
	u.WriteString("xref\n0 1\n0000000000 65535 f \n")
	for _, r := range slices.Sorted(maps.Keys(u.offsets)) {
		fmt.Fprintf(u.Buffer, "%d 1\n%010d 00000 n \n", int(r), u.offsets[r])
	}
	fmt.Fprintf(u.Buffer, "trailer\n<</Size %d /Root %v /Info %v /Prev %d", int(u.next), u.root, u.info, u.oldTable)
	end := fmt.Sprintf(">>\nstartxref\n%d\n%%%%EOF\n", table)
	if id != "" {
		u.WriteString(seal(id, u.Bytes(), []byte(end)))
	}
	u.WriteString(end)
}

// textString writes any text so that none of it can be taken for PDF's own syntax.
func textString(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || strings.ContainsRune(`()\`, r) }) {
		return "(" + text + ")"
	}
	hex := []byte("<FEFF")
	for _, unit := range utf16.Encode([]rune(text)) {
		hex = fmt.Appendf(hex, "%04X", unit)
	}
	return string(hex) + ">"
}

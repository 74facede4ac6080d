package pdf_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/app/internal/page/pdf"
)

func TestOnlyTheVeryBytesOfTheSameThingAreUntouched(t *testing.T) {
	mara, options := page.Printable{Name: "Mara", Subject: "mara", Fillable: true, Pages: sheet}, page.Options{Fillable: true}
	document, err := pdf.Write(t.Context(), mara, options, nil)
	file, path := document.Bytes, filepath.Join(t.TempDir(), "a.pdf")
	if err != nil || os.WriteFile(path, file, 0o600) != nil {
		t.Fatal("could not write it:", err)
	}
	run(t, "qpdf", "--check", path)
	renamed := page.Printable{Name: "Mara Renamed", Subject: "mara", Fillable: true}
	if !pdf.Untouched(file, renamed, page.Options{Fillable: true, Paper: page.A4}) {
		t.Error("its own PDF is not recognised")
	}
	if pdf.Untouched(file, page.Printable{Name: "Mara", Subject: "another", Fillable: true}, options) ||
		pdf.Untouched(file, page.Printable{Name: "Mara", Fillable: true}, options) ||
		pdf.Untouched(file, mara, page.Options{}) || pdf.Untouched(file, mara, page.Options{Fillable: true, Secrets: true}) {
		t.Error("it is taken for the PDF of another thing")
	}

	run(t, "qpdf", path, "--replace-input")
	resaved, _ := os.ReadFile(path)
	lastTrailer := file[bytes.LastIndex(file, []byte("trailer")):]
	changed := [][]byte{nil, resaved, file[:len(file)-1], slices.Concat(file, []byte("\n")), slices.Concat(file, lastTrailer)}
	for back := 1; back < len(file); back += 1 + back/150*4000 {
		flipped := slices.Clone(file)
		flipped[len(file)-back] ^= 1
		changed = append(changed, flipped)
	}
	for i, other := range changed {
		if pdf.Untouched(other, mara, options) {
			t.Errorf("change %d goes unnoticed", i)
		}
	}
}

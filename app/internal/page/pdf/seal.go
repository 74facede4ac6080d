package pdf

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
)

// A PDF's trailer has two identifiers: one for the document, and one for this version of it. Ours are a hash of what
// it is a PDF of, and a hash of all its other bytes. So whatever another program does to the file breaks the second.
const sealStart = " /ID [<"

// identifier names what a PDF is of, or is "". A sheet that is fillable, or has secrets, is not the same thing as one that is not.
func identifier(printable page.Printable, options page.Options) string {
	if printable.Subject == "" {
		return ""
	}
	subject := printable.Subject + strings.Join(slices.Sorted(slices.Values(printable.Contents)), "\n")
	return fmt.Sprintf("%.16X", sha256.Sum256(fmt.Append(nil, options.Fillable && printable.Fillable, options.Secrets, subject)))
}

// seal is the entry that goes between the two parts of a file.
func seal(id string, before, after []byte) string {
	hash := sha256.New()
	hash.Write(before)
	hash.Write(after)
	return fmt.Sprintf("%s%s> <%.16X>]", sealStart, id, hash.Sum(nil))
}

// Untouched reports whether a file is, byte for byte, what [Write] once made of the same thing.
func Untouched(file []byte, printable page.Printable, options page.Options) bool {
	id, at := identifier(printable, options), bytes.LastIndex(file, []byte(sealStart))
	if id == "" || at < 0 {
		return false
	}
	_, after, _ := bytes.Cut(file[at:], []byte("]"))
	return string(file[at:len(file)-len(after)]) == seal(id, file[:at], after)
}

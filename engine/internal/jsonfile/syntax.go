package jsonfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// syntaxFault words the standard library's complaint for someone who has never met JSON.
func (d *Document) syntaxFault(err *json.SyntaxError) Fault {
	at := max(int(err.Offset)-1, 0)
	letter, _ := utf8.DecodeRune(d.text[min(at, len(d.text)-1):])
	before := bytes.TrimSpace(d.text[:at])
	opening := bytes.IndexByte(d.text, '{')
	cause := fmt.Sprintf("%q is not expected here; look for a missing comma, quote or bracket just before it", letter)
	switch message := err.Error(); {
	case bytes.HasPrefix(d.text, []byte("PK\x03\x04")), bytes.HasPrefix(d.text, []byte("PK\x05\x06")):
		cause = "this is a zip archive, or an office document; unpack it, and open the .tentfold files from inside"
	case letter == 0 && at <= 1 && opening >= 0 && opening <= 1:
		cause = "this is not UTF-8, and has no byte-order mark; in a text editor, save the file again as UTF-8"
	case strings.Contains(message, "unexpected end"):
		cause = "the file stops in the middle; it may have been cut short"
	case strings.Contains(message, "max depth"):
		cause = fmt.Sprintf("it is nested more than %d deep", deepest)
	case unicode.Is(unicode.Zs, letter) && letter != ' ':
		cause = fmt.Sprintf("there is a no-break space (%U) here, as mail and chat leave; "+
			"replace each with an ordinary space, or ask for the file as an attachment", letter)
	case unicode.Is(unicode.Cf, letter):
		cause = fmt.Sprintf("there is an invisible character (%U) here; type this part of the line again", letter)
	case strings.ContainsRune("/#", letter):
		cause = "a file cannot hold comments; remove this one"
	case letter == '`':
		cause = "the ``` marks from a chat message are still there; remove them"
	case at < opening && bytes.Contains(d.text[opening:], []byte("tentfold")):
		cause = fmt.Sprintf("there is other text before the { on line %d, as from a chat message; "+
			"remove it, and anything after the last }", d.line(opening))
	case len(before) == 0, at < opening && before[0] != '[':
		cause = "this is not a Tentfold file, which starts with {"
	case strings.ContainsRune("“”„‘’'", letter):
		cause = fmt.Sprintf(`%c is used as a quote mark; use the straight " instead`, letter)
	case strings.ContainsRune("]}", letter) && bytes.HasSuffix(before, []byte(",")):
		cause = fmt.Sprintf("there is a comma too many before %c", letter)
	case strings.Contains(message, "in string literal"):
		cause = `a text runs past the end of its line or holds a tab; close its quote, or write \n or \t`
	case strings.Contains(message, "escape"):
		cause = `a backslash in a text must be written \\`
	case strings.Contains(message, "after top-level"):
		cause = "there is more after the closing }"
	}
	return Fault{d.line(at), cause}
}

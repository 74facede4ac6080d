// Package fonts embeds Tentfold's typefaces: Lato for text and Gentium Book
// Plus for titles. Both are under the SIL Open Font License, whose text lies
// beside them. The bytes are shared, so callers must not change them.
package fonts

import _ "embed"

// The TrueType files.
var (
	//go:embed Lato-Regular.ttf
	Regular []byte
	//go:embed Lato-Bold.ttf
	Bold []byte
	//go:embed Lato-Italic.ttf
	Italic []byte
	//go:embed GentiumBookPlus-Bold.ttf
	Title []byte
)

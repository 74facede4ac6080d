package schema

import (
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// Face is a side of a fudge die.
type Face string

// The faces. A minus cancels a danger, a plus buys an augment, and a blank does nothing.
const (
	Minus Face = "minus"
	Blank Face = "blank"
	Plus  Face = "plus"
)

// Faces lists the faces from low pips to high.
func Faces() []Face { return []Face{Minus, Blank, Plus} }

// FaceOf reads an ordinary six-sided die as a fudge die.
func FaceOf(pips int) (Face, error) {
	if pips < 1 || pips > 6 {
		return "", engine.Refuse("A six-sided die shows 1 to 6, not %d.", pips)
	}
	return Faces()[(pips-1)/2], nil
}

// Pips returns the results of a six-sided die that stand for the face.
func (f Face) Pips() []int {
	return engine.Where([]int{1, 2, 3, 4, 5, 6}, func(pips int) bool {
		face, _ := FaceOf(pips)
		return face == f
	})
}

var faceSigns = map[Face]string{Minus: "−", Blank: "0", Plus: "+"}

// sign is the face as a log shows it.
func (f Face) sign() string { return faceSigns[f] }

// UnmarshalText reads a face's name.
func (f *Face) UnmarshalText(text []byte) error {
	return words.Read(f, text, "a die face", Faces()...)
}

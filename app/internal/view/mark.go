package view

// Shape is one of the things that are drawn rather than written.
type Shape string

// The shapes.
const (
	// Box is a box on a track, such as Stress.
	Box Shape = "box"
	// Coin is a point of luck.
	Coin Shape = "coin"
	// Token is a token laid on the stakes.
	Token Shape = "token"
	// HiddenToken lies face down, and EmptyToken has been turned up and shown to do nothing.
	HiddenToken Shape = "hidden"
	EmptyToken  Shape = "empty"
	// PlusDie, MinusDie and BlankDie are dice, by the face that is up.
	PlusDie  Shape = "plus"
	MinusDie Shape = "minus"
	BlankDie Shape = "blank"
)

// Mark is one drawn thing.
type Mark struct {
	Shape Shape
	// Used is a box that is crossed, a coin or a die that is spent, or a token that is cancelled.
	Used bool
}

// Marks returns a row of one shape, of which the first few are used.
func Marks(shape Shape, used, all int) []Mark {
	// A number in a file must not decide how much is drawn.
	const most = 60
	row := make([]Mark, min(max(all, 0), most))
	for i := range row {
		row[i] = Mark{Shape: shape, Used: i < used}
	}
	return row
}

package schema

// What only the tests need from outside the package.
var (
	Release        = release
	RateField      = rateField
	SuggestedNames = func() []string { return bookIdeas().Names }
	Showing        = Dice.showing
)

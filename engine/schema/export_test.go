package schema

// What only the tests need from outside the package.
var (
	RateField      = rateField
	SuggestedNames = func() []string { return bookIdeas().Names }
	Showing        = Dice.showing
)

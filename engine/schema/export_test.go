package schema

// What only the tests need from outside the package.
var (
	RateField      = rateField
	SuggestedNames = suggestedNames
	OtherStyle     = Style.other
	Showing        = Dice.showing
)

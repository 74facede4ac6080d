package engine

import (
	"fmt"
	"strings"
)

// Term is one labelled part of a [Total]. A constant has no label.
type Term struct {
	Label string
	Value int
}

// Total is a number that carries its own working.
type Total []Term

// Plus returns the total with one more term; a term of 0 is left out.
func (t Total) Plus(label string, value int) Total {
	if value == 0 {
		return t
	}
	return With(t, Term{label, value})
}

// AtLeast lifts the total to floor with a term of its own, so that the terms still add up.
func (t Total) AtLeast(floor int) Total {
	return t.Plus("floor", max(floor-t.Sum(), 0))
}

// Sum adds the terms.
func (t Total) Sum() int {
	sum := 0
	for _, term := range t {
		sum += term.Value
	}
	return sum
}

// Working writes the terms: "Body 2 + Mind 4 − 1".
func (t Total) Working() string {
	var words []string
	for i, term := range t {
		switch {
		case term.Value < 0:
			words = append(words, "−")
		case i > 0:
			words = append(words, "+")
		}
		if term.Label != "" {
			words = append(words, term.Label)
		}
		words = append(words, fmt.Sprint(max(term.Value, -term.Value)))
	}
	return strings.Join(words, " ")
}

func (t Total) String() string {
	if len(t) == 0 {
		return "0"
	}
	return fmt.Sprintf("%s = %d", t.Working(), t.Sum())
}

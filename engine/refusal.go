package engine

import "fmt"

// Refusal is a rule standing in the way of an action, worded for the table.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refuse formats a [Refusal].
func Refuse(format string, args ...any) error {
	return Refusal(fmt.Sprintf(format, args...))
}

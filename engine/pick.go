package engine

// Pick is a character's hold on a catalogue entry. A file typed by hand gives
// only the name; the key lets the entry be renamed later.
type Pick struct {
	Key  Key    `json:"key,omitempty"`
	Name string `json:"name"`
	// Choice and Detail answer the entry's first and second questions.
	Choice string `json:"choice,omitempty"`
	Detail string `json:"detail,omitempty"`
}

// Answer returns the answer to the entry's question i.
func (p Pick) Answer(i int) string {
	if i == 0 {
		return p.Choice
	}
	return p.Detail
}

// Answering returns the pick with a new answer to question i.
func (p Pick) Answering(i int, answer string) Pick {
	if i == 0 {
		p.Choice = answer
	} else {
		p.Detail = answer
	}
	return p
}

// Answers joins the answers that were given: "fuel; magnets".
func (p Pick) Answers() string {
	if p.Choice == "" && p.Detail == "" {
		return "" // as for most picks, whose labels the rules compare all the time
	}
	return Join("; ", p.Choice, p.Detail)
}

// Label is the name with its answers: "Acute Sense (sight)".
func (p Pick) Label() string {
	if answers := p.Answers(); answers != "" {
		return p.Name + " (" + answers + ")"
	}
	return p.Name
}

package campaign

// Lineage is what a character remembers of its travels between groups, so that a copy which comes back can be
// merged by change. It holds no text, and its fingerprints mean nothing without the ID of the group that made them.
type Lineage struct {
	// Sent has a stamp for each group that this copy has left. In a sent file, the last is the sender's.
	Sent []Stamp `json:"sent,omitempty"`
	// Taken is the latest file that this group has merged, and Others the latest from each other sender. They are never sent.
	Taken  Taken   `json:"taken,omitzero"`
	Others []Taken `json:"others,omitempty"`
}

// Stamp records one version of a character.
type Stamp struct {
	// Group is a digest of the sending group's ID.
	Group string `json:"group,omitempty"`
	// At is the day, or the moment, at which it was sent, by the sender's clock.
	At string `json:"at,omitempty"`
	// Lines has a fingerprint for each line.
	Lines []byte `json:"lines,omitempty"`
	// Without names the parts that were left out of the copy.
	Without []string `json:"without,omitempty"`
	// Complete names the parts that were sent with the answers or details that other copies may lack.
	Complete []string `json:"complete,omitempty"`
}

// Taken is a version that came in a file, with fingerprints made by the group that took it.
type Taken struct {
	Stamp
	// After is a digest of the version that had left this group before it, if one had.
	After string `json:"after,omitempty"`
	// Seen has digests of the last few versions that were taken, this one last. Only [Lineage.Taken] has any.
	Seen []string `json:"seen,omitempty"`
}

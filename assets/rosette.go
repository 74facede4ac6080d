package assets

import _ "embed" // for the sample

// RosetteSample is a group of our own invention, with its Conflicts prepared.
//
//go:embed rosette/sample.json
var RosetteSample []byte

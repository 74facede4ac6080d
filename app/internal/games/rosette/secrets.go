package rosette

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/rosette"
)

// fillers are the words that can come or go without changing what a question asks.
var fillers = strings.Fields("a an the this that these those really actually truly exactly ever just so even then")

// gist is a question without its punctuation and fillers. Two that share it ask the same thing.
// Nothing looser will do: "Who killed the mayor?" is one word from "Who killed the baker?".
func gist(question string) string {
	words := strings.FieldsFunc(engine.Fold(question), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
	return strings.Join(engine.Where(words, func(word string) bool { return !slices.Contains(fillers, word) }), " ")
}

// pairSecrets gives, for each of the new Secrets, the place of the old one that asks the same, or -1.
func pairSecrets(now, before []rosette.Secret) []int {
	pairs, taken := slices.Repeat([]int{-1}, len(now)), make([]bool, len(before))
	for _, key := range []func(string) string{engine.Fold, gist} {
		free := map[string][]int{}
		for j, secret := range before {
			if !taken[j] {
				free[key(secret.Question)] = append(free[key(secret.Question)], j)
			}
		}
		for i, secret := range now {
			asked := key(secret.Question)
			if pairs[i] < 0 && len(free[asked]) > 0 {
				pairs[i], free[asked] = free[asked][0], free[asked][1:]
				taken[pairs[i]] = true
			}
		}
	}
	return pairs
}

// withAnswers gives Secrets that were sent without answers those that the same questions have here.
func withAnswers(imported, existing []rosette.Secret) []rosette.Secret {
	imported = slices.Clone(imported)
	for i, j := range pairSecrets(imported, existing) {
		if j >= 0 && engine.Blank(imported[i].Answer) {
			imported[i].Answer = existing[j].Answer
		}
	}
	return imported
}

func (adapter) SecretChanges(before, after rosette.Character) (changes []string) {
	for j, i := range pairSecrets(before.Secrets, after.Secrets) {
		old := before.Secrets[j]
		switch {
		case engine.Blank(old.Answer):
		case i < 0:
			changes = append(changes, fmt.Sprintf("the file no longer asks “%s”, so its answer is gone from the sheet", old.Question))
		case after.Secrets[i].Answer != old.Answer:
			changes = append(changes, fmt.Sprintf("the file has replaced the answer to “%s”", old.Question))
		case !engine.SameName(after.Secrets[i].Question, old.Question):
			changes = append(changes, fmt.Sprintf("“%s” now reads “%s”, and keeps its answer", old.Question, after.Secrets[i].Question))
		}
	}
	return changes
}

package library

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/file"
)

var errAnotherGroup = errors.New("it is another group")

// decode reads a file that should hold a group of this game.
func (g *GroupOf[R, C, T]) decode(text []byte) (group campaign.Group[R, C, T], err error) {
	read, err := g.library.games.Read(text)
	if err != nil {
		return group, err
	}
	if read.Kind() != file.Group {
		return group, errAnotherGroup
	}
	return game.GroupIn(g.game, read)
}

// rewritten is a group's file as Tentfold would write it, so that two which differ only in their layout are equal.
func (g *GroupOf[R, C, T]) rewritten(text []byte) ([]byte, error) {
	group, err := g.decode(text)
	if err != nil {
		return nil, err
	}
	return g.game.Format().WriteGroup(group)
}

// reconcile gives a group's file with the changes that we and another program have each made to a base. Where both
// changed one thing differently, it has ours, and clash is set. It may be called on any goroutine.
func (g *GroupOf[R, C, T]) reconcile(base, ours, theirs []byte) (merged []byte, clash bool, err error) {
	var trees [3]jsonObject
	for i, text := range [][]byte{base, ours, theirs} {
		text, err = g.rewritten(text)
		if err != nil {
			return nil, false, err
		}
		if err := json.Unmarshal(text, &trees[i]); err != nil {
			return nil, false, err
		}
	}
	if was, is := textAt(trees[0]["group"], "id"), textAt(trees[2]["group"], "id"); was != "" && is != "" && was != is {
		return nil, false, errAnotherGroup
	}
	var r reconciler
	merged, err = json.Marshal(r.object("", trees[0], trees[1], trees[2]))
	if err == nil {
		merged, err = g.rewritten(merged)
	}
	return merged, r.clash, err
}

// A file's values, as encoding/json gives them. One that the file leaves out is nil.
type (
	jsonValue  = any
	jsonObject = map[string]jsonValue
	jsonList   = []jsonValue
)

// reconciler is a three-way merge of files. It knows the keys that every group has, and none of a game's.
type reconciler struct{ clash bool }

// value merges what three versions have under a key, in an object that is itself under parent.
func (r *reconciler) value(parent, key string, base, ours, theirs jsonValue) jsonValue {
	switch {
	case reflect.DeepEqual(base, theirs), reflect.DeepEqual(ours, theirs):
		return ours
	case reflect.DeepEqual(base, ours):
		return theirs
	case key == "id" && base == nil:
		return ours // each side has given one to something that was typed by hand
	}
	sample := ours
	if sample == nil {
		sample = theirs
	}
	switch sample := sample.(type) {
	case jsonObject:
		// Half of each side's Conflict or roll would be a state that no play leads to.
		if parent != "table" {
			return r.object(key, as[jsonObject](base), as[jsonObject](ours), as[jsonObject](theirs))
		}
	case jsonList:
		// Numbers mean something only in their places.
		if !slices.ContainsFunc(sample, isNumber) {
			return r.list(key, as[jsonList](base), as[jsonList](ours), as[jsonList](theirs))
		}
	}
	r.clash = true
	return ours
}

func (r *reconciler) object(name string, base, ours, theirs jsonObject) jsonObject {
	merged := jsonObject{}
	maps.Copy(merged, ours)
	maps.Copy(merged, theirs)
	for key := range merged {
		merged[key] = r.value(name, key, base[key], ours[key], theirs[key])
	}
	maps.DeleteFunc(merged, func(_ string, value jsonValue) bool { return value == nil })
	return merged
}

// list keeps our order unless only theirs has changed, and puts their additions last, so that no row moves under the caret.
func (r *reconciler) list(key string, base, ours, theirs jsonList) (merged jsonList) {
	was, mine, other := identify(key, base, base), identify(key, base, ours), identify(key, base, theirs)
	order := slices.Concat(mine.order, other.order)
	if slices.Equal(mine.order, was.order) {
		order = slices.Concat(other.order, mine.order)
	}
	done := map[string]bool{}
	for _, id := range order {
		if done[id] {
			continue
		}
		done[id] = true
		if item := r.item(key, was.items[id], mine.items[id], other.items[id]); item != nil {
			merged = append(merged, item)
		}
	}
	return merged
}

// item keeps what one side removed and the other changed, since removing it again is easy.
func (r *reconciler) item(key string, base, ours, theirs jsonValue) jsonValue {
	switch {
	case reflect.DeepEqual(base, theirs):
		return ours
	case reflect.DeepEqual(base, ours), ours == nil:
		return theirs
	case theirs == nil:
		return ours
	}
	return r.value(key, "", base, ours, theirs)
}

// identified is a list whose items have names that are the same in every version.
type identified struct {
	order []string
	items map[string]jsonValue
}

// identify names each item of a list by its place in the base, or if it is new, by its ID or its content.
func identify(key string, base, list jsonList) identified {
	content := func(item jsonValue) string {
		data, _ := json.Marshal(item) // it came from JSON
		return string(data)
	}
	under := func(field string) func(int, jsonValue) string {
		return func(_ int, item jsonValue) string { return textAt(item, field) }
	}
	byPlace := func(i int, item jsonValue) string {
		// A pick or a line of the log that takes another's place is not that one, edited.
		if textAt(item, "key") != "" || key == "log" {
			return ""
		}
		return fmt.Sprint(i)
	}
	likenesses := []func(int, jsonValue) string{
		under("id"), func(_ int, item jsonValue) string { return content(item) }, under("key"), under("name"), byPlace,
	}
	if key == "sessions" {
		likenesses = []func(int, jsonValue) string{byPlace} // a session's number is its place
	}
	named := identified{make([]string, len(list)), map[string]jsonValue{}}
	paired := make([]bool, len(base))
	for pass, likeness := range likenesses {
		free := map[string][]int{}
		for j, item := range base {
			// One with an ID is known by nothing else.
			if like := likeness(j, item); !paired[j] && like != "" && (pass == 0 || textAt(item, "id") == "") {
				free[like] = append(free[like], j)
			}
		}
		for i, item := range list {
			if like := likeness(i, item); named.order[i] == "" && len(free[like]) > 0 {
				named.order[i], paired[free[like][0]] = fmt.Sprint(free[like][0]), true
				free[like] = free[like][1:]
			}
		}
	}
	times := map[string]int{}
	for i, item := range list {
		if named.order[i] == "" {
			like := cmp.Or(likenesses[0](i, item), content(item))
			times[like]++
			named.order[i] = fmt.Sprint("new ", like, " ", times[like])
		}
		named.items[named.order[i]] = item
	}
	return named
}

func isNumber(value jsonValue) bool {
	_, ok := value.(float64)
	return ok
}

func as[V jsonValue](value jsonValue) V {
	typed, _ := value.(V)
	return typed
}

func textAt(object jsonValue, key string) string { return as[string](as[jsonObject](object)[key]) }

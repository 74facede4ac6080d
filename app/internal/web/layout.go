package web

import (
	"fmt"
	"hash/fnv"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tentfold/tentfold/app/internal/view"
	"github.com/tentfold/tentfold/engine"
)

// The types here are views as the templates take them: no actions, and nothing left to decide.

type playerPage struct {
	Now, Sheet   []section
	Asked        bool
	Announcement string
}

type section struct {
	// Key is its id in the document.
	Key                         string
	Level                       int
	Title, Detail, Tone, Layout string
	Folded                      bool
	Lines                       []string
	// Figures are the facts that are one short number each, and Facts the rest.
	Figures, Facts []fact
	Controls       []control
	// Tips explain the controls that are on, where the layout has no room for them all.
	Tips  []string
	Parts []section
}

type fact struct {
	Label, Value, Detail, Tone string
	Marks                      marks
}

type control struct {
	Key string
	// Kind is the name of the template that draws it.
	Kind                                    string
	Label, Detail, Name, Tip, Tone, Refusal string
	Marks                                   marks
	// Idle is set for one that is only to be read.
	On, Counts, Idle bool
	Number           int
	AtLeast, AtMost  bool
	Text, Hint       string
	// Live is set for a text that is kept as it is typed.
	Live bool
	Long bool
	Menu []control
	// Spoken is its name for a screen reader, where its face alone would not tell it from others.
	Spoken    string
	Questions []view.Question
	// Leaves is set for a form that leads to another page, and so is sent without the script.
	Leaves bool
	// Href is where a link leads, and Role how it looks. Hidden is what a search sends besides its text.
	Href, Role string
	Hidden     url.Values

	// ID, Stamp and Tap are what its form sends.
	ID    view.ID
	Stamp string
	Tap   tapID
}

// Less and More are the numbers that a count's two buttons ask for.
func (c control) Less() int { return c.Number - 1 }
func (c control) More() int { return c.Number + 1 }

// marks is a row of drawn things, with the words that a screen reader has instead.
type marks struct {
	Row   []view.Mark
	Words string
}

// placing is where some sections go.
type placing struct {
	region string
	level  int
	moment string
	// tap is set on a page that must work with no script.
	tap tapID
	// character and still are those of a page of the builder.
	character engine.ID
	still     bool
}

var (
	toneNames   = [...]string{view.Plain: "plain", view.Loud: "loud", view.Quiet: "quiet", view.Warning: "warning", view.Good: "good"}
	layoutNames = [...]string{view.Wrapped: "wrapped", view.Listed: "listed", view.Tiled: "tiled", view.Card: "card", view.Beside: "beside"}
	roleNames   = [...]string{view.Button: "button", view.Choice: "choice", view.Tick: "tick", view.Count: "count", view.Text: "text"}
)

func layOut[G any](at placing, sections []view.Section[G]) (laid []section) {
	for i, s := range sections {
		s.Lines = engine.Where(s.Lines, func(line string) bool { return line != "" })
		inner := at
		if s.Title != "" {
			inner.level = min(at.level+1, 6)
		}
		inner.region = at.region + "/" + string(s.ID)
		if s.ID == "" {
			inner.region += strconv.Itoa(i)
		}
		part := section{
			Key: key(inner.region), Level: at.level, Title: s.Title, Detail: s.Detail, Tone: toneNames[s.Tone],
			Layout: layoutNames[s.Layout], Folded: s.Folded, Lines: s.Lines,
			Controls: layOutControls(at, s.Controls, s.Layout == view.Listed || s.Layout == view.Tiled), Parts: layOut(inner, s.Parts),
		}
		part.addFacts(s.Facts)
		for _, c := range s.Controls {
			if s.Layout == view.Wrapped && c.Shown() && c.On && c.Tip != "" && len(c.Marks) == 0 {
				part.Tips = append(part.Tips, c.Tip)
			}
		}
		// A heading over nothing is left out, unless the heading is itself the news.
		isNews := s.Empty() && s.Title != "" && (s.Detail != "" || s.Tone != view.Plain || at.region == "now")
		if isNews || len(part.Lines)+len(s.Facts)+len(part.Controls)+len(part.Parts) > 0 {
			laid = append(laid, part)
		}
	}
	return laid
}

func (s *section) addFacts(facts []view.Fact) {
	for _, f := range facts {
		laid := fact{f.Label, f.Value, f.Detail, toneNames[f.Tone], marksOf(f.Marks)}
		if _, err := strconv.Atoi(f.Value); err == nil && len(f.Marks) == 0 && utf8.RuneCountInString(f.Label) <= 8 && len(f.Detail) <= 24 {
			s.Figures = append(s.Figures, laid)
		} else {
			s.Facts = append(s.Facts, laid)
		}
	}
}

// offered reports whether a browser has the control. One that only asks something of the window is not for it.
func offered[G any](c view.Control[G]) bool {
	if len(c.Menu) > 0 {
		return c.Shown() && slices.ContainsFunc(c.Menu, offered)
	}
	switch c.Action.Request.(type) {
	case view.GoTo, view.Download:
		return c.Shown()
	}
	return c.Shown() && (c.Action.Run != nil || c.Action.Request == nil)
}

func layOutControls[G any](at placing, controls []view.Control[G], withTips bool) []control {
	return engine.Map(engine.Where(controls, offered), func(c view.Control[G]) control {
		laid := control{
			Key: key("control/" + string(c.ID)), Kind: roleNames[c.Role], Label: c.Label, Detail: c.Detail,
			Tone: toneNames[c.Tone], Marks: marksOf(c.Marks),
			On: c.On, Counts: c.Counts, Idle: c.Action.IsZero() && c.Refusal == nil && len(c.Menu) == 0,
			Number: c.Number, AtLeast: c.Number <= c.Least, AtMost: c.Number >= c.Most,
			Text: c.Text, Hint: c.Hint, Live: c.Action.Step.Label == "" || c.Action.Step.Run != "",
			ID: c.ID, Stamp: stamp(c, at.moment), Tap: at.tap, Name: c.Called(),
			Long: c.Long, Questions: c.Questions, Leaves: at.still,
		}
		if at.character != "" && c.Called() != c.Label && strings.Contains(c.Name, c.Label) {
			laid.Spoken = c.Name
		}
		if withTips || c.Role == view.Text {
			laid.Tip = c.Tip
		}
		switch {
		case c.Refusal != nil:
			laid.Refusal = c.Refusal.Error()
		case len(c.Menu) > 0:
			laid.Kind, laid.Menu = "menu", layOutControls(at, c.Menu, true)
		default:
			laid.lead(at.character, c.Action.Request)
		}
		return laid
	})
}

// lead makes a link, or a search, of a control that asks for another page.
func (c *control) lead(character engine.ID, request view.Request) {
	switch to := request.(type) {
	case view.GoTo:
		if c.Kind == roleNames[view.Text] {
			to.Query = ""
			c.Kind, c.Hidden = "search", spotQuery(character, to.Spot)
			return
		}
		c.Kind, c.Role, c.Href = "link", c.Kind, buildPath(character, to.Spot)
	case view.Download:
		c.Kind, c.Href = "link", "/sheet?"+url.Values{"as": {string(character)}, "format": {string(to.Format)}}.Encode()
	}
}

// stamp sums up what the player saw of a control. A tap that brings another one was made before the control changed.
func stamp[G any](c view.Control[G], moment string) string {
	if c.Role == view.Text {
		return key(moment)
	}
	return key(fmt.Sprint(moment, "|", c.Label, "|", c.On, "|", c.Number))
}

// key makes any text fit to be an id in a document.
func key(text string) string {
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(text)) // a hash takes anything
	return "k" + strconv.FormatUint(sum.Sum64(), 36)
}

// shapeWords has the noun for each shape, and the word for one that is used.
var shapeWords = map[view.Shape]struct{ noun, used string }{
	view.Box: {"box", "marked"}, view.Coin: {"coin", "spent"}, view.Token: {"token", "cancelled"},
	view.HiddenToken: {"face-down token", "cancelled"}, view.EmptyToken: {"feint", "cancelled"},
	view.PlusDie: {"plus", "set aside"}, view.MinusDie: {"minus", "set aside"}, view.BlankDie: {"blank", "set aside"},
}

func marksOf(row []view.Mark) marks {
	var shapes []view.Shape
	all, used := map[view.Shape]int{}, map[view.Shape]int{}
	for _, mark := range row {
		if all[mark.Shape] == 0 {
			shapes = append(shapes, mark.Shape)
		}
		all[mark.Shape]++
		if mark.Used {
			used[mark.Shape]++
		}
	}
	return marks{row, strings.Join(engine.Map(shapes, func(shape view.Shape) string {
		words := engine.Count(all[shape], shapeWords[shape].noun)
		if used[shape] > 0 {
			words += fmt.Sprintf(", %d %s", used[shape], shapeWords[shape].used)
		}
		return words
	}), "; ")}
}

package games_test

import (
	"bytes"
	"compress/zlib"
	"encoding/hex"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tentfold/tentfold/app/internal/game"
	"github.com/tentfold/tentfold/app/internal/games"
	rosettegame "github.com/tentfold/tentfold/app/internal/games/rosette"
	schemagame "github.com/tentfold/tentfold/app/internal/games/schema"
	"github.com/tentfold/tentfold/app/internal/page"
	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/campaign"
	"github.com/tentfold/tentfold/engine/rosette"
	"github.com/tentfold/tentfold/engine/schema"
)

// A marker is "zq" and a word that says where it was planted.
var (
	markerPattern = regexp.MustCompile(`zq[a-z]+qz`)
	streamPattern = regexp.MustCompile(`(?s)stream\r?\n(.*?)endstream`)
	hexPattern    = regexp.MustCompile(`<([0-9A-Fa-f]{8,})>`)
)

func marker(place string) string { return "zq" + strings.ToLower(place) + "qz" }

// markersIn searches a file, and if it is a PDF, its decompressed streams and its hexadecimal and UTF-16 strings too.
func markersIn(data []byte) []string {
	all := slices.Clone(data)
	for _, stream := range streamPattern.FindAllSubmatch(data, -1) {
		if reader, err := zlib.NewReader(bytes.NewReader(stream[1])); err == nil {
			inflated, _ := io.ReadAll(reader)
			all = append(all, inflated...)
		}
	}
	for _, digits := range hexPattern.FindAllSubmatch(all, -1) {
		all, _ = hex.AppendDecode(all, digits[1])
	}
	found := markerPattern.FindAllString(strings.ToLower(string(bytes.ReplaceAll(all, []byte{0}, nil))), -1)
	slices.Sort(found)
	return slices.Compact(found)
}

// privateProfile has a marker in the ledger, in what was not understood, and in a portrait's comment and tail.
func privateProfile(t *testing.T, id engine.ID) campaign.Profile {
	var picture bytes.Buffer
	if err := jpeg.Encode(&picture, image.NewRGBA(image.Rect(0, 0, 320, 320)), nil); err != nil {
		t.Fatal(err)
	}
	comment := marker("comment")
	portrait := slices.Concat(picture.Bytes()[:2], []byte{0xFF, 0xFE, 0, byte(len(comment) + 2)}, []byte(comment),
		picture.Bytes()[2:], []byte(marker("tail")))
	return campaign.Profile{ID: id, Name: "Ana " + string(id), Portrait: portrait, Unread: []string{marker("unread")}, XP: campaign.Ledger{
		{Points: 2, For: marker("ledger")}, {Lost: campaign.Item{Sort: "skill", Pick: engine.Pick{Name: marker("ledger")}}},
	}}
}

// sendsOnly stores a group and opens it, and expects no marker in what players get, but for those that each output is meant to show.
func sendsOnly[R any, C campaign.Character[C], T any](t *testing.T, g game.Game[R, C, T], group campaign.Group[R, C, T]) (guides []string) {
	t.Helper()
	group.ID, group.Sessions = engine.ID(marker("id")), []campaign.Session{{Notes: marker("sessionnotes")}}
	group = group.Recording(campaign.Event{Kind: campaign.Story}, marker("story"))
	stored, err := g.Format().WriteGroup(group.LoggingWorking(marker("working")))
	if err != nil {
		t.Fatal(err)
	}
	read, err := games.List.Read(stored)
	if err != nil {
		t.Fatal(err)
	}
	group = groupIn(t, g, read)
	expect := func(what string, data []byte, err error, shown ...string) {
		t.Helper()
		if found := markersIn(data); err != nil || !slices.Equal(found, engine.Map(shown, marker)) {
			t.Errorf("%s holds %v, and should hold only %v (%v)", what, found, shown, err)
		}
	}
	data, err := game.SendGroup(g, group, time.Time{})
	expect("the sent group", data, err, "story")
	data, err = game.SendRules(g, group)
	expect("the sent house rules", data, err)
	expect("the recap", []byte(group.Recap(campaign.RecapOptions{Last: 1}, nil).String()), nil, "story")
	c := group.Characters[0]
	data, err = game.SendCharacter(g, group, c, false, time.Time{})
	expect("the sent character", data, err, "ledger", "notes")
	expect("the sheet as text", []byte(g.Text(group.Rules, c)), nil, "notes")
	for _, options := range []page.Options{{}, {Marks: true}, fillable} {
		expect("the sheet", pdfOf(t, g.Sheet(group.Rules, c), options), nil, "notes")
		expect("another's sheet", pdfOf(t, g.Sheet(group.Rules, group.Characters[1]), options), nil)
	}
	for _, printable := range g.Printables(group) {
		data := pdfOf(t, printable, fillable)
		switch {
		case printable.GuideOnly:
			guides = append(guides, markersIn(data)...)
		case printable.Name == "Pocket sheets":
			expect(printable.Name, data, nil, "notes") // each goes to its own player
		case strings.Contains(printable.Name, "Roll "):
			expect(printable.Name, data, nil, "foe") // a mat has the foe's track, and is laid when the foe appears
		default:
			expect(printable.Name, data, nil)
		}
	}
	return guides
}

func rosetteWithSecrets(t *testing.T) rosette.Group {
	var group rosette.Group
	for seed := range uint64(2) {
		_, c := randomRosette(3 * seed)
		c.Profile = privateProfile(t, engine.ID(fmt.Sprint(seed)))
		c.Secrets[0].Answer = marker("answer")
		group.Characters = append(group.Characters, c)
	}
	group.Characters[0].Notes = marker("notes")
	madeUp := func(place string, kind rosette.Kind) []engine.Pick {
		entry := rosette.Homemade(engine.Key(place), kind, marker(place), marker(place+"summary"))
		group.Rules.Amendments = group.Rules.Putting(entry)
		return []engine.Pick{entry.Pick()}
	}
	plan := rosette.Plan{
		ID: "plan", Notes: marker("plannotes"), Intents: []rosette.Intent{{Goal: marker("goal"), Consequence: marker("consequence")}},
		Adversary: rosette.Adversary{
			NPC:         rosette.NPC{Skills: []string{marker("skill")}, Traits: madeUp("trait", rosette.SuperlativeTrait)},
			Attacks:     []rosette.ExampleAttack{{Name: marker("attack")}},
			Afflictions: []string{marker("affliction")},
		},
		Helpers: []rosette.Helper{{NPC: rosette.NPC{Resources: madeUp("resource", rosette.CommonResource)}}},
		Stakes:  []rosette.Stake{{Pick: madeUp("stake", rosette.CommonSetback)[0], Setback: true}},
	}
	expert := rosette.NPC{Traits: madeUp("expert", rosette.PositiveTrait)}.Character("expert")
	group.Table = rosette.Table{Plans: []rosette.Plan{plan}, SetAside: []rosette.WaitingConflict{{Conflict: rosette.Conflict{
		Round: 1, Order: []rosette.Combatant{{ID: expert.ID, Role: rosette.ExpertRole, Own: expert}},
	}}}}
	group.Rules.Amendments = group.Rules.Putting(rosette.Homemade("open", rosette.PositiveTrait, "Sea Legs", "Open to all."))
	return group
}

func TestNothingPrivateReachesRosettePlayers(t *testing.T) {
	t.Parallel()
	if guides := sendsOnly(t, rosettegame.Game, rosetteWithSecrets(t)); !slices.Contains(guides, marker("traitsummary")) {
		t.Errorf("the Narrator's own pages hold only %v", guides)
	}
}

func TestNothingPrivateReachesSchemaPlayers(t *testing.T) {
	t.Parallel()
	var group schema.Group
	for seed := range uint64(2) {
		_, c := randomSchema(3*seed, false)
		c.Profile = privateProfile(t, engine.ID(fmt.Sprint(seed)))
		group.Characters = append(group.Characters, c)
	}
	group.Characters[0].Notes = marker("notes")
	for i, once := range []bool{true, false} {
		roll := schema.Reference{Once: once, Foes: []schema.Foe{{Name: marker("foe"), Pool: 9}}}
		roll.Key, roll.Name, roll.Summary = engine.Key(fmt.Sprint("roll", i)), fmt.Sprint("Roll ", i), marker("rollnotes")
		group.Table.Prepared = append(group.Table.Prepared, roll)
	}
	if guides := sendsOnly(t, schemagame.Game, group); !slices.Contains(guides, marker("rollnotes")) {
		t.Errorf("the guide's own pages hold only %v", guides)
	}
}

func TestTheNarratorsEntryStaysTheirsUntilItIsSharedOrGiven(t *testing.T) {
	t.Parallel()
	group := rosette.Withholding(rosetteWithSecrets(t))
	group.Table = rosette.Table{}
	sent := func(group rosette.Group) []string {
		data, err := game.SendRules(rosettegame.Game, rosettegame.Game.Linked(group, group))
		if err != nil || !bytes.Contains(data, []byte("Sea Legs")) {
			t.Fatalf("%v: %s", err, data)
		}
		return markersIn(data)
	}
	equal(t, nil, sent(group))
	for _, c := range rosette.Party(group, slices.Repeat([]engine.ID{"new"}, 40), rand.New(rand.NewPCG(1, 2))) {
		equal(t, nil, markersIn([]byte(rosettegame.Game.Text(group.Rules, c))))
	}
	trait, shown := group.Rules.Entries[0], []string{marker("trait"), marker("traitsummary")}
	equal(t, shown, sent(group.Putting(group.Characters[0].Taking(rosette.SectionTraits, trait.Pick()))))
	group, trait.For = rosetteWithSecrets(t), rosette.ForPlayers
	group.Rules.Amendments = group.Rules.Putting(trait)
	equal(t, shown, sent(group))
}

// plant gives every text under a value a marker that names its field, and every list an item.
func plant(value reflect.Value, place string) {
	switch {
	case value.Type() == reflect.TypeFor[campaign.Lineage](): // nobody types in it
	case value.Type() == reflect.TypeFor[string]():
		value.SetString(marker(place))
	case value.Kind() == reflect.Slice && value.Type().Elem().Kind() != reflect.Uint8:
		value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		plant(value.Index(0), place)
	case value.Kind() == reflect.Struct:
		for field, inner := range value.Fields() {
			if field.Anonymous {
				plant(inner, place)
			} else if field.IsExported() {
				plant(inner, place[:min(len(place), 8)]+field.Name)
			}
		}
	}
}

func hidesNothing[R any, C campaign.Character[C], T any](t *testing.T, g game.Game[R, C, T], rules R, c C) {
	t.Helper()
	for _, options := range []page.Options{{}, {Marks: true}, fillable, {Secrets: true}} {
		sheet := g.Sheet(rules, c)
		var shown strings.Builder
		for _, p := range sheet.Pages(options) {
			for _, text := range p.Texts() {
				shown.WriteString(strings.ToLower(text.String))
			}
		}
		found := markersIn(pdfOf(t, sheet, options))
		unseen := engine.Where(found, func(marker string) bool { return !strings.Contains(shown.String(), marker) })
		if len(found) < 10 || len(unseen) > 0 {
			t.Errorf("with %+v, %v of %d texts are in the PDF and not on its pages", options, unseen, len(found))
		}
	}
}

func TestASheetsPDFHoldsNoTextThatItsPagesLack(t *testing.T) {
	t.Parallel()
	var r rosette.Character
	plant(reflect.ValueOf(&r).Elem(), "")
	hidesNothing(t, rosettegame.Game, rosette.Rules{}, r)
	var s schema.Character
	plant(reflect.ValueOf(&s).Elem(), "")
	for _, s.Conditions[0].Gear = range []bool{false, true} {
		hidesNothing(t, schemagame.Game, schema.Rules{}, s)
		hidesNothing(t, schemagame.Game, schema.Rules{Delvers: true}, s)
	}
}

func TestAnAnswerIsPrintedAndCannotSeemToBeCleared(t *testing.T) {
	t.Parallel()
	_, c := randomRosette(0)
	c.Secrets[0].Answer = marker("answer")
	sheet := rosettegame.Game.Sheet(rosette.Rules{}, c)
	sheet.Carries = func(page.Options) (page.Carried, error) { return page.Carried{}, nil }
	data := pdfOf(t, sheet, page.Options{Fillable: true, Secrets: true})
	equal(t, []string{marker("answer")}, markersIn(data))
	// Fields are outside the streams, and the pages inside.
	equal(t, nil, markersIn(streamPattern.ReplaceAll(data, nil)))
}

func TestSumsThatTheFirstReleaseLoggedAsStoryAreKeptButNotSent(t *testing.T) {
	t.Parallel()
	read, _, err := games.List.Open(filepath.Join("..", "..", "testdata", "v1", "rosette-group.tentfold"))
	if err != nil {
		t.Fatal(err)
	}
	group := groupIn(t, rosettegame.Game, read)
	sent, _ := game.SendGroup(rosettegame.Game, group, time.Time{})
	stored, _ := rosettegame.Game.Format().WriteGroup(group)
	const story, sums = "Nadir Colley attacks The Flood. Hit: 1 Stress", " (8 against Nerve 7; Charm, Bold with Oratory; boosted by Roar)."
	if !bytes.Contains(stored, []byte(story+sums)) || !bytes.Contains(sent, []byte(story+".")) {
		t.Error("part of the log was lost")
	}
	if found := regexp.MustCompile(`\d against \w+ \d`).Find(sent); found != nil {
		t.Errorf("players are sent %q", found)
	}
}

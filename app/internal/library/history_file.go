package library

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine/file"
)

// mostHistory bounds the steps that are stored for one group, in bytes. The file holds a copy of the group too,
// and its steps may take twice that before it is rewritten.
const (
	mostHistory    = 4 << 20
	largestHistory = 2 * (file.MaxSize + 2*mostHistory)
)

// record is one line of a history file, after its checksum. It changes the steps that the lines before it left.
type record struct {
	// Drop steps go from the front, Keep of the rest stay, and Add follow them.
	Drop int     `json:"drop,omitempty"`
	Keep int     `json:"keep,omitempty"`
	Add  []*link `json:"add,omitempty"`
	Done int     `json:"done,omitempty"`
	// Group is the SHA-256 of the group's text at that moment. Text is all of that, or else Change leads to it from the
	// line before, so that the steps outlast whatever happens to the group's own file.
	Group  string `json:"group"`
	Text   []byte `json:"text,omitempty"`
	Change patch  `json:"change,omitempty"`
	// Of is alone on the first line.
	Of owner `json:"of,omitzero"`
}

// historyFile stores a chain. A line is added before each write of the group, so the last line
// is never behind what we put in the group's file. A file that differs from it is one more step.
type historyFile struct {
	path string
	of   owner
	// stored and size are what we left in the file. A size of 0 means that it must be written afresh.
	stored chain
	size   int64
}

func fingerprint(text []byte) string {
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:])
}

var (
	errHistoryDamaged  = errors.New("the record of its steps is damaged")
	errHistoryMismatch = errors.New("its file was changed by another program since the last step")
)

// read returns the stored chain, whose text is not the group's if another program has changed that. With an error,
// the chain has no steps. backups are where the text of a history from 0.2.0, which holds none, may be found.
func (f *historyFile) read(text []byte, backups func() []store.Kept) (chain, error) {
	none := chain{text: text}
	data, err := store.ReadStart(f.path, largestHistory)
	if errors.Is(err, fs.ErrNotExist) {
		return none, nil
	} else if err != nil {
		return none, err
	}
	// A last line without its end was cut short by a crash, and the group was not written after it.
	whole := data[:bytes.LastIndexByte(data, '\n')+1]
	var records []record
	var last, matching chain
	wanted := fingerprint(text)
	for line := range bytes.Lines(whole) {
		r, ok := parseRecord(line, len(last.links))
		if !ok {
			return none, errHistoryDamaged
		}
		records, last = append(records, r), chain{text, slices.Concat(last.links[r.Drop:r.Drop+r.Keep], r.Add), r.Done}
		if r.Group == wanted {
			matching = last
		}
	}
	if len(records) == 0 {
		return none, errHistoryDamaged
	}
	if records[len(records)-1].Group != wanted {
		last.text = lastText(records, backups)
	}
	switch {
	case last.text != nil && records[0].Of == f.of:
		f.stored, f.size = last, int64(len(whole))
		return last, nil
	case last.text != nil:
		return last, nil
	case matching.text != nil:
		return matching, nil
	}
	return none, errHistoryMismatch
}

// lastText is the group as the last of a history's lines had it, or nil.
func lastText(records []record, backups func() []store.Kept) (text []byte) {
	for _, r := range records {
		if r.Text != nil {
			text = r.Text
		}
		text, _ = r.Change.apply(text) // the fingerprint judges the result
	}
	wanted := records[len(records)-1].Group
	if fingerprint(text) == wanted {
		return text
	}
	if backups == nil {
		return nil
	}
	for _, kept := range backups() {
		if text, err := store.Read(kept.Path); err == nil && fingerprint(text) == wanted {
			return text
		}
	}
	return nil
}

// ownerOf reads only a history's first line.
func ownerOf(path string) owner {
	const longestLine = 16 << 10
	start, _ := store.ReadStart(path, longestLine) // one that cannot be read is nobody's
	line, _, _ := bytes.Cut(start, []byte("\n"))
	r, _ := parseRecord(line, 0)
	return r.Of
}

func parseRecord(line []byte, links int) (r record, ok bool) {
	sum, body, _ := bytes.Cut(bytes.TrimSuffix(line, []byte("\n")), []byte(" "))
	if string(sum) != checksum(body) || json.Unmarshal(body, &r) != nil {
		return r, false
	}
	left := r.Keep + len(r.Add)
	return r, min(r.Drop, r.Keep, r.Done) >= 0 && r.Drop <= links && r.Keep <= links-r.Drop &&
		r.Done <= left && left <= mostSteps && !slices.Contains(r.Add, nil)
}

func checksum(body []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(body)) }

func (r record) line() []byte {
	body, _ := json.Marshal(r) // a record is plain data
	return fmt.Appendf(nil, "%s %s\n", checksum(body), body)
}

// recordFrom is the record that turns a stored chain, or none, into another.
func recordFrom(stored, c chain) record {
	r := record{Drop: len(stored.links), Done: c.done, Group: fingerprint(c.text), Text: c.text}
	if stored.text != nil {
		r.Text, r.Change = nil, diff(stored.text, c.text)
	}
	if len(c.links) > 0 && slices.Contains(stored.links, c.links[0]) {
		r.Drop = slices.Index(stored.links, c.links[0])
	}
	for r.Drop+r.Keep < len(stored.links) && r.Keep < len(c.links) && stored.links[r.Drop+r.Keep] == c.links[r.Keep] {
		r.Keep++
	}
	r.Add = c.links[r.Keep:]
	return r
}

// write stores the chain that the group's file is about to have.
func (f *historyFile) write(coming chain) error {
	const slack = 64 << 10
	coming = coming.within(mostHistory)
	var line []byte
	// Another program's lines, or a torn one, show as a size that we did not leave.
	info, err := os.Stat(f.path)
	if err == nil && f.size > 0 && info.Size() == f.size {
		line = recordFrom(f.stored, coming).line()
	}
	size := f.size + int64(len(line))
	if line != nil && size <= int64(2*coming.size()+len(coming.text)*4/3+slack) {
		err = store.Append(f.path, line)
	} else {
		whole := append(record{Of: f.of}.line(), recordFrom(chain{}, coming).line()...)
		size, err = int64(len(whole)), f.replace(whole)
	}
	f.stored, f.size = coming, size
	if err != nil {
		f.size = 0
	}
	return err
}

func (f *historyFile) replace(data []byte) error {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o700); err != nil {
		return store.Failure("make the folder", filepath.Dir(f.path), err)
	}
	return store.Replace(f.path, data, store.Private)
}

// remove drops the stored history. If that fails, the next write replaces it.
func (f *historyFile) remove() {
	f.stored, f.size = chain{}, 0
	_ = os.Remove(f.path)
}

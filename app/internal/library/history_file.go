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
)

// mostHistory bounds the steps that are stored for one group, in bytes. The file may reach twice that before it is rewritten.
const mostHistory = 4 << 20

// record is one line of a history file, after its checksum. It changes the steps that the lines before it left.
type record struct {
	// Drop steps go from the front, Keep of the rest stay, and Add follow them.
	Drop int     `json:"drop,omitempty"`
	Keep int     `json:"keep,omitempty"`
	Add  []*link `json:"add,omitempty"`
	Done int     `json:"done,omitempty"`
	// Group is the SHA-256 of the group's file at that moment.
	Group string `json:"group"`
}

// historyFile stores a chain. A line is added before each write of the group, so that
// wherever a crash falls, one of the lines describes the group's file as it then is.
type historyFile struct {
	path string
	// links and size are what we left in the file. A size of 0 means that it must be written afresh.
	links []*link
	size  int64
}

func fingerprint(text []byte) string {
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:])
}

var (
	errHistoryDamaged  = errors.New("the record of its steps is damaged")
	errHistoryMismatch = errors.New("its file was changed by another program since the last step")
)

// read returns the chain around a group's text. With an error, that chain has no steps.
func (f *historyFile) read(text []byte) (chain, error) {
	found := chain{text: text}
	data, err := store.Read(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return found, nil
	} else if err != nil {
		return found, err
	}
	var links []*link
	wanted, read := fingerprint(text), 0
	err = errHistoryDamaged
	// A last line without its end was cut short by a crash, and the group was not written after it.
	whole := data[:bytes.LastIndexByte(data, '\n')+1]
	if len(whole) > 0 {
		err = errHistoryMismatch
	}
	for line := range bytes.Lines(whole) {
		r, ok := parseRecord(line, len(links))
		if !ok {
			f.links, f.size = nil, 0
			return chain{text: text}, errHistoryDamaged
		}
		links, read = slices.Concat(links[r.Drop:r.Drop+r.Keep], r.Add), read+len(line)
		if r.Group == wanted {
			found.links, found.done, err = links, r.Done, nil
			f.links, f.size = links, int64(read)
		}
	}
	return found, err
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

// lineFor is the line that turns the stored links into a chain's.
func lineFor(stored []*link, c chain) []byte {
	r := record{Drop: len(stored), Done: c.done, Group: fingerprint(c.text)}
	if len(c.links) > 0 && slices.Contains(stored, c.links[0]) {
		r.Drop = slices.Index(stored, c.links[0])
	}
	for r.Drop+r.Keep < len(stored) && r.Keep < len(c.links) && stored[r.Drop+r.Keep] == c.links[r.Keep] {
		r.Keep++
	}
	r.Add = c.links[r.Keep:]
	body, _ := json.Marshal(r) // a record is plain data
	return fmt.Appendf(nil, "%s %s\n", checksum(body), body)
}

// write stores the chain that the group's file is about to have. onDisk is the one that it still has.
func (f *historyFile) write(onDisk, coming chain) error {
	const slack = 64 << 10
	coming = coming.within(mostHistory)
	line := lineFor(f.links, coming)
	info, err := os.Stat(f.path)
	size := f.size + int64(len(line))
	// Another program's lines, or a torn one, show as a size that we did not leave.
	if err == nil && f.size > 0 && info.Size() == f.size && size <= int64(2*coming.size()+slack) {
		err = store.Append(f.path, line)
	} else {
		onDisk = onDisk.within(mostHistory)
		whole := append(lineFor(nil, onDisk), lineFor(onDisk.links, coming)...)
		size, err = int64(len(whole)), f.replace(whole)
	}
	f.links, f.size = coming.links, size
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
	f.links, f.size = nil, 0
	_ = os.Remove(f.path)
}

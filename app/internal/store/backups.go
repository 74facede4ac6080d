package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// How much of a group's past is kept.
const (
	// backupEvery is the least time between two routine backups.
	backupEvery = 5 * time.Minute
	keptRecent  = 12
	keptDays    = 7
	keptWeeks   = 8
	// keptBytes bounds one group's backups, though never below keptAnyway of them.
	keptBytes  = 100 << 20
	keptAnyway = 3
)

const backupStamp = "2006-01-02 15.04.05.000"

// Kept is a file that was put by: a backup, or something removed.
type Kept struct {
	Path string
	Time time.Time
	size int64
}

// Label names the last step that was taken before a backup was made, or is "".
func (k Kept) Label() string {
	label, _ := Read(labelPath(k.Path)) // an older backup has none
	return string(label)
}

func labelPath(backup string) string { return strings.TrimSuffix(backup, Ending) + ".txt" }

// Backups is the folder of one group file's earlier states.
type Backups struct{ folder string }

// BackupsOf returns the backups of the group file at path, wherever that lies.
func (h Home) BackupsOf(path string) Backups {
	return Backups{filepath.Join(h.Folder, "Backups", h.nameFor(path))}
}

// List returns the backups, newest first.
func (b Backups) List() []Kept {
	return keptIn(b.folder, func(info os.FileInfo) (time.Time, error) {
		return time.Parse(backupStamp, strings.TrimSuffix(info.Name(), Ending))
	})
}

// MoveTo makes these the backups of another file, unless that has some already.
func (b Backups) MoveTo(other Backups) { _ = os.Rename(b.folder, other.folder) }

func keptIn(folder string, when func(os.FileInfo) (time.Time, error)) []Kept {
	entries, _ := os.ReadDir(folder) // no folder yet means none
	var kept []Kept
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == Ending {
			if made, err := when(info); err == nil {
				kept = append(kept, Kept{filepath.Join(folder, entry.Name()), made, info.Size()})
			}
		}
	}
	slices.SortFunc(kept, func(a, b Kept) int { return b.Time.Compare(a.Time) })
	return kept
}

// Add keeps a state that is known to be good, and only then thins out older ones.
func (b Backups) Add(version Version, now time.Time) error {
	list := b.List()
	if len(list) > 0 && holds(list[0].Path, version.Data) {
		return nil
	}
	// The newest must stay the newest, even if the clock has been set back.
	if len(list) > 0 && !now.Truncate(time.Millisecond).After(list[0].Time) {
		now = list[0].Time.Add(time.Millisecond)
	}
	if err := os.MkdirAll(b.folder, 0o700); err != nil {
		return Failure("make the folder", b.folder, err)
	}
	path := filepath.Join(b.folder, now.UTC().Format(backupStamp)+Ending)
	if err := Replace(path, version.Data, Private); err != nil {
		return err
	}
	if version.Label != "" {
		_ = os.WriteFile(labelPath(path), []byte(version.Label), os.FileMode(Private)) // the backup is whole without it
	}
	for _, old := range surplus(b.List()) {
		_ = os.Remove(old.Path) // it will be tried again with the next backup
		_ = os.Remove(labelPath(old.Path))
	}
	return nil
}

// surplus picks what to drop from a list that is newest first. Days and weeks
// are those that have a backup, so a long break costs nothing.
func surplus(list []Kept) (drop []Kept) {
	days, weeks := map[string]bool{}, map[[2]int]bool{}
	var size int64
	kept := 0
	for i, backup := range list {
		day := backup.Time.Format(time.DateOnly)
		year, number := backup.Time.ISOWeek()
		week := [2]int{year, number}
		wanted := i < keptRecent || !days[day] && len(days) < keptDays || !weeks[week] && len(weeks) < keptWeeks
		days[day], weeks[week] = true, true
		if wanted && (kept < keptAnyway || size+backup.size <= keptBytes) {
			size += backup.size
			kept++
		} else {
			drop = append(drop, backup)
		}
	}
	return drop
}

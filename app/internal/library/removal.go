package library

import (
	"os"

	"github.com/tentfold/tentfold/app/internal/store"
	"github.com/tentfold/tentfold/engine"
)

// PutAside takes a file off the list, and returns where it now is. One at home goes to the bin; one kept elsewhere is only forgotten.
func (l *Library) PutAside(path string) (string, error) {
	l.list.ChangeNow(func(list *groupList) { list.Elsewhere = engine.Except(list.Elsewhere, path) })
	if !l.AtHome(path) || Gone(path) {
		return path, nil
	}
	binned, err := l.Home.Discard(path)
	if err == nil {
		_ = os.Remove(l.Home.HistoryOf(path)) // a new group of that name would replace it
	}
	return binned, err
}

// Remove closes a group and puts its file aside.
func (l *Library) Remove(group Group) (nowAt string, err error) {
	if err := group.Flush(); err != nil {
		return "", err
	}
	nowAt, err = l.PutAside(group.Path())
	if err != nil {
		return "", err
	}
	_ = group.stored().saver.Close() // it has just been flushed
	delete(l.open, group.Path())
	return nowAt, nil
}

// BringBack undoes [Library.Remove], with the group's history.
func (l *Library) BringBack(group Group) (Group, error) {
	if !l.AtHome(group.Path()) {
		return l.Load(group.Path())
	}
	l.keep(group, l.unusedPath(group.Title()), nil)
	group.Save()
	return group, nil
}

// Unbin deletes a file from the bin, once whatever was brought back from it is on disk.
func (l *Library) Unbin(kept store.Kept) {
	if l.Flush() == nil {
		_ = os.Remove(kept.Path) // at worst it is listed twice
	}
}

package desktop

import (
	"context"
	"path/filepath"
	"strings"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	getOpenFileName = comdlg32.NewProc("GetOpenFileNameW")
	getSaveFileName = comdlg32.NewProc("GetSaveFileNameW")
)

// openFileName is OPENFILENAMEW.
type openFileName struct {
	size                         uint32
	owner                        Window
	instance                     uintptr
	filter, customFilter         *uint16
	maxCustomFilter, filterIndex uint32
	file                         *uint16
	maxFile                      uint32
	fileTitle                    *uint16
	maxFileTitle                 uint32
	initialFolder, title         *uint16
	flags                        uint32
	fileOffset, fileExtension    uint16
	defaultExtension             *uint16
	customData, hook, template   uintptr
	_                            uintptr
	_, _                         uint32
}

const (
	ofnHideReadOnly     = 0x4
	ofnNoChangeDir      = 0x8
	ofnAllowMultiSelect = 0x200
	ofnPathMustExist    = 0x800
	ofnFileMustExist    = 0x1000
	ofnExplorer         = 0x80000
)

func openFiles(_ context.Context, request FileRequest) ([]string, error) {
	flags := uint32(ofnFileMustExist)
	if request.Many {
		flags |= ofnAllowMultiSelect
	}
	return chooseFiles(getOpenFileName, request, filterFor(request.Kind)+allFiles+"\x00*.*\x00", flags)
}

// saveFile does not ask "Replace?", since nothing will be.
func saveFile(_ context.Context, request FileRequest) (string, error) {
	paths, err := chooseFiles(getSaveFileName, request, filterFor(request.Kind), 0)
	if err != nil {
		return "", err
	}
	return paths[0], nil
}

func filterFor(kind FileKind) string {
	return kind.Name + "\x00*" + strings.Join(kind.Endings, ";*") + "\x00"
}

func chooseFiles(dialog *windows.LazyProc, request FileRequest, filter string, flags uint32) ([]string, error) {
	names := make([]uint16, 1<<16)
	copy(names, utf16.Encode([]rune(request.Name)))
	fields := &openFileName{
		size: uint32(unsafe.Sizeof(openFileName{})), owner: request.Parent, filter: wide(filter),
		file: &names[0], maxFile: uint32(len(names)), initialFolder: wide(request.Folder), title: wide(request.Title),
		flags: flags | ofnExplorer | ofnNoChangeDir | ofnHideReadOnly | ofnPathMustExist,
	}
	err := showDialog(func() uintptr {
		result, _, _ := dialog.Call(uintptr(unsafe.Pointer(fields)))
		return result
	})
	if err != nil {
		return nil, err
	}
	return chosenPaths(names, int(fields.fileOffset)), nil
}

// chosenPaths reads a dialog's answer: one path, or a folder and several names with a zero after each.
// firstName is where the first file's name starts.
func chosenPaths(answer []uint16, firstName int) []string {
	first := windows.UTF16ToString(answer)
	if firstName == 0 || answer[firstName-1] != 0 {
		return []string{first}
	}
	var paths []string
	names, _, _ := strings.Cut(string(utf16.Decode(answer[firstName:])), "\x00\x00")
	for name := range strings.SplitSeq(names, "\x00") {
		paths = append(paths, filepath.Join(first, name))
	}
	return paths
}

package desktop

import "golang.org/x/sys/windows"

// drives lists the drive letters without touching the drives, since one on a network may be slow to answer.
func drives() []Folder {
	var found []Folder
	present, _ := windows.GetLogicalDrives() // a failure lists none
	for letter := 'A'; letter <= 'Z'; letter++ {
		if present&(1<<(letter-'A')) != 0 {
			found = append(found, Folder{Name: string(letter) + ":", Path: string(letter) + `:\`, Drive: true})
		}
	}
	return found
}

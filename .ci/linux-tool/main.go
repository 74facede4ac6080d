// Command linux-tool lets a test under Wine use one of Linux's tools. Named qpdf.exe, it runs qpdf.
// Wine can start a Linux program but cannot wait for it, so the results come back in files.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// driveC is where Linux keeps C:, and linuxPath its PATH. The linker sets both, since a test may clear the environment.
var driveC, linuxPath string

// forShell quotes a word for sh, and turns it into a Linux path if it is a Windows one.
func forShell(word string) string {
	for drive, folder := range map[string]string{"C:": driveC, "Z:": ""} {
		if rest, ok := strings.CutPrefix(word, drive); ok {
			word = folder + filepath.ToSlash(rest)
		}
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	command := strings.TrimSuffix(filepath.Base(must(os.Executable())), ".exe")
	for _, word := range os.Args[1:] {
		command += " " + forShell(word)
	}
	results := must(os.MkdirTemp(`C:\`, "tool"))
	script := fmt.Sprintf("cd %[1]s; (cd %[2]s && PATH=%[3]s %[4]s) >out 2>err </dev/null; echo $? >ending; mv ending status",
		forShell(results), forShell(must(os.Getwd())), forShell(linuxPath), command)
	line := must(syscall.UTF16PtrFromString(`Z:\bin\sh -c ` + syscall.EscapeArg(script)))
	shell := must(syscall.UTF16PtrFromString(`Z:\bin\sh`))
	err := syscall.CreateProcess(shell, line, nil, nil, false, 0, nil, nil, &syscall.StartupInfo{}, &syscall.ProcessInformation{})
	if err != nil {
		log.Fatal(err)
	}
	for {
		if status, err := os.ReadFile(filepath.Join(results, "status")); err == nil {
			must(os.Stdout.Write(must(os.ReadFile(filepath.Join(results, "out")))))
			must(os.Stderr.Write(must(os.ReadFile(filepath.Join(results, "err")))))
			os.Exit(must(strconv.Atoi(strings.TrimSpace(string(status)))))
		}
		time.Sleep(20 * time.Millisecond)
	}
}

package main

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// networkSockets counts the TCP and UDP sockets that a process has open.
func networkSockets(pid int) (count int) {
	var known string
	for _, table := range []string{"tcp", "tcp6", "udp", "udp6"} {
		data, _ := os.ReadFile(fmt.Sprintf("/proc/%d/net/%s", pid, table)) // a system may lack IPv6
		known += string(data)
	}
	files, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", pid))
	for _, file := range files {
		target, _ := os.Readlink(file)
		if inode, isSocket := strings.CutPrefix(target, "socket:["); isSocket &&
			strings.Contains(known, " "+strings.TrimSuffix(inode, "]")+" ") {
			count++
		}
	}
	return count
}

func TestALaunchThatInvitesNobodyOpensNoSocket(t *testing.T) {
	control, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil || networkSockets(os.Getpid()) == 0 {
		t.Fatalf("this test cannot see its own socket: %v", err)
	}
	_ = control.Close()
	d := newDesktop(t)
	stop := d.launch("^Tentfold$")
	d.makeCharacter("Marit Vane")
	d.awaitSaved("Marit Vane")
	d.xdotool("key", "ctrl+3")
	if open := networkSockets(d.pid); open > 0 {
		t.Errorf("it has %d open", open)
	}
	stop(syscall.SIGTERM)
}

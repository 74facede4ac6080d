package web

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"time"
)

// usualPort is tried first, so that a firewall's rule and a player's bookmark keep working.
const usualPort = 8737

// door is one address that is listened on.
type door struct {
	address netip.AddrPort
	server  *http.Server
}

// shut ends every connection too, since a stream would never finish by itself.
func (d *door) shut() {
	if d != nil {
		_ = d.server.Close() // nothing more can be done about a socket that will not close
	}
}

// Listen serves on an address, at the port that the table last had or else at any that is free, and returns the link to join by.
// It replaces any other network address, and leaves loopback as it is.
func (s *Server) Listen(address netip.Addr) (link string, err error) {
	s.mu.Lock()
	last, open := s.address.Port(), *s.doorFor(address)
	s.mu.Unlock()
	if open != nil && open.address.Addr() == address {
		return s.link(open), nil
	}
	for _, port := range []uint16{last, usualPort, usualPort + 1, usualPort + 2} {
		if port != 0 {
			if link, err = s.ListenAt(netip.AddrPortFrom(address, port)); err == nil {
				return link, nil
			}
		}
	}
	return s.ListenAt(netip.AddrPortFrom(address, 0))
}

// ListenAt is [Server.Listen] at one port. Port 0 is any that is free.
func (s *Server) ListenAt(address netip.AddrPort) (link string, err error) {
	if err := CheckAddress(address.Addr()); err != nil {
		return "", err
	}
	listener, err := net.Listen("tcp", address.String())
	if err != nil {
		return "", listenFailure(address)
	}
	return s.Serve(listener), nil
}

// listenFailure finds the cause by trying again, since each system has its own error numbers.
func listenFailure(address netip.AddrPort) error {
	trial, err := net.Listen("tcp", netip.AddrPortFrom(address.Addr(), 0).String())
	if err != nil {
		return fmt.Errorf("this computer is not on the network at %s; connect to the table's Wi-Fi, or choose another address",
			address.Addr())
	}
	return errors.Join(trial.Close(),
		fmt.Errorf("port %d is in use, or is kept for the system; close the program that has it, or choose another port", address.Port()))
}

// Serve takes over a listener, and returns the link to join by.
func (s *Server) Serve(listener net.Listener) (link string) {
	address, _ := netip.ParseAddrPort(listener.Addr().String()) // a TCP listener always has one
	opened := &door{address, &http.Server{
		Handler: s.handler, ConnState: newConnections().count, MaxHeaderBytes: mostHeaderBytes,
		ReadTimeout: patience, WriteTimeout: 3 * patience, IdleTimeout: time.Minute,
		// A stranger's bad request is no reason to fill the terminal.
		ErrorLog: log.New(io.Discard, "", 0),
	}}
	var replaced *door
	s.update(func() {
		place := s.doorFor(address.Addr())
		replaced, *place = *place, opened
		if s.network == nil || s.network == opened {
			s.address = address
		}
		s.remember()
	})
	replaced.shut()
	go func() { _ = opened.server.Serve(listener) }() // it returns once the door is shut
	return s.link(opened)
}

func (s *Server) doorFor(address netip.Addr) **door {
	if address.IsLoopback() {
		return &s.loopback
	}
	return &s.network
}

func (s *Server) link(d *door) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return fmt.Sprintf("http://%s/%s", d.address, s.code)
}

// Link is what to join by, and the address in it: on the network if one is listened on, and otherwise on loopback.
func (s *Server) Link() (string, netip.Addr) {
	open := cmp.Or(s.network, s.loopback)
	if open == nil {
		return "", netip.Addr{}
	}
	return s.link(open), open.address.Addr()
}

// Moved reports whether the table is served elsewhere than it last was, so that the players' pages cannot find it.
func (s *Server) Moved() bool { return s.address != s.former }

// Typed is a link as it is shown for typing, without the part that a browser supplies.
func Typed(link string) string { return strings.TrimPrefix(link, "http://") }

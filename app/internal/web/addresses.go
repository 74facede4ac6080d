package web

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// Loopback is the address that only this computer can reach.
var Loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// Adapter is one of the laptop's ways onto a private network.
type Adapter struct {
	Name    string
	Address netip.Addr
}

// Adapters lists those that are up, the one that phones are likeliest to share first.
func Adapters() []Adapter {
	var found []Adapter
	interfaces, _ := net.Interfaces() // with none, there is no network to offer
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if err == nil && each.Flags&net.FlagRunning != 0 && prefix.Addr().Is4() && prefix.Addr().IsPrivate() {
				found = append(found, Adapter{each.Name, prefix.Addr()})
			}
		}
	}
	return ranked(found)
}

// The beginnings of adapters' names, in lower case, on Linux, macOS and Windows.
var (
	wirelessNames = []string{"wl", "wi-fi", "wifi", "en0"}
	virtualNames  = []string{
		"docker", "br-", "virbr", "veth", "vmnet", "vmware", "vbox", "virtualbox", "lxc", "lxd", "podman", "cni",
		"tun", "tap", "utun", "wg", "tailscale", "zt", "zerotier", "ppp", "nordlynx", "openvpn",
	}
)

func ranked(adapters []Adapter) []Adapter {
	unlikelihood := func(a Adapter) int {
		begins := func(start string) bool { return strings.HasPrefix(strings.ToLower(a.Name), start) }
		switch {
		case slices.ContainsFunc(virtualNames, begins):
			return 3
		case slices.ContainsFunc(wirelessNames, begins):
			return 0
		case a.Address.As4()[0] == 192:
			return 1 // home routers give 192.168.x.x
		}
		return 2
	}
	slices.SortStableFunc(adapters, func(a, b Adapter) int { return cmp.Compare(unlikelihood(a), unlikelihood(b)) })
	return adapters
}

// CheckAddress refuses to serve where the internet might reach.
func CheckAddress(address netip.Addr) error {
	if address.IsLoopback() || address.IsPrivate() {
		return nil
	}
	return fmt.Errorf("%s is not a private address, so anyone might reach it; "+
		"use this computer's address on the table's network, which usually starts with 192.168 or 10", address)
}

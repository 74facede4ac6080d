package web

import (
	"net/netip"
	"slices"
	"testing"

	"github.com/tentfold/tentfold/engine"
)

func TestWiFiIsOfferedFirstAndVirtualAdaptersLast(t *testing.T) {
	at := netip.MustParseAddr
	got := engine.Map(ranked([]Adapter{
		{"docker0", at("172.17.0.1")}, {"vEthernet (WSL)", at("192.168.80.1")}, {"eth1", at("10.1.0.4")},
		{"Ethernet", at("192.168.1.4")}, {"Wi-Fi", at("10.0.0.8")},
	}), func(a Adapter) string { return a.Name })
	if want := []string{"Wi-Fi", "Ethernet", "eth1", "docker0", "vEthernet (WSL)"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

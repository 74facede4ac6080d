package webtest

import (
	"context"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tentfold/tentfold/app/internal/web"
)

// Network lies between a laptop and its players. It can be cut, and it counts what the laptop sends.
type Network struct {
	port uint16
	// cut holds every byte back without a word, as a lost Wi-Fi signal does.
	cut atomic.Bool

	mu   sync.Mutex
	sent int
}

// Cut stops or restores the flow of bytes.
func (n *Network) Cut(cut bool) { n.cut.Store(cut) }

// Sent counts the bytes that the laptop has sent.
func (n *Network) Sent() int {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.sent
}

// Dial connects to the laptop, whatever address is asked for.
func (n *Network) Dial(ctx context.Context, network, _ string) (net.Conn, error) {
	return (&net.Dialer{}).DialContext(ctx, network, netip.AddrPortFrom(web.Loopback, n.port).String())
}

func (n *Network) address() net.Addr {
	return net.TCPAddrFromAddrPort(netip.AddrPortFrom(netip.MustParseAddr(pretendAddress), n.port))
}

type pretendListener struct {
	net.Listener
	network *Network
}

func (l pretendListener) Addr() net.Addr { return l.network.address() }

func (l pretendListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return &pretendConn{Conn: conn, network: l.network, local: l.Addr()}, err
}

type pretendConn struct {
	net.Conn
	network *Network
	local   net.Addr
	closed  atomic.Bool
}

func (c *pretendConn) LocalAddr() net.Addr { return c.local }

func (c *pretendConn) Close() error {
	c.closed.Store(true)
	return c.Conn.Close()
}

func (c *pretendConn) waitForSignal() {
	for c.network.cut.Load() && !c.closed.Load() {
		time.Sleep(10 * time.Millisecond)
	}
}

func (c *pretendConn) Read(into []byte) (int, error) {
	n, err := c.Conn.Read(into)
	if n > 0 {
		c.waitForSignal()
	}
	return n, err
}

func (c *pretendConn) Write(data []byte) (int, error) {
	c.waitForSignal()
	c.network.mu.Lock()
	c.network.sent += len(data)
	c.network.mu.Unlock()
	return c.Conn.Write(data)
}

package webtest

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/tentfold/tentfold/engine"
)

// Visitor is a browser with no script, made of plain requests.
type Visitor struct {
	testing.TB
	Client *http.Client
	// Page is the last that was loaded.
	Page Page
}

// Page is one answer from the laptop.
type Page struct {
	URL    *url.URL
	Status int
	Header http.Header
	Body   string
}

// NewVisitor returns someone who has not joined. With no network, it goes where its addresses say.
func NewVisitor(tb testing.TB, network *Network) *Visitor {
	jar, _ := cookiejar.New(nil) // it never fails
	transport := &http.Transport{}
	if network != nil {
		transport.DialContext = network.Dial
	}
	tb.Cleanup(transport.CloseIdleConnections)
	return &Visitor{TB: tb, Client: &http.Client{Jar: jar, Transport: transport}}
}

// Visit returns a visitor who has followed the link.
func (l *Laptop[G]) Visit() *Visitor {
	v := NewVisitor(l.TB, l.Network)
	v.Get(l.Link)
	return v
}

// Seat returns a visitor who has taken a character.
func (l *Laptop[G]) Seat(character engine.ID) *Visitor {
	l.Helper()
	v := l.Visit()
	if v.Post(v.Page.URL.String(), url.Values{"character": {string(character)}, "change": {"take"}}).URL.Path != "/play" {
		l.Fatalf("%s could not be taken:\n%s", character, v.Page.Text())
	}
	return v
}

// Do sends a request, and keeps the answer as the page.
func (v *Visitor) Do(request *http.Request) Page {
	v.Helper()
	v.Page = v.fetch(request)
	return v.Page
}

func (v *Visitor) fetch(request *http.Request) Page {
	v.Helper()
	response, err := v.Client.Do(request)
	if err != nil {
		v.Error(err)
		return Page{URL: request.URL}
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		v.Error(err)
	}
	return Page{response.Request.URL, response.StatusCode, response.Header, string(body)}
}

// Request makes one for an address, which may be relative to the page's. With values it posts them.
func (v *Visitor) Request(address string, values url.Values) *http.Request {
	v.Helper()
	if v.Page.URL != nil {
		if whole, err := v.Page.URL.Parse(address); err == nil {
			address = whole.String()
		}
	}
	method := http.MethodGet
	if values != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(v.Context(), method, address, strings.NewReader(values.Encode()))
	if err != nil {
		v.Fatal(err)
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return request
}

// Get loads a page.
func (v *Visitor) Get(address string) Page { return v.Do(v.Request(address, nil)) }

// Post sends a form.
func (v *Visitor) Post(address string, values url.Values) Page {
	return v.Do(v.Request(address, values))
}

// Reload loads the page again.
func (v *Visitor) Reload() Page { return v.Get(v.Page.URL.String()) }

// Press sends the form of the first button with a name, with text in its field if any is given.
func (v *Visitor) Press(name string, text ...string) Page {
	v.Helper()
	button := v.Button(name)
	if len(text) > 0 {
		button.Values["text"] = text
	}
	return v.Post(button.Action, button.Values)
}

// Button returns the first button of the page that has a name, or failing that, whose words start with it.
func (v *Visitor) Button(name string) Button {
	v.Helper()
	buttons := v.Page.Buttons()
	i := slices.IndexFunc(buttons, func(b Button) bool { return b.Name == name })
	if i < 0 {
		i = slices.IndexFunc(buttons, func(b Button) bool { return strings.HasPrefix(b.Name, name+" ") })
	}
	if i < 0 {
		v.Fatalf("no button is called %q in:\n%s", name, v.Page.Text())
	}
	return buttons[i]
}

// Tap sends a button's form as the script does, and leaves the page as it is. It may be called on any goroutine.
func (v *Visitor) Tap(page *url.URL, values url.Values) Page {
	request, _ := http.NewRequestWithContext(v.Context(), http.MethodPost, page.String(), strings.NewReader(values.Encode()))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("Accept", "text/plain")
	return v.fetch(request)
}

// See fails unless the page has each text.
func (v *Visitor) See(texts ...string) {
	v.Helper()
	for _, text := range texts {
		if !strings.Contains(v.Page.Text(), text) {
			v.Fatalf("%q is not in:\n%s", text, v.Page.Text())
		}
	}
}

// Weight is the bytes that the page and all that it links to take on the way, as they are packed.
func (v *Visitor) Weight() (bytes int) {
	addresses := []string{v.Page.URL.String()}
	for node := range v.Page.root().Descendants() {
		if node.Data == "link" || node.Data == "script" {
			addresses = append(addresses, attribute(node, "href")+attribute(node, "src"))
		}
	}
	for _, address := range addresses {
		request := v.Request(address, nil)
		request.Header.Set("Accept-Encoding", "gzip")
		bytes += len(v.fetch(request).Body)
	}
	return bytes
}

// Event is one message of a stream.
type Event struct{ Name, Data string }

// Listen opens the page's stream, and calls hear for each event, on another goroutine. The channel is closed when it ends.
func (v *Visitor) Listen(ctx context.Context, hear func(Event)) (ended <-chan struct{}) {
	v.Helper()
	var path string
	for node := range v.Page.root().Descendants() {
		path += attribute(node, "data-stream")
	}
	response, err := v.Client.Do(v.Request(path, nil).WithContext(ctx))
	if err != nil || response.StatusCode != http.StatusOK {
		v.Fatalf("the stream at %q did not open: %v, %v", path, response, err)
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer func() { _ = response.Body.Close() }()
		var name string
		var data []string
		lines := bufio.NewScanner(response.Body)
		lines.Buffer(nil, 1<<24)
		for lines.Scan() {
			switch field, value, _ := strings.Cut(lines.Text(), ": "); field {
			case "event":
				name = value
			case "data":
				data = append(data, value)
			case "":
				hear(Event{name, strings.Join(data, "\n")})
				data = nil
			}
		}
	}()
	return done
}

// Button is a button of a form, with what pressing it sends.
type Button struct {
	Name, Action string
	Values       url.Values
	Disabled     bool
}

func (p Page) root() *html.Node {
	root, _ := html.Parse(strings.NewReader(p.Body)) // reading a string cannot fail
	return root
}

// Text is the page's words.
func (p Page) Text() string { return wordsIn(p.root()) }

// Buttons lists those that post a form.
func (p Page) Buttons() (buttons []Button) {
	for form := range p.root().Descendants() {
		if form.Data != "form" || attribute(form, "method") != "post" {
			continue
		}
		for button := range form.Descendants() {
			if button.Data == "button" && button.Type == html.ElementNode && attribute(button, "type") == "" {
				buttons = append(buttons, buttonOf(form, button))
			}
		}
	}
	return buttons
}

func buttonOf(form, button *html.Node) Button {
	b := Button{wordsIn(button), attribute(form, "action"), url.Values{}, attribute(button, "aria-disabled") != ""}
	if label := attribute(button, "aria-label"); label != "" {
		b.Name = label
	}
	for field := range form.Descendants() {
		if name := attribute(field, "name"); name != "" && (field.Data != "button" || field == button) {
			b.Values.Set(name, attribute(field, "value"))
		}
	}
	return b
}

func attribute(node *html.Node, name string) string {
	if i := slices.IndexFunc(node.Attr, func(a html.Attribute) bool { return a.Key == name }); i >= 0 {
		return node.Attr[i].Val
	}
	return ""
}

func wordsIn(root *html.Node) string {
	var words []string
	for node := range root.Descendants() {
		if node.Type == html.TextNode {
			words = append(words, strings.Fields(node.Data)...)
		}
	}
	return strings.Join(words, " ")
}

// Link is a link of a page.
type Link struct{ Name, Address string }

// Links lists them all.
func (p Page) Links() (links []Link) {
	for node := range p.root().Descendants() {
		if node.Type == html.ElementNode && node.Data == "a" {
			links = append(links, Link{cmp.Or(attribute(node, "aria-label"), wordsIn(node)), attribute(node, "href")})
		}
	}
	return links
}

// Follow loads, for each name in turn, the first link whose words start with it.
func (v *Visitor) Follow(names ...string) Page {
	v.Helper()
	for _, name := range names {
		links := v.Page.Links()
		i := slices.IndexFunc(links, func(l Link) bool { return strings.HasPrefix(l.Name, name) })
		if i < 0 {
			v.Fatalf("no link is called %q in:\n%s", name, v.Page.Text())
		}
		v.Get(links[i].Address)
	}
	return v.Page
}

// Answer is [Visitor.Press] for a button with questions.
func (v *Visitor) Answer(name string, answers ...string) Page {
	v.Helper()
	button := v.Button(name)
	for i, answer := range answers {
		button.Values.Set(fmt.Sprint("answer", i), answer)
	}
	return v.Post(button.Action, button.Values)
}

package page

import (
	"fmt"
	"slices"
)

const (
	footerHeight = 16.0
	// runningHeadHeight is taken from every page but the first.
	runningHeadHeight = 24.0
	// leastOnLastPage is the height of content below which a page would hold only a few words.
	leastOnLastPage = 110.0
)

// Sheet is one printable: a head across the page, then columns that each run
// on to as many pages as they need.
type Sheet struct {
	// Title is the bookmark, and the running head of later pages.
	Title string
	// Credit names the game and its authors in the footer.
	Credit    string
	Landscape bool
	// OnlyFor names the one reader of a sheet that players must not see. Every page then says so.
	OnlyFor string
	Head    Block
	Columns []Cell
	// Tail runs across the page, after the longest column.
	Tail Block
}

// Room is the area of the first page that content may use.
func (s Sheet) Room(paper Paper) Rect {
	width, height := paper.portrait()
	if s.Landscape {
		width, height = height, width
	}
	top := Margin
	if s.OnlyFor != "" {
		top += warningHeight
	}
	return Rect{Margin, top, width - 2*Margin, height - top - Margin - footerHeight}
}

// Pages lays the sheet out.
func (s Sheet) Pages(options Options) []Page {
	room := s.Room(options.Paper)
	pages := [][]Op{nil}
	// fill places strips from a place on a page onwards, and returns where they end.
	fill := func(strips []Strip, x, width float64, number int, y float64) (int, float64) {
		flow := flow{width: width, first: room.Y + room.Height - y, later: room.Height - runningHeadHeight, leastLast: leastOnLastPage}
		for i, part := range flow.fill(strips) {
			if i > 0 {
				number, y = number+1, room.Y+runningHeadHeight
			}
			if number == len(pages) {
				// A column that runs on alone starts at the left.
				pages, x = append(pages, nil), room.X
			}
			for _, strip := range part {
				pages[number] = appendMoved(pages[number], strip.Ops, x, y)
				y += strip.Height
			}
		}
		return number, y
	}
	number, y := fill(s.Head.strips(room.Width), room.X, room.Width, 0, room.Y)
	x, lastPage, lowest := room.X, number, y
	for i, width := range cellWidths(s.Columns, room.Width, Gutter) {
		if n, end := fill(s.Columns[i].Block.strips(width), x, width, number, y); n > lastPage || n == lastPage && end > lowest {
			lastPage, lowest = n, end
		}
		x += width + Gutter
	}
	fill(s.Tail.strips(room.Width), room.X, room.Width, lastPage, lowest)

	finished := make([]Page, len(pages))
	for i, ops := range pages {
		var c Canvas
		if options.Fillable {
			c.ops = joinFields(ops)
		} else {
			c.ops = withoutFields(ops)
		}
		s.headAndFoot(&c, room, i+1, len(pages), options)
		finished[i] = Page{Width: room.Width + 2*Margin, Height: room.Y + room.Height + footerHeight + Margin, Ops: c.ops}
	}
	finished[0].Bookmark = Body.Shortened(s.Title, room.Width)
	return finished
}

// headAndFoot draws the footer and, after the first page, the running head.
func (s Sheet) headAndFoot(c *Canvas, room Rect, number, count int, options Options) {
	if s.OnlyFor != "" {
		c.warning(room.Width, s.OnlyFor)
	}
	if number > 1 {
		style := Heading.Sized(15)
		c.Text(Point{room.X, room.Y + 13}, Left, style, style.Shortened(s.Title, room.Width))
	}
	style := Style{Size: Smallest, Ink: Grey}
	place := fmt.Sprintf("Page %d of %d", number, count)
	if options.Fillable {
		place = "To send it back: Save or Download, not Print  ·  " + place
	} else if !options.Date.IsZero() {
		place = options.Date.Format("2 January 2006") + "  ·  " + place
	}
	baseline := room.Y + room.Height + footerHeight - 2
	used := c.Text(Point{room.X + room.Width, baseline}, Right, style, place)
	c.Text(Point{room.X, baseline}, Left, style, style.Shortened(s.Credit, room.Width-used-8))
}

// flow is the room that one column has: first on the page where it starts, later on each after.
type flow struct {
	width, first, later float64
	// leastLast is how much the last page should hold, if there are several.
	leastLast float64
}

// fill breaks strips into pages, with as many spares as cost no further page and push nothing off the first.
func (f flow) fill(strips []Strip) [][]Strip {
	bare := f.split(withoutSpares(strips))
	if len(bare) > 1 && heightOf(bare[len(bare)-1]) < f.leastLast {
		f.breakEarlier(strips, len(bare))
		bare = f.split(withoutSpares(strips))
	}
	// Most sheets are one page, and their height alone says which spares have to go.
	for over := heightOf(strips) - f.first; len(bare) == 1 && over > 1e-3 && strips[lastSpare(strips)].spare > 0; {
		drop := lastSpare(strips)
		over -= strips[drop].Height
		strips = slices.Delete(strips, drop, drop+1)
	}
	for {
		parts, among := f.split(strips), strips
		var first []Strip
		if len(bare) > 1 {
			first = strips[:placeOf(strips, len(bare[0]))]
		}
		switch {
		case len(parts) > 1 && len(parts[0]) < len(first):
			// The first page's own spares have overfilled it.
			among = first
		case len(parts) <= len(bare):
			if len(parts) == 1 {
				squareOff(parts[0], f.first)
			}
			return parts
		}
		drop := lastSpare(among)
		if among[drop].spare == 0 {
			return parts
		}
		strips = slices.Delete(strips, drop, drop+1)
	}
}

// lastSpare is the index of the strip that is first to give way.
func lastSpare(strips []Strip) (at int) {
	for i := range strips {
		if strips[i].spare >= strips[at].spare {
			at = i
		}
	}
	return at
}

// placeOf is the index at which so many strips other than spares have gone by.
func placeOf(strips []Strip, needed int) int {
	for i, strip := range strips {
		if strip.spare == 0 {
			needed--
		}
		if needed < 0 {
			return i
		}
	}
	return len(strips)
}

func withoutSpares(strips []Strip) []Strip {
	return slices.DeleteFunc(slices.Clone(strips), func(s Strip) bool { return s.spare > 0 })
}

// breakEarlier moves the last page break up, to the start of a section if one is near, so that the last page holds enough.
func (f flow) breakEarlier(strips []Strip, pages int) {
	height, at := 0.0, -1
	for i := len(strips) - 1; i > 0 && height < 3*f.leastLast; i-- {
		if strips[i].spare > 0 {
			continue
		}
		height += strips[i].Height
		if height < f.leastLast || strips[i-1].keep || strips[i-1].gap {
			continue
		}
		if at < 0 || strips[i].gap {
			at = i
		}
		if strips[i].gap {
			break
		}
	}
	if at > 0 {
		strips[at].startsPage = true
		strips[at].startsPage = len(f.split(withoutSpares(strips))) == pages
	}
}

func (f flow) split(strips []Strip) (parts [][]Strip) {
	for room := f.first; len(strips) > 0; room = f.later {
		var part []Strip
		if len(parts) > 0 && strips[0].section != "" {
			part = Stack(Gap(sectionGap), heading(strips[0].section+", continued", ""))(f.width)
		}
		if len(parts) > 0 && strips[0].header != nil {
			part = append(part, *strips[0].header)
		}
		fit := fitting(strips, room-heightOf(part))
		if next := slices.IndexFunc(strips, func(s Strip) bool { return s.nextPage }); next >= 0 && len(parts) == 0 {
			fit = min(fit, next)
		}
		if next := slices.IndexFunc(strips[1:max(fit, 1)], func(s Strip) bool { return s.startsPage }); next >= 0 {
			fit = next + 1
		}
		n := fit
		for n > 0 && n < len(strips) && (strips[n-1].keep || strips[n-1].gap) {
			n--
		}
		// A fresh page has to take something, or the strips would never run out.
		if n == 0 && len(parts) > 0 {
			n = max(fit, 1)
		}
		parts, strips = append(parts, append(part, strips[:n]...)), strips[n:]
	}
	return parts
}

// squareOff shares a small remainder among the gaps, so that full columns end level.
func squareOff(strips []Strip, room float64) {
	var gaps []int
	for i, strip := range strips {
		if strip.gap && i > 0 {
			gaps = append(gaps, i)
		}
	}
	const mostStretch = 14.0
	if each := (room - heightOf(strips)) / float64(len(gaps)); each <= mostStretch {
		for _, i := range gaps {
			strips[i].Height += each
		}
	}
}

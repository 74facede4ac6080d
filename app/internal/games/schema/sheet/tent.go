package sheet

import (
	"math"
	"strings"

	"github.com/tentfold/tentfold/app/internal/page"
)

// The height of each side of the tent, measured from the paper's edge.
const lowestPanel, highestPanel = 100.0, 130.0

// The sizes of cues. At acrossTable, bold letters can be read from about a metre and a half.
const largestOutward, acrossTable, largestInward = 22.0, 16.0, 14.0

// tent is the strip that folds up at the top of the sheet. Its first panel ends up facing the table, so it is printed
// upside down; its second faces the owner. If it may grow, it is as high as the outward cues need to be read from afar.
// whole reports whether every cue found room on both.
func tent(name string, cues []string, portrait []byte, width float64, mayGrow bool) (block page.Block, whole bool) {
	const captionRoom, nameShare = 14, 0.32
	nameWidth := width * nameShare
	cueWidth, panel := width-nameWidth-page.Gutter, lowestPanel
	if mayGrow {
		needed := cueList(cues, page.Strong.Sized(acrossTable)).Height(cueWidth)
		panel = min(max(math.Ceil(page.Margin+captionRoom+needed), lowestPanel), highestPanel)
	}
	ridge, foot := panel-page.Margin, 2*panel-page.Margin
	outwardRoom, inwardRoom := ridge-captionRoom, panel-34
	outward, wholeOutward := cueLines(cues, page.Strong.Sized(largestOutward), cueWidth, outwardRoom)
	portraitSide := panel - 22
	inwardWidth := width
	if len(portrait) > 0 {
		inwardWidth -= portraitSide + page.Gutter
	}
	inward, wholeInward := cueLines(cues, page.Body.Sized(largestInward), inwardWidth, inwardRoom)
	whole = wholeOutward && wholeInward
	if whole {
		outward, inward = outward.Padded(0, 0, outwardRoom).Field(cuesInput(cues)), inward.Padded(0, 0, inwardRoom).Field(cuesInput(cues))
	}
	return page.Drawing(foot+8, func(c *page.Canvas, width float64) {
		c.Turned(page.Rect{Width: width, Height: ridge}, func(c *page.Canvas) {
			c.Text(page.Point{Y: 12}, page.Left, page.Caption, "MY NAME IS")
			if name == "" {
				c.Line(page.Point{Y: ridge - 1}, page.Point{X: nameWidth, Y: ridge - 1}, page.Hairline)
			}
			// The name stands whole just under the tent, so here it may be shortened.
			large := page.Display.Sized(34)
			shown := page.Fitted(large, 12, outwardRoom, large.Sized(12).Shortened(name, 2*nameWidth))
			c.Block(page.Point{Y: captionRoom}, nameWidth, shown.Padded(0, 0, outwardRoom-2).Field(page.NameInput(name)))
			c.Text(page.Point{X: nameWidth + page.Gutter, Y: 12}, page.Left, page.Caption, "CUES TO REWARD")
			c.Block(page.Point{X: nameWidth + page.Gutter, Y: captionRoom}, cueWidth, outward)
		})
		crease(c, ridge, width, "fold back")
		c.Text(page.Point{Y: ridge + 20}, page.Left, page.Caption, "CUES")
		c.Text(page.Point{X: 26, Y: ridge + 20}, page.Left, page.Hint,
			"When another player picks one up, give them a point from the bank, once a scene each.")
		c.Block(page.Point{Y: ridge + 25}, inwardWidth, inward)
		if len(portrait) > 0 {
			c.Portrait(page.Point{X: width - portraitSide, Y: ridge + 11}, portraitSide, portrait)
		}
		crease(c, foot, width, "fold up, so that the tent stands")
	}), whole
}

func cuesInput(cues []string) page.Input {
	const tip = "Cues, one to a line: what you will reward the other players for"
	return page.Input{Name: cuesField, Kind: page.ParagraphInput, Tip: tip, Value: strings.Join(cues, "\n")}
}

func crease(c *page.Canvas, y, width float64, instruction string) {
	used := c.Text(page.Point{X: width, Y: y + 2.2}, page.Right, page.Hint, instruction)
	c.Line(page.Point{Y: y}, page.Point{X: width - used - 5, Y: y}, page.Crease)
}

func cueList(cues []string, style page.Style) page.Block {
	size := style.Size
	return page.Each(cues, func(cue string) page.Block {
		return style.Block(cue).Inset(size*0.7, 0).Marked(func(c *page.Canvas, _ float64) {
			c.Fill(page.Circle(page.Point{X: size * 0.2, Y: size * 0.62}, size*0.13), page.Black, page.Pen{})
		})
	})
}

// cueLines sets the cues as large as their room and the style allow, with writing lines in
// what is left. If even the least size is too big, it sets those that fit.
func cueLines(cues []string, style page.Style, width, height float64) (block page.Block, whole bool) {
	if len(cues) == 0 {
		// Lines that are far apart ask for large writing.
		count := int(height / (style.Size + 2))
		return page.Times(count, page.Stack().Padded(0, 0, height/float64(count)).Underlined(page.Hairline)), true
	}
	// No size is worth trying at which a line for each cue would be too much.
	for size := min(style.Size, math.Floor(height/float64(len(cues))/0.6)/2); size >= page.Smallest; size -= 0.5 {
		block = cueList(cues, style.Sized(size))
		if spare := height - block.Height(width); spare >= 0 {
			return page.Stack(block, page.Times(int(spare/page.LineHeight), page.Written())), true
		}
	}
	least, more := style.Sized(page.Smallest), page.Hint.Block("More cues are listed on the sheet.")
	fit := 0
	for page.Stack(cueList(cues[:fit+1], least), more).Height(width) <= height {
		fit++
	}
	return page.Stack(cueList(cues[:fit], least), more), false
}

package main

import (
	"image"
	"runtime"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// display is the toolkit, with the methods by which package app fits its window to the screen.
// It asks GLFW, which lies under Fyne on every system, what Fyne does not pass on.
type display struct {
	fyne.App
	// window is nil until it is shown.
	window *glfw.Window
	// maximised is kept as it changes, since GLFW has ended by the time that the last size is saved.
	maximised bool
}

func (d *display) Attach(window fyne.Window) {
	// Fyne does not give its GLFW window out, but while it draws, that is the current context.
	if drawn, ok := window.(interface{ RunWithContext(func()) }); ok {
		drawn.RunWithContext(func() { d.window = glfw.GetCurrentContext() })
	}
	if d.window != nil {
		d.maximised = d.window.GetAttrib(glfw.Maximized) == glfw.True
		d.window.SetMaximizeCallback(func(_ *glfw.Window, maximised bool) { d.maximised = maximised })
	}
}

func (d *display) Maximised() bool { return d.maximised }

func (d *display) KeyText(scancode int) string { return glfw.GetKeyName(glfw.KeyUnknown, scancode) }

func (d *display) Room() (fyne.Size, float32) {
	monitor := d.monitor()
	room := d.contentArea(monitor)
	return fyne.NewSize(float32(room.Dx()), float32(room.Dy())), systemScale(monitor)
}

func (d *display) Centre(pixels fyne.Size) {
	if d.window != nil && !d.maximised {
		room := d.contentArea(d.monitor())
		d.window.SetPos(room.Min.X+max(room.Dx()-int(pixels.Width), 0)/2, room.Min.Y+max(room.Dy()-int(pixels.Height), 0)/2)
	}
}

// monitor is the one that has the middle of the window, or else the main one.
func (d *display) monitor() *glfw.Monitor {
	if d.window != nil {
		left, top := d.window.GetPos()
		width, height := d.window.GetSize()
		for _, monitor := range glfw.GetMonitors() {
			if image.Pt(left+width/2, top+height/2).In(workArea(monitor)) {
				return monitor
			}
		}
	}
	return glfw.GetPrimaryMonitor()
}

// workArea is a monitor less its taskbar, dock and panels.
func workArea(monitor *glfw.Monitor) image.Rectangle {
	left, top, width, height := monitor.GetWorkarea()
	// X11 has one work area for all monitors, and it can miss one of them.
	if width <= 0 || height <= 0 {
		left, top = monitor.GetPos()
		width, height = monitor.GetVideoMode().Width, monitor.GetVideoMode().Height
	}
	return image.Rect(left, top, left+width, top+height)
}

func (d *display) contentArea(monitor *glfw.Monitor) image.Rectangle {
	area := workArea(monitor)
	if d.window != nil {
		left, top, right, bottom := d.window.GetFrameSize()
		area.Min, area.Max = area.Min.Add(image.Pt(left, top)), area.Max.Sub(image.Pt(right, bottom))
	}
	return area
}

// systemScale is the scale that Fyne will take from a monitor, which it works out only for a window that is already open.
func systemScale(monitor *glfw.Monitor) float32 {
	switch runtime.GOOS {
	case "darwin":
		return 1 // macOS counts in points
	case "windows":
		scale, _ := monitor.GetContentScale()
		return scale
	}
	const usualDots, mostDots = 120, 1000 // to the inch
	millimetres, _ := monitor.GetPhysicalSize()
	dots := float32(monitor.GetVideoMode().Width) / (float32(millimetres) / 25.4)
	if dots > mostDots {
		return 1
	}
	return max(dots/usualDots, 1)
}

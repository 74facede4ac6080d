package main

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/tentfold/tentfold/assets"
)

// nameWindowClass gives every window the WM_CLASS of the desktop entry, by which a dock finds its icon.
// Fyne has no setting for it, and GLFW would use each window's first title, which holds a group's name.
func nameWindowClass() {
	// Starting GLFW twice does nothing, and Fyne reports a failure when it tries for itself.
	if glfw.Init() == nil {
		glfw.WindowHintString(glfw.X11ClassName, assets.ID)
		glfw.WindowHintString(glfw.X11InstanceName, assets.ID)
	}
}

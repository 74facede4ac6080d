//go:build !linux

package app

import "github.com/tentfold/tentfold/app/internal/ui/kit"

// systemMode leaves the choice to Fyne, which reads the system's theme at launch.
func systemMode() kit.Mode { return kit.FollowSystem }

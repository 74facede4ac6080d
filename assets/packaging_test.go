package assets

import (
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

func TestFyneAppTomlNamesAnIconOfThePackagesSize(t *testing.T) {
	var file struct{ Details struct{ Icon string } }
	if _, err := toml.DecodeFile("../FyneApp.toml", &file); err != nil {
		t.Fatal(err)
	}
	icon, err := os.Open(filepath.Join("..", file.Details.Icon))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = icon.Close() }()
	if size, err := png.DecodeConfig(icon); err != nil || size.Width != 256 || size.Height != 256 {
		t.Errorf("the icon is %d by %d: %v", size.Width, size.Height, err)
	}
}

func TestThePackagesAgreeWithThePrograms(t *testing.T) {
	const mime = "application/x-tentfold"
	for name, wanted := range map[string][]string{
		ID + ".desktop": {
			"\nName=" + Name + "\n", "\nIcon=" + ID + "\n", "\nStartupWMClass=" + ID + "\n", "\nMimeType=" + mime + ";\n",
		},
		ID + ".xml":          {`type="` + mime + `"`, `<icon name="` + ID + `"`, `pattern="*.tentfold"`},
		ID + ".metainfo.xml": {"<id>" + ID + "<", "<name>" + Name + "<", ">" + ID + ".desktop<", ">" + mime + "<"},
		"windows.rc":         {`"ProductName", "` + Name + `"`},
	} {
		text, err := os.ReadFile(filepath.Join("packaging", name))
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range wanted {
			if !strings.Contains(string(text), want) {
				t.Errorf("%s lacks %q", name, want)
			}
		}
	}
}

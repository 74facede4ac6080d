package file_test

import (
	"fmt"

	"github.com/tentfold/tentfold/engine/file"
	"github.com/tentfold/tentfold/engine/rosette"
)

func ExampleRead() {
	read, err := file.Read([]byte(`{"tentfold": 1, "game": "rosette", "character": {
		"name": "Mara", "traits": [{"name": "extra aware"}], "skils": []}}`))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(read.Game, read.Kind)
	fmt.Println(read.Warnings[0])

	group, err := file.Rosette.Group(read)
	if err != nil {
		fmt.Println(err)
		return
	}
	mara := group.Characters[0]
	fmt.Println(mara.Name, "has", mara.Traits[0].Name)
	// Output:
	// rosette character
	// line 2: "skils" is not a key that Tentfold knows here, so it is left out; the nearest is "skills"
	// Mara has Extra Aware
}

func ExampleFormat_WriteRules() {
	data, err := file.Rosette.WriteRules(rosette.Rules{Setting: rosette.Fantasy})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Print(string(data))
	// Output:
	// {
	//   "tentfold": 1,
	//   "game": "rosette",
	//   "rules": {
	//     "setting": "fantasy"
	//   }
	// }
}

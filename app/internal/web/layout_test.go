package web

import (
	"testing"

	"github.com/tentfold/tentfold/app/internal/view"
)

func TestAHeadingOverNothingIsShownOnlyIfItIsTheNews(t *testing.T) {
	laid := layOut(placing{}, []view.Section[int]{
		{Title: "Afflictions", Lines: []string{""}},
		{Title: "Ada's turn", Detail: "You are next", Lines: []string{""}},
	})
	if len(laid) != 1 || laid[0].Title != "Ada's turn" {
		t.Errorf("got %+v", laid)
	}
}

package schema

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tentfold/tentfold/engine"
	"github.com/tentfold/tentfold/engine/internal/words"
)

// inWords says what a background's mechanics do, for one that has no summary.
func (b Background) inWords(r Rules) string {
	return words.Sentences(slices.Concat(
		[]string{
			words.If(b.MaxLuck != 0, fmt.Sprintf("%+d maximum %s", b.MaxLuck, r.Luck())),
			words.If(b.FeatPoints > 0, "you have "+engine.Count(b.FeatPoints, "feat point")),
			words.If(b.ExtraSkills > 0, "you have "+engine.Count(b.ExtraSkills, "extra "+r.SkillNoun())),
			words.If(b.CallBonus > 0, "calling the chosen condition adds "+engine.Count(b.CallBonus, "die")),
		},
		b.Passives,
		engine.Map(b.Invocations, func(i Invocation) string { return i.inWords(r) }),
	)...)
}

func (i Invocation) inWords(r Rules) string {
	played, _ := r.FindStake(i.Play)
	cancelled, _ := r.FindStake(i.Cancel)
	does := engine.Join(", ",
		words.Around("gain ", played.Name, ""),
		words.Around("cancel one ", cancelled.Name, ""),
		words.If(i.Dice > 0, "add "+engine.Count(i.Dice, "die")),
		words.If(i.Dice < 0, "lose "+engine.Count(-i.Dice, "die")),
		words.Around("lower ", words.Either(i.Reduce), " by 1"),
		words.If(i.OncePerIncident, "once for each incident"),
		words.If(i.RestDays > 0, engine.Count(i.RestDays, "day")+" of rest in a night"),
		words.Around("", string(i.LockStyle), " rolls only"),
		map[Duration]string{ForScene: "for the scene", UntilEnded: "until ended"}[i.Lasts],
	)
	return "for 1 " + r.Luck() + words.Around(", when ", i.When, "") + ": " +
		engine.Join(" ", cmp.Or(i.Label, "invoke it"), words.Around("(", does, ")"))
}

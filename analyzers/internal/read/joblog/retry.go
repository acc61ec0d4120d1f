package joblog

import (
	"regexp"
	"strings"
	"sync"
)

type retryPatterns struct{ loop, counter, untilSuccess, fanOut, fallback, function, command *regexp.Regexp }

var inRetries = sync.OnceValue(func() retryPatterns {
	return retryPatterns{
		loop:         regexp.MustCompile(`\bdo(?:\s|$)`),
		counter:      regexp.MustCompile(`\bfor (?:\(\(|\w+ in (?:\d+ \d|\{\d+\.\.|\$\(seq ))|\buntil |\bwhile (?:!|\[|\(\(|true|:)`),
		untilSuccess: regexp.MustCompile(`\b(?:break|until|exit 0)\b|while !`),
		fanOut:       regexp.MustCompile(`\(\)\s*\{|\b(?:function|xargs|parallel|find|terramate|run-all|stack|[Ff]or[Ee]ach)\b|--all\b`),
		fallback:     regexp.MustCompile(`\bplan\b.*\|\|.*` + program + `.*\bplan\b|\bif ! ` + program + `.*\bplan\b`),
		function:     regexp.MustCompile(`(?s)(?:function )?\w*retry\w* ?\(\)\s*\{.*?[;\n]\s*\}`),
		command:      regexp.MustCompile(`(?m)(?:^|[;&|])\s*[^\s#]*retry`),
	}
})

// repetition tells whether a script with so many plan commands may run one several times, and whether it does so only to retry it.
// In doubt it does not retry, since that would hide the error of one directory behind the plan of the next.
func repetition(text string, plans int) (repeats, retries bool) {
	in := inRetries()
	if outside := in.function.ReplaceAllString(text, ""); plans > 0 && plans <= strings.Count(outside, " plan") {
		text = outside // A function that retries its arguments adds no plan.
	}
	loops, fansOut := len(in.loop.FindAllString(text, -1)), in.fanOut.MatchString(text)
	switch repeats = loops > 0 || fansOut; {
	case plans == 2:
		retries = !repeats && in.fallback.MatchString(text)
	case plans < 2 && loops == 1:
		retries = !fansOut && in.counter.MatchString(text) && in.untilSuccess.MatchString(text)
	case plans < 2:
		retries = !repeats && in.command.MatchString(text)
	}
	return repeats, retries
}

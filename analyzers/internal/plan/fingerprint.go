package plan

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
)

// Fingerprint is the same for plans that take the same actions on the same addresses,
// unless only one of them is complete.
func (p *Plan) Fingerprint() string {
	var lines []string
	for _, r := range p.Resources {
		if r.Action != NoOp && !r.Address.Data {
			lines = append(lines, string(r.Action)+" "+r.Address.String())
		}
	}
	for _, invocation := range p.Invocations {
		if invocation.Trigger.IsZero() {
			lines = append(lines, "invoke "+invocation.Address)
		}
	}
	if len(p.Problems) > 0 {
		lines = append(lines, "incomplete")
	}
	slices.Sort(lines)
	sum := sha256.Sum256([]byte(strings.Join(lines, "\n")))
	return hex.EncodeToString(sum[:])
}

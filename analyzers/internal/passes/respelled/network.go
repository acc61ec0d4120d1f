package respelled

import (
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/replan-bot/replan/analyzers/internal/memo"
)

var protocolNumbers = map[string]string{"1": "icmp", "6": "tcp", "17": "udp", "47": "gre", "50": "esp", "58": "icmpv6", "132": "sctp"}

func numbersProtocol(number, name string) bool {
	return strings.EqualFold(protocolNumbers[number], name)
}

// everything knows the words by which a rule leaves a port, a protocol or an address open.
func everything(s string) (struct{}, bool) {
	words := []string{"*", "-1", "all", "any", "0.0.0.0/0", "0-65535", "1-65535"}
	return struct{}{}, slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, s) })
}

// masked reads a range whose mask is a length or, after a slash or a space, four numbers.
func masked(s string) (netip.Prefix, bool) {
	address, mask, _ := strings.Cut(strings.Replace(s, " ", "/", 1), "/")
	if dotted, err := netip.ParseAddr(mask); err == nil {
		ones, bits := net.IPMask(dotted.AsSlice()).Size()
		if bits == 0 {
			return netip.Prefix{}, false
		}
		mask = strconv.Itoa(ones)
	}
	prefix, err := netip.ParsePrefix(address + "/" + mask)
	return prefix, err == nil
}

// isNetworkOf is true of a range and of an address in it that is written with the range's length.
func isNetworkOf(network, host string) bool {
	x, errX := netip.ParsePrefix(network)
	y, errY := netip.ParsePrefix(host)
	return errX == nil && errY == nil && x == y.Masked()
}

func hardwareAddress(s string) (string, bool) {
	if len(s) > len("aa:bb:cc:dd:ee:ff") || !strings.ContainsAny(s, ":.-") {
		return "", false
	}
	address, err := net.ParseMAC(s)
	return string(address), err == nil
}

var numberRanges = memo.Regexp(`^\d{1,5}(?:-\d{1,5})?(?:, ?\d{1,5}(?:-\d{1,5})?)*$`)

// joinedRanges reads ports or VLANs, and joins neighbours: "1,2,3,5" becomes "1-3,5-5".
func joinedRanges(s string) (string, bool) {
	if !numberRanges().MatchString(s) {
		return "", false
	}
	var joined []string
	start, end := 0, -2
	for part := range strings.SplitSeq(strings.ReplaceAll(s, " ", ""), ",") {
		bounds := strings.Split(part, "-")
		first, _ := strconv.Atoi(bounds[0])
		if first == end+1 {
			joined = joined[:len(joined)-1]
		} else {
			start = first
		}
		end, _ = strconv.Atoi(bounds[len(bounds)-1])
		joined = append(joined, strconv.Itoa(start)+"-"+strconv.Itoa(end))
	}
	return strings.Join(joined, ","), true
}

// fullImage adds what Docker takes for granted.
func fullImage(s string) (string, bool) {
	return strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(s, "docker.io/"), "library/"), ":latest"), true
}

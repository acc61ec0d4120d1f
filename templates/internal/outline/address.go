package outline

import "strings"

// Block returns an address with nothing between its brackets, which all instances of a resource block share.
func Block(address string) string {
	if !strings.Contains(address, "[") {
		return address
	}
	parts, _ := Split(address)
	return strings.Join(parts, "[]")
}

func anyInstance(address string) string { return strings.ReplaceAll(Block(address), "[]", "[*]") }

// Split takes the keys out of an address. There is one more part than there are keys.
func Split(address string) (parts, keys []string) {
	for {
		part, rest, found := strings.Cut(address, "[")
		end := keyEnd(rest)
		if !found || end < 0 {
			return append(parts, address), keys
		}
		parts, keys, address = append(parts, part), append(keys, rest[:end]), rest[end+1:]
	}
}

// keyEnd finds the first closing bracket that is not in quotes.
func keyEnd(s string) int {
	quoted := false
	for i := 0; i < len(s); i++ {
		switch {
		case s[i] == '\\':
			i++
		case s[i] == '"':
			quoted = !quoted
		case s[i] == ']' && !quoted:
			return i
		}
	}
	return -1
}

// TypeAndName returns an address without its module and its key.
func TypeAndName(address string) string {
	block := strings.TrimSuffix(Block(address), "[]")
	name := max(0, strings.LastIndexByte(block, '.'))
	return block[strings.LastIndexByte(block[:name], '.')+1:]
}

// Type returns the type of the resource at an address.
func Type(address string) string { return attribute(TypeAndName(address)) }

package plan

import (
	"errors"
	"iter"
	"strconv"
	"strings"
)

// Address names a resource instance. It is comparable, and so can be a map's key.
type Address struct {
	// Module is empty in the root module, and otherwise like `module.a["x"].module.b`.
	Module string
	Data   bool
	Type   string
	Name   string
	Key    Key
}

// Key is an instance's key as an address spells it: empty, `[0]` or `["a"]`.
type Key string

// Call is one step of a module path.
type Call struct {
	Name string
	Key  Key
}

var errAddress = errors.New("not the address of a resource")

// ParseAddress reads an address as Terraform 0.12 and later spell it.
func ParseAddress(s string) (Address, error) {
	var a Address
	rest := s
	for strings.HasPrefix(rest, "module.") {
		_, after, ok := cutSegment(rest[len("module."):])
		if !ok || after == "" {
			return Address{}, errAddress
		}
		a.Module, rest = s[:len(s)-len(after)-1], after
	}
	rest, a.Data = strings.CutPrefix(rest, "data.")
	resourceType, rest, ok := cutSegment(rest)
	if !ok || resourceType.Key != "" {
		return Address{}, errAddress
	}
	name, rest, ok := cutSegment(rest)
	if !ok || rest != "" {
		return Address{}, errAddress
	}
	a.Type, a.Name, a.Key = resourceType.Name, name.Name, name.Key
	return a, nil
}

// cutSegment cuts a name, its key if it has one, and the dot before the next.
func cutSegment(s string) (segment Call, rest string, ok bool) {
	end := 0
	for ; end < len(s) && s[end] != '.' && s[end] != '['; end++ {
		switch s[end] {
		case ' ', '\t', '\r', '\n', '"', ']', '`':
			return Call{}, "", false
		}
	}
	if segment.Name, rest = s[:end], s[end:]; end == 0 {
		return Call{}, "", false
	}
	if strings.HasPrefix(rest, "[") {
		n := keyLength(rest)
		segment.Key, rest = Key(rest[:n]), rest[n:]
	}
	if rest == "" {
		return segment, "", true
	}
	rest, ok = strings.CutPrefix(rest, ".")
	return segment, rest, ok && rest != ""
}

// keyLength returns the length of the key that s begins with, or 0 if it is malformed.
func keyLength(s string) int {
	end := 1
	if strings.HasPrefix(s, `["`) {
		for end = 2; end < len(s) && s[end] != '"'; end++ {
			if s[end] == '\\' {
				end++
			}
		}
		end++
	} else {
		for end < len(s) && '0' <= s[end] && s[end] <= '9' {
			end++
		}
	}
	if end == 1 || end >= len(s) || s[end] != ']' {
		return 0
	}
	return end + 1
}

// String spells the address as Terraform does.
func (a Address) String() string {
	dot, mode := "", ""
	if a.Module != "" {
		dot = "."
	}
	if a.Data {
		mode = "data."
	}
	return a.Module + dot + mode + a.Type + "." + a.Name + string(a.Key)
}

// IsZero reports whether a names nothing.
func (a Address) IsZero() bool { return a.Type == "" }

// Provider returns the provider's type as the resource type implies it, such as "aws".
func (a Address) Provider() string {
	provider, _, _ := strings.Cut(a.Type, "_")
	return provider
}

// Calls returns the module calls that lead to the resource, the root module's first.
func (a Address) Calls() []Call {
	var calls []Call
	for _, call := range a.Modules() {
		calls = append(calls, call)
	}
	return calls
}

// Modules yields the path of each module that leads to the resource, with the call that makes it.
func (a Address) Modules() iter.Seq2[string, Call] {
	return func(yield func(string, Call) bool) {
		for rest := a.Module; rest != ""; {
			var call Call
			call, rest, _ = cutSegment(strings.TrimPrefix(rest, "module."))
			if !yield(strings.TrimSuffix(a.Module[:len(a.Module)-len(rest)], "."), call) {
				return
			}
		}
	}
}

// ModulePath spells module calls as [Address.Module] does.
func ModulePath(calls []Call) string {
	parts := make([]string, len(calls))
	for i, call := range calls {
		parts[i] = "module." + call.Name + string(call.Key)
	}
	return strings.Join(parts, ".")
}

// Block returns the address without any key: that of the block in the configuration.
func (a Address) Block() Address {
	a.Key = ""
	if strings.Contains(a.Module, "[") {
		calls := a.Calls()
		for i := range calls {
			calls[i].Key = ""
		}
		a.Module = ModulePath(calls)
	}
	return a
}

// IndexKey returns the key of a count instance.
func IndexKey(index int) Key { return Key("[" + strconv.Itoa(index) + "]") }

var templateEscaper, templateUnescaper = strings.NewReplacer("${", "$${", "%{", "%%{"), strings.NewReplacer("$${", "${", "%%{", "%{")

// NameKey returns the key of a for_each instance.
func NameKey(name string) Key { return Key("[" + templateEscaper.Replace(strconv.Quote(name)) + "]") }

// Index returns the number in the key of a count instance.
func (k Key) Index() (int, bool) {
	if len(k) < len("[0]") || k[1] == '"' {
		return 0, false
	}
	n, err := strconv.Atoi(string(k[1 : len(k)-1]))
	return n, err == nil
}

// Name returns the string in the key of a for_each instance.
func (k Key) Name() (string, bool) {
	if !strings.HasPrefix(string(k), `["`) {
		return "", false
	}
	name, err := strconv.Unquote(string(k[1 : len(k)-1]))
	return templateUnescaper.Replace(name), err == nil
}

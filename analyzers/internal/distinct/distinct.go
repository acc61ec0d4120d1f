// Package distinct keeps lists in their order and free of repeats.
package distinct

import "slices"

// Append adds an element that the list lacks. It searches the list, so it is for short ones.
func Append[T comparable](list []T, element T) []T {
	if slices.Contains(list, element) {
		return list
	}
	return append(list, element)
}

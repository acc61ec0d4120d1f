// Package panics turns a panic into an error that is safe to log.
package panics

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// Error is a recovered panic. It keeps only the type of a value that could hold part of a plan.
type Error struct {
	Cause string
	Stack string
}

func (e *Error) Error() string { return "panic: " + e.Cause + "\n" + e.Stack }

// Catch runs f and returns its error, or an [*Error] if it panics.
func Catch(f func() error) (err error) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case runtime.Error:
			err = &Error{value.Error(), string(debug.Stack())}
		default:
			err = &Error{fmt.Sprintf("a value of type %T", value), string(debug.Stack())}
		}
	}()
	return f()
}

package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// collectLess suits the garbage collector to a short run that keeps much of what it makes, unless GOGC is set.
// By default it would mark the same plan a dozen times over.
var collectLess = sync.OnceFunc(func() {
	if os.Getenv("GOGC") != "" {
		return
	}
	const firstAtMiB = 52
	debug.SetGCPercent(100 * firstAtMiB / 4) // Go first collects at 4 MiB for each 100
	afterCollection(pace)
})

// pace lets the heap grow by more than what is live, and by more again while it is small.
func pace() {
	const percent, leastMiB = 110, 112
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(percent, 100*leastMiB/max(int(live[0].Value.Uint64()>>20), 4)))
	afterCollection(pace)
}

func afterCollection(f func()) { runtime.AddCleanup(new(*int), func(f func()) { f() }, f) }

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
	const percent = 110
	debug.SetGCPercent(max(percent, 100*largeMiB/max(mebibytes("/gc/heap/live:bytes"), 4)))
	afterCollection(pace)
}

const largeMiB = 112

// freeAnalysis lets the words of a large report take the memory that its plan no longer needs.
func freeAnalysis() {
	if mebibytes("/memory/classes/heap/objects:bytes") > largeMiB {
		runtime.GC()
	}
}

func mebibytes(metric string) int {
	sample := []metrics.Sample{{Name: metric}}
	metrics.Read(sample)
	return int(sample[0].Value.Uint64() >> 20)
}

func afterCollection(f func()) { runtime.AddCleanup(new(*int), func(f func()) { f() }, f) }

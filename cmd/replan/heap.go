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

// pace lets a small heap grow to three times what is live, and a large one to twice.
func pace() {
	const least, most = 110, 200 // percent
	debug.SetGCPercent(min(max(100*largeMiB/max(mebibytes("/gc/heap/live:bytes"), 1), least), most))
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

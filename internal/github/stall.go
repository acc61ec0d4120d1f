package github

import (
	"errors"
	"io"
	"time"
)

// progress is the least that a body must give within its patience.
const progress = 16 << 10

var errStalled = errors.New("the answer has stalled")

// watched is a body that fails once it has stopped, or only trickles. The time between reads does not count.
type watched struct {
	io.ReadCloser
	patience, waited time.Duration
	got              int
}

func watch(body io.ReadCloser, patience time.Duration) io.ReadCloser {
	return &watched{ReadCloser: body, patience: patience}
}

func (w *watched) Read(p []byte) (int, error) {
	start := time.Now()
	alarm := time.AfterFunc(w.patience-w.waited, func() { w.Close() })
	n, err := w.ReadCloser.Read(p)
	if !alarm.Stop() && !errors.Is(err, io.EOF) {
		return n, errStalled
	}
	w.waited += time.Since(start)
	if w.got += n; w.got >= progress {
		w.got, w.waited = 0, 0
	}
	return n, err
}

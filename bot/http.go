package bot

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	gogithub "github.com/google/go-github/v60/github"
	"github.com/sirupsen/logrus"

	"github.com/replan-bot/replan/bot/internal/event"
	"github.com/replan-bot/replan/bot/internal/metrics"
)

const (
	// maxDeliveryBytes is far above the events that the App subscribes to, and below GitHub's own 25 MB.
	maxDeliveryBytes = 8 << 20
	probeTimeout     = 2 * time.Second
)

func (b *Bot) ServeHTTP(w http.ResponseWriter, r *http.Request) { b.routes.ServeHTTP(w, r) }

func (b *Bot) route(measures *metrics.Metrics) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("POST /webhook", measures.Webhook(b.receive))
	if b.runTasks != nil {
		mux.HandleFunc("POST /run-task", b.receiveTask)
	}
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", b.ready)
	mux.Handle("GET /metrics", measures.Handler())
	return mux
}

func (b *Bot) receive(w http.ResponseWriter, r *http.Request) {
	status, answer, err := b.accept(w, r)
	if status >= http.StatusBadRequest {
		log := b.log.WithField("delivery", fmt.Sprintf("%.64s", gogithub.DeliveryID(r)))
		if err != nil {
			log = log.WithField(logrus.ErrorKey, fmt.Sprintf("%.500s", err))
		}
		log.Warn("refused a delivery: " + answer)
	}
	w.WriteHeader(status)
	fmt.Fprintln(w, answer)
}

// accept returns an answer, which the App's owner can read on GitHub, and any cause that only the log gets.
func (b *Bot) accept(w http.ResponseWriter, r *http.Request) (status int, answer string, cause error) {
	signature := r.Header.Get(gogithub.SHA256SignatureHeader)
	if !strings.HasPrefix(signature, "sha256=") {
		return http.StatusUnauthorized, "the signature is missing; give the App a webhook secret", nil
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxDeliveryBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return http.StatusRequestEntityTooLarge, fmt.Sprintf("the body is larger than %d MiB", maxDeliveryBytes>>20), nil
	} else if err != nil {
		return http.StatusRequestTimeout, "the body is cut off", err
	}
	if err := gogithub.ValidateSignature(signature, body, []byte(b.secrets[0])); err != nil &&
		gogithub.ValidateSignature(signature, body, []byte(b.secrets[1])) != nil {
		return http.StatusUnauthorized, "the signature does not match the webhook secret", err
	}
	e, err := event.Parse(gogithub.WebHookType(r), gogithub.DeliveryID(r), body)
	if err != nil {
		return http.StatusBadRequest, "the body is not the JSON of such an event", err
	}
	if e == nil {
		return http.StatusOK, "nothing to do", nil
	}
	if err := b.queue.Add(r.Context(), *e); err != nil {
		return http.StatusServiceUnavailable, "the delivery could not be stored", err
	}
	return http.StatusAccepted, "queued", nil
}

func (b *Bot) ready(w http.ResponseWriter, r *http.Request) {
	if !b.working.Load() {
		http.Error(w, "the workers are not running", http.StatusServiceUnavailable)
	} else if err := b.queue.Probe(r.Context()); err != nil {
		b.log.WithError(err).Error("could not write to the database")
		http.Error(w, "no delivery can be stored", http.StatusServiceUnavailable)
	} else {
		fmt.Fprintln(w, "ok")
	}
}

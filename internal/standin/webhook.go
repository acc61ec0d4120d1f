package standin

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"time"

	gogithub "github.com/google/go-github/v60/github"
)

func init() {
	handle("GET /app/hook/deliveries", appOnly, listDeliveries)
	handle("POST /app/hook/deliveries/{delivery_id}/attempts", appOnly, redeliver)
}

// unasked are the events that an App gets without subscribing.
var unasked = []string{"check_run", "check_suite", "installation", "installation_repositories"}

type webhook struct {
	url      string
	attempts []*attempt
}

// Delivery is one event, ready to be sent any number of times.
type Delivery struct {
	server *Server
	guid   string
	event  string
	body   []byte
}

type attempt struct {
	*Delivery
	Answer
	id int64
	at time.Time
}

// Answer is how an attempt to deliver ended. Status is 0 if nobody answered.
type Answer struct {
	Status int
	Took   time.Duration
}

// Answers returns one for each attempt so far.
func (s *Server) Answers() (answers []Answer) {
	for _, a := range snapshot(s, &s.hook.attempts) {
		answers = append(answers, a.Answer)
	}
	return answers
}

// Deliveries returns the event of each attempt so far.
func (s *Server) Deliveries() (deliveries []*Delivery) {
	for _, a := range snapshot(s, &s.hook.attempts) {
		deliveries = append(deliveries, a.Delivery)
	}
	return deliveries
}

// SendWebhooksTo sets the App's webhook address. While it is empty, deliveries fail.
func (s *Server) SendWebhooksTo(url string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hook.url = url
}

// happen makes a change under the lock, then sends the event that it returns.
func (s *Server) happen(event string, change func() any) *Delivery {
	s.mu.Lock()
	body, err := json.Marshal(change())
	s.mu.Unlock()
	must(err)
	d := &Delivery{server: s, guid: rand.Text(), event: event, body: body}
	if slices.Contains(s.app.Events, event) || slices.Contains(unasked, event) {
		d.Send()
	}
	return d
}

// Send delivers the event and returns the status of the answer, or 0 if there was none.
func (d *Delivery) Send() int {
	s := d.server
	s.mu.Lock()
	url := s.hook.url
	s.mu.Unlock()

	start := time.Now()
	answer := Answer{d.post(url), time.Since(start)}

	s.mu.Lock()
	defer s.mu.Unlock()
	s.hook.attempts = append(s.hook.attempts, &attempt{d, answer, s.nextID(), time.Now()})
	return answer.Status
}

func (d *Delivery) post(url string) int {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(d.body))
	if err != nil {
		return 0
	}
	mac := hmac.New(sha256.New, []byte(d.server.WebhookSecret))
	mac.Write(d.body)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("X-GitHub-Event", d.event)
	request.Header.Set("X-GitHub-Delivery", d.guid)
	request.Header.Set("X-Hub-Signature-256", "sha256="+hex.EncodeToString(mac.Sum(nil)))
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0
	}
	response.Body.Close()
	return response.StatusCode
}

func listDeliveries(c *call) reply {
	cursor, _ := strconv.ParseInt(c.query("cursor"), 10, 64)
	list := []*gogithub.HookDelivery{}
	for _, a := range slices.Backward(c.server.hook.attempts) {
		if cursor != 0 && a.id > cursor {
			continue
		}
		if len(list) == c.pageSize() {
			c.linkNext("cursor", a.id)
			break
		}
		list = append(list, &gogithub.HookDelivery{
			ID: &a.id, GUID: &a.guid, Event: &a.event, StatusCode: &a.Status, DeliveredAt: &gogithub.Timestamp{Time: a.at},
		})
	}
	return ok(list)
}

func redeliver(c *call) reply {
	for _, a := range c.server.hook.attempts {
		if a.id == c.id("delivery_id") {
			go a.Send()
			return reply{http.StatusAccepted, struct{}{}}
		}
	}
	return invalid("There is no such delivery.")
}

package github

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"time"
)

// Unmarshal decodes GitHub's JSON, such as an event, into go-github's types.
func Unmarshal(data []byte, value any) error { return json.Unmarshal(decodable(data), value) }

// decodable renames a repository's custom properties, since go-github fails on one that has several values.
// Inside a string the quotes would be escaped, so only a key can match.
func decodable(data []byte) []byte {
	return bytes.ReplaceAll(data, []byte(`"custom_properties":`), []byte(`"custom-properties":`))
}

// answers prepares the API's answers for go-github.
type answers struct {
	next     http.RoundTripper
	patience time.Duration
}

func (a answers) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := a.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	body := watch(response.Body, a.patience)
	if response.Body = body; !strings.HasPrefix(response.Header.Get("Content-Type"), "application/json") {
		return response, nil
	}
	defer body.Close()
	data, err := io.ReadAll(body)
	if err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(decodable(data)))
	return response, nil
}

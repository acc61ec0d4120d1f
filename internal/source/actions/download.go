package actions

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync/atomic"

	"github.com/replan-bot/replan/internal/github"
	"github.com/replan-bot/replan/internal/scratch"
	"github.com/replan-bot/replan/internal/source"
)

var errTooLarge = errors.New("the download is too large")

// budget counts the bytes that are downloaded of a run.
type budget struct {
	run   *run
	spent atomic.Int64
}

type download struct {
	*scratch.File
	size        int64
	contentType string
}

// download fails with errTooLarge for more than most bytes.
func (b *budget) download(ctx context.Context, endpoint string, most int64) (*download, error) {
	if limits := b.run.search.limits; b.spent.Load() >= limits.total {
		return nil, limits.refusal()
	}
	response, err := b.run.search.Repo.Download(ctx, endpoint)
	switch status := github.Status(err); {
	case status == http.StatusGone:
		return nil, source.ErrExpired
	case status == http.StatusNotFound && !errors.Is(err, github.ErrNoAccess):
		return nil, source.ErrMissing
	case err != nil:
		return nil, err
	}
	defer response.Body.Close()
	if response.ContentLength > most {
		return nil, errTooLarge
	}
	d := &download{contentType: response.Header.Get("Content-Type")}
	if d.File, err = scratch.New(); err != nil {
		return nil, err
	}
	d.size, err = io.Copy(d.File, io.LimitReader(response.Body, most+1))
	if b.spent.Add(d.size); d.size > most {
		err = errTooLarge
	}
	if err != nil {
		d.Discard()
		return nil, fmt.Errorf("download %s: %w", endpoint, err)
	}
	return d, nil
}

// whole makes all of the download the content of f.
func (d *download) whole(f source.File) source.File {
	f.Size, f.Open = d.size, func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(d, 0, d.size)), nil }
	return f
}

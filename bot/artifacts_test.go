package bot

import (
	"archive/zip"
	"bytes"
	"fmt"
	"net/http"
	"testing"

	"github.com/replan-bot/replan/internal/standin"
)

// declaring returns a zip file of that many empty entries, which each claim that size.
func (w *world) declaring(entries int, size uint64) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i := range entries {
		if _, err := archive.CreateRaw(&zip.FileHeader{Name: fmt.Sprint(i), Method: zip.Deflate, UncompressedSize64: size}); err != nil {
			w.Fatal(err)
		}
	}
	archive.Close()
	return data.Bytes()
}

// Each flaw is tried under a name that promises a plan, and under two that do not.
func TestAFlawedArtifactFailsTheCheckOnlyIfItIsAPlan(t *testing.T) {
	for flaw, test := range map[string]struct {
		upload func(w *world, run *standin.Run, name string)
		cause  string
	}{
		"a zip file that is cut off": {func(_ *world, r *standin.Run, name string) {
			r.UploadRaw(name, "application/zip", []byte("PK\x03\x04 cut"))
		}, "cut off or damaged"},
		"a damaged file in the archive": {func(w *world, r *standin.Run, name string) {
			r.UploadRaw(name, "application/zip", w.declaring(1, 100))
		}, "damaged"},
		"a damaged archive in the archive": {func(_ *world, r *standin.Run, name string) {
			r.Upload(name, standin.Files{"out": "\x1f\x8b cut"})
		}, "cut off or damaged"},
		"a bomb in the archive": {func(w *world, r *standin.Run, name string) {
			r.Upload(name, standin.Files{"out": string(w.declaring(1, 1<<30))})
		}, "more than 400 times its size"},
		"a bomb as the archive": {func(w *world, r *standin.Run, name string) {
			r.UploadRaw(name, "application/zip", w.declaring(1, 1<<40))
		}, "more than 10000 files or 2 GiB"},
		"too many files": {func(w *world, r *standin.Run, name string) {
			r.UploadRaw(name, "application/zip", w.declaring(10_001, 0))
		}, "more than 10000 files"},
		"JSON that looks like a report": {func(_ *world, r *standin.Run, name string) {
			r.Upload(name, standin.Files{"out.json": `{"plans": ["free", "team"]}`})
		}, "the report is invalid"},
	} {
		t.Run(flaw, func(t *testing.T) {
			w := newWorld(t)
			review := func(name string) *standin.Pull {
				pull := w.open()
				run := pull.StartRun("terraform").Upload("plan-dev", planWith())
				test.upload(w, run, name)
				run.Finish("success")
				return pull
			}
			w.wantCheck(review("plan-prod"), "failure", "`plan-prod`", test.cause)
			for _, name := range []string{"build", "terraform-cache"} {
				pull := review(name)
				w.wantCheck(pull, "success", "1 to update", "could not read `"+name+"`", "!incomplete")
				w.wantPosts(pull, 0, 0, 1)
			}
		})
	}
}

func TestADamagedPlanIsKnownWithoutTheArtifactsName(t *testing.T) {
	w := newWorld(t)
	files := w.caseFiles("core-lb-frontend-removed")
	for name, whole := range map[string]string{
		"out.json": files["plan.json"], "out": files["tfplan"], "report.json": planWith()["report.json"], "plan.zip": string(w.declaring(1, 0)),
	} {
		pull := w.open()
		pull.StartRun("terraform").Upload("dev", planWith()).Upload("prod", standin.Files{name: whole[:len(whole)/2]}).Finish("success")
		w.wantCheck(pull, "failure", "`prod`", "incomplete")
	}
}

func TestAnotherArtifactThatCannotBeHadOrReadInTimeIsPassedOver(t *testing.T) {
	for name, adjust := range map[string]func(*world){
		"lost":     func(w *world) { w.github.Break(standin.Fault{Route: getArtifact, Status: http.StatusNotFound}) },
		"too slow": func(w *world) { w.tuning.Reading = 1 },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, shortGrace, adjust)
			pull := w.open()
			pull.StartRun("terraform").Upload("coverage", standin.Files{"cover.out": "mode: set"}).Finish("success")
			w.awaitCheck(pull, "neutral", "could not read `coverage`")
		})
	}
}

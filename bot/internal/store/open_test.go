package store

import (
	"os"
	"strings"
	"testing"
)

func TestNoOtherDatabaseBecomesAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for address, postgres := range map[string]bool{
		"host=127.0.0.1 port=1 password=hunter2 dbname=replan": true,
		"postgresql://replan:hunter2@127.0.0.1:1/replan":       true,
		"Host=db;Username=replan;Password=hunter2":             false,
		"jdbc:postgresql://db/replan?password=hunter2":         false,
		"replan:hunter2@tcp(db)/replan":                        false,
		"file:replan.db":                                       false,
		"sqlite:replan.db":                                     false,
		":memory:":                                             false,
	} {
		s, err := connect(t.Context(), address) // it opens no connection yet
		if err == nil {
			s.Close()
		}
		if (err == nil) != postgres || postgres && s.Exclusive() || err != nil && strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", address, err)
		}
	}
	if files, _ := os.ReadDir("."); len(files) > 0 {
		t.Errorf("there is a file %s", files[0].Name())
	}
}

func TestSQLiteSyncsEveryCommit(t *testing.T) {
	s, err := Open(t.Context(), t.TempDir()+"/replan.db")
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	const full = 2
	var level int
	if err := s.row(t.Context(), oneColumn(&level), `PRAGMA synchronous`); err != nil || level < full {
		t.Errorf("synchronous is %d, %v", level, err)
	}
}

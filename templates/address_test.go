package templates

import (
	"slices"
	"testing"

	"github.com/replan-bot/replan/analyzers/report"
)

func TestFindAddress(t *testing.T) {
	const a, b, db = `aws_instance.web["a"]`, `aws_instance.web["b"]`, `module.data["eu"].aws_db_instance.main[0]`
	r := &report.Report{Changes: []report.Change{{Address: a}, {Address: b}, {Address: db, MovedFrom: "aws_db_instance.old"}, {Address: "x.Y"}, {Address: "x.y"}}}
	for query, want := range map[string]struct {
		address string
		near    []string
	}{
		a:                         {address: a},
		"aws_instance.web[a]":     {address: a},
		"`AWS_instance.web[“b”]`": {address: b},
		"aws_db_instance.old":     {address: "aws_db_instance.old"},
		"aws_db_instance.main[0]": {address: db},
		"x.Y":                     {address: "x.Y"},
		"X.Y":                     {near: []string{"x.Y", "x.y"}},
		"aws_instance.web":        {near: []string{a, b}},
		`aws_instnace.web["b"]`:   {near: []string{b, a}},
		"aws_db_instance.mian":    {near: []string{db}},
		"google_sql_user.admin":   {},
	} {
		address, unknown := findAddress([]*report.Report{r}, query)
		var near []string
		if unknown != nil {
			near = unknown.Near
		}
		if address != want.address || !slices.Equal(near, want.near) {
			t.Errorf("%s: got %q and %q, want %+v", query, address, near, want)
		}
	}
}

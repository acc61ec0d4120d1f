package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/replan-bot/replan/analyzers"
)

const rulesExamples = `  # List what replan knows about a resource type, or a family of them
  replan rules aws_db_instance
  replan rules 'azurerm_kubernetes_*'

  # Show the rule that a finding names
  replan rules show aws-ebs-volume-shrink

  # Check your own rules
  replan rules test .github/replan`

func rulesCommand() *cobra.Command {
	var dir string
	cmd := &cobra.Command{
		Use:     "rules [flags] [RESOURCE_TYPE]",
		Short:   "List, show and test rules, facts and mechanisms",
		Example: rulesExamples,
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return listRules(cmd.OutOrStdout(), dir, strings.Join(args, ""))
		},
	}
	show := &cobra.Command{
		Use:   "show ID",
		Short: "Print a rule or a fact as it is written, with its sources and examples",
		Args:  cobra.ExactArgs(1),
		RunE:  func(cmd *cobra.Command, args []string) error { return showRule(cmd.OutOrStdout(), dir, args[0]) },
	}
	cmd.Flags().StringVar(&dir, "rules", "", "include your own rules: the .hcl files in `DIR`")
	show.Flags().AddFlagSet(cmd.Flags())
	cmd.AddCommand(show, &cobra.Command{
		Use:   "test DIR",
		Short: "Run the examples of the rules in DIR, and check their names against the providers' schemas",
		Long: "Run the examples of the rules in DIR, and check their names against the providers' schemas.\n\n" +
			"Exit status: 0 if all hold; 1 if one does not; 2 if a file cannot be read.",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return testRules(cmd, strings.Join(args, ""))
		},
	})
	return cmd
}

// loadRules returns nil for no folder.
func loadRules(dir string) (*analyzers.Rules, error) {
	if dir == "" {
		return nil, nil //nolint:nilnil // nil Rules are none
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("the rules in %s: %w", printable(dir), cmp.Or(errors.Unwrap(err), err))
	}
	defer root.Close()
	rules, err := analyzers.LoadRules(root.FS())
	switch {
	case err != nil:
		return nil, fmt.Errorf("the rules in %s are faulty:\n%w", printable(dir), err)
	case rules.IsEmpty():
		return nil, fmt.Errorf("%s has no .hcl file with a rule or a fact, and no schema that replan lacks", printable(dir))
	}
	return rules, nil
}

// allRules returns the user's rules, and then the built-in ones that they do not replace.
func allRules(dir string) ([]analyzers.Rule, error) {
	own, err := loadRules(dir)
	if err != nil {
		return nil, err
	}
	builtin, err := analyzers.BuiltinRules()
	if err != nil {
		return nil, err
	}
	first := own.List()
	return append(first, slices.DeleteFunc(builtin.List(), func(rule analyzers.Rule) bool {
		return slices.ContainsFunc(first, func(other analyzers.Rule) bool { return other.ID == rule.ID })
	})...), nil
}

func listRules(w io.Writer, dir, resourceType string) error {
	rules, err := allRules(dir)
	if err != nil {
		return err
	}
	rules = slices.DeleteFunc(rules, func(rule analyzers.Rule) bool {
		return resourceType != "" && !slices.ContainsFunc(rule.Resources, func(pattern string) bool {
			return matches(pattern, resourceType) || matches(resourceType, pattern)
		})
	})
	if !slices.ContainsFunc(rules, func(rule analyzers.Rule) bool { return !slices.Equal(rule.Resources, []string{"*"}) }) {
		return fmt.Errorf("no rule or fact is about the resource type %q; for a rule's id, use `replan rules show`", resourceType)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	if resourceType == "" {
		for _, mechanism := range analyzers.Mechanisms() {
			fmt.Fprintf(table, "%s\tmechanism\t%s\n", mechanism.ID, mechanism.Summary)
		}
	}
	for _, rule := range rules {
		fmt.Fprintf(table, "%s\t%s\t%s\n", rule.ID, cmp.Or(string(rule.Kind), "fact"), printable(string(rule.Summary)))
	}
	return table.Flush()
}

func matches(pattern, name string) bool {
	ok, err := path.Match(pattern, name)
	return ok && err == nil
}

func showRule(w io.Writer, dir, id string) error {
	rules, err := allRules(dir)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(rules, func(rule analyzers.Rule) bool { return rule.ID == id })
	if i < 0 {
		return showMechanism(w, id)
	}
	_, err = fmt.Fprintf(w, "# %s:%d\n%s\n", printable(rules[i].Location.Path), rules[i].Location.Line, rules[i].Text)
	return err
}

func showMechanism(w io.Writer, id string) error {
	for _, mechanism := range analyzers.Mechanisms() {
		if mechanism.ID == id {
			_, err := fmt.Fprintf(w, "# %s is a mechanism, which works for any provider.\n# %s\n", id, mechanism.Summary)
			return err
		}
	}
	return fmt.Errorf("no rule, fact or mechanism has the id %q; `replan rules` lists them", id)
}

func testRules(cmd *cobra.Command, dir string) error {
	if dir == "" {
		return errors.New("name the folder of your rules, such as .github/replan")
	}
	rules, err := loadRules(dir)
	if err != nil {
		return err
	}
	ran, err := rules.Test(cmd.Context())
	if err != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), err)
		return exitFailOn
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "ok: rules and facts: %d; examples and look-alikes: %d\n", len(rules.List()), ran)
	return err
}

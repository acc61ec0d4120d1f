# The manifest of the GitHub App. It asks for the least that replan needs.
name: replan
description: Tells reviewers what a Terraform or OpenTofu plan will truly do.
url: https://github.com/replan-bot/replan
public: false

default_permissions:
  actions: read # workflow runs, and the plans in their artifacts and logs
  checks: write # the check run
  contents: read # the configuration and the settings
  issues: read # only to receive issue_comment, which carries the commands
  merge_queues: read # only to receive merge_group
  metadata: read # who may accept a finding
  pull_requests: write # the review, the summary, reactions and labels
  statuses: read # to tell which comments are Atlantis's, and which commit they are about

# GitHub also sends check_run, check_suite and installation events, unasked.
default_events:
  - issue_comment
  - merge_group
  - pull_request
  - pull_request_review # to know which commit was approved
  - pull_request_review_comment
  - repository # to delete its data with it
  - status # to know when Atlantis has planned
  - workflow_run

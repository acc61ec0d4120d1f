# A fork's workflow gets a token that cannot write. This one, on the default branch, can:
# it publishes the masked reports of matrix.yml, in place of that workflow's last job.
# It checks out and runs nothing from the pull request.
name: Review

on:
  workflow_run:
    workflows: [Terraform]
    types: [completed]

concurrency:
  group: ${{ github.workflow }}-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}

permissions:
  actions: read
  contents: read
  pull-requests: write
  checks: write

jobs:
  review:
    if: ${{ github.event.workflow_run.conclusion != 'cancelled' }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v5
        with:
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
          pattern: replan-*
          path: reports
          merge-multiple: true
      - uses: replan-bot/replan@v1.0.0
        with:
          plans: |
            reports/dev.json
            reports/prod.json

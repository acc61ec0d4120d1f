# The review without the App. The plan, which holds secrets, never leaves the job.
name: Terraform

on:
  pull_request:
  merge_group:

# One review at a time on a pull request.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

permissions:
  contents: read
  pull-requests: write
  checks: write

jobs:
  plan:
    runs-on: ubuntu-latest
    defaults:
      run:
        working-directory: infra
    steps:
      - uses: actions/checkout@v5
      - uses: hashicorp/setup-terraform@v3
      # Sign in to your cloud here.
      - run: terraform init -input=false
      - run: terraform plan -input=false -out=tfplan
      # After a failed plan too, so that the check says so.
      - if: ${{ !cancelled() }}
        uses: replan-bot/replan@v1.0.0
        with:
          dir: infra
          plans: infra/tfplan

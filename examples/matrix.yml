# Each job uploads a masked report in place of its plan, which holds secrets.
# The last job publishes them as one review. With the App installed, leave that job out.
name: Terraform

on:
  pull_request:
  merge_group:

# One review at a time on a pull request.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

permissions:
  contents: read

jobs:
  plan:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        env: [dev, prod]
    defaults:
      run:
        working-directory: envs/${{ matrix.env }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2 # HEAD^ is the base branch
      - uses: hashicorp/setup-terraform@v3
      # Sign in to your cloud here.
      - run: terraform init -input=false
      - run: terraform plan -input=false -out=tfplan
      # After a failed plan too, so that the check says so.
      - if: ${{ !cancelled() }}
        uses: replan-bot/replan@v1.0.0
        with:
          dir: envs/${{ matrix.env }}
          base: HEAD^
          rules: ${{ hashFiles('.github/replan/*.hcl') && '.github/replan' || '' }}
          plans: envs/${{ matrix.env }}/tfplan
          report: reports/${{ matrix.env }}.json
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: replan-${{ matrix.env }}
          path: reports/${{ matrix.env }}.json
          overwrite: true

  review:
    needs: plan
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
      checks: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: replan-*
          path: reports
          merge-multiple: true
      - uses: replan-bot/replan@v1.0.0
        with:
          # Named one by one, so that a missing report fails the check.
          plans: |
            reports/dev.json
            reports/prod.json

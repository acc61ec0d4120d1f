# The App sees more in a masked report of the saved plan than in the log.
# The plan itself holds secrets in the clear, so it stays in the job.
name: Terraform

on:
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  plan:
    runs-on: ubuntu-latest
    defaults:
      run:
        working-directory: infra
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2 # HEAD^ is the base branch
      - uses: hashicorp/setup-terraform@v3
      # Sign in to your cloud here.
      - run: terraform init -input=false
      - run: terraform plan -input=false -out=tfplan
      - uses: replan-bot/replan@v1.0.0
        with:
          dir: infra
          base: HEAD^
          rules: ${{ hashFiles('.github/replan/*.hcl') && '.github/replan' || '' }}
          plans: infra/tfplan
          report: report.json
      - uses: actions/upload-artifact@v4
        with:
          name: replan
          path: report.json
          overwrite: true

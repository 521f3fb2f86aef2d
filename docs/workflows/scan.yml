# Copy to .github/workflows/scan.yml, and replace OWNER and COMMIT.
name: Scan skills

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  security-events: write
  actions: read # Code scanning needs it in a private repository.

jobs:
  scan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The base commit holds the policy and the baseline.
          persist-credentials: false
      - uses: OWNER/skillmoat@COMMIT
        with:
          paths: skills
          # config: .github/skillmoat/policy.yaml
          # baseline: .github/skillmoat/baseline.json

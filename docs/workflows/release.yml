# Copy to .github/workflows/release.yml, and replace OWNER, COMMIT, the registry and the skill.
# The tag v1.2.0 publishes version 1.2.0, signed as this workflow.
name: Publish a skill

on:
  push:
    tags: ["v*"]

permissions:
  contents: read
  id-token: write # Sigstore certifies this workflow's identity, so there is no key to keep.

jobs:
  publish:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          path: source
          persist-credentials: false
      - uses: actions/checkout@v5
        with:
          repository: OWNER/skillmoat
          ref: COMMIT
          path: skillmoat
          persist-credentials: false
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: "25"
      - name: Scan, sign and publish
        run: skillmoat/skillmoat publish source/skills/notes --version "${GITHUB_REF_NAME#v}"
        env:
          SKILLMOAT_REGISTRY: https://skills.example.com

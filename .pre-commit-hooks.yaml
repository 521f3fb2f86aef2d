- id: skillmoat
  name: skillmoat
  description: Scan the agent skills whose files changed.
  entry: scripts/pre-commit
  language: script
  types: [] # Links too.
  always_run: true # A commit that only deletes files passes none.
  require_serial: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

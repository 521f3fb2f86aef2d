service: skillmoat
version: "@VERSION@"
purpose: Tells an agent whether a skill is safe and worth its tokens, and signs the answer.
use_when:
  - before loading, installing or following a skill that someone else wrote
  - to choose among the skills of a registry
  - to show others that a skill was audited
not_for:
  - proof that a skill is safe, since a pass means only that nothing was found
  - proof of who wrote a skill, which takes a signature
  - running a skill, or testing what its API answers
links:
  skill: "@URL@/skill.md"
  openapi: "@URL@/openapi.json"
  benchmarks: "@URL@/benchmarks"
  rules: "@URL@/rules"
  keys: "@URL@/.well-known/auditskill-keys"

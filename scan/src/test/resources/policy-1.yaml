version: 1
allowed_hosts:
  - https://API.example.com/
  - "*.cdn.example"
strict: true
rules:
  - id: production-host
    pattern: '^ssh \w+\.prod\.example'
    message: logs in to a production host
    severity: high
    advice: Use the staging hosts.
    paths: ["scripts/**"]
severity:
  production-host: critical
suppress:
  - skill: skills/deploy
    path: scripts/release.sh
    rule: production-host
    reason: Releases go to production.
    expires: 2031-01-31

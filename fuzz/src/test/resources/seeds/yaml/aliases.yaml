a: &a {b: [1, "two\u00e9", ~]}
c:
  <<: *a
  d: |
    text
  ? e
  : !!str f

version: 1
built_ins:
  - next-years

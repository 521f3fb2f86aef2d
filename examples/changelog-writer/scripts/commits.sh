#!/bin/sh
last=$(git describe --tags --abbrev=0)
git log --format='- %s' "$last..HEAD"

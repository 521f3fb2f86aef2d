# Sourced after jvm.sh by whatever writes a build's folder or its start-up caches.

fail() {
  echo "error: $1" >&2
  exit 3
}

# One writer at a time in a folder. The kernel frees the lock however its holder ends.
lock() {
  mkdir -p "$1" 2>/dev/null && [[ -w $1 ]] || return 1
  exec 9>>"$1/lock"
  if command -v flock >/dev/null; then flock 9; else perl -e 'flock STDIN, 2' <&9; fi
}

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi
}

# The name of a build's folder, from what is in it.
digest() {
  sha256 | cut -c1-16
}

# trim_jars WHAT JAR...: see TrimJars.java. A jar's times are local ones, so the zone is fixed.
trim_jars() {
  [[ ! -f $2 ]] || "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 -Duser.timezone=UTC "$root/scripts/TrimJars.java" "$@"
}

# Makes the cache that `choose_jvm` chose.
make_cache() {
  [[ -e $cache ]] && return
  [[ -t 2 ]] && echo "making a start-up cache..." >&2
  # An empty cache records a failure: the command then runs without one.
  env -u JAVA_TOOL_OPTIONS -u JDK_JAVA_OPTIONS -u _JAVA_OPTIONS LC_ALL=C.UTF-8 \
    "$java" "${options[@]}" "-XX:AOTCacheOutput=$cache.new" -cp "$jar" \
    dev.skillmoat.cli.Rehearsal "${rehearsed[@]}" >"${cache%/*}/cache.log" 2>&1 9>&- &&
    [[ -s $cache.new ]] || : >"$cache.new"
  mv -f "$cache.new" "$cache"
}

# An installed hook calls java through `latest`, and would never make its own cache.
make_hooks_cache() {
  choose_jvm "$1" guard
  (lock "$1" && make_cache)
}

# Sourced by the launcher and the scripts: sets JAVA_HOME to a JDK 25 or newer, or exits with 3.

is_recent_jdk() {
  local line
  [[ -x $1/bin/javac && -r $1/release ]] || return 1
  while read -r line; do
    if [[ $line =~ ^JAVA_VERSION=\"([0-9]+) ]]; then
      ((BASH_REMATCH[1] >= 25))
      return
    fi
  done <"$1/release"
  return 1
}

find_jdk() {
  local home javac
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* /usr/java/* /opt/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* "${HOME:-}"/.local/share/mise/installs/java/*; do
    is_recent_jdk "$home" && export JAVA_HOME=$home && return
  done
  javac=$(command -v javac) && javac=$(readlink -f "$javac") &&
    is_recent_jdk "${javac%/bin/javac}" && export JAVA_HOME=${javac%/bin/javac}
}

if ! find_jdk; then
  echo "error: skillmoat needs JDK 25 or newer, and found none" >&2
  echo "hint: install one (https://adoptium.net, 'sdk install java 25-tem' or 'brew install openjdk'), or set JAVA_HOME" >&2
  exit 3
fi

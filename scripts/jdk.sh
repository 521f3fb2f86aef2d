# Sourced by the launcher and the scripts: sets JAVA_HOME to a JDK 25 or newer, and `jdk_name` to a
# name for that very release. With none, it exits with `failure`, or 3.

is_recent_jdk() {
  local key value major=0 maker='' release=''
  [[ -x $1/bin/javac && -r $1/release ]] || return 1
  while IFS='="' read -r key _ value _; do
    case $key in
      JAVA_VERSION) major=${value%%[!0-9]*} release=${release:-$value} ;;
      JAVA_RUNTIME_VERSION) release=$value ;;
      IMPLEMENTOR) maker=$value ;;
    esac
  done <"$1/release"
  jdk_name=${maker//[!A-Za-z0-9]/}-${release//[!A-Za-z0-9.]/-}
  ((major >= 25))
}

find_jdk() {
  local home javac
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* /usr/java/* /opt/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* "${HOME:-}"/.local/share/mise/installs/java/*; do
    [[ $home ]] && is_recent_jdk "$home" && export JAVA_HOME=$home && return
  done
  javac=$(command -v javac) && javac=$(readlink -f "$javac") &&
    is_recent_jdk "${javac%/bin/javac}" && export JAVA_HOME=${javac%/bin/javac}
}

if ! find_jdk; then
  echo "error: skillmoat needs JDK 25 or newer, and found none" >&2
  echo "hint: install one (https://adoptium.net, 'sdk install java 25-tem' or 'brew install openjdk'), or set JAVA_HOME" >&2
  exit "${failure:-3}"
fi

# Sourced by the launcher and scripts/build, with `root` set: how the JVM is started.

builds=$root/target/app

# Whether there is no build, or a source is newer than it. A folder's time tells of a deleted file.
is_stale() {
  local build
  [[ -f $builds/current ]] && read -r build <"$builds/current" && [[ -f $builds/$build/skillmoat.jar ]] || return 0
  [[ $(find "$root"/pom.xml "$root"/*/pom.xml "$root"/*/src/main "$root/scripts/jvm.sh" -newer "$builds/current" -print -quit) ]]
}

# Given a build's folder and a command line, sets `java`, `jar`, `options`, `cache`, and the commands
# that are `rehearsed` to make the cache. A stale cache would run old code, so it lies in the folder
# that is named for the jars, and is itself named for the JDK.
choose_jvm() {
  local app=$1 profile
  # The JVM loads all of a cache's classes as it starts, so each holds only commands that are alike.
  case ${2:-} in
    scan | diff | rules | pre-commit) rehearsed=(scan diff rules) ;;
    install | update | list | remove) rehearsed=(install) ;;
    pin) rehearsed=(pin scan) ;;
    publish | search | yank | log | login | logout) rehearsed=(publish) ;;
    mcp) rehearsed=(mcp scan) ;;
    admin) rehearsed=("admin publisher") ;;
    guard | run | audit | serve) rehearsed=("$2") ;;
    *) rehearsed=(verify digest) ;;
  esac
  [[ ${2:-} != guard || ${3:-} != install ]] || rehearsed=(pin scan)
  profile=${rehearsed[0]% *}
  if [[ $jdk_name == bundled ]]; then java=$app/runtime/bin/java; else java=$JAVA_HOME/bin/java; fi
  jar=$app/skillmoat.jar
  cache=$app/$profile.$jdk_name.aot
  options=(-XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr
    --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow
    -Djava.awt.headless=true -Xms192m -Xmn96m -XX:SurvivorRatio=3 -Xmx3g -XX:-ShrinkHeapInSteps)
  # A tree is scanned on every core, and all of them would wait for one that collects.
  if [[ $profile == scan ]]; then
    options+=(-XX:+UseParallelGC -XX:-UseAdaptiveSizePolicy)
  else
    options+=(-XX:+UseSerialGC)
  fi
  if [[ $profile == serve ]]; then warm_up_quickly; else start_quickly; fi
  [[ $profile != guard ]] || hurry_guard
  [[ $OSTYPE != linux* ]] || options+=(-XX:+UseTransparentHugePages)
}

# With its usual inlining, C2 competes with a new server's requests for far longer.
warm_up_quickly() {
  options+=(-XX:MaxInlineLevel=4 -XX:FreqInlineSize=60 -XX:InlineSmallCode=700 -XX:LoopUnrollLimit=0 -XX:LoopOptsCount=5)
}

# C2 costs more than it earns in any run shorter than a server's, and so do the profiles kept for it.
start_quickly() {
  options+=(-XX:TieredStopAtLevel=1 -XX:C1InlineStackLimit=40 -XX:CompileCommand=quiet
    -XX:+UnlockDiagnosticVMOptions -XX:-AOTRecordTraining -XX:-AOTReplayTraining)
  compile_first sun.security.provider.{SHA2::implCompress0,ByteArrayAccess::b2iBig64}
}

# The guard has milliseconds. It maps its cache where it was made rather than patch it, and keeps the
# compiler for the hash and for a table that BigDecimal works out before JSON is parsed.
hurry_guard() {
  options+=(-XX:ArchiveRelocationMode=0 -XX:CompileThresholdScaling=3)
  compile_first java.math.BigInteger::{add,addOne,subtract,mulAdd,implMulAdd,implMulAddCheck,implSquareToLen,exactDivideBy3}
}

compile_first() {
  local method
  for method; do options+=("-XX:CompileCommand=CompileThresholdScaling,$method,0.007"); done
}

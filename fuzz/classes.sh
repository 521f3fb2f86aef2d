# Sourced with `root` and JAVA_HOME set: builds this module, to run its classes outside the tests.

listed=$root/fuzz/target/classpath
if [[ ! -f $listed || $(find "$root"/pom.xml "$root"/*/pom.xml "$root"/*/src -newer "$listed" -print -quit) ]]; then
  rm -f "$listed"
  (cd "$root" && ./mvnw -B -q -Pfuzz package dependency:build-classpath -DskipTests -Dmdep.outputFile=target/classpath) >&2
fi

run_class() {
  LC_ALL=C.UTF-8 "$JAVA_HOME/bin/java" -XX:+UseSerialGC "-Dskillmoat.root=$root" \
    -cp "$root/fuzz/target/test-classes:$(<"$listed")" "dev.skillmoat.fuzz.$1" "${@:2}"
}

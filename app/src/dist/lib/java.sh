# shellcheck shell=sh
# Finds Java and starts it: shared by the launchers of the checkout and of the archive.

fail() {
  echo "nimscope: $1" >&2
  exit 2
}

# Sets java and java_home, or says why it cannot.
find_java() {
  if [ -n "${JAVA_HOME:-}" ]; then
    java=$JAVA_HOME/bin/java
    [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java; point it at JDK 17 or newer"
  else
    java=$(command -v java) || fail "no Java was found; install JDK 17 or newer, or set JAVA_HOME"
  fi
  java_home=$(readlink -f "$java" 2>/dev/null) || java_home=$java
  java_home=${java_home%/bin/java}
  version=
  # The release file saves starting a JVM just to ask for its version.
  if [ -r "$java_home/release" ]; then
    while IFS='="' read -r name _ value _; do
      [ "$name" != JAVA_VERSION ] || version=$value
    done <"$java_home/release"
  fi
  [ -n "$version" ] || version=$("$java" -version 2>&1 | sed -n 's/.*version "\([^"]*\)".*/\1/p' | head -n 1)
  major=${version%%[!0-9]*}
  [ "${major:-0}" -ge 17 ] ||
    fail "$java is version ${version:-unknown}; install JDK 17 or newer, or point JAVA_HOME at one"
}

# Tables are a few huge arrays that live long: the serial collector with a small young space wastes
# the least on them, and starts soonest, and large arrays skip that space so as never to be copied.
# Less inlining gets the sweep compiled sooner.
run_java() {
  # shellcheck disable=SC2086 # The options are meant to be split into words.
  exec "$java" -XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:MaxRAMPercentage=85 -Xmn32m -XX:-UsePerfData \
    -XX:PretenureSizeThreshold=128k -XX:FreqInlineSize=150 -XX:InlineSmallCode=800 -XX:MaxRecursiveInlineLevel=0 \
    ${NIMSCOPE_OPTS:-} "$@"
}

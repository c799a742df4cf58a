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

# Sets tuning to the JVM's options.
choose_tuning() {
  # Standard output is for answers alone. The class archive and huge pages only add speed, so their
  # warnings are of no use. Less inlining gets the sweep compiled sooner.
  tuning="-XX:+DisplayVMOutputToStderr -Xlog:all=off:stdout -Xlog:all=warning,cds*=off,pagesize=off:stderr
    -XX:MaxRAMPercentage=85 -XX:-UsePerfData -XX:FreqInlineSize=150 -XX:InlineSmallCode=800 -XX:MaxRecursiveInlineLevel=0"
  # Tables are a few huge arrays that live long: the serial collector with a small young space wastes
  # the least on them, and starts soonest, and large arrays skip that space so as never to be copied.
  # The young space is a share of the heap, so that a small heap keeps its room for tables too.
  # The JVM refuses two collectors, so the user's own choice replaces all three options.
  collector="-XX:+UseSerialGC -XX:NewRatio=15 -XX:PretenureSizeThreshold=128k"
  for option in ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-} ${NIMSCOPE_OPTS:-}; do
    case $option in -XX:+Use*GC) collector= ;; esac
  done
  tuning="$tuning $collector"
  # Tables are read at random, which huge pages make cheaper. The JVM warns where the kernel has none.
  huge_pages=/sys/kernel/mm/transparent_hugepage/enabled
  if [ -r "$huge_pages" ] && read -r modes <"$huge_pages"; then
    case $modes in *"[always]"* | *"[madvise]"*) tuning="$tuning -XX:+UseTransparentHugePages" ;; esac
  fi
}

# Refuses in one line what the JVM would refuse in several. A plain heap size is not worth starting a JVM to check.
check_user_options() {
  for option in ${NIMSCOPE_OPTS:-}; do
    case ${option#-Xmx} in
      [1-9][gG] | [1-9][0-9][mMgG] | [1-9][0-9][0-9][mMgG] | [1-9][0-9][0-9][0-9][mM]) ;;
      *)
        # shellcheck disable=SC2086 # The options are meant to be split into words.
        complaint=$("$java" $NIMSCOPE_OPTS -version 2>&1 </dev/null) ||
          fail "Java refuses NIMSCOPE_OPTS ($(printf '%s\n' "$complaint" | grep -v 'Picked up' | head -n 1)); correct or unset it"
        return
        ;;
    esac
  done
}

# In the C locale, which Docker and cron give, Java cannot open a name with an accent. Such names are UTF-8 today.
allow_accents() {
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX)
      # Students' names are not among the arguments, but in the folder that those name.
      case "$* $PWD ${HOME:-} ${XDG_CACHE_HOME:-}" in *[!\ -~]* | *" grade "* | *" --players"*) export LC_ALL=C.UTF-8 ;; esac
      ;;
  esac
}

run_java() {
  set -f
  choose_tuning
  check_user_options
  allow_accents "$@"
  # A JVM that lacks one of our options may skip it, but a mistake in the user's must be heard of.
  [ -n "${NIMSCOPE_OPTS:-}" ] || tuning="-XX:+IgnoreUnrecognizedVMOptions $tuning"
  # shellcheck disable=SC2086 # The options are meant to be split into words.
  exec "$java" $tuning ${NIMSCOPE_OPTS:-} "$@"
}

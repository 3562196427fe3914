# shellcheck shell=sh
# What the archive's command and a checkout's have in common.

die() {
  printf 'mpi-tck: %s\n' "$@" >&2
  exit 3
}

is_jdk_25() {
  [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
  while IFS='=".-' read -r key _ major _; do
    if [ "$key" = JAVA_VERSION ] && [ "$major" -ge 25 ]; then return 0; fi
  done <"$1/release"
  return 1
}

# Sets jdk.
find_jdk() {
  if on_path=$(command -v java); then on_path=$(readlink -f "$on_path"); fi
  for jdk in "${JAVA_HOME:-}" "${on_path%/bin/java}" /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* /Library/Java/JavaVirtualMachines/*/Contents/Home; do
    if is_jdk_25 "$jdk"; then return; fi
  done
  die "needs a JDK 25 or later, and found none. Install one from https://adoptium.net, or with" \
    "'apt install openjdk-25-jdk-headless' or 'sdk install java 25-tem'. If it is somewhere" \
    "unusual, set JAVA_HOME."
}

# Takes the directory of the jars, then the command line. The JVM passes over a cache of loaded
# classes that is missing, or was made for other jars or another JDK.
start_runner() {
  jars=$1
  shift
  cache=-Xshare:auto
  if [ -e "$jars/classes.aot" ]; then cache=-XX:AOTCache=$jars/classes.aot; fi
  run_java "$cache" "$@"
}

# Makes that cache from a short run. It saves a third of the time that a command takes to start.
cache_classes() {
  jars=$1
  (run_java "-XX:AOTCacheOutput=$jars/classes.aot" run --only cancel.marked-twice --out "$2") ||
    rm -f "$jars/classes.aot"
}

run_java() {
  option=$1
  shift
  exec "$jdk/bin/java" "$option" '-Xlog:aot*=off' -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
    -Xmn64m --enable-native-access=ALL-UNNAMED -Dmpitck.command="$0" -cp "$jars/*" \
    io.github.mpitck.runner.Main "$@"
}

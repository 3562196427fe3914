# shellcheck shell=sh
# Runs a launcher until the runner closes standard input, which it also does by dying. Then it
# ends its own process group, and removes the job's directory and shared memory.
#
# Arguments: the directory, the launcher's command in shell syntax, the worker's command.
# Standard output carries the job's output, and standard error the launcher's exit status.
directory=$1 launcher=$2
shift 2
trap : TERM PIPE
(
  trap : TERM
  (eval "$launcher"' "$@"') </dev/null 2>&1
  echo $? >&3
) 3>&2 2>/dev/null &
job=$!

await_launcher() {
  turns=0
  while [ $((turns += 1)) -le 100 ] && kill -0 "$job" 2>/dev/null; do sleep 0.02; done
}

read -r _
# The ranks halt by themselves. A launcher that is signalled while it reacts to that skips its own
# clean-up, so it is first given time.
await_launcher
kill -TERM 0
await_launcher
cat "$directory"/shared-memory-* 2>/dev/null | while read -r file; do rm -f -- "$file"; done
rm -rf -- "$directory"
kill -KILL 0

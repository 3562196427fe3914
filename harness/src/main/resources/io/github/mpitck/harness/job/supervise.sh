# shellcheck shell=sh
# Runs a launcher until the runner closes standard input, which it also does by dying. Then it
# ends its own process group and removes the job's directory.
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
read -r _
kill -TERM 0
# A launcher that is given a few seconds removes its shared memory and session files.
turns=0
while [ $((turns += 1)) -le 150 ] && kill -0 "$job" 2>/dev/null; do sleep 0.02; done
rm -rf -- "$directory"
kill -KILL 0

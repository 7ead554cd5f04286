# shellcheck shell=bash
# For tests that are shell scripts.

n_cases=0

# check NAME COMMAND...: one case, which passes if COMMAND succeeds.
check() {
  n_cases=$((n_cases + 1))
  if "${@:2}" >&2; then echo "ok $n_cases $1"; else echo "not ok $n_cases $1"; fi
}

print_plan() {
  echo "1..$n_cases"
}

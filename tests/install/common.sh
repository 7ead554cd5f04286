# shellcheck shell=bash
# What the tests of installing share. They work in a scratch folder, outside the checkout.

source_dir=$1
# shellcheck source=tests/support/tap.sh
source "$source_dir/tests/support/tap.sh"

scratch=$(realpath "$(mktemp -d)")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
export LC_ALL=C.UTF-8
unset GSETTINGS_SCHEMA_DIR LANGUAGE

# cli_runs PREFIX
cli_runs() {
  "$1/bin/playbench-cli" check "$1"/share/playbench/levels/*.json &&
    "$1/bin/playbench-cli" test "$1/share/playbench/levels/path.json" >/dev/null
}

# exports_page PREFIX: for each sample, with no compiler or other program within reach.
exports_page() {
  local sample

  for sample in "$1"/share/playbench/levels/*.json; do
    env PATH=/nonexistent "$1/bin/playbench-cli" export "$sample" --format html -o page.html &&
      grep -q '^<!doctype html>' page.html && rm page.html || return
  done
}

# refuses_page PREFIX
refuses_page() {
  ! exports_page "$1" 2>refusal && grep -q 'built without the web page' refusal && [[ ! -e page.html ]]
}

# window_opens PREFIX: it shows an installed sample, plays it, and quits, all without a warning.
window_opens() {
  local sample=$1/share/playbench/levels/path.json

  # shellcheck disable=SC2016 # the inner shell expands these
  G_DEBUG=fatal-warnings "$source_dir/tests/app/support/with-display" bash -c '
    timeout 120 "$0" "$1" &
    timeout 120 xdotool search --sync --onlyvisible --name "$2" windowactivate --sync &&
      xdotool key F5 ctrl+q
    wait $!' "$1/bin/playbench" "$sample" "$(jq -r .name "$sample")"
}

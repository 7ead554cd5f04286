# shellcheck shell=bash
# Set-up that build-aux/run, build-aux/test and .ci/run share. It never changes the working folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build_dir=${PB_BUILD_DIR:-$root/_build}

# A need is "DEBIAN-PACKAGE [PROBE...]". The probe is a command that succeeds on any system that has
# what the package brings. Without one, only dpkg can tell.
app_needs=(
  'gcc command -v cc'
  'libc6-dev'
  'meson command -v meson'
  'ninja-build command -v ninja'
  'pkg-config command -v pkg-config'
  'gettext command -v msgfmt'
  'libgtk-4-dev pkg-config --exists gtk4'
  'libadwaita-1-dev pkg-config --exists libadwaita-1'
  'libjson-glib-dev pkg-config --exists json-glib-1.0'
  'libxml2-utils command -v xmllint'
  'adwaita-icon-theme'
  'librsvg2-common'
  'fonts-cantarell'
)

# shellcheck disable=SC2034 # for the scripts that source this one
test_needs=(
  "${app_needs[@]}"
  'xvfb command -v Xvfb'
  'xauth command -v xauth'
  'xdotool command -v xdotool'
  'openbox command -v openbox'
  'parallel command -v parallel'
  'locales'
)

say() {
  printf '%s\n' "$*" >&2
}

has_apt() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_installed() {
  has_apt && dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null |
    grep -qx installed
}

install_packages() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      say "Packages are missing, and there is no sudo. Run this as root, then try again:"
      say "  apt-get update && apt-get install $*"
      return 1
    fi
    as_root=(sudo "${as_root[@]}")
  fi

  say "Installing: $*"
  # One broken third-party source fails the update, though the packages may be within reach.
  "${as_root[@]}" apt-get update || say "The package lists could not all be updated."
  "${as_root[@]}" apt-get install --yes --no-install-recommends "$@"
}

# provide NEED...: installs what is missing. Without apt, lists it, and fails if a probe did.
provide() {
  local need words missing=() unknown=()

  for need; do
    read -ra words <<<"$need"
    if ((${#words[@]} > 1)); then
      "${words[@]:1}" >/dev/null 2>&1 || missing+=("${words[0]}")
    elif ! has_apt; then
      unknown+=("$need")
    elif ! is_installed "$need"; then
      missing+=("$need")
    fi
  done

  if ((${#unknown[@]} > 0)); then
    say "Assuming that this system has its equivalents of Debian's: ${unknown[*]}"
  fi

  if ((${#missing[@]} == 0)); then
    return 0
  elif has_apt; then
    install_packages "${missing[@]}"
  else
    say "Install this system's equivalents of these Debian packages, then try again:"
    printf '  %s\n' "${missing[@]}" >&2
    return 1
  fi
}

# configure DIR [OPTION...]. Ninja notices changed build files by itself. It does not notice a moved
# checkout, another Meson or other options, so those are kept in a stamp.
configure() {
  local dir=$1 stamp wipe=()
  shift
  stamp="$root $(meson --version) $*"

  if [[ -f $dir/build.ninja && $(cat "$dir/playbench-stamp" 2>/dev/null) == "$stamp" ]]; then
    return 0
  fi
  if [[ -f $dir/meson-private/coredata.dat ]]; then
    wipe=(--wipe)
  fi
  meson setup "${wipe[@]}" "$@" "$dir" "$root" && printf '%s\n' "$stamp" >"$dir/playbench-stamp"
}

build() {
  local options

  read -ra options <<<"${PB_MESON_OPTIONS:-}"
  configure "$build_dir" -Dapp=true "${options[@]}" && ninja -C "$build_dir"
}

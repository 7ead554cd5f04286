# shellcheck shell=bash
# Set-up that build-aux/run, build-aux/test and .ci/run share. It never changes the working folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
build_dir=${PB_BUILD_DIR:-$root/_build}

icon_needs=(adwaita-icon-theme librsvg2-common)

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
  'liblua5.4-dev has_lua'
  'libxml2-utils command -v xmllint'
  'shared-mime-info command -v update-mime-database'
  "${icon_needs[@]}"
  'fonts-cantarell'
)

# shellcheck disable=SC2034 # for the scripts that source this one
web_needs=({clang,lld,wasi-libc,libclang-rt-dev-wasm32}' has_wasm_toolchain')

# shellcheck disable=SC2034 # for the scripts that source this one
web_test_needs=(
  "${web_needs[@]}"
  'nodejs command -v node'
  'npm command -v npm'
  'chromium command -v chromium'
)

# shellcheck disable=SC2034 # for the scripts that source this one
sound_needs=(libgtk-4-media-gstreamer gstreamer1.0-plugins-good)

# shellcheck disable=SC2034 # for the scripts that source this one
test_needs=(
  "${app_needs[@]}"
  'appstream command -v appstreamcli'
  'desktop-file-utils command -v desktop-file-validate'
  'libglib2.0-bin command -v gio'
  'groff-base command -v groff'
  'git command -v git'
  'xz-utils command -v xz'
  'jq command -v jq'
  'xvfb command -v Xvfb'
  'xauth command -v xauth'
  'xdotool command -v xdotool'
  'libxtst-dev pkg-config --exists xtst'
  'x11-xkb-utils command -v setxkbmap'
  'openbox command -v openbox'
  'dbus-daemon command -v dbus-daemon'
  'parallel command -v parallel'
  'poppler-utils command -v pdftotext'
  'locales'
  'python3-jsonschema'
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

has_lua() {
  pkg-config --exists lua5.4 || pkg-config --exists 'lua >= 5.4'
}

has_wasm_toolchain() {
  clang --target=wasm32-wasi -mexec-model=reactor -x c /dev/null -o /dev/null 2>/dev/null
}

wants_web() {
  [[ " ${PB_MESON_OPTIONS:-} " != *' -Dweb=disabled '* ]]
}

has_chinese_font() {
  [[ -n $(fc-list :lang=zh-cn) ]]
}

# Whether the user's locale, or any language in LANGUAGE, is Chinese.
wants_chinese() {
  [[ :${LANGUAGE:-}:${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} == *:zh* ]]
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

# Installs what package-lock.json names, unless that has been done since it last changed.
provide_node_modules() {
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
    npm ci --prefix "$root" --include=dev --ignore-scripts --no-audit --no-fund
}

# configure DIR [OPTION...]. Ninja notices changed build files by itself. It does not notice a moved
# checkout, another Meson, other options or a new WebAssembly toolchain, so those are kept in a stamp.
configure() {
  local dir=$1 stamp wipe=()
  shift
  stamp="$root $(meson --version) $*"
  if has_wasm_toolchain; then
    stamp+=' (with wasm32)'
  fi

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

project('playbench', 'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

app_id = 'app.playbench.Playbench'
schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0/schemas'
pkgdata_dir = get_option('prefix') / get_option('datadir') / meson.project_name()
cc = meson.get_compiler('c')

# The WebAssembly build uses these two lists too.
common_c_args = [
  '-D_DEFAULT_SOURCE',
  '-DGETTEXT_PACKAGE="playbench"',
  # Pinned to Debian 12: newer calls are flagged, later deprecations are not.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
]
warning_c_args = [
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wvla',
  '-Wno-missing-field-initializers',
  '-Wno-unused-parameter',
]

add_project_arguments(
  # Position-independent code may otherwise not inline a public function, even within its own file.
  cc.get_supported_arguments('-fno-semantic-interposition'),
  common_c_args,
  '-DPB_APP_ID="@0@"'.format(app_id),
  '-DPB_VERSION="@0@"'.format(meson.project_version()),
  '-DPB_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(warning_c_args),
  language: 'c',
)

if get_option('fuzz')
  assert(cc.get_id() == 'clang', 'The fuzzers need clang: set CC=clang')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

libm = cc.find_library('m', required: false)
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_glib = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
gdk_pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')

gnome = import('gnome')
i18n = import('i18n')

subdir('po')

# By game: its path from src/games, and its sources by folder. Only the tests have the example.
game_sources = {}
if get_option('tests')
  subdir('docs/example/pond')
  game_sources += {'pond': ['../../docs/example/pond', sources]}
endif

subdir('src')
subdir('data')
if get_option('tests')
  subdir('tests')
endif

# Compiles each game for the web page. Meson has one C compiler for each machine, so clang is run
# through custom targets.

# The page's own C, which every game's module has.
runtime_sources = files(
  'runtime/glib-arrays.c',
  'runtime/glib-ascii.c',
  'runtime/glib-bytes.c',
  'runtime/glib-errors.c',
  'runtime/glib-gettext.c',
  'runtime/glib-hash-table.c',
  'runtime/glib-memory.c',
  'runtime/glib-printf.c',
  'runtime/glib-queue.c',
  'runtime/glib-string-buffer.c',
  'runtime/glib-strings.c',
  'runtime/glib-threads.c',
  'runtime/glib-utf8.c',
  'runtime/json-nodes.c',
  'runtime/json-parser.c',
)

canvas_sources = files(
  'canvas/cairo-context.c',
  'canvas/cairo-matrix.c',
  'canvas/cairo-paint.c',
  'canvas/cairo-path.c',
  'canvas/cairo-source.c',
  'canvas/pb-commands.c',
  'canvas/pb-picture.c',
  'canvas/pb-text-layout.c',
)

player_sources = play_sources + files(
  'player/pb-web-attempt.c',
  'player/pb-web-game.c',
)

# By game: its module. It is empty without the feature.
web_modules = {}
# By game, the tests' example too: what its module is linked from.
web_objects = {}

wasm_clang = find_program('clang', required: get_option('web'))
wasm_target = ['--target=wasm32-wasi', '-mbulk-memory', '-mnontrapping-fptoint', '-msign-ext']
wasm_link_args = [
  '-mexec-model=reactor',
  '-Wl,--export-dynamic,--gc-sections,--fatal-warnings,--strip-all',
  # As much stack as a native thread has. It lies first, so that an overflow traps.
  '-Wl,--stack-first,-z,stack-size=@0@'.format(8 * 1024 * 1024),
]

has_web = get_option('web').require(
  wasm_clang.found() and run_command(wasm_clang, wasm_target, wasm_link_args,
    '-x', 'c', '/dev/null', '-o', '/dev/null',
    check: false,
  ).returncode() == 0,
  error_message: 'clang cannot link for wasm32-wasi: it needs lld, wasi-libc and its own wasm32 runtime',
).allowed()
summary('Web pages', has_web, bool_yn: true)

if has_web
  wasm_c_args = [wasm_target, common_c_args, '-std=c11', '-Os']
  # A module has one thread, and the linker refuses thread-local storage in such a one.
  wasm_c_args += '-D_Thread_local='
  wasm_c_args += ['-Wall', '-Wextra', '-Wno-unknown-warning-option', warning_c_args]
  # A call through a pointer of another type traps in WebAssembly, but all data pointers are alike.
  wasm_c_args += ['-Wcast-function-type', '-Wno-cast-function-type-strict']
  if get_option('werror')
    wasm_c_args += '-Werror'
  endif

  # The system's own headers, so that the compiler checks our stand-ins against them.
  wasm_c_args += ['-isystem', meson.current_source_dir() / 'runtime/include']
  foreach package, folder : {'glib-2.0': 'glib-2.0', 'json-glib-1.0': 'json-glib-1.0', 'cairo': 'cairo'}
    wasm_c_args += ['-isystem', dependency(package).get_variable('includedir') / folder]
  endforeach

  # Parsing those headers would take half of the build's time.
  wasm_pch = custom_target(
    input: 'runtime/precompiled.h',
    output: 'precompiled.h.pch',
    depfile: 'precompiled.h.d',
    command: [wasm_clang, wasm_c_args, '-MD', '-MF', '@DEPFILE@', '@INPUT@', '-o', '@OUTPUT@'],
  )

  src_dir = meson.project_source_root() / 'src'
  foreach folder : [
    'core/base', 'core/json', 'core/model', 'core/play', 'analysis', 'draw', 'play', 'games',
    'web/canvas', 'web/player', 'web/runtime',
  ]
    wasm_c_args += '-I' + src_dir / folder
  endforeach

  # Commands for custom targets. The first needs a depfile.
  wasm_compile = [
    wasm_clang, wasm_c_args, '-include-pch', wasm_pch,
    '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@',
  ]
  wasm_link = [wasm_clang, wasm_target, wasm_link_args, '@INPUT@', '-o', '@OUTPUT@']

  wasm_sources = {
    'runtime': runtime_sources,
    'shared': portable_core_sources + portable_draw_sources + portable_analysis_sources,
    'page': canvas_sources + player_sources,
  }
  foreach name, entry : game_sources
    own = [registry_sources['web-' + name]]
    foreach folder : registry_contents['web-' + name]['folders']
      own += entry[1][folder]
    endforeach
    wasm_sources += {name: own}
  endforeach

  wasm_objects = {}
  foreach group, group_sources : wasm_sources
    includes = []
    if group in game_sources
      includes += '-I' + src_dir / 'games' / game_sources[group][0] / 'rules'
    endif
    objects = []
    foreach source : group_sources
      objects += custom_target(
        input: source,
        output: group + '_@BASENAME@.o',
        depfile: group + '_@BASENAME@.d',
        command: [wasm_compile, includes],
      )
    endforeach
    wasm_objects += {group: objects}
  endforeach

  foreach name : game_sources.keys()
    objects = []
    foreach group : ['runtime', 'shared', 'page', name]
      objects += wasm_objects[group]
    endforeach
    web_objects += {name: objects}
  endforeach

  foreach name : game_names
    web_modules += {
      name: custom_target(
        input: web_objects[name],
        output: 'playbench-@0@.wasm'.format(name),
        command: wasm_link,
        build_by_default: true,
      ),
    }
  endforeach
endif

subdir('export')

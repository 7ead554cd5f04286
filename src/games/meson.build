# The registry. A game is a folder here, its name in this list, and its sample pack in levels/.
game_names = [
  'path',
  'match3',
  'farmix',
  'thuai6',
  'rogue-tetris',
]

rules_libs = []
ui_libs = []
game_deps = {}
registry_entries = []

foreach name : game_names
  # Sets sources, by folder.
  subdir(name)
  folders = []
  foreach folder, folder_sources : sources
    folders += name / folder
  endforeach
  rules_lib = static_library('pb-@0@-rules'.format(name),
    sources['rules'], sources['analysis'], sources.get('formats', []),
    include_directories: folders,
    dependencies: formats,
  )
  ui_lib = static_library('pb-@0@-ui'.format(name), sources['view'], sources['editor'],
    include_directories: folders,
    dependencies: [draw, edit],
    link_with: rules_lib,
  )
  rules_libs += rules_lib
  ui_libs += ui_lib
  game_deps += {name: declare_dependency(include_directories: folders)}
  registry_entries += 'GAME (@0@)'.format(name.underscorify())
endforeach

game_list = configure_file(
  output: 'pb-game-list.h',
  configuration: {'PB_EACH_GAME(GAME)': ' '.join(registry_entries)},
)

rules = declare_dependency(
  link_with: static_library('pb-games', 'pb-games.c', game_list,
    dependencies: core,
    link_with: rules_libs,
  ),
  include_directories: '.',
  dependencies: formats,
)

registry_lib = static_library('pb-registry', 'pb-registry.c', game_list,
  dependencies: [rules, draw, edit],
  link_with: ui_libs,
)

games = declare_dependency(
  link_with: registry_lib,
  include_directories: '.',
  dependencies: [rules, analysis, draw, edit],
)

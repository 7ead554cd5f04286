# The registry. A game is a folder here, its name in this list, and its sample pack in levels/.
game_names = [
  'path',
  'match3',
  'farmix',
  'thuai6',
  'rogue-tetris',
]

# In these, bots take the seats that a tester leaves, so their web pages have the analysis folder.
games_of_several_seats = ['thuai6']

# A game's folders, in order. Each is a library that exports one table, and sees only the headers
# of its layer and of the game's folders in 'uses'.
game_folders = {
  'rules': {'layer': core, 'uses': []},
  'analysis': {'layer': analysis, 'uses': ['rules'], 'table': 'PbAnalyzable'},
  'formats': {'layer': formats, 'uses': ['rules'], 'table': 'PbGameFormats'},
  'view': {'layer': draw, 'uses': ['rules'], 'table': 'PbView'},
  'editor': {'layer': edit, 'uses': ['rules', 'view'], 'table': 'PbEditor'},
}

foreach name : game_names
  # Sets sources, by folder.
  subdir(name)
  game_sources += {name: [name, sources]}
endforeach

# By game, and then by folder.
game_libs = {}
# By game: all its headers, for its tests.
game_deps = {}

foreach name, entry : game_sources
  path = entry[0]
  sources = entry[1]
  libs = {}
  headers = {}
  all_headers = []
  foreach folder, kind : game_folders
    if folder in sources
      headers += {folder: include_directories(path / folder)}
      all_headers += headers[folder]
      seen = []
      foreach used : [folder] + kind['uses']
        seen += headers[used]
      endforeach
      libs += {
        folder: static_library('pb-@0@-@1@'.format(name, folder), sources[folder],
          include_directories: seen,
          implicit_include_directories: false,
          dependencies: kind['layer'],
        ),
      }
    endif
  endforeach
  game_libs += {name: libs}
  game_deps += {name: declare_dependency(include_directories: all_headers)}
endforeach

# A program links one registry, and through it these games and these of their folders.
all_folders = ['rules', 'analysis', 'formats', 'view', 'editor']
registry_contents = {
  'whole': {'games': game_names, 'folders': all_folders},
  'with-example': {'games': game_sources.keys(), 'folders': all_folders},
  'library': {'games': game_names, 'folders': ['rules', 'formats']},
}

foreach name : game_sources.keys()
  folders = ['rules', 'view'] + (name in games_of_several_seats ? ['analysis'] : [])
  registry_contents += {'web-' + name: {'games': [name], 'folders': folders}}
endforeach

registries = {}
registry_sources = {}
foreach registry, contents : registry_contents
  lines = []
  entries = []
  libs = []
  foreach name : contents['games']
    symbol = name.underscorify()
    parts = []
    foreach folder, lib : game_libs[name]
      if folder in contents['folders']
        libs += lib
        if folder != 'rules'
          lines += 'extern const @0@ @1@_@2@;'.format(game_folders[folder]['table'], symbol, folder)
          parts += '.@1@ = &@0@_@1@'.format(symbol, folder)
        endif
      endif
    endforeach
    lines += 'extern const PbGame @0@_game;'.format(symbol)
    lines += 'const PbGameParts @0@_parts = { @1@ };'.format(symbol, ', '.join(parts))
    entries += '&@0@_game'.format(symbol)
  endforeach

  layers = []
  foreach folder : contents['folders']
    layers += game_folders[folder]['layer']
  endforeach

  source = configure_file(
    input: 'pb-games.c.in',
    output: 'pb-games-@0@.c'.format(registry),
    configuration: {'PARTS': '\n'.join(lines), 'GAMES': ', '.join(entries)},
  )
  registry_sources += {registry: source}
  registries += {
    registry: declare_dependency(
      link_with: [
        static_library('pb-games-' + registry, source, dependencies: core, build_by_default: false),
        libs,
      ],
      include_directories: '.',
      dependencies: layers,
    ),
  }
endforeach

games = registries['whole']

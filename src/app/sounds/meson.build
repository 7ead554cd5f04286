sound_files = []
sound_lines = []
foreach name : [
  'alarm', 'blast', 'bump', 'buzz', 'chime', 'click', 'hurt', 'lost', 'music', 'music-fast', 'pop',
  'rise', 'tap', 'whoosh', 'won',
]
  sound_files += name + '.wav'
  sound_lines += '<file alias="sounds/@0@.wav">@0@.wav</file>'.format(name)
endforeach

sounds = custom_target('sounds',
  output: sound_files,
  command: [find_program(meson.project_source_root() / 'build-aux/make-sounds'), '@OUTPUT@'],
)

sound_resources = gnome.compile_resources('pb-sounds',
  configure_file(
    input: '../playbench.gresource.xml.in',
    output: 'sounds.gresource.xml',
    configuration: {'FILES': '\n    '.join(sound_lines)},
  ),
  dependencies: sounds,
  c_name: 'pb_sounds',
)

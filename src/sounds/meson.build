# The names of pb_sound_get_name().
sound_names = [
  'alarm', 'blast', 'bump', 'buzz', 'chime', 'click', 'hurt', 'lost', 'music', 'music-fast', 'pop',
  'rise', 'tap', 'whoosh', 'won',
]

sound_files = []
foreach name : sound_names
  sound_files += [name + '.wav', name + '.ulaw']
endforeach

sounds = custom_target('sounds',
  output: sound_files,
  command: [find_program(meson.project_source_root() / 'build-aux/make-sounds'), '@OUTPUT@'],
)

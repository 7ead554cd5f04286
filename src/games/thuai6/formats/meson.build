thuai6_resources = gnome.compile_resources('thuai6-resources', 'thuai6.gresource.xml',
  c_name: 'thuai6',
)

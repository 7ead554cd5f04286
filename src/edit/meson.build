edit_lib = static_library('pb-edit',
  'pb-cell-tools.c',
  'pb-edit-session.c',
  'pb-editor.c',
  'pb-format-trial-fields.c',
  'pb-format-trial.c',
  'pb-history.c',
  'pb-keep-tool.c',
  'pb-renumber.c',
  'pb-symmetry.c',
  dependencies: formats,
)

edit = declare_dependency(link_with: edit_lib, include_directories: '.', dependencies: formats)

formats_includes = include_directories('.', 'export', 'import', 'table')

formats_lib = static_library('pb-formats',
  'export/pb-export-folder.c',
  'export/pb-export-record.c',
  'export/pb-export.c',
  'export/pb-file-names.c',
  'export/pb-folder.c',
  'export/pb-losses.c',
  'export/pb-output.c',
  'export/pb-staging.c',
  'import/pb-import-files.c',
  'import/pb-import-limits.c',
  'import/pb-import.c',
  'import/pb-json-sketch.c',
  'import/pb-lookalike.c',
  'pb-format.c',
  'pb-schema.c',
  'table/pb-csv.c',
  'table/pb-table-header.c',
  'table/pb-table-merge.c',
  'table/pb-table-read.c',
  'table/pb-table-value.c',
  'table/pb-table.c',
  include_directories: formats_includes,
  dependencies: core,
)

formats = declare_dependency(
  link_with: formats_lib,
  include_directories: formats_includes,
  dependencies: core,
)

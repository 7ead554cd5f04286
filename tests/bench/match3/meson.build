# The baseline lies outside the project, and is built as its own header says: with -O2 alone.
match3_baseline_source = meson.project_source_root() / '..' / 'shared' / 'bench' / 'match3-baseline.c'
match3_baseline = []

if import('fs').is_file(match3_baseline_source)
  match3_baseline = custom_target('match3-baseline',
    input: match3_baseline_source,
    output: 'match3-baseline',
    command: [cc.cmd_array(), '-O2', '@INPUT@', '-o', '@OUTPUT@'],
  )
endif

benchmark('match3',
  executable('bench-match3', 'bench-match3.c', dependencies: games),
  args: match3_baseline,
  timeout: 120,
)

benchmark('match3-mechanics',
  executable('bench-match3-mechanics', 'bench-match3-mechanics.c', dependencies: games),
  timeout: 120,
)

# Run with "meson test --benchmark -v". Each prints its figures, and fails if it
# misses a target.
subdir('batch')
subdir('farmix')
subdir('limits')
subdir('match3')
subdir('path')
subdir('scale')
subdir('tetris')
subdir('thuai6')
subdir('thuai6-check')
subdir('thuai6-view')

# Each layer sees only the headers of the layers that it names as dependencies.
subdir('core')
subdir('formats')
subdir('adapters')
subdir('analysis')
subdir('draw')
subdir('edit')
subdir('games')
subdir('web')
subdir('library')
subdir('cli')
if get_option('app')
  subdir('app')
endif

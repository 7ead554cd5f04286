find_program('msgfmt')

# The programs depend on these, so that each shows its translations as soon as it is built.
translations = i18n.gettext('playbench',
  preset: 'glib',
  args: [
    '--keyword=Q_:1g',
    '--keyword=g_dgettext:2',
    '--keyword=ngettext:1,2',
    '--keyword=pgettext:1c,2',
    '--add-comments=Translators:',
    '--add-location=file',
  ],
)[0]

catalog_files = []
foreach line : import('fs').read('LINGUAS').strip().split('\n')
  if not line.startswith('#')
    catalog_files += files(line + '.po')
  endif
endforeach

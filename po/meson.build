i18n.gettext('playbench', preset: 'glib', args: ['--add-comments=Translators:'])

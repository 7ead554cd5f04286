datadir = get_option('datadir')
doc_dir = get_option('prefix') / datadir / 'doc' / meson.project_name()
programs = {'playbench-cli': cli}
# What the build makes here for installing.
data_targets = []

install_subdir('../levels', install_dir: pkgdata_dir)
install_subdir('adapters', install_dir: pkgdata_dir)
install_subdir('schemas', install_dir: pkgdata_dir)
install_subdir('../docs',
  exclude_directories: 'example/pond',
  install_dir: doc_dir,
  strip_directory: true,
  install_tag: 'doc',
)
install_data('../LICENSE', install_dir: doc_dir, install_tag: 'doc')

if get_option('app')
  programs += {'playbench': playbench}

  foreach file : [
    {'in': '.desktop.in', 'out': '.desktop', 'type': 'desktop', 'dir': 'applications'},
    {'in': '.metainfo.xml.in', 'out': '.metainfo.xml', 'type': 'xml', 'dir': 'metainfo'},
    {'in': '.mime.xml.in', 'out': '.xml', 'type': 'xml', 'dir': 'mime/packages'},
  ]
    data_targets += i18n.merge_file(
      input: app_id + file['in'],
      output: app_id + file['out'],
      type: file['type'],
      po_dir: '../po',
      install: true,
      install_dir: datadir / file['dir'],
    )
  endforeach

  install_data('icons/scalable/apps' / app_id + '.svg',
    install_dir: datadir / 'icons/hicolor/scalable/apps',
  )
  install_data('icons/symbolic/apps' / app_id + '-symbolic.svg',
    install_dir: datadir / 'icons/hicolor/symbolic/apps',
  )
  install_data(app_id + '.gschema.xml', install_dir: schema_dir)

  # A system without one of these tools has no such cache to update.
  gnome.post_install(
    glib_compile_schemas: true,
    gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache',
      required: false,
    ).found(),
    update_desktop_database: find_program('update-desktop-database', required: false).found(),
    update_mime_database: find_program('update-mime-database', required: false).found(),
  )
endif

foreach name, program : programs
  install_data('completion' / name, install_dir: datadir / 'bash-completion/completions')

  # A page is written from the program's --help, which a cross build cannot ask for.
  if not meson.is_cross_build()
    data_targets += custom_target(
      input: 'man' / name + '.1.in',
      output: name + '.1',
      command: [
        find_program('../build-aux/make-man-page'), program, '@INPUT@',
        'VERSION=' + meson.project_version(), 'PKGDATADIR=' + pkgdata_dir, 'DOCDIR=' + doc_dir,
      ],
      capture: true,
      env: {'ASAN_OPTIONS': 'detect_leaks=0'},
      install: true,
      install_dir: get_option('mandir') / 'man1',
      install_tag: 'man',
    )
  endif
endforeach

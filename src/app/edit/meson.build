sources = files(
  'pb-edit-view-actions.c',
  'pb-edit-view-guard.c',
  'pb-edit-view-suggest.c',
  'pb-edit-view.c',
  'pb-gallery.c',
  'pb-inspector.c',
  'pb-level-details.c',
  'pb-palette.c',
  'pb-problem-list.c',
  'pb-resize-popover.c',
  'pb-suggester.c',
  'pb-target-button.c',
  'pb-test-list.c',
  'pb-variant-card.c',
)

templates += [
  'edit/pb-edit-view.ui',
  'edit/pb-gallery.ui',
  'edit/pb-inspector.ui',
  'edit/pb-level-details.ui',
  'edit/pb-resize-popover.ui',
  'edit/pb-variant-card.ui',
]

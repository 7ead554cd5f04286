#pragma once

#include "pb-analyst.h"
#include "pb-analyze-view.h"
#include "pb-edit-view.h"
#include "pb-generate-dialog.h"
#include "pb-level-list.h"
#include "pb-pack-view.h"
#include "pb-play-view.h"
#include "pb-window.h"

struct _PbWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  AdwWindowTitle *title;
  GtkMenuButton *new_button;
  GMenu *new_menu;
  GMenu *recent_menu;
  GtkStack *pages;
  GtkStack *level_pages;
  AdwViewStack *views;
  PbLevelList *level_list;
  PbEditView *edit_view;
  PbPlayView *play_view;
  PbAnalyzeView *analyze_view;
  PbPackView *pack_view;
  GtkWidget *switcher;
  GtkWidget *document_buttons;

  PbDocument *document;
  PbAnalyst *analyst;
  PbGenerateDialog *generate_dialog; /* NULL until it is first asked for */
  AdwToast *toast;                   /* the last one, while it is shown */
  gboolean closes_after_save;
  gboolean quits_after_close;
};

/* pb-window.c */

/* Returns the window that shows @document: this one, or a new one if this is taken. */
PbWindow *pb_window_show_document (PbWindow *self, PbDocument *document);

/* pb-window-files.c */

void pb_window_class_install_file_actions (GtkWidgetClass *widget_class);
void pb_window_init_files (PbWindow *self);

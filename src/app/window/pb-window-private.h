#pragma once

#include "pb-autosave.h"
#include "pb-background-analyzer.h"
#include "pb-edit-view.h"
#include "pb-generate-dialog.h"
#include "pb-job-bar.h"
#include "pb-level-list.h"
#include "pb-load-job.h"
#include "pb-notice-bar.h"
#include "pb-play-view.h"
#include "pb-playtest-store.h"
#include "pb-test-runner.h"
#include "pb-toast.h"
#include "pb-window.h"

struct _PbWindow
{
  AdwApplicationWindow parent_instance;

  PbToast *toast;
  AdwWindowTitle *title;
  PbNoticeBar *disk_notice;
  PbNoticeBar *autosave_notice;
  PbNoticeBar *recovery_notice;
  PbNoticeBar *store_notice;
  PbNoticeBar *skipped_notice;
  GtkMenuButton *new_button;
  GMenu *new_menu;
  GMenu *recent_menu;
  GtkStack *pages;
  GtkStack *level_pages;
  AdwViewStack *views;
  PbLevelList *level_list;
  AdwBin *welcome_page;
  PbEditView *edit_view; /* NULL until there is a document */
  PbPlayView *play_view; /* NULL until it is first shown */
  GtkWidget *switcher;
  GtkWidget *document_buttons;
  PbJobBar *open_bar;
  PbJobBar *results_bar;
  PbNoticeBar *remark_bar;

  PbDocument *document;
  PbDocumentFile *file;
  PbAutosave *autosave;
  PbPlaytestStore *store;
  char *store_message; /* the last that @store_notice was given */
  gboolean declines_draft;
  PbBackgroundAnalyzer *analyzer;
  PbTestRunner *test_runner;
  GQueue requests; /* to open something, while the one before is being read */
  gboolean is_reading;
  GPtrArray *waiting_results; /* PbResultsText; NULL until there is a document */
  gboolean is_importing;
  gboolean is_choosing_columns;
  char *skipped;                     /* all that the last import of results skipped */
  PbGenerateDialog *generate_dialog; /* NULL until it is first asked for */
  gboolean closes_after_save;
  gboolean closes_after_storing;
  gboolean quits_after_close;
};

/* pb-window.c */

/* Returns the window that shows @document: this one, or a new one if this is taken. */
PbWindow *pb_window_show_document (PbWindow *self, PbDocument *document);

/* The application's window whose document has the file at @path, by whatever link; or NULL. */
PbWindow *pb_window_find_for_file (PbWindow *self, const char *path);

/* pb-window-views.c */

void pb_window_class_install_view_actions (GtkWidgetClass *widget_class);
/* Builds the first view of the window's new document, and sets the analyzer to work. */
void pb_window_start_views (PbWindow *self);
void pb_window_focus_view (PbWindow *self);

/* pb-window-notices.c */

void pb_window_class_install_notice_actions (GtkWidgetClass *widget_class);
/* Begins to watch the file of the window's new document, and to keep drafts and results. */
void pb_window_guard_document (PbWindow *self);

/* pb-window-files.c */

void pb_window_class_install_file_actions (GtkWidgetClass *widget_class);
/* Goes on with a close that has waited for the results to be stored. */
void pb_window_resume_closing (PbWindow *self);

/* pb-window-open.c */

void pb_window_class_install_open_actions (GtkWidgetClass *widget_class);
void pb_window_init_open (PbWindow *self);

/* pb-window-load.c */

/* Where levels go if the window has a document already. */
typedef enum
{
  PB_PLACEMENT_OPEN,    /* into new windows */
  PB_PLACEMENT_ADD,     /* into the document */
  PB_PLACEMENT_BY_KIND, /* into the document, except for pack files and another game's levels */
  PB_PLACEMENT_RESULTS, /* nowhere: only people's results are looked for */
} PbPlacement;

typedef void (*PbNoLevelsFunc) (PbWindow *self, const char *complaint);

void pb_window_stop_load (PbWindow *self);
/* @files is a list of GFile. */
void pb_window_take_files (PbWindow *self, GListModel *files, PbPlacement placement);
/* Adds the levels in @text. If it is plain text in no known format, @otherwise (may be NULL) is
 * called in place of an error message. It is given a copy of @complaint, which may be NULL. */
void pb_window_take_text (PbWindow *self,
                          const char *text,
                          PbNoLevelsFunc otherwise,
                          const char *complaint);
/* Takes @load. */
void pb_window_take_load (PbWindow *self, PbLoadJob *load, PbPlacement placement);

/* pb-window-results.c */

void pb_window_class_install_results_actions (GtkWidgetClass *widget_class);
/* For the window's new document, once that is guarded. */
void pb_window_accept_results (PbWindow *self);
/* Takes the PbResultsText out of @texts, or says why it cannot. */
void pb_window_take_results (PbWindow *self, GPtrArray *texts);
gboolean pb_window_is_importing_results (PbWindow *self);

/* pb-window-formats.c */

void pb_window_class_install_format_actions (GtkWidgetClass *widget_class);
/* One of @paths and @text is NULL. They are read once their format is saved. */
void pb_window_set_up_format (PbWindow *self, GStrv paths, const char *text, PbPlacement placement);
/* Gives @message a response that does so for what is foreign in @load. */
void pb_window_offer_set_up (PbWindow *self,
                             AdwMessageDialog *message,
                             const PbLoadJob *load,
                             PbPlacement placement);
/* Asks whether to add the adapter of @load, and then reads its other paths. */
void pb_window_offer_adapter (PbWindow *self, const PbLoadJob *load, PbPlacement placement);

/* pb-window-paste.c */

void pb_window_class_install_paste_actions (GtkWidgetClass *widget_class);
void pb_window_init_paste (PbWindow *self);

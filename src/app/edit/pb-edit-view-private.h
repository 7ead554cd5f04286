#pragma once

#include "pb-canvas.h"
#include "pb-edit-session.h"
#include "pb-edit-view.h"
#include "pb-inspector.h"
#include "pb-resize-popover.h"
#include "pb-verdict-bar.h"

struct _PbEditView
{
  AdwBin parent_instance;

  GtkBox *tools;
  GMenu *overlay_menu;
  GtkMenuButton *size_button;
  GtkWidget *turns_button;
  PbResizePopover *resize_popover;
  GtkPaned *paned;
  PbCanvas *canvas;
  GtkLabel *first_step;
  PbVerdictBar *verdict_bar;
  GtkLabel *hint;
  GtkLabel *position;
  GtkButton *zoom_button;
  PbInspector *inspector;

  PbDocument *document;
  const PbEditor *editor;
  const PbView *view;
  PbEditSession *session;
  GSimpleActionGroup *actions;
  PbTargetWatch *target;

  PbLevel *level; /* the one that is shown */
  gboolean committing;
  gboolean keyboard_gesture;
  guint overlays;
  gconstpointer drawn_solution; /* only compared */
  gboolean shows_trail;
  GArray *trail;
  GArray *problem_cells; /* of the problem that was clicked */
};

/* pb-edit-view.c */

/* Takes @level, which may be NULL, as one undo step. */
void pb_edit_view_commit (PbEditView *self, PbLevel *level);
/* Shows the edit session as it is now. */
void pb_edit_view_refresh (PbEditView *self);

/* pb-edit-view-actions.c */

void pb_edit_view_install_actions (PbEditView *self);
void pb_edit_view_update_actions (PbEditView *self);

/* pb-edit-view-guard.c */

/* Call when the view has come into its window. */
void pb_edit_view_guard_gestures (PbEditView *self);

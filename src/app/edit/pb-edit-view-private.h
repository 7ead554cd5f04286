#pragma once

#include "pb-canvas.h"
#include "pb-edit-session.h"
#include "pb-edit-view.h"
#include "pb-gallery.h"
#include "pb-inspector.h"
#include "pb-resize-popover.h"
#include "pb-verdict-bar.h"

struct _PbEditView
{
  AdwBin parent_instance;

  GtkBox *tool_buttons;
  GMenu *overlay_menu;
  GtkMenuButton *size_button;
  GtkWidget *turns_button;
  PbResizePopover *resize_popover;
  GtkPaned *paned;
  PbCanvas *canvas;
  GtkLabel *first_step;
  GtkLabel *preview_note;
  PbVerdictBar *verdict_bar;
  GtkWidget *suggest_bar;
  GtkLabel *hint;
  GtkLabel *position;
  GtkButton *zoom_button;
  GtkStack *side;
  PbInspector *inspector;
  PbGallery *gallery; /* in the inspector's place; NULL while it is closed */

  PbDocument *document;
  const PbEditor *editor;
  const PbView *view;
  GPtrArray *tools; /* the editor's, and Keep if the game has suggestions */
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

/* pb-edit-view-suggest.c */

gboolean pb_edit_view_has_suggestions (PbEditView *self);
void pb_edit_view_install_suggestions (PbEditView *self);
/* Does nothing if it is closed. */
void pb_edit_view_close_gallery (PbEditView *self);
/* The variant that the canvas shows in the level's place, or NULL. */
const PbVariant *pb_edit_view_get_preview (PbEditView *self);
/* Whether the level can have kept cells. If not, the designer is told why. */
gboolean pb_edit_view_check_keepable (PbEditView *self);
void pb_edit_view_draw_kept (PbEditView *self, cairo_t *cr, const PbScene *scene);

/* pb-edit-view-guard.c */

/* Call when the view has come into its window. */
void pb_edit_view_guard_gestures (PbEditView *self);

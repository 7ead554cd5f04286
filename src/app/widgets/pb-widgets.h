/* Small things that many widgets need. */

#pragma once

#include "pb-editor.h"
#include "pb-games.h"
#include "pb-view.h"

#include <adwaita.h>

#define PB_RESOURCE(name) "/app/playbench/Playbench/" name

const PbTheme *pb_get_theme (void);
/* Redraws @widget when the style changes between light and dark. */
void pb_widget_follow_theme (GtkWidget *widget);

/* Gives @widget its accessible name. */
void pb_widget_set_label (GtkWidget *widget, const char *name);
/* Gives it to the row of a column view that @cell is in, if it is in one yet. */
void pb_widget_set_row_label (GtkWidget *cell, const char *name);
/* For the focus() of a @widget around @list: Tab leaves the list, where GTK would visit each row.
 */
gboolean pb_widget_focus_past_list (GtkWidget *widget,
                                    GtkDirectionType direction,
                                    GtkWidget *list,
                                    GtkWidgetClass *parent_class);
/* As the focus() of an AdwBin with its own grab_focus(), with which GTK would begin and so let Tab
 * skip what comes before. */
gboolean pb_bin_focus_child (GtkWidget *bin, GtkDirectionType direction);
/* Leaves the window without a focus, if that is inside @widget. */
void pb_widget_drop_focus (GtkWidget *widget);
/* Scrolls the least that shows a stretch of @widget, in the nearest scrolled window around it. */
void pb_widget_reveal (GtkWidget *widget, GtkOrientation orientation, int start, int length);
/* Gives a control without a label its tooltip and its accessible name. */
void pb_widget_set_name (GtkWidget *widget, const char *name);
/* For a tooltip that follows every edit: setting GTK's own asks the display server where the
 * pointer is. An empty @text is none. */
void pb_widget_update_tooltip (GtkWidget *widget, const char *text);
/* Sets the style class "success", "warning" or "error" that goes with @tone, and clears the others.
 */
void pb_widget_set_tone (GtkWidget *widget, PbTone tone);
/* GTK never ends a press on the widgets around one that was hidden or covered during it. */
void pb_widget_end_press (GtkWidget *widget);
void pb_widget_toggle_class (GtkWidget *widget, const char *css_class, gboolean set);

/* One of a game's icons; see pb_view_draw_icon(). */
GtkWidget *pb_game_icon_new (const PbView *view, const char *id, int size);
GtkWidget *pb_flat_button_new (const char *icon_name, const char *name);
GtkListBox *pb_boxed_list_new (void);
/* Appends such a list to @box, under the heading @title unless that is NULL. */
GtkListBox *pb_box_append_group (GtkBox *box, const char *title);
/* A row whose title and subtitle (may be NULL) are plain text. */
AdwActionRow *pb_plain_row_new (const char *title, const char *subtitle);

/* Sets the text (NULL for none) only if it differs, so that the cursor stays where it is. */
void pb_editable_update (GtkEditable *editable, const char *text);
/* Makes a whole number count as soon as it is typed and in range, rather than on Enter. */
void pb_spin_button_follow_typing (GtkSpinButton *spin);
/* Its value, with what has been typed but not yet entered. */
double pb_spin_button_read (GtkSpinButton *spin);
/* Makes room for @value and numbers about as long. */
void pb_spin_button_fit (GtkSpinButton *spin, double value);
/* In a scrolled panel, the wheel should scroll rather than change whatever passes under it. */
void pb_spin_button_ignore_scroll (GtkSpinButton *spin);

/* Appends an item whose label is plain text. Takes a floating @target. */
void pb_menu_append (GMenu *menu, const char *text, const char *action, GVariant *target);

gboolean pb_clipboard_has_files (GdkClipboard *clipboard);

void pb_box_clear (GtkBox *box);
void pb_gtk_grid_clear (GtkGrid *grid);
void pb_list_box_clear (GtkListBox *list);

/* For shortcuts that work while their widget is shown, wherever the focus is. */
GtkEventController *pb_shortcuts_new_global (GtkPropagationPhase phase);
/* Adds a shortcut, such as "<Control>z", for a detailed action name. */
void
pb_shortcuts_add (GtkEventController *controller, const char *trigger, const char *detailed_action);

/* Plain text, in the window that holds @widget. A toast with @undoable offers to undo. */
void pb_show_toast (GtkWidget *widget, gboolean undoable, const char *format, ...)
  G_GNUC_PRINTF (3, 4);
/* A dialog that can only be closed, unless the caller adds a response. GTK owns it. */
AdwMessageDialog *pb_show_message (GtkWidget *widget, const char *heading, const char *text);
/* The same for a text that needs scrolling. */
AdwMessageDialog *pb_show_long_message (GtkWidget *widget, const char *heading, const char *text);
void pb_show_error (GtkWidget *widget, const char *heading, const GError *error);

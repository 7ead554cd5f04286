#include "pb-widgets.h"

#include "pb-layer.h"

#include <glib/gi18n.h>
#include <math.h>

#define TOOLTIP_DATA "pb-tooltip"

typedef struct
{
  const PbView *view;
  const char *id; /* interned */
  const PbTheme *theme;
} GameIcon;

const PbTheme *
pb_get_theme (void)
{
  return pb_theme_get (adw_style_manager_get_dark (adw_style_manager_get_default ()));
}

void
pb_widget_follow_theme (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

void
pb_widget_set_label (GtkWidget *widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
pb_widget_set_row_label (GtkWidget *cell, const char *name)
{
  GtkWidget *slot = gtk_widget_get_parent (cell);

  if (slot != NULL && gtk_widget_get_parent (slot) != NULL)
    pb_widget_set_label (gtk_widget_get_parent (slot), name);
}

gboolean
pb_widget_focus_past_list (GtkWidget *widget,
                           GtkDirectionType direction,
                           GtkWidget *list,
                           GtkWidgetClass *parent_class)
{
  gboolean is_tab = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD;
  gboolean has_moved;

  gtk_widget_set_can_focus (list, !is_tab || gtk_widget_get_focus_child (list) == NULL);
  has_moved = parent_class->focus (widget, direction);
  gtk_widget_set_can_focus (list, TRUE);
  return has_moved;
}

gboolean
pb_bin_focus_child (GtkWidget *bin, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (bin)), direction);
}

void
pb_widget_drop_focus (GtkWidget *widget)
{
  if (gtk_widget_get_focus_child (widget) != NULL)
    gtk_root_set_focus (gtk_widget_get_root (widget), NULL);
}

void
pb_widget_reveal (GtkWidget *widget, GtkOrientation orientation, int start, int length)
{
  gpointer scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  gboolean is_sideways = orientation == GTK_ORIENTATION_HORIZONTAL;
  GtkAdjustment *adjustment;
  graphene_point_t origin;
  double from;

  if (scroller == NULL
      || !gtk_widget_compute_point (widget, scroller, graphene_point_zero (), &origin))
    return;

  adjustment = is_sideways ? gtk_scrolled_window_get_hadjustment (scroller)
                           : gtk_scrolled_window_get_vadjustment (scroller);
  from = gtk_adjustment_get_value (adjustment) + (is_sideways ? origin.x : origin.y) + start;
  gtk_adjustment_clamp_page (adjustment, from, from + length);
}

void
pb_widget_set_name (GtkWidget *widget, const char *name)
{
  gtk_widget_set_tooltip_text (widget, name);
  pb_widget_set_label (widget, name);
}

static gboolean
on_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const char *text = g_object_get_data (G_OBJECT (widget), TOOLTIP_DATA);

  gtk_tooltip_set_text (tooltip, text);
  return *text != '\0';
}

void
pb_widget_update_tooltip (GtkWidget *widget, const char *text)
{
  if (!gtk_widget_get_has_tooltip (widget))
    {
      gtk_widget_set_has_tooltip (widget, TRUE);
      g_signal_connect (widget, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
    }
  g_object_set_data_full (G_OBJECT (widget), TOOLTIP_DATA, g_strdup (text), g_free);
}

void
pb_widget_end_press (GtkWidget *widget)
{
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    gtk_widget_unset_state_flags (widget, GTK_STATE_FLAG_ACTIVE);
}

void
pb_widget_toggle_class (GtkWidget *widget, const char *css_class, gboolean set)
{
  if (set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
pb_widget_set_tone (GtkWidget *widget, PbTone tone)
{
  pb_widget_toggle_class (widget, "success", tone == PB_TONE_GOOD);
  pb_widget_toggle_class (widget, "warning", tone == PB_TONE_NEUTRAL);
  pb_widget_toggle_class (widget, "error", tone == PB_TONE_BAD);
}

static void
draw_icon_layer (cairo_t *cr, gconstpointer key)
{
  const GameIcon *icon = key;

  pb_view_draw_icon (icon->view, cr, icon->theme, icon->id, (PbPoint){ 0.5, 0.5 }, 1);
}

/* As pixels: GTK would go through the vectors again whenever something near them changes. */
static void
draw_game_icon (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  GameIcon *icon = user_data;
  int size = MIN (width, height);

  icon->theme = pb_get_theme ();
  cairo_translate (cr, (width - size) / 2.0, (height - size) / 2.0);
  cairo_scale (cr, size, size);
  pb_layer_set_scale_factor (gtk_widget_get_scale_factor (GTK_WIDGET (area)));
  pb_layer_draw (cr, (PbPoint){ 0, 0 }, (PbRect){ 0, 0, 1, 1 }, draw_icon_layer, icon,
                 sizeof *icon);
}

GtkWidget *
pb_game_icon_new (const PbView *view, const char *id, int size)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height",
                                  size, "valign", GTK_ALIGN_CENTER, NULL);
  GameIcon *icon = g_new (GameIcon, 1);

  *icon = (GameIcon){ view, g_intern_string (id) };
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_game_icon, icon, g_free);
  pb_widget_follow_theme (area);
  return area;
}

GtkWidget *
pb_flat_button_new (const char *icon_name, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon_name, "has-frame", FALSE,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  pb_widget_set_name (button, name);
  return button;
}

GtkListBox *
pb_boxed_list_new (void)
{
  return g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                       (const char *[]){ "boxed-list", "compact", NULL }, NULL);
}

GtkListBox *
pb_box_append_group (GtkBox *box, const char *title)
{
  GtkListBox *list = pb_boxed_list_new ();
  gboolean is_first = gtk_widget_get_first_child (GTK_WIDGET (box)) == NULL;

  if (title != NULL)
    {
      gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0,
                                         "margin-top", is_first ? 0 : 6, "css-classes",
                                         (const char *[]){ "caption-heading", "dim-label", NULL },
                                         NULL));
      pb_widget_set_label (GTK_WIDGET (list), title);
    }
  gtk_box_append (box, GTK_WIDGET (list));
  return list;
}

AdwActionRow *
pb_plain_row_new (const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  if (subtitle != NULL)
    adw_action_row_set_subtitle (row, subtitle);
  return row;
}

void
pb_editable_update (GtkEditable *editable, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (editable), text != NULL ? text : ""))
    gtk_editable_set_text (editable, text != NULL ? text : "");
}

static void
on_spin_button_typed (GtkSpinButton *spin)
{
  double min;
  double max;
  gint64 number;

  gtk_spin_button_get_range (spin, &min, &max);
  if (g_ascii_string_to_signed (gtk_editable_get_text (GTK_EDITABLE (spin)), 10, (gint64) min,
                                (gint64) max, &number, NULL)
      && number != gtk_spin_button_get_value_as_int (spin))
    gtk_spin_button_set_value (spin, (double) number);
}

void
pb_spin_button_follow_typing (GtkSpinButton *spin)
{
  g_signal_connect (spin, "changed", G_CALLBACK (on_spin_button_typed), NULL);
}

double
pb_spin_button_read (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value (spin);
}

void
pb_spin_button_fit (GtkSpinButton *spin, double value)
{
  int n_chars = MAX (5, (int) log10 (MAX (fabs (value), 1)) + 2);

  gtk_editable_set_width_chars (GTK_EDITABLE (spin), n_chars);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (spin), n_chars);
}

void
pb_spin_button_ignore_scroll (GtkSpinButton *spin)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (spin));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                    GTK_PHASE_NONE);
    }
}

void
pb_menu_append (GMenu *menu, const char *text, const char *action, GVariant *target)
{
  g_autoptr (GString) label = g_string_new (text);
  g_autoptr (GMenuItem) item = NULL;

  /* One underscore would be a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

gboolean
pb_clipboard_has_files (GdkClipboard *clipboard)
{
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);

  return gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST)
         || gdk_content_formats_contain_mime_type (formats, "text/uri-list");
}

void
pb_box_clear (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

void
pb_gtk_grid_clear (GtkGrid *grid)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (grid))) != NULL)
    gtk_grid_remove (grid, child);
}

void
pb_list_box_clear (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

GtkEventController *
pb_shortcuts_new_global (GtkPropagationPhase phase)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller),
                                     GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_event_controller_set_propagation_phase (controller, phase);
  return controller;
}

void
pb_shortcuts_add (GtkEventController *controller, const char *trigger, const char *detailed_action)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;
  GtkShortcut *shortcut;

  g_action_parse_detailed_name (detailed_action, &name, &target, NULL);
  shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                               gtk_named_action_new (name));
  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
}

void
pb_show_toast (GtkWidget *widget, gboolean undoable, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);

  gtk_widget_activate_action (widget, "win.toast", "(sb)", text, undoable);
}

static AdwMessageDialog *
present_message (GtkWidget *widget, const char *heading, const char *text, GtkWidget *child)
{
  GtkWidget *dialog = adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), heading,
                                              text);

  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (dialog), child);
  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  gtk_window_present (GTK_WINDOW (dialog));
  return ADW_MESSAGE_DIALOG (dialog);
}

AdwMessageDialog *
pb_show_message (GtkWidget *widget, const char *heading, const char *text)
{
  return present_message (widget, heading, text, NULL);
}

AdwMessageDialog *
pb_show_long_message (GtkWidget *widget, const char *heading, const char *text)
{
  GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE,
                                  "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", 9, "right-margin",
                                  9, "top-margin", 9, "bottom-margin", 9, NULL);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), text, -1);
  pb_widget_set_label (view, heading);
  return present_message (widget, heading, NULL,
                          g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE,
                                        "overlay-scrolling", FALSE, "min-content-width", 480,
                                        "min-content-height", 300, NULL));
}

void
pb_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  pb_show_message (widget, heading, error->message);
}

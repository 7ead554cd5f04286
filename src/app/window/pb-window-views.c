/* The four views of a document: building them, and going from one to another. */

#include "pb-analyze-view.h"
#include "pb-pack-view.h"
#include "pb-settings.h"
#include "pb-widgets.h"
#include "pb-window-private.h"

#include <glib/gi18n.h>

static gboolean
is_in_view (PbWindow *self, const char *name)
{
  return g_str_equal (adw_view_stack_get_visible_child_name (self->views), name);
}

/* A view is built when it is first shown, which keeps the others out of the program's start. */
static void
build_view (PbWindow *self)
{
  AdwBin *page = ADW_BIN (adw_view_stack_get_visible_child (self->views));
  gpointer view;

  if (adw_bin_get_child (page) != NULL)
    return;

  if (is_in_view (self, "edit"))
    {
      view = self->edit_view = g_object_new (PB_TYPE_EDIT_VIEW, NULL);
      pb_edit_view_set_document (view, self->document);
    }
  else if (is_in_view (self, "play"))
    {
      view = self->play_view = g_object_new (PB_TYPE_PLAY_VIEW, NULL);
      pb_play_view_set_document (view, self->document);
    }
  else if (is_in_view (self, "analyze"))
    {
      view = g_object_new (PB_TYPE_ANALYZE_VIEW, NULL);
      pb_analyze_view_set_document (view, self->document);
    }
  else
    {
      view = g_object_new (PB_TYPE_PACK_VIEW, NULL);
      pb_pack_view_set_document (view, self->document);
    }
  adw_bin_set_child (page, view);
}

void
pb_window_focus_view (PbWindow *self)
{
  GtkWidget *view = adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (self->views)));

  if (view == NULL)
    return;

  gtk_widget_grab_focus (view);
  /* A view without a canvas or a table has no one place for it. */
  if (gtk_widget_get_focus_child (view) == NULL)
    gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD);
}

/* The pack's table is of no use without every level's results. */
static void
update_analyzer_scope (PbWindow *self)
{
  pb_background_analyzer_set_whole_pack (
    self->analyzer,
    g_settings_get_boolean (pb_settings_get (), "analyze-whole-pack") || is_in_view (self, "pack"));
}

/* Brings the window in line with the visible view. What Play shows is left to the caller. */
static void
enter_view (PbWindow *self)
{
  gboolean is_playing = is_in_view (self, "play");
  const PbRecording *recording;

  build_view (self);
  if (!is_playing && self->play_view != NULL)
    {
      if ((recording = pb_play_view_get_recording (self->play_view)) != NULL)
        pb_edit_view_set_trail (self->edit_view, pb_recording_get_events (recording, NULL));
      pb_play_view_suspend (self->play_view);
    }

  update_analyzer_scope (self);
  pb_background_analyzer_set_resting (
    self->analyzer, is_playing && pb_document_get_game (self->document)->clock.is_real_time);
  pb_widget_toggle_class (GTK_WIDGET (self->toast), "over-verdict", is_in_view (self, "edit"));
  /* The table lists the levels itself, and needs the room. */
  gtk_widget_set_visible (GTK_WIDGET (self->level_list), !is_in_view (self, "pack"));
}

static void
on_view_changed (PbWindow *self)
{
  if (self->document == NULL)
    return;

  enter_view (self);
  if (is_in_view (self, "play"))
    pb_play_view_resume (self->play_view, PB_RESUME_ANY);
  pb_window_focus_view (self);
}

static void
show_play_view (PbWindow *self)
{
  /* The handler would choose a run of its own. */
  g_signal_handlers_block_by_func (self->views, on_view_changed, self);
  adw_view_stack_set_visible_child_name (self->views, "play");
  g_signal_handlers_unblock_by_func (self->views, on_view_changed, self);
  enter_view (self);
}

static void
play (PbWindow *self, JsonNode *script)
{
  show_play_view (self);
  pb_play_view_start (self->play_view, script);
  pb_window_focus_view (self);
}

/* In Play it restarts, and from another view it is the way back. */
static void
on_play (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbWindow *self = PB_WINDOW (widget);

  if (is_in_view (self, "play"))
    {
      play (self, NULL);
      return;
    }

  show_play_view (self);
  pb_play_view_resume (self->play_view, PB_RESUME_UNFINISHED);
  pb_window_focus_view (self);
}

static void
on_play_from (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbWindow *self = PB_WINDOW (widget);
  const PbView *view = pb_game_get_view (pb_document_get_game (self->document));
  PbInput input;
  PbCell cell;

  g_variant_get (parameter, "(ii)", &cell.col, &cell.row);
  if (!view->setups.place (pb_level_get_body (pb_document_get_level (self->document)), cell,
                           &input))
    {
      pb_show_toast (widget, FALSE, _ ("Nobody can stand there"));
      return;
    }

  play (self, NULL);
  pb_play_view_give (self->play_view, input);
}

static void
on_replay (GtkWidget *widget, const char *name, GVariant *text)
{
  g_autoptr (JsonNode) script = pb_json_parse (g_variant_get_string (text, NULL), NULL);

  play (PB_WINDOW (widget), script);
}

static void
on_edit (GtkWidget *widget, const char *name, GVariant *parameter)
{
  adw_view_stack_set_visible_child_name (PB_WINDOW (widget)->views, "edit");
  pb_window_focus_view (PB_WINDOW (widget));
}

static void
on_view (GtkWidget *widget, const char *name, GVariant *view)
{
  adw_view_stack_set_visible_child_name (PB_WINDOW (widget)->views,
                                         g_variant_get_string (view, NULL));
}

static void
on_rename (GtkWidget *widget, const char *name, GVariant *parameter)
{
  on_edit (widget, name, NULL);
  pb_edit_view_focus_name (PB_WINDOW (widget)->edit_view);
}

static void
on_paste_into_level (GtkWidget *widget, const char *name, GVariant *parameter)
{
  on_edit (widget, name, NULL);
  gtk_widget_activate_action (GTK_WIDGET (PB_WINDOW (widget)->edit_view), "edit.paste", NULL);
}

static void
on_focus_view (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pb_window_focus_view (PB_WINDOW (widget));
}

void
pb_window_class_install_view_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, on_view_changed);
  gtk_widget_class_install_action (widget_class, "win.play", NULL, on_play);
  gtk_widget_class_install_action (widget_class, "win.play-from", "(ii)", on_play_from);
  gtk_widget_class_install_action (widget_class, "win.replay", "s", on_replay);
  gtk_widget_class_install_action (widget_class, "win.edit", NULL, on_edit);
  gtk_widget_class_install_action (widget_class, "win.view", "s", on_view);
  gtk_widget_class_install_action (widget_class, "win.rename", NULL, on_rename);
  gtk_widget_class_install_action (widget_class, "win.paste-into-level", NULL, on_paste_into_level);
  gtk_widget_class_install_action (widget_class, "win.focus-view", NULL, on_focus_view);
}

void
pb_window_start_views (PbWindow *self)
{
  build_view (self);
  self->test_runner = pb_test_runner_new (self->document);
  self->analyzer = pb_background_analyzer_new (self->document);
  update_analyzer_scope (self);
  /* The last choice is where the next pack starts, but leaves open ones as they are. */
  g_settings_bind (pb_settings_get (), "prefer-prediction",
                   pb_document_get_calibrator (self->document), "prefers-prediction",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET | G_SETTINGS_BIND_GET_NO_CHANGES
                     | G_SETTINGS_BIND_NO_SENSITIVITY);
  g_signal_connect_object (pb_settings_get (), "changed::analyze-whole-pack",
                           G_CALLBACK (update_analyzer_scope), self, G_CONNECT_SWAPPED);
}

#include "pb-welcome.h"
#include "pb-widgets.h"
#include "pb-window-private.h"

#include <glib/gi18n.h>

#define TOAST_SECONDS 4

G_DEFINE_FINAL_TYPE (PbWindow, pb_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_actions (PbWindow *self)
{
  static const char *const document_actions[] = { "win.save", "win.save-as", "win.add-files" };
  static const char *const level_actions[] = { "win.export", "win.export-again",     "win.play",
                                               "win.edit",   "win.rename",           "win.go",
                                               "win.replay", "win.paste-into-level", "win.view" };
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean has_document = self->document != NULL;

  for (guint i = 0; i < G_N_ELEMENTS (document_actions); i++)
    gtk_widget_action_set_enabled (widget, document_actions[i], has_document);
  for (guint i = 0; i < G_N_ELEMENTS (level_actions); i++)
    gtk_widget_action_set_enabled (widget, level_actions[i],
                                   has_document && pb_document_get_length (self->document) > 0);
  gtk_widget_action_set_enabled (
    widget, "win.generate",
    has_document && pb_document_get_game (self->document)->analysis->generate != NULL);
  gtk_widget_action_set_enabled (widget, "win.undo",
                                 has_document && pb_document_can_undo (self->document));
  gtk_widget_action_set_enabled (widget, "win.redo",
                                 has_document && pb_document_can_redo (self->document));
}

static void
dismiss_toast (PbWindow *self)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_clear_weak_pointer (&self->toast);
}

static void
on_document_changed (PbWindow *self)
{
  const char *path = pb_document_get_path (self->document);
  gboolean has_levels = pb_document_get_length (self->document) > 0;
  g_autofree char *name = pb_document_dup_title (self->document);
  /* The dot goes first, where a narrow header cannot cut it off. */
  g_autofree char *title = g_strconcat (pb_document_is_modified (self->document) ? "• " : "", name,
                                        NULL);
  g_autofree char *file_name = path != NULL ? g_filename_display_basename (path)
                                            : g_strdup (_ ("Not saved yet"));
  g_autofree char *window_title = g_strdup_printf (_ ("%s – Playbench"), title);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, file_name);
  gtk_window_set_title (GTK_WINDOW (self), window_title);

  if (!has_levels)
    adw_view_stack_set_visible_child_name (self->views, "edit");
  gtk_stack_set_visible_child_name (self->level_pages, has_levels ? "views" : "empty");
  gtk_widget_set_sensitive (self->switcher, has_levels);
  update_actions (self);

  /* Its Undo button would now undo something else. */
  if (self->toast != NULL && adw_toast_get_action_name (self->toast) != NULL)
    dismiss_toast (self);
}

static void
focus_view (PbWindow *self)
{
  GtkWidget *view = adw_view_stack_get_visible_child (self->views);

  /* A view without a canvas or a table has no one place for it. */
  if (gtk_widget_get_focus_child (view) == NULL || view != GTK_WIDGET (self->pack_view))
    gtk_widget_grab_focus (view);
  if (gtk_widget_get_focus_child (view) == NULL)
    gtk_widget_child_focus (view, GTK_DIR_TAB_FORWARD);
}

static void
on_view_changed (PbWindow *self)
{
  const PbTape *tape;

  if (self->document == NULL)
    return;

  if ((tape = pb_play_view_get_tape (self->play_view)) != NULL)
    pb_edit_view_set_trail (self->edit_view, pb_tape_get_events (tape, NULL));

  if (adw_view_stack_get_visible_child (self->views) == GTK_WIDGET (self->play_view))
    pb_play_view_start (self->play_view, NULL);
  else
    pb_play_view_stop (self->play_view);

  pb_widget_toggle_class (GTK_WIDGET (self->toasts), "over-verdict",
                          adw_view_stack_get_visible_child (self->views)
                            == GTK_WIDGET (self->edit_view));
  /* The table lists the levels itself, and needs the room. */
  gtk_widget_set_visible (GTK_WIDGET (self->level_list),
                          adw_view_stack_get_visible_child (self->views)
                            != GTK_WIDGET (self->pack_view));
  focus_view (self);
}

static void
play (PbWindow *self, JsonNode *script)
{
  adw_view_stack_set_visible_child_name (self->views, "play");
  pb_play_view_start (self->play_view, script);
  focus_view (self);
}

static void
on_play (GtkWidget *widget, const char *name, GVariant *parameter)
{
  play (PB_WINDOW (widget), NULL);
}

static void
on_play_from (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbWindow *self = PB_WINDOW (widget);
  const PbView *view = pb_game_get_view (pb_document_get_game (self->document));
  PbInput input;
  PbCell cell;

  g_variant_get (parameter, "(ii)", &cell.col, &cell.row);
  if (!view->place (pb_level_get_body (pb_document_get_level (self->document)), cell, &input))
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
  g_autoptr (JsonNode) script = pb_json_parse (g_variant_get_string (text, NULL), NULL, NULL);

  play (PB_WINDOW (widget), script);
}

static void
on_edit (GtkWidget *widget, const char *name, GVariant *parameter)
{
  adw_view_stack_set_visible_child_name (PB_WINDOW (widget)->views, "edit");
  focus_view (PB_WINDOW (widget));
}

static void
on_view (GtkWidget *widget, const char *name, GVariant *view)
{
  adw_view_stack_set_visible_child_name (PB_WINDOW (widget)->views,
                                         g_variant_get_string (view, NULL));
}

static void
on_generate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbWindow *self = PB_WINDOW (widget);

  if (self->generate_dialog == NULL)
    self->generate_dialog = pb_generate_dialog_new (GTK_WINDOW (self), self->document);
  gtk_window_present (GTK_WINDOW (self->generate_dialog));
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
  focus_view (PB_WINDOW (widget));
}

static void
on_add_level (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (GTK_WIDGET (PB_WINDOW (widget)->level_list), "levels.add", NULL);
}

static void
on_go (GtkWidget *widget, const char *name, GVariant *step)
{
  PbWindow *self = PB_WINDOW (widget);

  pb_document_set_index (self->document,
                         pb_document_get_index (self->document) + g_variant_get_int32 (step));
}

static void
on_undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pb_document_undo (PB_WINDOW (widget)->document);
}

static void
on_redo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pb_document_redo (PB_WINDOW (widget)->document);
}

static void
on_toast (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbWindow *self = PB_WINDOW (widget);
  g_autofree char *markup = NULL;
  const char *text;
  gboolean undoable;
  AdwToast *toast;

  g_variant_get (parameter, "(&sb)", &text, &undoable);
  markup = g_markup_escape_text (text, -1);
  toast = adw_toast_new (markup);
  adw_toast_set_timeout (toast, TOAST_SECONDS);
  if (undoable)
    {
      adw_toast_set_button_label (toast, _ ("_Undo"));
      adw_toast_set_action_name (toast, "win.undo");
    }

  dismiss_toast (self);
  g_set_weak_pointer (&self->toast, toast);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
pb_window_dispose (GObject *object)
{
  PbWindow *self = PB_WINDOW (object);

  g_clear_object (&self->document);
  g_clear_object (&self->analyst);
  if (self->generate_dialog != NULL)
    gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&self->generate_dialog)));
  g_clear_weak_pointer (&self->toast);

  G_OBJECT_CLASS (pb_window_parent_class)->dispose (object);
}

static void
pb_window_class_init (PbWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_window_dispose;

  g_type_ensure (PB_TYPE_ANALYZE_VIEW);
  g_type_ensure (PB_TYPE_EDIT_VIEW);
  g_type_ensure (PB_TYPE_LEVEL_LIST);
  g_type_ensure (PB_TYPE_PACK_VIEW);
  g_type_ensure (PB_TYPE_PLAY_VIEW);
  g_type_ensure (PB_TYPE_WELCOME);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, title);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, new_menu);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, level_pages);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, views);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, level_list);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, edit_view);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, play_view);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, analyze_view);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, pack_view);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, document_buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_view_changed);

  pb_window_class_install_file_actions (widget_class);
  gtk_widget_class_install_action (widget_class, "win.play", NULL, on_play);
  gtk_widget_class_install_action (widget_class, "win.play-from", "(ii)", on_play_from);
  gtk_widget_class_install_action (widget_class, "win.replay", "s", on_replay);
  gtk_widget_class_install_action (widget_class, "win.edit", NULL, on_edit);
  gtk_widget_class_install_action (widget_class, "win.view", "s", on_view);
  gtk_widget_class_install_action (widget_class, "win.generate", NULL, on_generate);
  gtk_widget_class_install_action (widget_class, "win.rename", NULL, on_rename);
  gtk_widget_class_install_action (widget_class, "win.paste-into-level", NULL, on_paste_into_level);
  gtk_widget_class_install_action (widget_class, "win.focus-view", NULL, on_focus_view);
  gtk_widget_class_install_action (widget_class, "win.add-level", NULL, on_add_level);
  gtk_widget_class_install_action (widget_class, "win.go", "i", on_go);
  gtk_widget_class_install_action (widget_class, "win.undo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "win.redo", NULL, on_redo);
  gtk_widget_class_install_action (widget_class, "win.toast", "(sb)", on_toast);
}

static void
pb_window_init (PbWindow *self)
{
  static const char *const keys[][2] = {
    { "<Control>n", "win.new" },
    { "<Control>o", "win.open" },
    { "<Control>s", "win.save" },
    { "<Control><Shift>s", "win.save-as" },
    { "<Control>e", "win.export" },
    { "<Control><Shift>e", "win.export-again" },
    { "<Control>w", "window.close" },
    { "<Control>q", "app.quit" },
    { "<Control>z", "win.undo" },
    { "<Control><Shift>z", "win.redo" },
    { "<Control>y", "win.redo" },
    { "Page_Up", "win.go(-1)" },
    { "Page_Down", "win.go(1)" },
    { "<Control>g", "win.generate" },
    { "<Alt>1", "win.view::edit" },
    { "<Alt>2", "win.view::play" },
    { "<Alt>3", "win.view::analyze" },
    { "<Alt>4", "win.view::pack" },
    { "F2", "win.rename" },
    { "F5", "win.play" },
  };
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  /* Before the focus: what is typed into a field is in the document's history, not the field's. */
  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    pb_shortcuts_add (shortcuts, keys[i][0], keys[i][1]);
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);

  pb_window_init_files (self);
  update_actions (self);
}

PbWindow *
pb_window_new (GtkApplication *application)
{
  return g_object_new (PB_TYPE_WINDOW, "application", application, NULL);
}

PbDocument *
pb_window_get_document (PbWindow *self)
{
  return self->document;
}

PbWindow *
pb_window_show_document (PbWindow *self, PbDocument *document)
{
  if (self->document != NULL)
    self = pb_window_new (gtk_window_get_application (GTK_WINDOW (self)));

  self->document = g_object_ref (document);
  pb_level_list_set_document (self->level_list, document);
  pb_edit_view_set_document (self->edit_view, document);
  pb_play_view_set_document (self->play_view, document);
  pb_analyze_view_set_document (self->analyze_view, document);
  pb_pack_view_set_document (self->pack_view, document);
  self->analyst = pb_analyst_new (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self);

  gtk_stack_set_visible_child_name (self->pages, "document");
  gtk_widget_set_visible (self->switcher, TRUE);
  gtk_widget_set_visible (self->document_buttons, TRUE);
  gtk_window_present (GTK_WINDOW (self));
  focus_view (self);
  return self;
}

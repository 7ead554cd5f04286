#include "pb-export-memory.h"
#include "pb-file.h"
#include "pb-shortcuts-window.h"
#include "pb-web-page.h"
#include "pb-welcome.h"
#include "pb-widgets.h"
#include "pb-window-private.h"
#include "pb-window-state.h"

#include <glib/gi18n.h>

/* In a narrower window, a wide view switcher would leave no room for the title. */
#define MIN_WIDE_PX 1200

G_DEFINE_FINAL_TYPE (PbWindow, pb_window, ADW_TYPE_APPLICATION_WINDOW)

static void
update_actions (PbWindow *self)
{
  static const char *const document_actions[] = { "win.save", "win.save-as", "win.add-files",
                                                  "win.import-results", "win.show-testers" };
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
  gtk_widget_action_set_enabled (widget, "win.export-page",
                                 has_document && pb_document_get_length (self->document) > 0
                                   && pb_web_page_is_built (pb_document_get_game (self->document)));
  gtk_widget_action_set_enabled (
    widget, "win.generate",
    has_document
      && pb_game_get_analysis (pb_document_get_game (self->document))->generator.generate != NULL);
  gtk_widget_action_set_enabled (widget, "win.undo",
                                 has_document && pb_document_can_undo (self->document));
  gtk_widget_action_set_enabled (widget, "win.redo",
                                 has_document && pb_document_can_redo (self->document));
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
  /* GTK would send it to the display server after every edit. */
  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), window_title) != 0)
    gtk_window_set_title (GTK_WINDOW (self), window_title);

  if (!has_levels)
    adw_view_stack_set_visible_child_name (self->views, "edit");
  gtk_stack_set_visible_child_name (self->level_pages, has_levels ? "views" : "empty");
  gtk_widget_set_sensitive (self->switcher, has_levels);
  update_actions (self);

  /* Its Undo button would now undo something else. */
  pb_toast_withdraw_undo (self->toast);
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
on_show_shortcuts (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbWindow *self = PB_WINDOW (widget);
  gboolean is_playing = self->play_view != NULL
                        && pb_play_view_get_recording (self->play_view) != NULL;

  pb_shortcuts_window_present (GTK_APPLICATION_WINDOW (self),
                               is_playing ? pb_document_get_game (self->document) : NULL);
}

static void
on_toast (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const char *text;
  gboolean undoable;

  g_variant_get (parameter, "(&sb)", &text, &undoable);
  pb_toast_show (PB_WINDOW (widget)->toast, text, undoable);
}

static void
on_layout (PbWindow *self, int width)
{
  adw_view_switcher_set_policy (ADW_VIEW_SWITCHER (self->switcher),
                                width < MIN_WIDE_PX ? ADW_VIEW_SWITCHER_POLICY_NARROW
                                                    : ADW_VIEW_SWITCHER_POLICY_WIDE);
}

static void
pb_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pb_window_parent_class)->realize (widget);

  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (widget)), "layout",
                           G_CALLBACK (on_layout), widget, G_CONNECT_SWAPPED);
}

static void
pb_window_dispose (GObject *object)
{
  PbWindow *self = PB_WINDOW (object);

  pb_window_stop_load (self);
  if (self->is_importing)
    pb_job_bar_cancel (self->results_bar);
  self->is_importing = FALSE;
  g_clear_pointer (&self->waiting_results, g_ptr_array_unref);
  g_clear_pointer (&self->skipped, g_free);
  g_clear_pointer (&self->store_message, g_free);
  g_clear_object (&self->store);
  g_clear_object (&self->autosave);
  g_clear_object (&self->file);
  g_clear_object (&self->document);
  g_clear_pointer (&self->analyzer, pb_background_analyzer_free);
  g_clear_pointer (&self->test_runner, pb_test_runner_free);
  if (self->generate_dialog != NULL)
    gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&self->generate_dialog)));

  G_OBJECT_CLASS (pb_window_parent_class)->dispose (object);
}

static void
pb_window_class_init (PbWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_window_dispose;
  widget_class->realize = pb_window_realize;

  g_type_ensure (PB_TYPE_JOB_BAR);
  g_type_ensure (PB_TYPE_LEVEL_LIST);
  g_type_ensure (PB_TYPE_NOTICE_BAR);
  g_type_ensure (PB_TYPE_TOAST);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbWindow, toast);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, title);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, disk_notice);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, autosave_notice);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, recovery_notice);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, store_notice);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, skipped_notice);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, new_button);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, new_menu);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, level_pages);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, views);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, level_list);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, welcome_page);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, document_buttons);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, open_bar);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, results_bar);
  gtk_widget_class_bind_template_child (widget_class, PbWindow, remark_bar);
  gtk_widget_class_bind_template_callback (widget_class, pb_window_stop_load);
  gtk_widget_class_bind_template_callback (widget_class, pb_window_welcome);

  pb_window_class_install_file_actions (widget_class);
  pb_window_class_install_format_actions (widget_class);
  pb_window_class_install_notice_actions (widget_class);
  pb_window_class_install_open_actions (widget_class);
  pb_window_class_install_results_actions (widget_class);
  pb_window_class_install_view_actions (widget_class);
  gtk_widget_class_install_action (widget_class, "win.generate", NULL, on_generate);
  gtk_widget_class_install_action (widget_class, "win.add-level", NULL, on_add_level);
  gtk_widget_class_install_action (widget_class, "win.go", "i", on_go);
  gtk_widget_class_install_action (widget_class, "win.undo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "win.redo", NULL, on_redo);
  gtk_widget_class_install_action (widget_class, "win.toast", "(sb)", on_toast);
  gtk_widget_class_install_action (widget_class, "win.show-help-overlay", NULL, on_show_shortcuts);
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
    { "<Control>comma", "app.preferences" },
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
    { "<Control>question", "win.show-help-overlay" },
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

  pb_window_state_track (GTK_WINDOW (self));
  pb_window_init_open (self);
  update_actions (self);
}

PbWindow *
pb_window_new (GtkApplication *application)
{
  return g_object_new (PB_TYPE_WINDOW, "application", application, NULL);
}

void
pb_window_welcome (PbWindow *self)
{
  if (self->document == NULL && adw_bin_get_child (self->welcome_page) == NULL)
    adw_bin_set_child (self->welcome_page, g_object_new (PB_TYPE_WELCOME, NULL));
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
  pb_window_start_views (self);
  pb_export_memory_recall (document);
  pb_window_guard_document (self);
  pb_window_accept_results (self);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self);

  gtk_stack_set_visible_child_name (self->pages, "document");
  gtk_widget_set_visible (self->switcher, TRUE);
  gtk_widget_set_visible (self->document_buttons, TRUE);
  gtk_window_present (GTK_WINDOW (self));
  pb_window_focus_view (self);
  return self;
}

PbWindow *
pb_window_find_for_file (PbWindow *self, const char *path)
{
  for (GList *link = gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       link != NULL; link = link->next)
    {
      PbDocument *document = PB_IS_WINDOW (link->data) ? PB_WINDOW (link->data)->document : NULL;
      const char *own = document != NULL ? pb_document_get_path (document) : NULL;

      /* By name as well, since the file may have been deleted. */
      if (own != NULL && (g_str_equal (own, path) || pb_file_same (own, path)))
        return link->data;
    }
  return NULL;
}

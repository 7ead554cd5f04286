#include "pb-application.h"

#include "pb-accessibility-fixes.h"
#include "pb-adapters.h"
#include "pb-games.h"
#include "pb-preferences.h"
#include "pb-recovery.h"
#include "pb-settings.h"
#include "pb-toolkit-fixes.h"
#include "pb-window.h"

#include <glib/gi18n.h>

struct _PbApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (PbApplication, pb_application, ADW_TYPE_APPLICATION)

static PbWindow *
ensure_window (GApplication *application)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (application));

  return window != NULL ? PB_WINDOW (window) : pb_window_new (GTK_APPLICATION (application));
}

static void
apply_style (void)
{
  /* In the order of the schema's enum. */
  static const AdwColorScheme schemes[] = { ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                            ADW_COLOR_SCHEME_FORCE_DARK };

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      schemes[g_settings_get_enum (pb_settings_get (), "style")]);
}

static void
pb_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (pb_application_parent_class)->startup (application);
  pb_adapters_init (pb_games);

  g_signal_connect (pb_settings_get (), "changed::style", apply_style, NULL);
  apply_style ();
  pb_accessibility_fixes_apply ();
  pb_toolkit_fixes_apply ();

  pb_recovery_search (pb_recovery_get_default ());
}

static void
pb_application_activate (GApplication *application)
{
  PbWindow *window = ensure_window (application);

  /* The welcome page lists the drafts. */
  if (pb_window_get_document (window) == NULL)
    pb_recovery_mark_seen (pb_recovery_get_default ());
  pb_window_welcome (window);
  gtk_window_present (GTK_WINDOW (window));
}

static void
pb_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  PbWindow *window = ensure_window (application);
  gboolean is_new = !gtk_widget_get_visible (GTK_WIDGET (window));

  /* A new window comes up while the files are being read. An old one comes first, since a file
   * that is open already raises its own. */
  if (!is_new)
    gtk_window_present (GTK_WINDOW (window));
  pb_window_open_files (window, files, n_files);
  if (is_new)
    gtk_window_present (GTK_WINDOW (window));
}

static int
pb_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("playbench " PB_VERSION "\n");
      return 0;
    }

  return -1;
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (user_data));

  /* One question at a time, over the window that it is about. */
  for (GList *link = windows; link != NULL; link = link->next)
    if (pb_window_has_unsaved_work (link->data))
      {
        pb_window_close_and_quit (link->data);
        return;
      }

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  adw_show_about_window (gtk_application_get_active_window (user_data), "application-name",
                         _ ("Playbench"), "application-icon", PB_APP_ID, "version", PB_VERSION,
                         "comments", _ ("A level editor that knows the rules"), "developer-name",
                         _ ("The Playbench authors"), "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  pb_preferences_present (gtk_application_get_active_window (user_data));
}

static void
pb_application_class_init (PbApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = pb_application_startup;
  application_class->activate = pb_application_activate;
  application_class->open = pb_application_open;
  application_class->handle_local_options = pb_application_handle_local_options;
}

static void
pb_application_init (PbApplication *self)
{
  static const GActionEntry actions[] = {
    { .name = "quit", .activate = on_quit },
    { .name = "about", .activate = on_about },
    { .name = "preferences", .activate = on_preferences },
  };

  g_set_application_name (_ ("Playbench"));
  gtk_window_set_default_icon_name (PB_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_application_add_main_option (G_APPLICATION (self), "version", 0, 0, G_OPTION_ARG_NONE,
                                 _ ("Print the version"), NULL);
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FILE…]"));
}

PbApplication *
pb_application_new (void)
{
  return g_object_new (PB_TYPE_APPLICATION, "application-id", PB_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

#include "pb-application.h"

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
pb_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (ensure_window (application)));
}

static void
pb_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  PbWindow *window = ensure_window (application);

  gtk_window_present (GTK_WINDOW (window));
  for (int i = 0; i < n_files; i++)
    pb_window_open_file (window, files[i]);
}

static int
pb_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("playbench " PB_VERSION "\n");
  return 0;
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (user_data));

  /* One question at a time, over the window that it is about. */
  for (GList *link = windows; link != NULL; link = link->next)
    {
      PbDocument *document = pb_window_get_document (link->data);

      if (document != NULL && pb_document_is_modified (document))
        {
          pb_window_close_and_quit (link->data);
          return;
        }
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
on_style_changed (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  const char *style = g_variant_get_string (value, NULL);
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;

  if (g_str_equal (style, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (style, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
  g_simple_action_set_state (action, value);
}

static void
pb_application_class_init (PbApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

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
    { .name = "style",
      .parameter_type = "s",
      .state = "'system'",
      .change_state = on_style_changed },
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

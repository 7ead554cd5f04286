#include "pb-shortcuts-window.h"

#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MAX_COLUMN_LENGTH 11

/* Before GTK 4.14, this is the only way to fill a shortcuts window. */
static void
add_child (GtkBuilder *builder, gpointer parent, gpointer child)
{
  GTK_BUILDABLE_GET_IFACE (parent)->add_child (parent, builder, child, NULL);
}

static GtkWidget *
make_shortcut (const PbControl *control)
{
  g_auto (GStrv) names = g_strsplit (control->keys, " ", -1);
  g_autoptr (GString) keys = g_string_new (names[0]);

  /* The keypad only repeats the arrows and digits. */
  for (char **name = names + 1; *name != NULL; name++)
    if (!g_str_has_prefix (*name, "KP_"))
      g_string_append_printf (keys, " %s", *name);

  return g_object_new (GTK_TYPE_SHORTCUTS_SHORTCUT, "title", _ (control->label), "accelerator",
                       keys->str, NULL);
}

static GtkWidget *
make_section (GtkBuilder *builder, const PbGame *game)
{
  const PbControl *controls = pb_game_get_view (game)->controls.keys;
  GtkWidget *section = g_object_new (GTK_TYPE_SHORTCUTS_SECTION, "section-name", game->id, "title",
                                     _ (game->title), "max-height", MAX_COLUMN_LENGTH + 1, NULL);

  /* GTK does not break a group into columns. */
  for (int first = 0, end = 0; controls[first].keys != NULL; first = end)
    {
      GtkWidget *group = g_object_new (GTK_TYPE_SHORTCUTS_GROUP, "title",
                                       first == 0 ? _ ("The Game’s Keys") : "", NULL);

      for (; controls[end].keys != NULL && end < first + MAX_COLUMN_LENGTH; end++)
        add_child (builder, group, make_shortcut (&controls[end]));
      add_child (builder, section, group);
    }
  return section;
}

static void
build (GtkApplicationWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (
    PB_RESOURCE ("pb-shortcuts-window.ui"));
  GObject *window = gtk_builder_get_object (builder, "help_overlay");

  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    if (pb_game_get_view (*game)->controls.keys != NULL)
      add_child (builder, window, make_section (builder, *game));
  gtk_application_window_set_help_overlay (parent, GTK_SHORTCUTS_WINDOW (window));
}

void
pb_shortcuts_window_present (GtkApplicationWindow *parent, const PbGame *playing)
{
  gboolean has_keys = playing != NULL && pb_game_get_view (playing)->controls.keys != NULL;
  GtkShortcutsWindow *window;

  /* GtkApplication would build it by itself, but for each new window and before it is asked for. */
  if (gtk_application_window_get_help_overlay (parent) == NULL)
    build (parent);

  window = gtk_application_window_get_help_overlay (parent);
  g_object_set (window, "section-name", has_keys ? playing->id : "shortcuts", NULL);
  gtk_window_present (GTK_WINDOW (window));
}

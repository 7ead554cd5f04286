/* The actions and menus that bring a document into a window. */

#include "pb-file-chooser.h"
#include "pb-recent-files.h"
#include "pb-sample-packs.h"
#include "pb-widgets.h"
#include "pb-window-private.h"

#include <glib/gi18n.h>

/* New */

static void
on_new (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_menu_button_popup (PB_WINDOW (widget)->new_button);
}

static void
on_new_pack (GtkWidget *widget, const char *name, GVariant *game_id)
{
  const PbGame *game = pb_games_find (pb_games, g_variant_get_string (game_id, NULL));
  g_autoptr (PbLevel) level = pb_level_new_default (game);
  g_autoptr (PbPack) empty = pb_pack_new (game);
  g_autoptr (PbPack) pack = pb_pack_splice (empty, 0, 0, &level, 1);
  g_autoptr (PbDocument) document = pb_document_new (pack);

  pb_window_show_document (PB_WINDOW (widget), document);
}

static void
on_open_sample (GtkWidget *widget, const char *name, GVariant *id)
{
  for (const PbSamplePack *sample = pb_sample_packs_get (); sample->id != NULL; sample++)
    if (g_str_equal (sample->id, g_variant_get_string (id, NULL)))
      {
        g_autoptr (PbDocument) document = pb_document_new (sample->pack);

        pb_window_show_document (PB_WINDOW (widget), document);
      }
}

/* Open */

void
pb_window_open_files (PbWindow *self, GFile *const *files, guint n_files)
{
  g_autoptr (GListStore) list = g_list_store_new (G_TYPE_FILE);

  g_list_store_splice (list, 0, 0, (gpointer *) files, n_files);
  pb_window_take_files (self, G_LIST_MODEL (list), PB_PLACEMENT_OPEN);
}

void
pb_window_open_file (PbWindow *self, GFile *file)
{
  pb_window_open_files (self, &file, 1);
}

static void
on_files_to_open (GtkWidget *widget, GListModel *files)
{
  pb_window_take_files (PB_WINDOW (widget), files, PB_PLACEMENT_OPEN);
}

static void
on_files_to_add (GtkWidget *widget, GListModel *files)
{
  pb_window_take_files (PB_WINDOW (widget), files, PB_PLACEMENT_ADD);
}

static void
on_open (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbDocument *document = PB_WINDOW (widget)->document;
  const char *start = document != NULL ? pb_document_get_source (document) : NULL;

  if (g_str_equal (name, "win.add-files"))
    pb_choose_files (
      widget, (PbFileRequest){ _ ("Add Levels from Files"), GTK_FILE_CHOOSER_ACTION_OPEN, start },
      on_files_to_add);
  else if (g_str_equal (name, "win.open-folder"))
    pb_choose_files (widget,
                     (PbFileRequest){ _ ("Open a Folder of Levels"),
                                      GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, start },
                     on_files_to_open);
  else
    pb_choose_files (widget, (PbFileRequest){ _ ("Open"), GTK_FILE_CHOOSER_ACTION_OPEN, start },
                     on_files_to_open);
}

static void
on_open_uri (GtkWidget *widget, const char *name, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  pb_window_open_file (PB_WINDOW (widget), file);
}

/* Menus */

static void
update_recent_menu (PbWindow *self)
{
  g_autoptr (GPtrArray) files = pb_recent_files_list ();

  g_menu_remove_all (self->recent_menu);
  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *uri = g_file_get_uri (files->pdata[i]);
      g_autofree char *name = g_filename_display_basename (g_file_peek_path (files->pdata[i]));

      pb_menu_append (self->recent_menu, name, "win.open-uri", g_variant_new_string (uri));
    }
}

static void
list_samples (GMenu *menu, const PbGame *game)
{
  for (const PbSamplePack *sample = pb_sample_packs_get (); sample->id != NULL; sample++)
    if (pb_pack_get_game (sample->pack) == game)
      {
        /* Translators: a game, and the name of one of its sample packs. */
        g_autofree char *label = g_strdup_printf (_ ("%s: “%s”"), _ (game->title),
                                                  pb_pack_get_name (sample->pack));

        pb_menu_append (menu, label, "win.open-sample", g_variant_new_string (sample->id));
      }
}

/* Not before they are asked for, since their names mean reading them all. */
static void
on_new_menu_shown (GMenu *samples)
{
  if (g_menu_model_get_n_items (G_MENU_MODEL (samples)) == 0)
    for (const PbGame *const *game = pb_games; *game != NULL; game++)
      list_samples (samples, *game);
}

void
pb_window_class_install_open_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "win.new", NULL, on_new);
  gtk_widget_class_install_action (widget_class, "win.new-pack", "s", on_new_pack);
  gtk_widget_class_install_action (widget_class, "win.open-sample", "s", on_open_sample);
  gtk_widget_class_install_action (widget_class, "win.open", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "win.open-folder", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "win.add-files", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "win.open-uri", "s", on_open_uri);
  pb_window_class_install_paste_actions (widget_class);
}

void
pb_window_init_open (PbWindow *self)
{
  g_autoptr (GMenu) samples = g_menu_new ();

  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    pb_menu_append (self->new_menu, _ ((*game)->title), "win.new-pack",
                    g_variant_new_string ((*game)->id));
  g_menu_append_section (self->new_menu, _ ("Samples"), G_MENU_MODEL (samples));
  g_signal_connect_object (gtk_menu_button_get_popover (self->new_button), "show",
                           G_CALLBACK (on_new_menu_shown), samples, G_CONNECT_SWAPPED);

  pb_window_init_paste (self);

  update_recent_menu (self);
  g_signal_connect_object (gtk_recent_manager_get_default (), "changed",
                           G_CALLBACK (update_recent_menu), self, G_CONNECT_SWAPPED);
}

/* The ways by which a format becomes the user's: a set-up from examples, or an adapter's file. */

#include "pb-file-chooser.h"
#include "pb-setup-dialog.h"
#include "pb-widgets.h"
#include "pb-window-private.h"

#include <glib/gi18n.h>

#define WAITING_DATA "pb-waiting"

/* What is to be read once there is a format for it. */
typedef struct
{
  GStrv paths; /* NULL if there is text */
  char *text;
  PbPlacement placement;
  char *adapter; /* the text of one that may be added, or NULL */
} Waiting;

static void
waiting_free (gpointer data)
{
  g_autofree Waiting *waiting = data;

  g_strfreev (waiting->paths);
  g_free (waiting->text);
  g_free (waiting->adapter);
}

/* Takes what @waiting has. */
static void
set_waiting (gpointer holder, Waiting waiting)
{
  g_object_set_data_full (holder, WAITING_DATA, g_memdup2 (&waiting, sizeof waiting), waiting_free);
}

static const Waiting *
get_waiting (gpointer holder)
{
  return g_object_get_data (holder, WAITING_DATA);
}

/* @adapter is the one that was just saved, or NULL. */
static void
read_waiting (PbWindow *self, const Waiting *waiting, const PbAdapterFile *adapter)
{
  if (adapter != NULL && adapter->format != NULL)
    pb_show_toast (GTK_WIDGET (self), FALSE, _ ("“%s” is one of your formats now"),
                   adapter->format->title);
  pb_window_take_load (self, pb_load_job_new (g_strdupv (waiting->paths), waiting->text),
                       waiting->placement);
}

/* Setting up */

static void
on_saved (PbWindow *self, const PbAdapterFile *adapter, PbSetupDialog *dialog)
{
  read_waiting (self, get_waiting (dialog), adapter);
}

void
pb_window_set_up_format (PbWindow *self, GStrv paths, const char *text, PbPlacement placement)
{
  PbSetupDialog *dialog = pb_setup_dialog_new (GTK_WINDOW (self), (const char *const *) paths,
                                               text);

  set_waiting (dialog, (Waiting){ g_strdupv (paths), g_strdup (text), placement });
  g_signal_connect_object (dialog, "saved", G_CALLBACK (on_saved), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_offer_taken (PbWindow *self, const char *response, AdwMessageDialog *dialog)
{
  const Waiting *waiting = get_waiting (dialog);

  pb_window_set_up_format (self, waiting->paths, waiting->text, waiting->placement);
}

static void
on_attempts_wanted (PbWindow *self, const char *response, AdwMessageDialog *dialog)
{
  PbLoadJob *load = pb_load_job_new (g_strdupv (get_waiting (dialog)->paths), NULL);

  load->wants_results = TRUE;
  pb_window_take_load (self, load, PB_PLACEMENT_RESULTS);
}

static gboolean
are_tables (GStrv paths)
{
  for (GStrv path = paths; path != NULL && *path != NULL; path++)
    {
      g_autofree char *lower = g_ascii_strdown (*path, -1);

      if (!g_str_has_suffix (lower, ".csv") && !g_str_has_suffix (lower, ".tsv"))
        return FALSE;
    }
  return paths != NULL && *paths != NULL;
}

void
pb_window_offer_set_up (PbWindow *self,
                        AdwMessageDialog *message,
                        const PbLoadJob *load,
                        PbPlacement placement)
{
  GStrv paths = load->paths != NULL ? g_strdupv ((GStrv) load->foreign_paths->pdata) : NULL;

  set_waiting (message, (Waiting){ paths, g_strdup (load->text), placement });
  /* They may be a live game's, under headings that were not recognised. */
  if (self->document != NULL && are_tables (paths))
    {
      adw_message_dialog_add_response (message, "attempts", _ ("Import as _Players’ Attempts…"));
      g_signal_connect_object (message, "response::attempts", G_CALLBACK (on_attempts_wanted), self,
                               G_CONNECT_SWAPPED);
    }
  adw_message_dialog_add_response (message, "set-up", _ ("Set Up _Format…"));
  adw_message_dialog_set_response_appearance (message, "set-up", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (message, "set-up");
  gtk_window_set_focus (GTK_WINDOW (message), gtk_window_get_default_widget (GTK_WINDOW (message)));
  g_signal_connect_object (message, "response::set-up", G_CALLBACK (on_offer_taken), self,
                           G_CONNECT_SWAPPED);
}

static void
on_examples_chosen (GtkWidget *widget, GListModel *files)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) paths = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);
      g_autoptr (GError) error = NULL;
      const char *path = pb_get_local_path (file, &error);

      if (path == NULL)
        {
          pb_show_error (widget, _ ("Could Not Open the File"), error);
          return;
        }
      g_strv_builder_add (builder, path);
    }

  paths = g_strv_builder_end (builder);
  pb_window_set_up_format (PB_WINDOW (widget), paths, NULL, PB_PLACEMENT_OPEN);
}

static void
on_set_up_format (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pb_choose_files (
    widget, (PbFileRequest){ _ ("Choose Level Files of Your Game"), GTK_FILE_CHOOSER_ACTION_OPEN },
    on_examples_chosen);
}

void
pb_window_class_install_format_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "win.set-up-format", NULL, on_set_up_format);
}

/* Adding an adapter */

static void
on_adapter_response (PbWindow *self, const char *response, AdwMessageDialog *dialog)
{
  const Waiting *waiting = get_waiting (dialog);
  g_autoptr (GError) error = NULL;
  const PbAdapterFile *adapter = NULL;

  if (!g_str_equal (response, "close"))
    adapter = pb_adapters_save (waiting->adapter, g_str_equal (response, "replace"), &error);

  if (error != NULL)
    {
      pb_show_error (GTK_WIDGET (self), _ ("Could Not Add the Format"), error);
      return;
    }

  if (adapter != NULL && adapter->format != NULL)
    pb_format_setup_forget (adapter->format->id);
  read_waiting (self, waiting, adapter);
}

static gboolean
has_own_format (const char *id)
{
  g_autoptr (GPtrArray) own = pb_adapters_list_own ();

  for (guint i = 0; i < own->len; i++)
    {
      const PbFormat *format = ((PbAdapterFile *) own->pdata[i])->format;

      if (format != NULL && g_str_equal (format->id, id))
        return TRUE;
    }
  return FALSE;
}

static GStrv
dup_other_paths (const PbLoadJob *load)
{
  g_autoptr (GStrvBuilder) others = g_strv_builder_new ();

  for (char **path = load->paths; *path != NULL; path++)
    if (*path != load->adapter_path)
      g_strv_builder_add (others, *path);
  return g_strv_builder_end (others);
}

void
pb_window_offer_adapter (PbWindow *self, const PbLoadJob *load, PbPlacement placement)
{
  const PbFormat *format = pb_adapter_get_format (load->adapter);
  gboolean replaces = has_own_format (format->id);
  const char *response = replaces ? "replace" : "add";
  g_autofree char *name = g_filename_display_basename (load->adapter_path);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
    GTK_WINDOW (self), replaces ? _ ("Replace the Format?") : _ ("Add the Format?"), NULL));

  adw_message_dialog_format_body (
    dialog,
    replaces ? _ ("“%s” is an adapter for “%s”, which you have already. Yours will be kept, with "
                  "“~” after its name.")
             : _ ("“%s” is an adapter for “%s”. Playbench will keep a copy, and use it for that "
                  "game’s level files."),
    name, format->title);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), response,
                                    replaces ? _ ("_Replace") : _ ("_Add"), NULL);
  adw_message_dialog_set_response_appearance (
    dialog, response, replaces ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, replaces ? "close" : "add");

  set_waiting (dialog,
               (Waiting){ dup_other_paths (load), NULL, placement, g_strdup (load->adapter_text) });
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_adapter_response), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

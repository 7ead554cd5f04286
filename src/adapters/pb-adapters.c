#include "pb-adapters.h"

#include "pb-adapter.h"
#include "pb-error.h"
#include "pb-file.h"
#include "pb-sandbox.h"
#include "pb-text.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#define SHIPPED_RESOURCES PB_LUA_RESOURCES "/adapters/"

/* One version of a user's file. */
typedef struct
{
  PbAdapterFile file;
  char *text; /* NULL if it could not be read */
} Version;

static struct
{
  GRecMutex mutex;
  const PbGame *const *games;
  GPtrArray *shipped;  /* PbFormat; NULL until they are needed */
  GPtrArray *versions; /* all that were ever loaded, since their formats may still be in use */
  GPtrArray *own;      /* those that are in the folder; NULL until they are needed */
  const PbFormat *chosen;
} catalogue;

static const PbFormat *
load_for_good (const char *name, const char *text, PbAdapterKind kind, GError **error)
{
  PbAdapter *adapter = pb_adapter_new (catalogue.games, name, text, kind, error);

  return adapter != NULL ? pb_adapter_get_format (adapter) : NULL;
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static GPtrArray *
load_shipped (void)
{
  g_auto (GStrv) names = g_resources_enumerate_children (SHIPPED_RESOURCES, 0, NULL);
  GPtrArray *formats = g_ptr_array_new ();
  guint n_names = names != NULL ? g_strv_length (names) : 0;

  g_qsort_with_data (names, (int) n_names, sizeof *names, compare_names, NULL);
  for (guint i = 0; i < n_names; i++)
    {
      g_autofree char *path = g_strconcat (SHIPPED_RESOURCES, names[i], NULL);
      g_autoptr (GBytes) text = g_resources_lookup_data (path, 0, NULL);
      g_autoptr (GError) error = NULL;
      const PbFormat *format = load_for_good (names[i], g_bytes_get_data (text, NULL),
                                              PB_ADAPTER_SHIPPED, &error);

      if (format != NULL)
        g_ptr_array_add (formats, (gpointer) format);
      else
        g_critical ("%s", error->message);
    }
  return formats;
}

static gboolean
is_built_in (const char *id)
{
  for (const PbGame *const *game = catalogue.games; *game != NULL; game++)
    for (const PbFormat *const *format = pb_game_get_formats (*game); *format != NULL; format++)
      if (g_str_equal ((*format)->id, id))
        return TRUE;
  return g_strv_contains ((const char *[]){ "pack", "pdf", "png", NULL }, id);
}

static PbAdapter *
try_own (const char *name, const char *text, GError **error)
{
  g_autoptr (PbAdapter) adapter = pb_adapter_new (catalogue.games, name, text, PB_ADAPTER_OWN,
                                                  error);
  const char *id = adapter != NULL ? pb_adapter_get_format (adapter)->id : NULL;

  if (id == NULL || !is_built_in (id))
    return g_steal_pointer (&adapter);

  g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("%s: a built-in format has the id “%s”"), name,
               id);
  return NULL;
}

static Version *
load_version (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = pb_file_read_text (path, &error);
  g_autofree char *name = g_filename_display_name (path);
  PbAdapter *adapter;
  Version *version;

  for (guint i = 0; i < catalogue.versions->len; i++)
    {
      version = catalogue.versions->pdata[i];
      if (g_str_equal (version->file.path, path) && g_strcmp0 (version->text, text) == 0)
        return version;
    }

  adapter = text != NULL ? try_own (name, text, &error) : NULL;
  version = g_new (Version, 1);
  version->text = g_steal_pointer (&text);
  version->file = (PbAdapterFile){ g_strdup (path),
                                   adapter != NULL ? pb_adapter_get_format (adapter) : NULL,
                                   adapter == NULL ? g_strdup (error->message) : NULL };
  g_ptr_array_add (catalogue.versions, version);
  return version;
}

static GPtrArray *
load_own (void)
{
  g_autofree char *folder = pb_adapters_dup_folder ();
  g_autoptr (GPtrArray) paths = pb_file_list_folder (folder, NULL);
  GPtrArray *own = g_ptr_array_new ();

  for (guint i = 0; paths != NULL && i < paths->len; i++)
    if (g_str_has_suffix (paths->pdata[i], ".lua")
        && g_file_test (paths->pdata[i], G_FILE_TEST_IS_REGULAR))
      g_ptr_array_add (own, load_version (paths->pdata[i]));
  return own;
}

/* What is loaded is kept, so the caller's cancelling must not cut it short. */
static gpointer
load_missing (gpointer unused)
{
  if (catalogue.shipped == NULL)
    catalogue.shipped = load_shipped ();
  if (catalogue.own == NULL)
    catalogue.own = load_own ();
  return NULL;
}

static GRecMutexLocker *
open_catalogue (void)
{
  GRecMutexLocker *locker = g_rec_mutex_locker_new (&catalogue.mutex);

  if (catalogue.own == NULL)
    g_thread_join (g_thread_new ("adapters", load_missing, NULL));
  return locker;
}

static gboolean
has_id (gconstpointer format, gconstpointer id)
{
  return g_str_equal (((const PbFormat *) format)->id, id);
}

/* The first with an id hides the others. */
static void
add_format (GPtrArray *formats, const PbFormat *format)
{
  if (format != NULL && !g_ptr_array_find_with_equal_func (formats, format->id, has_id, NULL))
    g_ptr_array_add (formats, (gpointer) format);
}

static GPtrArray *
find_formats (GPtrArray *remarks)
{
  g_autoptr (GRecMutexLocker) locker = open_catalogue ();
  GPtrArray *formats = g_ptr_array_new ();

  add_format (formats, catalogue.chosen);
  for (guint i = 0; i < catalogue.own->len; i++)
    {
      const PbAdapterFile *file = catalogue.own->pdata[i];

      add_format (formats, file->format);
      if (file->error != NULL && remarks != NULL)
        pb_text_add_once (remarks,
                          g_strdup_printf (_ ("An adapter was passed over: %s"), file->error));
    }
  for (guint i = 0; i < catalogue.shipped->len; i++)
    add_format (formats, catalogue.shipped->pdata[i]);
  return formats;
}

void
pb_adapters_init (const PbGame *const *games)
{
  g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&catalogue.mutex);

  catalogue.games = games;
  if (catalogue.versions == NULL)
    catalogue.versions = g_ptr_array_new ();
  pb_formats_set_finder (find_formats);
}

void
pb_adapters_rescan (void)
{
  g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&catalogue.mutex);

  g_clear_pointer (&catalogue.own, g_ptr_array_unref);
}

const PbFormat *
pb_adapters_choose (const char *path, GError **error)
{
  g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new (&catalogue.mutex);
  g_autofree char *text = pb_file_read_text (path, error);
  g_autofree char *name = g_filename_display_name (path);

  catalogue.chosen = text != NULL ? load_for_good (name, text, PB_ADAPTER_CHOSEN, error) : NULL;
  return catalogue.chosen;
}

char *
pb_adapters_dup_folder (void)
{
  return g_build_filename (g_get_user_data_dir (), "playbench", "adapters", NULL);
}

GPtrArray *
pb_adapters_list_own (void)
{
  g_autoptr (GRecMutexLocker) locker = open_catalogue ();

  return g_ptr_array_copy (catalogue.own, NULL, NULL);
}

static char *
dup_path (const char *id)
{
  g_autofree char *folder = pb_adapters_dup_folder ();

  return g_strdup_printf ("%s/%s.lua", folder, id);
}

char *
pb_adapters_make_id (const char *title)
{
  g_autoptr (GPtrArray) formats = find_formats (NULL);
  g_autofree char *stem = pb_adapter_id_from_title (title);

  for (int number = 1;; number++)
    {
      g_autofree char *id = number > 1 ? g_strdup_printf ("%s-%d", stem, number) : g_strdup (stem);
      g_autofree char *path = dup_path (id);

      if (!is_built_in (id) && !g_ptr_array_find_with_equal_func (formats, id, has_id, NULL)
          && !g_file_test (path, G_FILE_TEST_EXISTS))
        return g_steal_pointer (&id);
    }
}

/* Where the user's adapter with @id is, or would be. */
static char *
find_path (const char *id)
{
  for (guint i = 0; i < catalogue.own->len; i++)
    {
      const PbAdapterFile *file = catalogue.own->pdata[i];

      if (file->format != NULL && has_id (file->format, id))
        return g_strdup (file->path);
    }
  return dup_path (id);
}

const PbAdapterFile *
pb_adapters_save (const char *text, gboolean replace, GError **error)
{
  g_autoptr (GRecMutexLocker) locker = open_catalogue ();
  g_autoptr (PbAdapter) adapter = try_own (_ ("the adapter"), text, error);
  g_autofree char *path = adapter != NULL ? find_path (pb_adapter_get_format (adapter)->id) : NULL;
  g_autofree char *folder = pb_adapters_dup_folder ();
  g_autoptr (PbStagedFile) staged = NULL;
  gboolean exists;

  if (path == NULL)
    return NULL;

  exists = g_file_test (path, G_FILE_TEST_EXISTS);
  if (exists && !replace)
    {
      g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_EXIST, _ ("there is an adapter “%s” already"),
                   pb_adapter_get_format (adapter)->id);
      return NULL;
    }

  g_mkdir_with_parents (folder, 0777);
  if ((staged = pb_file_stage (path, text, strlen (text), error)) == NULL
      || (exists && !pb_staged_file_keep_old (staged, error))
      || !pb_staged_file_commit (staged, error))
    return NULL;

  pb_adapters_rescan ();
  return &load_version (path)->file;
}

#include "pb-intake.h"

#include "pb-file.h"
#include "pb-level-facts.h"
#include "pb-progress.h"
#include "pb-registry.h"
#include "pb-text.h"

typedef enum
{
  STAGE_READ,
  STAGE_CHECK,
  N_STAGES,
} Stage;

static void
part_free (gpointer pointer)
{
  g_autofree PbIntakePart *part = pointer;

  g_free (part->path);
  pb_import_free (part->import);
}

static PbIntake *
intake_new (GStrv paths, const char *text)
{
  PbIntake *intake = g_new (PbIntake, 1);

  *intake = (PbIntake){
    .paths = paths,
    .text = g_strdup (text),
    .parts = g_ptr_array_new_with_free_func (part_free),
    .errors = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free),
    .facts = pb_facts_list_new (),
  };
  return intake;
}

PbIntake *
pb_intake_new_for_paths (GStrv paths)
{
  return intake_new (paths, NULL);
}

PbIntake *
pb_intake_new_for_text (const char *text)
{
  return intake_new (NULL, text);
}

void
pb_intake_free (PbIntake *intake)
{
  g_strfreev (intake->paths);
  g_free (intake->text);
  g_clear_pointer (&intake->options, json_node_unref);
  g_ptr_array_unref (intake->parts);
  g_ptr_array_unref (intake->errors);
  g_ptr_array_unref (intake->facts);
  g_free (intake);
}

static gboolean
can_join (const PbImport *whole, const PbImport *more)
{
  return !whole->is_pack && !more->is_pack
         && pb_pack_get_game (whole->pack) == pb_pack_get_game (more->pack)
         && pb_pack_check_length (
           pb_pack_get_length (whole->pack) + pb_pack_get_length (more->pack), NULL);
}

static void
join (PbImport *whole, const PbImport *more)
{
  g_autoptr (PbPack) first = whole->pack;
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();

  for (guint i = 0; i < pb_pack_get_length (more->pack); i++)
    g_ptr_array_add (levels, pb_pack_get_level (more->pack, i));

  whole->pack = pb_pack_splice (first, pb_pack_get_length (first), 0,
                                (PbLevel *const *) levels->pdata, levels->len);
  if (whole->preview_text == NULL)
    whole->preview_text = g_strdup (more->preview_text);
  for (guint i = 0; i < more->remarks->len; i++)
    pb_text_add_once (whole->remarks, g_strdup (more->remarks->pdata[i]));
}

/* A file of one level, in a format without ids, lends the level its name, as it does in a folder.
 * The command line does not do this: scripts count on "level-1" there. */
static void
name_after_file (PbImport *import, const char *path)
{
  g_autoptr (PbPack) pack = NULL;
  g_autoptr (PbLevel) named = NULL;
  g_autofree char *stem = pb_file_dup_stem (path);

  if (import->is_pack || pb_pack_get_length (import->pack) != 1
      || pb_pack_find (import->pack, "level-1") != 0 || !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return;

  pack = import->pack;
  named = pb_level_with_text (pb_pack_get_level (pack, 0), "id", stem);
  import->pack = pb_pack_with_level (pack, 0, named);
}

/* Reads @path, or the text if that is NULL. */
static void
read_source (PbIntake *intake, const char *path)
{
  GError *error = NULL;
  g_autoptr (PbImport) import =
    path != NULL
      ? pb_import_paths_full (pb_games, (const char *[]){ path, NULL }, intake->options, &error)
      : pb_import_text_full (pb_games, intake->text, intake->options, &error);
  PbIntakePart *part;

  if (import == NULL)
    {
      g_ptr_array_add (intake->errors, error);
      return;
    }
  if (path != NULL)
    name_after_file (import, path);

  for (guint i = 0; i < intake->parts->len; i++)
    {
      part = intake->parts->pdata[i];
      if (can_join (part->import, import))
        {
          join (part->import, import);
          part->has_more_paths = TRUE;
          return;
        }
    }

  part = g_new (PbIntakePart, 1);
  *part = (PbIntakePart){ .path = g_strdup (path), .import = g_steal_pointer (&import) };
  g_ptr_array_add (intake->parts, part);
}

static void
read_sources (PbIntake *intake)
{
  guint count = intake->paths != NULL ? g_strv_length (intake->paths) : 1;

  for (guint i = 0; i < count && pb_progress_report ((double) i / count, NULL); i++)
    {
      PbProgressSpan outer = pb_progress_enter (i, count);

      read_source (intake, intake->paths != NULL ? intake->paths[i] : NULL);
      pb_progress_leave (outer);
    }
}

static gboolean
check_level (int index, gpointer user_data, GError **error)
{
  const GPtrArray *facts = user_data;

  pb_level_facts_complete (facts->pdata[index]);
  /* Only the thread that is watched is heard, which is often enough. */
  return pb_progress_report ((double) index / facts->len, error);
}

/* The lists ask for these of hundreds of levels at once, which would freeze the window. */
static void
check_levels (PbIntake *intake, GCancellable *cancellable)
{
  GPtrArray *facts = intake->facts;

  for (guint i = 0; i < intake->parts->len; i++)
    {
      const PbPack *pack = ((PbIntakePart *) intake->parts->pdata[i])->import->pack;

      for (guint j = 0; j < pb_pack_get_length (pack); j++)
        g_ptr_array_add (facts, pb_level_facts_new (pb_pack_get_level (pack, j)));
    }

  pb_work_for_each (&(PbWork){ .cancellable = cancellable }, (int) facts->len, check_level, facts,
                    NULL);
}

void
pb_intake_read (PbIntake *intake, PbWork *work)
{
  PbProgressSpan whole;

  pb_progress_watch (work->cancellable, &work->n_done);
  whole = pb_progress_enter (STAGE_READ, N_STAGES);
  read_sources (intake);
  pb_progress_leave (whole);

  pb_progress_enter (STAGE_CHECK, N_STAGES);
  check_levels (intake, work->cancellable);
  pb_progress_leave (whole);
  pb_progress_unwatch ();
}

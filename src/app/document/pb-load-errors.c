#include "pb-load-errors.h"

#include "pb-adapters.h"
#include "pb-error.h"
#include "pb-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* The parts of a message of the form "FILE: ADAPTER:LINE: CAUSE". */
typedef struct
{
  char *file;  /* its name; NULL for pasted text */
  char *place; /* "jam.lua:15" */
  const char *cause;
} Fault;

static void
fault_clear (Fault *fault)
{
  g_free (fault->file);
  g_free (fault->place);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fault, fault_clear)

static gboolean
split_message (const char *message, const PbAdapterFile *adapter, Fault *fault)
{
  g_autofree char *path = g_filename_display_name (adapter->path);
  const char *start = strstr (message, path);
  const char *end = start != NULL ? strstr (start + strlen (path), ": ") : NULL;
  g_autofree char *file = NULL;
  g_autofree char *place = NULL;

  if (end == NULL)
    return FALSE;

  file = start - message > 2 ? g_strndup (message, start - message - strlen (": ")) : NULL;
  place = g_strndup (start, end - start);
  *fault = (Fault){ file != NULL ? g_path_get_basename (file) : NULL, g_path_get_basename (place),
                    end + strlen (": ") };
  return TRUE;
}

static gboolean
is_unknown_format (const GError *error)
{
  return g_error_matches (error, PB_ERROR, PB_ERROR_FORMAT);
}

/* A file that nothing reads may be meant for an adapter that does not load. */
static gboolean
find_fault (const GError *error, Fault *fault)
{
  g_autoptr (GPtrArray) own = pb_adapters_list_own ();

  for (guint i = 0; i < own->len; i++)
    {
      const PbAdapterFile *adapter = own->pdata[i];
      gboolean is_suspect = adapter->error != NULL && is_unknown_format (error);

      if (split_message (is_suspect ? adapter->error : error->message, adapter, fault))
        return TRUE;
    }
  return FALSE;
}

gboolean
pb_load_errors_blame_adapter (const GPtrArray *errors)
{
  for (guint i = 0; i < errors->len; i++)
    {
      g_auto (Fault) fault = { NULL };

      if (find_fault (errors->pdata[i], &fault))
        return TRUE;
    }
  return FALSE;
}

/* The library's words for what could be set up are meant for the command line too. */
static char *
describe_without_adapter (const PbLoadJob *load, const GError *error)
{
  if (is_unknown_format (error) && load->text != NULL && load->has_foreign)
    return g_strdup (_ ("The text is in no format that Playbench knows."));

  for (guint i = 0; is_unknown_format (error) && i < load->foreign_paths->len; i++)
    {
      g_autofree char *path = g_filename_display_name (load->foreign_paths->pdata[i]);
      g_autofree char *prefix = g_strconcat (path, ": ", NULL);
      g_autofree char *name = g_path_get_basename (path);

      if (g_str_has_prefix (error->message, prefix))
        return g_strdup_printf (_ ("“%s” is in no format that Playbench knows."), name);
    }
  return g_strdup (error->message);
}

static char *
describe_error (const PbLoadJob *load, const GError *error)
{
  g_auto (Fault) fault = { NULL };

  if (!find_fault (error, &fault))
    return describe_without_adapter (load, error);
  if (is_unknown_format (error))
    /* Translators: the first %s is a file and a line, as in "jam.lua:15", the second the cause. */
    return g_strdup_printf (
      _ ("One of your adapters has an error at %s: %s\n\nNo other format reads these levels. Mend "
         "that adapter if it is theirs, or set their format up."),
      fault.place, fault.cause);
  if (fault.file == NULL)
    /* Translators: the cause, then a file and a line, as in "jam.lua:15". */
    return g_strdup_printf (_ ("%s\n(Your adapter, %s)"), fault.cause, fault.place);
  /* Translators: a level's file, the cause, then a file and a line, as in "jam.lua:15". */
  return g_strdup_printf (_ ("“%s”: %s\n(Your adapter, %s)"), fault.file, fault.cause, fault.place);
}

char *
pb_load_errors_describe (const PbLoadJob *load)
{
  g_autoptr (GPtrArray) paragraphs = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < load->errors->len; i++)
    pb_text_add_once (paragraphs, describe_error (load, load->errors->pdata[i]));

  for (guint i = 0; i < load->foreign_paths->len; i++)
    if (g_file_test (load->foreign_paths->pdata[i], G_FILE_TEST_IS_DIR))
      pb_text_add_once (paragraphs,
                        g_strdup (_ ("A folder opens only when all its levels can be read.")));
  return g_strjoinv ("\n\n", (GStrv) paragraphs->pdata);
}

#include "pb-remarks.h"

#include "pb-text.h"

#include <glib/gi18n-lib.h>

#define MAX_NAMED 20
#define MAX_LISTED_LEVELS 10
#define MAX_SENTENCE_CHARACTERS 400

G_GNUC_PRINTF (2, 0)
static void
add_valist (PbRemarks *remarks, const char *format, va_list args)
{
  g_autofree char *sentence = g_strdup_vprintf (format, args);
  gboolean is_long = g_utf8_strlen (sentence, -1) > MAX_SENTENCE_CHARACTERS;

  /* It may quote a cell or an id of any length. */
  if (is_long)
    *g_utf8_offset_to_pointer (sentence, MAX_SENTENCE_CHARACTERS) = '\0';
  g_ptr_array_add (remarks->sentences,
                   g_strconcat (remarks->name, ": ", sentence, is_long ? "…" : "", NULL));
}

void
pb_remarks_add (PbRemarks *remarks, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  add_valist (remarks, format, args);
  va_end (args);
}

void
pb_remarks_skip (PbRemarks *remarks, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  if (++remarks->n_skipped <= MAX_NAMED)
    add_valist (remarks, format, args);
  va_end (args);
}

void
pb_remarks_miss_level (PbRemarks *remarks, const char *id)
{
  if (remarks->missing == NULL)
    remarks->missing = g_ptr_array_new_with_free_func (g_free);
  if (remarks->missing->len <= MAX_LISTED_LEVELS)
    pb_text_add_once (remarks->missing, g_strdup_printf ("“%s”", id));
}

static void
name_missing (PbRemarks *remarks, GPtrArray *missing)
{
  g_autofree char *list = NULL;

  if (missing->len > MAX_LISTED_LEVELS)
    {
      g_ptr_array_set_size (missing, MAX_LISTED_LEVELS);
      /* Translators: ends a list of levels. */
      g_ptr_array_add (missing, g_strdup (_ ("others")));
    }
  list = pb_text_join (missing, G_MAXUINT);
  pb_remarks_add (
    remarks,
    g_dngettext (GETTEXT_PACKAGE, "The pack has no level %s, so its results do not count.",
                 "The pack has no levels %s, so their results do not count.", missing->len),
    list);
}

void
pb_remarks_finish (PbRemarks *remarks)
{
  g_autoptr (GPtrArray) missing = g_steal_pointer (&remarks->missing);

  if (remarks->n_skipped > MAX_NAMED)
    pb_remarks_add (remarks,
                    g_dngettext (GETTEXT_PACKAGE, "%u more is skipped.", "%u more are skipped.",
                                 remarks->n_skipped - MAX_NAMED),
                    remarks->n_skipped - MAX_NAMED);
  if (missing != NULL)
    name_missing (remarks, missing);
  remarks->n_skipped = 0;
}

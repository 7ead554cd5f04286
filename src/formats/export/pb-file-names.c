#include "pb-file-names.h"

#include "pb-error.h"
#include "pb-file.h"
#include "pb-source-file.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define DIGITS "0123456789"
#define MAX_STEM_BYTES 200

/* Appends what the field between a pair of braces stands for. */
static gboolean
append_field (GString *text, const char *field, const char *id, const char *name, guint number)
{
  guint64 width = 0;

  if (g_str_equal (field, "id"))
    g_string_append (text, id);
  else if (g_str_equal (field, "name"))
    g_string_append (text, name);
  else if (g_str_equal (field, "number")
           || (g_str_has_prefix (field, "number:")
               && g_ascii_string_to_unsigned (field + strlen ("number:"), 10, 1, 9, &width, NULL)))
    g_string_append_printf (text, "%0*u", (int) width, number);
  else
    return FALSE;
  return TRUE;
}

char *
pb_pattern_fill (const char *pattern, const char *id, const char *name, guint number)
{
  g_autoptr (GString) text = g_string_new (NULL);
  const char *at = pattern;

  for (const char *open; (open = strchr (at, '{')) != NULL;)
    {
      gsize length = strcspn (open + 1, "}");
      g_autofree char *field = g_strndup (open + 1, length);

      g_string_append_len (text, at, open - at);
      if (open[1 + length] != '}' || !append_field (text, field, id, name, number))
        return NULL;
      at = open + length + 2;
    }
  g_string_append (text, at);
  return g_string_free (g_steal_pointer (&text), FALSE);
}

gboolean
pb_file_names_is_portable (const char *stem)
{
  g_autofree char *printable = pb_text_printable (stem);

  return stem[0] != '\0' && stem[0] != '.' && strpbrk (stem, "/\\:*?\"<>|") == NULL
         && g_str_equal (stem, printable) && strlen (stem) <= MAX_STEM_BYTES;
}

char *
pb_file_names_expand (const char *pattern, const PbPack *pack, guint index, GError **error)
{
  const PbLevel *level = pb_pack_get_level (pack, index);
  g_autofree char *stem = pb_pattern_fill (pattern, pb_level_get_id (level),
                                           pb_level_get_title (level), index + 1);

  if (stem == NULL)
    {
      g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                   _ ("the file names “%s” may hold only these in braces: %s"), pattern,
                   PB_PATTERN_FIELDS);
      return NULL;
    }
  if (pb_file_names_is_portable (stem))
    return g_steal_pointer (&stem);

  g_set_error (error, PB_ERROR, PB_ERROR_REFUSED,
               _ ("level “%s”: “%s” cannot be a file name; change it, or name the files otherwise"),
               pb_level_get_id (level), stem);
  return NULL;
}

/* What is the same for stems that some system would make one file of. */
static char *
fold (const char *stem)
{
  g_autofree char *folded = g_utf8_casefold (stem, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

/* "level_010" after "level_009". NULL if @stem does not end with a number. */
static char *
count_on (const char *stem)
{
  const char *digits = stem + strlen (stem);
  guint64 number;

  while (digits > stem && g_ascii_isdigit (digits[-1]))
    digits--;
  if (!g_ascii_string_to_unsigned (digits, 10, 0, G_MAXINT, &number, NULL))
    return NULL;
  return g_strdup_printf ("%.*s%0*u", (int) (digits - stem), stem, (int) strlen (digits),
                          (guint) number + 1);
}

/* Takes @stem, which may be NULL, and returns it unless it is @taken. */
static char *
claim (GHashTable *taken, char *stem)
{
  if (stem != NULL && (!pb_file_names_is_portable (stem) || !g_hash_table_add (taken, fold (stem))))
    g_clear_pointer (&stem, g_free);
  return stem;
}

GPtrArray *
pb_file_names_recall (const PbPack *pack, const PbFormat *format)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *stems = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *next = NULL;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      const char *name = pb_source_file_get (pack, pb_pack_get_level (pack, i), format).name;

      g_ptr_array_add (stems, claim (taken, name != NULL ? pb_file_dup_stem (name) : NULL));
    }

  for (guint i = 0; i < stems->len; i++)
    {
      while (stems->pdata[i] == NULL && next != NULL && pb_file_names_is_portable (next))
        {
          g_autofree char *tried = next;

          stems->pdata[i] = claim (taken, g_strdup (tried));
          next = count_on (tried);
        }

      g_free (next);
      next = stems->pdata[i] != NULL ? count_on (stems->pdata[i]) : NULL;
    }
  return stems;
}

/* The last number in @id, or -1. */
static int
find_number (const char *id)
{
  g_auto (GStrv) parts = g_regex_split_simple ("(\\d{1,9})\\D*$", id, 0, 0);

  return parts[0] != NULL && parts[1] != NULL ? (int) g_ascii_strtoll (parts[1], NULL, 10) : -1;
}

GArray *
pb_file_names_number_new (const PbPack *pack, const PbFormat *format)
{
  g_autoptr (GHashTable) files = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (int));
  GArray *numbers = g_array_new (FALSE, TRUE, sizeof (int));
  int last = 0;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      const char *name = pb_source_file_get (pack, level, format).name;
      gboolean is_new = name == NULL || !g_hash_table_add (files, (gpointer) name);
      int number = is_new ? -1 : find_number (pb_level_get_id (level));

      if (!is_new && number < 0)
        number = (int) g_hash_table_size (files);
      g_hash_table_add (taken, GINT_TO_POINTER (number));
      g_array_append_val (own, number);
    }

  g_array_set_size (numbers, own->len);
  for (guint i = 0; i < own->len; i++)
    if (g_array_index (own, int, i) >= 0)
      last = g_array_index (own, int, i);
    else
      {
        while (!g_hash_table_add (taken, GINT_TO_POINTER (++last)))
          continue;
        g_array_index (numbers, int, i) = last;
      }
  return numbers;
}

gboolean
pb_file_names_check_distinct (const GPtrArray *stems, GError **error)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < stems->len; i++)
    {
      if (!g_hash_table_add (taken, fold (stems->pdata[i])))
        {
          g_set_error (error, PB_ERROR, PB_ERROR_REFUSED,
                       _ ("two levels would have the file name “%s”, in the same or another case"),
                       (char *) stems->pdata[i]);
          return FALSE;
        }
    }
  return TRUE;
}

/* By their numbers, for as long as the text around those is the same: "2-7b" and "2-7c" tie. */
static int
compare_numbers (const char *a, const char *b)
{
  for (;;)
    {
      gsize length = strcspn (a, DIGITS);
      char *rest_a;
      char *rest_b;
      guint64 number_a;
      guint64 number_b;

      if (a[length] == '\0' || strncmp (a, b, length) != 0 || !g_ascii_isdigit (b[length]))
        return 0;

      number_a = g_ascii_strtoull (a + length, &rest_a, 10);
      number_b = g_ascii_strtoull (b + length, &rest_b, 10);
      if (number_a != number_b)
        return number_a < number_b ? -1 : 1;
      a = rest_a;
      b = rest_b;
    }
}

/* Names that begin alike up to their first number are one series. */
gboolean
pb_file_names_find_disorder (const GPtrArray *stems, guint *early, guint *late)
{
  g_autoptr (GHashTable) last = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < stems->len; i++)
    {
      const char *stem = stems->pdata[i];
      g_autofree char *series = g_strndup (stem, strcspn (stem, DIGITS));
      gpointer before;

      if (g_str_equal (series, stem))
        continue;

      if (g_hash_table_lookup_extended (last, series, NULL, &before)
          && compare_numbers (stem, stems->pdata[GPOINTER_TO_UINT (before)]) < 0)
        {
          *early = i;
          *late = GPOINTER_TO_UINT (before);
          return TRUE;
        }
      g_hash_table_insert (last, g_steal_pointer (&series), GUINT_TO_POINTER (i));
    }
  return FALSE;
}

char *
pb_file_names_suggest (const GPtrArray *stems)
{
  g_autofree char *count = g_strdup_printf ("%u", stems->len);
  const char *first = stems->len > 0 ? stems->pdata[0] : "";
  gsize length = strcspn (first, DIGITS "{");
  gsize width = 0;

  for (guint i = 0; i < stems->len; i++)
    {
      const char *stem = stems->pdata[i];
      gsize n_digits = strncmp (stem, first, length) == 0 ? strspn (stem + length, DIGITS) : 0;

      if (n_digits == 0 || stem[length + n_digits] != '\0')
        return g_strdup_printf ("{number:%d}-{id}", (int) MAX (2, strlen (count)));
      if (stem[length] == '0' && n_digits > 1)
        width = MIN (n_digits, 9);
    }

  return width > 0 ? g_strdup_printf ("%.*s{number:%d}", (int) length, first, (int) width)
                   : g_strdup_printf ("%.*s{number}", (int) length, first);
}

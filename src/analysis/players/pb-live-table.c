#include "pb-csv.h"
#include "pb-gzip.h"
#include "pb-results-private.h"

#include <glib/gi18n-lib.h>

#define N_STORED_CELLS 5

static void
level_free (gpointer data)
{
  PbTableLevel *level = data;

  g_free (level->level_id);
  pb_played_version_unref (level->version);
  g_array_unref (level->totals);
  g_free (level);
}

PbLiveTable *
pb_live_table_new (const char *name, const PbColumns *columns)
{
  PbLiveTable *table = g_atomic_rc_box_new0 (PbLiveTable);

  table->name = g_utf8_make_valid (name, -1);
  table->columns = *columns;
  table->levels = g_ptr_array_new_with_free_func (level_free);
  return table;
}

static void
table_clear (gpointer data)
{
  PbLiveTable *table = data;

  g_free (table->id);
  g_free (table->name);
  g_ptr_array_unref (table->levels);
}

void
pb_live_table_unref (PbLiveTable *table)
{
  g_atomic_rc_box_release_full (table, table_clear);
}

PbTableLevel *
pb_live_table_add_level (PbLiveTable *table, const char *id, PbPlayedVersion *version)
{
  PbTableLevel *level = g_new0 (PbTableLevel, 1);

  level->level_id = g_strdup (id);
  level->version = version;
  level->totals = g_array_new (FALSE, FALSE, sizeof (PbPlayerTotal));
  g_ptr_array_add (table->levels, level);
  return level;
}

char *
pb_table_level_pack (const PbTableLevel *level)
{
  g_autoptr (GString) csv = g_string_new (NULL);

  for (guint i = 0; i < level->totals->len; i++)
    {
      const PbPlayerTotal *total = &g_array_index (level->totals, PbPlayerTotal, i);

      g_string_append_printf (csv, "%llx,%lld,%lld,%lld,%lld\n", (unsigned long long) total->player,
                              (long long) total->attempts, (long long) total->wins,
                              (long long) total->gave_up, (long long) total->first_win);
    }
  return pb_gzip_encode (csv->str, csv->len);
}

static gboolean
parse_total (const GArray *row, PbPlayerTotal *total)
{
  const PbCsvCell *cells = (const PbCsvCell *) row->data;

  return row->len == N_STORED_CELLS
         && g_ascii_string_to_unsigned (cells[0].text, 16, 0, G_MAXUINT64, &total->player, NULL)
         && g_ascii_string_to_signed (cells[1].text, 10, 1, PB_MAX_TABLE_ATTEMPTS, &total->attempts,
                                      NULL)
         && g_ascii_string_to_signed (cells[2].text, 10, 0, total->attempts, &total->wins, NULL)
         && g_ascii_string_to_signed (cells[3].text, 10, 0, total->attempts, &total->gave_up, NULL)
         && g_ascii_string_to_signed (cells[4].text, 10, -1, total->attempts, &total->first_win,
                                      NULL);
}

gint64
pb_table_level_unpack (PbTableLevel *level, const PbReader *packed)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *csv = pb_gzip_decode_text (pb_reader_string (packed, NULL), &error);
  PbCsvReader reader = pb_csv_reader (csv, ',');
  gint64 attempts = 0;

  if (csv == NULL)
    pb_reader_fail (packed, "%s", error->message);

  while (csv != NULL && !pb_reader_failed (packed) && !pb_csv_at_end (&reader))
    {
      g_autoptr (GArray) row = pb_csv_read_row (&reader, NULL);
      PbPlayerTotal total;

      if (row != NULL && parse_total (row, &total))
        {
          g_array_append_val (level->totals, total);
          attempts += total.attempts;
        }
      else
        pb_reader_fail (packed, _ ("a player’s totals are damaged"));
    }
  return attempts;
}

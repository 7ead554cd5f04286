/* Adds up the rows of a live game's table, for each level and player. */

#include "pb-csv.h"
#include "pb-error.h"
#include "pb-level-finder.h"
#include "pb-remarks.h"
#include "pb-results-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define PROGRESSION "progression"
#define FNV_OFFSET G_GUINT64_CONSTANT (0xcbf29ce484222325)
#define FNV_PRIME G_GUINT64_CONSTANT (0x100000001b3)

/* What one row says, or all those of a player at a level. */
typedef struct
{
  guint64 player;
  gint64 starts;
  gint64 ends;
  gint64 wins;
  gint64 quits;
  gint64 first_win;
} Counts;

typedef struct
{
  const PbTablePreview *preview;
  const PbColumns *columns;
  PbLevelFinder *finder;
  PbRemarks *remarks;

  GPtrArray *levels; /* for each level of the pack, NULL or the set of its players' Counts */
  guint64 *worlds;   /* and the digest_world() of its first row, or 0 */
  gboolean mixes_worlds;
  guint64 digest;
  guint n_rows;
  guint n_counts; /* rows whose outcome is a number above 1 */
  gboolean has_level_0;
} Reading;

/* It is stored, so it must never change. */
static guint64
digest_text (guint64 digest, const char *text)
{
  for (; *text != '\0'; text++)
    digest = (digest ^ (guchar) *text) * FNV_PRIME;
  return digest * FNV_PRIME;
}

/* The rows' digests are added, so a table is the same however it is sorted. 0 for an empty row. */
static guint64
digest_row (const GArray *row)
{
  guint64 digest = FNV_OFFSET;

  for (guint i = 0; i < row->len; i++)
    if (*g_array_index (row, PbCsvCell, i).text != '\0')
      digest = digest_text (digest, g_array_index (row, PbCsvCell, i).text);
  return digest != FNV_OFFSET ? (digest ^ digest >> 32) * FNV_PRIME : 0;
}

/* Cells */

static gboolean
is_count (double number)
{
  return number >= 0 && number <= (double) PB_MAX_TABLE_ATTEMPTS && number == floor (number);
}

static gboolean
read_count (const Reading *reading, const PbCsvCell *cell, gint64 *count, GError **error)
{
  PbCsvNumber number;
  double usual;
  double other;

  if (g_ascii_string_to_signed (cell->text, 10, 0, PB_MAX_TABLE_ATTEMPTS, count, NULL))
    return TRUE;

  /* A spreadsheet that puts semicolons between cells has a decimal comma. */
  number = pb_csv_parse_number (cell->text, 0);
  usual = reading->preview->delimiter == ';' ? number.with_comma : number.with_point;
  other = reading->preview->delimiter == ';' ? number.with_point : number.with_comma;
  if (is_count (usual) && is_count (other) && usual < other)
    return pb_csv_fail (cell, error, _ ("“%s” may be %.0f or %.0f; write it with digits only"),
                        cell->text, usual, other);
  if (!is_count (usual) && !is_count (other))
    return pb_csv_fail (cell, error, _ ("“%s” is not a count"), cell->text);

  *count = (gint64) (is_count (usual) ? usual : other);
  return TRUE;
}

static gboolean
read_word (const char *text, Counts *counts)
{
  static const struct
  {
    const char *words[10];
    Counts counts;
  } meanings[] = {
    { { "complete", "completed", "won", "win", "success", "pass", "passed", "victory", "cleared" },
      { .ends = 1, .wins = 1 } },
    { { "fail", "failed", "failure", "lost", "lose", "loss", "defeat" }, { .ends = 1 } },
    { { "quit", "abandoned", "gave up" }, { .ends = 1, .quits = 1 } },
    { { "start", "started" }, { .starts = 1 } },
  };
  gboolean has_won;

  for (guint i = 0; i < G_N_ELEMENTS (meanings); i++)
    for (const char *const *word = meanings[i].words; *word != NULL; word++)
      if (g_ascii_strcasecmp (text, *word) == 0)
        {
          *counts = meanings[i].counts;
          return TRUE;
        }

  if (!pb_csv_parse_bool (text, &has_won))
    return FALSE;
  *counts = (Counts){ .ends = 1, .wins = has_won };
  return TRUE;
}

static gboolean
read_attempt (Reading *reading, const PbCsvCell *won, Counts *counts, GError **error)
{
  if (read_word (won->text, counts))
    return TRUE;

  *counts = (Counts){ .ends = 1 };
  if (read_count (reading, won, &counts->wins, NULL) && counts->wins <= 1)
    return TRUE;

  reading->n_counts += counts->wins > 1;
  return pb_csv_fail (won, error, _ ("“%s” is not true, false, 1, 0, Start, Fail or Complete"),
                      won->text);
}

static gboolean
read_total (const Reading *reading,
            const PbCsvCell *won,
            const PbCsvCell *attempts,
            Counts *counts,
            GError **error)
{
  if (!read_word (won->text, counts) && !read_count (reading, won, &counts->wins, error))
    return FALSE;
  if (counts->starts > 0)
    return pb_csv_fail (won, error, _ ("“%s” is not a count"), won->text);
  if (!read_count (reading, attempts, &counts->ends, error))
    return FALSE;
  if (counts->wins > counts->ends)
    return pb_csv_fail (won, error, _ ("there are more wins than attempts"));

  counts->quits = 0;
  counts->first_win = -1;
  return TRUE;
}

/* Rows */

static const PbCsvCell *
get_cell (const Reading *reading, const GArray *row, PbColumn column)
{
  int index = reading->columns->index[column];

  return index >= 0 ? &g_array_index (row, PbCsvCell, index) : NULL;
}

static gboolean
check_length (const Reading *reading, const GArray *row, GError **error)
{
  const PbCsvCell *cells = (const PbCsvCell *) row->data;
  guint n_names = g_strv_length (reading->preview->names);

  for (int i = 0; i < PB_N_COLUMNS; i++)
    if (reading->columns->index[i] >= (int) row->len)
      return pb_csv_fail (&cells[row->len - 1], error,
                          _ ("the row ends before the column “%s”; the file may be cut off"),
                          reading->preview->names[reading->columns->index[i]]);

  for (guint i = n_names; i < row->len; i++)
    if (*cells[i].text != '\0')
      return pb_csv_fail (&cells[i], error,
                          _ ("the header has only %u columns; a cell with “%c” in it needs quotes"),
                          n_names, reading->preview->delimiter);
  return TRUE;
}

static gboolean
is_progression (const char *name)
{
  return g_ascii_strncasecmp (name, PROGRESSION, strlen (PROGRESSION)) == 0;
}

/* Of the parts of a progression that come before the level's, such as its world. */
static guint64
digest_world (const Reading *reading, const GArray *row)
{
  GStrv names = reading->preview->names;
  const char *level_name = names[reading->columns->index[PB_COLUMN_LEVEL]];
  guint64 digest = FNV_OFFSET;

  for (guint i = 0; is_progression (level_name) && names[i] != NULL && i < row->len; i++)
    if (is_progression (names[i]) && g_ascii_strcasecmp (names[i], level_name) < 0)
      digest = digest_text (digest, g_array_index (row, PbCsvCell, i).text);
  return digest;
}

static void
note_world (Reading *reading, int level, const GArray *row)
{
  guint64 world = digest_world (reading, row);

  if (reading->worlds[level] == 0)
    reading->worlds[level] = world;
  reading->mixes_worlds |= reading->worlds[level] != world;
}

/* An attempt has a start, an end or both. */
static gint64
count_attempts (const Counts *counts)
{
  return MAX (counts->starts, counts->ends);
}

static Counts *
find_player (Reading *reading, int level, guint64 player)
{
  Counts *counts;

  if (reading->levels->pdata[level] == NULL)
    reading->levels->pdata[level] = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free,
                                                           NULL);
  if ((counts = g_hash_table_lookup (reading->levels->pdata[level], &player)) == NULL)
    {
      counts = g_memdup2 (&(Counts){ player }, sizeof (Counts));
      g_hash_table_add (reading->levels->pdata[level], counts);
    }
  return counts;
}

static void
add_counts (Counts *sum, const Counts *row)
{
  sum->starts += row->starts;
  sum->ends += row->ends;
  sum->wins += row->wins;
  sum->quits += row->quits;
  if (sum->first_win == 0)
    sum->first_win = row->wins > 0 && row->first_win == 0 ? count_attempts (sum) : row->first_win;
}

static gboolean
read_row (Reading *reading, const GArray *row, GError **error)
{
  const PbCsvCell *level;
  const PbCsvCell *player;
  const PbCsvCell *won;
  const PbCsvCell *attempts;
  Counts counts = { 0 };
  Counts *sum;
  int index;

  if (!check_length (reading, row, error))
    return FALSE;

  level = get_cell (reading, row, PB_COLUMN_LEVEL);
  player = get_cell (reading, row, PB_COLUMN_PLAYER);
  won = get_cell (reading, row, PB_COLUMN_WON);
  attempts = get_cell (reading, row, PB_COLUMN_ATTEMPTS);
  if (*level->text == '\0')
    return pb_csv_fail (level, error, _ ("it names no level"));
  if (attempts != NULL ? !read_total (reading, won, attempts, &counts, error)
                       : !read_attempt (reading, won, &counts, error))
    return FALSE;

  if ((index = pb_level_finder_look_up (reading->finder, pb_csv_unguard (level->text))) < 0)
    {
      pb_remarks_miss_level (reading->remarks, level->text);
      reading->has_level_0 |= g_str_equal (level->text, "0");
    }
  if (index < 0 || count_attempts (&counts) == 0)
    return TRUE;

  note_world (reading, index, row);
  sum = find_player (
    reading, index,
    player != NULL && *player->text != '\0' ? digest_text (FNV_OFFSET, player->text) : 0);
  if (count_attempts (sum) + count_attempts (&counts) > PB_MAX_TABLE_ATTEMPTS)
    return pb_csv_fail (won, error, _ ("the limit is %lld attempts"),
                        (long long) PB_MAX_TABLE_ATTEMPTS);
  add_counts (sum, &counts);
  return TRUE;
}

static gboolean
read_rows (Reading *reading, const char *text, PbWork *work, GError **error)
{
  const PbTablePreview *preview = reading->preview;
  PbCsvReader reader = { text + preview->body_offset, preview->delimiter, preview->body_line };

  while (!pb_csv_at_end (&reader))
    {
      g_autoptr (GArray) row = pb_csv_read_row (&reader, error);
      g_autoptr (GError) damage = NULL;
      guint64 digest;

      if (row == NULL
          || g_cancellable_set_error_if_cancelled (pb_work_get_cancellable (work), error))
        return FALSE;
      if ((digest = digest_row (row)) == 0)
        continue;

      reading->digest += digest;
      reading->n_rows++;
      if (!read_row (reading, row, &damage))
        pb_remarks_skip (reading->remarks, _ ("A row is skipped (%s)."), damage->message);
    }

  /* Its zeros and ones alone would give a rate, and a wrong one. */
  if (reading->n_counts > 1 && reading->n_counts > reading->n_rows / 50)
    {
      g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                   _ ("the column “%s” has numbers above 1; if they count wins, choose a column "
                      "for the attempts too"),
                   preview->names[reading->columns->index[PB_COLUMN_WON]]);
      return FALSE;
    }
  return TRUE;
}

/* The table */

static int
compare_players (gconstpointer a, gconstpointer b)
{
  const PbPlayerTotal *first = a;
  const PbPlayerTotal *second = b;

  return (first->player > second->player) - (first->player < second->player);
}

static void
add_level (PbLiveTable *table, const PbLevel *level, GHashTable *players)
{
  const char *id = pb_level_get_id (level);
  GArray *totals = pb_live_table_add_level (table, id, pb_played_version_new (level, id))->totals;
  GHashTableIter iter;
  Counts *counts;

  g_hash_table_iter_init (&iter, players);
  while (g_hash_table_iter_next (&iter, (gpointer *) &counts, NULL))
    {
      gint64 attempts = count_attempts (counts);
      PbPlayerTotal total = { counts->player, attempts, counts->wins,
                              counts->quits + attempts - counts->ends,
                              counts->player != 0 ? counts->first_win : -1 };

      g_array_append_val (totals, total);
      table->attempts += attempts;
    }
  g_array_sort (totals, compare_players);
}

static void
free_players (gpointer players)
{
  if (players != NULL)
    g_hash_table_unref (players);
}

static PbLiveTable *
read_table (Reading *reading, const char *text, const PbPack *pack, PbWork *work, GError **error)
{
  g_autoptr (PbLiveTable) table = pb_live_table_new (reading->remarks->name, reading->columns);
  guint n_names = g_strv_length (reading->preview->names);

  for (int i = 0; i < PB_N_COLUMNS; i++)
    g_return_val_if_fail (reading->columns->index[i] < (int) n_names, NULL);

  if (!pb_columns_check (reading->columns, error) || !read_rows (reading, text, work, error))
    return NULL;
  if (reading->mixes_worlds)
    {
      g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                   _ ("rows of different worlds have the same “%s”; keep one world’s rows, or add "
                      "a column with each level’s id"),
                   reading->preview->names[reading->columns->index[PB_COLUMN_LEVEL]]);
      return NULL;
    }

  table->id = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", reading->digest);
  for (guint i = 0; i < reading->levels->len; i++)
    if (reading->levels->pdata[i] != NULL)
      add_level (table, pb_pack_get_level (pack, i), reading->levels->pdata[i]);
  if (table->attempts == 0)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                           _ ("no row has an attempt at a level of this pack"));
      return NULL;
    }

  if (reading->has_level_0)
    pb_remarks_add (reading->remarks, _ ("Levels are numbered from 1. If this table counts from 0, "
                                         "each level has been given the next one’s rows."));
  if (reading->columns->index[PB_COLUMN_PLAYER] < 0)
    pb_remarks_add (reading->remarks,
                    _ ("Without a column for the player, attempts count as independent, so the "
                       "intervals may be too narrow."));
  return g_steal_pointer (&table);
}

PbResults *
pb_results_read_table (const char *text,
                       const char *name,
                       const PbColumns *columns,
                       const PbPack *pack,
                       PbWork *work,
                       GPtrArray *remarks,
                       GError **error)
{
  g_auto (PbRemarks) own_remarks = { remarks, name };
  g_autoptr (PbTablePreview) preview = pb_table_preview_new (text, error);
  g_autoptr (PbLevelFinder) finder = pb_level_finder_new (pack);
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func (free_players);
  g_autofree guint64 *worlds = g_new0 (guint64, pb_pack_get_length (pack));
  Reading reading = { preview, columns, finder, &own_remarks, levels, worlds };
  PbLiveTable *table;
  PbResults *results;

  g_ptr_array_set_size (levels, (int) pb_pack_get_length (pack));
  if (preview == NULL || (table = read_table (&reading, text, pack, work, error)) == NULL)
    {
      g_prefix_error (error, "%s: ", name);
      return NULL;
    }

  results = pb_results_new (pb_pack_get_game (pack));
  results->n_skipped = own_remarks.n_skipped;
  g_ptr_array_add (results->tables, table);
  return results;
}

#include "match3-level.h"
#include "pb-error.h"
#include "pb-format.h"
#include "pb-grid-text.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_TITLE_LINES 8
/* Enough beyond the greatest board for an error that gives the size of one that is too large. */
#define MAX_CELLS 100000

#define MAX_QUOTED_CHARS 40

/* These are common in titles too, so they count as things only where a row is in question. */
#define WORDLIKE_SYMBOLS "X_45"

/* All that a level gets beside its board. What a file means must not change with the new level. */
#define SETTINGS                                                                                   \
  "{\"moves\": 15, \"refill\": \"random\", \"goals\": [{\"type\": \"collect\", \"tile\": \"R\", "  \
  "\"count\": 20}]}"

#define DELIMITERS ",;\t"
#define BETWEEN_CELLS DELIMITERS " \""
#define SEPARATORS BETWEEN_CELLS "/\r\n"

/* The characters of some text, by what they are on a board. */
typedef struct
{
  gssize n_tiles;
  gssize n_things;
  gssize n_wordlike;
  gssize n_others;
} Count;

static Count
count (const char *text, gsize length)
{
  Count count = { 0 };
  gssize n_bytes[G_MAXUINT8 + 1] = { 0 };
  Match3Tile tile;

  for (gsize i = 0; i < length; i++)
    n_bytes[(guchar) text[i]]++;

  for (int c = 1; c <= G_MAXUINT8; c++)
    {
      if (n_bytes[c] == 0 || strchr (SEPARATORS, c) != NULL)
        continue;
      if (match3_tile_parse ((char) c, &tile))
        count.n_tiles += n_bytes[c];
      else if (strchr (WORDLIKE_SYMBOLS, g_ascii_toupper ((char) c)) != NULL)
        count.n_wordlike += n_bytes[c];
      else if (strchr (MATCH3_THING_SYMBOLS, g_ascii_toupper ((char) c)) != NULL)
        count.n_things += n_bytes[c];
      else
        count.n_others += n_bytes[c];
    }
  return count;
}

static gssize
count_all (Count count)
{
  return count.n_tiles + count.n_things + count.n_wordlike + count.n_others;
}

/* A row with a wrong letter is no title: it is about as long as the next, and nearly all tiles. */
static gboolean
is_title (Count line, Count next)
{
  gssize difference = ABS (count_all (line) - count_all (next));
  gssize n_odd = line.n_wordlike + line.n_others;

  if (difference == 0)
    return n_odd > 1 && 3 * n_odd >= count_all (line);
  return n_odd > 1 || (n_odd == 1 && difference > 1);
}

/* Symbols of a board alone, as many as the row of @next has, and neither a number nor an underline.
 */
static gboolean
is_whole_row (const char *line, Count cells, Count next)
{
  gsize length = strcspn (line, "\r\n");

  return cells.n_others == 0 && count_all (cells) == count_all (next)
         && strspn (line, "12345 ") < length && strspn (line, "_ ") < length;
}

/* Capitals alone, as many as the row of @next has: tiles of another game, and no word. */
static gboolean
is_spelled_as_row (const char *line, const char *next)
{
  gsize length = strcspn (line, "\r\n");

  if (length != strcspn (next, "\r\n"))
    return FALSE;

  for (gsize i = 0; i < length; i++)
    if (strchr (SEPARATORS, next[i]) != NULL ? line[i] != next[i]
                                             : !g_ascii_isupper (line[i]) && line[i] != next[i])
      return FALSE;
  return TRUE;
}

static const char *
skip_titles (const char *text)
{
  for (int i = 0; i < MAX_TITLE_LINES; i++)
    {
      const char *line = text + strspn (text, SEPARATORS);
      const char *end = line + strcspn (line, "\r\n");
      const char *next = end + strspn (end, SEPARATORS);
      Count cells = count (line, end - line);
      Count next_cells = count (next, strcspn (next, "/\r\n"));

      if (*next == '\0' || is_spelled_as_row (line, next) || is_whole_row (line, cells, next_cells)
          || !is_title (cells, next_cells))
        break;

      /* The empty cells before the first row count. */
      for (text = next; strchr (BETWEEN_CELLS, text[-1]) != NULL;)
        text--;
    }
  return text;
}

/* Most of it must be tiles. The rest is then worth an error that names the wrong letter. Holes,
 * crates and the like count for less, since the maps of other games are written with them too. */
static gboolean
recognise (const PbSource *source)
{
  const char *text = source->json == NULL ? skip_titles (source->text) : "";
  Count all = count (text, strlen (text));

  return all.n_tiles > 2 * all.n_others && 2 * all.n_tiles > all.n_things + all.n_wordlike;
}

static const char *
describe_empty_cell (void)
{
  return _ ("a cell is empty; write “.” for a hole, or “?” for a random tile");
}

/* The empty cells before the first full one, or -1 if @row is no row of a table. */
static int
measure_margin (const char *row)
{
  const char *first = row + strspn (row, BETWEEN_CELLS);
  const char *delimiter = first + strcspn (first, DELIMITERS "/\r\n");
  int margin = 0;

  if (strspn (delimiter, DELIMITERS) == 0
      || strchr ("/\r\n", delimiter[strspn (delimiter, BETWEEN_CELLS)]) != NULL)
    return -1;

  for (; row < first; row++)
    margin += *row == *delimiter;
  return margin;
}

/* Returns NULL, or why skipping the separators of the row at @at would give another board than the
 * one that is written. @at then moves to the cause. */
static const char *
check_cells (const char **at)
{
  const char *end = *at + strcspn (*at, "/\r\n");
  const char *pair = NULL;
  int n_cells = 0;

  for (const char *p = *at + strspn (*at, BETWEEN_CELLS); p < end; n_cells++)
    {
      gsize length = strcspn (p, SEPARATORS);
      const char *next = p + length + strspn (p + length, BETWEEN_CELLS);
      int n_delimiters = 0;

      /* A tab after a comma is only space. */
      for (const char *q = p + length; q < next; q++)
        n_delimiters += strchr (DELIMITERS, *q) != NULL && (*q != '\t' || p[length] == '\t');
      if (next < end && n_delimiters > 1)
        {
          *at = p + length;
          return describe_empty_cell ();
        }

      if (pair == NULL && length == 2 && g_ascii_isalnum (*p))
        pair = p;
      p = next;
    }

  if (pair == NULL || n_cells < MATCH3_MIN_SIDE)
    return NULL;
  *at = pair;
  return _ ("this cell has two characters, and a board has one for each cell");
}

/* The same for all the rows, of which two boards must not become one. */
static const char *
check_rows (const char **at)
{
  int n_in_block = 0; /* the rows since the last blank line */
  int n_in_line = 0;
  gboolean is_board_over = FALSE;
  const char *above = NULL;
  int margin_above = -1;

  for (const char *p = *at; *p != '\0';)
    {
      const char *end = p + strcspn (p, "/\r\n");
      const char *cause;

      if (p + strspn (p, BETWEEN_CELLS) < end)
        {
          int margin = measure_margin (p);

          *at = p;
          if (is_board_over)
            return _ ("a second board begins here; put each board in a file of its own");
          if ((cause = check_cells (at)) != NULL)
            return cause;
          if (MIN (margin, margin_above) >= 0 && margin != margin_above)
            {
              *at = margin > margin_above ? p : above;
              return describe_empty_cell ();
            }
          above = p;
          margin_above = margin;
          n_in_block++;
          n_in_line++;
        }

      if (*end != '/')
        {
          is_board_over |= (n_in_line > 0 ? n_in_line : n_in_block) >= MATCH3_MIN_SIDE;
          n_in_block = n_in_line > 0 ? n_in_block : 0;
          n_in_line = 0;
        }
      p = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    }
  return NULL;
}

static void
remark_on_titles (const PbSource *source, const char *board)
{
  for (const char *p = source->text; (p += strspn (p, SEPARATORS)) < board;
       p += strcspn (p, "\r\n"))
    {
      g_autofree char *line = g_strchomp (g_strndup (p, strcspn (p, "\r\n")));
      g_autofree char *start = g_utf8_substring (line, 0,
                                                 MIN (g_utf8_strlen (line, -1), MAX_QUOTED_CHARS));
      g_autofree char *quoted = pb_text_printable (start);

      g_ptr_array_add (
        source->remarks,
        g_strdup_printf (_ ("The title “%s” above the board was left out."), quoted));
    }
}

/* Random refill draws from the tiles on the board, if those are enough for a game. */
static void
choose_colors (JsonNode *data, const char *text)
{
  g_autofree char *uppercase = g_ascii_strup (text, -1);
  g_autoptr (GString) colors = g_string_new (NULL);

  for (Match3Tile tile = MATCH3_RED; tile <= MATCH3_N_COLORS; tile++)
    if (strstr (uppercase, match3_tile_letter (tile)) != NULL)
      g_string_append (colors, match3_tile_letter (tile));

  if (colors->len >= 3)
    {
      pb_json_set (data, "colors", pb_json_string (colors->str));
      g_string_truncate (colors, 1);
      pb_json_set (pb_json_lookup (data, "goals.0"), "tile", pb_json_string (colors->str));
    }
}

static void
read_text (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  const char *text = skip_titles (source->text);
  const char *at = text;
  g_autoptr (GPtrArray) rows = NULL;
  const char *cause;
  JsonNode *data;
  JsonNode *board;
  PbLevel *level;

  if (count_all (count (text, strlen (text))) > MAX_CELLS)
    {
      g_set_error_literal (root->error, PB_ERROR, PB_ERROR_LIMIT,
                           _ ("the board is too large; boards run from 3x3 to 16x16"));
      return;
    }

  if ((cause = check_rows (&at)) != NULL)
    {
      pb_text_set_error (root->error, PB_ERROR_INVALID, source->text, at, cause);
      return;
    }

  remark_on_titles (source, text);
  rows = pb_text_split_rows (text);
  data = pb_json_parse (SETTINGS, NULL);
  board = pb_json_set (data, "board", pb_json_array ());
  for (guint i = 0; i < rows->len; i++)
    pb_json_add (board, pb_json_string (rows->pdata[i]));
  choose_colors (data, text);

  if ((level = pb_level_new (&match3_game, data, root->error)) != NULL)
    g_ptr_array_add (levels, level);
  g_ptr_array_add (source->remarks, g_strdup (_ ("Text holds only the board. The level gets 15 "
                                                 "moves, random refill and a goal of 20 tiles.")));
}

static char *
write_text (const PbLevel *level, const PbWriting *writing)
{
  const Match3Level *body = pb_level_get_body (level);
  g_autoptr (JsonNode) rows = pb_grid_layer_to_json (&body->grid, MATCH3_LAYER_BOARD, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < pb_json_length (rows); i++)
    g_string_append_printf (text, "%s\n", pb_json_text (pb_json_at (rows, i)));

  /* A first row that would be read as a title shares its line with the others. */
  if (skip_titles (text->str) != text->str)
    g_string_replace (text, "\n", "/", pb_json_length (rows) - 1);
  return g_string_free (text, FALSE);
}

/* A board alone: a row a line, or rows split by "/". */
static const PbFormat match3_text_format = {
  .id = "text",
  .title = N_ ("Text"),
  .summary = N_ ("A folder with a text file for each board, a row a line"),
  .recognise = recognise,
  .read = read_text,
  .write_level = write_text,
  .extension = "txt",
  .is_board_alone = TRUE,
  .carried_keys = (const char *const[]){ "board", NULL },
};

static const PbLookalike lookalikes[] = {
  {
    .signs = { "\\b((max_?)?moves|moves?_?(count|limit)|limit(Type)?)\"?\\s*[:= ]\\s*[\"0-9]|candy",
               "\\b(tiles|grid|board|cells|colou?rs|colou?r[ _]?(count|limit))\\b" },
    .description = N_ ("It looks like a match-3 level in another game’s layout."),
  },
  { .description = NULL },
};

const PbGameFormats match3_formats = {
  .formats = (const PbFormat *const[]){ &match3_text_format, NULL },
  .lookalikes = lookalikes,
};

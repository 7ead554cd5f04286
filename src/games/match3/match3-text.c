#include "match3-text.h"

#include "match3-level.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Most of it must be tiles. The rest is then worth an error that names the wrong letter. */
static gboolean
recognise (const PbSource *source)
{
  gsize n_tiles = 0;
  gsize n_others = 0;
  Match3Tile tile;

  for (const char *p = source->text; source->json == NULL && *p != '\0'; p++)
    {
      if (match3_tile_parse (*p, &tile))
        n_tiles++;
      else if (strchr (" \t\r\n/,;", *p) == NULL)
        n_others++;
    }
  return n_tiles > 2 * n_others;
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
  g_autoptr (GPtrArray) rows = pb_text_split_rows (source->text);
  JsonNode *data = pb_json_parse (match3_game.new_level, NULL, NULL);
  JsonNode *board = pb_json_set (data, "board", pb_json_array ());
  PbLevel *level;

  for (guint i = 0; i < rows->len; i++)
    pb_json_add (board, pb_json_string (rows->pdata[i]));
  choose_colors (data, source->text);

  if ((level = pb_level_new (&match3_game, data, root->error)) != NULL)
    g_ptr_array_add (levels, level);
  g_ptr_array_add (
    source->remarks,
    g_strdup (_ ("Text holds only the board. Moves, goal and refill are those of a new level.")));
}

static char *
write_text (const PbLevel *level)
{
  g_autoptr (JsonNode) rows = match3_board_to_json (
    &((const Match3Level *) pb_level_get_body (level))->board, '?');
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < pb_json_length (rows); i++)
    g_string_append_printf (text, "%s\n", pb_json_text (pb_json_at (rows, i)));
  return g_string_free (text, FALSE);
}

const PbFormat match3_text_format = {
  .id = "text",
  .title = N_ ("Text"),
  .summary = N_ ("A folder with a text file for each board, a row a line"),
  .recognise = recognise,
  .read = read_text,
  .write_level = write_text,
  .extension = "txt",
  .carried_keys = (const char *const[]){ "board", NULL },
};

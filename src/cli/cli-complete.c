#include "cli-complete.h"

#include "pb-analyzable.h"
#include "pb-export.h"
#include "pb-pack-measure.h"
#include "pb-web-page.h"

static void
list_game (const PbGame *game, const PbPack *pack, GPtrArray *words)
{
  g_ptr_array_add (words, (char *) game->id);
}

static void
list_levels (const PbGame *game, const PbPack *pack, GPtrArray *words)
{
  for (guint i = 0; pack != NULL && i < pb_pack_get_length (pack); i++)
    g_ptr_array_add (words, (char *) pb_level_get_id (pb_pack_get_level (pack, i)));
}

static void
list_formats (const PbGame *game, const PbPack *pack, GPtrArray *words)
{
  g_autoptr (GPtrArray) formats = pb_export_list_formats (game);

  for (guint i = 0; i < formats->len; i++)
    g_ptr_array_add (words, (char *) ((const PbFormat *) formats->pdata[i])->id);
  if (pb_web_page_is_built (game))
    g_ptr_array_add (words, (char *) pb_web_page_format.id);
}

static void
list_bots (const PbGame *game, const PbPack *pack, GPtrArray *words)
{
  if (pb_game_get_analysis (game) == NULL)
    return;

  for (const PbBot *bot = pb_game_get_analysis (game)->bots; bot->id != NULL; bot++)
    g_ptr_array_add (words, (char *) bot->id);
}

static void
list_measures (const PbGame *game, const PbPack *pack, GPtrArray *words)
{
  g_autoptr (PbPack) empty = pb_pack_new (game);
  g_autoptr (GArray) measures = pb_game_get_analysis (game) != NULL ? pb_pack_list_measures (empty)
                                                                    : NULL;

  for (guint i = 0; measures != NULL && i < measures->len; i++)
    g_ptr_array_add (words, (char *) pb_measure_get_key (&g_array_index (measures, PbMeasure, i)));
}

typedef void (*ListFunc) (const PbGame *game, const PbPack *pack, GPtrArray *words);

static void
print_words (ListFunc list, const char *path)
{
  g_autoptr (PbImport) import = path != NULL ? pb_import_path (pb_games, path, NULL) : NULL;
  g_autoptr (GPtrArray) words = g_ptr_array_new ();
  g_autoptr (GHashTable) printed = g_hash_table_new (g_str_hash, g_str_equal);

  if (import != NULL)
    list (pb_pack_get_game (import->pack), import->pack, words);
  else
    for (const PbGame *const *game = pb_games; *game != NULL; game++)
      list (*game, NULL, words);

  for (guint i = 0; i < words->len; i++)
    if (g_hash_table_add (printed, words->pdata[i]))
      cli_print ("%s", (const char *) words->pdata[i]);
}

CliStatus
cli_complete (const char *kind, const char *path)
{
  static const struct
  {
    const char *name;
    ListFunc list;
  } kinds[] = {
    { "games", list_game }, { "levels", list_levels },     { "formats", list_formats },
    { "bots", list_bots },  { "measures", list_measures },
  };

  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_strcmp0 (kind, kinds[i].name) == 0)
      {
        print_words (kinds[i].list, path);
        return CLI_OK;
      }
  return cli_fail (CLI_TROUBLE, _ ("usage: %s %s"), "playbench-cli",
                   "--complete games|levels|formats|bots|measures [FILE]");
}

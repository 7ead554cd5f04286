#include "pb-format.h"

#include "pb-keys.h"

#include <glib/gi18n-lib.h>

static PbFormatFinder find_added;

const PbFormat *const *
pb_game_get_formats (const PbGame *game)
{
  static const PbFormat *const none[] = { NULL };
  const PbGameFormats *table = game->parts->formats;

  return table != NULL && table->formats != NULL ? table->formats : none;
}

void
pb_formats_set_finder (PbFormatFinder finder)
{
  find_added = finder;
}

typedef struct
{
  const PbGame *game;
  const PbFormat *format;
} Candidate;

static void
append_added (GArray *candidates,
              const PbGame *const *games,
              const GPtrArray *added,
              gboolean is_preferred)
{
  for (guint i = 0; added != NULL && i < added->len; i++)
    {
      const PbFormat *format = added->pdata[i];

      if (format->is_preferred == is_preferred && pb_games_find (games, format->game->id) != NULL)
        g_array_append_val (candidates, ((Candidate){ format->game, format }));
    }
}

static GArray *
list_candidates (const PbGame *const *games, GPtrArray *remarks)
{
  g_autoptr (GPtrArray) added = find_added != NULL ? find_added (remarks) : NULL;
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  append_added (candidates, games, added, TRUE);
  for (const PbGame *const *game = games; *game != NULL; game++)
    for (const PbFormat *const *format = pb_game_get_formats (*game); *format != NULL; format++)
      g_array_append_val (candidates, ((Candidate){ *game, *format }));
  append_added (candidates, games, added, FALSE);
  return candidates;
}

GPtrArray *
pb_formats_list (const PbGame *game)
{
  g_autoptr (GArray) candidates = list_candidates ((const PbGame *[]){ game, NULL }, NULL);
  GPtrArray *formats = g_ptr_array_new ();

  for (guint i = 0; i < candidates->len; i++)
    g_ptr_array_add (formats, (gpointer) g_array_index (candidates, Candidate, i).format);
  return formats;
}

const char *
pb_format_get_title (const PbFormat *format)
{
  return pb_format_is_added (format) ? format->title : _ (format->title);
}

/* Another game's file may have a "game" and "levels" too, but they are keyed, or have no "data". */
gboolean
pb_source_is_pack (const PbSource *source)
{
  JsonNode *levels = pb_keys_get (source->json, "levels");
  JsonNode *first = pb_json_at (levels, 0);

  return g_strcmp0 (pb_json_text (pb_keys_get (source->json, "format")), PB_PACK_FORMAT) == 0
         || (pb_keys_get (source->json, "game") != NULL && levels != NULL
             && !JSON_NODE_HOLDS_OBJECT (levels)
             && (first == NULL || pb_keys_get (first, "data") != NULL));
}

const PbFormat *
pb_source_find_format (const PbSource *source,
                       const PbGame *const *games,
                       gboolean is_broken,
                       const PbGame **game)
{
  g_autoptr (GArray) candidates = list_candidates (games, source->remarks);
  PbSource asked = *source;

  for (guint i = 0; i < candidates->len && *source->error == NULL; i++)
    {
      *game = g_array_index (candidates, Candidate, i).game;
      asked.format = g_array_index (candidates, Candidate, i).format;
      if (asked.format->read != NULL && (!is_broken || asked.format->resembles_json)
          && asked.format->recognise (&asked))
        return asked.format;
    }
  return NULL;
}

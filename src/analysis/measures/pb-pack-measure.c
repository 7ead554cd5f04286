#include "pb-pack-measure.h"

#include "pb-error.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

static gboolean
is_mostly_endless (const PbPack *pack)
{
  guint n_endless = 0;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    n_endless += pb_level_is_endless (pb_pack_get_level (pack, i));
  return 2 * n_endless > pb_pack_get_length (pack);
}

static void
add_measure (GArray *measures, PbMeasure common, PbMeasureKind kind, int metric)
{
  common.kind = kind;
  common.metric = metric;
  g_array_append_val (measures, common);
}

GArray *
pb_pack_list_measures (const PbPack *pack)
{
  const PbGame *game = pb_pack_get_game (pack);
  GArray *measures = g_array_new (FALSE, FALSE, sizeof (PbMeasure));
  PbMeasure common = { .game = game, .is_survival = is_mostly_endless (pack) };

  add_measure (measures, common, PB_MEASURE_WIN_RATE, 0);
  if (pb_game_get_analysis (game)->solver.rates_difficulty)
    add_measure (measures, common, PB_MEASURE_DIFFICULTY, 0);
  add_measure (measures, common, PB_MEASURE_TIME_TO_WIN, 0);
  for (int i = 0; i < pb_metrics_count (game); i++)
    add_measure (measures, common, PB_MEASURE_MEAN, i);
  return measures;
}

gboolean
pb_pack_find_measure (const PbPack *pack, const char *key, PbMeasure *measure, GError **error)
{
  g_autoptr (GArray) measures = pb_pack_list_measures (pack);
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  g_autofree char *known = NULL;

  for (guint i = 0; i < measures->len; i++)
    {
      const PbMeasure *candidate = &g_array_index (measures, PbMeasure, i);

      if (g_ascii_strcasecmp (pb_measure_get_key (candidate), key) == 0)
        {
          *measure = *candidate;
          return TRUE;
        }
      g_ptr_array_add (keys, (gpointer) pb_measure_get_key (candidate));
    }

  known = pb_text_join (keys, G_MAXUINT);
  g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("%s has no measure “%s”; its measures are %s"),
               _ (pb_pack_get_game (pack)->title), key, known);
  return FALSE;
}

/* The index of the bot with @id among the first three, or -1. */
static int
find_bot (const PbGame *game, const char *id)
{
  for (int i = 0; id != NULL && i < PB_N_BOTS; i++)
    if (g_ascii_strcasecmp (pb_game_get_analysis (game)->bots[i].id, id) == 0)
      return i;
  return -1;
}

gboolean
pb_pack_get_chosen_measure (const PbPack *pack, PbMeasure *measure, const PbBot **bot)
{
  JsonNode *choice = pb_pack_get_field (pack, PB_PACK_MEASURE_KEY);
  const char *key = pb_targets_get_chosen_key (pack);
  const char *bot_id = pb_json_text (pb_json_get (choice, "bot"));
  int index = find_bot (pb_pack_get_game (pack), bot_id);

  if (key == NULL || !pb_pack_find_measure (pack, key, measure, NULL))
    return FALSE;

  measure->all_bots = bot_id != NULL && g_ascii_strcasecmp (bot_id, PB_ALL_BOTS) == 0;
  *bot = &pb_game_get_analysis (pb_pack_get_game (pack))->bots[index >= 0 ? index : PB_BOT_CASUAL];
  return TRUE;
}

PbPack *
pb_pack_with_measure (const PbPack *pack, const PbMeasure *measure, const PbBot *bot)
{
  JsonNode *choice;

  if (pb_pack_get_field (pack, PB_PACK_MEASURE_KEY) != NULL
      && pb_targets_get_chosen_key (pack) == NULL)
    return NULL;

  choice = pb_json_object ();
  pb_json_set (choice, "key", pb_json_string (pb_measure_get_key (measure)));
  pb_json_set (choice, "bot", pb_json_string (measure->all_bots ? PB_ALL_BOTS : bot->id));
  return pb_pack_with_field (pack, PB_PACK_MEASURE_KEY, choice);
}

static const char *
get_suited_key (const PbLevel *level)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (level));
  const char *key = analysis->get_suited_measure != NULL
                      ? analysis->get_suited_measure (pb_level_get_body (level))
                      : NULL;

  return key != NULL ? key : PB_WIN_RATE_KEY;
}

static gboolean
suits (const PbMeasure *measure, const PbLevel *level)
{
  return g_str_equal (get_suited_key (level), pb_measure_get_key (measure));
}

static gboolean
has_target (const PbMeasure *measure, const PbLevel *level)
{
  PbInterval target;

  return pb_measure_applies (measure, level) && pb_measure_get_target (measure, level, &target);
}

/* The first of those for which @holds in most levels; NULL if it holds in none. */
static const PbMeasure *
find_commonest (const PbPack *pack,
                const GArray *measures,
                gboolean (*holds) (const PbMeasure *measure, const PbLevel *level))
{
  const PbMeasure *commonest = NULL;
  guint most = 0;

  for (guint i = 0; i < measures->len; i++)
    {
      const PbMeasure *measure = &g_array_index (measures, PbMeasure, i);
      guint count = 0;

      for (guint j = 0; j < pb_pack_get_length (pack); j++)
        count += holds (measure, pb_pack_get_level (pack, j));
      if (count > most)
        {
          commonest = measure;
          most = count;
        }
    }
  return commonest;
}

PbMeasure
pb_pack_get_starting_measure (const PbPack *pack)
{
  g_autoptr (GArray) measures = pb_pack_list_measures (pack);
  const PbMeasure *measure = find_commonest (pack, measures, has_target);

  if (measure == NULL)
    measure = find_commonest (pack, measures, suits);
  return measure != NULL ? *measure : (PbMeasure){ PB_MEASURE_WIN_RATE };
}

const char *
pb_pack_get_suited_key (const PbPack *pack)
{
  const char *key = pb_pack_get_length (pack) > 0 ? get_suited_key (pb_pack_get_level (pack, 0))
                                                  : NULL;

  for (guint i = 1; i < pb_pack_get_length (pack); i++)
    if (g_strcmp0 (key, get_suited_key (pb_pack_get_level (pack, i))) != 0)
      return NULL;
  return key;
}

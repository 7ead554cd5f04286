#include "farmix-analysis.h"

#include "farmix-level.h"

#include <glib/gi18n-lib.h>

#define MAX_DIFFICULTY 100
/* The difficulty from which there is a second wolf. */
#define FINALE 92

const PbParam farmix_generator_params[] = {
  {
    .key = "difficulty",
    .type = PB_PARAM_INT,
    .label = N_ ("Difficulty"),
    .help = N_ ("0 is the game’s first level; higher has more and faster enemies, and less time"),
    .max = MAX_DIFFICULTY,
    .step = 5,
  },
  { NULL },
};

/* A field of LevelConfig that goes from its default to @hardest, in multiples of 1 / @scale. */
typedef struct
{
  const char *key;
  double hardest;
  int scale;
} Ramp;

static const Ramp ramps[] = {
  { "wolfSpeed", 10, 10 },         { "extraBearsOnFirstTimeout", 2, 1 },
  { "bearSpeed", 6, 10 },          { "bearFastSpeed", 7.5, 10 },
  { "bearFasterSpeed", 9, 10 },    { "locustMaxConcurrent", 3, 1 },
  { "locustSpeed", 4, 10 },        { "locustSpawnInterval", 6, 2 },
  { "winOccupyRatio", 0.89, 100 }, { "levelTimerSeconds", 29, 1 },
};

/* Names are data of the pack, and so are not translated. */
static const char *const moods[] = { "Sunny", "Breezy", "Misty", "Howling", "Stormy" };
static const char *const places[] = { "Meadow", "Paddock", "Orchard", "Pasture", "Acre", "Hollow",
                                      "Common", "Ridge",   "Fold",    "Heath",   "Moor" };

static double
get_value (const Ramp *ramp, int difficulty)
{
  double easiest = pb_params_find (farmix_params, ramp->key)->fallback;
  int first = (int) (easiest * ramp->scale + 0.5);
  int span = (int) (ramp->hardest * ramp->scale + 0.5) - first;
  /* Each value has an equal share of the difficulties. */
  int steps = (ABS (span) + 1) * difficulty / (MAX_DIFFICULTY + 1);

  return (double) (span < 0 ? first - steps : first + steps) / ramp->scale;
}

PbLevel *
farmix_generate (const PbRecipe *recipe, GError **error)
{
  int difficulty = pb_params_get_int (farmix_generator_params, recipe->settings, "difficulty");
  g_autofree char *name = g_strdup_printf (
    "%s %s", moods[G_N_ELEMENTS (moods) * difficulty / (MAX_DIFFICULTY + 1)],
    places[recipe->index % G_N_ELEMENTS (places)]);
  g_autoptr (PbLevel) level = NULL;
  JsonNode *data = pb_json_object ();
  PbRng rng = { recipe->seed };

  for (int i = 0; i < FARMIX_N_CONFIG_PARAMS; i++)
    pb_json_set (data, farmix_params[i].key, pb_param_dup_default (&farmix_params[i]));
  for (guint i = 0; i < G_N_ELEMENTS (ramps); i++)
    pb_json_set (data, ramps[i].key, pb_json_number (get_value (&ramps[i], difficulty)));
  /* A second wolf costs as many wins as half of the campaign, so it comes with less to claim. */
  if (difficulty >= FINALE)
    {
      pb_json_set (data, "numWolves", pb_json_int (2));
      pb_json_set (data, "winOccupyRatio",
                   pb_param_dup_default (pb_params_find (farmix_params, "winOccupyRatio")));
    }
  pb_json_set (data, "numSheep", pb_json_int (pb_rng_between (&rng, 4, 8)));

  level = pb_level_new (&farmix_game, data, error);
  return level != NULL ? pb_level_with_text (level, "name", name) : NULL;
}

/* Series of new levels from a game's generator. */

#pragma once

#include "pb-analyzable.h"
#include "pb-work.h"

typedef struct
{
  /* The generator's settings for the first level. Other keys of the game's level data, such as
   * "lives" or "goals.0.count", may stand here too, and are then set on each level. */
  JsonNode *settings;
  JsonNode
    *last_settings; /* optional: numbers that move evenly to these values by the last level */
  guint64 seed;
  int count;
  const PbLevel *base;            /* optional; see PbRecipe */
  const PbSilhouette *silhouette; /* optional */
  /* Optional, in place of @silhouette: a picture file for each level, which is named after it.
   * @trace reads them, on any thread, and its errors name the file. */
  GStrv pictures;
  PbSilhouette *(*trace) (const char *path, GError **error);
} PbSeries;

#define PB_GENERATE_ERROR (pb_generate_error_quark ())
GQuark pb_generate_error_quark (void);

typedef enum
{
  PB_GENERATE_ERROR_PICTURE, /* one of PbSeries.pictures gives no level, though the others may */
} PbGenerateError;

/* Level number @index of the series, with no id. It depends on the series and @index alone. Unknown
 * settings, and those out of range, are errors that name them. */
PbLevel *pb_generate_level (const PbGame *game,
                            const PbSeries *series,
                            int index,
                            GCancellable *cancellable,
                            GError **error);
/* All of them, as from pb_levels_new(), on several threads. It advances @work by each level. */
GPtrArray *pb_generate (const PbGame *game, const PbSeries *series, PbWork *work, GError **error);
/* The same, but it goes on after a PB_GENERATE_ERROR_PICTURE, and appends a sentence with its cause
 * to @flaws. It fails if no level is left. */
GPtrArray *pb_generate_leaving_out (const PbGame *game,
                                    const PbSeries *series,
                                    PbWork *work,
                                    GPtrArray *flaws,
                                    GError **error);

/* The generator's PB_PARAM_PICTURE setting; NULL if it has none. */
const PbParam *pb_generate_find_picture_setting (const PbGame *game);

/* The settings to begin from, before anyone sets a value: see PbGenerator.rising_key. */
JsonNode *pb_generate_dup_usual_ramp (const PbGame *game);

/* What @key means in a series: the generator's setting, or else the key of a level's data. The
 * error for an unknown one lists those that there are. */
const PbParam *pb_generate_find_setting (const PbGame *game, const char *key, GError **error);
/* Whether @param, one of PbGame.params, is worth offering beside the generator's own settings. */
gboolean pb_generate_offers_param (const PbGame *game, const PbParam *param);

/* A Farmix level: the game's LevelConfig, and the ground and spawns that Playbench adds to it. */

#pragma once

#include "farmix-field.h"
#include "pb-game.h"
#include "pb-grid.h"

#define FARMIX_MAX_SHEEP 100
#define FARMIX_MAX_WOLVES 16
#define FARMIX_MAX_BEARS 32 /* half at the start, half at the first timeout */
#define FARMIX_MAX_LOCUSTS 16

/* The first keys of farmix_params are LevelConfig's. */
#define FARMIX_N_CONFIG_PARAMS 19
/* The unit of FarmixConfig.win_share. */
#define FARMIX_WHOLE 1000000

typedef enum
{
  FARMIX_PLAYER,
  FARMIX_WOLF,
  FARMIX_BEAR,
  FARMIX_SHEEP,
  FARMIX_N_PLACED_KINDS,
} FarmixKind;

/* LevelConfig as the rules use it: clamped, and in whole numbers. A period is the time from one
 * step to the next, and 0 for a unit that stands still. */
typedef struct
{
  int lives;
  int counts[FARMIX_N_PLACED_KINDS]; /* at the start */
  int wolf_size;
  int extra_bears;
  gint64 player_period_us;
  gint64 wolf_period_us;
  gint64 bear_periods_us[3]; /* after no, one and more timeouts */
  double bear_speeds[3];     /* the same in cells a second, only to be shown */
  gint64 locust_period_us;
  int locust_interval_ms;
  int locust_cooldown_ms;
  int max_locusts;
  int win_share;
  int timer_ms;
  int score_per_cell;
  int score_per_sheep;
} FarmixConfig;

typedef struct
{
  FarmixField *field;
  /* PbCell. The first units of a kind start here, as far as the config has that many, and the rest
   * by the rules. The player's has one cell at most. A wolf's cell is its top left. */
  GArray *spawns[FARMIX_N_PLACED_KINDS];
  JsonNode *other_spawns; /* the keys in "spawns" that are no kinds */
  /* Whether a side is written. One that has been given or changed stays so at the usual size. */
  gboolean states_width;
  gboolean states_height;

  /* These follow from the level's parameters, and are not written. */
  FarmixConfig config;
  guint64 preview_seed;
  JsonNode *params; /* with their values unclamped */
} FarmixLevel;

extern const PbGame farmix_game;
extern const PbParam farmix_params[];
/* By FarmixKind: the key within "spawns", and the key of LevelConfig's count (NULL for the player).
 */
extern const char *const farmix_spawn_keys[FARMIX_N_PLACED_KINDS + 1];
extern const char *const farmix_count_keys[FARMIX_N_PLACED_KINDS];

gpointer farmix_level_read (const PbReader *data);
/* Leaves out a field that is only a border, and spawns that are not given. */
void farmix_level_write (gconstpointer body, JsonNode *data);
gpointer farmix_level_copy (gconstpointer body);
void farmix_level_prepare (gpointer body);
gboolean farmix_level_equal (gconstpointer a, gconstpointer b);
PbArea farmix_level_get_board (gconstpointer body);
JsonNode *farmix_level_get_params (gconstpointer body);
void farmix_level_free (gpointer body);
/* Sets the field @key of LevelConfig, in .params and in .config. */
void farmix_level_set_number (FarmixLevel *level, const char *key, double value);
/* A grid that works on the cells of a level's field. */
PbGrid farmix_field_as_grid (const FarmixField *field);
/* A field with a border around @inner. */
FarmixField *farmix_field_new_around (const PbGrid *inner);
/* Rows of "." for empty ground, "#" for claimed and "+" for the trail. */
JsonNode *farmix_field_to_json (const FarmixField *field);

/* The cells that a unit covers if it stands at @cell. */
PbArea farmix_level_get_footprint (const FarmixLevel *level, FarmixKind kind, PbCell cell);
/* Whether it can start there: wolves and sheep on empty ground, the others on claimed ground. */
gboolean farmix_level_can_stand (const FarmixLevel *level, FarmixKind kind, PbCell cell);
/* Whether @cell is among the listed spawns of @kind. */
gboolean farmix_level_has_spawn (const FarmixLevel *level, FarmixKind kind, PbCell cell);
/* How many inner cells must be claimed for a win. */
int farmix_level_get_cells_to_win (const FarmixLevel *level);

/* The problems of a Farmix level. None is fatal, since every level can be started. */

/* Values that will be clamped are left to the schema: see PB_PARAM_CLAMPED. */
void farmix_level_check (gconstpointer body, PbProblems *problems);

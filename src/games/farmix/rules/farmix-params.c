/* LevelConfig's fields by the game's own names, and the keys that Playbench adds. */

#include "farmix-level.h"

#include <glib/gi18n-lib.h>

/* A step on every tick. */
#define MAX_SPEED 100
#define MAX_SECONDS 99999
#define MAX_SCORE 1000000

#define COUNT(least, greatest)                                                                     \
  .type = PB_PARAM_INT, .flags = PB_PARAM_CLAMPED, .min = (least), .max = (greatest)
#define SPEED(least)                                                                               \
  .type = PB_PARAM_NUMBER, .flags = PB_PARAM_CLAMPED, .unit = N_ ("cells/s"), .min = (least),      \
  .max = MAX_SPEED, .step = 0.1
#define SECONDS(least)                                                                             \
  .type = PB_PARAM_NUMBER, .flags = PB_PARAM_CLAMPED, .unit = N_ ("s"), .min = (least),            \
  .max = MAX_SECONDS, .step = 0.5
#define SIDE                                                                                       \
  .type = PB_PARAM_INT, .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN, .min = FARMIX_MIN_SIDE,         \
  .max = FARMIX_MAX_SIDE

static const PbParam spawn_shape[] = {
  { .key = "player", .type = PB_PARAM_ANY, PB_SHAPE_CELL },
  { .key = "wolves", .type = PB_PARAM_ANY, PB_SHAPE_CELLS },
  { .key = "bears", .type = PB_PARAM_ANY, PB_SHAPE_CELLS },
  { .key = "sheep", .type = PB_PARAM_ANY, PB_SHAPE_CELLS },
  { NULL },
};

const PbParam farmix_params[] = {
  {
    .key = "lives",
    .group = N_ ("Farmer"),
    .label = N_ ("Lives"),
    .help = N_ ("In a campaign, only the first level’s count"),
    COUNT (1, 999),
    .fallback = 3,
  },
  {
    .key = "playerStepPerSecond",
    .label = N_ ("Farmer speed"),
    .help = N_ ("Along edges, while drawing and during a rescue"),
    SPEED (1),
    .fallback = 12,
  },
  {
    .key = "winOccupyRatio",
    .group = N_ ("Goal and Timer"),
    .label = N_ ("Share to win"),
    .help = N_ ("The part of the inner cells that must be claimed"),
    .type = PB_PARAM_NUMBER,
    .flags = PB_PARAM_CLAMPED,
    .min = 0.5,
    .max = 0.95,
    .step = 0.01,
    .fallback = 0.75,
  },
  {
    .key = "levelTimerSeconds",
    .label = N_ ("Timer"),
    .help = N_ ("When it runs out, the bears get worse and it starts again"),
    SECONDS (1),
    .fallback = 37,
  },
  {
    .key = "numWolves",
    .group = N_ ("Wolves"),
    .label = N_ ("Wolves"),
    .help = N_ ("They roam empty ground, and the side that they are on is not filled"),
    COUNT (0, FARMIX_MAX_WOLVES),
    .fallback = 1,
  },
  {
    .key = "wolfSize",
    .label = N_ ("Wolf size"),
    .help = N_ ("The side of the square that a wolf covers"),
    .unit = N_ ("cells"),
    COUNT (1, FARMIX_MAX_SIDE - 2),
    .fallback = 2,
  },
  {
    .key = "wolfSpeed",
    .label = N_ ("Wolf speed"),
    .help = N_ ("At 0, wolves stand still"),
    SPEED (0),
    .fallback = 6,
  },
  {
    .key = "initialBears",
    .group = N_ ("Bears"),
    .label = N_ ("Bears"),
    .help = N_ ("They patrol the edges, from the top right"),
    COUNT (0, FARMIX_MAX_BEARS / 2.0),
    .fallback = 1,
  },
  {
    .key = "extraBearsOnFirstTimeout",
    .label = N_ ("Extra bears"),
    .help = N_ ("They come at the first timeout"),
    COUNT (0, FARMIX_MAX_BEARS / 2.0),
    .fallback = 1,
  },
  {
    .key = "bearSpeed",
    .label = N_ ("Bear speed"),
    .help = N_ ("Until the first timeout"),
    SPEED (0),
    .fallback = 4,
  },
  {
    .key = "bearFastSpeed",
    .label = N_ ("Fast bear speed"),
    .help = N_ ("From the first timeout"),
    SPEED (0),
    .fallback = 5.5,
  },
  {
    .key = "bearFasterSpeed",
    .label = N_ ("Top bear speed"),
    .help = N_ ("From the second timeout"),
    SPEED (0),
    .fallback = 7,
  },
  {
    .key = "locustMaxConcurrent",
    .group = N_ ("Locusts"),
    .label = N_ ("Locusts at once"),
    .help = N_ ("They eat claimed ground, once two areas have been closed"),
    COUNT (1, FARMIX_MAX_LOCUSTS),
    .fallback = 1,
  },
  {
    .key = "locustSpeed",
    .label = N_ ("Locust speed"),
    .help = N_ ("Each step eats one cell"),
    SPEED (0),
    .fallback = 3,
  },
  {
    .key = "locustSpawnInterval",
    .label = N_ ("Locust interval"),
    .help = N_ ("The time between tries to spawn one. Half of the tries succeed"),
    SECONDS (0.1),
    .fallback = 8,
  },
  {
    .key = "locustRespawnCooldown",
    .label = N_ ("Locust cooldown"),
    .help = N_ ("None spawns for this long after one has died or left"),
    SECONDS (0),
    .fallback = 10,
  },
  {
    .key = "numSheep",
    .group = N_ ("Score"),
    .label = N_ ("Sheep"),
    .help = N_ ("They stand on empty ground until it is claimed"),
    COUNT (0, FARMIX_MAX_SHEEP),
    .fallback = 5,
  },
  {
    .key = "scorePerCell",
    .label = N_ ("Score per cell"),
    .help = N_ ("For each enclosed cell. The trail does not score"),
    COUNT (0, MAX_SCORE),
    .fallback = 10,
  },
  {
    .key = "scorePerSheep",
    .label = N_ ("Score per sheep"),
    .help = N_ ("For each sheep that is caught"),
    COUNT (0, MAX_SCORE),
    .fallback = 500,
  },

  [FARMIX_N_CONFIG_PARAMS] = {
    .key = "previewSeed",
    .group = N_ ("Preview"),
    .label = N_ ("Seed"),
    .help = N_ ("The picture shows the spawns of this seed, and Play starts on it"),
    .type = PB_PARAM_INT,
    .flags = PB_PARAM_COSMETIC,
    .max = G_MAXINT32,
    .fallback = 1,
  },
  { .key = "width", .label = N_ ("Width"), SIDE, .fallback = 48 },
  { .key = "height", .label = N_ ("Height"), SIDE, .fallback = 27 },
  {
    .key = "field",
    .label = N_ ("Painted ground"),
    PB_SHAPE_ROWS,
    .max = FARMIX_MAX_SIDE,
    .type = PB_PARAM_ANY,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN,
  },
  {
    .key = "spawns",
    .label = N_ ("Spawns"),
    .fields = spawn_shape,
    .type = PB_PARAM_ANY,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN,
  },
  { NULL },
};

/* The keys of a match-3 level. */

#include "match3-level.h"

#include <glib/gi18n-lib.h>

#define COLOR_CHOICES                                                                              \
  { "R", N_ ("Red leaf") }, { "T", N_ ("Teal wave") }, { "G", N_ ("Gold sun") },                   \
    { "V", N_ ("Violet bell") }, { "B", N_ ("Blue drop") },                                        \
  {                                                                                                \
    "P", N_ ("Pink blossom")                                                                       \
  }

#define WEIGHT_PARAM(letter, name)                                                                 \
  {                                                                                                \
    .key = (letter), .type = PB_PARAM_NUMBER, .label = (name), .max = MATCH3_MAX_WEIGHT,           \
    .fallback = 1                                                                                  \
  }

#define ON_CANVAS (PB_PARAM_OWNED | PB_PARAM_HIDDEN)

#define LAYER_PARAM(layer_key, title, layer_flags)                                                 \
  {                                                                                                \
    .key = (layer_key), .type = PB_PARAM_ANY, .flags = (layer_flags), .label = (title),            \
    PB_SHAPE_ROWS, .max = MATCH3_MAX_SIDE                                                          \
  }

const PbChoice match3_palette[] = { COLOR_CHOICES, { "?", N_ ("Random tile") }, { NULL } };
static const PbChoice color_choices[] = { COLOR_CHOICES, { NULL } };

const PbChoice match3_goal_types[] = {
  [MATCH3_GOAL_COLLECT] = { "collect", N_ ("Collect") },
  [MATCH3_GOAL_JELLY] = { "jelly", N_ ("Jelly") },
  [MATCH3_GOAL_CRATES] = { "crates", N_ ("Crates and vines") },
  [MATCH3_GOAL_DROP] = { "drop", N_ ("Acorns") },
  [MATCH3_GOAL_SCORE] = { "score", N_ ("Score") },
  [MATCH3_GOAL_LOCKS] = { "locks", N_ ("Locks") },
  [MATCH3_GOAL_SPECIALS] = { "specials", N_ ("Specials") },
  { NULL },
};

const PbChoice match3_gravities[] = {
  [MATCH3_GRAVITY_THROUGH] = { "through", N_ ("Fall through") },
  [MATCH3_GRAVITY_STOP] = { "stop", N_ ("Stop") },
  [MATCH3_GRAVITY_SLIDE] = { "slide", N_ ("Slide around") },
  { NULL },
};

const PbParam match3_goal_params[] = {
  {
    .key = "type",
    .type = PB_PARAM_ENUM,
    .label = N_ ("Kind"),
    .choices = match3_goal_types,
    .fallback_text = "collect",
  },
  {
    .key = "tile",
    .type = PB_PARAM_ENUM,
    .label = N_ ("Tile"),
    .choices = color_choices,
    .fallback_text = "R",
    .shown_if = { "type", (const char *const[]){ "collect", NULL } },
  },
  {
    .key = "count",
    .type = PB_PARAM_INT,
    .label = N_ ("Count"),
    .min = 1,
    .max = 999999,
    .fallback = 10,
    .shown_if = { "type", (const char *const[]){ "collect", "drop", "score", "specials", NULL } },
    .derived_if = { "type", (const char *const[]){ "drop", NULL } },
  },
  {
    .key = "need",
    .type = PB_PARAM_INT,
    .flags = PB_PARAM_ZERO_IS_UNLIMITED | PB_PARAM_SINCE_VERSION_2,
    .label = N_ ("Cells to clear"),
    .help = N_ ("0 for all of them"),
    .max = 9999,
    .choices = (const PbChoice[]){ { "0", N_ ("All") }, { NULL } },
    .shown_if = { "type", (const char *const[]){ "jelly", "crates", "locks", NULL } },
  },
  { NULL },
};

/* These have no defaults. */
static const PbParam portal_params[] = {
  { .key = "from", .type = PB_PARAM_TEXT },
  { .key = "to", .type = PB_PARAM_TEXT },
  { NULL },
};

static const PbParam fuse_params[] = {
  { .key = "cell", .type = PB_PARAM_TEXT },
  { .key = "moves", .type = PB_PARAM_INT, .min = 1, .max = MATCH3_MAX_FUSE },
  { NULL },
};

static const PbParam acorn_supply_params[] = {
  { .key = "count", .type = PB_PARAM_INT, .label = N_ ("Count"), .max = 999 },
  {
    .key = "percent",
    .type = PB_PARAM_INT,
    .label = N_ ("Chance"),
    .help = N_ ("How often one enters in place of a new tile"),
    .unit = "%",
    .max = 100,
    .fallback = 10,
  },
  { NULL },
};

static const PbParam weight_params[] = {
  WEIGHT_PARAM ("R", N_ ("Red leaf")),
  WEIGHT_PARAM ("T", N_ ("Teal wave")),
  WEIGHT_PARAM ("G", N_ ("Gold sun")),
  WEIGHT_PARAM ("V", N_ ("Violet bell")),
  WEIGHT_PARAM ("B", N_ ("Blue drop")),
  WEIGHT_PARAM ("P", N_ ("Pink blossom")),
  { NULL },
};

static const char *
imply_on_stuck (JsonNode *data)
{
  return g_str_equal (pb_params_get_text (match3_params, data, "refill"), "random") ? "shuffle"
                                                                                    : "lose";
}

const PbParam match3_params[] = {
  LAYER_PARAM ("board", N_ ("Board"), ON_CANVAS),
  LAYER_PARAM ("jelly", N_ ("Jelly"), ON_CANVAS),
  LAYER_PARAM ("locks", N_ ("Locks"), ON_CANVAS),
  LAYER_PARAM ("placed", N_ ("Placed specials"), ON_CANVAS),
  LAYER_PARAM ("spawners", N_ ("Spawners"), ON_CANVAS | PB_PARAM_SINCE_VERSION_2),
  {
    .key = "portals",
    .type = PB_PARAM_LIST,
    .flags = ON_CANVAS | PB_PARAM_SINCE_VERSION_2,
    .label = N_ ("Portals"),
    .max = MATCH3_MAX_PORTALS,
    .item = &(
      const PbParam){ .type = PB_PARAM_RECORD, .label = N_ ("Portal"), .fields = portal_params },
  },
  {
    .key = "fuses",
    .type = PB_PARAM_LIST,
    .flags = ON_CANVAS | PB_PARAM_SINCE_VERSION_2,
    .label = N_ ("Fuses"),
    .item = &(
      const PbParam){ .type = PB_PARAM_RECORD, .label = N_ ("Fuse"), .fields = fuse_params },
  },
  {
    .key = "moves",
    .type = PB_PARAM_INT,
    .label = N_ ("Moves"),
    .help = N_ ("Only a swap that makes a run uses one"),
    .min = 1,
    .max = 9999,
    .fallback = 20,
    .shown_if = { .key = "timeLimit" },
  },
  {
    .key = "goals",
    .type = PB_PARAM_LIST,
    .label = N_ ("Goals"),
    .help = N_ ("All of them must be met"),
    .max = MATCH3_MAX_GOALS,
    .item = &(
      const PbParam){ .type = PB_PARAM_RECORD, .label = N_ ("Goal"), .fields = match3_goal_params },
  },
  {
    .key = "queues",
    .type = PB_PARAM_LIST,
    .flags = PB_PARAM_OWNED | PB_PARAM_FIXED_LENGTH,
    .label = N_ ("Refill queues"),
    .help = N_ ("The tiles that enter each column, first to last"),
    .item = &(const PbParam){ .type = PB_PARAM_TEXT, .label = N_ ("Column"), .fallback_text = "" },
  },
  {
    .key = "refill",
    .type = PB_PARAM_ENUM,
    .label = N_ ("Then refill"),
    .help = N_ ("What comes after a column’s queue"),
    .choices =
      (const PbChoice[]){ { "queue", N_ ("Nothing") }, { "random", N_ ("At random") }, { NULL } },
    .fallback_text = "queue",
  },
  {
    .key = "colors",
    .type = PB_PARAM_LETTERS,
    .label = N_ ("Random tiles"),
    .help = N_ ("The tiles that random cells and random refill draw from"),
    .choices = color_choices,
    .fallback_text = "RTGV",
  },
  {
    .key = "weights",
    .type = PB_PARAM_RECORD,
    .flags = PB_PARAM_OWNED,
    .label = N_ ("Refill weights"),
    .help = N_ ("How often random refill draws each tile, compared with the others"),
    .fields = weight_params,
  },
  {
    .key = "onStuck",
    .type = PB_PARAM_ENUM,
    .label = N_ ("With no swap"),
    .help = N_ ("Automatic shuffles with random refill, and loses without"),
    .choices =
      (const PbChoice[]){ { "lose", N_ ("Lose") }, { "shuffle", N_ ("Shuffle") }, { NULL } },
    .imply = imply_on_stuck,
  },
  {
    .key = "specials",
    .type = PB_PARAM_BOOL,
    .label = N_ ("Runs make specials"),
    .help = N_ (
      "Four in a line leave a line clearer, a cross or corner a bomb, five a colour clearer"),
  },
  {
    .key = "stars",
    .type = PB_PARAM_LIST,
    .flags = PB_PARAM_COSMETIC,
    .label = N_ ("Stars"),
    .help = N_ ("The score that each star needs"),
    .max = MATCH3_MAX_STARS,
    .item = &(const PbParam){ .type = PB_PARAM_INT,
                              .label = N_ ("Star"),
                              .max = 999999999,
                              .step = 100,
                              .fallback = 1000 },
  },
  {
    .key = "gravity",
    .type = PB_PARAM_ENUM,
    .flags = PB_PARAM_ADVANCED | PB_PARAM_SINCE_VERSION_2,
    .label = N_ ("At blockers"),
    .help = N_ ("What falling tiles do at crates, vines, stones and locks"),
    .group = N_ ("More Rules"),
    .choices = match3_gravities,
    .fallback_text = "through",
  },
  {
    .key = "moveBonus",
    .type = PB_PARAM_INT,
    .flags = PB_PARAM_ADVANCED | PB_PARAM_SINCE_VERSION_2,
    .label = N_ ("Move bonus"),
    .help = N_ ("Points for each move that is left at a win"),
    .max = 100000,
    .step = 50,
    .shown_if = { .key = "timeLimit" },
  },
  {
    .key = "timeLimit",
    .type = PB_PARAM_NUMBER,
    .flags = PB_PARAM_ZERO_IS_UNLIMITED | PB_PARAM_ADVANCED | PB_PARAM_SINCE_VERSION_2,
    .label = N_ ("Time limit"),
    .help = N_ ("It takes the place of the moves; 0 for none"),
    .unit = N_ ("s"),
    .max = 86400,
    .choices = (const PbChoice[]){ { "0", N_ ("None") }, { NULL } },
  },
  {
    .key = "acornSupply",
    .type = PB_PARAM_RECORD,
    .flags = PB_PARAM_ADVANCED | PB_PARAM_SINCE_VERSION_2,
    .label = N_ ("Acorn supply"),
    .help = N_ ("More acorns, which enter among the new tiles"),
    .fields = acorn_supply_params,
  },
  { NULL },
};

/* The settings of the generator. */

#include "match3-analysis.h"
#include "match3-features.h"
#include "match3-generate.h"
#include "match3-motif.h"

#include <glib/gi18n-lib.h>

const PbChoice match3_shapes[] = {
  [MATCH3_SHAPE_RECTANGLE] = { "rectangle", N_ ("Rectangle") },
  [MATCH3_SHAPE_ROUNDED] = { "rounded", N_ ("Rounded") },
  [MATCH3_SHAPE_DIAMOND] = { "diamond", N_ ("Diamond") },
  [MATCH3_SHAPE_CROSS] = { "cross", N_ ("Cross") },
  [MATCH3_SHAPE_RING] = { "ring", N_ ("Ring") },
  [MATCH3_SHAPE_HOURGLASS] = { "hourglass", N_ ("Hourglass") },
  [MATCH3_SHAPE_BUTTERFLY] = { "butterfly", N_ ("Butterfly") },
  [MATCH3_SHAPE_HEART] = { "heart", N_ ("Heart") },
  [MATCH3_SHAPE_PYRAMID] = { "pyramid", N_ ("Pyramid") },
  [MATCH3_SHAPE_ARCH] = { "arch", N_ ("Arch") },
  [MATCH3_SHAPE_WINDOWS] = { "windows", N_ ("Four windows") },
  [MATCH3_SHAPE_VARIED] = { "varied", N_ ("Varied") },
  { NULL },
};

const PbParam match3_generator_params[] = {
  {
    .key = "kind",
    .type = PB_PARAM_ENUM,
    .label = N_ ("Kind"),
    .help = N_ ("A puzzle has fixed queues, and is proved to need all of its moves"),
    .choices = (const PbChoice[]){ { "random", N_ ("Random refill") },
                                   { "puzzle", N_ ("Puzzle") },
                                   { NULL } },
    .fallback_text = "random",
  },
  {
    .key = "feature",
    .type = PB_PARAM_ENUM,
    .label = N_ ("Built around"),
    .help = N_ ("The mechanic that the level features; it needs seven rows and columns"),
    .choices = match3_feature_choices,
    .fallback_text = "none",
  },
  {
    .key = "cols",
    .type = PB_PARAM_INT,
    .label = N_ ("Columns"),
    .min = MATCH3_MIN_SIDE,
    .max = MATCH3_MAX_SIDE,
    .fallback = 7,
  },
  {
    .key = "rows",
    .type = PB_PARAM_INT,
    .label = N_ ("Rows"),
    .min = MATCH3_MIN_SIDE,
    .max = MATCH3_MAX_SIDE,
    .fallback = 7,
  },
  {
    .key = "shape",
    .type = PB_PARAM_ENUM,
    .label = N_ ("Shape"),
    .help = N_ ("Any but the rectangle needs six rows and columns"),
    .choices = match3_shapes,
    .fallback_text = "rectangle",
  },
  {
    .key = "colorCount",
    .type = PB_PARAM_INT,
    .label = N_ ("Colours"),
    .help = N_ ("Fewer colours make more swaps and longer cascades"),
    .min = 3,
    .max = MATCH3_N_COLORS,
    .fallback = 5,
  },
  {
    .key = "moves",
    .type = PB_PARAM_INT,
    .label = N_ ("Moves (0: automatic)"),
    .help = N_ ("0 gives what jelly, crates and acorns need, or else 20, or 2 in a puzzle; puzzles "
                "reach about 5"),
    .max = 200,
  },
  {
    .key = "difficulty",
    .type = PB_PARAM_INT,
    .label = N_ ("Difficulty"),
    .help = N_ ("The casual bot wins from 95% down to 25%; a puzzle has from five winning first "
                "swaps down to one"),
    .max = 100,
    .step = 5,
    .fallback = 50,
  },
  {
    .key = "goalKinds",
    .type = PB_PARAM_INT,
    .label = N_ ("Goals (0: varied)"),
    .help = N_ ("How many kinds of tile to collect; 0 varies it from level to level"),
    .max = MATCH3_MAX_DRAFT_GOALS,
  },
  {
    .key = "opening",
    .type = PB_PARAM_ENUM,
    .label = N_ ("Opening"),
    .help = N_ (
      "Dealt tiles differ in every game; a puzzle or a symmetric board is always painted"),
    .choices =
      (const PbChoice[]){ { "dealt", N_ ("Dealt") }, { "painted", N_ ("Painted") }, { NULL } },
    .fallback_text = "dealt",
  },
  {
    .key = "symmetric",
    .type = PB_PARAM_BOOL,
    .label = N_ ("Symmetric board"),
    .help = N_ ("The right half of the starting board mirrors the left"),
  },
  {
    .key = "jelly",
    .type = PB_PARAM_INT,
    .label = N_ ("Jelly"),
    .group = N_ ("Jelly, Blockers and Acorns"),
    .help = N_ ("How much of the board it covers; clearing it becomes a goal"),
    .unit = "%",
    .max = 100,
    .step = 5,
  },
  {
    .key = "jellyLayers",
    .type = PB_PARAM_INT,
    .label = N_ ("Thickest jelly"),
    .min = 1,
    .max = 5,
    .fallback = 1,
  },
  {
    .key = "crates",
    .type = PB_PARAM_INT,
    .label = N_ ("Crates"),
    .help = N_ ("How much of the board they cover; breaking them becomes a goal"),
    .unit = "%",
    .max = 50,
    .step = 5,
  },
  {
    .key = "cratePoints",
    .type = PB_PARAM_INT,
    .label = N_ ("Strongest crate"),
    .min = 1,
    .max = MATCH3_CRATE_5 - MATCH3_VINE,
    .fallback = 1,
  },
  {
    .key = "locks",
    .type = PB_PARAM_INT,
    .label = N_ ("Locks"),
    .help = N_ ("How much of the board they cover"),
    .unit = "%",
    .max = 50,
    .step = 5,
  },
  {
    .key = "vines",
    .type = PB_PARAM_INT,
    .label = N_ ("Vines"),
    .help = N_ ("Clearing them becomes a goal"),
    .max = 16,
  },
  {
    .key = "acorns",
    .type = PB_PARAM_INT,
    .label = N_ ("Acorns"),
    .help = N_ ("Bringing them down becomes a goal"),
    .max = 8,
  },
  {
    .key = "gravity",
    .type = PB_PARAM_ENUM,
    .label = N_ ("At blockers"),
    .help = N_ ("What falling tiles do at crates, vines, stones and locks"),
    .choices = match3_gravities,
    .fallback_text = "slide",
  },
  {
    .key = "specials",
    .type = PB_PARAM_BOOL,
    .label = N_ ("Runs make specials"),
    .group = N_ ("Specials and Score"),
    .fallback = TRUE,
  },
  {
    .key = "placedSpecials",
    .type = PB_PARAM_INT,
    .label = N_ ("Specials at the start"),
    .max = 8,
  },
  {
    .key = "scoreGoal",
    .type = PB_PARAM_BOOL,
    .label = N_ ("Score goal"),
  },
  {
    .key = "awardStars",
    .type = PB_PARAM_BOOL,
    .label = N_ ("Award stars"),
    .help = N_ ("With a bonus for moves left, most of the casual bot’s wins earn two and the best "
                "three; a puzzle has none"),
    .fallback = TRUE,
  },
  { NULL },
};

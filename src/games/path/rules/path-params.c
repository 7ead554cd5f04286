/* The keys of an arrow-path level. */

#include "path-level.h"

#include <glib/gi18n-lib.h>

const PbChoice path_palette[] = {
  { "any", N_ ("Any colour") }, { "#e5484d", N_ ("Red") },
  { "#f5821f", N_ ("Orange") }, { "#e0b000", N_ ("Yellow") },
  { "#3fa34d", N_ ("Green") },  { "#12a5a5", N_ ("Teal") },
  { "#3584e4", N_ ("Blue") },   { "#9059d6", N_ ("Violet") },
  { "#e560a8", N_ ("Pink") },   { NULL },
};

static const PbChoice head_ways[] = {
  { "auto", N_ ("Along the path") }, { "right", N_ ("Right") }, { "down", N_ ("Down") },
  { "left", N_ ("Left") },           { "up", N_ ("Up") },       { NULL },
};

const PbChoice *const path_ways = head_ways + 1;

const PbChoice path_piece_types[] = {
  [PATH_PIECE_TURN] = { "turn", N_ ("Turner") },
  [PATH_PIECE_WALL] = { "wall", N_ ("Wall") },
  [PATH_PIECE_HOLE] = { "hole", N_ ("Hole") },
  [PATH_PIECE_TUNNEL] = { "tunnel", N_ ("Tunnel") },
  { NULL },
};

const PbParam path_line_params[] = {
  { .key = "points",
    .type = PB_PARAM_ANY,
    .flags = PB_PARAM_HIDDEN,
    .label = N_ ("Points"),
    PB_SHAPE_CELLS },
  { .key = "color",
    .type = PB_PARAM_COLOR,
    .flags = PB_PARAM_COSMETIC,
    .label = N_ ("Path colour") },
  { .key = "direction",
    .type = PB_PARAM_ENUM,
    .flags = PB_PARAM_SINCE_VERSION_2,
    .label = N_ ("Head direction"),
    .choices = head_ways,
    .fallback_text = "auto" },
  { .key = "twoHeaded",
    .type = PB_PARAM_BOOL,
    .flags = PB_PARAM_SINCE_VERSION_2,
    .label = N_ ("Two heads"),
    .help = N_ ("The path leaves by the end that is clicked") },
  { .key = "link",
    .type = PB_PARAM_INT,
    .flags = PB_PARAM_SINCE_VERSION_2,
    .label = N_ ("Link"),
    .help = N_ ("Paths with the same number leave together; −1 for none"),
    .min = PATH_NONE,
    .max = PATH_MAX_NUMBER,
    .fallback = PATH_NONE },
  { NULL },
};

#define WITH(name, value)                                                                          \
  {                                                                                                \
    .key = (name), .values = (const char *const[]) { (value), NULL }                               \
  }

const PbParam path_piece_params[] = {
  { .key = "type",
    .type = PB_PARAM_ENUM,
    .flags = PB_PARAM_HIDDEN,
    .label = N_ ("Type"),
    .choices = path_piece_types },
  { .key = "cell",
    .type = PB_PARAM_ANY,
    .flags = PB_PARAM_HIDDEN,
    .label = N_ ("Cell"),
    PB_SHAPE_CELL },
  { .key = "direction",
    .type = PB_PARAM_ENUM,
    .label = N_ ("Direction"),
    .choices = head_ways + 1,
    .shown_if = WITH ("type", "turn") },
  { .key = "once",
    .type = PB_PARAM_BOOL,
    .label = N_ ("Single use"),
    .help = N_ ("The turner is gone once a path has left through it"),
    .shown_if = WITH ("type", "turn") },
  { .key = "opensAfter",
    .type = PB_PARAM_INT,
    .flags = PB_PARAM_ZERO_IS_UNLIMITED,
    .label = N_ ("Opens after"),
    .help = N_ ("The wall opens once this many paths have left; 0 for never"),
    .max = PATH_MAX_NUMBER,
    .shown_if = WITH ("type", "wall") },
  { .key = "to",
    .type = PB_PARAM_ANY,
    .flags = PB_PARAM_HIDDEN,
    .label = N_ ("Other end"),
    PB_SHAPE_CELL,
    .shown_if = WITH ("type", "tunnel") },
  { NULL },
};

static const PbParam background_params[] = {
  { .key = "imageKey",
    .type = PB_PARAM_TEXT,
    .label = N_ ("Image key"),
    .help = N_ ("The name under which the game finds the picture") },
  { .key = "dataUrl",
    .type = PB_PARAM_PICTURE,
    .label = N_ ("Picture"),
    .help = N_ ("A PNG or JPEG picture, stored in the level") },
  { .key = "opacity",
    .type = PB_PARAM_NUMBER,
    .flags = PB_PARAM_COSMETIC,
    .label = N_ ("Opacity"),
    .max = 1,
    .step = 0.05,
    .fallback = 1 },
  { NULL },
};

const PbParam path_params[] = {
  {
    .key = "cols",
    .type = PB_PARAM_INT,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN,
    .label = N_ ("Columns"),
    .min = 1,
    .max = PATH_MAX_SIDE,
    .fallback = 8,
  },
  {
    .key = "rows",
    .type = PB_PARAM_INT,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN,
    .label = N_ ("Rows"),
    .min = 1,
    .max = PATH_MAX_SIDE,
    .fallback = 10,
  },
  {
    .key = "lives",
    .type = PB_PARAM_INT,
    .label = N_ ("Lives"),
    .help = N_ ("A click on a blocked path costs one"),
    .min = 1,
    .max = 999,
    .fallback = 3,
  },
  {
    .key = "levelTime",
    .type = PB_PARAM_NUMBER,
    .flags = PB_PARAM_ZERO_IS_UNLIMITED,
    .label = N_ ("Time limit"),
    .help = N_ ("0 for no limit"),
    .unit = N_ ("s"),
    .max = 86400,
  },
  {
    .key = "chainWindowMs",
    .type = PB_PARAM_INT,
    .label = N_ ("Combo window"),
    .help = N_ ("The longest time from click to click that keeps a combo going"),
    .unit = N_ ("ms"),
    .max = 600000,
    .step = 100,
    .fallback = 2000,
  },
  {
    .key = "paths",
    .type = PB_PARAM_LIST,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN,
    .label = N_ ("Paths"),
    .item = &(const PbParam){ .type = PB_PARAM_RECORD, .fields = path_line_params },
  },
  {
    .key = "pieces",
    .type = PB_PARAM_LIST,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN | PB_PARAM_SINCE_VERSION_2,
    .label = N_ ("Pieces"),
    .max = PATH_MAX_PIECES,
    .item = &(const PbParam){ .type = PB_PARAM_RECORD, .fields = path_piece_params },
  },
  {
    .key = "mask",
    .type = PB_PARAM_ANY,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN | PB_PARAM_COSMETIC,
    .label = N_ ("Shape"),
    PB_SHAPE_ROWS,
    .max = PATH_MAX_SIDE,
    .played_if = WITH ("exit", "shape"),
  },
  {
    .key = "background",
    .type = PB_PARAM_RECORD,
    .flags = PB_PARAM_COSMETIC,
    .label = N_ ("Background"),
    .fields = background_params,
  },
  {
    .key = "maxClicks",
    .type = PB_PARAM_INT,
    .flags = PB_PARAM_ZERO_IS_UNLIMITED | PB_PARAM_ADVANCED | PB_PARAM_SINCE_VERSION_2,
    .label = N_ ("Click limit"),
    .help = N_ ("Every click that moves or bumps a path counts; 0 for no limit"),
    .group = N_ ("More Rules"),
    .max = 99999,
  },
  {
    .key = "exit",
    .type = PB_PARAM_ENUM,
    .flags = PB_PARAM_ADVANCED | PB_PARAM_SINCE_VERSION_2,
    .label = N_ ("Paths leave at"),
    .choices = (const PbChoice[]){ { "board", N_ ("The board’s edge") },
                                   { "shape", N_ ("The shape’s edge") },
                                   { NULL } },
    .fallback_text = "board",
  },
  {
    .key = "click",
    .type = PB_PARAM_ENUM,
    .flags = PB_PARAM_ADVANCED | PB_PARAM_SINCE_VERSION_2,
    .label = N_ ("Click on"),
    .choices =
      (const PbChoice[]){ { "head", N_ ("The head") }, { "body", N_ ("Any cell") }, { NULL } },
    .fallback_text = "head",
  },
  { NULL },
};

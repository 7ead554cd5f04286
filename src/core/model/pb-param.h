/* The parameter schema: the one place that states a key's type, range, default and label.
 *
 * A schema is an array of PbParam that ends with a NULL key. Its order is the order in files.
 * Keys given to the functions below may be dotted, as in "goals.0.count".
 */

#pragma once

#include "pb-problem.h"
#include "pb-reader.h"

typedef enum
{
  PB_PARAM_INT,
  PB_PARAM_NUMBER,
  PB_PARAM_BOOL,
  PB_PARAM_ENUM,    /* one of .choices */
  PB_PARAM_LETTERS, /* several one-letter .choices in a string */
  PB_PARAM_TEXT,
  PB_PARAM_COLOR,   /* "#rrggbb" */
  PB_PARAM_PICTURE, /* a data: URL */
  PB_PARAM_LIST,    /* of .item; a table is a list of records */
  PB_PARAM_RECORD,  /* of .fields */
  PB_PARAM_ANY,     /* JSON that the game reads itself; .item or .fields may give its shape */
} PbParamType;

typedef enum
{
  /* The game's read_level and write_level keep this key; it is not stored apart from them. */
  PB_PARAM_OWNED = 1 << 0,
  /* Edited on the canvas or not at all, so the inspector has no row for it. */
  PB_PARAM_HIDDEN = 1 << 1,
  /* A list whose length follows from the board. */
  PB_PARAM_FIXED_LENGTH = 1 << 2,
  /* Changes no rule, but for its PbParam.played_if. */
  PB_PARAM_COSMETIC = 1 << 3,
  /* 0 means "no limit", so it lies beyond the greatest value rather than below the least. */
  PB_PARAM_ZERO_IS_UNLIMITED = 1 << 4,
  /* A generator's setting that takes something from the recipe's base level. */
  PB_PARAM_NEEDS_BASE = 1 << 5,
  /* A list whose elements people know by their indices, such as seats. */
  PB_PARAM_COUNTS_FROM_ZERO = 1 << 6,
  /* A number, or a record of them, that few levels set: the pack table shows only those set. */
  PB_PARAM_ADVANCED = 1 << 7,
  /* The game itself clamps it, so a value out of range is only warned about. */
  PB_PARAM_CLAMPED = 1 << 8,
  /* Those who play a match choose it, such as a line-up. A level's value only serves playtests. */
  PB_PARAM_PLAYERS_CHOICE = 1 << 9,
  /* Format version 1 lacks it, and plays as its default does (pb-version.h). */
  PB_PARAM_SINCE_VERSION_2 = 1 << 10,
} PbParamFlags;

/* An array of these ends with a NULL value. */
typedef struct
{
  const char *value;
  const char *label;
} PbChoice;

/* The values of the enum @key, in the same record, with which a field means something.
 * PbParam.shown_if may name a number instead, without @values: it holds while that number is 0. */
typedef struct
{
  const char *key;           /* NULL for always */
  const char *const *values; /* ends with NULL */
} PbParamCondition;

typedef struct _PbParam PbParam;

/* Strings for people are marked with N_() and translated where they are shown. */
struct _PbParam
{
  const char *key;
  PbParamType type;
  PbParamFlags flags;
  const char *label;
  const char *help;
  const char *unit;
  const char *group; /* a heading in the inspector, over this key and those up to the next one */

  double min;
  double max;   /* for a list, its greatest length; 0 for none */
  int max_cols; /* for a board's list of rows, the greatest length of a row if that is not @max */
  double step;  /* what a spin button adds; 0 for 1 */
  double fallback;
  const char *fallback_text;
  /* For an enum without one, which may be left unset: the choice that its @record then implies. */
  const char *(*imply) (JsonNode *record);

  const PbChoice *choices;
  const PbParam *item;
  const char *const *item_labels; /* optional, for a list of fixed length; ends with NULL */
  const PbParam *fields;
  PbParamCondition shown_if;
  /* For a field of a list's record: when the game works a missing value out from the level, which
   * suits a new element better than the default does. With a NULL key it never does. */
  PbParamCondition derived_if;
  /* For a cosmetic key: when it decides play after all. With a NULL key it never does. The enum's
   * default must not be among the values. */
  PbParamCondition played_if;
};

/* Shapes for a PB_PARAM_ANY: the members of a list of texts, and of [col, row]. */
#define PB_SHAPE_ROWS .item = (&(const PbParam){ .type = PB_PARAM_TEXT })
#define PB_SHAPE_CELL                                                                              \
  .item = (&(const PbParam){ .type = PB_PARAM_INT }),                                              \
  .item_labels = ((const char *const[]){ "Column", "Row", NULL })
#define PB_SHAPE_CELLS .item = (&(const PbParam){ .type = PB_PARAM_ANY, PB_SHAPE_CELL })

/* NULL if @schema has no such key. */
const PbParam *pb_params_find (const PbParam *schema, const char *key);

/* The object at @reader with each known key in its type's own spelling and in the order of
 * @schema, then the unknown keys as they were. Values out of range are kept. */
JsonNode *pb_params_read (const PbParam *schema, const PbReader *reader);

/* Adds a problem for each value of @data that is out of range, or a picture that cannot be shown.
 */
void pb_params_check (const PbParam *schema, JsonNode *data, PbProblems *problems);

/* The value in force in @data, which came from pb_params_read(): the default if it is missing,
 * and the nearest bound if it is out of range. */
double pb_params_get_number (const PbParam *schema, JsonNode *data, const char *key);
int pb_params_get_int (const PbParam *schema, JsonNode *data, const char *key);
const char *pb_params_get_text (const PbParam *schema, JsonNode *data, const char *key);

/* What decides play: the known keys of @data that are not cosmetic, with their defaults filled in.
 * A mechanic that @data switches off leaves no trace, like a layer that is blank. */
JsonNode *pb_params_dup_gameplay (const PbParam *schema, JsonNode *data);

/* All of @data, and each default that play depends on. */
JsonNode *pb_params_fill_defaults (const PbParam *schema, JsonNode *data);

/* The dotted keys of the numbers in @data that a designer sets and that change play, as strings. */
GPtrArray *pb_params_list_numbers (const PbParam *schema, JsonNode *data);
/* "Goal 1: Count" for "goals.0.count", translated, with its unit. */
char *pb_params_dup_label (const PbParam *schema, const char *key);

/* Whether the PbParam.shown_if of @key, which is in @schema, holds in @data. */
gboolean pb_params_is_shown (const PbParam *schema, JsonNode *data, const char *key);

/* The key to unset once a designer has set @key, a record or its enum, to @value: that of the field
 * whose PbParam.derived_if then holds. NULL if there is none. */
char *pb_params_dup_derived_key (const PbParam *schema, const char *key, JsonNode *value);

/* What people call an element of @list, such as "Goal 1", translated. */
char *pb_param_dup_item_label (const PbParam *list, guint index);
/* The value that a missing key stands for, or NULL if there is none. */
JsonNode *pb_param_dup_default (const PbParam *param);
/* Whether the field @param changes no rule in @record. */
gboolean pb_param_is_cosmetic (const PbParam *param, JsonNode *record);
/* Whether @value, which may be NULL, says no more than leaving the key out does. */
gboolean pb_param_is_default (const PbParam *param, JsonNode *value);

/* The place of @value among @choices in any case, or -1. */
int pb_choices_find (const PbChoice *choices, const char *value);

/* The same for the member @key of @reader, or with NULL its own value. After a failure it is 0. */
int pb_reader_choice (const PbReader *reader, const char *key, const PbChoice *choices);

/* 0xrrggbb from "#rrggbb", "#rgb" or "#rrggbbaa". */
gboolean pb_color_parse (const char *text, guint32 *rgb);

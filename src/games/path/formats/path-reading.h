/* What the readers of arrow files share: how points are meant, and what becomes of the rest. */

#pragma once

#include "pb-format.h"

/* One file that is being read. */
typedef struct
{
  const char *arrows_key; /* of a level's list */
  gboolean row_first;     /* in a pair */
  gboolean swaps_xy;      /* in a point that names them */
  gboolean y_up;
  gboolean head_first; /* where an arrow does not say */
  /* The game has other mechanics than the spec's: those that are understood are played, and a list
   * of any kind may hold pieces. */
  gboolean is_foreign;
  gboolean counts_groups_from_zero;

  GPtrArray *remarks;
  GPtrArray *idle_keys;  /* of the file: those that are kept and taken to change nothing */
  GPtrArray *not_played; /* of the level that is being read */
} PathReading;

/* For points as a pack has them. */
void path_reading_init (PathReading *reading, const PbSource *source);
/* Makes the last remarks, and frees what @reading holds. */
void path_reading_finish (PathReading *reading);

/* A pair or {x, y}, with y still as the file counts it. Of anything else in the point, @color
 * (may be NULL) gets a colour, and the rest is named. */
PbCell
path_reading_read_point (const PathReading *reading, const PbReader *point, JsonNode **color);
/* That cell on a board of @rows. */
PbCell path_reading_place (const PathReading *reading, PbCell cell, int rows);

void path_reading_remark (const PathReading *reading, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* @phrase is saved with the level, so it is not translated. */
void path_reading_add_not_played (const PathReading *reading, const char *phrase);

/* Sets @to_key to the member @from_key, if that is there. */
void
path_reading_share (JsonNode *to, const char *to_key, const PbReader *from, const char *from_key);
/* Sets the file's own @key in @record, whose keys are @schema, so that it is not taken for one of
 * those that format version 2 has added. */
void path_reading_keep (const PbParam *schema, JsonNode *record, const char *key, JsonNode *value);
/* Put the members of a level or an arrow that have not been @read into its @data or @line, and note
 * those that change play. */
void path_reading_keep_level_keys (const PathReading *reading,
                                   const PbReader *level,
                                   const char *const *read,
                                   JsonNode *data);
void path_reading_keep_arrow_keys (const PathReading *reading,
                                   const PbReader *arrow,
                                   const char *const *read,
                                   JsonNode *line);

/* Appends the level of @fields and @data, which it takes, unless reading has failed at @place. */
void path_reading_add_level (const PathReading *reading,
                             const PbReader *place,
                             JsonNode *fields,
                             JsonNode *data,
                             GPtrArray *levels);

/* A column of the pack table: what it shows of a level, how it sorts, and how it is edited. */

#pragma once

#include "pb-pack-survey.h"
#include "pb-people-figure.h"

typedef enum
{
  PB_COLUMN_POSITION,
  PB_COLUMN_NAME,
  PB_COLUMN_SIZE,
  PB_COLUMN_NUMBER,
  PB_COLUMN_GOAL,
  PB_COLUMN_TARGET,
  PB_COLUMN_RATE,
  PB_COLUMN_MEASURE, /* the pack's, if no other column has it */
  PB_COLUMN_DIFFICULTY,
  PB_COLUMN_VERDICT,
  PB_COLUMN_REMARKS,
  PB_COLUMN_PEOPLE,
  PB_COLUMN_PREDICTED,
} PbColumnKind;

typedef struct
{
  PbColumnKind kind;
  const char *key;       /* of a PB_COLUMN_NUMBER or PB_COLUMN_GOAL; an interned string */
  PbPeopleFigure figure; /* of a PB_COLUMN_PEOPLE */
  /* Of a PB_COLUMN_RATE, PB_COLUMN_MEASURE or PB_COLUMN_TARGET */
  PbMeasure measure;
  const PbBot *bot;
} PbPackColumn;

/* The keys, as interned strings, of the numbers that any of the levels has beside its board. */
GPtrArray *pb_document_list_numbers (PbDocument *document);
/* Whether @level has the number @key: not every level has a third goal. */
gboolean pb_level_has_number (const PbLevel *level, const char *key);

char *pb_pack_column_dup_title (PbPackColumn column, const PbGame *game);
char *pb_pack_column_dup_text (PbPackColumn column,
                               const PbPackSurvey *survey,
                               PbLevelItem *item,
                               PbTone *tone);
int pb_pack_column_compare (PbPackColumn column,
                            const PbPackSurvey *survey,
                            PbLevelItem *a,
                            PbLevelItem *b);

/* What is typed over in a PB_COLUMN_GOAL: "20" of "Red leaf 20". @level must have that @goal. */
char *pb_goal_column_dup_number (const char *goal, const PbLevel *level);
gboolean pb_pack_column_is_editable (PbPackColumn column, const PbLevel *level);
PbLevel *
pb_pack_column_edit (PbPackColumn column, const PbLevel *level, const char *text, GError **error);

/* Variants of a level's board that are easier, harder or on target. */

#pragma once

#include "pb-measure.h"

#define PB_USUAL_VARIANTS 6
#define PB_MAX_VARIANTS 50

typedef enum
{
  PB_AIM_TARGET,
  PB_AIM_EASIER, /* by a clear step, beyond what chance explains */
  PB_AIM_HARDER,
} PbAim;

typedef struct
{
  PbLevel *level;    /* the original with another board, and with its id, name and tests */
  PbReading reading; /* on fresh seeds, which the search never saw */
  gboolean reached;  /* whether that bears the aim out */
  GArray *cells;     /* PbCell: where it differs from the original */
} PbVariant;

PbVariant *pb_variant_copy (const PbVariant *variant);
void pb_variant_free (PbVariant *variant);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbVariant, pb_variant_free)

typedef struct
{
  PbAim aim;
  PbInterval target; /* for PB_AIM_TARGET. For a single value, give both ends alike */
  const PbMeasure *measure;
  /* Its runs measure the original and each variant, and the search plays none of them. Another seed
   * gives other variants. */
  PbBatch batch;
  int count; /* up to PB_MAX_VARIANTS */

  /* Optional */

  const GPtrArray *shown; /* of PbLevel: earlier variants, which the new ones must be unlike */
  gboolean takes_any; /* to make up the count, also misses that come no nearer than the original */
  /* These are called on the caller's thread: the first once, then the other for each variant of the
   * result, as soon as it is known. */
  void (*on_original) (const PbReading *reading, gpointer user_data);
  void (*on_variant) (const PbVariant *variant, gpointer user_data);
  gpointer user_data;
} PbSuggestRequest;

typedef struct
{
  PbReading original; /* on the same runs as the variants */
  /* PbVariant. Those that reached the aim come first. If they are too few, the nearest misses that
   * are a step towards it follow. In a game of long runs, all come in the order of finding. */
  GPtrArray *variants;
  char *why_not; /* if fewer reached it than were asked for: the cause, in translated sentences */
} PbSuggestions;

/* Fails, with a sentence for the designer, if @level can have no variants: its game or its kind has
 * none, it has an error or other rules, or every cell is kept. It costs one pb_level_check(). */
gboolean pb_suggest_check (const PbLevel *level, GError **error);

/* Fails as pb_suggest_check() does, or if @work is cancelled. An aim that cannot be reached is a
 * result. It is the same on any machine and with any number of threads. */
PbSuggestions *
pb_suggest (PbLevel *level, const PbSuggestRequest *request, PbWork *work, GError **error);
void pb_suggestions_free (PbSuggestions *suggestions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbSuggestions, pb_suggestions_free)

/* The measure and the bot that an open pack is judged by.
 *
 * They are the pack's own choice. Without one, the starting measure stays for as long as the pack
 * is much the same, so that it does not change with a level that is being edited.
 */

#pragma once

#include "pb-pack-measure.h"

/* Starts as zeros. */
typedef struct
{
  PbMeasure measure;
  const PbBot *bot;

  /*< private >*/
  const char *unsaved_key; /* what holds while the pack has no choice */
  const PbBot *unsaved_bot;
  gboolean unsaved_all_bots;
  gboolean is_pinned;     /* the designer chose that, but the pack has no room for it */
  const char *suited_key; /* what last suited every level */
  guint length;           /* of the pack that was followed last */
} PbMeasureChoice;

/* To be called with each version of the pack. Returns whether the measure or the bot changed. */
gboolean pb_measure_choice_follow (PbMeasureChoice *self, const PbPack *pack);
gboolean
pb_measure_choice_is (const PbMeasureChoice *self, const PbMeasure *measure, const PbBot *bot);
/* For a pack in which a choice cannot be saved. */
void pb_measure_choice_pin (PbMeasureChoice *self, const PbMeasure *measure, const PbBot *bot);

/* The parts of charts that bots' runs and people's have in common. */

#pragma once

#include "pb-chart-view.h"
#include "pb-histogram.h"

#define PB_MAX_CHART_BINS 20

/* Sets an item's value to the mean length of endless runs, as a share of the bots' horizon. */
void pb_chart_item_set_survival (PbChartItem *item, const PbTally *tally, const PbGame *game);
/* Sets all but the label to a bot's win rate on @level, or to its survival if that is endless.
 * The item of @target_bot, which may be NULL, gets the level's target win rate as its band. */
void pb_chart_item_set_batch (PbChartItem *item,
                              const PbBatchResult *result,
                              const PbLevel *level,
                              const PbBot *target_bot);

/* @count of @whole, in which 0 and 100 are kept for none and all. */
int pb_round_percent (gint64 count, gint64 whole);
/* Shows the sentence @text about the runs of @tally, and says if they were under other rules. */
void pb_label_set_batch_note (GtkLabel *label, const char *text, const PbTally *tally);

/* A column for each of the PbBins, whose values are shown in @unit. Wins are set apart unless it
 * @is_plain. */
PbChart *pb_chart_new_histogram (const GArray *bins, double unit, gboolean is_plain);

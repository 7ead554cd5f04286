#include "pb-batch-figures.h"

#include <glib/gi18n.h>
#include <math.h>

void
pb_chart_item_set_survival (PbChartItem *item, const PbTally *tally, const PbGame *game)
{
  item->value = MIN (1, pb_tally_get_survival_ms (tally, game)
                          / pb_game_get_analysis (game)->endless.horizon_ms);
}

void
pb_chart_item_set_batch (PbChartItem *item,
                         const PbBatchResult *result,
                         const PbLevel *level,
                         const PbBot *target_bot)
{
  const PbGame *game = pb_level_get_game (level);
  const PbTally *tally = &result->tally;

  item->caption = pb_tally_describe (tally, game);
  if (pb_level_is_endless (level))
    {
      g_autofree char *horizon = pb_format_duration (
        pb_game_get_analysis (game)->endless.horizon_ms);

      pb_chart_item_set_survival (item, tally, game);
      item->tooltip = g_strdup_printf (_ ("%d lost, %d undecided. Runs are cut off at %s."),
                                       (int) tally->losses, (int) tally->undecided, horizon);
      return;
    }

  pb_chart_item_set_rate (item, tally, result->batch.bot == target_bot ? level : NULL);
  item->tooltip = g_strdup_printf (_ ("%d won, %d lost, %d undecided"), (int) tally->wins,
                                   (int) tally->losses, (int) tally->undecided);
}

int
pb_round_percent (gint64 count, gint64 whole)
{
  return CLAMP ((int) lround (100.0 * (double) count / (double) whole), count > 0,
                100 - (count < whole));
}

void
pb_label_set_batch_note (GtkLabel *label, const char *text, const PbTally *tally)
{
  /* Translators: this adds to a whole sentence about a bot's runs. */
  g_autofree char *qualified = g_strdup_printf (_ ("%s They were played under other rules."), text);

  gtk_label_set_text (label, tally->other_rules ? qualified : text);
}

PbChart *
pb_chart_new_histogram (const GArray *bins, double unit, gboolean is_plain)
{
  PbChart *chart = pb_chart_new (PB_CHART_COLUMNS, FALSE);

  chart->is_plain = is_plain;
  for (guint i = 0; i < bins->len; i++)
    {
      const PbBin *bin = &g_array_index (bins, PbBin, i);
      PbChartItem *item = pb_chart_add (chart, bin->n_runs, "%.10g", (double) bin->low / unit);
      g_autofree char *range = bin->low == bin->high
                                 ? g_strdup (item->label)
                                 : g_strdup_printf (_ ("%s to %.10g"), item->label,
                                                    (double) bin->high / unit);

      item->good_part = bin->n_wins;
      if (chart->is_plain)
        item->tooltip = g_strdup_printf (ngettext ("%s: %d run", "%s: %d runs", bin->n_runs), range,
                                         bin->n_runs);
      else
        item->tooltip = g_strdup_printf (
          ngettext ("%s: %d run, %d won", "%s: %d runs, %d won", bin->n_runs), range, bin->n_runs,
          bin->n_wins);
    }
  return chart;
}

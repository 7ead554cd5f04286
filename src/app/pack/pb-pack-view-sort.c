/* "Sort by Difficulty" */

#include "pb-document-measure.h"
#include "pb-pack-view-private.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* A level, and what it is sorted by: each key counts where those before it are equal. */
typedef struct
{
  PbLevel *level;
  gboolean is_endless; /* and so has no win rate */
  double hardness;
  int difficulty; /* the solver's */
} Ranked;

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  const Ranked *first = a;
  const Ranked *second = b;

  if (first->is_endless != second->is_endless)
    return first->is_endless - second->is_endless;
  if (first->hardness != second->hardness)
    return first->hardness < second->hardness ? -1 : 1;
  return first->difficulty - second->difficulty;
}

/* Returns FALSE if nothing says where the level belongs. */
static gboolean
rank (PbDocument *document, PbLevelItem *item, Ranked *ranked)
{
  PbMeasure measure = pb_document_get_measure (document);
  PbReading reading = pb_document_read (document, item);
  const PbSolution *solution = pb_level_item_get_analysis (item)->solution;

  *ranked = (Ranked){
    .level = pb_level_item_get_level (item),
    .is_endless = measure.kind == PB_MEASURE_WIN_RATE && reading.tally.is_endless,
    .hardness = pb_measure_get_harder_sign (&measure) * reading.value,
    .difficulty = solution != NULL ? solution->difficulty : -1,
  };
  if (pb_level_item_get_standing (item) == PB_STANDING_UNPLAYABLE)
    {
      ranked->hardness = INFINITY;
      return TRUE;
    }

  if (ranked->is_endless)
    ranked->hardness = -pb_tally_get_survival_ms (&reading.tally, pb_document_get_game (document));
  return !reading.tally.other_rules && (reading.is_known || ranked->is_endless);
}

static void
tell_unranked (PbPackView *self, guint count)
{
  PbMeasure measure = pb_document_get_measure (self->document);

  pb_show_toast (
    GTK_WIDGET (self), FALSE,
    pb_measure_is_rate (&measure)
      ? ngettext ("%u level kept its place, since its rate is not known.",
                  "%u levels kept their places, since their rates are not known.", count)
      : ngettext ("%u level kept its place, since its value is not known.",
                  "%u levels kept their places, since their values are not known.", count),
    count);
}

static void
on_sort (PbPackView *self)
{
  g_autoptr (GArray) indices = pb_pack_view_list_subjects (self);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) ranks = g_array_new (FALSE, FALSE, sizeof (Ranked));
  GPtrArray *levels;

  for (guint i = 0; i < indices->len; i++)
    {
      PbLevelItem *item = pb_document_get_item_at (self->document,
                                                   g_array_index (indices, guint, i));
      Ranked ranked;

      if (pb_document_is_measuring (self->document, item))
        {
          pb_show_toast (GTK_WIDGET (self), FALSE,
                         _ ("These levels are still being measured. Try again in a moment."));
          return;
        }
      if (rank (self->document, item, &ranked))
        {
          g_array_append_val (ranks, ranked);
          g_array_append_val (places, g_array_index (indices, guint, i));
        }
    }

  g_array_sort (ranks, compare_ranks);
  levels = pb_document_new_replacements (self->document);
  for (guint i = 0; i < places->len; i++)
    levels->pdata[g_array_index (places, guint, i)] = pb_level_ref (
      g_array_index (ranks, Ranked, i).level);
  pb_document_commit_levels (self->document, levels);

  if (places->len < indices->len)
    tell_unranked (self, indices->len - places->len);
}

void
pb_pack_view_class_install_sort (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, on_sort);
}

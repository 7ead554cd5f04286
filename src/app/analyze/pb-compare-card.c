#include "pb-compare-card.h"

#include "pb-compare.h"
#include "pb-job-bar.h"
#include "pb-level-pair.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct
{
  PbLevel *levels[2];
  const char *titles[2]; /* static, or the levels' own */
  PbBatch batch;
  PbComparison *comparison;
} Duel;

struct _PbCompareCard
{
  AdwBin parent_instance;

  GtkDropDown *other;
  GtkWidget *compare_button;
  PbLevelPair *pair;
  PbJobBar *job_bar;
  GtkGrid *table;
  GtkLabel *caption;

  PbDocument *document;
  PbBatch batch;
  /* What the menu and the table were made for */
  PbPack *pack;
  guint index;
  PbLevel *saved;    /* the current level in the pack's file, if it has been edited since */
  GPtrArray *others; /* the menu's levels: that one first, if there is one */
};

G_DEFINE_FINAL_TYPE (PbCompareCard, pb_compare_card, ADW_TYPE_BIN)

static void
clear_table (PbCompareCard *self, const char *caption)
{
  pb_gtk_grid_clear (self->table);
  gtk_widget_set_visible (GTK_WIDGET (self->table), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->caption), caption != NULL);
  gtk_label_set_text (self->caption, caption != NULL ? caption : "");
}

/* Takes @text. */
static void
add_cell (PbCompareCard *self, int col, int row, char *text, gboolean bold)
{
  g_autofree char *owned = text;
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", owned, "xalign", col > 0 ? 1.0 : 0.0,
                                   "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, bold ? "heading" : "numeric");
  gtk_grid_attach (self->table, label, col, row, 1, 1);
}

static int
count_decimals (double value)
{
  return fabs (value) < 100 ? 2 : 0;
}

static void
add_difference (PbCompareCard *self, int col, int row, PbEstimate estimate, gboolean is_rate)
{
  int decimals = count_decimals (MAX (-estimate.low, estimate.high));

  add_cell (self, col, row, pb_estimate_describe (estimate, decimals, is_rate),
            estimate.low > 0 || estimate.high < 0);
}

/* Whether a metric of the game's own is the length of a run, which then needs no second row. */
static gboolean
measures_time (const PbComparison *comparison)
{
  const gint64 *first = comparison->results[0][0]->tally.sums;
  const gint64 *second = comparison->results[1][0]->tally.sums;
  int time = pb_metrics_count (comparison->game) - 1;

  for (int metric = 0; metric < time; metric++)
    if (first[metric] == first[time] && second[metric] == second[time])
      return TRUE;
  return FALSE;
}

/* Equal line-ups play each half alike, so that their scores cancel out in every run. */
static gboolean
has_lead (const PbComparison *comparison)
{
  for (int i = 0; comparison->n_halves == 2 && i < 2; i++)
    {
      PbEstimate lead = pb_comparison_get_lead (comparison, i);

      if (lead.low != 0 || lead.high != 0)
        return TRUE;
    }
  return FALSE;
}

static void
duel_run (gpointer data, PbWork *work, GError **error)
{
  Duel *duel = data;

  duel->comparison = pb_compare (duel->levels[0], duel->levels[1], duel->batch, work, error);
}

static void
duel_done (gpointer owner, gpointer data, const GError *error)
{
  PbCompareCard *self = owner;
  const Duel *duel = data;
  const PbComparison *comparison = duel->comparison;
  const PbChoice *sides = pb_game_get_analysis (comparison->game)->sides.names;
  gboolean has_wins = pb_comparison_has_rates (comparison);
  const char *method =
    sides != NULL
      ? _ ("Both line-ups play both halves on each map. Bold differences are beyond chance.")
      : _ ("Bold differences are beyond chance.");
  g_autofree char *limits = pb_comparison_dup_limits (comparison, duel->levels);
  g_autofree char *caption = g_strjoin ("\n", method, *limits != '\0' ? limits : NULL, NULL);
  int n_metrics = pb_metrics_count (comparison->game) - measures_time (comparison);
  int row = 1;

  clear_table (self, caption);
  gtk_widget_set_visible (GTK_WIDGET (self->table), TRUE);
  for (int i = 0; i < 2; i++)
    add_cell (self, 1 + i, 0, g_strdup (duel->titles[i]), TRUE);
  add_cell (self, 3, 0, g_strdup (_ ("Difference")), TRUE);

  for (int metric = has_wins ? PB_METRIC_WIN_PERCENT : 0; metric < n_metrics; metric++, row++)
    {
      if (metric >= 0)
        add_cell (self, 0, row, g_strdup (_ (pb_metrics_get (comparison->game, metric)->label)),
                  FALSE);
      else
        add_cell (self, 0, row,
                  sides != NULL ? g_strdup_printf (_ ("%s win (%%)"), _ (sides[0].label))
                                : g_strdup (_ ("The bot wins (%)")),
                  FALSE);

      for (int i = 0; i < 2; i++)
        {
          double mean = pb_comparison_get_mean (comparison, i, metric);

          add_cell (self, 1 + i, row, g_strdup_printf ("%.*f", count_decimals (mean), mean), FALSE);
        }
      add_difference (self, 3, row, pb_comparison_get_difference (comparison, metric),
                      metric == PB_METRIC_WIN_PERCENT);
    }

  if (!has_lead (comparison))
    return;

  add_cell (self, 0, row, g_strdup_printf (_ ("Lead of the line-up of “%s”"), duel->titles[1]),
            FALSE);
  for (int i = 0; i < 2; i++)
    add_difference (self, 1 + i, row, pb_comparison_get_lead (comparison, i), FALSE);
}

static void
duel_free (gpointer data)
{
  g_autofree Duel *duel = data;

  pb_level_unref (duel->levels[0]);
  pb_level_unref (duel->levels[1]);
  g_clear_pointer (&duel->comparison, pb_comparison_free);
}

/* NULL if there is nothing to compare with. */
static PbLevel *
get_other (PbCompareCard *self)
{
  guint chosen = gtk_drop_down_get_selected (self->other);

  return chosen < self->others->len ? self->others->pdata[chosen] : NULL;
}

/* It holds no references yet. The saved version comes first, so that a difference is what the edits
 * have done. */
static Duel
line_up (PbCompareCard *self)
{
  PbLevel *level = pb_pack_get_level (self->pack, self->index);
  PbLevel *other = get_other (self);

  if (other == self->saved)
    return (Duel){ { other, level }, { _ ("As Saved"), _ ("Now") }, self->batch };
  return (Duel){ { level, other },
                 { pb_level_get_title (level), pb_level_get_title (other) },
                 self->batch };
}

static void
on_compare (PbCompareCard *self)
{
  static const PbJobKind job = { duel_run, duel_done, duel_free };
  Duel duel = line_up (self);
  g_autoptr (GError) error = NULL;

  if (!pb_level_check_playable (get_other (self), &error))
    {
      clear_table (self, error->message);
      return;
    }

  pb_level_ref (duel.levels[0]);
  pb_level_ref (duel.levels[1]);
  clear_table (self, NULL);
  pb_job_bar_start (self->job_bar, _ ("Comparing"),
                    (int) pb_compare_count_runs (pb_pack_get_game (self->pack), self->batch), &job,
                    g_memdup2 (&duel, sizeof duel), self);
}

static void
on_other_changed (PbCompareCard *self)
{
  gboolean has_other = get_other (self) != NULL;

  pb_job_bar_cancel (self->job_bar);
  gtk_widget_set_visible (GTK_WIDGET (self->other), has_other);
  gtk_widget_set_visible (GTK_WIDGET (self->pair), has_other);
  gtk_widget_set_sensitive (self->compare_button, has_other);
  clear_table (self, has_other ? NULL
                               : _ ("To compare two versions, save the pack and then edit this "
                                    "level, or duplicate it and change the copy."));
  if (has_other)
    {
      Duel duel = line_up (self);

      pb_level_pair_show (self->pair, duel.levels, duel.titles);
    }
}

static PbLevel *
find_saved_version (PbDocument *document)
{
  PbPack *saved = pb_document_get_saved_pack (document);
  PbLevel *level = pb_document_get_level (document);
  int index = saved != NULL && level != NULL ? pb_pack_find (saved, pb_level_get_id (level)) : -1;

  return index >= 0 && !pb_level_data_equal (pb_pack_get_level (saved, index), level)
           ? pb_pack_get_level (saved, index)
           : NULL;
}

/* The choice outlasts an edit. At first it is the saved version, or else the level before. */
static void
fill_menu (PbCompareCard *self, const char *chosen_id)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  guint chosen = self->saved == NULL && self->index > 0 ? self->index - 1 : 0;

  g_ptr_array_set_size (self->others, 0);
  if (self->saved != NULL)
    {
      g_ptr_array_add (self->others, pb_level_ref (self->saved));
      gtk_string_list_append (titles, _ ("The Saved Version"));
    }
  for (guint i = 0; i < pb_pack_get_length (self->pack); i++)
    if (i != self->index)
      {
        PbLevel *level = pb_pack_get_level (self->pack, i);

        if (g_strcmp0 (pb_level_get_id (level), chosen_id) == 0)
          chosen = self->others->len;
        g_ptr_array_add (self->others, pb_level_ref (level));
        gtk_string_list_append (titles, pb_level_get_title (level));
      }

  g_signal_handlers_block_by_func (self->other, on_other_changed, self);
  gtk_drop_down_set_model (self->other, G_LIST_MODEL (titles));
  gtk_drop_down_set_selected (self->other, chosen);
  g_signal_handlers_unblock_by_func (self->other, on_other_changed, self);
  on_other_changed (self);
}

static void
update (PbCompareCard *self)
{
  PbPack *pack = pb_document_get_pack (self->document);
  guint index = pb_document_get_index (self->document);
  PbLevel *saved;
  g_autofree char *chosen_id = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  saved = find_saved_version (self->document);
  if (pack == self->pack && index == self->index && saved == self->saved)
    return;

  if (index == self->index && saved == self->saved && get_other (self) != NULL)
    chosen_id = g_strdup (pb_level_get_id (get_other (self)));
  g_clear_pointer (&self->pack, pb_pack_unref);
  self->pack = pb_pack_ref (pack);
  self->index = index;
  self->saved = saved;
  fill_menu (self, chosen_id);
}

static void
pb_compare_card_dispose (GObject *object)
{
  PbCompareCard *self = PB_COMPARE_CARD (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->pack, pb_pack_unref);

  G_OBJECT_CLASS (pb_compare_card_parent_class)->dispose (object);
}

static void
pb_compare_card_finalize (GObject *object)
{
  g_ptr_array_unref (PB_COMPARE_CARD (object)->others);

  G_OBJECT_CLASS (pb_compare_card_parent_class)->finalize (object);
}

static void
pb_compare_card_class_init (PbCompareCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_compare_card_dispose;
  G_OBJECT_CLASS (klass)->finalize = pb_compare_card_finalize;

  g_type_ensure (PB_TYPE_JOB_BAR);
  g_type_ensure (PB_TYPE_LEVEL_PAIR);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-compare-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbCompareCard, other);
  gtk_widget_class_bind_template_child (widget_class, PbCompareCard, compare_button);
  gtk_widget_class_bind_template_child (widget_class, PbCompareCard, pair);
  gtk_widget_class_bind_template_child (widget_class, PbCompareCard, job_bar);
  gtk_widget_class_bind_template_child (widget_class, PbCompareCard, table);
  gtk_widget_class_bind_template_child (widget_class, PbCompareCard, caption);
  gtk_widget_class_bind_template_callback (widget_class, on_compare);
  gtk_widget_class_bind_template_callback (widget_class, on_other_changed);
}

static void
pb_compare_card_init (PbCompareCard *self)
{
  self->others = pb_levels_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_compare_card_set_document (PbCompareCard *self, PbDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

void
pb_compare_card_set_batch (PbCompareCard *self, PbBatch batch)
{
  /* The table does not say which bot it is of, so it must be of the chosen one. */
  if ((batch.bot != self->batch.bot || batch.n_runs != self->batch.n_runs)
      && get_other (self) != NULL)
    {
      pb_job_bar_cancel (self->job_bar);
      clear_table (self, NULL);
    }
  self->batch = batch;
}

#include "pb-mistakes-card.h"

#include "pb-batch-figures.h"
#include "pb-chart-replays.h"
#include "pb-mistake-map.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MAX_CULPRITS 6

struct _PbMistakesCard
{
  AdwBin parent_instance;

  GtkLabel *summary;
  GtkListBox *list;
  PbMistakeMap *map;

  PbChartReplays shown;
  GArray *culprits; /* those in the list */
};

G_DEFINE_FINAL_TYPE (PbMistakesCard, pb_mistakes_card, ADW_TYPE_BIN)

static void
on_culprit_activated (PbMistakesCard *self, guint index)
{
  pb_chart_replays_replay (&self->shown, self->shown.result,
                           g_array_index (self->culprits, PbCulprit, index).mistakes.first);
}

static void
on_row_activated (PbMistakesCard *self, GtkListBoxRow *row)
{
  on_culprit_activated (self, gtk_list_box_row_get_index (row));
}

/* The board follows the row under the pointer, or else the one that the keyboard is on. */
static void
update_highlight (PbMistakesCard *self)
{
  GtkListBoxRow *row;
  int index = -1;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    {
      GtkStateFlags flags = gtk_widget_get_state_flags (GTK_WIDGET (row));

      if ((flags & GTK_STATE_FLAG_PRELIGHT)
          || (index < 0 && (flags & GTK_STATE_FLAG_FOCUS_VISIBLE)))
        index = i;
    }
  pb_mistake_map_highlight (self->map, index);
}

static void
add_row (PbMistakesCard *self, const PbCulprit *culprit)
{
  const PbGame *game = pb_level_get_game (self->shown.level);
  double rate = 100.0 * (double) culprit->mistakes.count / (double) self->shown.result->tally.runs;
  g_autofree char *name = pb_game_get_analysis (game)->mistakes.name (culprit->thing);
  g_autofree char *blockers = pb_culprit_describe_blockers (culprit, game);
  g_autofree char *cause = g_strdup_printf (_ ("Blocked by %s"), blockers);
  /* Translators: a number of mistakes. */
  g_autofree char *figure = g_strdup_printf (_ ("%.*f per 100 runs"), rate < 10, rate);
  AdwActionRow *row = pb_plain_row_new (name, cause);
  GtkWidget *label = gtk_label_new (figure);

  gtk_widget_add_css_class (label, "caption");
  gtk_widget_add_css_class (label, "numeric");
  adw_action_row_add_suffix (row, label);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  g_signal_connect_object (row, "state-flags-changed", G_CALLBACK (update_highlight), self,
                           G_CONNECT_SWAPPED);
}

static gint64
count_mistakes (const GArray *culprits)
{
  gint64 count = 0;

  for (guint i = 0; i < culprits->len; i++)
    count += g_array_index (culprits, PbCulprit, i).mistakes.count;
  return count;
}

static void
show_summary (PbMistakesCard *self, gint64 n_mistakes)
{
  const PbBatchResult *result = self->shown.result;
  g_autofree char *text = g_strdup_printf (
    /* Translators: the first is a bot, such as “Casual”. */
    ngettext ("%s bot: these draw %d of the %d mistake in %d runs.",
              "%s bot: these draw %d of the %d mistakes in %d runs.", n_mistakes),
    _ (result->batch.bot->title), (int) count_mistakes (self->culprits), (int) n_mistakes,
    (int) result->tally.runs);

  pb_label_set_batch_note (self->summary, text, &result->tally);
}

static void
pb_mistakes_card_finalize (GObject *object)
{
  PbMistakesCard *self = PB_MISTAKES_CARD (object);

  pb_chart_replays_clear (&self->shown);
  g_clear_pointer (&self->culprits, g_array_unref);

  G_OBJECT_CLASS (pb_mistakes_card_parent_class)->finalize (object);
}

static void
pb_mistakes_card_class_init (PbMistakesCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_mistakes_card_finalize;

  g_type_ensure (PB_TYPE_MISTAKE_MAP);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-mistakes-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbMistakesCard, summary);
  gtk_widget_class_bind_template_child (widget_class, PbMistakesCard, list);
  gtk_widget_class_bind_template_child (widget_class, PbMistakesCard, map);
  gtk_widget_class_bind_template_callback (widget_class, on_culprit_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
pb_mistakes_card_init (PbMistakesCard *self)
{
  self->shown.widget = GTK_WIDGET (self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_mistakes_card_show (PbMistakesCard *self, PbLevel *level, GPtrArray *results, guint chosen)
{
  gboolean is_shown = self->shown.result == results->pdata[chosen];
  gint64 n_mistakes;

  /* The rows stay, and keep the focus, while the other bots' results arrive. */
  pb_chart_replays_set (&self->shown, level, results, chosen);
  if (!is_shown)
    {
      pb_list_box_clear (self->list);
      g_clear_pointer (&self->culprits, g_array_unref);
      self->culprits = pb_defeats_rank_culprits (self->shown.result->defeats);
      n_mistakes = count_mistakes (self->culprits);
      g_array_set_size (self->culprits, MIN (self->culprits->len, MAX_CULPRITS));

      for (guint i = 0; i < self->culprits->len; i++)
        add_row (self, &g_array_index (self->culprits, PbCulprit, i));
      show_summary (self, n_mistakes);
    }
  pb_mistake_map_show (self->map, level, self->culprits);
  update_highlight (self);
  gtk_widget_set_visible (GTK_WIDGET (self), self->culprits->len > 0);
}

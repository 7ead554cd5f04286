#include "pb-stars-card.h"

#include "pb-batch-figures.h"
#include "pb-chart-replays.h"
#include "pb-star-histogram.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *label;
  GtkSpinButton *score;
  GtkSpinButton *share;
} Row;

struct _PbStarsCard
{
  AdwBin parent_instance;

  GtkLabel *summary;
  PbStarHistogram *histogram;
  GtkGrid *grid;
  GtkWidget *score_heading;
  GtkWidget *set_button;

  Row rows[PB_MAX_STAR_SCORES];
  PbDocument *document;
  PbChartReplays shown;
  GArray *scores; /* of the shown batch */
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (PbStarsCard, pb_stars_card, ADW_TYPE_BIN)

/* As the generator sets them. */
static const int usual_percents[PB_MAX_STAR_SCORES] = { 100, 70, 25 };

static void
commit (PbStarsCard *self, PbStars stars, const char *merge_key)
{
  pb_document_commit_level (
    self->document, pb_level_with_stars (pb_document_get_level (self->document), stars), merge_key);
}

static void
set_score (PbStarsCard *self, int star, int score, const char *merge_key)
{
  PbStars stars = pb_level_get_stars (self->shown.level);

  stars.scores[star] = score;
  commit (self, stars, merge_key);
}

static void
on_star_moved (PbStarsCard *self, int star, int score)
{
  set_score (self, star, score, NULL);
}

static void
on_score_changed (PbStarsCard *self, GtkSpinButton *spin)
{
  for (int i = 0; !self->is_updating && i < PB_MAX_STAR_SCORES; i++)
    if (spin == self->rows[i].score)
      {
        g_autofree char *merge_key = g_strdup_printf ("star %d", i);

        set_score (self, i, gtk_spin_button_get_value_as_int (spin), merge_key);
      }
}

/* A level keeps its number of stars, or gets all. */
static int
count_rows (PbStarsCard *self)
{
  int length = pb_level_get_stars (self->shown.level).length;

  return length > 0 ? length : PB_MAX_STAR_SCORES;
}

static void
on_set_from_shares (PbStarsCard *self)
{
  double shares[PB_MAX_STAR_SCORES];

  for (int i = 0; i < PB_MAX_STAR_SCORES; i++)
    {
      gtk_spin_button_update (self->rows[i].share);
      shares[i] = gtk_spin_button_get_value (self->rows[i].share) / 100;
    }
  commit (self, pb_win_scores_choose_stars (self->scores, shares, count_rows (self)), NULL);
}

static void
on_column_activated (PbStarsCard *self, int low, int high)
{
  const PbBatchResult *result = self->shown.result;
  int metric = pb_game_get_analysis (pb_level_get_game (self->shown.level))->stars.score_metric;

  for (int i = 0; i < result->batch.n_runs; i++)
    if (result->outcomes[i].status == PB_STATUS_WON && result->outcomes[i].values[metric] >= low
        && result->outcomes[i].values[metric] <= high)
      {
        pb_chart_replays_replay (&self->shown, result, (PbRunMoment){ i });
        return;
      }
}

static void
show_rows (PbStarsCard *self, PbStars stars)
{
  self->is_updating = TRUE;
  gtk_widget_set_visible (self->score_heading, stars.length > 0);
  for (int i = 0; i < PB_MAX_STAR_SCORES; i++)
    {
      const Row *row = &self->rows[i];

      gtk_widget_set_visible (row->label, i < count_rows (self));
      gtk_widget_set_visible (GTK_WIDGET (row->share), i < count_rows (self));
      gtk_widget_set_visible (GTK_WIDGET (row->score), i < stars.length);
      /* Setting even the same value would wipe out what is being typed. */
      if (i < stars.length && stars.scores[i] != gtk_spin_button_get_value_as_int (row->score))
        gtk_spin_button_set_value (row->score, stars.scores[i]);
      pb_spin_button_fit (row->score, stars.scores[MAX (stars.length, 1) - 1]);
    }
  self->is_updating = FALSE;
}

static void
show_summary (PbStarsCard *self)
{
  int n_wins = (int) self->scores->len;
  const char *bot = _ (self->shown.result->batch.bot->title);
  g_autofree char *text =
    n_wins < PB_MIN_STAR_WINS
      /* Translators: the first is a bot, such as “Casual”. */
      ? g_strdup_printf (ngettext ("%s bot: %d win is too few to set stars by.",
                                   "%s bot: %d wins are too few to set stars by.", n_wins),
                         bot, n_wins)
      : g_strdup_printf (ngettext ("%s bot: %d win by score.", "%s bot: %d wins by score.", n_wins),
                         bot, n_wins);

  pb_label_set_batch_note (self->summary, text, &self->shown.result->tally);
  gtk_widget_set_sensitive (self->set_button, n_wins >= PB_MIN_STAR_WINS);
}

static void
pb_stars_card_dispose (GObject *object)
{
  PbStarsCard *self = PB_STARS_CARD (object);

  /* A spin button that loses the focus now has nowhere to put its value. */
  self->is_updating = TRUE;
  g_clear_object (&self->document);
  g_clear_pointer (&self->scores, g_array_unref);
  pb_chart_replays_clear (&self->shown);

  G_OBJECT_CLASS (pb_stars_card_parent_class)->dispose (object);
}

static void
pb_stars_card_class_init (PbStarsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_stars_card_dispose;

  g_type_ensure (PB_TYPE_STAR_HISTOGRAM);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-stars-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbStarsCard, summary);
  gtk_widget_class_bind_template_child (widget_class, PbStarsCard, histogram);
  gtk_widget_class_bind_template_child (widget_class, PbStarsCard, grid);
  gtk_widget_class_bind_template_child (widget_class, PbStarsCard, score_heading);
  gtk_widget_class_bind_template_child (widget_class, PbStarsCard, set_button);
  gtk_widget_class_bind_template_callback (widget_class, on_column_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_star_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_set_from_shares);
}

static void
pb_stars_card_init (PbStarsCard *self)
{
  self->shown.widget = GTK_WIDGET (self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkSpinButton *
add_spin_button (PbStarsCard *self, GtkWidget *spin, const char *name, int column, int star)
{
  pb_widget_set_label (spin, name);
  pb_spin_button_ignore_scroll (GTK_SPIN_BUTTON (spin));
  gtk_grid_attach (self->grid, spin, column, star + 1, 1, 1);
  return GTK_SPIN_BUTTON (spin);
}

static void
add_row (PbStarsCard *self, const PbParam *list, int star)
{
  g_autofree char *title = pb_param_dup_item_label (list, star);
  /* Translators: these two begin with a star, such as “Star 2”. */
  g_autofree char *score_name = g_strdup_printf (_ ("%s: Score"), title);
  g_autofree char *share_name = g_strdup_printf (_ ("%s: Wanted Share of Wins"), title);
  Row *row = &self->rows[star];

  row->label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);
  gtk_grid_attach (self->grid, row->label, 0, star + 1, 1, 1);

  row->score = add_spin_button (
    self, gtk_spin_button_new_with_range (list->item->min, list->item->max, list->item->step),
    score_name, 1, star);
  g_signal_connect_swapped (row->score, "value-changed", G_CALLBACK (on_score_changed), self);

  row->share = add_spin_button (self, gtk_spin_button_new_with_range (1, 100, 5), share_name, 2,
                                star);
  gtk_spin_button_set_value (row->share, usual_percents[star]);
}

void
pb_stars_card_set_document (PbStarsCard *self, PbDocument *document)
{
  const PbGame *game = pb_document_get_game (document);
  const char *key = pb_game_get_analysis (game)->stars.key;

  self->document = g_object_ref (document);
  for (int i = 0; key != NULL && i < PB_MAX_STAR_SCORES; i++)
    add_row (self, pb_params_find (game->params, key), i);
}

void
pb_stars_card_show (PbStarsCard *self, PbLevel *level, GPtrArray *results, guint chosen)
{
  const PbGame *game = pb_level_get_game (level);

  if (pb_game_get_analysis (game)->stars.key == NULL)
    return;

  if (self->shown.result != results->pdata[chosen])
    {
      g_clear_pointer (&self->scores, g_array_unref);
      self->scores = pb_win_scores_new (results->pdata[chosen], game);
    }
  pb_chart_replays_set (&self->shown, level, results, chosen);
  gtk_widget_set_visible (GTK_WIDGET (self), self->scores->len > 0);
  if (self->scores->len == 0)
    return;

  show_summary (self);
  show_rows (self, pb_level_get_stars (level));
  pb_star_histogram_show (self->histogram, self->scores, pb_level_get_stars (level));
}

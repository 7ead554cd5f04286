#include "pb-upgrade-card.h"

#include "pb-job-bar.h"
#include "pb-replay.h"
#include "pb-upgrade-line.h"
#include "pb-upgrade-verdict.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* What the lines are sorted by, beside the bots' columns from 0. */
#define SORT_GAME (-3)
#define SORT_NAME (-2)
#define SORT_VERDICT (-1)

/* The entries of the menu "watched". */
typedef enum
{
  WATCH_WITH,
  WATCH_WITHOUT,
} Watched;

/* What is known of one level. */
typedef struct
{
  PbUpgradeReport *current;  /* never NULL, but it may have no runs */
  PbUpgradeReport *previous; /* of an earlier version; may be NULL */
} Reports;

struct _PbUpgradeCard
{
  AdwBin parent_instance;

  GtkDropDown *watched;
  GtkButton *measure_button;
  PbJobBar *job_bar;
  GtkWidget *table;
  GtkWidget *name_heading;
  GtkWidget *verdict_heading;
  GtkBox *bot_headings;
  GtkListBox *lines;
  GtkLabel *caption;

  PbDocument *document;
  GHashTable *by_id; /* Reports, for the current level and all that have been measured */
  Reports *reports;  /* the current level's; NULL while that cannot be played */
  gboolean is_measuring;
  int edited_row; /* it is measured first; -1 for none */
  int sort_column;
  gboolean is_reversed;
};

G_DEFINE_FINAL_TYPE (PbUpgradeCard, pb_upgrade_card, ADW_TYPE_BIN)

static const PbUpgrades *
get_upgrades (PbUpgradeCard *self)
{
  return &pb_game_get_analysis (pb_document_get_game (self->document))->upgrades;
}

static gboolean
has_runs (const PbUpgradeReport *report)
{
  for (int row = 0; row < report->n_rows; row++)
    if (report->rows[row].cells[0].n_pairs > 0)
      return TRUE;
  return FALSE;
}

/* The order of the lines */

static int
compare_gains (const PbUpgradeRow *a, const PbUpgradeRow *b, int column)
{
  double lead = b->cells[column].effects[PB_EFFECT_SCORE].gain.mean
                - a->cells[column].effects[PB_EFFECT_SCORE].gain.mean;

  return (lead > 0) - (lead < 0);
}

/* The best verdict first, and among equals the greatest gain of score. */
static int
compare_lines (GtkListBoxRow *first, GtkListBoxRow *second, gpointer user_data)
{
  const PbUpgradeCard *self = user_data;
  int row_a = pb_upgrade_line_get_upgrade (PB_UPGRADE_LINE (self->is_reversed ? second : first));
  int row_b = pb_upgrade_line_get_upgrade (PB_UPGRADE_LINE (self->is_reversed ? first : second));
  const PbUpgradeReport *report;
  const PbUpgradeRow *a;
  const PbUpgradeRow *b;
  int column = self->sort_column == SORT_VERDICT ? PB_BOT_CASUAL : self->sort_column;
  int order;

  if (self->sort_column == SORT_GAME || self->reports == NULL)
    return row_a - row_b;

  report = self->reports->current;
  a = &report->rows[row_a];
  b = &report->rows[row_b];
  if (self->sort_column == SORT_NAME)
    return g_utf8_collate (_ (a->upgrade->label), _ (b->upgrade->label));

  order = self->sort_column == SORT_VERDICT
            ? (int) pb_upgrade_row_get_best (report, a) - (int) pb_upgrade_row_get_best (report, b)
            : (int) a->cells[column].worth - (int) b->cells[column].worth;
  if (order == 0)
    order = compare_gains (a, b, column);
  return order != 0 ? order : row_a - row_b;
}

static GtkWidget *
get_heading (PbUpgradeCard *self, int column)
{
  GtkWidget *heading = gtk_widget_get_first_child (GTK_WIDGET (self->bot_headings));

  if (column < 0)
    return column == SORT_NAME ? self->name_heading : self->verdict_heading;
  while (column-- > 0)
    heading = gtk_widget_get_next_sibling (heading);
  return heading;
}

static void
show_headings (PbUpgradeCard *self)
{
  const PbBot *bots = pb_game_get_analysis (pb_document_get_game (self->document))->bots;
  const char *arrow = self->is_reversed ? " ▴" : " ▾";

  for (int column = SORT_NAME; column < PB_N_BOTS; column++)
    {
      const char *own = column == SORT_NAME ? _ ("Upgrade") : _ ("Verdict");
      g_autofree char *title = g_strconcat (column >= 0 ? _ (bots[column].title) : own,
                                            column == self->sort_column ? arrow : "", NULL);

      gtk_button_set_label (GTK_BUTTON (get_heading (self, column)), title);
      gtk_widget_set_halign (gtk_button_get_child (GTK_BUTTON (get_heading (self, column))),
                             GTK_ALIGN_START);
    }
}

static void
on_heading_clicked (PbUpgradeCard *self, GtkWidget *button)
{
  int column = SORT_NAME;

  while (get_heading (self, column) != button)
    column++;
  self->is_reversed = column == self->sort_column && !self->is_reversed;
  self->sort_column = column;
  show_headings (self);
  gtk_list_box_invalidate_sort (self->lines);
}

/* Showing */

static void
show_caption (PbUpgradeCard *self, gboolean has_table)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *method = pb_upgrade_plan_describe (self->reports->current->plan);
  g_autofree char *limits = pb_upgrade_report_dup_limits (self->reports->current);
  g_autofree char *rule = pb_upgrade_report_describe_rule ();

  g_string_append (text, method);
  if (*limits != '\0')
    g_string_append_printf (text, "\n%s", limits);
  if (has_table)
    g_string_append_printf (text, "\n%s", rule);
  gtk_label_set_text (self->caption, text->str);
}

static void
show_reports (PbUpgradeCard *self)
{
  const Reports *reports = self->reports;
  gboolean has_table = has_runs (reports->current) || reports->previous != NULL
                       || self->is_measuring;
  GtkListBoxRow *line;

  for (int i = 0; (line = gtk_list_box_get_row_at_index (self->lines, i)) != NULL; i++)
    pb_upgrade_line_show (PB_UPGRADE_LINE (line), reports->current, reports->previous,
                          self->is_measuring);
  /* Not under the hands of someone who is editing a number. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->lines)) == NULL)
    gtk_list_box_invalidate_sort (self->lines);

  show_caption (self, has_table);
  gtk_widget_set_visible (self->table, has_table);
  gtk_button_set_label (self->measure_button,
                        has_runs (reports->current) ? _ ("_Measure More") : _ ("_Measure"));
  gtk_widget_set_visible (GTK_WIDGET (self->measure_button),
                          !self->is_measuring && !pb_upgrade_report_is_complete (reports->current));
}

/* Measuring, a step at a time */

static void measure (PbUpgradeCard *self);

static void
step_run (gpointer step, PbWork *work, GError **error)
{
  pb_upgrade_step_play (step, work, error);
}

static void
step_done (gpointer owner, gpointer step, const GError *error)
{
  pb_upgrade_report_add (PB_UPGRADE_CARD (owner)->reports->current, step);
  measure (owner);
}

static void
measure (PbUpgradeCard *self)
{
  static const PbJobKind job = { step_run, step_done, (GDestroyNotify) pb_upgrade_step_free };
  const PbUpgradeReport *report = self->reports->current;
  PbUpgradeStep *step = pb_upgrade_report_plan_step (report, self->edited_row);
  g_autofree char *label = NULL;

  self->is_measuring = step != NULL;
  if (step != NULL)
    {
      label = g_strdup_printf (_ ("Measuring with up to %d pairs"),
                               report->rows[step->row].cells[step->column].n_wanted);
      pb_job_bar_start (self->job_bar, label, 0, &job, step, self);
    }
  show_reports (self);
}

static void
on_stopped (PbUpgradeCard *self)
{
  self->is_measuring = FALSE;
  if (self->reports != NULL)
    show_reports (self);
}

/* Following the level */

static void
reports_free (gpointer data)
{
  g_autofree Reports *reports = data;

  pb_upgrade_report_free (reports->current);
  g_clear_pointer (&reports->previous, pb_upgrade_report_free);
}

static gboolean
is_of (const PbUpgradeReport *report, const PbLevel *level)
{
  return report != NULL && report->other_rules == (pb_level_count_not_played (level) > 0)
         && g_str_equal (pb_level_get_complete_hash (report->level),
                         pb_level_get_complete_hash (level));
}

/* The last report becomes the previous one, unless it was only begun, as it is while a number is
 * being typed. After an undo, the previous one is the current one again. */
static void
reports_advance (Reports *reports, PbLevel *level, PbUpgradePlan plan)
{
  g_autoptr (PbUpgradeReport) last = g_steal_pointer (&reports->current);
  g_autoptr (PbUpgradeReport) earlier = g_steal_pointer (&reports->previous);

  if (is_of (earlier, level) && earlier->plan.max_pairs == plan.max_pairs)
    reports->current = g_steal_pointer (&earlier);
  else
    reports->current = pb_upgrade_report_new (level, plan);

  if (!is_of (last, level) && last->rounds[earlier != NULL ? PB_N_BOTS - 1 : 0] > 0)
    reports->previous = g_steal_pointer (&last);
  else if (!is_of (earlier, level))
    reports->previous = g_steal_pointer (&earlier);
}

static gboolean
is_blank (gpointer id, gpointer data, gpointer user_data)
{
  const Reports *reports = data;

  return reports->previous == NULL && !has_runs (reports->current);
}

static Reports *
ensure_reports (PbUpgradeCard *self, PbLevel *level, PbUpgradePlan plan)
{
  Reports *reports;

  g_hash_table_foreach_remove (self->by_id, is_blank, NULL);
  reports = g_hash_table_lookup (self->by_id, pb_level_get_id (level));
  if (reports == NULL)
    {
      reports = g_new0 (Reports, 1);
      reports->current = pb_upgrade_report_new (level, plan);
      g_hash_table_insert (self->by_id, g_strdup (pb_level_get_id (level)), reports);
    }
  else if (!is_of (reports->current, level) || reports->current->plan.max_pairs != plan.max_pairs)
    reports_advance (reports, level, plan);
  return reports;
}

void
pb_upgrade_card_update (PbUpgradeCard *self, int max_pairs)
{
  const PbGame *game = pb_document_get_game (self->document);
  PbLevelItem *item = pb_document_get_item (self->document);
  PbLevel *level = pb_level_item_get_level (item);
  PbUpgradePlan plan = { pb_game_get_analysis (game)->bots, PB_N_BOTS, PB_DEFAULT_SEED,
                         .first_pairs = PB_UPGRADE_FIRST_RUNS, .max_pairs = max_pairs };

  if (pb_upgrades_count (game) == 0
      || (self->reports != NULL
          && self->reports == g_hash_table_lookup (self->by_id, pb_level_get_id (level))
          && is_of (self->reports->current, level)
          && self->reports->current->plan.max_pairs == max_pairs))
    return;

  pb_job_bar_cancel (self->job_bar);
  self->is_measuring = FALSE;
  self->edited_row = -1;
  self->reports = pb_level_item_get_standing (item) != PB_STANDING_UNPLAYABLE
                    ? ensure_reports (self, level, plan)
                    : NULL;
  if (self->reports != NULL)
    show_reports (self);
}

/* The lines' signals */

/* The document's "changed" leads to pb_upgrade_card_update(). */
static gboolean
on_amount_edited (PbUpgradeCard *self, JsonNode *value, PbUpgradeLine *line)
{
  int row = pb_upgrade_line_get_upgrade (line);
  g_autofree char *key = get_upgrades (self)->dup_amount_key (row);
  PbLevel *edited = pb_level_with_param (pb_document_get_level (self->document), key,
                                         value != NULL ? json_node_ref (value) : NULL, NULL);

  if (edited == NULL)
    return FALSE;

  pb_document_commit_level (self->document, edited, key);
  self->edited_row = row;
  if (self->reports != NULL && !self->is_measuring)
    measure (self);
  return TRUE;
}

static void
on_focus_leave (PbUpgradeCard *self)
{
  if (self->document != NULL)
    pb_document_end_merge (self->document);
}

/* The pair that shows what the upgrade does for survival or wins, if it does anything there. */
static void
on_watch (PbUpgradeCard *self, int column, PbUpgradeLine *line)
{
  const PbUpgradeReport *report = self->reports->current;
  int row = pb_upgrade_line_get_upgrade (line);
  const PbUpgradeCell *cell = &report->rows[row].cells[column];
  const PbEffect *second = &cell->effects[pb_upgrade_line_get_second_effect (report)];
  const PbEffect *effect = pb_effect_is_sure (second) ? second : &cell->effects[PB_EFFECT_SCORE];
  gboolean has_it = gtk_drop_down_get_selected (self->watched) == WATCH_WITH;
  g_autoptr (PbLevel) variant = get_upgrades (self)->isolate (report->level, row, has_it);
  g_autoptr (JsonNode) script = pb_autoplay_record_run (variant, &report->plan.bots[column],
                                                        report->plan.seed,
                                                        report->plan.first_run + effect->example);

  pb_replay_set_upgrade (script, report->rows[row].upgrade->value, has_it);
  pb_show_replay (GTK_WIDGET (self), script);
}

static void
pb_upgrade_card_dispose (GObject *object)
{
  g_clear_object (&PB_UPGRADE_CARD (object)->document);

  G_OBJECT_CLASS (pb_upgrade_card_parent_class)->dispose (object);
}

static void
pb_upgrade_card_finalize (GObject *object)
{
  g_hash_table_unref (PB_UPGRADE_CARD (object)->by_id);

  G_OBJECT_CLASS (pb_upgrade_card_parent_class)->finalize (object);
}

static void
pb_upgrade_card_class_init (PbUpgradeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_upgrade_card_dispose;
  G_OBJECT_CLASS (klass)->finalize = pb_upgrade_card_finalize;

  g_type_ensure (PB_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-upgrade-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeCard, watched);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeCard, measure_button);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeCard, job_bar);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeCard, table);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeCard, name_heading);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeCard, verdict_heading);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeCard, bot_headings);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeCard, lines);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeCard, caption);
  gtk_widget_class_bind_template_callback (widget_class, measure);
  gtk_widget_class_bind_template_callback (widget_class, on_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_heading_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_leave);
}

static void
pb_upgrade_card_init (PbUpgradeCard *self)
{
  self->by_id = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, reports_free);
  self->sort_column = SORT_GAME;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_sort_func (self->lines, compare_lines, self, NULL);
}

void
pb_upgrade_card_set_document (PbUpgradeCard *self, PbDocument *document)
{
  const PbGame *game = pb_document_get_game (document);

  self->document = g_object_ref (document);
  gtk_widget_set_visible (GTK_WIDGET (self), pb_upgrades_count (game) > 0);
  show_headings (self);
  for (int row = 0; row < pb_upgrades_count (game); row++)
    {
      PbUpgradeLine *line = pb_upgrade_line_new (game, row);

      g_signal_connect_swapped (line, "amount-edited", G_CALLBACK (on_amount_edited), self);
      g_signal_connect_swapped (line, "watch", G_CALLBACK (on_watch), self);
      gtk_list_box_append (self->lines, GTK_WIDGET (line));
    }
}

#include "pb-upgrade-line.h"

#include "pb-param-field.h"
#include "pb-upgrade-verdict.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *button;
  GtkLabel *verdict;
  GtkLabel *figures;
  GtkLabel *previous;
} Cell;

struct _PbUpgradeLine
{
  GtkListBoxRow parent_instance;

  GtkWidget *head;
  GtkLabel *name;
  AdwBin *amount;
  GtkLabel *unit;
  GtkLabel *previous_amount;
  GtkLabel *verdict;
  GtkBox *cell_box;

  int upgrade;
  char *amount_key;
  Cell cells[PB_N_BOTS];
};

G_DEFINE_FINAL_TYPE (PbUpgradeLine, pb_upgrade_line, GTK_TYPE_LIST_BOX_ROW)

static guint amount_edited_signal;
static guint watch_signal;

PbEffectKind
pb_upgrade_line_get_second_effect (const PbUpgradeReport *report)
{
  return report->is_endless ? PB_EFFECT_TIME : PB_EFFECT_WINS;
}

static char *
describe_figures (const PbUpgradeReport *report, const PbUpgradeCell *cell)
{
  PbEffectKind kind = pb_upgrade_line_get_second_effect (report);
  g_autofree char *score = pb_effect_describe (&cell->effects[PB_EFFECT_SCORE], PB_EFFECT_SCORE);
  g_autofree char *second = pb_effect_describe (&cell->effects[kind], kind);

  return g_strdup_printf ("%s %s\n%s %s", pb_upgrade_report_get_heading (report, PB_EFFECT_SCORE),
                          score, pb_upgrade_report_get_heading (report, kind), second);
}

/* Without the headings, which stand above it. */
static char *
describe_previous (const PbUpgradeReport *report, const PbUpgradeCell *cell)
{
  PbEffectKind kind = pb_upgrade_line_get_second_effect (report);
  g_autofree char *score = pb_effect_describe (&cell->effects[PB_EFFECT_SCORE], PB_EFFECT_SCORE);
  g_autofree char *second = pb_effect_describe (&cell->effects[kind], kind);

  /* Translators: an upgrade’s verdict before an edit, and its two figures. */
  return g_strdup_printf (_ ("Before: %s\n%s, %s"), pb_upgrade_cell_get_label (cell), score,
                          second);
}

static char *
format_mean (double mean, PbEffectKind kind)
{
  if (kind == PB_EFFECT_TIME)
    return pb_format_duration (mean);
  return kind == PB_EFFECT_WINS ? g_strdup_printf (_ ("%.0f%%"), 100 * mean)
                                : g_strdup_printf ("%.0f", mean);
}

static char *
describe_means (const PbUpgradeReport *report, const PbUpgradeCell *cell)
{
  GString *text = g_string_new (NULL);

  for (int kind = 0; kind < report->n_effects; kind++)
    {
      const PbEffect *effect = &cell->effects[kind];
      g_autofree char *with = format_mean (effect->without + effect->difference.mean, kind);
      g_autofree char *without = format_mean (effect->without, kind);

      g_string_append_printf (text,
                              cell->n_cut_off + cell->n_cut_off_with > 0
                                ? _ ("%s: a mean of at least %s with it, and at least %s without")
                                : _ ("%s: a mean of %s with it, and %s without"),
                              pb_upgrade_report_get_heading (report, kind), with, without);
      g_string_append_c (text, '\n');
    }
  g_string_append_printf (text,
                          ngettext ("%d pair of runs. Click to replay one.",
                                    "%d pairs of runs. Click to replay one.", cell->n_pairs),
                          cell->n_pairs);
  return g_string_free (text, FALSE);
}

static void
set_text (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  if (text != NULL && !g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

/* The style sheet tints a cell by its verdict's code. */
static void
show_cell (const Cell *shown,
           const PbUpgradeReport *report,
           const PbUpgradeCell *cell,
           gboolean is_measuring)
{
  gboolean is_pending = is_measuring && cell->is_open && cell->worth == PB_WORTH_UNCLEAR;
  g_autofree char *figures = cell->n_pairs > 0 ? describe_figures (report, cell) : g_strdup ("\n");
  g_autofree char *means = cell->n_pairs > 0 ? describe_means (report, cell) : g_strdup ("");

  if (is_pending && cell->n_pairs < report->plan.max_pairs)
    set_text (shown->verdict, "…");
  else
    set_text (shown->verdict,
              cell->n_pairs > 0 ? pb_upgrade_cell_get_label (cell) : _ ("Not measured"));
  set_text (shown->figures, figures);
  pb_widget_update_tooltip (shown->button, means);
  for (PbWorth worth = PB_WORTH_DOMINANT; worth <= PB_WORTH_HARMS; worth++)
    pb_widget_toggle_class (shown->button, pb_worth_get_code (worth), worth == cell->worth);
}

/* For a screen reader, which does not see the column's heading. */
static void
name_cell (PbUpgradeLine *self, const Cell *shown, const PbBot *bot)
{
  g_autofree char *name = g_strjoin (
    ", ", gtk_label_get_text (self->name), _ (bot->title), gtk_label_get_text (shown->verdict),
    gtk_label_get_text (shown->figures),
    gtk_widget_get_visible (GTK_WIDGET (shown->previous)) ? gtk_label_get_text (shown->previous)
                                                          : NULL,
    NULL);

  pb_widget_set_label (shown->button, name);
}

static void
show_amount (PbUpgradeLine *self, const PbLevel *level, const PbLevel *previous)
{
  const PbParam *schema = pb_level_get_game (level)->params;
  JsonNode *data = pb_level_get_params (level);
  double before = pb_params_get_number (
    schema, previous != NULL ? pb_level_get_params (previous) : data, self->amount_key);
  g_autofree char *number = pb_param_field_format (pb_params_find (schema, self->amount_key),
                                                   before);
  /* Translators: an upgrade’s number before an edit. */
  g_autofree char *text = g_strdup_printf (_ ("Its number before: %s"), number);

  pb_param_field_set_value (PB_PARAM_FIELD (adw_bin_get_child (self->amount)),
                            pb_json_lookup (data, self->amount_key));
  set_text (self->previous_amount,
            before != pb_params_get_number (schema, data, self->amount_key) ? text : NULL);
}

void
pb_upgrade_line_show (PbUpgradeLine *self,
                      const PbUpgradeReport *report,
                      const PbUpgradeReport *previous,
                      gboolean is_measuring)
{
  const PbUpgradeRow *row = &report->rows[self->upgrade];
  g_autofree char *verdict = pb_upgrade_row_describe (report, row, "\n");
  gboolean is_early = pb_upgrade_row_get_worth (report, row) == PB_WORTH_UNCLEAR
                      && !pb_upgrade_report_is_complete (report);

  show_amount (self, report->level, previous != NULL ? previous->level : NULL);
  set_text (self->verdict, is_early ? NULL : verdict);
  for (int column = 0; column < PB_N_BOTS; column++)
    {
      g_autofree char *before = NULL;

      if (previous != NULL && previous->rounds[column] > 0)
        before = describe_previous (previous, &previous->rows[self->upgrade].cells[column]);
      show_cell (&self->cells[column], report, &row->cells[column], is_measuring);
      set_text (self->cells[column].previous, before);
      name_cell (self, &self->cells[column], &report->plan.bots[column]);
    }
}

static gboolean
on_amount_edited (PbUpgradeLine *self, JsonNode *value)
{
  gboolean is_taken = FALSE;

  g_signal_emit (self, amount_edited_signal, 0, value, &is_taken);
  return is_taken;
}

static void
on_cell_clicked (PbUpgradeLine *self, GtkWidget *button)
{
  for (int column = 0; column < PB_N_BOTS; column++)
    if (self->cells[column].button == button)
      g_signal_emit (self, watch_signal, 0, column);
}

static GtkLabel *
add_label (GtkWidget *box, const char *const *classes)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "css-classes", classes, NULL);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (label));
  return label;
}

static void
add_cell (PbUpgradeLine *self, Cell *cell)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  cell->verdict = add_label (box, (const char *[]){ "worth", NULL });
  cell->figures = add_label (box, (const char *[]){ "caption", "numeric", NULL });
  cell->previous = add_label (box, (const char *[]){ "caption", "numeric", "previous", NULL });
  gtk_label_set_wrap (cell->figures, TRUE);
  gtk_label_set_wrap (cell->previous, TRUE);
  cell->button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
  gtk_widget_add_css_class (cell->button, "upgrade-cell");
  g_signal_connect_swapped (cell->button, "clicked", G_CALLBACK (on_cell_clicked), self);
  gtk_box_append (self->cell_box, cell->button);
}

static void
pb_upgrade_line_finalize (GObject *object)
{
  g_free (PB_UPGRADE_LINE (object)->amount_key);

  G_OBJECT_CLASS (pb_upgrade_line_parent_class)->finalize (object);
}

static void
pb_upgrade_line_class_init (PbUpgradeLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_upgrade_line_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-upgrade-line.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeLine, head);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeLine, name);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeLine, amount);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeLine, unit);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeLine, previous_amount);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeLine, verdict);
  gtk_widget_class_bind_template_child (widget_class, PbUpgradeLine, cell_box);

  amount_edited_signal = g_signal_new ("amount-edited", PB_TYPE_UPGRADE_LINE, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
  watch_signal = g_signal_new ("watch", PB_TYPE_UPGRADE_LINE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
pb_upgrade_line_init (PbUpgradeLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int column = 0; column < PB_N_BOTS; column++)
    add_cell (self, &self->cells[column]);
}

PbUpgradeLine *
pb_upgrade_line_new (const PbGame *game, int upgrade)
{
  PbUpgradeLine *self = g_object_new (PB_TYPE_UPGRADE_LINE, NULL);
  const PbUpgrades *upgrades = &pb_game_get_analysis (game)->upgrades;
  g_autofree char *label = NULL;
  const PbParam *param;
  PbParamField *field;

  self->upgrade = upgrade;
  self->amount_key = upgrades->dup_amount_key (upgrade);
  param = pb_params_find (game->params, self->amount_key);
  label = pb_params_dup_label (game->params, self->amount_key);

  field = pb_param_field_new (param, pb_game_get_view (game));
  pb_param_field_make_compact (field, label);
  g_signal_connect_swapped (field, "edited", G_CALLBACK (on_amount_edited), self);
  adw_bin_set_child (self->amount, GTK_WIDGET (field));

  gtk_label_set_text (self->name, _ (upgrades->choices[upgrade].label));
  gtk_label_set_text (self->unit, pb_param_field_get_unit (param));
  gtk_widget_set_tooltip_text (self->head, param->help != NULL ? _ (param->help) : NULL);
  return self;
}

int
pb_upgrade_line_get_upgrade (PbUpgradeLine *self)
{
  return self->upgrade;
}

#include "pb-verdict-bar.h"

#include "pb-figure-text.h"
#include "pb-marks.h"
#include "pb-replay.h"
#include "pb-widgets.h"
#include "pb-width-first-layout.h"

#include <glib/gi18n.h>

/* Between the moves of a solution, so that the eye can follow. */
#define WATCH_PAUSE_MS 350
/* One deadlock may have no fix until another is mended. */
#define MAX_TRIED_FIXES 4

struct _PbVerdictBar
{
  AdwBin parent_instance;

  GtkImage *mark;
  GtkLabel *message;
  GtkLabel *rate;
  GtkButton *fix_button;
  GtkWidget *watch_button;

  PbDocument *document;
  PbLevel *checked; /* the level that @fixed is a fix of */
  PbLevel *fixed;
  char *fix_label;
  int mended;  /* the index of the problem that @fixed mends, or -1 */
  guint index; /* of the level that was shown last, and the bar's width then */
  int width;
};

G_DEFINE_FINAL_TYPE (PbVerdictBar, pb_verdict_bar, ADW_TYPE_BIN)

static GPtrArray *
list_obstacles (PbLevelItem *item)
{
  GPtrArray *obstacles = g_ptr_array_new_with_free_func (g_free);

  pb_report_list_obstacles (pb_level_item_get_report (item), pb_level_item_get_level (item),
                            obstacles);
  return obstacles;
}

/* The worst thing that the check or the tests say; NULL if they say nothing. Among equals it is the
 * one that the fix button mends. */
static char *
describe_flaw (PbVerdictBar *self, PbLevelItem *item)
{
  const PbReport *report = pb_level_item_get_report (item);
  const PbProblem *worst = self->mended >= 0 ? report->problems->pdata[self->mended]
                                             : pb_problems_worst (report->problems);
  g_autoptr (GPtrArray) obstacles = list_obstacles (item);

  if (worst != NULL && worst->severity >= PB_SEVERITY_ERROR)
    return g_strdup (worst->message);
  if (obstacles->len > 0)
    return g_strdup (obstacles->pdata[0]);

  /* The solver says why it offers a fix of its own, and names all that is not played. */
  if ((self->fixed != NULL && self->mended < 0)
      || (pb_level_count_not_played (pb_level_item_get_level (item)) > 0
          && pb_level_item_get_analysis (item)->solution != NULL))
    return NULL;
  return worst != NULL ? g_strdup (worst->message) : NULL;
}

static void
show_message (PbVerdictBar *self, PbLevelItem *item)
{
  PbStanding standing = pb_level_item_get_standing (item);
  g_autofree char *flaw = describe_flaw (self, item);
  gboolean has_no_proof = standing == PB_STANDING_CHECKED || standing == PB_STANDING_ENDLESS;
  g_autofree char *why = pb_analysis_result_explain (pb_level_item_get_analysis (item),
                                                     pb_level_item_get_level (item));
  g_autofree char *markup = NULL;
  g_autofree char *tooltip = g_strjoin ("\n", flaw != NULL ? flaw : why,
                                        flaw != NULL && *why != '\0' ? why : NULL, NULL);

  if (flaw != NULL
      && (standing == PB_STANDING_PENDING || standing == PB_STANDING_UNKNOWN || has_no_proof))
    markup = g_markup_escape_text (flaw, -1);
  else if (has_no_proof && !pb_level_item_is_tested (item))
    markup = g_markup_escape_text (_ ("No problems. Testing…"), -1);
  else if (standing == PB_STANDING_ENDLESS)
    markup = g_strdup (_ ("<b>Endless.</b> No problems."));
  else if (standing == PB_STANDING_CHECKED)
    markup = g_markup_escape_text (_ ("No problems."), -1);
  else if (standing == PB_STANDING_PENDING)
    markup = g_markup_escape_text (_ ("No problems. Solving…"), -1);
  else
    markup = g_markup_printf_escaped (_ ("<b>%s.</b> %s"), pb_standing_get_label (standing),
                                      flaw != NULL ? flaw : why);

  gtk_label_set_markup (self->message, markup);
  pb_widget_update_tooltip (GTK_WIDGET (self->message), tooltip);
  pb_image_set_verdict (self->mark, item);
}

static void
show_rate (PbVerdictBar *self, PbLevelItem *item)
{
  gboolean is_stale;
  g_autofree char *line = pb_figure_dup_line (self->document, item, &is_stale);

  gtk_label_set_text (self->rate, line);
  pb_widget_toggle_class (GTK_WIDGET (self->rate), "stale", is_stale);
}

static void
find_fix (PbVerdictBar *self, PbLevelItem *item)
{
  PbLevel *level = pb_level_item_get_level (item);
  const PbProblems *problems = pb_level_item_get_report (item)->problems;
  const PbAnalysisResult *result = pb_level_item_get_analysis (item);
  /* Under the rules of the level's own game there may be nothing to mend. */
  guint n_tried = pb_level_count_not_played (level) > 0
                      && pb_problems_severity (problems) < PB_SEVERITY_FATAL
                    ? 0
                    : MIN (problems->len, MAX_TRIED_FIXES);

  if (level != self->checked)
    {
      g_clear_pointer (&self->checked, pb_level_unref);
      g_clear_pointer (&self->fixed, pb_level_unref);
      g_clear_pointer (&self->fix_label, g_free);
      self->checked = pb_level_ref (level);
      self->mended = -1;
      for (guint i = 0; i < n_tried && self->fixed == NULL; i++)
        if (((const PbProblem *) problems->pdata[i])->severity == pb_problems_severity (problems))
          {
            self->fixed = pb_editor_fix (pb_game_get_editor (pb_level_get_game (level)), level,
                                         problems->pdata[i], &self->fix_label);
            self->mended = self->fixed != NULL ? (int) i : -1;
          }
    }

  /* Results are shared by levels that play alike, so only the board is taken from theirs. */
  if (self->fixed == NULL && result->completed != NULL)
    {
      self->fixed = pb_level_with_board_of (level, result->completed);
      self->fix_label = g_strdup (result->completed_label);
    }
}

/* A failing test is told before a warning, and the warning's fix waits with it. */
static gboolean
offers_fix (PbVerdictBar *self, PbLevelItem *item)
{
  g_autoptr (GPtrArray) obstacles = list_obstacles (item);

  return self->fixed != NULL
         && (self->mended < 0 || obstacles->len == 0
             || pb_problems_severity (pb_level_item_get_report (item)->problems)
                  >= PB_SEVERITY_ERROR);
}

/* The text changes several times after each edit. If the bar shrank too, the board would jump. */
static void
hold_height (PbVerdictBar *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean holds = self->index == pb_document_get_index (self->document)
                   && self->width == gtk_widget_get_width (widget);

  gtk_widget_set_size_request (widget, -1, holds ? gtk_widget_get_height (widget) : -1);
  self->index = pb_document_get_index (self->document);
  self->width = gtk_widget_get_width (widget);
}

static void
update (PbVerdictBar *self)
{
  PbLevelItem *item = pb_document_get_item (self->document);

  if (item == NULL)
    return;

  hold_height (self);
  find_fix (self, item);
  show_message (self, item);
  show_rate (self, item);

  gtk_widget_set_visible (GTK_WIDGET (self->fix_button), offers_fix (self, item));
  if (self->fixed != NULL)
    gtk_button_set_label (self->fix_button, self->fix_label);
  gtk_widget_set_visible (self->watch_button,
                          pb_level_item_get_standing (item) >= PB_STANDING_SOLVED_FOR_SEED);
}

static void
on_fix (PbVerdictBar *self)
{
  pb_document_commit_level (self->document, pb_level_ref (self->fixed), NULL);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
}

static void
on_watch (PbVerdictBar *self)
{
  PbLevelItem *item = pb_document_get_item (self->document);
  g_autoptr (JsonNode) script = pb_solution_to_script (pb_level_item_get_analysis (item)->solution,
                                                       pb_level_item_get_level (item),
                                                       PB_DEFAULT_SEED, WATCH_PAUSE_MS);

  pb_show_replay (GTK_WIDGET (self), script);
}

static void
on_message_clicked (PbVerdictBar *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "edit.show-problem", "i", self->mended);
}

static void
pb_verdict_bar_dispose (GObject *object)
{
  PbVerdictBar *self = PB_VERDICT_BAR (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->checked, pb_level_unref);
  g_clear_pointer (&self->fixed, pb_level_unref);
  g_clear_pointer (&self->fix_label, g_free);

  G_OBJECT_CLASS (pb_verdict_bar_parent_class)->dispose (object);
}

static void
pb_verdict_bar_class_init (PbVerdictBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_verdict_bar_dispose;

  gtk_widget_class_set_layout_manager_type (widget_class, PB_TYPE_WIDTH_FIRST_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-verdict-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbVerdictBar, mark);
  gtk_widget_class_bind_template_child (widget_class, PbVerdictBar, message);
  gtk_widget_class_bind_template_child (widget_class, PbVerdictBar, rate);
  gtk_widget_class_bind_template_child (widget_class, PbVerdictBar, fix_button);
  gtk_widget_class_bind_template_child (widget_class, PbVerdictBar, watch_button);
  gtk_widget_class_bind_template_callback (widget_class, on_fix);
  gtk_widget_class_bind_template_callback (widget_class, on_watch);
  gtk_widget_class_bind_template_callback (widget_class, on_message_clicked);
}

static void
pb_verdict_bar_init (PbVerdictBar *self)
{
  self->mended = -1;
  gtk_widget_init_template (GTK_WIDGET (self));

  /* On one line, a long label would take the message's room. */
  gtk_button_set_label (self->fix_button, "");
  g_object_set (gtk_button_get_child (self->fix_button), "wrap", TRUE, "max-width-chars", 14,
                "justify", GTK_JUSTIFY_CENTER, NULL);
}

void
pb_verdict_bar_set_document (PbVerdictBar *self, PbDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "analyzed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pb_document_get_calibrator (document), "changed", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  update (self);
}

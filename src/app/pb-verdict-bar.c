#include "pb-verdict-bar.h"

#include "pb-level-text.h"
#include "pb-widgets.h"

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
};

G_DEFINE_FINAL_TYPE (PbVerdictBar, pb_verdict_bar, ADW_TYPE_BIN)

/* The worst thing that the check or the tests say; NULL if they say nothing. */
static char *
describe_flaw (PbLevelItem *item)
{
  const PbReport *report = pb_level_item_get_report (item);
  const PbProblem *worst = pb_problems_worst (report->problems);
  g_autoptr (GPtrArray) obstacles = g_ptr_array_new_with_free_func (g_free);

  pb_report_list_obstacles (report, pb_level_item_get_level (item), obstacles);
  if (worst != NULL && (worst->severity >= PB_SEVERITY_ERROR || obstacles->len == 0))
    return g_strdup (worst->message);
  return obstacles->len > 0 ? g_strdup (obstacles->pdata[0]) : NULL;
}

static void
show_message (PbVerdictBar *self, PbLevelItem *item)
{
  const PbSolution *solution = pb_level_item_get_findings (item)->solution;
  PbStanding standing = pb_level_item_get_standing (item);
  g_autofree char *flaw = describe_flaw (item);
  const char *why = solution != NULL && solution->why != NULL ? solution->why : "";
  g_autofree char *markup = NULL;
  g_autofree char *tooltip = g_strjoin ("\n", flaw != NULL ? flaw : why,
                                        flaw != NULL && *why != '\0' ? why : NULL, NULL);

  if (flaw != NULL
      && (standing == PB_STANDING_PENDING || standing == PB_STANDING_UNKNOWN
          || standing == PB_STANDING_CHECKED))
    markup = g_markup_escape_text (flaw, -1);
  else if (standing == PB_STANDING_CHECKED)
    markup = g_markup_escape_text (_ ("No problems."), -1);
  else if (standing == PB_STANDING_PENDING)
    markup = g_markup_escape_text (_ ("No problems. Solving…"), -1);
  else
    markup = g_markup_printf_escaped (_ ("<b>%s.</b> %s"), pb_standing_get_label (standing),
                                      flaw != NULL ? flaw : why);

  gtk_label_set_markup (self->message, markup);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->message), tooltip);
  pb_image_set_verdict (self->mark, item);
}

static void
show_rate (PbVerdictBar *self, PbLevelItem *item)
{
  const PbTally *fresh = &pb_level_item_get_findings (item)->tally;
  const PbTally *tally = fresh->runs > 0 ? fresh : pb_level_item_get_stale_tally (item);
  g_autofree char *rate = pb_tally_describe (tally);
  g_autofree char *target = pb_level_dup_target (pb_level_item_get_level (item));
  const PbChoice *sides = pb_document_get_game (self->document)->analysis->sides;
  g_autoptr (GString) text = g_string_new (NULL);

  if (pb_level_item_get_standing (item) == PB_STANDING_UNPLAYABLE)
    g_string_append (text, _ ("No bot can play it"));
  else if (tally->runs == 0)
    g_string_append (text, _ ("The casual bot is playing…"));
  else if (tally != fresh)
    g_string_append_printf (text, _ ("Out of date: the casual bot won %s"), rate);
  else if (sides != NULL)
    g_string_append_printf (text, _ ("With casual bots, “%s” win %s of %d runs"),
                            _ (sides[0].label), rate, (int) tally->runs);
  else
    g_string_append_printf (text, _ ("The casual bot wins %s of %d runs"), rate, (int) tally->runs);

  if (fresh->undecided > 0)
    g_string_append_printf (text, _ (", %d undecided"), (int) fresh->undecided);
  if (*target != '\0')
    g_string_append_printf (text, _ (" · target %s"), target);

  gtk_label_set_text (self->rate, text->str);
  pb_widget_toggle_class (GTK_WIDGET (self->rate), "stale", tally != fresh);
}

static void
find_fix (PbVerdictBar *self, PbLevelItem *item)
{
  PbLevel *level = pb_level_item_get_level (item);
  const PbProblems *problems = pb_level_item_get_report (item)->problems;
  const PbFindings *findings = pb_level_item_get_findings (item);

  if (level != self->checked)
    {
      g_clear_pointer (&self->checked, pb_level_unref);
      g_clear_pointer (&self->fixed, pb_level_unref);
      g_clear_pointer (&self->fix_label, g_free);
      self->checked = pb_level_ref (level);
      for (guint i = 0; i < MIN (problems->len, MAX_TRIED_FIXES) && self->fixed == NULL; i++)
        if (((const PbProblem *) problems->pdata[i])->severity == pb_problems_severity (problems))
          self->fixed = pb_editor_fix (pb_game_get_editor (pb_level_get_game (level)), level,
                                       problems->pdata[i], &self->fix_label);
    }

  /* Findings are shared by levels that play alike, so only the body is taken from theirs. */
  if (self->fixed == NULL && findings->completed != NULL)
    {
      self->fixed = pb_level_with_body (level, pb_level_dup_body (findings->completed));
      self->fix_label = g_strdup (findings->completed_label);
    }
}

static void
update (PbVerdictBar *self)
{
  PbLevelItem *item = pb_document_get_item (self->document);

  if (item == NULL)
    return;

  show_message (self, item);
  show_rate (self, item);
  find_fix (self, item);

  gtk_widget_set_visible (GTK_WIDGET (self->fix_button), self->fixed != NULL);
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
  g_autoptr (JsonNode) script = pb_solution_to_script (pb_level_item_get_findings (item)->solution,
                                                       pb_level_item_get_level (item),
                                                       PB_DEFAULT_SEED, WATCH_PAUSE_MS);

  pb_show_replay (GTK_WIDGET (self), script);
}

static void
on_message_clicked (PbVerdictBar *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "edit.show-problem", "i", -1);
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
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_verdict_bar_set_document (PbVerdictBar *self, PbDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "analyzed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

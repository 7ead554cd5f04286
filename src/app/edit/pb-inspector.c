#include "pb-inspector.h"

#include "pb-level-details.h"
#include "pb-palette.h"
#include "pb-param-form.h"
#include "pb-problem-list.h"
#include "pb-target-button.h"
#include "pb-test-list.h"
#include "pb-widgets.h"
#include "pb-width-first-layout.h"

#include <glib/gi18n.h>

struct _PbInspector
{
  AdwBin parent_instance;

  PbPalette *palette;
  GtkWidget *selection_group;
  GtkLabel *selection_title;
  GtkBox *commands;
  PbParamForm *item_form;
  PbParamForm *rules_form;
  PbLevelDetails *details;
  PbTestList *tests;
  GtkWidget *problem_group;
  GtkLabel *problem_title;
  GtkListBox *problems;
  PbTargetButton *target_button;
  GtkWidget *loss_notice;
  GtkLabel *loss_label;

  PbDocument *document;
  PbTargetWatch *target;
  char *item_key; /* of the one selected item, if it has parameters */
  guint n_tests;
  gboolean awaits_tests; /* the list shows them as running */
  int lists_due_in;      /* frames; 0 if the lists are up to date */
};

G_DEFINE_FINAL_TYPE (PbInspector, pb_inspector, ADW_TYPE_BIN)

static void
show_refusal (PbInspector *self, const char *key, const GError *error)
{
  g_autofree char *label = pb_params_dup_label (pb_document_get_game (self->document)->params, key);

  pb_show_toast (GTK_WIDGET (self), FALSE, _ ("%s: %s"), label, pb_reader_get_cause (error));
}

static gboolean
on_rule_edited (PbInspector *self, const char *key, JsonNode *value)
{
  g_autoptr (GError) error = NULL;
  PbLevel *level = pb_level_with_param (pb_document_get_level (self->document), key,
                                        value != NULL ? json_node_ref (value) : NULL, &error);
  g_autofree char *derived_key = pb_params_dup_derived_key (
    pb_document_get_game (self->document)->params, key, value);
  gboolean is_typed = pb_json_is_number (value)
                      || pb_params_find (pb_document_get_game (self->document)->params, key)->type
                           == PB_PARAM_TEXT;

  if (level != NULL && derived_key != NULL)
    {
      g_autoptr (PbLevel) before = level;

      level = pb_level_with_param (before, derived_key, NULL, &error);
    }
  pb_document_commit_level (self->document, level, is_typed ? key : NULL);
  if (error != NULL)
    show_refusal (self, key, error);
  return level != NULL;
}

static gboolean
on_item_edited (PbInspector *self, const char *key, JsonNode *value)
{
  g_autofree char *full_key = g_strconcat (self->item_key, ".", key, NULL);

  return on_rule_edited (self, full_key, value);
}

static void
on_dismiss (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbDocument *document = PB_INSPECTOR (widget)->document;
  const char *phrase = g_variant_get_string (parameter, NULL);

  if (pb_document_get_level (document) == NULL)
    return;

  pb_document_commit_level (
    document, pb_level_without_not_played (pb_document_get_level (document), phrase), NULL);
  pb_show_toast (widget, TRUE, _ ("Dismissed “%s”"), phrase);
  gtk_widget_activate_action (widget, "win.focus-view", NULL);
}

static void
on_focus_leave (PbInspector *self)
{
  if (self->document != NULL)
    pb_document_end_merge (self->document);
}

static void
update_lists (PbInspector *self)
{
  const PbProblems *problems =
    pb_level_item_get_report (pb_document_get_item (self->document))->problems;
  g_autofree char *title = g_strdup_printf (ngettext ("%u Problem", "%u Problems", problems->len),
                                            problems->len);

  gtk_label_set_text (self->problem_title, title);
  gtk_widget_set_visible (self->problem_group, problems->len > 0);
  pb_problem_list_fill (self->problems, problems, pb_document_get_level (self->document));
  pb_test_list_update (self->tests);
  self->awaits_tests = !pb_level_item_is_tested (pb_document_get_item (self->document));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  PbInspector *self = PB_INSPECTOR (widget);

  if (--self->lists_due_in > 0)
    return G_SOURCE_CONTINUE;

  if (pb_document_get_level (self->document) != NULL)
    update_lists (self);
  return G_SOURCE_REMOVE;
}

/* Laying their text out costs as much as all the rest of an edit. So the board and the verdict have
 * the next frame to themselves. */
static void
queue_update_lists (PbInspector *self)
{
  if (self->lists_due_in > 0)
    return;

  self->lists_due_in = 2;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
on_analyzed (PbInspector *self)
{
  if (self->awaits_tests)
    queue_update_lists (self);
}

/* Writing a large board out takes time, and the form may show nothing of it. */
static JsonNode *
dup_shown_data (const PbLevel *level)
{
  for (const PbParam *param = pb_level_get_game (level)->params; param->key != NULL; param++)
    if ((param->flags & PB_PARAM_OWNED) && !(param->flags & PB_PARAM_HIDDEN))
      return pb_level_dup_data (level);
  return json_node_ref (pb_level_get_params (level));
}

static void
update (PbInspector *self)
{
  const PbGame *game = pb_document_get_game (self->document);
  PbLevel *level = pb_document_get_level (self->document);
  g_autoptr (JsonNode) data = NULL;
  guint old_n_tests = self->n_tests;

  if (level == NULL)
    return;

  pb_palette_update_counts (self->palette, pb_level_get_body (level));

  data = dup_shown_data (level);
  pb_param_form_set_data (self->rules_form, game->params, pb_game_get_view (game), data);

  /* No row may outlast its test, which its actions name by index. */
  self->n_tests = pb_json_length (pb_level_get_field (level, "tests"));
  if (self->n_tests == old_n_tests)
    queue_update_lists (self);
  else
    update_lists (self);
}

static void
on_target_changed (PbInspector *self)
{
  PbFormatTrial *trial = pb_target_watch_get_trial (self->target);
  const char *loss = pb_target_watch_get_loss (self->target);

  pb_palette_mark_losses (self->palette, trial);
  pb_param_form_set_trial (self->rules_form, trial, NULL);
  pb_param_form_set_trial (self->item_form, trial, self->item_key);
  gtk_label_set_text (self->loss_label, loss);
  gtk_widget_set_tooltip_text (self->loss_notice, loss);
  gtk_widget_set_visible (self->loss_notice, loss != NULL);
}

static void
pb_inspector_dispose (GObject *object)
{
  PbInspector *self = PB_INSPECTOR (object);

  g_clear_object (&self->document);
  g_clear_object (&self->target);
  g_clear_pointer (&self->item_key, g_free);

  G_OBJECT_CLASS (pb_inspector_parent_class)->dispose (object);
}

static void
pb_inspector_class_init (PbInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_inspector_dispose;

  g_type_ensure (PB_TYPE_TARGET_BUTTON);
  g_type_ensure (PB_TYPE_LEVEL_DETAILS);
  g_type_ensure (PB_TYPE_PALETTE);
  g_type_ensure (PB_TYPE_PARAM_FORM);
  g_type_ensure (PB_TYPE_TEST_LIST);
  gtk_widget_class_set_layout_manager_type (widget_class, PB_TYPE_WIDTH_FIRST_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-inspector.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbInspector, palette);
  gtk_widget_class_bind_template_child (widget_class, PbInspector, selection_group);
  gtk_widget_class_bind_template_child (widget_class, PbInspector, selection_title);
  gtk_widget_class_bind_template_child (widget_class, PbInspector, commands);
  gtk_widget_class_bind_template_child (widget_class, PbInspector, item_form);
  gtk_widget_class_bind_template_child (widget_class, PbInspector, rules_form);
  gtk_widget_class_bind_template_child (widget_class, PbInspector, details);
  gtk_widget_class_bind_template_child (widget_class, PbInspector, tests);
  gtk_widget_class_bind_template_child (widget_class, PbInspector, problem_group);
  gtk_widget_class_bind_template_child (widget_class, PbInspector, problem_title);
  gtk_widget_class_bind_template_child (widget_class, PbInspector, problems);
  gtk_widget_class_bind_template_child (widget_class, PbInspector, target_button);
  gtk_widget_class_bind_template_child (widget_class, PbInspector, loss_notice);
  gtk_widget_class_bind_template_child (widget_class, PbInspector, loss_label);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_item_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_leave);
  gtk_widget_class_install_action (widget_class, "inspector.dismiss", "s", on_dismiss);
}

static void
pb_inspector_init (PbInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_inspector_set_document (PbInspector *self, PbDocument *document, PbTargetWatch *target)
{
  const PbCommand *commands = pb_game_get_editor (pb_document_get_game (document))->commands;
  g_autoptr (PbLevel) blank = pb_level_new_default (pb_document_get_game (document));

  for (int i = 0; commands != NULL && commands[i].label != NULL; i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ (commands[i].label),
                                        "focus-on-click", FALSE, NULL);

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "edit.command");
      gtk_box_append (self->commands, button);
    }

  self->document = g_object_ref (document);
  self->target = g_object_ref (target);
  pb_palette_set_game (self->palette, pb_document_get_game (document));
  pb_param_form_set_usual (self->rules_form, pb_level_get_params (blank));
  pb_level_details_set_document (self->details, document);
  pb_target_button_set_document (self->target_button, document);
  pb_test_list_set_document (self->tests, document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "analyzed", G_CALLBACK (on_analyzed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (target, "changed", G_CALLBACK (on_target_changed), self,
                           G_CONNECT_SWAPPED);
  update (self);
}

void
pb_inspector_set_selection (PbInspector *self, const GArray *items)
{
  const PbGame *game = pb_document_get_game (self->document);
  const PbEditor *editor = pb_game_get_editor (game);
  PbLevel *level = pb_document_get_level (self->document);
  g_autoptr (JsonNode) data = NULL;
  g_autofree char *title = NULL;

  g_clear_pointer (&self->item_key, g_free);
  gtk_widget_set_visible (self->selection_group, items->len > 0);
  if (items->len == 0)
    return;

  title = editor->describe_items (pb_level_get_body (level), items);
  gtk_label_set_text (self->selection_title, title);

  if (items->len == 1 && editor->item_key != NULL)
    {
      self->item_key = editor->item_key (g_array_index (items, int, 0));
      data = pb_level_dup_data (level);
      pb_param_form_set_data (self->item_form,
                              pb_params_find (game->params, self->item_key)->fields,
                              pb_game_get_view (game), pb_json_lookup (data, self->item_key));
      pb_param_form_set_trial (self->item_form, pb_target_watch_get_trial (self->target),
                               self->item_key);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->item_form), self->item_key != NULL);
}

void
pb_inspector_set_options (PbInspector *self, const PbToolOptions *options)
{
  pb_palette_set_entry (self->palette, options->entry, options->amount);
}

void
pb_inspector_focus_name (PbInspector *self)
{
  pb_level_details_focus_name (self->details);
}

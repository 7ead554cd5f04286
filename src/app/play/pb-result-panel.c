#include "pb-result-panel.h"

#include "pb-marks.h"
#include "pb-outcome.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbResultPanel
{
  AdwBin parent_instance;

  GtkImage *mark;
  GtkLabel *title;
  GtkLabel *reason;
  GtkWidget *next_button;
  GtkButton *unhalt_button;
};

G_DEFINE_FINAL_TYPE (PbResultPanel, pb_result_panel, ADW_TYPE_BIN)

static void
pb_result_panel_class_init (PbResultPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-result-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbResultPanel, mark);
  gtk_widget_class_bind_template_child (widget_class, PbResultPanel, title);
  gtk_widget_class_bind_template_child (widget_class, PbResultPanel, reason);
  gtk_widget_class_bind_template_child (widget_class, PbResultPanel, next_button);
  gtk_widget_class_bind_template_child (widget_class, PbResultPanel, unhalt_button);
}

static void
pb_result_panel_init (PbResultPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_result_panel_show (PbResultPanel *self,
                      const PbRun *run,
                      const PbCampaign *campaign,
                      const PbPack *pack)
{
  static const PbSeverity severities[] = {
    [PB_STATUS_WON] = PB_SEVERITY_NONE,
    [PB_STATUS_LOST] = PB_SEVERITY_ERROR,
    [PB_STATUS_HALTED] = PB_SEVERITY_WARNING,
  };
  const PbState *state = pb_run_get_state (run);
  const PbLevel *level = pb_run_get_level (run);
  gboolean has_next_level = campaign->index + 1 < pb_pack_get_length (pack);
  g_autofree char *reason = pb_run_explain (run);
  g_autofree char *title = pb_outcome_dup_title (run);
  g_autofree char *remedy = NULL;
  g_autoptr (PbLevel) mended = state->status == PB_STATUS_HALTED
                                 ? pb_editor_unhalt (pb_game_get_editor (pb_level_get_game (level)),
                                                     level, state, &remedy)
                                 : NULL;

  pb_image_set_severity (self->mark, severities[state->status]);
  gtk_label_set_text (self->title, title);

  /* Where nothing is carried on, a pack is only a list of levels. */
  if (pb_level_get_game (level)->carry != NULL && campaign->index > 0
      && pb_campaign_is_complete (campaign, pack, state))
    gtk_label_set_text (self->title, _ ("Campaign Complete"));

  gtk_widget_set_visible (GTK_WIDGET (self->mark),
                          pb_outcome_get_sides (pb_level_get_game (level)) == NULL
                            && !pb_outcome_is_endless (level));
  gtk_label_set_text (self->reason, reason);

  gtk_widget_set_visible (self->next_button, has_next_level && mended == NULL);
  pb_widget_toggle_class (self->next_button, "suggested-action", state->status == PB_STATUS_WON);
  gtk_widget_set_visible (GTK_WIDGET (self->unhalt_button), mended != NULL);
  if (mended != NULL)
    gtk_button_set_label (self->unhalt_button, remedy);
}

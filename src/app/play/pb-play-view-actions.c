/* The "play." actions: transport, bots, tests, overlays and the way through a campaign. */

#include "pb-autoplay.h"
#include "pb-play-view-private.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

void
pb_play_view_enable_actions (PbPlayView *self)
{
  static const char *const actions[] = { "play.pause",     "play.step-back", "play.step-on",
                                         "play.next-seat", "play.new-seed",  "play.setup",
                                         "play.next-level" };
  /* These would put a variant's run into a level that it is not of. */
  static const char *const level_actions[] = { "play.save-test", "play.unhalt", "play.bot" };
  gboolean is_playing = pb_play_view_get_recording (self) != NULL;

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i], is_playing);
  for (guint i = 0; i < G_N_ELEMENTS (level_actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), level_actions[i],
                                   is_playing && self->variant_note == NULL);
}

static void
on_setup (GtkWidget *widget, const char *name, GVariant *indices)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);
  PbInput input;
  int index;
  int choice;

  g_variant_get (indices, "(ii)", &index, &choice);
  input = self->view->setups.commands[index].input;
  if (self->view->setups.commands[index].choices != NULL)
    input.a = choice;
  pb_play_view_give (self, input);
  gtk_widget_grab_focus (widget);
}

static void
on_pause (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);

  pb_play_view_set_pace (self, self->pace == RUNNING ? PAUSED : RUNNING);
}

static void
on_step_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);

  pb_recording_step_back (self->recording);
  pb_play_view_jumped (self, self->pace == PAUSED ? PAUSED : REWOUND);
}

static void
on_step_on (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);

  if (self->seat_inputs != NULL)
    pb_seat_inputs_play (self->seat_inputs,
                         pb_recording_get_time (self->recording)
                           + pb_game_get_tick_ms (pb_level_get_game (self->level)));
  else
    pb_recording_step_on (self->recording);
  pb_play_view_jumped (self, self->pace == REWOUND ? REWOUND : PAUSED);
}

static void
on_next_seat (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pb_seat_bar_next_seat (PB_PLAY_VIEW (widget)->seat_bar);
}

static void
on_new_seed (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);

  self->seed++;
  pb_play_view_restart (self, NULL);
}

/* The bot goes on from here, or from the start once the game is over. */
static void
on_bot (GtkWidget *widget, const char *name, GVariant *id)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);
  const PbBot *bot = pb_bots_find (pb_level_get_game (self->level), g_variant_get_string (id, NULL),
                                   NULL);
  g_autoptr (JsonNode) so_far = NULL;
  g_autoptr (JsonNode) script = NULL;
  gint64 now_ms;

  if (is_over (self))
    pb_recording_seek (self->recording, 0);

  now_ms = pb_recording_get_time (self->recording);
  so_far = pb_recording_to_script (self->recording);
  script = pb_autoplay_record_after (self->level, bot, so_far, g_random_int ());
  pb_play_view_restart (self, script);
  pb_recording_seek (self->recording, now_ms);
  pb_play_view_jumped (self, RUNNING);
}

static char *
make_test_name (PbPlayView *self)
{
  guint number = pb_level_count_tests (pb_document_get_level (self->document)) + 1;
  const PbChoice *sides = pb_game_get_analysis (pb_level_get_game (self->level))->sides.names;
  PbStatus status = get_state (self)->status;

  if (sides != NULL && (status == PB_STATUS_WON || status == PB_STATUS_LOST))
    return g_strdup_printf (_ ("Test %u: won by “%s”"), number,
                            _ (sides[status == PB_STATUS_LOST].label));

  switch (status)
    {
    case PB_STATUS_WON:
      return g_strdup_printf (_ ("Test %u: wins"), number);
    case PB_STATUS_LOST:
      return g_strdup_printf (_ ("Test %u: loses"), number);
    case PB_STATUS_HALTED:
      return g_strdup_printf (_ ("Test %u: halts"), number);
    default:
      return g_strdup_printf (_ ("Test %u: goes on"), number);
    }
}

static void
on_save_test (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);
  g_autoptr (JsonNode) script = pb_recording_to_script (self->recording);
  g_autofree char *test_name = make_test_name (self);

  pb_document_commit_level (
    self->document,
    pb_level_with_test (pb_document_get_level (self->document), test_name, script, NULL), NULL);
  pb_show_toast (widget, TRUE, _ ("Saved as “%s”"), test_name);
}

/* Mends the level. The run follows that edit like any other, and so goes on. */
static void
on_unhalt (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);
  PbLevel *level = pb_document_get_level (self->document);
  g_autofree char *label = NULL;

  if (get_state (self)->status != PB_STATUS_HALTED)
    return;

  level = pb_editor_unhalt (pb_game_get_editor (pb_level_get_game (level)), level, get_state (self),
                            &label);
  pb_document_commit_level (self->document, level, NULL);
}

/* Only a win carries anything on. */
static void
on_next_level (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);
  PbCampaign campaign = self->campaign;

  if (!pb_campaign_advance (&campaign, pb_document_get_pack (self->document), get_state (self)))
    campaign = (PbCampaign){ .index = campaign.index + 1 };
  if (campaign.index >= pb_document_get_length (self->document))
    return;

  pb_play_view_stop (self);
  pb_document_set_index (self->document, campaign.index);
  pb_play_view_enter (self, campaign, NULL);
  gtk_widget_grab_focus (widget);
}

void
pb_play_view_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "play.pause", NULL, on_pause);
  gtk_widget_class_install_action (widget_class, "play.step-back", NULL, on_step_back);
  gtk_widget_class_install_action (widget_class, "play.step-on", NULL, on_step_on);
  gtk_widget_class_install_action (widget_class, "play.next-seat", NULL, on_next_seat);
  gtk_widget_class_install_action (widget_class, "play.new-seed", NULL, on_new_seed);
  gtk_widget_class_install_action (widget_class, "play.bot", "s", on_bot);
  gtk_widget_class_install_action (widget_class, "play.setup", "(ii)", on_setup);
  gtk_widget_class_install_action (widget_class, "play.save-test", NULL, on_save_test);
  gtk_widget_class_install_action (widget_class, "play.unhalt", NULL, on_unhalt);
  gtk_widget_class_install_action (widget_class, "play.next-level", NULL, on_next_level);
}

void
pb_play_view_install_shortcuts (PbPlayView *self)
{
  GtkEventController *shortcuts = pb_shortcuts_new_global (GTK_PHASE_CAPTURE);

  /* In the capture phase, since GtkPaned would take F6 and F8. */
  pb_shortcuts_add (shortcuts, "Escape", "win.edit");
  pb_shortcuts_add (shortcuts, "F6", "play.pause");
  pb_shortcuts_add (shortcuts, "F7", "play.step-back");
  pb_shortcuts_add (shortcuts, "F8", "play.step-on");
  pb_shortcuts_add (shortcuts, "F9", "play.next-seat");
  pb_shortcuts_add (shortcuts, "<Control>m", "sound.muted");
  pb_shortcuts_add (shortcuts, "<Control>t", "play.save-test");
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
}

/* An overlay's action is named by its index. */
static void
on_overlay (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  PbPlayView *self = user_data;

  self->overlays ^= 1U << g_ascii_strtoull (g_action_get_name (G_ACTION (action)), NULL, 10);
  g_simple_action_set_state (action, state);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
fill_overlay_menu (PbPlayView *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  for (int i = 0; i < pb_view_count_overlays (self->view); i++)
    if (self->view->overlays[i].in_play)
      {
        const PbOverlay *overlay = &self->view->overlays[i];
        g_autofree char *name = g_strdup_printf ("overlay.%d", i);
        GActionEntry entry = {
          .name = name + strlen ("overlay."),
          .state = overlay->shown_at_first ? "true" : "false",
          .change_state = on_overlay,
        };

        self->overlays |= overlay->shown_at_first ? 1U << i : 0;
        g_action_map_add_action_entries (G_ACTION_MAP (actions), &entry, 1, self);
        g_menu_append (self->overlay_menu, _ (overlay->label), name);
        gtk_widget_set_visible (self->overlay_button, TRUE);
      }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "overlay", G_ACTION_GROUP (actions));
}

void
pb_play_view_fill_menus (PbPlayView *self)
{
  const PbGame *game = pb_document_get_game (self->document);

  for (const PbBot *bot = pb_game_get_analysis (game)->bots; bot->id != NULL; bot++)
    pb_menu_append (self->bot_menu, _ (bot->title), "play.bot", g_variant_new_string (bot->id));
  gtk_widget_set_visible (self->bot_button, pb_game_count_seats (game) == 1);
  fill_overlay_menu (self);
}

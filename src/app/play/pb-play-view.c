#include "pb-play-view-private.h"
#include "pb-replay.h"
#include "pb-widgets.h"

G_DEFINE_FINAL_TYPE (PbPlayView, pb_play_view, ADW_TYPE_BIN)

void
pb_play_view_stop (PbPlayView *self)
{
  pb_play_view_stop_clock (self);
  pb_sound_player_close (&self->sound_player);
  g_clear_pointer (&self->seat_inputs, pb_seat_inputs_free);
  g_clear_pointer (&self->recording, pb_recording_free);
  g_clear_pointer (&self->waiting, pb_recording_free);
  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_pointer (&self->source, pb_level_unref);
  g_clear_pointer (&self->variant_note, g_free);
  g_clear_pointer (&self->tester, g_free);
  g_clear_pointer (&self->resume_note, g_free);
  self->is_suspended = FALSE;
  pb_play_view_enable_actions (self);
}

static void
take_seats (PbPlayView *self)
{
  self->seating = pb_seat_bar_get_seating (self->seat_bar);
  g_clear_pointer (&self->seat_inputs, pb_seat_inputs_free);
  if (pb_level_get_game (self->level)->clock.is_real_time)
    self->seat_inputs = pb_seat_inputs_new (self->recording, self->keys, self->seating);
}

static void
on_seating_changed (PbPlayView *self)
{
  gboolean followed = self->seating.follows;
  gboolean watched = self->seating.watches;

  if (self->recording == NULL)
    return;

  self->spectating = FALSE;
  take_seats (self);
  /* The bots take over from here, as a person does with a key. */
  if (!watched && self->seating.watches)
    {
      pb_recording_cut (self->recording);
      g_clear_pointer (&self->tester, g_free);
    }
  if (followed && !self->seating.follows)
    pb_canvas_fit (self->canvas);
  pb_play_view_set_pace (self, self->pace);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

void
pb_play_view_restart (PbPlayView *self, JsonNode *script)
{
  PbLevel *level = pb_document_get_level (self->document);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  pb_play_view_stop (self);
  if (level == NULL)
    return;

  self->source = pb_level_ref (level);
  level = self->level = pb_replay_dup_level (script, level, &self->variant_note);
  if (pb_level_check_playable (level, &error))
    self->recording = script != NULL ? pb_recording_new_from_script (level, script, &error)
                                     : pb_recording_new (level, self->seed);

  pb_play_view_enable_actions (self);
  gtk_stack_set_visible_child_name (self->pages, self->recording != NULL ? "game" : "unplayable");
  if (self->recording == NULL)
    {
      text = g_markup_escape_text (error->message, -1);
      adw_status_page_set_description (self->unplayable, text);
      return;
    }

  self->is_replay = script != NULL;
  self->tester = g_strdup (pb_replay_get_tester (script));
  if (self->campaign.has_carry)
    pb_recording_open_with (self->recording, self->campaign.carry);
  if (self->keys != NULL)
    pb_held_keys_forget_taps (self->keys);

  pb_seat_bar_set_level (self->seat_bar, level);
  if (pb_game_count_seats (pb_level_get_game (level)) > 1 && (script != NULL || self->spectating))
    {
      self->spectating = script != NULL;
      if (self->tester != NULL)
        pb_seat_bar_watch_seat (self->seat_bar, pb_replay_get_seat (script));
      else
        pb_seat_bar_set_spectating (self->seat_bar, self->spectating);
    }
  take_seats (self);
  /* Analyze opens a replay shortly before the moment that a figure speaks of. */
  if (pb_replay_get_start (script) > 0)
    pb_recording_seek (self->recording,
                       MIN (pb_replay_get_start (script), pb_recording_get_end (self->recording)));

  self->seed = pb_recording_get_seed (self->recording);
  text = g_strdup_printf ("%" G_GUINT64_FORMAT, self->seed);
  gtk_label_set_text (self->seed_label, text);
  gtk_revealer_set_reveal_child (self->result_revealer, FALSE);
  pb_canvas_set_extent (self->canvas,
                        self->view->get_bounds (pb_level_get_body (level), PB_PURPOSE_PLAY),
                        pb_level_get_board (level));
  pb_canvas_reset (self->canvas);
  pb_play_view_jumped (self, RUNNING);
}

void
pb_play_view_enter (PbPlayView *self, PbCampaign campaign, JsonNode *script)
{
  PbLevel *level = pb_document_get_level (self->document);

  self->campaign = campaign;
  if (level != NULL && self->view->get_seed != NULL)
    self->seed = self->view->get_seed (pb_level_get_body (level));
  pb_play_view_restart (self, script);
}

void
pb_play_view_start_afresh (PbPlayView *self, JsonNode *script)
{
  pb_play_view_enter (self, (PbCampaign){ .index = pb_document_get_index (self->document) },
                      script);
}

void
pb_play_view_start (PbPlayView *self, JsonNode *script)
{
  if (script == NULL && !self->is_suspended && pb_play_view_is_on_same_level (self))
    pb_play_view_restart (self, NULL);
  else
    pb_play_view_start_afresh (self, script);
}

const PbRecording *
pb_play_view_get_recording (PbPlayView *self)
{
  return self->is_suspended ? NULL : self->recording;
}

static void
on_document_changed (PbPlayView *self)
{
  self->campaign.index = pb_document_get_index (self->document);
  if (self->level != NULL && !self->is_suspended)
    pb_play_view_follow_edit (self);
}

static void
on_draw (PbPlayView *self, cairo_t *cr)
{
  PbScene scene = pb_canvas_make_scene (self->canvas, self->level, PB_PURPOSE_PLAY);
  PbMoment moment;

  if (self->recording == NULL)
    return;

  moment = pb_play_view_get_moment (self);
  scene.overlays = self->overlays;
  cairo_save (cr);
  self->view->draw_state (cr, &scene, &moment);
  cairo_restore (cr);
  pb_play_view_draw_stick (self, cr, &scene);
}

static void
on_seek (PbPlayView *self, gint64 time_ms)
{
  pb_recording_seek (self->recording, time_ms);
  pb_play_view_jumped (self, REWOUND);
}

static gboolean
pb_play_view_grab_focus (GtkWidget *widget)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);

  return gtk_widget_grab_focus (self->recording != NULL ? GTK_WIDGET (self->canvas)
                                                        : self->back_button);
}

static gboolean
focus_game (gpointer user_data)
{
  PbPlayView *self = user_data;

  if (self->recording != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  return G_SOURCE_REMOVE;
}

/* Not at once, since current GTK focuses the menu's button after it has said "closed". */
static void
on_popover_closed (PbPlayView *self)
{
  g_idle_add_full (G_PRIORITY_HIGH, focus_game, g_object_ref (self), g_object_unref);
}

/* The game's keys work only on the canvas, and a menu leaves the focus on its button. Menus open
 * upwards, over the board: in GTK 4.8, a control that one has covered misses the next click unless
 * the pointer moves first. */
static void
adopt_popovers (PbPlayView *self, GtkWidget *widget)
{
  if (GTK_IS_POPOVER (widget))
    {
      gtk_popover_set_position (GTK_POPOVER (widget), GTK_POS_TOP);
      g_signal_connect_object (widget, "closed", G_CALLBACK (on_popover_closed), self,
                               G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    }
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      adopt_popovers (self, child);
}

static void
pb_play_view_dispose (GObject *object)
{
  PbPlayView *self = PB_PLAY_VIEW (object);

  pb_play_view_stop (self);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (pb_play_view_parent_class)->dispose (object);
}

static void
pb_play_view_class_init (PbPlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_play_view_dispose;
  widget_class->grab_focus = pb_play_view_grab_focus;

  g_type_ensure (PB_TYPE_CANVAS);
  g_type_ensure (PB_TYPE_HUD_BAR);
  g_type_ensure (PB_TYPE_RESULT_PANEL);
  g_type_ensure (PB_TYPE_SEAT_BAR);
  g_type_ensure (PB_TYPE_TIMELINE);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-play-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, pages);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, unplayable);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, back_button);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, hud);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, canvas);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, note);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, result_revealer);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, result);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, timeline);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, time_label);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, pause_button);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, speed);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, mute_button);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, seed_label);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, bot_menu);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, bot_button);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, overlay_menu);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, overlay_button);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, seat_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_seating_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_draw);
  gtk_widget_class_bind_template_callback (widget_class, on_seek);
  pb_play_view_install_actions (widget_class);
}

static void
pb_play_view_init (PbPlayView *self)
{
  self->seed = PB_DEFAULT_SEED;
  gtk_widget_init_template (GTK_WIDGET (self));
  pb_play_view_install_shortcuts (self);
  pb_play_view_init_sound (self);
  adopt_popovers (self, GTK_WIDGET (self));
}

void
pb_play_view_set_document (PbPlayView *self, PbDocument *document)
{
  self->document = g_object_ref (document);
  self->view = pb_game_get_view (pb_document_get_game (document));
  pb_seat_bar_set_game (self->seat_bar, pb_document_get_game (document));
  pb_play_view_fill_menus (self);
  pb_play_view_connect_input (self);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
}

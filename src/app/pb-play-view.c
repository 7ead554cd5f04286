#include "pb-play-view.h"

#include "pb-canvas.h"
#include "pb-crew.h"
#include "pb-hud-bar.h"
#include "pb-result-panel.h"
#include "pb-timeline.h"
#include "pb-tune.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define RESULT_DELAY_MS 400
/* A frame that comes later than this has stalled, and the player should not pay for that. */
#define MAX_FRAME_MS 250.0

typedef enum
{
  RUNNING,
  PAUSED,
  REWOUND, /* paused until the player takes over */
} Pace;

struct _PbPlayView
{
  AdwBin parent_instance;

  GtkStack *pages;
  AdwStatusPage *unplayable;
  GtkWidget *back_button;
  PbHudBar *hud;
  PbCanvas *canvas;
  GtkLabel *note;
  GtkRevealer *result_revealer;
  PbResultPanel *result;
  PbTimeline *timeline;
  GtkLabel *time_label;
  GtkButton *pause_button;
  GtkDropDown *speed;
  GtkLabel *seed_label;
  GMenu *bot_menu;
  GtkWidget *bot_button;
  PbSeatBar *seat_bar;

  PbDocument *document;
  const PbView *view;
  PbLevel *source; /* the document's; NULL while stopped */
  PbLevel *level;  /* the same, or a variant of it from a sweep */
  char *variant_note;
  PbTape *tape; /* NULL too if the level cannot be played */
  guint64 seed;
  PbSeating seating;
  gboolean spectating; /* the seating was set for a replay, not by the player */
  PbGameKeys *keys;    /* NULL if the game has none */
  PbCrew *crew;        /* NULL in a turn-based game */
  PbHand hand;
  Pace pace;
  double clock_ms; /* the tape's time and the fraction beyond it; it runs on after the end */
  gint64 last_frame_us;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE (PbPlayView, pb_play_view, ADW_TYPE_BIN)

/* As the speed menu lists them. */
static const double speeds[] = { 0.25, 0.5, 1, 2, 4, 8 };
#define NORMAL_SPEED 2

static const PbState *
get_state (PbPlayView *self)
{
  return pb_run_get_state (pb_tape_get_run (self->tape));
}

static gboolean
is_over (PbPlayView *self)
{
  return get_state (self)->status != PB_STATUS_PLAYING;
}

static PbMoment
get_moment (PbPlayView *self)
{
  guint n_past;
  const PbEvent *events = (const PbEvent *) pb_tape_get_events (self->tape, &n_past)->data;
  guint first = n_past;

  while (first > 0 && (double) events[first - 1].time_ms + PB_EFFECT_MS >= self->clock_ms)
    first--;

  return (PbMoment){
    .state = get_state (self),
    .time_ms = self->clock_ms,
    .seat = self->seating.seat,
    .sees_all = !self->seating.has_fog || is_over (self),
    .events = first < n_past ? &events[first] : NULL,
    .n_events = n_past - first,
    .hand = self->hand,
  };
}

static const char *
choose_note (PbPlayView *self)
{
  if (self->variant_note != NULL)
    return self->variant_note;
  if (is_over (self))
    return "";
  if (self->pace == PAUSED)
    return _ ("Paused. F6 goes on, F8 steps.");
  if (self->pace == REWOUND)
    return _ ("Rewound. Play to take over, or press F6 to go on.");
  if (pb_tape_is_replaying (self->tape))
    return _ ("Replaying. Play to take over.");
  return self->seating.watches ? _ ("Bots play every seat.") : _ (self->view->play_hint);
}

static void
update_controls (PbPlayView *self)
{
  gint64 time_ms = pb_tape_get_time (self->tape);
  g_autofree char *time_text = g_strdup_printf ("%d:%04.1f", (int) (time_ms / 60000),
                                                (double) (time_ms % 60000 - time_ms % 100) / 1000);
  gboolean shows_result = is_over (self)
                          && (self->pace != RUNNING
                              || self->clock_ms >= (double) time_ms + RESULT_DELAY_MS);
  g_autofree char *hint = NULL;
  PbHud hud = { 0 };

  self->view->fill_hud (get_state (self), pb_level_get_body (self->level), self->seating.seat,
                        &hud);
  pb_hud_bar_show (self->hud, self->view, &hud);
  pb_timeline_show (self->timeline, self->tape);
  pb_label_update (self->time_label, time_text);
  if (self->view->hint != NULL && self->pace == RUNNING && !self->seating.watches && !is_over (self)
      && !pb_tape_is_replaying (self->tape))
    hint = self->view->hint (get_state (self), pb_level_get_body (self->level), self->seating.seat);
  pb_label_update (self->note, hint != NULL && *hint != '\0' ? hint : choose_note (self));
  if (self->seating.follows)
    pb_canvas_follow (self->canvas, self->view->locate (get_state (self), self->seating.seat));

  if (shows_result && !gtk_revealer_get_reveal_child (self->result_revealer))
    pb_result_panel_show (self->result, pb_tape_get_run (self->tape),
                          pb_document_get_index (self->document) + 1
                            < pb_document_get_length (self->document));
  gtk_revealer_set_reveal_child (self->result_revealer, shows_result);
  gtk_widget_set_can_target (GTK_WIDGET (self->result_revealer), shows_result);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *frame_clock, gpointer user_data)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);
  gint64 now_us = gdk_frame_clock_get_frame_time (frame_clock);
  double frame_ms = self->last_frame_us > 0 ? (double) (now_us - self->last_frame_us) / 1000 : 0;
  gboolean was_moving = get_moment (self).n_events > 0;

  self->last_frame_us = now_us;
  self->clock_ms += MIN (frame_ms, MAX_FRAME_MS) * speeds[gtk_drop_down_get_selected (self->speed)];
  if (self->crew != NULL)
    pb_crew_play (self->crew, (gint64) self->clock_ms);
  else if ((gint64) self->clock_ms > pb_tape_get_time (self->tape))
    pb_tape_seek (self->tape, (gint64) self->clock_ms);

  /* A puzzle that waits for its player looks the same from frame to frame. */
  if (was_moving || get_moment (self).n_events > 0 || !pb_level_get_game (self->level)->turn_based)
    gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
  update_controls (self);

  if (!is_over (self) || self->clock_ms <= (double) pb_tape_get_time (self->tape) + PB_EFFECT_MS)
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void
stop_clock (PbPlayView *self)
{
  if (self->tick_id != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->tick_id = 0;
}

static void
set_pace (PbPlayView *self, Pace pace)
{
  self->pace = pace;
  if (pace != RUNNING)
    stop_clock (self);
  else if (self->tick_id == 0)
    {
      self->last_frame_us = 0;
      self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
    }

  gtk_button_set_icon_name (self->pause_button, pace == RUNNING ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
  pb_widget_set_name (GTK_WIDGET (self->pause_button),
                      pace == RUNNING ? _ ("Pause (F6)") : _ ("Go On (F6)"));
  update_controls (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

/* After the tape was moved by anything but the clock. */
static void
jumped (PbPlayView *self, Pace pace)
{
  self->clock_ms = (double) pb_tape_get_time (self->tape)
                   + (is_over (self) && pace != RUNNING ? PB_EFFECT_MS : 0);
  self->hand = (PbHand){ 0 };
  set_pace (self, pace);
}

static void
enable_actions (PbPlayView *self)
{
  static const char *const actions[] = { "play.pause",     "play.step-back", "play.step-on",
                                         "play.next-seat", "play.new-seed",  "play.setup" };
  /* These would put a variant's run into a level that it is not of. */
  static const char *const level_actions[] = { "play.save-test", "play.unhalt", "play.bot" };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i], self->tape != NULL);
  for (guint i = 0; i < G_N_ELEMENTS (level_actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), level_actions[i],
                                   self->tape != NULL && self->variant_note == NULL);
}

void
pb_play_view_stop (PbPlayView *self)
{
  stop_clock (self);
  g_clear_pointer (&self->crew, pb_crew_free);
  g_clear_pointer (&self->tape, pb_tape_free);
  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_pointer (&self->source, pb_level_unref);
  g_clear_pointer (&self->variant_note, g_free);
  enable_actions (self);
}

static void
take_seats (PbPlayView *self)
{
  self->seating = pb_seat_bar_get_seating (self->seat_bar);
  g_clear_pointer (&self->crew, pb_crew_free);
  if (!pb_level_get_game (self->level)->turn_based)
    self->crew = pb_crew_new (self->tape, self->keys, self->seating);
}

static void
on_seating_changed (PbPlayView *self)
{
  gboolean followed = self->seating.follows;
  gboolean watched = self->seating.watches;

  if (self->tape == NULL)
    return;

  self->spectating = FALSE;
  take_seats (self);
  /* The bots take over from here, as a person does with a key. */
  if (!watched && self->seating.watches)
    pb_tape_cut (self->tape);
  if (followed && !self->seating.follows)
    pb_canvas_fit (self->canvas);
  set_pace (self, self->pace);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

/* See pb_script_set_variant(). */
static PbLevel *
choose_level (PbPlayView *self, JsonNode *script)
{
  const char *key = pb_json_text (pb_json_get (script, "variantKey"));
  JsonNode *value = pb_json_get (script, "variantValue");
  PbLevel *variant = key != NULL && pb_json_is_number (value) ? pb_level_with_number (
                       self->source, key, json_node_get_double (value), NULL)
                                                              : NULL;
  g_autofree char *label = NULL;

  if (variant == NULL)
    return pb_level_ref (self->source);

  label = pb_params_dup_label (pb_level_get_game (variant)->params, key);
  self->variant_note = g_strdup_printf (_ ("With %s = %.10g"), label, json_node_get_double (value));
  return variant;
}

void
pb_play_view_start (PbPlayView *self, JsonNode *script)
{
  PbLevel *level = pb_document_get_level (self->document);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  pb_play_view_stop (self);
  if (level == NULL)
    return;

  self->source = pb_level_ref (level);
  level = self->level = choose_level (self, script);
  if (pb_level_check_playable (level, &error))
    self->tape = script != NULL ? pb_tape_new_from_script (level, script, &error)
                                : pb_tape_new (level, self->seed);

  enable_actions (self);
  gtk_stack_set_visible_child_name (self->pages, self->tape != NULL ? "game" : "unplayable");
  if (self->tape == NULL)
    {
      text = g_markup_escape_text (error->message, -1);
      adw_status_page_set_description (self->unplayable, text);
      return;
    }

  pb_seat_bar_set_level (self->seat_bar, level);
  if (pb_level_get_game (level)->n_seats > 1 && (script != NULL || self->spectating))
    {
      self->spectating = script != NULL;
      pb_seat_bar_set_spectating (self->seat_bar, self->spectating);
    }
  take_seats (self);

  self->seed = pb_tape_get_seed (self->tape);
  text = g_strdup_printf ("%" G_GUINT64_FORMAT, self->seed);
  gtk_label_set_text (self->seed_label, text);
  gtk_revealer_set_reveal_child (self->result_revealer, FALSE);
  pb_canvas_set_extent (self->canvas,
                        self->view->get_bounds (pb_level_get_body (level), PB_PURPOSE_PLAY),
                        pb_level_get_board (level));
  pb_canvas_reset (self->canvas);
  jumped (self, RUNNING);
}

const PbTape *
pb_play_view_get_tape (PbPlayView *self)
{
  return self->tape;
}

/* A new name or test leaves the body alone, and the run with it. */
static void
on_document_changed (PbPlayView *self)
{
  PbLevel *level = pb_document_get_level (self->document);

  if (self->level != NULL
      && (level == NULL || pb_level_get_body (level) != pb_level_get_body (self->source)))
    pb_play_view_start (self, NULL);
}

static void
on_draw (PbPlayView *self, cairo_t *cr)
{
  PbScene scene = pb_canvas_make_scene (self->canvas, self->level, PB_PURPOSE_PLAY);
  PbMoment moment;

  if (self->tape == NULL)
    return;

  moment = get_moment (self);
  self->view->draw_state (cr, &scene, &moment);
}

void
pb_play_view_give (PbPlayView *self, PbInput input)
{
  if (self->tape == NULL || is_over (self))
    return;

  pb_tape_input (self->tape, self->seating.seat, input);
  set_pace (self, self->pace == PAUSED ? PAUSED : RUNNING);
}

static void
on_control (const PbControl *control, gpointer user_data)
{
  PbPlayView *self = user_data;
  PbInput input = control->input;

  if (self->tape == NULL || self->seating.watches)
    return;

  /* The crew steers, but only beyond the recording. Taking over must first cut that off. */
  if (control->held == 0 || self->pace == REWOUND
      || pb_tape_get_time (self->tape) < pb_tape_get_end (self->tape))
    pb_play_view_give (self, input);
}

static void
on_clicked (PbPlayView *self, int n_press, double x, double y)
{
  PbInput input;

  if (n_press == 2 && self->tape != NULL && self->view->aim != NULL && !self->seating.watches
      && self->view->aim (get_state (self), pb_level_get_body (self->level), self->seating.seat,
                          pb_canvas_from_widget (self->canvas, (PbPoint){ x, y }), &input))
    pb_play_view_give (self, input);
}

static void
on_setup (GtkWidget *widget, const char *name, GVariant *index)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);

  pb_play_view_give (self, self->view->setups[g_variant_get_int32 (index)].input);
  gtk_widget_grab_focus (widget);
}

static void
on_pointer (PbPlayView *self, const PbCanvasEvent *event)
{
  PbInput input;

  if (self->tape == NULL || self->view->point == NULL || is_over (self)
      || event->button != GDK_BUTTON_PRIMARY
      || (event->from_keyboard && event->phase != PB_POINTER_PRESS))
    return;

  /* Input that would be ignored is not recorded, and does not cut off a replay. */
  if (self->view->point (&self->hand, pb_level_get_body (self->level), event->phase, event->point,
                         &input)
      && pb_run_takes_input (pb_tape_get_run (self->tape), self->seating.seat))
    pb_play_view_give (self, input);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
on_seek (PbPlayView *self, gint64 time_ms)
{
  pb_tape_seek (self->tape, time_ms);
  jumped (self, REWOUND);
}

static void
on_pause (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);

  set_pace (self, self->pace == RUNNING ? PAUSED : RUNNING);
}

static void
on_step_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);

  pb_tape_step_back (self->tape);
  jumped (self, self->pace == PAUSED ? PAUSED : REWOUND);
}

static void
on_step_on (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);

  if (self->crew != NULL)
    pb_crew_play (self->crew,
                  pb_tape_get_time (self->tape) + pb_level_get_game (self->level)->tick_ms);
  else
    pb_tape_step_on (self->tape);
  jumped (self, self->pace == REWOUND ? REWOUND : PAUSED);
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
  pb_play_view_start (self, NULL);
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
    pb_tape_seek (self->tape, 0);

  now_ms = pb_tape_get_time (self->tape);
  so_far = pb_tape_to_script (self->tape);
  script = pb_autoplay_record_after (self->level, bot, so_far, g_random_int ());
  pb_play_view_start (self, script);
  pb_tape_seek (self->tape, now_ms);
  jumped (self, RUNNING);
}

static char *
make_test_name (PbPlayView *self)
{
  guint number = pb_level_count_tests (pb_document_get_level (self->document)) + 1;
  const PbChoice *sides = pb_level_get_game (self->level)->analysis->sides;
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
  g_autoptr (JsonNode) script = pb_tape_to_script (self->tape);
  g_autofree char *test_name = make_test_name (self);

  pb_document_commit_level (
    self->document,
    pb_level_with_test (pb_document_get_level (self->document), test_name, script, NULL), NULL);
  pb_show_toast (widget, TRUE, _ ("Saved as “%s”"), test_name);
}

/* Mends the level, and plays the same input again up to just before it halted. */
static void
on_unhalt (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);
  PbLevel *level = pb_document_get_level (self->document);
  g_autoptr (JsonNode) script = pb_tape_to_script (self->tape);
  g_autofree char *label = NULL;
  gint64 resume_ms;

  if (get_state (self)->status != PB_STATUS_HALTED)
    return;

  level = pb_editor_unhalt (pb_game_get_editor (pb_level_get_game (level)), level, get_state (self),
                            &label);
  pb_tape_step_back (self->tape);
  resume_ms = pb_tape_get_time (self->tape);

  pb_document_commit_level (self->document, level, NULL);
  pb_play_view_start (self, script);
  pb_tape_seek (self->tape, resume_ms);
  jumped (self, RUNNING);
}

static gboolean
pb_play_view_grab_focus (GtkWidget *widget)
{
  PbPlayView *self = PB_PLAY_VIEW (widget);

  return gtk_widget_grab_focus (self->tape != NULL ? GTK_WIDGET (self->canvas) : self->back_button);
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
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, seed_label);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, bot_menu);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, bot_button);
  gtk_widget_class_bind_template_child (widget_class, PbPlayView, seat_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_seating_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_draw);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer);
  gtk_widget_class_bind_template_callback (widget_class, on_seek);

  gtk_widget_class_install_action (widget_class, "play.pause", NULL, on_pause);
  gtk_widget_class_install_action (widget_class, "play.step-back", NULL, on_step_back);
  gtk_widget_class_install_action (widget_class, "play.step-on", NULL, on_step_on);
  gtk_widget_class_install_action (widget_class, "play.next-seat", NULL, on_next_seat);
  gtk_widget_class_install_action (widget_class, "play.new-seed", NULL, on_new_seed);
  gtk_widget_class_install_action (widget_class, "play.bot", "s", on_bot);
  gtk_widget_class_install_action (widget_class, "play.setup", "i", on_setup);
  gtk_widget_class_install_action (widget_class, "play.save-test", NULL, on_save_test);
  gtk_widget_class_install_action (widget_class, "play.unhalt", NULL, on_unhalt);
}

static void
pb_play_view_init (PbPlayView *self)
{
  GtkEventController *shortcuts = pb_shortcuts_new_global (GTK_PHASE_CAPTURE);

  self->seed = PB_DEFAULT_SEED;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drop_down_set_selected (self->speed, NORMAL_SPEED);

  /* In the capture phase, since GtkPaned would take F6 and F8, and a toast Esc. */
  pb_shortcuts_add (shortcuts, "Escape", "win.edit");
  pb_shortcuts_add (shortcuts, "F6", "play.pause");
  pb_shortcuts_add (shortcuts, "F7", "play.step-back");
  pb_shortcuts_add (shortcuts, "F8", "play.step-on");
  pb_shortcuts_add (shortcuts, "F9", "play.next-seat");
  pb_shortcuts_add (shortcuts, "<Control>t", "play.save-test");
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
}

void
pb_play_view_set_document (PbPlayView *self, PbDocument *document)
{
  for (const PbBot *bot = pb_document_get_game (document)->analysis->bots; bot->id != NULL; bot++)
    pb_menu_append (self->bot_menu, _ (bot->title), "play.bot", g_variant_new_string (bot->id));

  self->document = g_object_ref (document);
  self->view = pb_game_get_view (pb_document_get_game (document));
  pb_seat_bar_set_game (self->seat_bar, pb_document_get_game (document));
  gtk_widget_set_visible (self->bot_button, pb_document_get_game (document)->n_seats == 1);
  if (self->view->controls != NULL)
    self->keys = pb_game_keys_new (GTK_WIDGET (self->canvas), self->view->controls, on_control,
                                   self);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
}

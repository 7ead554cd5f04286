/* The page's one attempt, in the numbers and the JSON that can cross to JavaScript. */

#include "pb-games.h"
#include "pb-outcome.h"
#include "pb-script.h"
#include "pb-web-player.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#define METER_STEPS 50

typedef struct
{
  gboolean is_set;
  gboolean is_cursor;
  PbCell cell;
} Hover;

static PbAttempt *attempt;
static Hover hover;

static const PbView *
get_view (void)
{
  return pb_game_get_view (pb_games[0]);
}

static const PbRun *
get_run (void)
{
  return pb_recording_get_run (pb_attempt_get_recording (attempt));
}

/* A carry is the script's action that gives it. */
static JsonNode *
write_carry (const PbRun *run)
{
  const PbState *state = pb_run_get_state (run);

  if (pb_games[0]->carry == NULL || state->status != PB_STATUS_WON)
    return pb_json_null ();
  return pb_action_to_json (pb_run_get_level (run),
                            &(PbAction){ .input = pb_games[0]->carry (state) });
}

static gboolean
read_carry (const PbLevel *level, const char *text, PbAction *carry)
{
  g_autoptr (JsonNode) json = pb_json_parse (text, NULL);
  g_autoptr (GError) error = NULL;
  PbReader reader = pb_reader_root (json, &error);
  const char *type = pb_json_text (pb_json_get (json, "type"));

  return pb_games[0]->carry != NULL && type != NULL
         && pb_games[0]->read_action (&reader, type, pb_level_get_body (level), carry)
         && error == NULL;
}

char *
pb_web_start (const char *data, const char *seed, int seat, const char *carry)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PbLevel) level = pb_web_read_level (data, &error);
  PbAction carried = { 0 };

  g_clear_pointer (&attempt, pb_attempt_free);
  if (level == NULL)
    return g_strdup (error->message);

  hover.is_set = FALSE;
  attempt = pb_attempt_new (level, g_ascii_strtoull (seed, NULL, 10),
                            CLAMP (seat, 0, pb_game_count_seats (pb_games[0]) - 1),
                            read_carry (level, carry, &carried) ? &carried.input : NULL);
  return NULL;
}

char *
pb_web_get_script (void)
{
  g_autoptr (JsonNode) script = pb_recording_to_script (pb_attempt_get_recording (attempt));

  return pb_json_write_line (script);
}

/* Why a level halts is the designer's to know. */
static char *
explain (const PbRun *run)
{
  return pb_run_get_state (run)->status == PB_STATUS_HALTED
           ? g_strdup (_ ("The level does not say what comes next. That is no fault of yours."))
           : pb_run_explain (run);
}

char *
pb_web_get_result (void)
{
  const PbRun *run = get_run ();
  int seat = pb_attempt_get_seat (attempt);
  gboolean is_over = pb_run_get_state (run)->status != PB_STATUS_PLAYING;
  g_autofree char *title = is_over ? pb_outcome_dup_title (run) : g_strdup ("");
  g_autofree char *explanation = is_over ? explain (run) : g_strdup ("");
  g_autoptr (JsonNode) json = pb_json_object ();

  pb_json_set (json, "isOver", pb_json_bool (is_over));
  pb_json_set (json, "passed", pb_json_bool (pb_outcome_is_win (run, seat)));
  pb_json_set (json, "stars", pb_json_int (pb_outcome_count_stars (run, seat)));
  pb_json_set (json, "title", pb_json_string (title));
  pb_json_set (json, "explanation", pb_json_string (explanation));
  pb_json_set (json, "timeMs", pb_json_int (pb_run_get_state (run)->time_ms));
  pb_json_set (json, "carry", write_carry (run));
  return pb_json_write_line (json);
}

gboolean
pb_web_has_input (void)
{
  return pb_attempt_has_input (attempt);
}

void
pb_web_skip_watching (void)
{
  pb_attempt_skip_watching (attempt);
}

PbPace
pb_web_advance (double elapsed_ms)
{
  pb_attempt_advance (attempt, elapsed_ms);
  return pb_attempt_get_pace (attempt);
}

static void
add_sound (PbSound sound, gpointer user_data)
{
  char *sounds = user_data;

  if (strchr (sounds, (int) sound) == NULL)
    sounds[strlen (sounds)] = (char) sound;
}

const guint8 *
pb_web_listen (void)
{
  static guint8 heard[1 + PB_N_SOUNDS];

  memset (heard, 0, sizeof heard);
  heard[0] = pb_attempt_listen (attempt, add_sound, heard + 1);
  return heard;
}

static JsonNode *
write_rect (PbRect rect)
{
  JsonNode *json = pb_json_object ();

  pb_json_set (json, "x", pb_json_number (rect.x));
  pb_json_set (json, "y", pb_json_number (rect.y));
  pb_json_set (json, "width", pb_json_number (rect.width));
  pb_json_set (json, "height", pb_json_number (rect.height));
  return json;
}

char *
pb_web_lay_out (gboolean is_compact)
{
  g_autoptr (JsonNode) json = pb_json_object ();

  pb_attempt_set_compact (attempt, is_compact);
  pb_json_set (json, "bounds", write_rect (pb_attempt_get_bounds (attempt)));
  pb_json_set (json, "cells",
               write_rect (pb_area_rect (pb_level_get_board (pb_run_get_level (get_run ())), 0)));
  return pb_json_write_line (json);
}

static JsonNode *
write_hud_item (const PbHudItem *item)
{
  static const char *const tones[] = {
    [PB_TONE_NONE] = "", [PB_TONE_NEUTRAL] = "", [PB_TONE_GOOD] = "good", [PB_TONE_BAD] = "bad"
  };
  JsonNode *json = pb_json_object ();
  JsonNode *icons = pb_json_set (json, "icons", pb_json_array ());
  /* In steps, so that a slow meter does not change the page in every frame. */
  gint64 percent = lround (CLAMP (item->meter, 0, 1) * METER_STEPS) * 100 / METER_STEPS;

  for (int i = 0; i < MAX (item->n_pips, 1); i++)
    pb_json_add (icons, pb_json_string (item->n_pips == 0 || i < item->n_full ? item->icon
                                                                              : item->empty_icon));
  pb_json_set (json, "label", pb_json_string (item->label));
  pb_json_set (json, "text", pb_json_string (item->text));
  pb_json_set (json, "hasPips", pb_json_bool (item->n_pips > 0));
  pb_json_set (json, "startsGroup", pb_json_bool (item->starts_group));
  pb_json_set (json, "tone", pb_json_string (tones[item->tone]));
  pb_json_set (json, "percent", item->has_meter ? pb_json_int (percent) : pb_json_null ());
  return json;
}

static JsonNode *
write_button (const PbButton *button)
{
  JsonNode *json = pb_json_object ();

  pb_json_set (json, "control", pb_json_int ((gint64) GPOINTER_TO_SIZE (button->control)));
  pb_json_set (json, "icon", pb_json_string (button->icon));
  pb_json_set (json, "label", pb_json_string (button->label));
  pb_json_set (json, "showsLabel", pb_json_bool (button->shows_label));
  pb_json_set (json, "isLeft", pb_json_bool (button->thumb == PB_THUMB_LEFT));
  pb_json_set (json, "isDisabled", pb_json_bool (button->is_disabled));
  pb_json_set (json, "waitS", pb_json_int (button->wait_s));
  return json;
}

/* NULL where the game's general hint will do. */
static char *
dup_hint (void)
{
  const PbRun *run = get_run ();

  if (pb_attempt_is_watching (attempt))
    return g_strdup (_ ("The others play on, in fast motion."));
  if (get_view ()->controls.hint == NULL)
    return NULL;
  return get_view ()->controls.hint (pb_run_get_state (run),
                                     pb_level_get_body (pb_run_get_level (run)),
                                     pb_attempt_get_seat (attempt));
}

char *
pb_web_get_status (gboolean has_buttons)
{
  g_autoptr (JsonNode) json = pb_json_object ();
  JsonNode *hud_json = pb_json_set (json, "hud", pb_json_array ());
  JsonNode *buttons_json = pb_json_set (json, "buttons", pb_json_array ());
  g_autofree char *hint = dup_hint ();
  PbButtons buttons = { 0 };
  PbHud hud = { 0 };

  pb_attempt_fill_hud (attempt, has_buttons, &hud);
  for (int i = 0; i < hud.length; i++)
    pb_json_add (hud_json, write_hud_item (&hud.items[i]));

  if (has_buttons)
    pb_attempt_fill_buttons (attempt, &buttons);
  for (int i = 0; i < buttons.length; i++)
    pb_json_add (buttons_json, write_button (&buttons.items[i]));

  pb_json_set (json, "hint", pb_json_string (hint != NULL ? hint : ""));
  pb_json_set (json, "isWatching", pb_json_bool (pb_attempt_is_watching (attempt)));
  return pb_json_write_line (json);
}

const PbPoint *
pb_web_locate (void)
{
  static PbPoint point;

  point = get_view ()->seats.locate (pb_run_get_state (get_run ()), pb_attempt_get_seat (attempt));
  return &point;
}

gboolean
pb_web_set_hover (gboolean is_set, int col, int row, gboolean is_cursor)
{
  Hover before = hover;

  hover = (Hover){ is_set, is_cursor, { col, row } };
  return memcmp (&hover, &before, sizeof hover) != 0;
}

void
pb_web_draw (cairo_t *cr,
             double origin_x,
             double origin_y,
             double cell_px,
             double density,
             gboolean dark)
{
  PbScene scene = pb_attempt_get_scene (attempt);
  PbMoment moment = pb_attempt_get_moment (attempt);

  scene.theme = pb_theme_get (dark);
  scene.cell_px = cell_px / density;
  scene.hover = hover.is_set ? &hover.cell : NULL;

  pb_set_color (cr, scene.theme->backdrop, 1);
  cairo_paint (cr);
  cairo_translate (cr, origin_x, origin_y);
  cairo_scale (cr, cell_px, cell_px);
  cairo_save (cr);
  get_view ()->draw_state (cr, &scene, &moment);
  cairo_restore (cr);
  if (hover.is_set && hover.is_cursor)
    pb_draw_cursor (cr, scene.theme, hover.cell, scene.cell_px);
}

void
pb_web_press (guint code, const PbControl *control)
{
  pb_attempt_press (attempt, code, control);
}

void
pb_web_release (guint code)
{
  pb_attempt_release (attempt, code);
}

void
pb_web_release_all (void)
{
  pb_attempt_release_all (attempt);
}

void
pb_web_tilt (double x, double y)
{
  pb_attempt_tilt (attempt, (PbPoint){ x, y });
}

void
pb_web_tap (double x, double y, double reach)
{
  pb_attempt_tap (attempt, (PbPoint){ x, y }, reach);
}

gboolean
pb_web_grab (double x, double y)
{
  return pb_attempt_grab (attempt, (PbPoint){ x, y });
}

void
pb_web_drag (double x, double y)
{
  pb_attempt_drag (attempt, (PbPoint){ x, y });
}

void
pb_web_ungrab (void)
{
  pb_attempt_ungrab (attempt);
}

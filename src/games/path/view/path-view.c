/* Arrow paths on the canvas, in Edit and in Play. */

#include "path-art.h"
#include "path-graph.h"
#include "path-rules.h"
#include "pb-draw-text.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MARGIN 0.6
#define SLIDE_CELLS_PER_S 45.0
#define MIN_SLIDE_MS 420.0
#define PRAISE_MS 900.0
#define MAX_HEARTS 8
#define HURRY_MS 10000

typedef enum
{
  OVERLAY_NUMBERS,
  OVERLAY_WAVES,
} Overlay;

static const PbOverlay overlays[] = {
  [OVERLAY_NUMBERS] = { N_ ("Path Numbers") },
  [OVERLAY_WAVES] = { N_ ("Removal Waves") },
  { NULL },
};

static PbRect
get_bounds (gconstpointer body, PbPurpose purpose)
{
  return pb_area_rect (path_level_board (body), purpose == PB_PURPOSE_THUMBNAIL ? 0.2 : MARGIN);
}

static PbPoint
point_ahead (const PathLine *line, double distance)
{
  PbPoint head = pb_cell_centre (path_line_head (line));
  PbCell direction = path_line_direction (line);

  return (PbPoint){ head.x + direction.col * distance, head.y + direction.row * distance };
}

static int
main_head (int line)
{
  return path_head (line, PATH_END_HEAD);
}

/* Editing */

static void
draw_ray (cairo_t *cr, const PathLine *line, double distance, PbColor color)
{
  PbPoint from = point_ahead (line, 0.5);
  PbPoint to = point_ahead (line, distance);

  cairo_save (cr);
  cairo_set_dash (cr, (const double[]){ 0.1, 0.18 }, 2, 0);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  pb_stroke (cr, color, 1, 0.09);
  cairo_restore (cr);
}

static void
draw_number (cairo_t *cr, int number, PbPoint centre, double radius, PbColor color)
{
  char text[16];

  g_snprintf (text, sizeof text, "%d", number);
  pb_draw_badge (cr, text, centre, radius, color);
}

static void
draw_exit_line (cairo_t *cr, const PathLevel *level, int index, const PbTheme *theme)
{
  const PathLine *line = path_level_line (level, index);
  const PathAim *aim = &level->graph->aims[main_head (index)];
  PathExit exit = path_board_find_exit (&(PathBoard){ level }, main_head (index));

  draw_ray (cr, line, (aim->meets_piece ? aim->straight : aim->length) - 0.1,
            path_ending_is_free (exit.ending) ? theme->good : theme->error);
  for (int i = 0; i < aim->n_blocks; i++)
    {
      PathBlock block = path_graph_block (level->graph, main_head (index), i);

      /* Messages name paths by their numbers, so this is where one sees them. */
      if (block.distance <= aim->straight)
        draw_number (cr, block.blocker, point_ahead (line, block.distance), 0.25, theme->error);
    }
}

static void
draw_deadlock_link (cairo_t *cr, const PathLevel *level, int index, const PbTheme *theme)
{
  const PathLine *line = path_level_line (level, index);
  const PathAim *aim = &level->graph->aims[main_head (index)];

  for (int i = 0; i < aim->n_blocks; i++)
    {
      PathBlock block = path_graph_block (level->graph, main_head (index), i);

      if (block.blocker != level->graph->nodes[index].next_in_cycle
          || block.distance > aim->straight)
        continue;

      draw_ray (cr, line, block.distance - 0.45, theme->error);
      pb_draw_badge (cr, "×", point_ahead (line, block.distance - 0.45), 0.17, theme->error);
    }
  if (line->points->len > 0)
    draw_number (cr, index, pb_cell_centre (path_line_tail (line)), 0.27, theme->error);
}

/* From green for the first wave through blue to violet for the last. */
static PbColor
wave_color (const PathGraph *graph, int index, const PbTheme *theme)
{
  double depth = (graph->nodes[index].wave - 1.0) / MAX (1, graph->n_waves - 1);

  if (graph->nodes[index].wave == 0)
    return theme->error;
  return depth < 0.5 ? pb_color_mix (0x2f9e4f, 0x2f7fdc, 2 * depth)
                     : pb_color_mix (0x2f7fdc, 0xa347ba, 2 * depth - 1);
}

/* Just behind the head, which leaves the arrow in sight and the tail to the path's number. */
static void
draw_wave (cairo_t *cr, const PathLevel *level, int index, const PbTheme *theme)
{
  int wave = level->graph->nodes[index].wave;
  char text[16] = "×";

  if (wave > 0)
    g_snprintf (text, sizeof text, "%d", wave);
  pb_draw_badge (cr, text, point_ahead (path_level_line (level, index), -0.6), 0.36,
                 wave_color (level->graph, index, theme));
}

static gboolean
shows_wave (const PbScene *scene, int index)
{
  const PathLevel *level = pb_level_get_body (scene->level);

  return (scene->overlays & 1U << OVERLAY_WAVES) && scene->purpose == PB_PURPOSE_EDIT
         && path_line_is_sound (path_level_line (level, index), path_level_board (level));
}

static void
draw_notes (cairo_t *cr, const PbScene *scene, int hovered)
{
  const PathLevel *level = pb_level_get_body (scene->level);

  for (int index = 0; index < path_level_length (level); index++)
    {
      const PathLine *line = path_level_line (level, index);

      if (shows_wave (scene, index))
        draw_wave (cr, level, index, scene->theme);

      if (level->graph->nodes[index].next_in_cycle >= 0)
        draw_deadlock_link (cr, level, index, scene->theme);
      else if ((scene->overlays & 1U << OVERLAY_NUMBERS)
               && path_line_is_sound (line, path_level_board (level)))
        draw_number (cr, index, pb_cell_centre (path_line_tail (line)), 0.27, scene->theme->ink);
    }

  if (hovered != PATH_NONE)
    draw_exit_line (cr, level, hovered, scene->theme);
}

static void
draw_level (cairo_t *cr, const PbScene *scene)
{
  const PathLevel *level = pb_level_get_body (scene->level);
  int hovered = scene->hover != NULL ? path_level_owner (level, *scene->hover) : PATH_NONE;

  if (hovered != PATH_NONE
      && !path_line_is_sound (path_level_line (level, hovered), path_level_board (level)))
    hovered = PATH_NONE;

  path_art_draw_board (cr, scene);
  for (int index = 0; index < path_level_length (level); index++)
    if (level->graph->nodes[index].next_in_cycle >= 0)
      path_art_draw_halo (cr, path_level_line (level, index), scene->theme->error, 0.3);

  if (hovered != PATH_NONE)
    {
      path_art_draw_halo (cr, path_level_line (level, hovered), scene->theme->accent, 0.25);
      for (int i = 0; i < level->graph->aims[main_head (hovered)].n_blocks; i++)
        path_art_draw_halo (
          cr,
          path_level_line (level, path_graph_block (level->graph, main_head (hovered), i).blocker),
          scene->theme->warning, 0.28);
    }

  for (int index = 0; index < path_level_length (level); index++)
    path_art_draw_resting (cr, scene, path_level_line (level, index),
                           shows_wave (scene, index)
                             ? wave_color (level->graph, index, scene->theme)
                             : path_art_color (level, index, scene->theme));

  if (scene->purpose == PB_PURPOSE_EDIT)
    draw_notes (cr, scene, hovered);
}

static char *
describe_cell (gconstpointer body, PbCell cell)
{
  const PathLevel *level = body;
  int index = path_level_owner (level, cell);
  g_autoptr (GPtrArray) numbers = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;

  if (index == PATH_NONE
      || !path_line_is_sound (path_level_line (level, index), path_level_board (level)))
    return NULL;

  for (int i = 0; i < level->graph->aims[main_head (index)].n_blocks; i++)
    g_ptr_array_add (
      numbers,
      g_strdup_printf ("%d", path_graph_block (level->graph, main_head (index), i).blocker));
  if (path_board_can_leave (&(PathBoard){ level }, main_head (index)))
    return g_strdup_printf (_ ("Path %d is free"), index);
  if (numbers->len == 0)
    return g_strdup_printf (_ ("Path %d is blocked"), index);

  list = pb_text_join (numbers, 5);
  return g_strdup_printf (_ ("Path %d is blocked by %s"), index, list);
}

/* Playing */

static void
draw_leaving (cairo_t *cr, const PbScene *scene, int index, double elapsed_ms)
{
  const PathLevel *level = pb_level_get_body (scene->level);
  const PathLine *line = path_level_line (level, index);
  double way = level->graph->aims[main_head (index)].length + MARGIN + 1;
  double progress;

  for (guint i = 1; i < line->points->len; i++)
    way += pb_cell_distance (g_array_index (line->points, PbCell, i - 1),
                             g_array_index (line->points, PbCell, i));

  progress = pb_progress (elapsed_ms, 0,
                          CLAMP (way / SLIDE_CELLS_PER_S * 1000, MIN_SLIDE_MS, PB_EFFECT_MS));
  if (progress < 1)
    path_art_draw_line (cr, line, path_art_color (level, index, scene->theme),
                        way * progress * (0.4 + 0.6 * progress));
}

/* Out to the blocker in the first half of the lock, and back in the second. */
static void
draw_bumping (cairo_t *cr, const PbScene *scene, const PathState *state, double elapsed_ms)
{
  const PathLevel *level = pb_level_get_body (scene->level);
  const PathLine *line = path_level_line (level, state->moving);
  PathBoard board = path_state_board (state, level);
  PathExit block = path_board_find_exit (&board, path_board_moved_head (&board, state->moving));
  double reach = 1 - fabs (2 * pb_progress (elapsed_ms, 0, PATH_LOCK_MS) - 1);
  PbColor color = path_art_color (level, state->moving, scene->theme);

  if (block.blocker != PATH_NONE)
    path_art_draw_halo (cr, path_level_line (level, block.blocker), scene->theme->error,
                        0.45 * reach);
  path_art_draw_line (cr, line, pb_color_mix (color, scene->theme->error, reach),
                      (block.distance - 0.55) * reach);
}

/* A word that rises from @cell and fades, at a size that can be read on any board. */
static void
draw_word (cairo_t *cr,
           const PbScene *scene,
           const char *word,
           PbCell cell,
           PbColor color,
           double elapsed_ms)
{
  const PathLevel *level = pb_level_get_body (scene->level);
  double progress = pb_progress (elapsed_ms, 0, PRAISE_MS);
  double size = 30 / scene->cell_px * (0.7 + 0.3 * pb_progress (elapsed_ms, 0, 120));
  double half_width = MIN (0.33 * size * (double) g_utf8_strlen (word, -1), level->cols / 2.0);
  PbPoint centre = pb_cell_centre (cell);

  centre.x = CLAMP (centre.x, half_width, level->cols - half_width);
  centre.y = MAX (centre.y, 1.2 * size) - progress * size;
  if (progress < 1)
    pb_draw_shout (cr, word, centre, size, color, 1 - pb_progress (progress, 0.65, 0.35));
}

static void
draw_words (cairo_t *cr, const PbScene *scene, const PbMoment *moment)
{
  for (guint i = moment->n_events; i > 0; i--)
    {
      const PbEvent *event = &moment->events[i - 1];
      double elapsed_ms = moment->time_ms - (double) event->time_ms;

      if (event->type == PATH_EVENT_LIFE_LOST)
        draw_word (cr, scene, _ ("Blocked!"), event->cell, 0xff7b72, elapsed_ms);
      else if (event->type == PATH_EVENT_REMOVED && path_praise (event->value) != NULL)
        draw_word (cr, scene, _ (path_praise (event->value)), event->cell, 0xffd23f, elapsed_ms);
      else
        continue;
      return;
    }
}

static void
draw_state (cairo_t *cr, const PbScene *scene, const PbMoment *moment)
{
  const PathLevel *level = pb_level_get_body (scene->level);
  const PathState *state = (const PathState *) moment->state;
  int hovered = scene->hover != NULL ? path_level_owner (level, *scene->hover) : PATH_NONE;
  PathBoard board = path_state_board (state, level);
  PbRect visible = get_bounds (level, PB_PURPOSE_PLAY);

  path_art_draw_board (cr, scene);
  if (hovered != PATH_NONE && !path_state_is_gone (state, hovered))
    {
      /* Only the head takes a click, so show where that is. */
      pb_path_circle (cr, pb_cell_centre (path_line_head (path_level_line (level, hovered))), 0.52);
      pb_fill (cr, scene->theme->accent, 0.22);
    }

  for (int index = 0; index < path_level_length (level); index++)
    if (path_board_left_at (&board, index) == PATH_NEVER && index != state->moving)
      path_art_draw_resting (cr, scene, path_level_line (level, index),
                             path_art_color (level, index, scene->theme));

  if (state->moving != PATH_NONE && !path_state_is_leaving (state))
    draw_bumping (cr, scene, state, moment->time_ms - (double) state->clicked_ms);

  cairo_save (cr);
  cairo_rectangle (cr, visible.x, visible.y, visible.width, visible.height);
  cairo_clip (cr);
  for (guint i = 0; i < moment->n_events; i++)
    if (moment->events[i].type == PATH_EVENT_LEAVE
        || moment->events[i].type == PATH_EVENT_LINKED_LEAVE)
      draw_leaving (cr, scene, moment->events[i].value,
                    moment->time_ms - (double) moment->events[i].time_ms);
  cairo_restore (cr);

  draw_words (cr, scene, moment);
}

static void
fill_hud (const PbState *base, gconstpointer body, int seat, PbHud *hud)
{
  const PathState *state = (const PathState *) base;
  const PathLevel *level = body;
  PbHudItem *lives = pb_hud_add (hud, _ ("Lives"), "heart", "%d", state->lives);

  if (level->lives <= MAX_HEARTS)
    {
      lives->n_pips = level->lives;
      lives->n_full = state->lives;
      lives->empty_icon = "heart-lost";
    }

  if (level->time_limit_ms > 0)
    {
      int left_ms = path_state_time_left_ms (state, level);
      int seconds = (left_ms + 999) / 1000;

      pb_hud_add (hud, _ ("Time left"), "clock", "%d:%02d", seconds / 60, seconds % 60)->tone =
        left_ms <= HURRY_MS ? PB_TONE_BAD : PB_TONE_NONE;
    }

  pb_hud_add (hud, _ ("Paths left"), "path", "%d", path_level_length (level) - state->n_removed);
  pb_hud_add (hud, _ ("Combo"), "bolt", "×%d", state->combo);
}

static gboolean
point (PbPointerGrab *grab,
       const PbState *state,
       gconstpointer body,
       PbPointerPhase phase,
       PbPoint at,
       PbInput *input)
{
  PbCell cell = pb_point_cell (at);

  *input = path_input_click (cell);
  return phase == PB_POINTER_PRESS && path_level_find_head (body, cell) != PATH_NONE;
}

static const PbCue cues[] = {
  { PB_SOUND_WHOOSH, PATH_EVENT_LEAVE },
  { PB_SOUND_BUMP, PATH_EVENT_BUMP },
  { PB_SOUND_POP, PATH_EVENT_REMOVED },
  { PB_SOUND_HURT, PATH_EVENT_LIFE_LOST },
  { PB_SOUND_NONE },
};

const PbView path_view = {
  .overlays = overlays,
  .play_hint = N_ ("Click an arrow’s head"),
  .get_bounds = get_bounds,
  .draw_level = draw_level,
  .draw_state = draw_state,
  .draw_icon = path_art_draw_icon,
  .describe_cell = describe_cell,
  .fill_hud = fill_hud,
  .point = point,

  .sound = { .cues = cues },
};

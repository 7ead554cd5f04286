/* Arrow paths on the canvas, in Edit and in Play. */

#include "path-notes.h"
#include "path-piece-art.h"
#include "path-rules.h"
#include "pb-draw-text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define SLIDE_CELLS_PER_S 45.0
#define MIN_SLIDE_MS 420.0
/* So that the eye can follow an arrow round a turner or through a tunnel. */
#define SLIDE_MS_PER_BEND 110.0
#define PIECE_GOES_MS 600.0
#define PRAISE_MS 900.0
#define MAX_HEARTS 8
#define HURRY_MS 10000

static PbRect
get_bounds (gconstpointer body, PbPurpose purpose)
{
  return pb_area_rect (path_level_board (body),
                       purpose == PB_PURPOSE_THUMBNAIL ? 0.2 : PATH_MARGIN);
}

/* Editing */

static void
draw_level (cairo_t *cr, const PbScene *scene)
{
  const PathLevel *level = pb_level_get_body (scene->level);
  PathBoard start = { level };
  g_autofree PathLook *looks = path_art_list_looks (level, scene->theme);
  int hovered = path_notes_find_hovered (scene, &start);

  path_art_draw_board (cr, scene);
  for (int index = 0; index < path_level_length (level); index++)
    if (path_notes_is_trapped (level, index))
      path_art_draw_halo (cr, path_level_line (level, index), scene->theme->error, 0.3);
  if (hovered != PATH_NONE)
    path_notes_draw_halos (cr, scene, &start, hovered);

  path_notes_tint (scene, looks);
  for (int index = 0; index < path_level_length (level); index++)
    path_art_draw_resting (cr, scene, path_level_line (level, index), looks[index]);
  path_piece_art_draw_all (cr, scene, &start);

  if (scene->purpose == PB_PURPOSE_EDIT)
    path_notes_draw (cr, scene);
  if (hovered != PATH_NONE)
    path_notes_draw_exits (cr, scene, &start, hovered);
}

/* Playing */

/* A line on its way, as far as that goes. */
typedef struct
{
  const PathLevel *level;
  const PathLine *line;
  GArray *steps; /* PathStep */
  PathExit exit;
  PathTrack track;
} Slide;

static void
slide_clear (Slide *slide)
{
  g_array_unref (slide->steps);
  path_track_clear (&slide->track);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Slide, slide_clear)

static Slide
slide_new (const PathBoard *board, int index)
{
  int head = path_board_moved_head (board, index);
  Slide slide = { board->level, path_level_line (board->level, index),
                  g_array_new (FALSE, FALSE, sizeof (PathStep)) };
  PbCell last;

  slide.exit = path_board_trace (board, head, slide.steps);
  slide.track = path_track_new (slide.line, path_head_end (head));

  /* Off the board it slides out of sight. Within it, it must not run over what lies beyond. */
  last = g_array_index (slide.steps, PathStep, slide.steps->len - 1).cell;
  path_track_add_exit (
    &slide.track, slide.steps,
    pb_area_contains (path_level_board (board->level), last) ? 0 : PATH_MARGIN + 0.5);
  return slide;
}

static void
draw_slide (cairo_t *cr, const Slide *slide, PathLook look, double travel)
{
  g_autoptr (GArray) covered = g_array_new (FALSE, FALSE, sizeof (PathStep));
  int distance = 0;

  for (guint i = 0; i < slide->steps->len; i++)
    {
      const PathStep *step = &g_array_index (slide->steps, PathStep, i);

      distance += !step->is_jump;
      if (distance < travel + 1 && distance > travel - slide->track.head - 1)
        g_array_append_vals (covered, step, 1);
    }

  path_art_draw_sliding (cr, slide->line, &slide->track, look, travel);
  path_piece_art_draw_depths (cr, slide->level, covered);
}

/* Linked paths keep pace with the one that has the longest way. */
static void
draw_leaving (cairo_t *cr,
              const PathBoard *now,
              const PathLook *looks,
              int clicked,
              double elapsed_ms)
{
  PathBoard board = path_board_before (now, clicked);
  double way = 0;
  int n_bends = 0;
  double progress;

  PATH_FOR_EACH_IN_GROUP (member, board.level, clicked)
    {
      g_auto (Slide) slide = slide_new (&board, member);

      way = MAX (way, slide.track.length);
      n_bends = MAX (n_bends, slide.exit.n_bends);
    }

  progress = pb_progress (
    elapsed_ms, 0,
    MIN (MAX (way / SLIDE_CELLS_PER_S * 1000, MIN_SLIDE_MS) + n_bends * SLIDE_MS_PER_BEND,
         PB_EFFECT_MS));
  if (progress >= 1)
    return;

  PATH_FOR_EACH_IN_GROUP (member, board.level, clicked)
    {
      g_auto (Slide) slide = slide_new (&board, member);

      draw_slide (cr, &slide, looks[member], way * progress * (0.4 + 0.6 * progress));
    }
}

static void
draw_obstacle (cairo_t *cr, const Slide *slide, PbColor color, double alpha)
{
  PbCell cell = g_array_index (slide->steps, PathStep, slide->steps->len - 1).cell;

  if (slide->exit.blocker != PATH_NONE)
    path_art_draw_halo (cr, path_level_line (slide->level, slide->exit.blocker), color, alpha);
  else
    {
      pb_path_rounded (cr, (PbRect){ cell.col - 0.05, cell.row - 0.05, 1.1, 1.1 }, 0.2);
      pb_fill (cr, color, alpha);
    }
}

/* Out to the nearest obstacle of the group in the first half of the lock, and back in the second.
 */
static void
draw_bumping (cairo_t *cr,
              const PbScene *scene,
              const PathBoard *board,
              const PathLook *looks,
              int clicked,
              double elapsed_ms)
{
  double reach = 1 - fabs (2 * pb_progress (elapsed_ms, 0, PATH_LOCK_MS) - 1);
  int room = G_MAXINT;

  PATH_FOR_EACH_IN_GROUP (member, board->level, clicked)
    {
      g_auto (Slide) slide = slide_new (board, member);

      if (!path_ending_is_free (slide.exit.ending))
        {
          room = MIN (room, slide.exit.distance);
          draw_obstacle (cr, &slide, scene->theme->error, 0.45 * reach);
        }
    }

  PATH_FOR_EACH_IN_GROUP (member, board->level, clicked)
    {
      g_auto (Slide) slide = slide_new (board, member);
      PathLook look = { pb_color_mix (looks[member].color, scene->theme->error, reach),
                        looks[member].tag };

      draw_slide (cr, &slide, look,
                  (MIN (room, slide.exit.distance) - 0.55 - slide.track.lead) * reach);
    }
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
draw_going_pieces (cairo_t *cr, const PbScene *scene, const PbMoment *moment)
{
  for (guint i = 0; i < moment->n_events; i++)
    {
      const PbEvent *event = &moment->events[i];

      if (event->type == PATH_EVENT_TURNER_USED || event->type == PATH_EVENT_WALL_OPENED)
        path_piece_art_draw_going (
          cr, scene->theme, path_level_piece (pb_level_get_body (scene->level), event->value),
          pb_progress (moment->time_ms, (double) event->time_ms, PIECE_GOES_MS));
    }
}

/* Shows what takes the click. */
static void
draw_target (cairo_t *cr, const PbScene *scene, const PathLevel *level, int head)
{
  if (level->takes_body_clicks || path_level_line (level, path_head_line (head))->group_size > 1)
    PATH_FOR_EACH_IN_GROUP (member, level, path_head_line (head))
      path_art_draw_halo (cr, path_level_line (level, member), scene->theme->accent, 0.16);

  pb_path_circle (cr, pb_cell_centre (path_level_head_cell (level, head)), 0.52);
  pb_fill (cr, scene->theme->accent, 0.22);
}

static void
draw_state (cairo_t *cr, const PbScene *scene, const PbMoment *moment)
{
  const PathLevel *level = pb_level_get_body (scene->level);
  const PathState *state = (const PathState *) moment->state;
  PathBoard board = path_state_board (state, level);
  g_autofree PathLook *looks = path_art_list_looks (level, scene->theme);
  int moving = state->moving != PATH_NONE ? path_level_leader (level, state->moving) : PATH_NONE;
  int hovered = moving == PATH_NONE ? path_notes_find_hovered (scene, &board) : PATH_NONE;
  PbRect visible = get_bounds (level, PB_PURPOSE_PLAY);

  path_art_draw_board (cr, scene);
  path_piece_art_draw_all (cr, scene, &board);
  draw_going_pieces (cr, scene, moment);
  if (hovered != PATH_NONE)
    draw_target (cr, scene, level, hovered);

  for (int index = 0; index < path_level_length (level); index++)
    if (path_board_left_at (&board, index) == PATH_NEVER
        && path_level_leader (level, index) != moving)
      path_art_draw_resting (cr, scene, path_level_line (level, index), looks[index]);

  cairo_save (cr);
  cairo_rectangle (cr, visible.x, visible.y, visible.width, visible.height);
  cairo_clip (cr);
  if (moving != PATH_NONE && !path_state_is_leaving (state))
    draw_bumping (cr, scene, &board, looks, moving, moment->time_ms - (double) state->clicked_ms);
  for (guint i = 0; i < moment->n_events; i++)
    if (moment->events[i].type == PATH_EVENT_LEAVE)
      draw_leaving (cr, &board, looks, moment->events[i].value,
                    moment->time_ms - (double) moment->events[i].time_ms);
  cairo_restore (cr);

  if (hovered != PATH_NONE)
    path_notes_draw_exits (cr, scene, &board, hovered);
  draw_words (cr, scene, moment);
}

/* Which is the fewest clicks that could still win. */
static int
count_unsent_groups (const PathState *state, const PathLevel *level)
{
  PathBoard board = path_state_board (state, level);
  int count = 0;

  for (int index = 0; index < path_level_length (level); index++)
    count += path_level_leader (level, index) == index
             && path_board_left_at (&board, index) == PATH_NEVER;
  return count;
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

  if (level->max_clicks > 0)
    {
      int n_left = level->max_clicks - state->n_clicks;

      pb_hud_add (hud, _ ("Clicks left"), "click", "%d", n_left)->tone =
        n_left < count_unsent_groups (state, level) ? PB_TONE_BAD : PB_TONE_NONE;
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
  int head = path_level_find_head (body, cell);

  *input = path_input_click (cell);
  return phase == PB_POINTER_PRESS && head != PATH_NONE
         && !path_state_is_gone ((const PathState *) state, path_head_line (head));
}

static const PbCue cues[] = {
  { PB_SOUND_WHOOSH, PATH_EVENT_LEAVE },      { PB_SOUND_BUMP, PATH_EVENT_BUMP },
  { PB_SOUND_POP, PATH_EVENT_REMOVED },       { PB_SOUND_HURT, PATH_EVENT_LIFE_LOST },
  { PB_SOUND_TAP, PATH_EVENT_TURN },          { PB_SOUND_RISE, PATH_EVENT_TUNNEL },
  { PB_SOUND_CLICK, PATH_EVENT_HOLE },        { PB_SOUND_CHIME, PATH_EVENT_TURNER_USED },
  { PB_SOUND_BLAST, PATH_EVENT_WALL_OPENED }, { PB_SOUND_NONE },
};

static int
count_stars (const PbState *base, gconstpointer body, int seat)
{
  return PB_MAX_STARS - (((const PathLevel *) body)->lives - ((const PathState *) base)->lives);
}

const PbView path_view = {
  .overlays = path_overlays,
  .play_hint = N_ ("Click an arrow’s head"),
  .get_bounds = get_bounds,
  .draw_level = draw_level,
  .draw_state = draw_state,
  .draw_icon = path_art_draw_icon,
  .describe_cell = path_notes_describe_cell,
  .fill_hud = fill_hud,
  .point = point,
  .goal = N_ ("Send every arrow off the board. An arrow leaves the way that it points, and one "
              "that runs into something costs a life. You lose when your lives, time or moves "
              "run out."),
  .touch_hint = N_ ("Tap an arrow’s head"),

  .sound = { .cues = cues },
  .rating = { .count_stars = count_stars },
};

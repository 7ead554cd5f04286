#include "match3-hud.h"

#include "match3-palette.h"
#include "match3-props.h"
#include "match3-rules.h"

#include <glib/gi18n-lib.h>

#define LAST_SECONDS 10

/* The palette entry that pictures a goal which counts down. */
static int
get_goal_entry (const Match3Level *level, const Match3Goal *goal)
{
  Match3Census census = match3_layers_count (&level->layers, &level->board);

  if (goal->type == MATCH3_GOAL_JELLY)
    return MATCH3_ENTRY_JELLY_2;
  if (goal->type == MATCH3_GOAL_LOCKS)
    return MATCH3_ENTRY_LOCK;
  return census.vines > 0 && census.vines == census.crates ? MATCH3_ENTRY_VINE
                                                           : MATCH3_ENTRY_CRATE_2;
}

static void
add_goal (PbHud *hud, const Match3State *state, const Match3Level *level, int index)
{
  const Match3Goal *goal = &level->goals[index];
  const char *name = match3_goal_name (goal);
  int needed = match3_state_still_needed (state, level, index);
  const char *tick = needed == 0 ? " ✓" : "";
  PbHudItem *item;

  switch (goal->type)
    {
    case MATCH3_GOAL_JELLY:
    case MATCH3_GOAL_CRATES:
    case MATCH3_GOAL_LOCKS:
      /* Vines spread, so these count down. */
      item = pb_hud_add (hud, name, match3_entries[get_goal_entry (level, goal)].value,
                         g_dngettext (GETTEXT_PACKAGE, "%d left%s", "%d left%s", needed), needed,
                         tick);
      break;
    case MATCH3_GOAL_DROP:
      item = pb_hud_add (hud, name, match3_entries[MATCH3_ENTRY_ACORN].value, "%d/%d%s",
                         state->n_dropped, goal->count, tick);
      break;
    case MATCH3_GOAL_SPECIALS:
      item = pb_hud_add (hud, name, match3_entries[MATCH3_ENTRY_BOMB].value, "%d/%d%s",
                         state->n_set_off, goal->count, tick);
      break;
    case MATCH3_GOAL_SCORE:
      item = pb_hud_add (hud, name, "score", "%d/%d%s", state->score, goal->count, tick);
      break;
    case MATCH3_GOAL_COLLECT:
    default:
      item = pb_hud_add (hud, name, match3_tile_letter (goal->tile), "%d/%d%s",
                         state->collected[goal->tile], goal->count, tick);
      break;
    }
  item->tone = needed == 0 ? PB_TONE_GOOD : PB_TONE_NONE;
}

static void
add_stars (PbHud *hud, const Match3State *state, const Match3Level *level)
{
  int n_earned = match3_state_count_stars (state, level);
  PbHudItem *item = pb_hud_add (hud, _ ("Stars"), "star", "%d/%d", n_earned, level->n_stars);

  item->n_pips = level->n_stars;
  item->n_full = n_earned;
  item->empty_icon = "star-empty";
}

static void
add_clock (PbHud *hud, const Match3State *state, const Match3Level *level)
{
  int seconds = (match3_state_time_left_ms (state, level) + 999) / 1000;
  PbHudItem *item = pb_hud_add (hud, _ ("Time left"), "clock", "%d:%02d", seconds / 60,
                                seconds % 60);

  item->tone = seconds <= LAST_SECONDS ? PB_TONE_BAD : PB_TONE_NONE;
}

/* It stays once the last is put out, so that the rest of the bar keeps its place. */
static void
add_shortest_fuse (PbHud *hud, const Match3State *state)
{
  const char *label = _ ("Shortest fuse");
  const char *icon = match3_entries[MATCH3_ENTRY_FUSE].value;
  int n_moves = G_MAXINT;

  PB_FOR_EACH_CELL (cell, match3_board_area (&state->board))
    if (match3_layers_get (&state->layers, cell).has_fuse)
      n_moves = MIN (n_moves, match3_layers_get (&state->layers, cell).fuse);

  if (n_moves == G_MAXINT)
    pb_hud_add (hud, label, icon, "✓")->tone = PB_TONE_GOOD;
  else
    pb_hud_add (hud, label, icon, g_dngettext (GETTEXT_PACKAGE, "%d move", "%d moves", n_moves),
                n_moves)
      ->tone = n_moves <= MATCH3_URGENT_FUSE ? PB_TONE_BAD : PB_TONE_NONE;
}

void
match3_fill_hud (const PbState *base, gconstpointer body, int seat, PbHud *hud)
{
  const Match3State *state = (const Match3State *) base;
  const Match3Level *level = body;
  gboolean clearing = state->stage == MATCH3_CLEARING && base->status == PB_STATUS_PLAYING;
  gboolean needs_score = level->n_stars > 0 || !level->is_plain;

  if (level->time_limit_ms > 0)
    add_clock (hud, state, level);
  else
    pb_hud_add (hud, _ ("Moves left"), "moves", "%d", state->moves_left);
  if (level->layers.has_fuses)
    add_shortest_fuse (hud, state);
  for (int i = 0; i < level->n_goals; i++)
    {
      add_goal (hud, state, level, i);
      needs_score &= level->goals[i].type != MATCH3_GOAL_SCORE;
    }
  if (level->acorn_supply > 0)
    pb_hud_add (hud, _ ("Acorns to come"), match3_entries[MATCH3_ENTRY_SPAWNER].value, "%d",
                state->acorns_to_come);
  if (base->status == PB_STATUS_WON && level->time_limit_ms == 0 && level->move_bonus > 0)
    pb_hud_add (hud, _ ("Move bonus"), "moves", "+%d", level->move_bonus * state->moves_left)
      ->tone = PB_TONE_GOOD;
  if (needs_score)
    pb_hud_add (hud, _ ("Score"), "score", "%d", state->score);
  if (level->n_stars > 0)
    add_stars (hud, state, level);
  pb_hud_add (hud, _ ("Clear step"), "bolt", "%d", state->clear_step + clearing)->is_for_designer =
    TRUE;
}

int
match3_count_stars (const PbState *base, gconstpointer body, int seat)
{
  const Match3State *state = (const Match3State *) base;
  const Match3Level *level = body;
  gboolean is_timed = level->time_limit_ms > 0;
  int whole = is_timed ? level->time_limit_ms : level->moves;
  int left = is_timed ? match3_state_time_left_ms (state, level) : state->moves_left;

  if (level->n_stars > 0)
    return PB_MAX_STARS - (level->n_stars - match3_state_count_stars (state, level));

  /* Rounded down, so that a puzzle of a few moves asks for none to spare. */
  return 1 + (left >= whole / 10) + (left >= whole / 5);
}

/* The solver: how the budget is spent on searches, and what their results prove. */

#include "match3-analysis.h"
#include "match3-search.h"

#include <glib/gi18n-lib.h>

/* The share of the budget that exhaustive search must leave to the beams. */
#define BEAM_SHARE 3
#define BEAM_GROWTH 4
/* Once there is a win, beams up to this wide still look for a shorter one. */
#define SHORTENING_WIDTH 64
#define MAX_WIDTH 65536

gboolean
match3_uses_chance (gconstpointer body)
{
  const Match3Level *level = body;

  return level->refills_at_random || level->shuffles || match3_has_random_cells (level)
         || match3_layers_count (&level->layers, &level->board).vines > 0
         || (level->acorn_supply > 0 && level->acorn_percent < 100);
}

static gboolean
halts (const Match3Search *search)
{
  return search->halt.base.status == PB_STATUS_HALTED;
}

static gboolean
is_explored (const Match3Search *search)
{
  return match3_openings_count (&search->explored) == search->start.n_swaps;
}

/* A level whose goals have nothing to count is won without a move. */
static gboolean
has_win (const Match3Search *search)
{
  return search->win->len > 0 || search->start.base.status == PB_STATUS_WON;
}

static gboolean
has_shortest_win (const Match3Search *search)
{
  return has_win (search) && (int) search->win->len <= search->covered_moves + 1;
}

/* Ever wider beams: over all openings for a short win, then after each that is still in doubt. */
static void
look_for_wins (Match3Search *search)
{
  for (guint width = 1; width <= MAX_WIDTH && !match3_search_is_spent (search);
       width *= BEAM_GROWTH)
    {
      if (!has_win (search) || (width <= SHORTENING_WIDTH && !has_shortest_win (search)))
        match3_search_beam (search, MATCH3_ALL_OPENINGS, BEAM_GROWTH * width);

      for (int i = 0; i < search->start.n_swaps; i++)
        if (!match3_openings_has (&search->won, i) && !match3_openings_has (&search->explored, i))
          match3_search_beam (search, i, width);
    }
}

static const char *
outcome_of (const Match3Search *search, int opening)
{
  if (match3_openings_has (&search->won, opening))
    return "win";
  if (match3_openings_has (&search->explored, opening)
      && !match3_openings_has (&search->halted, opening))
    return "loss";
  return "unknown";
}

static JsonNode *
opening_to_json (const Match3Search *search, int opening)
{
  Match3Swap swap = match3_search_get_opening (search, opening);
  g_autofree char *a = pb_cell_name (swap.a);
  g_autofree char *b = pb_cell_name (swap.b);
  JsonNode *json = pb_json_object ();

  pb_json_set (json, "a", pb_json_string (a));
  pb_json_set (json, "b", pb_json_string (b));
  pb_json_set (json, "outcome", pb_json_string (outcome_of (search, opening)));
  return json;
}

static void
write_details (const Match3Search *search, JsonNode *details)
{
  JsonNode *first_moves;

  if (has_win (search))
    pb_json_set (details, "shortest", pb_json_bool (has_shortest_win (search)));

  first_moves = pb_json_set (details, "firstMoves", pb_json_array ());
  for (int i = 0; i < search->start.n_swaps; i++)
    pb_json_add (first_moves, opening_to_json (search, i));
}

static char *
describe_win (const Match3Search *search)
{
  guint length = search->win->len;
  int n_won = match3_openings_count (&search->won);
  g_autofree char *win = NULL;

  if (has_shortest_win (search))
    win = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The shortest win takes %u move",
                                        "The shortest win takes %u moves", length),
                           length);
  else
    win = g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "A win takes %u move, not proved shortest",
                                        "A win takes %u moves, not proved shortest", length),
                           length);

  if (length == 0)
    return g_steal_pointer (&win);

  for (int i = 0; i < search->start.n_swaps; i++)
    if (g_str_equal (outcome_of (search, i), "unknown"))
      /* Translators: %s is a clause such as "The shortest win takes 2 moves". */
      return g_strdup_printf (_ ("%s; at least %d of %d first swaps can win"), win, n_won,
                              search->start.n_swaps);
  /* Translators: %s is a clause such as "The shortest win takes 2 moves". */
  return g_strdup_printf (_ ("%s; %d of %d first swaps can win"), win, n_won,
                          search->start.n_swaps);
}

static char *
describe_result (const Match3Search *search)
{
  if (has_win (search))
    return describe_win (search);
  if (search->start.n_swaps == 0)
    return g_strdup (_ ("No swap makes a match"));
  if (!is_explored (search))
    return g_strdup (_ ("The search budget ended before a win was found"));
  if (halts (search))
    return g_strdup (_ ("No line of play wins as far as the level goes"));
  return g_strdup (_ ("Every line of play loses"));
}

static char *
add_halt (const Match3Search *search, const char *result)
{
  Match3Swap swap = match3_search_get_opening (search, search->halt_opening);
  g_autofree char *a = pb_cell_name (swap.a);
  g_autofree char *b = pb_cell_name (swap.b);
  int move = search->level->moves - search->halt.moves_left;

  if (search->halt.base.reason == MATCH3_REASON_ENDLESS_CASCADE)
    /* Translators: a clause about the result, then two cells. Keep "endless-cascade". */
    return g_strdup_printf (
      _ ("%s; a line from %s–%s halts in move %d on a cascade that does not end (endless-cascade)"),
      result, a, b, move);
  /* Translators: a clause about the result, then two cells. Keep "queue-empty". */
  return g_strdup_printf (
    _ ("%s; a line from %s–%s halts in move %d when column %d runs out (queue-empty)"), result, a,
    b, move, match3_state_find_unfilled (&search->halt, search->level) + 1);
}

static char *
explain (const Match3Search *search, guint64 seed)
{
  g_autofree char *result = describe_result (search);
  g_autofree char *clauses = halts (search) ? add_halt (search, result) : g_strdup (result);
  g_autofree char *number = g_strdup_printf ("%" G_GUINT64_FORMAT, seed);

  if (match3_uses_chance (search->level))
    /* Translators: ends a sentence about the solver's result. */
    return g_strdup_printf (_ ("%s (for seed %s only)."), clauses, number);
  /* Translators: ends a sentence about the solver's result. */
  return g_strdup_printf (_ ("%s."), clauses);
}

void
match3_solve (gconstpointer body, const PbSearch *limits, PbSolution *solution)
{
  g_autoptr (Match3Search) search = match3_search_new (body, limits);
  guint64 reserve = limits->budget / BEAM_SHARE;

  search->budget -= reserve;
  solution->spent_budget = !match3_search_exhaust (search);
  if (solution->spent_budget)
    {
      search->budget += reserve;
      look_for_wins (search);
    }

  if (has_win (search))
    solution->verdict = PB_VERDICT_SOLVED;
  else if (is_explored (search) && !halts (search))
    solution->verdict = PB_VERDICT_IMPOSSIBLE;

  g_array_append_vals (solution->inputs, search->win->data, search->win->len);
  solution->halts = halts (search);
  solution->why = explain (search, limits->seed);
  write_details (search, solution->details);
}

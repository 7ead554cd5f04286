#include "cli-defeats.h"

#include "cli-simulation.h"

#define MAX_PRINTED_CELLS 8
#define MAX_PRINTED_CULPRITS 5
/* Far beyond any real sum, and so low that thousands of results add up without overflow. */
#define MAX_SUM ((gint64) 1 << 50)

static gint64
survivors_at (const PbDefeats *defeats, guint index)
{
  return g_array_index (defeats->survivors, PbCount, index).count;
}

/* Writing */

static JsonNode *
goals_to_json (const PbDefeats *defeats)
{
  JsonNode *list = pb_json_array ();

  for (guint i = 0; i < defeats->goals->len; i++)
    {
      const PbShortGoal *goal = &g_array_index (defeats->goals, PbShortGoal, i);
      JsonNode *json = pb_json_add (list, pb_json_object ());

      pb_json_set (json, "name", pb_json_string (goal->label));
      pb_json_set (json, "needed", pb_json_int (goal->needed));
      pb_json_set (json, "shortRuns", pb_json_int (goal->short_runs.count));
      pb_json_set (json, "aloneRuns", pb_json_int (goal->n_alone));
      pb_json_set (json, "meanShortfall",
                   goal->short_runs.count > 0 ? pb_json_number (pb_short_goal_get_mean (goal))
                                              : pb_json_null ());
      pb_json_set (json, "shortfallSum", pb_json_int (goal->shortfall));
    }
  return list;
}

static JsonNode *
survivors_to_json (const PbDefeats *defeats)
{
  JsonNode *rows = pb_json_array ();
  JsonNode *row = NULL;

  for (guint i = 0; i < defeats->survivors->len; i++)
    {
      if (i % defeats->cols == 0)
        row = pb_json_add (rows, pb_json_array ());
      pb_json_add (row, pb_json_int (survivors_at (defeats, i)));
    }
  return rows;
}

static JsonNode *
more_moves_to_json (const PbDefeats *defeats, const PbTally *tally)
{
  JsonNode *list = pb_json_array ();

  for (int n_moves = 1; n_moves <= PB_MORE_MOVES; n_moves++)
    {
      PbTally longer = pb_defeats_tally_with_moves (defeats, tally, n_moves);
      JsonNode *json = pb_json_add (list, pb_json_object ());

      pb_json_set (json, "moves", pb_json_int (n_moves));
      pb_json_set (json, "wins", pb_json_int (longer.wins));
      pb_json_set (json, "undecided", pb_json_int (longer.undecided));
      pb_json_set (json, "winRate", pb_json_number (pb_tally_get_win_rate (&longer)));
      pb_json_set (json, "winRateRange", cli_interval_to_json (pb_tally_get_interval (&longer)));
    }
  return list;
}

static JsonNode *
thing_to_json (const PbGame *game, PbThing thing, gint64 count)
{
  JsonNode *json = pb_json_object ();

  pb_json_set (json, "kind",
               pb_json_string (pb_game_get_analysis (game)->mistakes.kinds[thing.kind]));
  pb_json_set (json, "index", pb_json_int (thing.index));
  pb_json_set (json, "count", pb_json_int (count));
  return json;
}

static JsonNode *
mistakes_to_json (const PbDefeats *defeats)
{
  g_autoptr (GArray) culprits = pb_defeats_rank_culprits (defeats);
  JsonNode *list = pb_json_array ();

  for (guint i = 0; i < culprits->len; i++)
    {
      const PbCulprit *culprit = &g_array_index (culprits, PbCulprit, i);
      const PbBlock *blocks = (const PbBlock *) culprit->blocks->data;
      JsonNode *json = pb_json_add (
        list, thing_to_json (defeats->game, culprit->thing, culprit->mistakes.count));
      JsonNode *blockers = pb_json_set (json, "blockedBy", pb_json_array ());

      for (guint j = 0; j < culprit->blocks->len; j++)
        pb_json_add (blockers,
                     thing_to_json (defeats->game, blocks[j].blocker, blocks[j].mistakes.count));
    }
  return list;
}

JsonNode *
cli_defeats_to_json (const PbDefeats *defeats, const PbTally *tally)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (defeats->game);
  JsonNode *json = pb_json_object ();

  if (analysis->goals.count != NULL)
    {
      pb_json_set (json, "goals", goals_to_json (defeats));
      pb_json_set (json, "survivors", survivors_to_json (defeats));
    }
  if (defeats->has_move_limit)
    {
      pb_json_set (json, "moreMoves", more_moves_to_json (defeats, tally));
      pb_json_set (json, "moreMovesPlayed", pb_json_int (defeats->n_further_moves));
    }
  if (analysis->mistakes.kinds != NULL)
    pb_json_set (json, "mistakes", mistakes_to_json (defeats));
  return json;
}

/* Reading */

static void
read_goals (PbDefeats *defeats, const PbReader *list, const PbTally *tally)
{
  for (guint i = 0; i < pb_reader_length (list); i++)
    {
      PbReader reader = pb_reader_element (list, i);
      PbShortGoal goal = { g_strdup (pb_reader_string (&reader, "name")) };

      goal.needed = cli_read_between (&reader, "needed", 0, G_MAXINT);
      goal.short_runs.count = cli_read_between (&reader, "shortRuns", 0, tally->losses);
      goal.n_alone = cli_read_between (&reader, "aloneRuns", 0, goal.short_runs.count);
      goal.shortfall = cli_read_between (&reader, "shortfallSum", goal.short_runs.count, MAX_SUM);
      g_array_append_val (defeats->goals, goal);
    }
}

static void
read_survivors (PbDefeats *defeats, const PbReader *rows, const PbTally *tally)
{
  for (guint i = 0; i < pb_reader_length (rows); i++)
    {
      PbReader row = pb_reader_element (rows, i);

      if (i == 0)
        defeats->cols = (int) pb_reader_length (&row);
      if ((int) pb_reader_length (&row) != defeats->cols)
        pb_reader_fail_expected (&row, _ ("a row as long as the first"));

      for (guint col = 0; col < pb_reader_length (&row); col++)
        {
          PbReader cell = pb_reader_element (&row, col);
          PbCount runs = { cli_read_between (&cell, NULL, 0, tally->losses) };

          g_array_append_val (defeats->survivors, runs);
        }
    }
}

static void
read_more_moves (PbDefeats *defeats, const PbReader *list, const PbTally *tally)
{
  for (int i = 0; i < PB_MORE_MOVES; i++)
    {
      PbReader reader = pb_reader_element (list, i);
      PbTally before = pb_defeats_tally_with_moves (defeats, tally, i);
      gint64 wins = cli_read_between (&reader, "wins", before.wins, before.wins + before.losses);

      defeats->further[i].wins.count = wins - before.wins;
      defeats->further[i].n_undecided = cli_read_between (&reader, "undecided", before.undecided,
                                                          tally->runs - wins)
                                        - before.undecided;
    }
}

static PbThing
read_thing (const PbReader *reader, const PbGame *game)
{
  const char *const *kinds = pb_game_get_analysis (game)->mistakes.kinds;
  const char *id = pb_reader_string (reader, "kind");

  for (int kind = 0; kinds[kind] != NULL; kind++)
    if (g_str_equal (kinds[kind], id))
      return (PbThing){ kind, pb_reader_int (reader, "index", 0, G_MAXINT) };

  pb_reader_fail (reader, _ ("its kind is unknown"));
  return (PbThing){ 0 };
}

static void
read_mistakes (PbDefeats *defeats, const PbReader *list)
{
  for (guint i = 0; i < pb_reader_length (list); i++)
    {
      PbReader culprit = pb_reader_element (list, i);
      PbReader blockers = pb_reader_member (&culprit, "blockedBy");
      PbBlock block = { read_thing (&culprit, defeats->game) };

      for (guint j = 0; j < pb_reader_length (&blockers); j++)
        {
          PbReader blocker = pb_reader_element (&blockers, j);

          block.blocker = read_thing (&blocker, defeats->game);
          block.mistakes.count = cli_read_between (&blocker, "count", 1, G_MAXUINT32);
          pb_defeats_add_block (defeats, block);
        }
    }
}

PbDefeats *
cli_defeats_read (const PbReader *reader, const PbGame *game, const PbTally *tally)
{
  PbDefeats *defeats = pb_defeats_new_empty (game);
  PbReader goals = pb_reader_member (reader, "goals");
  PbReader survivors = pb_reader_member (reader, "survivors");
  PbReader more_moves = pb_reader_member (reader, "moreMoves");
  PbReader mistakes = pb_reader_member (reader, "mistakes");

  if (!pb_reader_object (reader))
    return defeats;

  read_goals (defeats, &goals, tally);
  read_survivors (defeats, &survivors, tally);
  defeats->has_move_limit = pb_reader_has (reader, "moreMoves");
  if (defeats->has_move_limit)
    {
      read_more_moves (defeats, &more_moves, tally);
      defeats->n_further_moves = cli_read_between (reader, "moreMovesPlayed", 0,
                                                   PB_MORE_MOVES * tally->losses);
    }
  if (pb_game_get_analysis (game)->mistakes.kinds != NULL)
    read_mistakes (defeats, &mistakes);
  return defeats;
}

/* Printing */

static void
print_goals (const PbDefeats *defeats, const PbTally *tally)
{
  for (guint i = 0; i < defeats->goals->len; i++)
    {
      const PbShortGoal *goal = &g_array_index (defeats->goals, PbShortGoal, i);

      if (goal->short_runs.count > 0)
        cli_print (_ ("  goal “%s”: short in %.0f of %.0f losses, by a mean of %.1f of %.0f"),
                   *goal->label != '\0' ? _ (goal->label) : "", (double) goal->short_runs.count,
                   (double) tally->losses, pb_short_goal_get_mean (goal), (double) goal->needed);
    }
}

static int
rank_cells (gconstpointer a, gconstpointer b, gpointer defeats)
{
  gint64 first = survivors_at (defeats, *(const guint *) a);
  gint64 second = survivors_at (defeats, *(const guint *) b);

  return (first < second) - (first > second);
}

static void
print_survivors (const PbDefeats *defeats, const PbTally *tally)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < defeats->survivors->len; i++)
    if (survivors_at (defeats, i) > 0)
      g_array_append_val (places, i);
  g_array_sort_with_data (places, rank_cells, (gpointer) defeats);

  for (guint i = 0; i < MIN (places->len, MAX_PRINTED_CELLS); i++)
    {
      int place = (int) g_array_index (places, guint, i);
      g_autofree char *name = pb_game_name_cell (
        defeats->game, (PbCell){ place % defeats->cols, place / defeats->cols });

      g_string_append_printf (text, "%s%s %.0f%%", i > 0 ? ", " : "", name,
                              100.0 * (double) survivors_at (defeats, place)
                                / (double) tally->losses);
    }
  if (places->len > 0)
    cli_print (_ ("  cells that survived most losses: %s"), text->str);
}

static void
print_more_moves (const PbDefeats *defeats, const PbTally *tally)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int n_moves = 1; n_moves <= PB_MORE_MOVES; n_moves++)
    {
      PbTally longer = pb_defeats_tally_with_moves (defeats, tally, n_moves);
      g_autofree char *figure = pb_tally_describe (&longer, defeats->game);

      g_string_append_printf (text, "%s+%d %s", n_moves > 1 ? ", " : "", n_moves, figure);
    }
  cli_print (_ ("  wins with more moves: %s"), text->str);
}

static void
print_mistakes (const PbDefeats *defeats, const PbTally *tally)
{
  g_autoptr (GArray) culprits = pb_defeats_rank_culprits (defeats);

  for (guint i = 0; i < MIN (culprits->len, MAX_PRINTED_CULPRITS); i++)
    {
      const PbCulprit *culprit = &g_array_index (culprits, PbCulprit, i);
      g_autofree char *name = pb_game_get_analysis (defeats->game)->mistakes.name (culprit->thing);
      g_autofree char *blockers = pb_culprit_describe_blockers (culprit, defeats->game);

      cli_print (_ ("  %s: %.1f mistakes per 100 runs, blocked by %s"), name,
                 100.0 * (double) culprit->mistakes.count / (double) tally->runs, blockers);
    }
}

void
cli_defeats_print (const PbDefeats *defeats, const PbTally *tally)
{
  print_goals (defeats, tally);
  print_survivors (defeats, tally);
  if (defeats->has_move_limit && tally->losses > 0)
    print_more_moves (defeats, tally);
  print_mistakes (defeats, tally);
}

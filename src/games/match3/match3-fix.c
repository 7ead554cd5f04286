#include "match3-fix.h"

#include "match3-level.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>

#define MIN_STAR_GAP 100
/* What a move scores that is worth making. */
#define FAIR_MOVE_SCORE 100

/* @count is 0 for a goal that has none. */
static PbLevel *
add_goal (const PbLevel *level, const char *type, int count)
{
  JsonNode *old = pb_json_get (pb_level_get_params (level), "goals");
  JsonNode *goals = pb_json_array ();
  JsonNode *goal;

  for (guint i = 0; i < pb_json_length (old); i++)
    pb_json_add (goals, json_node_ref (pb_json_at (old, i)));
  goal = pb_json_add (goals, pb_json_object ());
  pb_json_set (goal, "type", pb_json_string (type));
  if (count > 0)
    pb_json_set (goal, "count", pb_json_int (count));
  return pb_level_with_param (level, "goals", goals, NULL);
}

static int
compare_scores (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

/* Sorts them, and sets equal ones apart by the first star's score. */
static JsonNode *
dup_rising_stars (const Match3Level *level)
{
  JsonNode *stars = pb_json_array ();
  int scores[MATCH3_MAX_STARS];
  gint64 score = -1;

  memcpy (scores, level->stars, sizeof scores);
  qsort (scores, level->n_stars, sizeof (int), compare_scores);
  for (int i = 0; i < level->n_stars; i++)
    {
      score = scores[i] > score ? scores[i] : score + MAX (scores[0], MIN_STAR_GAP);
      pb_json_add (stars, pb_json_int (score));
    }
  return stars;
}

PbLevel *
match3_fix_params (const PbLevel *level, const PbProblem *problem, char **label)
{
  const Match3Level *body = pb_level_get_body (level);
  int n_acorns = match3_layers_count (&body->layers, &body->board).acorns;
  gboolean has_room = body->n_goals < MATCH3_MAX_GOALS;
  g_autofree char *key = g_strdelimit (g_strdup (problem->pointer + (*problem->pointer == '/')),
                                       "/", '.');

  if (g_str_equal (problem->code, "match3-goal-empty"))
    {
      *label = g_strdup (_ ("Remove the Goal"));
      return pb_level_with_param (level, key, NULL, NULL);
    }
  if (g_str_equal (problem->code, "match3-too-few-acorns"))
    {
      g_autofree char *count_key = g_strconcat (key, ".count", NULL);

      *label = g_strdup_printf (_ ("Lower the Goal to %d"), n_acorns);
      return pb_level_with_param (level, count_key, pb_json_int (n_acorns), NULL);
    }
  if (g_str_equal (problem->code, "match3-score-too-low"))
    {
      g_autofree char *count_key = g_strconcat (key, ".count", NULL);
      int score = body->moves * FAIR_MOVE_SCORE;

      *label = g_strdup_printf (_ ("Raise the Goal to %d"), score);
      return pb_level_with_param (level, count_key, pb_json_int (score), NULL);
    }
  if (g_str_equal (problem->code, "match3-no-jelly-goal") && has_room)
    {
      *label = g_strdup (_ ("Add a Jelly Goal"));
      return add_goal (level, "jelly", 0);
    }
  if (g_str_equal (problem->code, "match3-no-acorn-goal") && has_room)
    {
      *label = g_strdup (_ ("Add an Acorn Goal"));
      return add_goal (level, "drop", n_acorns);
    }
  if (g_str_equal (problem->code, "match3-stars-not-rising"))
    {
      *label = g_strdup (_ ("Make the Stars Rise"));
      return pb_level_with_param (level, key, dup_rising_stars (body), NULL);
    }
  return NULL;
}

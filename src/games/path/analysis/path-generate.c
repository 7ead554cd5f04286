#include "path-analysis.h"

#include "path-carve.h"
#include "path-causes.h"
#include "path-feature.h"
#include "path-mend.h"
#include "path-shape.h"
#include "path-tint.h"
#include "pb-error.h"

#include <glib/gi18n-lib.h>

#define MIN_FILL_PERCENT 97
/* Chance decides much on a small board, so drafts of this many cells in all compete. */
#define CHOICE_CELLS 1500
#define MAX_CHOICES 12
/* And this many are spent on a shape that is hard to fill. */
#define EFFORT_CELLS 40000
#define MIN_DRAFTS 3
#define MAX_DRAFTS 300
/* A board with less of its mechanic is filled anew, until boards of this many cells are spent. */
#define ENOUGH_FEATURE_PERCENT 60
#define FEATURE_CELLS 3000
/* And this many, while none has any. */
#define MAX_FEATURE_CELLS 60000
#define MAX_FEATURE_FILLS 400

const PbParam path_generator_params[] = {
  {
    .key = "feature",
    .type = PB_PARAM_ENUM,
    .label = N_ ("Built around"),
    .help = N_ ("The mechanic that the level features"),
    .choices = path_feature_choices,
    .fallback_text = "none",
  },
  {
    .key = "cols",
    .type = PB_PARAM_INT,
    .label = N_ ("Columns"),
    .help = N_ ("The width of the board"),
    .min = 1,
    .max = PATH_MAX_SIDE,
    .fallback = 12,
  },
  {
    .key = "rows",
    .type = PB_PARAM_INT,
    .label = N_ ("Rows"),
    .help = N_ ("The height of the board"),
    .min = 1,
    .max = PATH_MAX_SIDE,
    .fallback = 16,
  },
  {
    .key = "minLength",
    .type = PB_PARAM_INT,
    .label = N_ ("Shortest path"),
    .help = N_ ("In cells. A path is shorter only where the shape cannot be filled otherwise"),
    .min = 2,
    .max = PATH_MAX_STRAND,
    .fallback = 3,
  },
  {
    .key = "maxLength",
    .type = PB_PARAM_INT,
    .label = N_ ("Longest path"),
    .help = N_ ("In cells. Longer paths wind more, and fewer of them fit"),
    .min = 2,
    .max = PATH_MAX_STRAND,
    .fallback = 14,
  },
  {
    .key = "difficulty",
    .type = PB_PARAM_INT,
    .label = N_ ("Difficulty"),
    .help = N_ ("Higher gives more waves, fewer free paths and blockers further off"),
    .max = 100,
    .step = 5,
    .fallback = 50,
  },
  {
    .key = "mask",
    .type = PB_PARAM_PICTURE,
    .label = N_ ("Silhouette"),
    .help = N_ ("A picture whose figure is fitted to the board and filled in its colours"),
  },
  {
    .key = "useShape",
    .type = PB_PARAM_BOOL,
    .flags = PB_PARAM_NEEDS_BASE,
    .label = N_ ("Use the level’s shape"),
    .help = N_ ("Take the size and the painted shape from the current level"),
  },
  {
    .key = "keepPaths",
    .type = PB_PARAM_BOOL,
    .flags = PB_PARAM_NEEDS_BASE,
    .label = N_ ("Keep the level’s paths"),
    .help = N_ ("Fill around the paths of the current level, and keep its size, shape and rules"),
  },
  { NULL },
};

typedef struct
{
  PathLengths lengths;
  int difficulty;
  int n_allowed; /* unfilled cells */
  PbRng rng;
} Order;

static int
get_int (const PbRecipe *recipe, const char *key)
{
  return pb_params_get_int (path_generator_params, recipe->settings, key);
}

/* A length that is left at its default gives way to one that is set. */
static gboolean
read_lengths (const PbRecipe *recipe, PathLengths *lengths, GError **error)
{
  *lengths = (PathLengths){ get_int (recipe, "minLength"), get_int (recipe, "maxLength") };
  if (lengths->min <= lengths->max)
    return TRUE;

  if (pb_json_get (recipe->settings, "minLength") == NULL)
    lengths->min = lengths->max;
  else if (pb_json_get (recipe->settings, "maxLength") == NULL)
    lengths->max = MIN (2 * lengths->min, PATH_MAX_STRAND);
  else
    g_set_error (
      error, PB_ERROR, PB_ERROR_INVALID,
      _ ("The shortest path (minLength, %d) is longer than the longest (maxLength, %d)."),
      lengths->min, lengths->max);
  return lengths->min <= lengths->max;
}

static gboolean
refuse_kept_lines (const char *flaw, GError **error)
{
  g_set_error (error, PB_ERROR, PB_ERROR_REFUSED,
               _ ("The level’s paths cannot be kept as they are. %s"), flaw);
  return FALSE;
}

/* A wall that waits for more paths than there are is no reason to refuse: the fill brings them. */
static gboolean
check_kept_lines (const PbLevel *base, GError **error)
{
  const PathLevel *level = pb_level_get_body (base);
  g_autoptr (PbProblems) problems = pb_level_check (base);
  g_autoptr (GPtrArray) causes = NULL;

  for (guint i = 0; i < problems->len; i++)
    {
      const PbProblem *problem = problems->pdata[i];

      if (problem->severity == PB_SEVERITY_FATAL || g_str_equal (problem->code, PATH_CODE_DEADLOCK))
        return refuse_kept_lines (problem->message, error);
    }

  causes = path_causes_find (level);
  for (guint i = 0; i < causes->len; i++)
    {
      const PathCause *cause = causes->pdata[i];

      if (cause->piece == PATH_NONE || path_level_piece (level, cause->piece)->opens_after == 0)
        return refuse_kept_lines (cause->flaw, error);
    }
  return TRUE;
}

/* The data that the new level starts from. */
static JsonNode *
dup_start (const PbRecipe *recipe, GError **error)
{
  gboolean keeps_paths = get_int (recipe, "keepPaths");
  gboolean uses_shape = get_int (recipe, "useShape");
  g_autoptr (JsonNode) base = NULL;
  JsonNode *data;

  if ((keeps_paths || uses_shape) && recipe->base == NULL)
    {
      g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("“%s” needs a level to build on."),
                   keeps_paths ? "keepPaths" : "useShape");
      return NULL;
    }

  if (keeps_paths)
    return check_kept_lines (recipe->base, error) ? pb_level_dup_data (recipe->base) : NULL;

  data = pb_json_parse (path_game.new_level, NULL);
  if (uses_shape)
    {
      base = pb_level_dup_data (recipe->base);
      for (const char *const *key = (const char *const[]){ "cols", "rows", "mask", NULL };
           *key != NULL; key++)
        if (pb_json_get (base, *key) != NULL)
          pb_json_set (data, *key, json_node_ref (pb_json_get (base, *key)));
    }
  else
    {
      pb_json_set (data, "cols", pb_json_int (get_int (recipe, "cols")));
      pb_json_set (data, "rows", pb_json_int (get_int (recipe, "rows")));
    }
  return data;
}

static int
count_strays (const PathWeave *weave)
{
  int count = 0;

  for (int index = weave->n_kept; weave->tints != NULL && index < weave->n_strands; index++)
    {
      PathThread thread;

      path_weave_get_thread (weave, index, &thread);
      count += path_weave_count_strays (weave, &thread);
    }
  return count;
}

/* Fills @weave. Returns how far the result is from the order: fill first, then depth and tints. */
static int
draft (PathWeave *weave, Order *order)
{
  int n_waves = path_carve (weave, order->lengths, order->difficulty, &order->rng);
  int wanted_percent = 100 + (weave->n_strands - 1) * order->difficulty * 4 / 5;

  path_mend (weave, order->lengths, weave->n_lone);
  if (weave->n_unfilled > order->n_allowed)
    return G_MAXINT / 2 + weave->n_unfilled;
  return ABS (100 * n_waves - wanted_percent) + 40 * (weave->n_unfilled + count_strays (weave));
}

/* The fill matters more than the lengths, so they give way as little as it takes. */
static void
bend_lengths (PathWeave *weave, const Order *order)
{
  PathLengths lengths = order->lengths;

  while (lengths.min > 2 && weave->n_unfilled > order->n_allowed)
    {
      lengths.min = MAX (2, lengths.min * 3 / 4);
      path_mend (weave, lengths, order->n_allowed);
    }

  lengths.max++;
  path_mend (weave, lengths, order->n_allowed);
}

/* The best of some drafts of @blank; NULL if it is cancelled. */
static PathWeave *
choose_draft (const PathWeave *blank, Order *order, gboolean bends, GCancellable *cancellable)
{
  int n_cells = MAX (1, blank->n_unfilled);
  int n_choices = CLAMP (CHOICE_CELLS / n_cells, 1, MAX_CHOICES);
  int n_drafts = CLAMP (EFFORT_CELLS / n_cells, MIN_DRAFTS, MAX_DRAFTS);
  g_autoptr (PathWeave) best = NULL;
  int least_flaw = G_MAXINT;

  for (int i = 0; i < n_drafts; i++)
    {
      g_autoptr (PathWeave) weave = path_weave_copy (blank);
      int flaw = draft (weave, order);

      if (g_cancellable_is_cancelled (cancellable))
        return NULL;

      if (bends && weave->n_unfilled > order->n_allowed)
        {
          bend_lengths (weave, order);
          flaw = G_MAXINT / 2 + weave->n_unfilled;
        }

      if (best == NULL || flaw < least_flaw)
        {
          least_flaw = flaw;
          g_clear_pointer (&best, path_weave_free);
          best = g_steal_pointer (&weave);
        }
      if (i + 1 >= n_choices && best->n_unfilled <= order->n_allowed)
        break;
    }
  return g_steal_pointer (&best);
}

static gboolean
fill (PathLevel *level, Order *order, const PbRecipe *recipe, GError **error)
{
  GCancellable *cancellable = recipe->cancellable;
  g_autofree guint8 *tints = recipe->silhouette != NULL ? path_shape_fit (level, recipe->silhouette)
                                                        : NULL;
  g_autoptr (PathWeave) blank = path_weave_new (level, tints);
  g_autoptr (PathWeave) weave = NULL;
  int n_cells = level->has_mask ? path_shape_count (level, path_level_board (level))
                                : level->cols * level->rows;
  int n_spare = n_cells * (100 - MIN_FILL_PERCENT) / 100;

  if (blank->n_kept == 0 && blank->n_unfilled == blank->n_lone)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                           _ ("The shape has no room for a path, which needs two cells in a row."));
      return FALSE;
    }

  order->n_allowed = MAX (n_spare, blank->n_lone);
  weave = choose_draft (blank, order, FALSE, cancellable);
  while (weave != NULL && weave->n_unfilled > order->n_allowed)
    {
      g_autoptr (PathWeave) bent = choose_draft (blank, order, TRUE, cancellable);

      if (bent == NULL || bent->n_unfilled < weave->n_unfilled)
        {
          path_weave_free (weave);
          weave = g_steal_pointer (&bent);
        }
      if (order->lengths.min == 2)
        break;
      order->lengths.min = MAX (2, order->lengths.min / 2);
    }

  if (weave == NULL)
    return !g_cancellable_set_error_if_cancelled (cancellable, error);

  path_weave_add_lines (weave, level, &order->rng);
  if (tints != NULL)
    path_tint_lines (weave, level, recipe->silhouette->tints);
  return TRUE;
}

/* Whether carving, which knows only straight exit lines and lone paths, is sure to keep a win. */
static gboolean
is_plain (const PathLevel *level)
{
  for (int index = 0; index < path_level_length (level); index++)
    if (path_level_line (level, index)->is_two_headed)
      return FALSE;
  return level->piece_at == NULL && !level->exits_at_shape
         && level->n_groups == path_level_length (level);
}

static void
refuse_feature (PathFeature feature, const PathLevel *start, GError **error)
{
  if (!is_plain (start))
    g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED,
                         _ ("No way was found to fill around the level’s paths and pieces that "
                            "can still be cleared. Fill the board first, and add pieces and links "
                            "after that."));
  else if (feature == PATH_FEATURE_SHAPE_EXIT)
    g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED,
                         _ ("No level was found in which the exit at the shape’s edge matters. "
                            "Use a larger shape, with a gap that paths can aim across."));
  else
    g_set_error (error, PB_ERROR, PB_ERROR_REFUSED,
                 _ ("No level was found that is built around “%s”. Give it more room, or a wider "
                    "range of path lengths."),
                 _ (path_feature_choices[feature].label));
}

/* The best of some fills of @start, each given @feature and judged by the rules. */
static PathLevel *
fill_with_feature (const PathLevel *start,
                   PathFeature feature,
                   Order *order,
                   const PbRecipe *recipe,
                   GError **error)
{
  const Order asked = *order;
  PathLeeway leeway = { path_level_length (start), path_level_count_pieces (start),
                        asked.lengths.min, &order->rng };
  int n_cells = start->cols * start->rows;
  int n_fills = CLAMP (MAX_FEATURE_CELLS / n_cells, MIN_DRAFTS, MAX_FEATURE_FILLS);
  g_autoptr (PathLevel) best = NULL;
  int most = 0;

  for (int i = 0; i < n_fills && most < ENOUGH_FEATURE_PERCENT; i++)
    {
      g_autoptr (PathLevel) level = path_level_copy (start);
      int percent;

      /* A small board with few waves may have no place for the mechanic. */
      if (best == NULL && i >= MIN_DRAFTS)
        order->difficulty = MAX (asked.difficulty, 100 * i / n_fills);
      order->lengths = asked.lengths;
      path_feature_shape (feature, level);
      if (!fill (level, order, recipe, error))
        return NULL;

      path_level_prepare (level);
      percent = path_feature_add (feature, &level, &leeway, order->difficulty, recipe->cancellable);
      if (g_cancellable_set_error_if_cancelled (recipe->cancellable, error))
        return NULL;

      if (percent > most)
        {
          most = percent;
          g_clear_pointer (&best, path_level_free);
          best = g_steal_pointer (&level);
        }
      if (best != NULL && (i + 1) * n_cells >= FEATURE_CELLS)
        break;
    }

  if (best == NULL)
    refuse_feature (feature, start, error);
  return g_steal_pointer (&best);
}

static PbLevel *
generate_with_feature (PbLevel *start,
                       PathFeature feature,
                       Order *order,
                       const PbRecipe *recipe,
                       GError **error)
{
  PathLevel *level = fill_with_feature (pb_level_get_body (start), feature, order, recipe, error);
  g_autoptr (PbLevel) filled = NULL;
  JsonNode *data;

  if (level == NULL)
    return NULL;

  filled = pb_level_with_body (start, level);
  data = pb_level_dup_data (filled);
  path_feature_write_rules (feature, pb_level_get_body (filled), order->difficulty, data);
  return pb_level_new (&path_game, data, error);
}

PbLevel *
path_generate (const PbRecipe *recipe, GError **error)
{
  Order order = { .difficulty = get_int (recipe, "difficulty"), .rng = { recipe->seed } };
  PathFeature feature = pb_choices_find (
    path_feature_choices, pb_params_get_text (path_generator_params, recipe->settings, "feature"));
  g_autoptr (PbLevel) start = NULL;
  g_autoptr (PathLevel) level = NULL;
  JsonNode *data;

  if (!read_lengths (recipe, &order.lengths, error) || (data = dup_start (recipe, error)) == NULL
      || (start = pb_level_new (&path_game, data, error)) == NULL)
    return NULL;

  if (feature != PATH_FEATURE_NONE || !is_plain (pb_level_get_body (start)))
    return generate_with_feature (start, feature, &order, recipe, error);

  level = pb_level_dup_body (start);
  if (!fill (level, &order, recipe, error))
    return NULL;
  return pb_level_with_body (start, g_steal_pointer (&level));
}

#include "lottery.h"

#include "support.h"

#include <string.h>

#define PARAM(name, kind, ...)                                                                     \
  {                                                                                                \
    .key = (name), .label = (name), .type = (kind), __VA_ARGS__                                    \
  }

typedef struct
{
  int low;
  int high;
  int n_void;
} Lottery;

static const PbParam lottery_params[] = {
  PARAM ("hurdle", PB_PARAM_INT, .max = 999999),
  PARAM ("time", PB_PARAM_NUMBER, .max = 86400, .flags = PB_PARAM_ZERO_IS_UNLIMITED),
  PARAM ("tickets", PB_PARAM_INT, .min = 1, .max = 9999, .fallback = 3),
  PARAM ("points", PB_PARAM_INT, .max = 100000000, .fallback = 10000000),
  PARAM ("luck", PB_PARAM_INT, .max = 9999),
  PARAM ("void", PB_PARAM_INT, .max = 100),
  { NULL },
};

static gpointer
read_level (const PbReader *data)
{
  double time = pb_params_get_number (lottery_params, data->node, "time");
  Lottery body = { pb_params_get_int (lottery_params, data->node, "hurdle"),
                   40 * pb_params_get_int (lottery_params, data->node, "tickets") };

  body.n_void = pb_params_get_int (lottery_params, data->node, "void");
  body.high = MIN (body.high, pb_params_get_int (lottery_params, data->node, "points") / 100000);
  if (time > 0)
    body.high = MIN (body.high, (int) (10 * time));
  return g_memdup2 (&body, sizeof body);
}

static void
write_level (gconstpointer body, JsonNode *data)
{
}

static gboolean
levels_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Lottery)) == 0;
}

static void
check (gconstpointer body, PbProblems *problems)
{
  if (((const Lottery *) body)->low > 80)
    pb_problems_add (problems, PB_SEVERITY_ERROR, "too-high", "/hurdle", "Too high.");
}

static PbArea
get_board (gconstpointer body)
{
  return (PbArea){ .cols = 1, .rows = 1 };
}

static gsize
state_size (gconstpointer body)
{
  return sizeof (PbState);
}

static void
start (PbState *state, gconstpointer body, guint64 seed)
{
  const Lottery *level = body;
  int drawn = pb_rng_below (&(PbRng){ seed }, 100);

  if (drawn < level->n_void)
    pb_state_finish (state, PB_STATUS_HALTED, 0);
  else
    pb_state_finish (
      state, drawn >= level->low && drawn < level->high ? PB_STATUS_WON : PB_STATUS_LOST, 0);
}

static void
measure (const PbState *state, gconstpointer body, gint64 *values)
{
}

static PbLevel *
generate (const PbRecipe *recipe, GError **error)
{
  return test_level (&lottery, "{'hurdle': %d, 'seed': %" G_GUINT64_FORMAT "}",
                     2 * (int) json_node_get_int (pb_json_get (recipe->settings, "hurdle")),
                     recipe->seed);
}

static const PbAnalyzable lottery_analysis = {
  .bots = (const PbBot[]){ { "casual" }, { NULL } },
  .metrics = (const PbMetric[]){ { NULL } },
  .measure = measure,

  .generator = { .params = (const PbParam[]){ PARAM ("hurdle", PB_PARAM_INT, .max = 40), { NULL } },
                 .generate = generate },
};

const PbGame lottery = {
  .id = "lottery",
  .params = lottery_params,
  .parts = &(const PbGameParts){ .analysis = &lottery_analysis },
  .read_level = read_level,
  .write_level = write_level,
  .levels_equal = levels_equal,
  .free_level = g_free,
  .event_types = (const PbEventType[]){ { NULL } },
  .check = check,
  .get_board = get_board,
  .state_size = state_size,
  .start = start,
};

PbBatch
lottery_batch (void)
{
  return (PbBatch){ lottery_analysis.bots, .seed = 1, .n_runs = 4000 };
}

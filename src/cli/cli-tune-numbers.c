#include "cli-tune-numbers.h"

#include "cli.h"
#include "pb-text.h"

#include <string.h>

typedef gboolean (*SetFunc) (PbTunedNumber *number, const char *text);

const char *
cli_get_only_number (const CliNumberOptions *options)
{
  const char *key = options->keys != NULL && options->keys[1] == NULL ? options->keys[0] : NULL;

  return key != NULL && strchr (key, ',') == NULL && !g_str_equal (key, CLI_LAYOUT) ? key : NULL;
}

static PbTunedNumber *
find_number (GArray *numbers, const char *key)
{
  for (guint i = 0; i < numbers->len; i++)
    if (g_str_equal (g_array_index (numbers, PbTunedNumber, i).key, key))
      return &g_array_index (numbers, PbTunedNumber, i);
  return NULL;
}

/* Some level must have it. */
static gboolean
check_key (const PbPack *pack, const char *key)
{
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    if (pb_level_check_number (pb_pack_get_level (pack, i), key, i == 0 ? &error : NULL))
      return TRUE;

  if (error != NULL)
    cli_fail_level (CLI_TROUBLE, pb_pack_get_level (pack, 0), error->message);
  else if (pb_params_find (pb_pack_get_game (pack)->params, key) == NULL)
    cli_fail (CLI_TROUBLE, _ ("--param: the game has no number “%s”"), key);
  else
    return TRUE;
  return FALSE;
}

static gboolean
check_layout (const PbGame *game, guint n_keys)
{
  if (n_keys > 1)
    cli_fail (CLI_TROUBLE, _ ("--param layout changes the board alone, so it goes with no number"));
  else if (pb_game_get_analysis (game)->changes.change == NULL)
    cli_fail (CLI_TROUBLE, _ ("--param layout: the boards of this game cannot be varied"));
  else
    return TRUE;
  return FALSE;
}

static GArray *
read_keys (char **given, const PbPack *pack)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (PbTunedNumber));
  g_autofree char *joined = g_strjoinv (",", given);
  g_auto (GStrv) keys = g_strsplit (joined, ",", -1);

  if (keys[0] == NULL)
    {
      cli_fail (CLI_TROUBLE, _ ("--param needs the name of a number, or layout"));
      return NULL;
    }
  if (g_strv_contains ((const char *const *) keys, CLI_LAYOUT))
    return check_layout (pb_pack_get_game (pack), g_strv_length (keys)) ? g_steal_pointer (&numbers)
                                                                        : NULL;

  for (char **key = keys; *key != NULL; key++)
    {
      PbTunedNumber number = { g_intern_string (g_strstrip (*key)), PB_UNBOUNDED };

      if (!check_key (pack, number.key))
        return NULL;
      if (find_number (numbers, number.key) == NULL)
        g_array_append_val (numbers, number);
    }
  return g_steal_pointer (&numbers);
}

static gboolean
parse_bound (const char *option, const char *text, double *bound)
{
  if (pb_text_parse_number (text, bound))
    return TRUE;

  cli_fail (CLI_TROUBLE, _ ("%s: “%s” is not a number"), option, text);
  return FALSE;
}

static gboolean
set_min (PbTunedNumber *number, const char *text)
{
  return parse_bound ("--min", text, &number->bounds.low);
}

static gboolean
set_max (PbTunedNumber *number, const char *text)
{
  return parse_bound ("--max", text, &number->bounds.high);
}

static gboolean
set_order (PbTunedNumber *number, const char *text)
{
  static const PbChoice orders[] = {
    [PB_ORDER_KEEP] = { "keep" },
    [PB_ORDER_NEVER_FALLS] = { "never-falls" },
    [PB_ORDER_NEVER_RISES] = { "never-rises" },
    [PB_ORDER_FREE] = { "free" },
    { NULL },
  };
  int order = pb_choices_find (orders, text);

  if (order >= 0)
    number->order = order;
  else
    cli_fail (CLI_TROUBLE, _ ("--order must be keep, never-falls, never-rises or free, not “%s”"),
              text);
  return order >= 0;
}

/* Each of @given is a value for every number, or KEY=VALUE, which counts for more. */
static gboolean
read_option (const char *option, char **given, SetFunc set, GArray *numbers)
{
  if (given != NULL && numbers->len == 0)
    {
      cli_fail (CLI_TROUBLE, _ ("%s is for a number, and here the board is tuned; give --param"),
                option);
      return FALSE;
    }

  for (char **text = given; text != NULL && *text != NULL; text++)
    for (guint i = 0; strchr (*text, '=') == NULL && i < numbers->len; i++)
      if (!set (&g_array_index (numbers, PbTunedNumber, i), *text))
        return FALSE;

  for (char **text = given; text != NULL && *text != NULL; text++)
    {
      g_auto (GStrv) parts = g_strsplit (*text, "=", 2);
      PbTunedNumber *number;

      if (g_strv_length (parts) < 2)
        continue;
      if ((number = find_number (numbers, parts[0])) == NULL)
        cli_fail (CLI_TROUBLE, _ ("%s: “%s” is not among the numbers that are tuned"), option,
                  parts[0]);
      if (number == NULL || !set (number, parts[1]))
        return FALSE;
    }
  return TRUE;
}

GArray *
cli_read_numbers (const CliNumberOptions *options,
                  const PbPack *pack,
                  const GArray *indices,
                  const PbMeasure *measure)
{
  g_autoptr (GArray) numbers = NULL;
  g_autoptr (GError) error = NULL;

  if (options->keys != NULL)
    numbers = read_keys (options->keys, pack);
  else if (pb_tune_prefers_board (pack, indices, measure))
    numbers = g_array_new (FALSE, FALSE, sizeof (PbTunedNumber));
  else
    numbers = pb_tune_list_usual_numbers (pack, indices);

  if (numbers == NULL || !read_option ("--min", options->mins, set_min, numbers)
      || !read_option ("--max", options->maxes, set_max, numbers)
      || !read_option ("--order", options->orders, set_order, numbers))
    return NULL;

  for (guint i = 0; i < numbers->len; i++)
    {
      PbTunedNumber *number = &g_array_index (numbers, PbTunedNumber, i);

      if (!pb_number_fit_bounds (pb_params_find (pb_pack_get_game (pack)->params, number->key),
                                 number->key, &number->bounds, &error))
        {
          cli_fail (CLI_TROUBLE, _ ("--min and --max: %s"), error->message);
          return NULL;
        }
    }
  return g_steal_pointer (&numbers);
}

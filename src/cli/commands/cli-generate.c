#include "cli-progress.h"
#include "pb-error.h"
#include "pb-generate.h"
#include "pb-limits.h"
#include "pb-picture-folder.h"
#include "pb-picture.h"
#include "pb-text.h"

#include <string.h>

#define NOT_GIVEN G_MININT

static int count = NOT_GIVEN;
static char **assignments;
static char *base_path;
static gboolean list;

typedef struct
{
  JsonNode *first;
  JsonNode *last;
  PbSilhouette *silhouette;
  GStrv pictures;   /* of a folder, in place of the silhouette */
  GPtrArray *notes; /* on its other files */
} Settings;

static void
settings_clear (Settings *settings)
{
  json_node_unref (settings->first);
  json_node_unref (settings->last);
  g_free (settings->silhouette);
  g_strfreev (settings->pictures);
  g_ptr_array_unref (settings->notes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Settings, settings_clear)

/* --list */

static char *
describe_values (const PbParam *param)
{
  g_autofree char *min = pb_text_format_number (param->min);
  g_autofree char *max = pb_text_format_number (param->max);
  GString *choices;

  switch (param->type)
    {
    case PB_PARAM_INT:
    case PB_PARAM_NUMBER:
      return g_strdup_printf (_ ("%s to %s"), min, max);
    case PB_PARAM_BOOL:
      return g_strdup ("true|false");
    case PB_PARAM_ENUM:
    case PB_PARAM_LETTERS:
      choices = g_string_new (NULL);
      for (const PbChoice *choice = param->choices; choice->value != NULL; choice++)
        g_string_append_printf (choices, "%s%s",
                                choices->len > 0 && param->type == PB_PARAM_ENUM ? "|" : "",
                                choice->value);
      return g_string_free (choices, FALSE);
    case PB_PARAM_PICTURE:
      return g_strdup (_ ("a PNG or JPEG file"));
    case PB_PARAM_TEXT:
    case PB_PARAM_COLOR:
      return g_strdup (_ ("text"));
    default:
      return g_strdup ("JSON");
    }
}

static void
list_setting (const CliCall *call, const PbParam *param, gboolean with_default, JsonNode *entries)
{
  g_autoptr (JsonNode) fallback = with_default ? pb_param_dup_default (param) : NULL;
  g_autofree char *fallback_text = fallback != NULL ? pb_json_write_line (fallback) : NULL;
  g_autofree char *values = describe_values (param);
  const char *help = _ (param->help != NULL ? param->help : param->label);
  JsonNode *entry = pb_json_add (entries, pb_json_object ());

  pb_json_set (entry, "key", pb_json_string (param->key));
  pb_json_set (entry, "values", pb_json_string (values));
  pb_json_set (entry, "default", fallback != NULL ? json_node_ref (fallback) : pb_json_null ());
  pb_json_set (entry, "help", pb_json_string (help));
  if (!call->json)
    {
      g_autoptr (GString) line = g_string_new (NULL);

      cli_append_cell (line, param->key, 14);
      cli_append_cell (line, values, 19);
      cli_append_cell (line, fallback_text != NULL ? fallback_text : "", 9);
      cli_print ("%s  %s", line->str, help);
    }
}

static void
list_settings (const CliCall *call, const PbGame *game)
{
  g_autoptr (JsonNode) result = pb_json_object ();
  JsonNode *own = pb_json_set (result, "settings", pb_json_array ());
  JsonNode *others = pb_json_set (result, "levelKeys", pb_json_array ());

  if (!call->json)
    cli_print (_ ("Settings of the generator, with their values and defaults:"));
  for (const PbParam *param = pb_game_get_analysis (game)->generator.params; param->key != NULL;
       param++)
    list_setting (call, param, TRUE, own);
  if (!call->json && pb_game_get_analysis (game)->generator.rising_key != NULL)
    cli_print (_ ("Unless it is set, %s rises through the pack to its greatest value."),
               pb_game_get_analysis (game)->generator.rising_key);

  if (!call->json)
    cli_print (_ ("Keys that are set on each level afterwards:"));
  for (const PbParam *param = game->params; param->key != NULL; param++)
    if (pb_generate_offers_param (game, param))
      list_setting (call, param, FALSE, others);

  if (call->json)
    cli_print_json (result);
}

/* --set */

static gboolean
set_number (Settings *settings, const char *key, const char *text, GError **error)
{
  g_auto (GStrv) ends = g_strsplit (text, "..", 2);
  double first;
  double last;

  if (ends[0] == NULL || !pb_text_parse_number (ends[0], &first)
      || !pb_text_parse_number (ends[ends[1] != NULL], &last))
    {
      g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("“%s” is neither a number nor FROM..TO"),
                   text);
      return FALSE;
    }

  pb_json_set (settings->first, key, pb_json_number (first));
  pb_json_set (settings->last, key, pb_json_number (last));
  return TRUE;
}

static gboolean
check_not_output (const CliCall *call, const char *source, GError **error)
{
  return pb_output_check_sources (&(PbOutput){ .sources = (const char *[]){ source, NULL } },
                                  call->output, error);
}

static JsonNode *
parse_value (const CliCall *call, const PbParam *param, const char *text, GError **error)
{
  g_autofree char *valid = NULL;

  switch (param->type)
    {
    case PB_PARAM_PICTURE:
      valid = check_not_output (call, text, error) ? pb_picture_embed (text, error) : NULL;
      return valid != NULL ? pb_json_string (valid) : NULL;
    case PB_PARAM_ENUM:
    case PB_PARAM_LETTERS:
    case PB_PARAM_TEXT:
    case PB_PARAM_COLOR:
      valid = g_utf8_make_valid (text, -1);
      return pb_json_string (valid);
    default:
      valid = g_utf8_make_valid (text, -1);
      return pb_json_parse (valid, error);
    }
}

/* The generator's own picture, or a folder of them. The last one given counts. */
static gboolean
set_picture (const CliCall *call,
             const PbParam *param,
             Settings *settings,
             const char *path,
             GError **error)
{
  g_autoptr (JsonNode) url = NULL;

  g_clear_pointer (&settings->silhouette, g_free);
  g_clear_pointer (&settings->pictures, g_strfreev);
  g_ptr_array_set_size (settings->notes, 0);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return (settings->pictures = pb_picture_folder_list (path, settings->notes, error)) != NULL
           && pb_output_check_sources (
             &(PbOutput){ .sources = (const char *const *) settings->pictures }, call->output,
             error);

  if ((url = parse_value (call, param, path, error)) == NULL)
    return FALSE;

  pb_json_set (settings->first, param->key, json_node_ref (url));
  return (settings->silhouette = pb_picture_trace (url, error)) != NULL;
}

static gboolean
assign (const CliCall *call,
        const PbGame *game,
        Settings *settings,
        const char *assignment,
        GError **error)
{
  const char *equals = strchr (assignment, '=');
  g_autofree char *key = NULL;
  const PbParam *param;
  JsonNode *value;

  if (equals == NULL)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID, _ ("write it as KEY=VALUE"));
      return FALSE;
    }

  key = g_utf8_make_valid (assignment, equals - assignment);
  if ((param = pb_generate_find_setting (game, key, error)) == NULL)
    return FALSE;
  if (param->type == PB_PARAM_INT || param->type == PB_PARAM_NUMBER)
    return set_number (settings, key, equals + 1, error);
  if (param == pb_generate_find_picture_setting (game))
    return set_picture (call, param, settings, equals + 1, error);
  if ((value = parse_value (call, param, equals + 1, error)) == NULL)
    return FALSE;

  pb_json_set (settings->first, key, value);
  return TRUE;
}

/* The command */

/* Prints its own errors, and then returns NULL. */
static PbLevel *
load_base (const CliCall *call, const PbGame *game)
{
  g_autoptr (PbLevel) base = cli_load_level (
    &(CliCall){ .files = (char *[]){ base_path, NULL }, .level_id = call->level_id });
  g_autoptr (GError) error = NULL;

  if (base == NULL)
    return NULL;

  if (pb_level_get_game (base) != game)
    cli_fail (CLI_TROUBLE, _ ("%s: its game is %s, not %s"), base_path,
              pb_level_get_game (base)->id, game->id);
  else if (!check_not_output (call, base_path, &error))
    cli_fail (CLI_TROUBLE, "%s", error->message);
  else
    return g_steal_pointer (&base);
  return NULL;
}

static PbPack *
generate_pack (const CliCall *call,
               const PbGame *game,
               const PbSeries *series,
               GPtrArray *flaws,
               GError **error)
{
  g_autoptr (CliProgress) progress = cli_progress_begin (call, _ ("Generating"), series->count);
  g_autoptr (GPtrArray) levels = pb_generate_leaving_out (
    game, series, cli_progress_get_work (progress), flaws, error);
  g_autoptr (PbPack) empty = pb_pack_new (game);

  return levels != NULL ? pb_pack_with_levels (empty, levels) : NULL;
}

/* A key that is set afterwards, such as a time limit, can spoil a sound level. */
static CliStatus
report_errors (const PbPack *pack)
{
  CliStatus status = CLI_OK;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      g_autoptr (PbProblems) problems = pb_level_check (pb_pack_get_level (pack, i));

      if (pb_problems_severity (problems) >= PB_SEVERITY_ERROR)
        status = cli_fail_level (CLI_FAILED, pb_pack_get_level (pack, i),
                                 pb_problems_worst (problems)->message);
    }
  return status;
}

/* Prints @sentences, and adds them to the JSON list @left_out. */
static void
report_left_out (const GPtrArray *sentences, JsonNode *left_out)
{
  for (guint i = 0; i < sentences->len; i++)
    {
      cli_note ("%s", (const char *) sentences->pdata[i]);
      pb_json_add (left_out, pb_json_string (sentences->pdata[i]));
    }
}

/* Prints its own error, and then returns 0. */
static int
count_levels (const Settings *settings)
{
  int n_pictures = settings->pictures != NULL ? (int) g_strv_length (settings->pictures) : 0;

  if (count == NOT_GIVEN)
    return MAX (n_pictures, 1);
  if (n_pictures == 0 || n_pictures == count)
    return count;

  cli_fail (CLI_TROUBLE, _ ("a folder gives one level for each picture, so leave out --count"));
  return 0;
}

static CliStatus
generate (const CliCall *call, const PbGame *game)
{
  g_auto (Settings) settings = { pb_json_object (), pb_generate_dup_usual_ramp (game),
                                 .notes = g_ptr_array_new_with_free_func (g_free) };
  g_autoptr (GPtrArray) flaws = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (JsonNode) left_out = pb_json_array ();
  g_autoptr (JsonNode) result = pb_json_object ();
  g_autoptr (GError) error = NULL;
  g_autoptr (PbLevel) base = NULL;
  g_autoptr (PbPack) pack = NULL;
  /* The call's "file" is the game's name. */
  PbOutput output = { .path = call->output, .overwrite = call->overwrite };
  CliStatus status;
  int n_levels;

  for (char **assignment = assignments; assignment != NULL && *assignment != NULL; assignment++)
    if (!assign (call, game, &settings, *assignment, &error))
      return cli_fail (CLI_TROUBLE, "--set %s: %s", *assignment, error->message);
  if (base_path != NULL && (base = load_base (call, game)) == NULL)
    return CLI_TROUBLE;
  if ((n_levels = count_levels (&settings)) == 0 || cli_check_output (&output, game) != CLI_OK)
    return CLI_TROUBLE;

  pack = generate_pack (call, game,
                        &(PbSeries){ .settings = settings.first,
                                     .last_settings = settings.last,
                                     .seed = call->seed,
                                     .count = n_levels,
                                     .base = base,
                                     .silhouette = settings.silhouette,
                                     .pictures = settings.pictures,
                                     .trace = pb_picture_trace_file },
                        flaws, &error);
  report_left_out (settings.notes, left_out);
  report_left_out (flaws, left_out);
  if (pack == NULL)
    return cli_fail (CLI_TROUBLE, "%s", error->message);
  if (cli_save (&output, pack) != CLI_OK)
    return CLI_TROUBLE;

  pb_json_set (result, "game", pb_json_string (game->id));
  pb_json_set (result, "levels", pb_json_int (pb_pack_get_length (pack)));
  if (settings.pictures != NULL)
    pb_json_set (result, "leftOut", json_node_ref (left_out));
  if (call->json)
    cli_print_json (result);

  status = report_errors (pack);
  return flaws->len > 0 ? CLI_TROUBLE : status;
}

static CliStatus
run (const CliCall *call)
{
  const PbGame *game = cli_find_game (call->files[0]);

  if (game == NULL)
    return CLI_TROUBLE;
  if (pb_game_get_analysis (game) == NULL
      || pb_game_get_analysis (game)->generator.generate == NULL)
    return cli_fail (CLI_TROUBLE, _ ("%s has no generator"), game->id);

  if (list)
    {
      list_settings (call, game);
      return CLI_OK;
    }

  if (call->output == NULL)
    return cli_fail (CLI_TROUBLE, _ ("generate needs -o OUT, or --list"));
  if (count != NOT_GIVEN && (count < 1 || count > PB_MAX_LEVELS))
    return cli_fail (CLI_TROUBLE, _ ("--count must be from 1 to %d"), PB_MAX_LEVELS);
  if (call->level_id != NULL && base_path == NULL)
    return cli_fail (CLI_TROUBLE, _ ("--level needs --from"));
  return generate (call, game);
}

const CliCommand cli_generate = {
  .name = "generate",
  .usage = "GAME [--count N] [--seed S] [--set KEY=VALUE]... -o OUT",
  .summary = N_ ("Write a pack of new levels"),
  .options =
    (const GOptionEntry[]){
      { "count", 0, 0, G_OPTION_ARG_INT, &count, N_ ("How many levels (default: 1)"), "N" },
      { "set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &assignments,
        N_ ("A setting; FROM..TO as the value moves it evenly through the pack"), "KEY=VALUE" },
      { "from", 0, 0, G_OPTION_ARG_FILENAME, &base_path, N_ ("The file with the level to build on"),
        "FILE" },
      { "list", 0, 0, G_OPTION_ARG_NONE, &list, N_ ("List the game’s settings"), NULL },
      { NULL },
    },
  .min_files = 1,
  .max_files = 1,
  .takes_output = TRUE,
  .takes_seed = TRUE,
  .run = run,
};

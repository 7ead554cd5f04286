#include "results-driver.h"

#include "testers.h"

#define FREE_ARROW "{'type': 'clickCell', 'col': 4, 'row': 0}"
#define WAITING_ARROW "{'type': 'clickCell', 'col': 2, 'row': 1}"
#define THINK "{'type': 'wait', 'ms': 4000}"
#define PACK                                                                                       \
  "{'game': 'path', 'name': 'Two', 'levels': [{'id': 'a', 'name': 'First', 'data': %s}, {'id': "   \
  "'b', 'name': 'Second', 'data': %s}]}"

static char *
write_json (const char *name, JsonNode *json)
{
  g_autofree char *text = pb_json_write (json);

  return test_write_file (name, text);
}

static PbPack *
make_pack (const char *first_level)
{
  g_autofree char *json = g_strdup_printf (PACK, first_level, RESULTS_LEVEL ("2"));

  return test_pack (json, NULL);
}

char *
results_write_pack (const char *name)
{
  g_autoptr (JsonNode) pack = test_json (PACK, RESULTS_LEVEL ("1"), RESULTS_LEVEL ("2"));

  return write_json (name, pack);
}

static void
add_run (JsonNode *file, const PbLevel *level, char kind)
{
  const char *actions = kind == 'L'   ? WAITING_ARROW
                        : kind == 'G' ? FREE_ARROW
                        : kind == 'X' ? "{'type': 'fly'}"
                                      : THINK ", " FREE_ARROW ", " WAITING_ARROW;
  JsonNode *script = test_json ("{'seed': 1, 'actions': [%s]}", actions);

  pb_json_set (test_results_add_run (file, level, script), "gaveUp", pb_json_bool (kind == 'G'));
}

char *
results_write_tester (int number, const char *runs, int rating)
{
  g_autofree char *name = g_strdup_printf ("mail/results-%d.json", number);
  g_autofree char *title = g_strdup_printf ("Simulated %d <b>&", number);
  g_autoptr (PbPack) pack = make_pack (RESULTS_LEVEL ("1"));
  g_autoptr (PbPack) older = make_pack (RESULTS_LEVEL ("5"));
  g_autoptr (JsonNode) file = test_results_new (pack, number);

  pb_json_set (pb_json_get (file, "tester"), "name", pb_json_string (title));
  for (; *runs != '\0'; runs++)
    add_run (file, pb_pack_get_level (*runs == 'O' ? older : pack, *runs == 'B'), *runs);
  if (rating > 0)
    test_results_add_review (file, pb_pack_get_level (pack, 0), rating, "");
  return write_json (name, file);
}

void
results_drop_tester (int number, const char *runs)
{
  g_autofree char *path = results_write_tester (number, runs, 0);

  setup_drop ((const char *[]){ path, NULL });
  driver_wait_for (!driver_is_opening ());
}

const PbLevelSummary *
results_get_summary (guint index)
{
  PbPlaytests *playtests;

  driver_wait_for (!driver_is_opening ());
  playtests = pb_document_get_playtests (driver_document ());
  driver_wait_for (!pb_playtests_is_pending (playtests));
  return pb_playtests_get_summary (playtests, pb_document_get_item_at (driver_document (), index));
}

int
results_count_attempts (void)
{
  const PbLevelSummary *summary = results_get_summary (0);

  return summary != NULL ? (int) summary->current->pass.attempts : 0;
}

void
results_close (void)
{
  guint n_windows = driver_count_windows ();

  gtk_window_close (GTK_WINDOW (driver_window ()));
  driver_wait_for (driver_count_windows () == n_windows - 1);
  driver_sync ();
}

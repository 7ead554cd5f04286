/* The window survives random input in every game: no crash, no critical and no hang.
 *
 * PB_RANDOM_SEED and PB_RANDOM_EVENTS set the seed and the number of events for each game.
 */

#include "fake-input.h"
#include "random-user.h"
#include "sandbox.h"

#include <errno.h>
#include <glib/gstdio.h>

#define QUICK_EVENTS 250
#define SLOW_EVENTS 20000
#define PROGRESS_EVENTS 1000

static const char *const places[] = { "edit", "play", "analyze", "pack", "menu", "dialog" };

static gboolean is_confined;

static gboolean
is_from_gobject (const GLogField *fields, gsize n_fields)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "GLIB_DOMAIN"))
      return g_str_equal (fields[i].value, "GLib-GObject");
  return FALSE;
}

/* Under such input GTK warns about its own bookkeeping, but a warning from GObject means that an
 * object is used after its end. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer user_data)
{
  g_log_writer_default (level, fields, n_fields, user_data);
  if (level & G_LOG_LEVEL_CRITICAL
      || (level & G_LOG_LEVEL_WARNING && is_from_gobject (fields, n_fields)))
    g_abort ();
  return G_LOG_WRITER_HANDLED;
}

static gboolean
skip_unless_confined (void)
{
  if (!is_confined)
    g_test_skip ("Without Landlock, random input could write or start anything");
  return !is_confined;
}

static guint
get_setting (const char *variable, guint fallback)
{
  const char *text = g_getenv (variable);

  return text != NULL ? (guint) g_ascii_strtoull (text, NULL, 10) : fallback;
}

static char *
copy_sample (const PbGame *game)
{
  g_autofree char *name = g_strdup_printf ("levels/%s.json", game->id);
  g_autofree char *source = test_source_path (name);
  g_autofree char *text = test_read_file (source);

  return test_write_file (name, text);
}

static void
test_random_input (gconstpointer data)
{
  const PbGame *game = data;
  guint seed = get_setting ("PB_RANDOM_SEED", 1);
  guint n_events = get_setting ("PB_RANDOM_EVENTS", g_test_slow () ? SLOW_EVENTS : QUICK_EVENTS);
  g_autofree char *heading = g_strdup_printf (
    "The last events in %s with PB_RANDOM_SEED=%u:", game->id, seed);
  g_autofree char *path = copy_sample (game);
  g_autoptr (RandomUser) user = NULL;
  guint counts[G_N_ELEMENTS (places)] = { 0 };
  guint n_reached = 0;

  if (skip_unless_confined ())
    return;

  g_test_timer_start ();
  fake_input_set_heading (heading);
  user = random_user_new (path, seed + g_str_hash (game->id));
  for (guint n_given = 0; n_given < n_events || n_reached < G_N_ELEMENTS (places); n_given++)
    {
      const char *place = random_user_act (user);

      for (guint i = 0; i < G_N_ELEMENTS (places); i++)
        if (g_str_equal (place, places[i]) && counts[i]++ == 0)
          n_reached++;
      if ((n_given + 1) % PROGRESS_EVENTS == 0)
        g_test_message ("%u events after %.0f s", n_given + 1, g_test_timer_elapsed ());
    }

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    g_test_message ("%u events in %s", counts[i], places[i]);
}

static void
test_sandbox (void)
{
  /* This is still in the folder that with-display removes. */
  g_autofree char *path = g_build_filename (g_get_tmp_dir (), "..", "outside", NULL);

  if (skip_unless_confined ())
    return;

  g_assert_false (g_file_set_contents (path, "", 0, NULL));
  g_assert_false (g_spawn_command_line_sync ("true", NULL, NULL, NULL, NULL));
}

int
main (int argc, char **argv)
{
  /* with-display gives each test a temporary folder of its own, with the home in it. */
  is_confined = sandbox_enter (g_get_tmp_dir ());
  driver_init (&argc, &argv);
  g_log_set_always_fatal (G_LOG_LEVEL_ERROR);
  g_log_set_writer_func (write_log, NULL, NULL);
  fake_input_print_log_on_failure ();
  g_assert_no_errno (g_chdir (g_get_tmp_dir ()));

  g_test_add_func ("/window/random/sandbox", test_sandbox);
  test_add_for_games ("/window/random", test_random_input);
  return g_test_run ();
}

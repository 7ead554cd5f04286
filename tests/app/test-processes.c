/* What takes whole processes: killing the program, and starting it twice. */

#include "fake-input.h"
#include "pb-draft.h"
#include "support.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define SEED 20240607
#define MAX_SESSION_MS 4500
#define KEY_GAP_MS 150
#define PATIENCE_S 120
/* Often enough to catch a save under way. */
#define POLL_US 100
#define FIRST_NAME "The first name"
#define LETTERS "abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz"
/* Makes a save last long enough to be hit. */
#define BALLAST_BYTES 400000

/* The program is another process, so its state has to be asked for again and again. */
#define wait_for(condition)                                                                        \
  for (gint64 deadline = now_ms () + PATIENCE_S * (gint64) 1000; !(condition); g_usleep (POLL_US)) \
  g_assert_cmpint (now_ms (), <, deadline)

static const char *program;

static gint64
now_ms (void)
{
  return g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND;
}

/* NULL if it fails, as a search does that finds nothing. */
static char *
ask_xdotool (const char *arguments)
{
  g_autofree char *command = g_strconcat ("xdotool ", arguments, NULL);
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  int status;

  g_assert_true (g_spawn_command_line_sync (command, &output, &errors, &status, NULL));
  return status == 0 ? g_steal_pointer (&output) : NULL;
}

static void
press (const char *keys)
{
  fake_input_tap (keys);
  fake_input_sync ();
}

static gboolean
has_title (const char *part)
{
  g_autofree char *title = ask_xdotool ("getactivewindow getwindowname");

  return title != NULL && strstr (title, part) != NULL;
}

static GSubprocess *
launch (const char *path, const char *bus_address)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  GSubprocess *process;

  g_subprocess_launcher_setenv (launcher, "DBUS_SESSION_BUS_ADDRESS", bus_address, TRUE);
  process = g_subprocess_launcher_spawn (launcher, NULL, program, path, NULL);
  g_assert_nonnull (process);
  return process;
}

static void
kill_now (GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  /* And not by a crash of its own. */
  g_assert_true (g_subprocess_get_if_signaled (process));
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, SIGKILL);
}

/* Killing. The work is a level's name, typed letter by letter, so its length tells how much of it
 * has survived. The pace of the typing and the moment of the kill are the test's input. */

typedef enum
{
  WHILE_TYPING,
  DURING_SAVE,
  AFTER_DRAFT,
} Moment;

typedef struct
{
  char *path;
  char *original;
  gint64 typed_at_ms[sizeof LETTERS];
  guint n_typed;
  guint64 saved_lengths; /* a bit for the length at each Ctrl+S */
} Session;

/* The file's text after @length letters; the original for 0. */
static char *
text_after (const Session *session, guint length)
{
  GString *text = g_string_new (session->original);
  g_autofree char *name = g_strndup (LETTERS, length);

  if (length > 0)
    g_assert_cmpuint (g_string_replace (text, FIRST_NAME, name, 0), ==, 1);
  return g_string_free (text, FALSE);
}

/* Fails unless @text is, to the byte, a version that existed. */
static guint
find_length (const Session *session, const char *text)
{
  for (guint length = 0; length <= session->n_typed; length++)
    {
      g_autofree char *expected = text_after (session, length);

      if (g_str_equal (text, expected))
        return length;
    }
  g_error ("this is no version of the pack: %.300s", text);
}

static void
type_letter (Session *session)
{
  press ((char[]){ LETTERS[session->n_typed], '\0' });
  session->typed_at_ms[session->n_typed++] = now_ms ();
}

/* A window that has only just appeared may miss keys. Typing these again changes nothing. */
static gboolean
type_first_letter (Session *session)
{
  press ("F2 ctrl+a");
  session->n_typed = 0;
  type_letter (session);
  return has_title ("•");
}

static void
note_save (Session *session)
{
  session->saved_lengths |= G_GUINT64_CONSTANT (1) << session->n_typed;
}

static gboolean
is_saving (const Session *session)
{
  g_autofree char *path = g_path_get_dirname (session->path);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  int n_files = 0;

  while (g_dir_read_name (folder) != NULL)
    n_files++;
  return n_files > 1;
}

/* 0 if there is no such file. A draft has a line of its own before the pack. */
static guint
read_length (const Session *session, const char *path)
{
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return 0;
  return find_length (session, g_str_has_prefix (text, "//") ? strchr (text, '\n') + 1 : text);
}

static gboolean
is_saved (const Session *session)
{
  GStatBuf file;

  g_assert_no_errno (g_stat (session->path, &file));
  return (gsize) file.st_size + strlen (FIRST_NAME)
         == strlen (session->original) + session->n_typed;
}

/* Returns as the save's temporary file appears, or when the save is over if that was missed. */
static void
begin_save (Session *session)
{
  note_save (session);
  press ("ctrl+s");
  wait_for (is_saving (session) || is_saved (session));
}

/* How many letters are on the disk, in the file or in the running program's draft. */
static guint
count_stored (const Session *session)
{
  g_autofree char *drafts = g_build_filename (g_get_user_state_dir (), "playbench", "drafts", NULL);
  g_autoptr (GDir) folder = g_dir_open (drafts, 0, NULL);
  guint length = read_length (session, session->path);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *path = g_build_filename (drafts, name, "pack.json", NULL);
      guint in_draft = read_length (session, path);

      length = MAX (length, in_draft);
    }
  return length;
}

static guint
recover_length (const Session *session)
{
  g_autoptr (GPtrArray) drafts = pb_drafts_claim ();
  g_autofree char *text = NULL;
  const PbDraftContent *content;

  g_assert_cmpuint (drafts->len, <=, 1);
  if (drafts->len == 0)
    return 0;

  g_assert_no_error ((GError *) pb_draft_get_error (drafts->pdata[0]));
  content = pb_draft_get_content (drafts->pdata[0]);
  g_assert_cmpstr (content->path, ==, session->path);
  text = pb_pack_write (content->pack, NULL);
  pb_draft_remove (drafts->pdata[0]);
  return find_length (session, text);
}

/* Returns how long before @killed_at_ms the first lost letter was typed. None of the first
 * @n_stored may be lost. */
static gint64
measure_loss (const Session *session, guint n_stored, gint64 killed_at_ms)
{
  g_autofree char *text = test_read_file (session->path);
  guint in_file = find_length (session, text);
  guint in_draft = recover_length (session);
  guint kept = MAX (in_file, in_draft);

  /* Only saving writes the real file. */
  g_assert_true (in_file == 0 || (session->saved_lengths >> in_file & 1) != 0);
  g_assert_cmpuint (kept, >=, n_stored);
  return kept < session->n_typed ? killed_at_ms - session->typed_at_ms[kept] : 0;
}

static gint64
work_and_die (Session *session, GRand *rand, Moment moment)
{
  int length_ms = g_rand_int_range (rand, 0,
                                    moment == WHILE_TYPING ? MAX_SESSION_MS : MAX_SESSION_MS / 3);
  int save_at_ms = g_rand_int_range (rand, 0, 2 * MAX_SESSION_MS);
  int into_save_us = g_rand_int_range (rand, 0, 1500);
  g_autoptr (GSubprocess) process = launch (session->path, "disabled:");
  guint n_stored;
  gint64 start_ms;
  gint64 killed_at_ms;

  wait_for (has_title ("work"));
  wait_for (type_first_letter (session));
  /* The program was still starting; only now is it known to have the letter. */
  start_ms = session->typed_at_ms[0] = now_ms ();

  while (now_ms () - start_ms < length_ms)
    {
      type_letter (session);
      if (session->saved_lengths == 0 && now_ms () - start_ms > save_at_ms)
        {
          note_save (session);
          press ("ctrl+s");
        }
      g_usleep (CLAMP (start_ms + length_ms - now_ms (), 0, KEY_GAP_MS) * G_TIME_SPAN_MILLISECOND);
    }

  if (moment == AFTER_DRAFT)
    wait_for (count_stored (session) == session->n_typed);
  n_stored = count_stored (session);
  if (moment == DURING_SAVE)
    {
      begin_save (session);
      g_usleep (into_save_us);
    }

  killed_at_ms = now_ms ();
  kill_now (process);
  return measure_loss (session, n_stored, killed_at_ms);
}

static char *
write_pack (const char *ballast)
{
  g_autofree char *json = g_strdup_printf (
    "{'game': 'path', 'ballast': '%s', 'levels': [{'name': '" FIRST_NAME "', "
    "'data': {'paths': [{'points': [[0, 0], [1, 0]]}]}}]}",
    ballast);
  g_autoptr (PbPack) pack = test_pack (json, NULL);

  return pb_pack_write (pack, NULL);
}

static void
test_kill (void)
{
  static const Moment moments[] = { WHILE_TYPING, DURING_SAVE, AFTER_DRAFT, DURING_SAVE };
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  g_autofree char *ballast = g_strnfill (BALLAST_BYTES, 'x');
  g_autofree char *original = write_pack (ballast);
  guint n_moments = g_test_slow () ? 100 : 4;
  guint n_inside_save = 0;
  gint64 worst_ms = 0;

  for (guint i = 0; i < n_moments; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u/work.json", i);
      g_autofree char *path = test_write_file (name, original);
      Session session = { .path = path, .original = original };
      gint64 loss_ms = work_and_die (&session, rand, moments[i % G_N_ELEMENTS (moments)]);

      g_test_message ("moment %u: %u letters, %d ms lost", i, session.n_typed, (int) loss_ms);
      worst_ms = MAX (worst_ms, loss_ms);
      n_inside_save += is_saving (&session);
    }

  g_test_message ("%u kills, %u of them inside a save; at most %d ms of work lost", n_moments,
                  n_inside_save, (int) worst_ms);
}

/* Starting twice */

static void
hand_over (const char *path, const char *bus_address)
{
  g_autoptr (GSubprocess) process = launch (path, bus_address);

  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
}

static void
test_second_start (void)
{
  g_autofree char *text = write_pack ("");
  g_autofree char *first = test_write_file ("first.json", text);
  g_autofree char *second = test_write_file ("second.json", text);
  g_autofree char *alias = test_temp_path ("alias.json");
  g_autofree char *display = g_strdup (g_getenv ("DISPLAY"));
  g_autoptr (GTestDBus) bus = g_test_dbus_new (G_TEST_DBUS_NONE);
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *windows = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_no_errno (symlink (first, alias));
  /* A bus of the test's own, which unsets the display. */
  g_test_dbus_up (bus);
  g_setenv ("DISPLAY", display, TRUE);

  process = launch (first, g_test_dbus_get_bus_address (bus));
  wait_for (has_title ("first"));
  hand_over (second, g_test_dbus_get_bus_address (bus));
  wait_for (has_title ("second"));
  hand_over (alias, g_test_dbus_get_bus_address (bus));
  wait_for (has_title ("first"));

  windows = ask_xdotool ("search --onlyvisible --name Playbench");
  lines = g_strsplit (g_strstrip (windows), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, 2);

  kill_now (process);
  g_test_dbus_down (bus);
  g_setenv ("DISPLAY", display, TRUE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  if (argc != 2 || !g_str_has_prefix (g_get_user_state_dir (), g_get_tmp_dir ()))
    g_error ("Usage: with-display %s PLAYBENCH", argv[0]);
  program = argv[1];

  g_test_add_func ("/window/processes/kill", test_kill);
  g_test_add_func ("/window/processes/second-start", test_second_start);
  return g_test_run ();
}

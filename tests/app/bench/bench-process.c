/* The real program, seen from outside: when its first frame comes, how much memory it holds, and
 * whether it sleeps when there is nothing to do. The figures come from the X server and /proc. */

#include "fake-input.h"
#include "support.h"

#include <X11/Xlib.h>
#include <X11/extensions/Xdamage.h>
#include <string.h>
#include <time.h>

#define N_STARTS 5
#define PATIENCE_S 600
#define QUIET_S 2
#define WATCH_S 5
/* GTK draws once more this long after a key, to hide the focus ring. */
#define FOCUS_RING_S 5
/* Less than this is a window's furniture, not its content. */
#define MIN_FRAME_PX 400

typedef struct
{
  GSubprocess *process;
  double frame_ms;
  double frame_cpu_ms; /* of the main thread */
} Program;

static const char *program_path;

/* The number after @label in a file of /proc/PID; 0 if the file is gone, as a thread's may be. */
static double
read_figure (const Program *program, const char *file, const char *label)
{
  g_autofree char *path = g_build_filename ("/proc", g_subprocess_get_identifier (program->process),
                                            file, NULL);
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return 0;
  test_assert_contains (text, label);
  return g_ascii_strtod (strstr (text, label) + strlen (label), NULL);
}

static double
read_cpu_ms (const Program *program)
{
  pid_t pid = (pid_t) g_ascii_strtoll (g_subprocess_get_identifier (program->process), NULL, 10);
  struct timespec time;
  clockid_t clock;

  g_assert_cmpint (clock_getcpuclockid (pid, &clock), ==, 0);
  g_assert_cmpint (clock_gettime (clock, &time), ==, 0);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

/* From each thread's id to how often it has gone to sleep. */
static GHashTable *
read_sleeps (const Program *program)
{
  g_autofree char *path = g_build_filename ("/proc", g_subprocess_get_identifier (program->process),
                                            "task", NULL);
  g_autoptr (GDir) threads = g_dir_open (path, 0, NULL);
  GHashTable *sleeps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const char *id = g_dir_read_name (threads); id != NULL; id = g_dir_read_name (threads))
    {
      g_autofree char *file = g_build_filename ("task", id, "status", NULL);
      int count = (int) read_figure (program, file, "\nvoluntary_ctxt_switches:");

      g_hash_table_insert (sleeps, g_strdup (id), GINT_TO_POINTER (count));
    }
  return sleeps;
}

/* Starting */

/* Windows come and go while they are being asked about. */
static int
ignore_error (Display *display, XErrorEvent *error)
{
  return 0;
}

static void
next_event (Display *display, XEvent *event)
{
  GPollFD fd = { .fd = ConnectionNumber (display), .events = G_IO_IN };

  while (XPending (display) == 0)
    g_assert_cmpint (g_poll (&fd, 1, PATIENCE_S * 1000), !=, 0);
  XNextEvent (display, event);
}

/* A pack gives its window a title of the form "Pack – Playbench". */
static gboolean
shows_pack (Display *display, Window window)
{
  unsigned char *title = NULL;
  unsigned long length;
  unsigned long rest;
  gboolean has_dash;
  Atom type;
  int format;

  XGetWindowProperty (display, window, XInternAtom (display, "_NET_WM_NAME", False), 0, 256, False,
                      AnyPropertyType, &type, &format, &length, &rest, &title);
  has_dash = title != NULL && strstr ((const char *) title, " – ") != NULL;
  XFree (title);
  return has_dash;
}

/* Returns when a new window has been painted, and with @needs_pack when it shows a pack. */
static void
wait_for_frame (Display *display, gboolean needs_pack)
{
  int first_event;
  int first_error;

  g_assert_true (XDamageQueryExtension (display, &first_event, &first_error));
  for (;;)
    {
      XEvent event;
      const XDamageNotifyEvent *damage = (const XDamageNotifyEvent *) &event;

      next_event (display, &event);
      /* The window manager's own windows override redirection. */
      if (event.type == CreateNotify && !event.xcreatewindow.override_redirect)
        XDamageCreate (display, event.xcreatewindow.window, XDamageReportRawRectangles);
      else if (event.type == first_event + XDamageNotify && damage->area.width >= MIN_FRAME_PX
               && damage->area.height >= MIN_FRAME_PX
               && (!needs_pack || shows_pack (display, damage->drawable)))
        return;
    }
}

/* On the welcome page if @game is NULL, and otherwise with its sample. Unless it @may_load_gl,
 * GTK is told that there is no OpenGL. */
static Program
start (const PbGame *game, gboolean may_load_gl)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autofree char *name = game != NULL ? g_strdup_printf ("levels/%s.json", game->id) : NULL;
  g_autofree char *path = game != NULL ? test_source_path (name) : NULL;
  Display *display = XOpenDisplay (NULL);
  Program program;
  gint64 start_us;

  if (may_load_gl)
    {
      g_subprocess_launcher_unsetenv (launcher, "GDK_DEBUG");
      g_subprocess_launcher_unsetenv (launcher, "GDK_DISABLE");
    }
  /* These help tests to find faults, at a price that users do not pay. */
  g_subprocess_launcher_unsetenv (launcher, "MALLOC_PERTURB_");
  g_subprocess_launcher_unsetenv (launcher, "G_SLICE");

  g_assert_nonnull (display);
  XSelectInput (display, DefaultRootWindow (display), SubstructureNotifyMask);
  XSync (display, False);

  start_us = g_get_monotonic_time ();
  program.process = g_subprocess_launcher_spawn (launcher, NULL, program_path, path, NULL);
  g_assert_nonnull (program.process);
  wait_for_frame (display, game != NULL);
  program.frame_ms = (double) (g_get_monotonic_time () - start_us) / 1e3;
  program.frame_cpu_ms = read_figure (&program, "schedstat", "") / 1e6;

  XCloseDisplay (display);
  return program;
}

static void
program_clear (Program *program)
{
  g_subprocess_force_exit (program->process);
  g_assert_true (g_subprocess_wait (program->process, NULL, NULL));
  g_clear_object (&program->process);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Program, program_clear)

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  return (int) (((const Program *) a)->frame_ms - ((const Program *) b)->frame_ms);
}

static void
bench_start (gconstpointer game)
{
  for (int may_load_gl = FALSE; may_load_gl <= TRUE; may_load_gl++)
    {
      Program starts[N_STARTS];
      const Program *median = &starts[N_STARTS / 2];

      for (int i = 0; i < N_STARTS; i++)
        {
          starts[i] = start (game, may_load_gl);
          program_clear (&starts[i]);
        }
      qsort (starts, N_STARTS, sizeof *starts, compare_starts);
      g_test_message ("First frame, OpenGL %s: %.0f ms (CPU %.0f)",
                      may_load_gl ? "available" : "disabled", median->frame_ms,
                      median->frame_cpu_ms);
    }
}

/* Resting */

static void
press (const char *key)
{
  fake_input_tap (key);
  fake_input_sync ();
  g_usleep ((gulong) FOCUS_RING_S * G_USEC_PER_SEC);
}

/* Until the analysis has finished. The bar is low enough to let a ticking clock through. */
static void
wait_for_quiet (const Program *program)
{
  for (int waited_s = 0; waited_s < PATIENCE_S; waited_s += QUIET_S)
    {
      double before_ms = read_cpu_ms (program);

      g_usleep ((gulong) QUIET_S * G_USEC_PER_SEC);
      if (read_cpu_ms (program) - before_ms < 10 * QUIET_S)
        return;
    }
}

static void
report_idling (const Program *program, const char *view)
{
  g_autoptr (GHashTable) before = NULL;
  g_autoptr (GHashTable) after = NULL;
  GHashTableIter threads;
  gpointer id;
  gpointer count;
  int n_wake_ups = 0;
  double cpu_ms;

  wait_for_quiet (program);
  before = read_sleeps (program);
  cpu_ms = read_cpu_ms (program);
  g_usleep ((gulong) WATCH_S * G_USEC_PER_SEC);
  cpu_ms = read_cpu_ms (program) - cpu_ms;
  after = read_sleeps (program);

  g_hash_table_iter_init (&threads, after);
  while (g_hash_table_iter_next (&threads, &id, &count))
    n_wake_ups += MAX (0, GPOINTER_TO_INT (count)
                            - GPOINTER_TO_INT (g_hash_table_lookup (before, id)));

  g_test_message ("%s, idle for %d s: %d wake-ups, %.2f ms of CPU", view, WATCH_S, n_wake_ups,
                  cpu_ms);
}

static void
report_memory (const Program *program, const char *when)
{
  g_test_message ("Resident, %s: %.1f MiB, at most %.1f so far", when,
                  read_figure (program, "status", "VmRSS:") / 1024,
                  read_figure (program, "status", "VmHWM:") / 1024);
}

static void
bench_welcome_rest (void)
{
  g_auto (Program) program = start (NULL, FALSE);

  report_idling (&program, "Welcome page");
  report_memory (&program, "on the welcome page");
}

static void
bench_rest (gconstpointer data)
{
  const PbGame *game = data;
  g_auto (Program) program = start (game, FALSE);

  report_idling (&program, "Edit");
  report_memory (&program, "with the sample analysed");
  press ("alt+3");
  report_idling (&program, "Analyze");
  press ("alt+4");
  report_idling (&program, "Pack");
  press ("alt+2");
  /* The first level of a puzzle's sample has no time limit. */
  if (!game->clock.is_real_time)
    report_idling (&program, "Play, waiting for a move");
  press ("F6");
  report_idling (&program, "Play, paused");
  report_memory (&program, "after all four views");
}

static void
bench_memory_with_gl (gconstpointer game)
{
  g_auto (Program) program = start (game, TRUE);

  wait_for_quiet (&program);
  report_memory (&program, "with the sample analysed and OpenGL available");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  if (argc != 2 || !g_str_has_prefix (g_get_user_state_dir (), g_get_tmp_dir ()))
    g_error ("Usage: with-display bench-process PLAYBENCH");
  program_path = argv[1];
  XSetErrorHandler (ignore_error);

  g_test_add_data_func ("/start/welcome", NULL, bench_start);
  test_add_for_games ("/start", bench_start);
  g_test_add_func ("/rest/welcome", bench_welcome_rest);
  test_add_for_games ("/rest", bench_rest);
  test_add_for_games ("/memory-with-gl", bench_memory_with_gl);
  return g_test_run ();
}

/* What an edit of each game's largest sample level costs: from the event, through the check, the
 * sidebar and the inspector, to the frame that shows the board and the verdict. The frame after it,
 * with the lists of problems and tests, is timed too. */

#include "driver.h"
#include "pb-canvas.h"
#include "stopwatch.h"

#define N_EDITS 30
#define MAX_TRIES (20 * N_EDITS)
#define STROKE_CELLS 3
#define SEED 16

static int
compare_wall (gconstpointer a, gconstpointer b)
{
  return (((const Lap *) a)->wall_ms > ((const Lap *) b)->wall_ms)
         - (((const Lap *) a)->wall_ms < ((const Lap *) b)->wall_ms);
}

static void
report (const char *what, GArray *laps)
{
  const Lap *median = &g_array_index (laps, Lap, laps->len / 2);
  const Lap *slow = &g_array_index (laps, Lap, laps->len * 9 / 10);

  g_array_sort (laps, compare_wall);
  g_test_message ("%s: median %.1f ms (CPU %.1f), 90th percentile %.1f ms (CPU %.1f)", what,
                  median->wall_ms, median->cpu_ms, slow->wall_ms, slow->cpu_ms);
}

/* Lets the frames pass that follow one another. Returns what the first of them took. */
static Lap
settle (void)
{
  Lap lap = stopwatch_read ();

  stopwatch_wait_for_frame ();
  lap = stopwatch_since (lap);
  driver_run_pending ();
  stopwatch_wait_for_frame ();
  driver_run_pending ();
  return lap;
}

/* By its cells, and among equals by the length of its data. */
static void
open_largest_level (const PbGame *game)
{
  g_autofree char *name = g_strdup_printf ("levels/%s.json", game->id);
  g_autofree char *path = test_source_path (name);
  gsize largest = 0;
  guint index = 0;

  driver_start (path);
  for (guint i = 0; i < pb_document_get_length (driver_document ()); i++)
    {
      PbLevel *level = pb_pack_get_level (pb_document_get_pack (driver_document ()), i);
      g_autoptr (JsonNode) data = pb_level_dup_data (level);
      g_autofree char *text = json_to_string (data, FALSE);
      PbArea board = pb_level_get_board (level);
      gsize size = ((gsize) board.cols * board.rows << 20) + strlen (text);

      if (size > largest)
        {
          largest = size;
          index = i;
        }
    }

  pb_document_set_index (driver_document (), index);
  g_test_message ("%s, level %u, %d x %d", game->title, index + 1,
                  pb_level_get_board (driver_level ()).cols,
                  pb_level_get_board (driver_level ()).rows);
  settle ();
}

static Lap
time_pointer (PbPointerPhase phase, PbCell cell, guint button)
{
  GtkWidget *canvas = driver_find ("PbCanvas");
  PbCanvasEvent event = { .phase = phase, .point = pb_cell_centre (cell), .button = button };
  Lap start = stopwatch_read ();

  g_signal_emit_by_name (canvas, "pointer", &event);
  stopwatch_wait_for_frame ();
  return stopwatch_since (start);
}

/* Paints and erases by turns. Strokes that change nothing do not count. */
static void
bench_strokes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (Lap));
  g_autoptr (GArray) commits = g_array_new (FALSE, FALSE, sizeof (Lap));
  g_autoptr (GArray) sequels = g_array_new (FALSE, FALSE, sizeof (Lap));
  PbArea board = pb_level_get_board (driver_level ());

  for (int try = 0; try < MAX_TRIES && commits->len < N_EDITS; try++)
    {
      g_autoptr (PbLevel) before = pb_level_ref (driver_level ());
      guint button = try % 2 == 0 ? GDK_BUTTON_PRIMARY : GDK_BUTTON_SECONDARY;
      int col = g_rand_int_range (rand, 0, board.cols - STROKE_CELLS + 1);
      int row = g_rand_int_range (rand, 0, board.rows);
      Lap laps[STROKE_CELLS];
      Lap commit;
      Lap sequel;

      for (int i = 0; i < STROKE_CELLS; i++)
        laps[i] = time_pointer (i == 0 ? PB_POINTER_PRESS : PB_POINTER_DRAG,
                                (PbCell){ col + i, row }, button);
      commit = time_pointer (PB_POINTER_RELEASE, (PbCell){ col + STROKE_CELLS - 1, row }, button);
      sequel = settle ();
      if (driver_level () == before)
        continue;

      g_array_append_vals (moves, laps, STROKE_CELLS);
      g_array_append_val (commits, commit);
      g_array_append_val (sequels, sequel);
      /* So that the level stays the sample, give or take a few strokes. */
      if (commits->len % 3 == 0)
        {
          for (int i = 0; i < 3; i++)
            pb_document_undo (driver_document ());
          settle ();
        }
    }

  g_assert_cmpuint (commits->len, ==, N_EDITS);
  report ("A move within a stroke", moves);
  report ("The end of a stroke", commits);
  report ("The frame after that", sequels);
}

/* The first in the inspector's form that can be changed; NULL if there is none. */
static GtkWidget *
find_control (GType type)
{
  g_autoptr (GPtrArray) controls = driver_list (driver_find ("rules_form"), type);

  for (guint i = 0; i < controls->len; i++)
    if (gtk_widget_is_sensitive (controls->pdata[i]))
      return controls->pdata[i];
  return NULL;
}

/* Steps the inspector's first number up and down, or if it shows none, its first choice. */
static void
bench_parameter (void)
{
  g_autoptr (GArray) laps = g_array_new (FALSE, FALSE, sizeof (Lap));

  for (int try = 0; try < MAX_TRIES && laps->len < N_EDITS; try++)
    {
      g_autoptr (PbLevel) before = pb_level_ref (driver_level ());
      GtkWidget *number = find_control (GTK_TYPE_SPIN_BUTTON);
      GtkWidget *choice = find_control (GTK_TYPE_DROP_DOWN);
      Lap lap = stopwatch_read ();

      if (number != NULL)
        gtk_spin_button_spin (GTK_SPIN_BUTTON (number),
                              try % 10 < 5 ? GTK_SPIN_STEP_FORWARD : GTK_SPIN_STEP_BACKWARD, 0);
      else
        gtk_drop_down_set_selected (GTK_DROP_DOWN (choice), try % 2);
      stopwatch_wait_for_frame ();
      lap = stopwatch_since (lap);
      settle ();
      if (driver_level () != before)
        g_array_append_val (laps, lap);
    }

  g_assert_cmpuint (laps->len, ==, N_EDITS);
  report ("A change of a parameter", laps);
}

static void
bench_edit (gconstpointer game)
{
  open_largest_level (game);
  bench_strokes ();
  bench_parameter ();
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  test_add_for_games ("/edit", bench_edit);
  return g_test_run ();
}

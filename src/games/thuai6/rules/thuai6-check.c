#include "thuai6-check.h"

#include "pb-text.h"
#include "thuai6-reach.h"
#include "thuai6-state.h"

#include <glib/gi18n-lib.h>

#define MAX_NAMED_CELLS 3

typedef struct
{
  const Thuai6Level *level;
  PbProblems *problems;
  Thuai6Reach reach;
} Check;

/* Whether a cell that holds @code has some flaw. */
typedef gboolean (*CellTest) (const Check *check, PbCell cell, Thuai6Code code);

/* The cells that hold @code and pass @test, which may be NULL. THUAI6_N_CODES matches any code. */
static GArray *
find_cells (const Check *check, Thuai6Code code, CellTest test)
{
  GArray *cells = pb_cells_new ();

  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    {
      Thuai6Code found = check->level->map.codes[cell.row][cell.col];

      if ((found == code || code == THUAI6_N_CODES) && (test == NULL || test (check, cell, found)))
        g_array_append_val (cells, cell);
    }
  return cells;
}

static char *
name_cells (const GArray *cells)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < cells->len; i++)
    {
      g_autofree char *name = pb_game_name_cell (&thuai6_game, g_array_index (cells, PbCell, i));

      g_ptr_array_add (names, g_strdup_printf ("(%s)", name));
    }
  return pb_text_join (names, MAX_NAMED_CELLS);
}

G_GNUC_PRINTF (5, 6)
static void
report (const Check *check,
        PbSeverity severity,
        const char *code,
        const GArray *cells,
        const char *format,
        ...)
{
  g_autofree char *pointer = cells->len > 0
                               ? g_strdup_printf ("/map/%d", g_array_index (cells, PbCell, 0).row)
                               : g_strdup ("/map");
  g_autofree char *message = NULL;
  va_list args;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);

  g_array_append_vals (
    pb_problems_add (check->problems, severity, code, pointer, "%s", message)->cells, cells->data,
    cells->len);
}

/* One problem for all of @cells, if there are any: "@flaw: the cells. @remedy" */
static void
report_cells (const Check *check,
              PbSeverity severity,
              const char *code,
              const GArray *cells,
              const char *flaw,
              const char *remedy)
{
  g_autofree char *names = cells->len > 0 ? name_cells (cells) : NULL;

  if (names != NULL)
    /* Translators: a flaw, the cells that have it, and a sentence on how to mend it. */
    report (check, severity, code, cells, _ ("%s: %s. %s"), flaw, names, remedy);
}

/* Spawns */

/* Returns whether each seat has one. */
static gboolean
check_spawns (const Check *check)
{
  gboolean are_sound = TRUE;

  for (Thuai6Code code = THUAI6_SPAWN; code < THUAI6_WALL; code++)
    if (check->level->counts[code] != 1)
      {
        g_autoptr (GArray) cells = find_cells (check, code, NULL);
        g_autofree char *names = cells->len > 0 ? name_cells (cells) : NULL;
        const char *who = _ (thuai6_palette[code].label);

        are_sound = FALSE;
        if (names == NULL)
          report (check, PB_SEVERITY_FATAL, "thuai6-spawn", cells,
                  _ ("“%s” has no spawn, so no match can start. Place it."), who);
        else
          report (check, PB_SEVERITY_FATAL, "thuai6-spawn", cells,
                  _ ("“%s” has more than one spawn: %s. Keep one."), who, names);
      }
  return are_sound;
}

/* Whether one of the first @n_seats can get to @cell. */
static gboolean
is_reached (const Check *check, PbCell cell, int n_seats)
{
  int region = thuai6_reach_get_region (&check->reach, cell);

  for (int seat = 0; seat < n_seats; seat++)
    if (check->level->counts[THUAI6_SPAWN + seat] > 0
        && region == thuai6_reach_get_region (&check->reach, check->level->spawns[seat]))
      return TRUE;
  return FALSE;
}

static void
check_spawns_meet (const Check *check)
{
  g_autoptr (GArray) apart = pb_cells_new ();
  const PbCell *spawns = check->level->spawns;
  int main_region = THUAI6_NO_REGION;
  int most = 0;

  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    {
      int region = thuai6_reach_get_region (&check->reach, spawns[seat]);
      int n_sharing = 0;

      for (int other = 0; other < THUAI6_N_SEATS; other++)
        n_sharing += region == thuai6_reach_get_region (&check->reach, spawns[other]);
      if (n_sharing > most)
        {
          most = n_sharing;
          main_region = region;
        }
    }

  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    if (thuai6_reach_get_region (&check->reach, spawns[seat]) != main_region)
      g_array_append_val (apart, spawns[seat]);
  report_cells (check, PB_SEVERITY_WARNING, "thuai6-cut-off", apart,
                _ ("Spawns are cut off from the other players"), _ ("Open a way to them."));
}

/* Counts */

static void
check_chest_count (const Check *check)
{
  g_autoptr (GArray) chests = find_cells (check, THUAI6_CHEST, NULL);

  if (chests->len < THUAI6_MIN_CHESTS)
    report (check, PB_SEVERITY_ERROR, "thuai6-chests", chests,
            _ ("The game’s server needs %d chests to hide the keys in, and the map has %u. Add "
               "chests."),
            THUAI6_MIN_CHESTS, chests->len);
}

static void
check_exit_count (const Check *check)
{
  g_autoptr (GArray) sites = find_cells (check, THUAI6_EXIT, NULL);

  if (sites->len == 0)
    report (check, PB_SEVERITY_ERROR, "thuai6-no-hidden-exit", sites,
            _ ("The game’s server fails when the hidden exit has nowhere to appear. Add a site."));
  else if (sites->len < THUAI6_MIN_USUAL_EXITS || sites->len > THUAI6_MAX_USUAL_EXITS)
    report (check, PB_SEVERITY_WARNING, "thuai6-exit-count", sites,
            _ ("The rules call for %d to %d hidden exit sites, and the map has %u."),
            THUAI6_MIN_USUAL_EXITS, THUAI6_MAX_USUAL_EXITS, sites->len);
}

static void
check_generator_count (const Check *check)
{
  g_autoptr (GArray) generators = find_cells (check, THUAI6_GENERATOR, NULL);
  int n_needed = check->level->numbers.generators_for_gates;

  if ((int) generators->len < n_needed)
    report (check, PB_SEVERITY_ERROR, "thuai6-unreachable", generators,
            _ ("The gates never get power: generators needed, %d; on the map, %u. Add generators."),
            n_needed, generators->len);
  else if (generators->len != THUAI6_USUAL_GENERATORS)
    report (check, PB_SEVERITY_WARNING, "thuai6-generator-count", generators,
            _ ("The rules call for %d generators, and the map has %u."), THUAI6_USUAL_GENERATORS,
            generators->len);
}

static void
check_gate_count (const Check *check)
{
  if (check->level->counts[THUAI6_GATE] == 0)
    pb_problems_add (check->problems, PB_SEVERITY_ERROR, "thuai6-unreachable", "/map",
                     _ ("There is no gate to escape through. Add one."));
}

/* Time */

static gint64
count_steps (gint64 amount, gint64 per_step)
{
  return (amount + per_step - 1) / per_step;
}

/* At best, every student studies from the first tick to the last generator, and a gate is at hand.
 * Meditation is slower than study, and only gathers in its place. */
static void
check_time (const Check *check)
{
  const Thuai6Numbers *numbers = &check->level->numbers;
  gint64 points = (gint64) numbers->generators_for_gates * numbers->generator_points;
  gint64 points_per_tick = 0;
  gint64 n_ticks;
  g_autofree char *needed = NULL;
  g_autofree char *length = NULL;

  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    points_per_tick += (gint64) thuai6_traits_of (check->level, seat)->study_per_ms
                       * THUAI6_TICK_MS;
  if (points_per_tick == 0)
    {
      pb_problems_add (check->problems, PB_SEVERITY_ERROR, "thuai6-too-little-time", "/students",
                       _ ("The gates never get power, since teachers do not study. Choose another "
                          "student."));
      return;
    }

  n_ticks = count_steps (points, points_per_tick) + count_steps (numbers->gate_ms, THUAI6_TICK_MS);
  if (n_ticks <= count_steps (numbers->match_ms, THUAI6_TICK_MS))
    return;

  needed = pb_text_format_number ((double) n_ticks * THUAI6_TICK_MS / 1000);
  length = pb_text_format_number (numbers->match_ms / 1000.0);
  pb_problems_add (check->problems, PB_SEVERITY_ERROR, "thuai6-too-little-time", "/rules",
                   _ ("These students need at least %s s to open a gate, and the match lasts %s s. "
                      "Lengthen it, or make the generators smaller or fewer."),
                   needed, length);
}

/* The border and the windows */

static gboolean
is_on_border (PbCell cell)
{
  return MIN (cell.col, cell.row) == 0 || MAX (cell.col, cell.row) == THUAI6_SIDE - 1;
}

static gboolean
is_gap_in_border (const Check *check, PbCell cell, Thuai6Code code)
{
  return is_on_border (cell) && (thuai6_reach_is_floor (code) || code == THUAI6_WINDOW);
}

/* The codes of the cells on which someone can land from @window, a bit for each. */
static guint
get_landings (const Check *check, PbCell window)
{
  guint codes = 0;

  for (guint i = 0; i < G_N_ELEMENTS (pb_directions); i++)
    if (is_reached (check, pb_cell_subtract (window, pb_directions[i]), THUAI6_N_SEATS))
      codes |= 1U << thuai6_map_get (&check->level->map, pb_cell_add (window, pb_directions[i]));
  return codes;
}

static gboolean
lands_in_solid (const Check *check, PbCell cell, Thuai6Code code)
{
  guint landings = is_on_border (cell) ? 0 : get_landings (check, cell);

  for (Thuai6Code landing = 0; landing < THUAI6_N_CODES; landing++)
    if ((landings & 1U << landing) != 0 && !thuai6_reach_is_floor (landing))
      return TRUE;
  return FALSE;
}

static gboolean
lands_on_exit (const Check *check, PbCell cell, Thuai6Code code)
{
  return (get_landings (check, cell) & 1U << THUAI6_EXIT) != 0;
}

static void
check_border (const Check *check)
{
  g_autoptr (GArray) gaps = find_cells (check, THUAI6_N_CODES, is_gap_in_border);

  report_cells (check, PB_SEVERITY_ERROR, "thuai6-border", gaps,
                _ ("Players and bullets can leave the map through the border"),
                _ ("Close it with walls."));
}

static void
check_windows (const Check *check)
{
  g_autoptr (GArray) blocked = find_cells (check, THUAI6_WINDOW, lands_in_solid);
  g_autoptr (GArray) at_exits = find_cells (check, THUAI6_WINDOW, lands_on_exit);

  report_cells (check, PB_SEVERITY_ERROR, "thuai6-window", blocked,
                _ ("Climbing these windows ends inside something solid"),
                _ ("Put floor opposite every open side, or close that side."));
  report_cells (check, PB_SEVERITY_WARNING, "thuai6-window", at_exits,
                _ ("Climbing these windows ends on a hidden exit site, which may turn solid"),
                _ ("Move the site."));
}

/* Things that students use */

typedef enum
{
  ACCESS_NONE,
  ACCESS_SHADOWED, /* wherever one stands, a command aims at an earlier one of its kind */
  ACCESS_USABLE,
} Access;

static Access
get_access (const Check *check, PbCell cell, Thuai6Code code)
{
  Access access = ACCESS_NONE;

  for (int down = -1; down <= 1; down++)
    for (int across = -1; across <= 1; across++)
      {
        PbCell stand = { cell.col + across, cell.row + down };

        if (!is_reached (check, stand, THUAI6_N_STUDENTS))
          continue;
        /* Only one hidden exit ever appears, so its sites do not shadow each other. */
        if (code == THUAI6_EXIT
            || thuai6_level_find_target (check->level, stand, code)
                 == check->level->object_at[cell.row][cell.col])
          return ACCESS_USABLE;
        access = ACCESS_SHADOWED;
      }
  return access;
}

static gboolean
is_unreachable (const Check *check, PbCell cell, Thuai6Code code)
{
  return get_access (check, cell, code) == ACCESS_NONE;
}

static gboolean
is_shadowed (const Check *check, PbCell cell, Thuai6Code code)
{
  return get_access (check, cell, code) == ACCESS_SHADOWED;
}

static gboolean
is_chokepoint (const Check *check, PbCell cell, Thuai6Code code)
{
  return check->reach.chokes[cell.row][cell.col] && is_reached (check, cell, THUAI6_N_SEATS);
}

/* It is an error if fewer than @n_needed are left to use. */
static void
check_access (const Check *check,
              Thuai6Code code,
              int n_needed,
              const char *unreachable_flaw,
              const char *shadowed_flaw)
{
  g_autoptr (GArray) unreachable = find_cells (check, code, is_unreachable);
  g_autoptr (GArray) shadowed = find_cells (check, code, is_shadowed);
  gboolean are_too_few = check->level->counts[code] - (int) (unreachable->len + shadowed->len)
                         < n_needed;
  PbSeverity severity = are_too_few ? PB_SEVERITY_ERROR : PB_SEVERITY_WARNING;

  report_cells (check, severity, "thuai6-unreachable", unreachable, unreachable_flaw,
                are_too_few ? _ ("Too few are left to escape. Open a way, or move them.")
                            : _ ("Open a way, or move them."));
  report_cells (check, severity, "thuai6-shadowed", shadowed, shadowed_flaw,
                are_too_few ? _ ("Too few are left to escape. Move them apart.")
                            : _ ("Move them apart."));
}

static void
check_objects (const Check *check)
{
  g_autoptr (GArray) chokepoints = find_cells (check, THUAI6_EXIT, is_chokepoint);

  check_access (check, THUAI6_GENERATOR, check->level->numbers.generators_for_gates,
                _ ("No student can reach these generators"),
                _ ("Studying beside these generators always works on another one"));
  check_access (check, THUAI6_GATE, 1, _ ("No student can reach these gates"),
                _ ("Opening these gates always opens another one"));
  check_access (check, THUAI6_CHEST, 0, _ ("No student can reach these chests"),
                _ ("Opening these chests always opens another one"));
  check_access (check, THUAI6_EXIT, 0, _ ("No student can reach these hidden exit sites"), NULL);

  report_cells (check, PB_SEVERITY_WARNING, "thuai6-exit-chokepoint", chokepoints,
                _ ("The hidden exit would block the only way through these sites"),
                _ ("Move them into the open."));
}

void
thuai6_level_check (gconstpointer body, PbProblems *problems)
{
  Check check = { .level = body, .problems = problems };
  gboolean has_spawns;

  thuai6_reach_init (&check.reach, &check.level->map);

  has_spawns = check_spawns (&check);
  check_chest_count (&check);
  check_exit_count (&check);
  check_generator_count (&check);
  check_gate_count (&check);
  check_time (&check);
  check_border (&check);
  check_windows (&check);

  /* What is within reach depends on where everybody starts. */
  if (has_spawns)
    {
      check_spawns_meet (&check);
      check_objects (&check);
    }
}

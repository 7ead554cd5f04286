/* What editing promises in every game: no edit, undo or resize loses or garbles anything. */

#include "pb-history.h"
#include "pb-script.h"
#include "pb-solve.h"
#include "random-edits.h"
#include "saved-form.h"
#include "support.h"

#define N_SEEDS 3
#define N_STEPS 60
#define N_LEVELS 3
#define N_FIXES 4

/* A pack being edited, as the window does it, with its bytes after each step. */
typedef struct
{
  const PbGame *game;
  const PbEditor *editor;
  PbHistory *history;
  PbEditSession *session;
  GPtrArray *texts;
  guint index;
  PbRng rng;
} Session;

static PbPack *
get_pack (const Session *session)
{
  return pb_history_get_pack (session->history);
}

static PbLevel *
get_level (const Session *session)
{
  return pb_pack_get_level (get_pack (session), session->index);
}

static void
show (Session *session, guint index)
{
  session->index = index;
  pb_edit_session_set_level (session->session, get_level (session));
}

static PbPack *
load_samples (const PbGame *game)
{
  g_autofree char *path = test_samples_path (game);

  return test_load_pack (path, NULL);
}

/* On the last few of the game's samples, which use the most of it. */
static Session
session_start (const PbGame *game, guint64 seed)
{
  g_autoptr (PbPack) samples = load_samples (game);
  guint length = pb_pack_get_length (samples);
  g_autoptr (PbPack) pack = pb_pack_splice (samples, 0, length - MIN (length, N_LEVELS), NULL, 0);
  Session session = {
    .game = game,
    .editor = pb_game_get_editor (game),
    .history = pb_history_new (pack),
    .session = pb_edit_session_new (pb_game_get_editor (game)),
    .texts = g_ptr_array_new_with_free_func (g_free),
    .rng = { seed },
  };

  g_ptr_array_add (session.texts, pb_pack_write (pack, NULL));
  show (&session, 0);
  return session;
}

static void
session_clear (Session *session)
{
  pb_history_free (session->history);
  pb_edit_session_free (session->session);
  g_ptr_array_unref (session->texts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Session, session_clear)

/* Takes @pack. */
static void
commit (Session *session, PbPack *pack, guint index, const char *merge_key)
{
  pb_history_push (session->history, pack, session->index, index, merge_key);
  g_ptr_array_add (session->texts, pb_pack_write (pack, NULL));
  pb_pack_unref (pack);
  show (session, index);
}

/* Takes @level, and returns whether there was one. */
static gboolean
commit_level (Session *session, PbLevel *level, const char *merge_key)
{
  if (level == NULL)
    return FALSE;

  commit (session, pb_pack_with_level (get_pack (session), session->index, level), session->index,
          merge_key);
  pb_level_unref (level);
  return TRUE;
}

static void
paint (Session *session)
{
  for (int n_tries = 0; !commit_level (
         session, test_drag_at_random (session->session, session->editor, &session->rng), NULL);
       n_tries++)
    g_assert_cmpint (n_tries, <, 1000);
}

static PbLevel *
set_number_at_random (Session *session)
{
  const PbParam *schema = session->game->params;
  g_autoptr (JsonNode) data = pb_level_dup_data (get_level (session));
  g_autoptr (GPtrArray) keys = pb_params_list_numbers (schema, data);
  const char *key = keys->pdata[pb_rng_below (&session->rng, (int) keys->len)];
  const PbParam *param = pb_params_find (schema, key);
  double value = param->min + (param->max - param->min) * pb_rng_below (&session->rng, 1001) / 1000;

  return pb_level_with_param (
    get_level (session), key,
    param->type == PB_PARAM_INT ? pb_json_int ((gint64) value) : pb_json_number (value), NULL);
}

static void
arrange_at_random (Session *session)
{
  PbPack *pack = get_pack (session);
  guint length = pb_pack_get_length (pack);
  guint to = pb_rng_below (&session->rng, (int) length);
  int choice = pb_rng_below (&session->rng, 4);
  g_autoptr (PbLevel) level = choice == 0 ? pb_level_new_default (session->game)
                                          : pb_level_ref (get_level (session));
  g_autoptr (GArray) current = g_array_new (FALSE, FALSE, sizeof (guint));

  if (choice <= 1 || length == 1)
    commit (session, pb_pack_splice (pack, to, 0, &level, 1), to, NULL);
  else if (choice == 2)
    commit (session, pb_pack_move_levels (pack, g_array_append_val (current, session->index), to),
            to, NULL);
  else
    commit (session, pb_pack_splice (pack, to, 1, NULL, 0), 0, NULL);
}

static void
edit_at_random (Session *session)
{
  switch (pb_rng_below (&session->rng, 8))
    {
    case 0:
      arrange_at_random (session);
      break;
    case 1:
      commit_level (session, set_number_at_random (session), NULL);
      break;
    default:
      commit_level (session, test_edit_at_random (session->session, session->editor, &session->rng),
                    NULL);
    }
}

static void
assert_at_step (const Session *session, guint step)
{
  g_autofree char *text = pb_pack_write (get_pack (session), NULL);

  g_assert_nonnull (text);
  g_assert_cmpstr (text, ==, session->texts->pdata[step]);
}

static void
undo_and_redo_all (Session *session)
{
  for (guint step = session->texts->len - 1; step > 0; step--)
    {
      show (session, pb_history_undo (session->history));
      assert_at_step (session, step - 1);
    }
  g_assert_false (pb_history_can_undo (session->history));

  for (guint step = 1; step < session->texts->len; step++)
    {
      show (session, pb_history_redo (session->history));
      assert_at_step (session, step);
    }
  g_assert_false (pb_history_can_redo (session->history));
}

/* Saves the pack, opens that file, and returns it written once more. */
static char *
save_and_reopen (const Session *session)
{
  g_autofree char *path = test_temp_path ("saved.json");
  g_autoptr (PbPack) opened = NULL;

  test_save_pack (get_pack (session), path);
  opened = test_load_pack (path, NULL);
  return pb_pack_write (opened, NULL);
}

static void
test_random_edits (gconstpointer game)
{
  for (guint seed = 1; seed <= (g_test_slow () ? 20 * N_SEEDS : N_SEEDS); seed++)
    {
      g_auto (Session) session = session_start (game, seed);
      g_autofree char *reopened = NULL;

      while (session.texts->len <= N_STEPS)
        edit_at_random (&session);
      undo_and_redo_all (&session);

      reopened = save_and_reopen (&session);
      g_assert_cmpstr (reopened, ==, session.texts->pdata[N_STEPS]);
    }
}

static void
test_undo_takes_only_the_stroke (gconstpointer game)
{
  g_auto (Session) session = session_start (game, 1);

  /* The inspector's edits merge with the next of their kind, which a stroke is not. */
  g_assert_true (commit_level (&session, set_number_at_random (&session), "number"));
  paint (&session);
  g_assert_cmpstr (session.texts->pdata[0], !=, session.texts->pdata[1]);
  g_assert_cmpstr (session.texts->pdata[1], !=, session.texts->pdata[2]);

  pb_history_undo (session.history);
  assert_at_step (&session, 1);
}

static void
test_order_and_ids_are_stable (gconstpointer game)
{
  g_auto (Session) session = session_start (game, 1);
  g_autoptr (PbPack) first = pb_pack_ref (get_pack (&session));
  g_autofree char *edited = NULL;
  g_autofree char *undone = NULL;

  paint (&session);
  for (guint i = 0; i < pb_pack_get_length (first); i++)
    g_assert_cmpstr (pb_level_get_id (pb_pack_get_level (get_pack (&session), i)), ==,
                     pb_level_get_id (pb_pack_get_level (first, i)));
  edited = save_and_reopen (&session);
  g_assert_cmpstr (edited, ==, session.texts->pdata[1]);

  pb_history_undo (session.history);
  undone = save_and_reopen (&session);
  g_assert_cmpstr (undone, ==, session.texts->pdata[0]);
}

/* The saved form */

static void
assert_fixes_equal_saved_form (const PbEditor *editor, const PbLevel *level)
{
  g_autoptr (PbProblems) problems = pb_level_check (level);

  for (guint i = 0; i < MIN (problems->len, N_FIXES); i++)
    {
      g_autofree char *label = NULL;
      g_autoptr (PbLevel) fixed = pb_editor_fix (editor, level, problems->pdata[i], &label);

      if (fixed != NULL)
        test_assert_saved_form (fixed);
    }
}

static void
test_edits_equal_saved_form (gconstpointer game)
{
  for (guint seed = 1; seed <= (g_test_slow () ? 20 * N_SEEDS : N_SEEDS); seed++)
    {
      g_auto (Session) session = session_start (game, N_SEEDS + seed);

      while (session.texts->len <= N_STEPS)
        {
          g_autoptr (PbLevel) before = pb_level_ref (get_level (&session));
          g_autoptr (JsonNode) data_before = pb_level_dup_data (before);
          g_autoptr (JsonNode) data_now = NULL;

          edit_at_random (&session);
          if (get_level (&session) == before)
            continue;

          test_assert_saved_form (get_level (&session));
          assert_fixes_equal_saved_form (session.editor, get_level (&session));
          g_assert_cmpint (pb_level_data_equal (get_level (&session), before), ==,
                           test_saved_forms_equal (get_level (&session), before));

          /* The copy that was edited shared nothing that it changed. */
          data_now = pb_level_dup_data (before);
          g_assert_true (pb_json_equal (data_now, data_before));
        }
    }
}

static void
test_longer_queues_equal_saved_form (void)
{
  const PbGame *game = pb_games_find (pb_games, "match3");
  g_autoptr (PbLevel) level = test_level (
    game, "{'board': ['RRT', 'TGR', 'GTG'], 'moves': 2, 'goals': [{'tile': 'R', 'count': 9}]}");
  PbSearch search = { 1, 50000 };
  g_autoptr (PbSolution) solution = pb_solve (level, &search);
  g_autofree char *completion = NULL;
  g_autofree char *extension = NULL;
  g_autoptr (PbLevel) completed = pb_solve_complete (level, solution, &search, &completion);
  g_autoptr (JsonNode) script = test_json (
    "{'actions': [{'type': 'swap', 'a': 'r1c3', 'b': 'r2c3'}]}");
  g_autoptr (PbRun) run = pb_script_play (level, script, (PbRunLog){ 0 }, NULL);
  g_autoptr (PbLevel) extended = pb_editor_unhalt (pb_game_get_editor (game), level,
                                                   pb_run_get_state (run), &extension);

  test_assert_saved_form (completed);
  test_assert_saved_form (extended);
  test_assert_data (level, "queues", "['', '', '']");
}

/* Each change is to a key that the body owns, so that the game has to see it. */
static void
test_every_owned_key_is_compared (void)
{
  static const struct
  {
    const char *game;
    const char *data; /* NULL for a new level */
    const char *changes;
  } cases[] = {
    { "path", "{'cols': 2, 'rows': 1, 'paths': [{'points': [[0, 0], [1, 0]]}]}",
      "{'cols': 3, 'rows': 2, 'mask': ['#.'], 'paths': [], 'paths.0.points.1': [0, 1],"
      " 'paths.0.color': '#123456', 'paths.0.own': 1, 'paths.0.direction': 'up',"
      " 'paths.0.twoHeaded': true, 'paths.0.link': 0}" },
    { "path",
      "{'pieces': [{'type': 'turn', 'cell': [0, 0], 'direction': 'up'},"
      " {'type': 'wall', 'cell': [1, 0]}, {'type': 'tunnel', 'cell': [2, 0], 'to': [3, 0]}]}",
      "{'pieces': [], 'pieces.0.cell': [0, 1], 'pieces.0.direction': 'left', 'pieces.0.once': true,"
      " 'pieces.1.type': 'hole', 'pieces.1.opensAfter': 2, 'pieces.2.to': [4, 0], 'pieces.2.own': "
      "1}" },
    { "path", "{'cols': 2, 'rows': 1, 'mask': ['#.']}", "{'mask': ['.#']}" },
    { "match3", "{'board': ['RTG', 'TGR', 'RTG']}",
      "{'board.0': 'RTV', 'jelly': ['1..', '...', '...'], 'locks': ['L..', '...', '...'],"
      " 'placed': ['*..', '...', '...'], 'queues.2': 'R', 'weights.R': 1, 'weights.own': 1}" },
    { "farmix", "{'width': 4}",
      "{'width': 5, 'height': 27, 'spawns.player': [0, 0], 'spawns.sheep': [[1, 1]], 'spawns.own': "
      "1}" },
    { "farmix", "{'width': 3, 'height': 3}", "{'field': ['###', '###', '###']}" },
    { "rogue-tetris", "{}",
      "{'board': ['#.........'], 'sequence': 'I', 'lineScores.0': 1, 'lineExp.3': 1}" },
    { "thuai6", NULL,
      "{'students.0': 'Teacher', 'map.0': '77777777777777777777777777777777777777777777777777'}" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const PbGame *game = pb_games_find (pb_games, cases[i].game);
      g_autoptr (PbLevel) level = cases[i].data != NULL ? test_level (game, "%s", cases[i].data)
                                                        : pb_level_new_default (game);
      g_autoptr (JsonNode) changes = test_json ("%s", cases[i].changes);
      PbJsonMembers members = pb_json_members (changes);
      const char *key;
      JsonNode *value;

      while (pb_json_next (&members, &key, &value))
        {
          g_autoptr (PbLevel) changed = pb_level_with_param (level, key, json_node_ref (value),
                                                             NULL);
          g_autoptr (PbLevel) copy = pb_level_with_body (changed, pb_level_dup_body (changed));

          g_test_message ("%s: %s", game->id, key);
          g_assert_false (pb_level_data_equal (changed, level));
          g_assert_true (pb_level_data_equal (copy, changed));
          g_assert_true (test_saved_forms_equal (copy, changed));
        }
    }
}

static void
test_typos_follow_their_path (void)
{
  const PbGame *game = pb_games_find (pb_games, "path");
  const PbEditor *editor = pb_game_get_editor (game);
  g_autoptr (PbLevel) level = test_level (
    game,
    "{'paths': [{'points': [[0, 0], [1, 0]]}, {'points': [[0, 1], [1, 1]], 'colour': '#f00'}]}");
  g_autoptr (PbEditSession) session = pb_edit_session_new (editor);
  g_autoptr (PbProblems) problems = NULL;

  pb_edit_session_set_level (session, level);
  g_assert_true (test_session_drag (session, editor->eraser, "[0, 0]"));
  problems = pb_level_check (pb_edit_session_get_level (session));
  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_cmpstr (pb_problems_worst (problems)->pointer, ==, "/paths/0/colour");
}

/* Resizing */

static PbLevel *
resize_by (const PbLevel *level, int amount, PbCell anchor, char **cut)
{
  const PbEditor *editor = pb_game_get_editor (pb_level_get_game (level));
  PbArea board = pb_level_get_board (level);

  return pb_editor_resize (
    editor, level, CLAMP (board.cols + amount, editor->min_side, editor->max_side),
    CLAMP (board.rows + amount, editor->min_side, editor->max_side), anchor, cut);
}

static void
test_undo_across_a_resize (gconstpointer game)
{
  g_auto (Session) session = session_start (game, 1);

  for (int amount = -3; amount <= 3; amount += 6)
    {
      g_autofree char *cut = NULL;

      paint (&session);
      commit_level (&session, resize_by (get_level (&session), amount, (PbCell){ 1, 2 }, &cut),
                    NULL);
    }
  paint (&session);
  undo_and_redo_all (&session);
}

/* With the numbers' defaults spelled out, since a resize may spell out the size. */
static char *
write_data (const PbLevel *level)
{
  const PbParam *schema = pb_level_get_game (level)->params;
  g_autoptr (JsonNode) data = pb_level_dup_data (level);
  g_autoptr (JsonNode) ordered = NULL;
  g_autoptr (GError) error = NULL;
  PbReader reader = pb_reader_root (data, &error);

  for (const PbParam *param = schema; param->key != NULL; param++)
    if (param->type == PB_PARAM_INT && pb_json_get (data, param->key) == NULL)
      pb_json_set (data, param->key, pb_param_dup_default (param));
  ordered = pb_params_read (schema, &reader);
  return pb_json_write_line (ordered);
}

/* A resize that says it cuts nothing must lose nothing, so the way back gives the level again.
 * Returns whether it said that it cuts something. */
static gboolean
resize_and_return (const PbLevel *level, int amount, PbCell anchor)
{
  PbArea board = pb_level_get_board (level);
  g_autofree char *cut = NULL;
  g_autoptr (PbLevel) resized = resize_by (level, amount, anchor, &cut);
  g_autoptr (PbLevel) back = NULL;
  g_autofree char *before = write_data (level);
  g_autofree char *after = NULL;

  if (cut != NULL)
    return TRUE;

  back = pb_editor_resize (pb_game_get_editor (pb_level_get_game (level)), resized, board.cols,
                           board.rows, anchor, &cut);
  after = write_data (back);
  g_assert_cmpstr (after, ==, before);
  return FALSE;
}

/* The samples, each after a few strokes too. */
static GPtrArray *
list_painted_levels (const PbGame *game)
{
  g_autoptr (PbPack) samples = load_samples (game);
  g_auto (Session) session = session_start (game, 1);
  GPtrArray *levels = pb_levels_new ();

  for (guint i = 0; i < pb_pack_get_length (samples); i++)
    {
      commit_level (&session, pb_level_ref (pb_pack_get_level (samples, i)), NULL);
      g_ptr_array_add (levels, pb_level_ref (get_level (&session)));
      for (int stroke = 0; stroke < 6; stroke++)
        paint (&session);
      g_ptr_array_add (levels, pb_level_ref (get_level (&session)));
    }
  return levels;
}

static void
test_growing_loses_nothing (gconstpointer game)
{
  g_autoptr (GPtrArray) levels = list_painted_levels (game);

  for (guint i = 0; i < levels->len; i++)
    for (int anchor = 0; anchor < 9; anchor++)
      g_assert_false (
        resize_and_return (levels->pdata[i], 1 + (int) i % 3, (PbCell){ anchor % 3, anchor / 3 }));
}

static void
test_shrinking_says_what_it_cuts (gconstpointer game)
{
  g_autoptr (GPtrArray) levels = list_painted_levels (game);
  guint n_said = 0;

  for (guint i = 0; i < levels->len; i++)
    for (int anchor = 0; anchor < 9; anchor++)
      n_said += resize_and_return (levels->pdata[i], -1 - (int) i % 3,
                                   (PbCell){ anchor % 3, anchor / 3 });
  g_assert_cmpuint (n_said, >, 0);
}

static void
test_queues_and_layers_follow (void)
{
  const PbGame *game = pb_games_find (pb_games, "match3");
  g_autoptr (PbLevel) level = test_level (
    game, "{'board': ['RTG', 'TGR', 'RTG'], 'jelly': ['1..', '...', '..2'],"
          " 'queues': ['R', 'TT', 'GGG']}");
  g_autofree char *cut = NULL;
  g_autoptr (PbLevel) grown = resize_by (level, 1, (PbCell){ 2, 2 }, &cut);
  g_autoptr (PbLevel) shrunk = resize_by (grown, -1, (PbCell){ 0, 0 }, &cut);

  test_assert_data (grown, "board.1", "'?RTG'");
  test_assert_data (grown, "jelly", "['....', '.1..', '....', '...2']");
  test_assert_data (grown, "queues", "['', 'R', 'TT', 'GGG']");
  test_assert_data (shrunk, "jelly", "['...', '.1.', '...']");
  test_assert_data (shrunk, "queues", "['', 'R', 'TT']");
  g_assert_nonnull (cut);
}

static void
add_for_resizable_games (const char *path, GTestDataFunc test)
{
  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    {
      g_autofree char *name = g_strconcat (path, "/", (*game)->id, NULL);

      if (pb_game_get_editor (*game)->resize != NULL)
        g_test_add_data_func (name, *game, test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_add_for_games ("/editing/random-edits", test_random_edits);
  test_add_for_games ("/editing/undo-takes-only-the-stroke", test_undo_takes_only_the_stroke);
  test_add_for_games ("/editing/order-and-ids-are-stable", test_order_and_ids_are_stable);
  test_add_for_games ("/editing/saved-form/edits", test_edits_equal_saved_form);
  g_test_add_func ("/editing/saved-form/longer-queues", test_longer_queues_equal_saved_form);
  g_test_add_func ("/editing/saved-form/every-owned-key", test_every_owned_key_is_compared);
  g_test_add_func ("/editing/saved-form/typos", test_typos_follow_their_path);
  add_for_resizable_games ("/editing/undo-across-a-resize", test_undo_across_a_resize);
  add_for_resizable_games ("/editing/growing-loses-nothing", test_growing_loses_nothing);
  add_for_resizable_games ("/editing/shrinking-says-what-it-cuts",
                           test_shrinking_says_what_it_cuts);
  g_test_add_func ("/editing/queues-and-layers-follow", test_queues_and_layers_follow);
  return g_test_run ();
}

#include "pb-format-trial-private.h"

#include "pb-export.h"
#include "pb-progress.h"
#include "pb-target.h"

/* Of a large board, so many cells a side are looked at for places to work on. */
#define N_PROBES 16

/* Through the format */

static gboolean
is_same_loss (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const PbLoss *) a)->label, ((const PbLoss *) b)->label);
}

Trip
pb_format_trial_send (const Sample *sample, PbLevel *changed, gboolean is_strict)
{
  const PbFormat *format = sample->trial->format;
  g_autoptr (PbLosses) losses = NULL;
  Trip trip = { OUTCOME_CARRIED };

  if (changed == NULL || pb_level_data_equal (changed, sample->level)
      || !pb_progress_report (0, NULL))
    return (Trip){ OUTCOME_UNCHANGED };
  if ((losses = pb_export_try_level (sample->pack, format, changed, &trip.returned, NULL)) == NULL)
    return (Trip){ OUTCOME_LOST };

  for (guint i = 0; i < losses->len; i++)
    if ((is_strict || format->is_board_alone || ((PbLoss *) losses->pdata[i])->changes_play)
        && !g_ptr_array_find_with_equal_func (sample->losses, losses->pdata[i], is_same_loss, NULL))
      trip.outcome = OUTCOME_LOST;
  return trip;
}

/* Takes @changed, which may be NULL. */
static Outcome
judge (const Sample *sample, PbLevel *changed)
{
  g_autoptr (PbLevel) level = changed;
  Trip trip = pb_format_trial_send (sample, level, FALSE);

  g_clear_pointer (&trip.returned, pb_level_unref);
  return trip.outcome;
}

static int
count_entry (const PbEditor *editor, const PbLevel *level, int entry)
{
  return editor->count != NULL ? editor->count (editor, pb_level_get_body (level), entry) : -1;
}

/* Takes @changed, which was painted to try @entry, or with -1 the tool. Either may be lost though
 * play is the same, as with a colour. */
static Outcome
judge_paint (const Sample *sample, PbLevel *changed, int entry)
{
  const PbEditor *editor = sample->trial->editor;
  g_autoptr (PbLevel) level = changed;
  Trip trip = pb_format_trial_send (sample, level, FALSE);
  g_autoptr (PbLevel) returned = trip.returned;
  int n_uses = returned != NULL && entry >= 0 ? count_entry (editor, level, entry) : -1;

  if (returned != NULL && pb_level_data_equal (returned, sample->level))
    return OUTCOME_LOST;
  if (n_uses < 0 || trip.outcome == OUTCOME_LOST)
    return trip.outcome;
  if (n_uses == count_entry (editor, sample->level, entry))
    return OUTCOME_UNCHANGED;
  return count_entry (editor, returned, entry) < n_uses ? OUTCOME_LOST : OUTCOME_CARRIED;
}

/* Tools */

/* NULL if it changes nothing. */
static PbLevel *
drag (PbEditSession *session, PbCell from, PbCell step)
{
  pb_edit_session_begin (session, from, PB_GESTURE_PLAIN);
  pb_edit_session_extend (session, pb_cell_add (from, step));
  return pb_edit_session_finish (session);
}

/* With what is in hand: at each place a click, or else a short drag. @entry is as above. */
static Outcome
try_gestures (const Sample *sample, int entry)
{
  static const PbCell steps[] = { { 0, 0 }, { 1, 0 }, { 0, 1 } };
  Outcome outcome = OUTCOME_UNCHANGED;

  for (guint i = 0; i < sample->places->len && outcome != OUTCOME_CARRIED; i++)
    {
      PbCell place = g_array_index (sample->places, PbCell, i);
      PbLevel *changed = NULL;

      if (pb_edit_session_can_grab (sample->session, place) || !pb_progress_report (0, NULL))
        continue;
      for (guint way = 0; way < G_N_ELEMENTS (steps) && changed == NULL; way++)
        changed = drag (sample->session, place, steps[way]);
      outcome = better (outcome, judge_paint (sample, changed, entry));
    }
  return outcome;
}

static void
try_entries (const Sample *sample)
{
  PbFormatTrial *trial = sample->trial;

  pb_edit_session_take_tool (sample->session, trial->editor->tools[0]);
  for (int entry = 0; entry < trial->n_entries; entry++)
    if (trial->entries[entry] != OUTCOME_CARRIED)
      {
        pb_edit_session_take_entry (sample->session, entry);
        trial->entries[entry] = better (trial->entries[entry], try_gestures (sample, entry));
      }
}

static void
try_tool (const Sample *sample, const PbTool *tool)
{
  PbFormatTrial *trial = sample->trial;
  Outcome outcome = look_up (trial->tools, tool);

  if (tool == trial->editor->eraser || tool->apply == NULL || tool->stamps)
    return;

  pb_edit_session_take_tool (sample->session, tool);
  for (int entry = 0;
       entry < (tool->ignores_entry ? 1 : trial->n_entries) && outcome != OUTCOME_CARRIED; entry++)
    {
      pb_edit_session_take_entry (sample->session, entry);
      if (pb_edit_session_get_tool (sample->session) == tool)
        outcome = better (outcome, try_gestures (sample, -1));
    }
  g_hash_table_insert (trial->tools, (gpointer) tool, GINT_TO_POINTER (outcome));
}

static void
try_size (const Sample *sample)
{
  static const PbCell changes[] = {
    { 1, 1 }, { -1, -1 }, { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 }
  };
  PbFormatTrial *trial = sample->trial;
  const PbEditor *editor = trial->editor;
  PbArea board = pb_level_get_board (sample->level);

  for (guint i = 0; i < G_N_ELEMENTS (changes) && trial->size != OUTCOME_CARRIED; i++)
    {
      int cols = CLAMP (board.cols + changes[i].col, editor->min_side, editor->max_side);
      int rows = CLAMP (board.rows + changes[i].row, editor->min_side, editor->max_side);
      g_autofree char *cut = NULL;

      trial->size = better (trial->size,
                            judge (sample, pb_editor_resize (editor, sample->level, cols, rows,
                                                             (PbCell){ 0, 0 }, &cut)));
    }
}

/* Samples */

/* The kinds are: free, an item that the palette lacks, and each entry. */
static GArray *
find_places (const PbFormatTrial *trial, const PbLevel *level)
{
  const PbEditor *editor = trial->editor;
  gconstpointer body = pb_level_get_body (level);
  PbArea board = pb_level_get_board (level);
  PbArea probes = { 0, 0, MIN (board.cols, N_PROBES), MIN (board.rows, N_PROBES) };
  g_autofree gboolean *is_found = g_new0 (gboolean, trial->n_entries + 2);
  GArray *places = pb_cells_new ();

  PB_FOR_EACH_CELL (probe, probes)
    {
      PbCell cell = { probe.col * board.cols / probes.cols, probe.row * board.rows / probes.rows };
      int kind = editor->item_at (editor, body, cell) != PB_NO_ITEM
                   ? editor->pick (editor, body, cell) + 2
                   : 0;

      if (!is_found[kind])
        g_array_append_val (places, cell);
      is_found[kind] = TRUE;
    }
  return places;
}

static void
sample_clear (Sample *sample)
{
  g_clear_pointer (&sample->level, pb_level_unref);
  g_clear_pointer (&sample->losses, g_ptr_array_unref);
  g_clear_pointer (&sample->session, pb_edit_session_free);
  g_clear_pointer (&sample->places, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sample, sample_clear)

/* What is carried on one level counts as carried. */
static void
try_on (PbFormatTrial *trial, const PbPack *pack, PbLevel *level)
{
  g_auto (Sample) sample = { trial, pack, pb_target_carry_level (pack, trial->format, level) };

  if (sample.level == NULL
      || (sample.losses = pb_export_try_level (pack, trial->format, sample.level, NULL, NULL))
           == NULL)
    return;

  sample.places = find_places (trial, sample.level);
  sample.session = pb_edit_session_new (trial->editor);
  pb_edit_session_set_level (sample.session, sample.level);

  pb_format_trial_try_fields (&sample);
  if (trial->editor->resize != NULL && trial->size == OUTCOME_UNCHANGED)
    try_size (&sample);
  try_entries (&sample);
  for (const PbTool *const *tool = trial->editor->tools; *tool != NULL; tool++)
    try_tool (&sample, *tool);
}

/* Takes @changed, which may be NULL. */
static void
commit (PbEditSession *session, PbLevel *changed)
{
  g_autoptr (PbLevel) level = changed;

  if (level != NULL)
    pb_edit_session_set_level (session, level);
}

/* @level cleared, and with two short strokes side by side. Some tools need room, which a full level
 * lacks, and others something to work on, which an empty one lacks. */
static PbLevel *
dup_sparse (const PbEditor *editor, PbLevel *level)
{
  g_autoptr (PbEditSession) session = pb_edit_session_new (editor);

  pb_edit_session_set_level (session, level);
  pb_edit_session_select_all (session);
  commit (session, pb_edit_session_delete (session));
  for (int row = 0; row < 2; row++)
    commit (session, drag (session, (PbCell){ 0, row }, (PbCell){ 1, 0 }));
  return pb_level_ref (pb_edit_session_get_level (session));
}

/* A new level with a cell of each entry that is carried. Some values need those: a goal may be
 * carried only if the board has what it counts. */
static PbLevel *
dup_varied (const PbFormatTrial *trial, const PbPack *pack)
{
  g_autoptr (PbEditSession) session = pb_edit_session_new (trial->editor);
  g_autoptr (PbLevel) level = pb_target_new_level (pack, trial->format);
  PbArea board = pb_level_get_board (level);

  pb_edit_session_set_level (session, level);
  for (int entry = 0; entry < trial->n_entries; entry++)
    if (trial->entries[entry] == OUTCOME_CARRIED)
      {
        pb_edit_session_take_entry (session, entry);
        commit (session,
                drag (session, (PbCell){ entry % board.cols, entry / board.cols % board.rows },
                      (PbCell){ 0, 0 }));
      }
  return pb_level_ref (pb_edit_session_get_level (session));
}

PbFormatTrial *
pb_format_trial_new (const PbPack *pack, const PbFormat *format, PbLevel *level)
{
  PbFormatTrial *trial = g_atomic_rc_box_new0 (PbFormatTrial);
  g_autoptr (PbLevel) sparse = NULL;
  g_autoptr (PbLevel) varied = NULL;

  trial->format = format;
  trial->editor = pb_game_get_editor (pb_level_get_game (level));
  while (trial->editor->palette[trial->n_entries].value != NULL)
    trial->n_entries++;
  trial->entries = g_new0 (Outcome, trial->n_entries);
  trial->tools = g_hash_table_new (NULL, NULL);
  trial->fields = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  if (!pb_target_is_comparable (format))
    return trial;

  sparse = dup_sparse (trial->editor, level);
  try_on (trial, pack, level);
  try_on (trial, pack, sparse);
  varied = dup_varied (trial, pack);
  try_on (trial, pack, varied);
  return trial;
}

/* The result */

PbFormatTrial *
pb_format_trial_ref (PbFormatTrial *trial)
{
  return g_atomic_rc_box_acquire (trial);
}

static void
trial_clear (gpointer data)
{
  PbFormatTrial *trial = data;

  g_free (trial->entries);
  g_hash_table_unref (trial->tools);
  g_hash_table_unref (trial->fields);
}

void
pb_format_trial_unref (PbFormatTrial *trial)
{
  g_atomic_rc_box_release_full (trial, trial_clear);
}

const PbFormat *
pb_format_trial_get_format (const PbFormatTrial *trial)
{
  return trial->format;
}

gboolean
pb_format_trial_loses_entry (const PbFormatTrial *trial, int entry)
{
  return trial != NULL && trial->entries[entry] == OUTCOME_LOST;
}

gboolean
pb_format_trial_loses_tool (const PbFormatTrial *trial, const PbTool *tool)
{
  return trial != NULL && look_up (trial->tools, tool) == OUTCOME_LOST;
}

gboolean
pb_format_trial_loses_size (const PbFormatTrial *trial)
{
  return trial != NULL && trial->size == OUTCOME_LOST;
}

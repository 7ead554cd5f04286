#include "pb-history.h"

typedef struct
{
  PbPack *pack;
  guint index_before;
  guint index_after;
  guint64 serial;
} Step;

struct _PbHistory
{
  GArray *steps; /* the first is the oldest pack that undo leads to */
  guint position;
  char *merge_key;
  guint64 last_serial;
};

static void
step_clear (gpointer step)
{
  pb_pack_unref (((Step *) step)->pack);
}

static Step *
current_step (const PbHistory *history)
{
  return &g_array_index (history->steps, Step, history->position);
}

PbHistory *
pb_history_new (PbPack *pack)
{
  PbHistory *history = g_new0 (PbHistory, 1);
  Step first = { .pack = pb_pack_ref (pack) };

  history->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (history->steps, step_clear);
  g_array_append_val (history->steps, first);
  return history;
}

void
pb_history_free (PbHistory *history)
{
  g_array_unref (history->steps);
  g_free (history->merge_key);
  g_free (history);
}

PbPack *
pb_history_get_pack (const PbHistory *history)
{
  return current_step (history)->pack;
}

void
pb_history_push (PbHistory *history,
                 PbPack *pack,
                 guint index_before,
                 guint index_after,
                 const char *merge_key)
{
  Step step = { pb_pack_ref (pack), index_before, index_after, ++history->last_serial };

  if (merge_key != NULL && g_strcmp0 (merge_key, history->merge_key) == 0)
    step.index_before = current_step (history)->index_before;
  else
    history->position++;

  g_array_set_size (history->steps, history->position);
  g_array_append_val (history->steps, step);
  if (history->position > PB_HISTORY_MAX_STEPS)
    {
      g_array_remove_index (history->steps, 0);
      history->position--;
    }
  pb_history_end_merge (history);
  history->merge_key = g_strdup (merge_key);
}

void
pb_history_end_merge (PbHistory *history)
{
  g_clear_pointer (&history->merge_key, g_free);
}

guint64
pb_history_get_next_serial (const PbHistory *history)
{
  return history->last_serial + 1;
}

void
pb_history_amend (PbHistory *history, guint64 first, PbAmendFunc func, gpointer user_data)
{
  for (guint i = 0; i < history->steps->len; i++)
    {
      Step *step = &g_array_index (history->steps, Step, i);
      g_autoptr (PbPack) old = step->serial >= first ? step->pack : NULL;

      if (old != NULL)
        step->pack = func (old, user_data);
    }
}

gboolean
pb_history_can_undo (const PbHistory *history)
{
  return history->position > 0;
}

gboolean
pb_history_can_redo (const PbHistory *history)
{
  return history->position + 1 < history->steps->len;
}

guint
pb_history_undo (PbHistory *history)
{
  guint index = current_step (history)->index_before;

  g_return_val_if_fail (pb_history_can_undo (history), 0);

  pb_history_end_merge (history);
  history->position--;
  return index;
}

guint
pb_history_redo (PbHistory *history)
{
  g_return_val_if_fail (pb_history_can_redo (history), 0);

  history->position++;
  return current_step (history)->index_after;
}

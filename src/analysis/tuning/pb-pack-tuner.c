/* An order ties the levels together, so they are settled in rounds. Those that are not tuned are
 * settled from the start. Each round searches the others within the room that their settled
 * neighbours leave, and then settles the longest run of results that agree with one another: first
 * of the levels that need no change, then of those that reach their targets, and last of the rest.
 */

#include "pb-pack-tuner.h"

#include "pb-curve.h"
#include "pb-tune-level.h"

/* How often a board is searched for again because another level has it. */
#define MAX_REDRAWS 4

/* A level of the pack. */
typedef struct
{
  gboolean is_settled;
  gboolean is_read;
  PbReading before;
  PbTuning *tuning; /* the latest */
  double *ranks;    /* of each number, in that or else in the level itself */
  double change;    /* from 0 to 1: how far those are from the level's own */
} Entry;

typedef struct
{
  const PbTuneRequest *request;
  PbWork *work;
  guint n_numbers;
  PbOrder *orders; /* of each number: never falls, never rises or free */
  int *pulls;
  guint n_entries;
  Entry *entries;

  GArray *open;         /* guint: the levels that this round works on */
  gboolean only_leaves; /* it reads them, and leaves those that are on target */
} Tuner;

static void
tuner_clear (Tuner *tuner)
{
  for (guint i = 0; i < tuner->n_entries; i++)
    {
      g_clear_pointer (&tuner->entries[i].tuning, pb_tuning_unref);
      g_free (tuner->entries[i].ranks);
    }
  g_free (tuner->entries);
  g_free (tuner->orders);
  g_free (tuner->pulls);
  g_array_unref (tuner->open);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tuner, tuner_clear)

static const PbTunedNumber *
get_number (const PbTuneRequest *request, guint n)
{
  return &g_array_index (request->numbers, PbTunedNumber, n);
}

static guint
get_index (const GArray *indices, guint i)
{
  return g_array_index (indices, guint, i);
}

/* Orders */

/* The way in which a number follows the targets. Where they are level, a pack gets harder. */
static PbOrder
follow_targets (const PbTuneRequest *request, int pull)
{
  PbInterval first = pb_tune_get_target (request, get_index (request->indices, 0));
  PbInterval last = pb_tune_get_target (request,
                                        get_index (request->indices, request->indices->len - 1));
  double rise = (last.low + last.high) - (first.low + first.high);

  if (rise == 0)
    rise = pb_measure_get_harder_sign (request->measure);
  return rise * pull < 0 ? PB_ORDER_NEVER_RISES : PB_ORDER_NEVER_FALLS;
}

static gboolean
study_numbers (Tuner *tuner, GError **error)
{
  const PbTuneRequest *request = tuner->request;
  PbWork work = { pb_work_get_cancellable (tuner->work), tuner->work->n_threads };

  for (guint n = 0; n < tuner->n_numbers; n++)
    {
      const PbTunedNumber *number = get_number (request, n);
      PbOrder order = pb_order_resolve (number->order, request->pack, number->key,
                                        request->indices->len);

      if ((tuner->n_numbers > 1 || order == PB_ORDER_ONE_WAY)
          && !pb_tune_find_pull (request, number->key, &work, &tuner->pulls[n], error))
        return FALSE;
      tuner->orders[n] = order == PB_ORDER_ONE_WAY ? follow_targets (request, tuner->pulls[n])
                                                   : order;
    }
  return TRUE;
}

static gboolean
has_order (const Tuner *tuner)
{
  for (guint n = 0; n < tuner->n_numbers; n++)
    if (tuner->orders[n] != PB_ORDER_FREE)
      return TRUE;
  return FALSE;
}

/* Number @n of the nearest settled level that has it, from @index in the direction of @step. */
static double
find_neighbour (const Tuner *tuner, guint index, guint n, int step)
{
  for (gint64 i = (gint64) index + step; i >= 0 && i < tuner->n_entries; i += step)
    if (tuner->entries[i].is_settled && !isnan (tuner->entries[i].ranks[n]))
      return tuner->entries[i].ranks[n];
  return NAN;
}

static PbInterval
get_room (const Tuner *tuner, guint index, guint n)
{
  PbInterval bounds = get_number (tuner->request, n)->bounds;
  int up = tuner->orders[n] == PB_ORDER_NEVER_FALLS ? 1 : -1;
  double low;
  double high;

  if (tuner->orders[n] == PB_ORDER_FREE)
    return bounds;

  /* fmax() and fmin() pass over a NAN. Neighbours that are out of order leave the span between. */
  low = fmin (fmax (find_neighbour (tuner, index, n, -up), bounds.low), bounds.high);
  high = fmax (fmin (find_neighbour (tuner, index, n, up), bounds.high), bounds.low);
  return (PbInterval){ MIN (low, high), MAX (low, high) };
}

static gboolean
is_in_room (const Tuner *tuner, guint index)
{
  for (guint n = 0; n < tuner->n_numbers; n++)
    {
      PbInterval room = get_room (tuner, index, n);
      double rank = tuner->entries[index].ranks[n];

      if (rank < room.low || rank > room.high)
        return FALSE;
    }
  return TRUE;
}

/* Searching */

static GArray *
list_dials (const Tuner *tuner, guint index)
{
  GArray *dials = g_array_new (FALSE, FALSE, sizeof (PbDial));

  for (guint n = 0; n < tuner->n_numbers; n++)
    {
      const PbTunedNumber *number = get_number (tuner->request, n);
      PbDial dial = { number->key, number->bounds, get_room (tuner, index, n), tuner->pulls[n] };

      if (!isnan (tuner->entries[index].ranks[n]))
        g_array_append_val (dials, dial);
    }
  return dials;
}

/* Takes @tuning. Only its own entry changes, and other threads read only settled ones. */
static void
record (Tuner *tuner, PbTuning *tuning)
{
  const PbTuneRequest *request = tuner->request;
  Entry *entry = &tuner->entries[tuning->index];

  if (entry->tuning != NULL)
    pb_tuning_unref (entry->tuning);
  else if (request->indices->len > 1)
    pb_work_advance (tuner->work, 1);

  entry->tuning = tuning;
  entry->change = 0;
  for (guint n = 0; n < tuner->n_numbers; n++)
    {
      double own = pb_level_get_rank (tuning->before, get_number (request, n)->key);
      double rank = pb_level_get_rank (tuning->after.level, get_number (request, n)->key);

      entry->ranks[n] = rank;
      if (!isnan (own) && rank != own)
        entry->change += fmin (fabs (rank - own) / (fabs (rank) + fabs (own)), 1)
                         / tuner->n_numbers;
    }

  if (request->on_tuning != NULL)
    request->on_tuning (tuning, request->user_data);
}

static gboolean
work_on_level (int i, gpointer user_data, GError **error)
{
  Tuner *tuner = user_data;
  const PbTuneRequest *request = tuner->request;
  guint index = get_index (tuner->open, i);
  Entry *entry = &tuner->entries[index];
  int n_threads = tuner->work->n_threads > 0 ? tuner->work->n_threads
                                             : (int) g_get_num_processors ();
  PbWork share = { tuner->work->cancellable, MAX (n_threads / (int) tuner->open->len, 1) };
  PbWork *work = request->indices->len > 1 ? &share : tuner->work;
  g_autoptr (GArray) dials = list_dials (tuner, index);
  PbTuning *tuning;

  if (!entry->is_read
      && !pb_measure_read (request->measure, pb_pack_get_level (request->pack, index),
                           request->batch, work, &entry->before, error))
    return FALSE;
  entry->is_read = TRUE;

  if (entry->tuning == NULL && is_in_room (tuner, index)
      && pb_reading_meets_target (&entry->before, pb_tune_get_target (request, index)))
    tuning = pb_tune_leave_level (request, index, &entry->before);
  else if (tuner->only_leaves)
    return TRUE;
  else if ((tuning = pb_tune_level (request, index, &entry->before, dials, NULL, work, error))
           == NULL)
    return FALSE;

  record (tuner, tuning);
  return TRUE;
}

/* Gives a result within its room to each level that is not settled. */
static gboolean
run_round (Tuner *tuner, GError **error)
{
  PbWork work = { tuner->work->cancellable, tuner->work->n_threads };

  g_array_set_size (tuner->open, 0);
  for (guint i = 0; i < tuner->n_entries; i++)
    if (!tuner->entries[i].is_settled
        && (tuner->entries[i].tuning == NULL || !is_in_room (tuner, i)))
      g_array_append_val (tuner->open, i);
  return pb_work_for_each (&work, (int) tuner->open->len, work_on_level, tuner, error);
}

/* Settling */

static gboolean
may_follow (const Tuner *tuner, guint earlier, guint later)
{
  for (guint n = 0; n < tuner->n_numbers; n++)
    if (!pb_order_allows (tuner->orders[n], tuner->entries[earlier].ranks[n],
                          tuner->entries[later].ranks[n]))
      return FALSE;
  return TRUE;
}

/* The levels with a result that are not settled. If some of them are on target, only those. */
static GArray *
list_candidates (const Tuner *tuner)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (guint));

  for (int takes_misses = 0; takes_misses < 2 && candidates->len == 0; takes_misses++)
    for (guint i = 0; i < tuner->n_entries; i++)
      {
        const Entry *entry = &tuner->entries[i];

        if (!entry->is_settled && entry->tuning != NULL
            && (takes_misses || entry->tuning->after.reached))
          g_array_append_val (candidates, i);
      }
  return candidates;
}

/* Settles the longest chain of candidates that may follow one another, and of equally long ones
 * that which changes least. Returns FALSE if there was no candidate. */
static gboolean
settle_chain (Tuner *tuner)
{
  g_autoptr (GArray) candidates = list_candidates (tuner);
  int count = (int) candidates->len;
  g_autofree double *worth = g_new (double, count); /* of the best chain that ends at each */
  g_autofree int *previous = g_new (int, count);
  int last = -1;

  for (int i = 0; i < count; i++)
    {
      previous[i] = -1;
      for (int j = 0; j < i; j++)
        if ((previous[i] < 0 || worth[j] > worth[previous[i]])
            && may_follow (tuner, get_index (candidates, j), get_index (candidates, i)))
          previous[i] = j;

      worth[i] = (previous[i] >= 0 ? worth[previous[i]] : 0) + 1
                 - tuner->entries[get_index (candidates, i)].change / (count + 1);
      if (last < 0 || worth[i] > worth[last])
        last = i;
    }

  /* A level that lacks a number may link two that disagree on it. */
  for (int i = last; i >= 0; i = previous[i])
    if (i == last || is_in_room (tuner, get_index (candidates, i)))
      tuner->entries[get_index (candidates, i)].is_settled = TRUE;
  return count > 0;
}

/* Repeats */

static void
add_layout (GHashTable *layouts, const PbLevel *level)
{
  GBytes *fingerprint = pb_level_dup_fingerprint (level);

  if (fingerprint != NULL)
    g_hash_table_add (layouts, fingerprint);
}

static gboolean
is_repeat (GHashTable *layouts, const PbLevel *level)
{
  g_autoptr (GBytes) fingerprint = pb_level_dup_fingerprint (level);

  return fingerprint != NULL && g_hash_table_contains (layouts, fingerprint);
}

/* Looks for a board that is none of @layouts and does as well. */
static gboolean
redraw (Tuner *tuner, guint index, GHashTable *layouts, GError **error)
{
  PbWork work = { tuner->work->cancellable, tuner->work->n_threads };
  g_autoptr (GArray) dials = list_dials (tuner, index);
  g_autoptr (GPtrArray) avoided = pb_levels_new ();
  const Entry *entry = &tuner->entries[index];

  while (avoided->len < MAX_REDRAWS && is_repeat (layouts, entry->tuning->after.level))
    {
      g_autoptr (PbTuning) tuning = NULL;

      g_ptr_array_add (avoided, pb_level_ref (entry->tuning->after.level));
      tuning = pb_tune_level (tuner->request, index, &entry->before, dials, avoided, &work, error);
      if (tuning == NULL)
        return FALSE;
      if (!tuning->after.reached)
        break;
      record (tuner, g_steal_pointer (&tuning));
    }
  return TRUE;
}

/* Boards that begin alike, such as bare ones, may well be given the same change. */
static gboolean
redraw_repeats (Tuner *tuner, GError **error)
{
  g_autoptr (GHashTable) layouts = g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                          (GDestroyNotify) g_bytes_unref, NULL);

  for (guint i = 0; i < tuner->n_entries; i++)
    add_layout (layouts, pb_pack_get_level (tuner->request->pack, i));

  for (guint i = 0; i < tuner->n_entries; i++)
    if (tuner->entries[i].tuning != NULL && pb_tuning_has_changes (tuner->entries[i].tuning))
      {
        if (!redraw (tuner, i, layouts, error))
          return FALSE;
        add_layout (layouts, tuner->entries[i].tuning->after.level);
      }
  return TRUE;
}

static gboolean
run_rounds (Tuner *tuner, GError **error)
{
  if (tuner->n_numbers == 0)
    return run_round (tuner, error) && redraw_repeats (tuner, error);
  if (!has_order (tuner))
    return run_round (tuner, error);

  tuner->only_leaves = TRUE;
  if (!run_round (tuner, error))
    return FALSE;
  settle_chain (tuner);

  tuner->only_leaves = FALSE;
  do
    if (!run_round (tuner, error))
      return FALSE;
  while (settle_chain (tuner));
  return TRUE;
}

GPtrArray *
pb_tune_pack (const PbTuneRequest *request, PbWork *work, GError **error)
{
  g_autoptr (GPtrArray) tunings = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_tuning_unref);
  PbWork own_work = { 0 };
  g_auto (Tuner) tuner = {
    .request = request,
    .work = work != NULL ? work : &own_work,
    .n_numbers = request->numbers->len,
    .orders = g_new (PbOrder, request->numbers->len),
    .pulls = g_new0 (int, request->numbers->len),
    .n_entries = pb_pack_get_length (request->pack),
    .entries = g_new0 (Entry, pb_pack_get_length (request->pack)),
    .open = g_array_new (FALSE, FALSE, sizeof (guint)),
  };

  for (guint i = 0; i < tuner.n_entries; i++)
    {
      tuner.entries[i].is_settled = TRUE;
      tuner.entries[i].ranks = g_new (double, tuner.n_numbers);
      for (guint n = 0; n < tuner.n_numbers; n++)
        tuner.entries[i].ranks[n] = pb_level_get_rank (pb_pack_get_level (request->pack, i),
                                                       get_number (request, n)->key);
    }
  for (guint i = 0; i < request->indices->len; i++)
    tuner.entries[get_index (request->indices, i)].is_settled = FALSE;

  if (request->indices->len > 0 && (!study_numbers (&tuner, error) || !run_rounds (&tuner, error)))
    return NULL;

  for (guint i = 0; i < request->indices->len; i++)
    g_ptr_array_add (tunings,
                     pb_tuning_ref (tuner.entries[get_index (request->indices, i)].tuning));
  return g_steal_pointer (&tunings);
}

PbPack *
pb_pack_with_tunings (const PbPack *pack, const GPtrArray *tunings)
{
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    g_ptr_array_add (levels, pb_pack_get_level (pack, i));
  for (guint i = 0; i < tunings->len; i++)
    {
      const PbTuning *tuning = tunings->pdata[i];

      levels->pdata[tuning->index] = tuning->after.level;
    }
  return pb_pack_with_levels (pack, levels);
}

char *
pb_tune_describe_breaches (const PbTuneRequest *request, const PbPack *tuned)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint n = 0; n < request->numbers->len; n++)
    {
      const PbTunedNumber *number = get_number (request, n);
      g_autofree char *breach = pb_order_describe_breach (
        pb_order_resolve (number->order, request->pack, number->key, request->indices->len), tuned,
        number->key);

      if (breach != NULL)
        g_string_append_printf (text, text->len > 0 ? " %s" : "%s", breach);
    }
  return text->len > 0 ? g_string_free (g_steal_pointer (&text), FALSE) : NULL;
}

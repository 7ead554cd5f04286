#include "match3-search.h"

#include "match3-stock.h"

#include <string.h>

#define WORD sizeof (guint64)
#define N_WORDS(bytes) (((bytes) + WORD - 1) / WORD)
#define MAX_PLAIN_KEY_WORDS 24
#define MAX_KEY_WORDS (MAX_PLAIN_KEY_WORDS + N_WORDS (sizeof (Progress) + sizeof (Match3Layers)))
#define FIRST_N_SLOTS 64
#define NO_STEP G_MAXUINT32

/* A position has several swaps, so a layer beyond this share of the budget could not be finished.
 * Not storing it is what bounds memory. */
#define BUDGET_PER_POSITION 6
#define MIN_CAPACITY 4096
#define MAX_CAPACITY 2000000

/* A move on a board with layers takes about as long as this many on a plain one. */
#define LAYERED_COST 8

/* The part of a key that only levels with optional mechanics have, before their layers. */
typedef struct
{
  int time_ms; /* 0 without a time limit */
  int score;
  int n_dropped;
  int jelly_left;
  int crates_left;
  int n_jelly_cells;
  int n_crates;
  int n_locks;
  int n_set_off;
  int acorns_to_come;
} Progress;

/* The last move of a line, and through @previous the ones before it. */
typedef struct
{
  guint32 previous;
  guint8 a;
  guint8 b;
} Step;

/* The positions after some number of moves. A record is a key, then the words of the openings that
 * lead to it, then its Step's index. */
typedef struct
{
  GArray *records;
  guint32 *slots; /* the transposition table: a record's index plus 1, or 0 */
  guint n_slots;
} Layer;

typedef struct
{
  Match3Search *search;
  gsize key_words;
  gsize opening_words;
  int most_wanted[MATCH3_N_TILES]; /* collecting more than this changes nothing */
  int score_wanted;                /* nor does more of these */
  int crates_wanted;
  int specials_wanted;
  gboolean has_progress;
  guint capacity; /* of a layer */
  gboolean stops_at_win;
  gboolean has_won;

  GArray *steps;
  Layer next;
  Match3Openings unfinished; /* a line after these was left out */
} Pass;

typedef struct
{
  int distance;
  guint index;
} Rank;

void
match3_openings_join (Match3Openings *openings, const Match3Openings *others)
{
  for (gsize i = 0; i < G_N_ELEMENTS (openings->words); i++)
    openings->words[i] |= others->words[i];
}

int
match3_openings_count (const Match3Openings *openings)
{
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (openings->words); i++)
    count += __builtin_popcountll (openings->words[i]);
  return count;
}

static Match3Openings
only (int opening)
{
  Match3Openings openings = { 0 };

  openings.words[opening / 64] = (guint64) 1 << opening % 64;
  return openings;
}

/* Keys hold all that decides how a game goes on, but for the moves left, which a layer shares. */

static gsize
count_plain_words (int cols)
{
  return 1 + N_WORDS (MATCH3_N_COLORS * sizeof (int)) + cols + N_WORDS (cols * sizeof (guint16));
}

static gsize
get_columns_size (const Match3Level *level)
{
  return level->is_plain ? 0 : level->board.cols * WORD;
}

static gsize
get_fuses_size (const Match3Level *level)
{
  return level->layers.has_fuses ? (gsize) level->board.cols * MATCH3_MAX_SIDE : 0;
}

static gsize
count_key_words (const Pass *pass)
{
  const Match3Level *level = pass->search->level;

  return count_plain_words (level->board.cols)
         + N_WORDS (pass->has_progress * sizeof (Progress) + 2 * get_columns_size (level)
                    + get_fuses_size (level));
}

static void
pack_progress (const Pass *pass, const Match3State *state, guint8 *bytes)
{
  const Match3Level *level = pass->search->level;
  gsize size = get_columns_size (level);
  Progress progress = {
    .time_ms = level->time_limit_ms > 0 ? (int) state->base.time_ms : 0,
    .score = MIN (state->score, pass->score_wanted),
    .n_dropped = state->n_dropped,
    .jelly_left = state->jelly_left,
    .crates_left = state->crates_left,
    .n_jelly_cells = state->n_jelly_cells,
    .n_crates = MIN (state->n_crates, pass->crates_wanted),
    .n_locks = state->n_locks,
    .n_set_off = MIN (state->n_set_off, pass->specials_wanted),
    .acorns_to_come = state->acorns_to_come,
  };

  memcpy (bytes, &progress, sizeof progress);
  bytes += sizeof progress;
  memcpy (bytes, state->layers.things, size);
  memcpy (bytes + size, state->layers.covers, size);
  memcpy (bytes + 2 * size, state->layers.fuses, get_fuses_size (level));
}

static void
unpack_progress (const Pass *pass, const guint8 *bytes, Match3State *state)
{
  const Match3Level *level = pass->search->level;
  gsize size = get_columns_size (level);
  Progress progress;

  memcpy (&progress, bytes, sizeof progress);
  state->base.time_ms = progress.time_ms;
  state->score = progress.score;
  state->n_dropped = progress.n_dropped;
  state->jelly_left = progress.jelly_left;
  state->crates_left = progress.crates_left;
  state->n_jelly_cells = progress.n_jelly_cells;
  state->n_crates = progress.n_crates;
  state->n_locks = progress.n_locks;
  state->n_set_off = progress.n_set_off;
  state->acorns_to_come = progress.acorns_to_come;

  bytes += sizeof progress;
  memcpy (state->layers.things, bytes, size);
  memcpy (state->layers.covers, bytes + size, size);
  memcpy (state->layers.fuses, bytes + 2 * size, get_fuses_size (level));
}

static void
pack (const Pass *pass, const Match3State *state, guint64 *key)
{
  int cols = state->board.cols;
  int collected[MATCH3_N_COLORS];

  for (int i = 0; i < MATCH3_N_COLORS; i++)
    collected[i] = MIN (state->collected[MATCH3_RED + i], pass->most_wanted[MATCH3_RED + i]);

  if (pass->has_progress)
    pack_progress (pass, state, (guint8 *) (key + count_plain_words (cols)));

  *key++ = state->rng.state;
  memcpy (key, collected, sizeof collected);
  key += N_WORDS (sizeof collected);
  memcpy (key, state->board.columns + MATCH3_PADDING, cols * WORD);
  memcpy (key + cols, state->n_drawn, N_WORDS (cols * sizeof (guint16)) * WORD);
}

static void
unpack (const Pass *pass, const guint64 *key, Match3State *state)
{
  int cols = state->board.cols;

  if (pass->has_progress)
    unpack_progress (pass, (const guint8 *) (key + count_plain_words (cols)), state);

  state->rng.state = *key++;
  memcpy (state->collected + MATCH3_RED, key, MATCH3_N_COLORS * sizeof (int));
  key += N_WORDS (MATCH3_N_COLORS * sizeof (int));
  memcpy (state->board.columns + MATCH3_PADDING, key, cols * WORD);
  memcpy (state->n_drawn, key + cols, cols * sizeof (guint16));
}

/* Layers */

static gsize
count_record_words (const Pass *pass)
{
  return pass->key_words + pass->opening_words + 1;
}

static GArray *
records_new (const Pass *pass)
{
  return g_array_new (FALSE, FALSE, count_record_words (pass) * WORD);
}

static guint64 *
record_at (const Pass *pass, const GArray *records, guint index)
{
  return (guint64 *) (gpointer) records->data + index * count_record_words (pass);
}

static Match3Openings
openings_of (const Pass *pass, const guint64 *record)
{
  Match3Openings openings = { 0 };

  memcpy (openings.words, record + pass->key_words, pass->opening_words * WORD);
  return openings;
}

/* The slot that holds @key, or else the free one where it belongs. */
static guint32 *
find_slot (const Pass *pass, const guint64 *key)
{
  const Layer *layer = &pass->next;
  guint64 hash = 0;

  for (gsize i = 0; i < pass->key_words; i++)
    hash = (hash ^ hash >> 29 ^ key[i]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  for (guint i = hash >> 32;; i++)
    {
      guint32 *slot = &layer->slots[i & (layer->n_slots - 1)];

      if (*slot == 0
          || memcmp (record_at (pass, layer->records, *slot - 1), key, pass->key_words * WORD) == 0)
        return slot;
    }
}

static void
resize_table (Pass *pass, guint n_slots)
{
  g_free (pass->next.slots);
  pass->next.slots = g_new0 (guint32, n_slots);
  pass->next.n_slots = n_slots;
  for (guint i = 0; i < pass->next.records->len; i++)
    *find_slot (pass, record_at (pass, pass->next.records, i)) = i + 1;
}

static void
store (Pass *pass, const Match3State *state, const Match3Openings *openings, Step step)
{
  GArray *records = pass->next.records;
  guint64 record[MAX_KEY_WORDS + G_N_ELEMENTS (openings->words) + 1];
  guint32 *slot;

  memset (record, 0, count_record_words (pass) * WORD);
  pack (pass, state, record);
  slot = find_slot (pass, record);
  if (*slot == 0 && records->len == pass->capacity)
    {
      match3_openings_join (&pass->unfinished, openings);
      return;
    }

  if (*slot == 0)
    {
      record[count_record_words (pass) - 1] = pass->steps->len;
      g_array_append_val (pass->steps, step);
      *slot = g_array_append_vals (records, record, 1)->len;
    }
  for (gsize i = 0; i < pass->opening_words; i++)
    record_at (pass, records, *slot - 1)[pass->key_words + i] |= openings->words[i];

  if (2 * records->len > pass->next.n_slots)
    resize_table (pass, 4 * pass->next.n_slots);
}

/* Hands over the layer that has been filled, and begins an empty one. */
static GArray *
take_layer (Pass *pass)
{
  GArray *records = pass->next.records;

  pass->next.records = records_new (pass);
  resize_table (pass, FIRST_N_SLOTS);
  return records;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return ((const Rank *) a)->distance - ((const Rank *) b)->distance;
}

/* The order in which to expand @records: if they are more than @width, nearest to a win first. */
static GArray *
rank (const Pass *pass, const GArray *records, guint width)
{
  const Match3Level *level = pass->search->level;
  GArray *ranks = g_array_sized_new (FALSE, FALSE, sizeof (Rank), records->len);
  Match3State state = pass->search->start;

  for (guint i = 0; i < records->len; i++)
    {
      Rank entry = { .index = i };
      if (records->len > width)
        {
          unpack (pass, record_at (pass, records, i), &state);
          entry.distance = match3_guess_distance (&state, level);
        }
      g_array_append_val (ranks, entry);
    }

  if (records->len > width)
    g_array_sort (ranks, compare_ranks);
  return ranks;
}

/* Moves */

static void
note_win (Pass *pass, const Match3State *state, const Match3Openings *openings, Step step)
{
  Match3Search *search = pass->search;
  guint length = search->level->moves - state->moves_left;

  pass->has_won = TRUE;
  match3_openings_join (&search->won, openings);
  if (search->win->len > 0 && search->win->len <= length)
    return;

  g_array_set_size (search->win, length);
  while (length-- > 0)
    {
      g_array_index (search->win, PbInput, length) =
        (PbInput){ .command = MATCH3_COMMAND_SWAP, .a = step.a, .b = step.b };
      if (step.previous != NO_STEP)
        step = g_array_index (pass->steps, Step, step.previous);
    }
}

static void
note_halt (Match3Search *search, const Match3State *state, const Match3Openings *openings)
{
  match3_openings_join (&search->halted, openings);
  if (search->halt.base.status == PB_STATUS_HALTED)
    return;

  search->halt = *state;
  while (!match3_openings_has (openings, search->halt_opening))
    search->halt_opening++;
}

static void
play (Match3Search *search, const Match3State *before, Match3Swap swap, Match3State *after)
{
  guint64 cost = search->level->is_plain ? 1 : LAYERED_COST;

  do
    {
      *after = *before;
      match3_play_move (after, search->level, swap);
      search->budget -= MIN (search->budget, cost * ((after->clear_step + 1) / 2));
    }
  while (after->base.status == PB_STATUS_HALTED && search->mend != NULL
         && search->mend (after, search->mend_data));

  search->n_cascades += after->clear_step - 1;
  for (int col = 0; col < MATCH3_MAX_SIDE; col++)
    search->most_drawn[col] = MAX (search->most_drawn[col], after->n_drawn[col]);
}

static gboolean
has_stopped (const Pass *pass)
{
  return (pass->stops_at_win && pass->has_won) || match3_search_is_spent (pass->search);
}

/* Makes swap number @index of @before, which the line that ends with step @previous has reached. */
static void
follow (Pass *pass,
        const Match3State *before,
        int index,
        const Match3Openings *openings,
        guint32 previous)
{
  Match3Search *search = pass->search;
  Match3Swap swap = match3_swaps_get (&before->swaps, &before->board, index);
  PbInput input = match3_input_swap (swap);
  Step step = { previous, input.a, input.b };
  Match3State after;

  if (has_stopped (pass))
    {
      match3_openings_join (&pass->unfinished, openings);
      return;
    }

  play (search, before, swap, &after);
  if (search->visit != NULL)
    search->visit (&after, openings, search->visit_data);

  if (after.base.status == PB_STATUS_PLAYING)
    store (pass, &after, openings, step);
  else if (after.base.status == PB_STATUS_WON)
    note_win (pass, &after, openings, step);
  else if (after.base.status == PB_STATUS_HALTED)
    note_halt (search, &after, openings);
}

/* Makes every move from the best @width positions of the layer after @n_moves. */
static void
expand_layer (Pass *pass, int n_moves, guint width)
{
  g_autoptr (GArray) records = take_layer (pass);
  g_autoptr (GArray) ranks = rank (pass, records, width);
  Match3State state = pass->search->start;

  state.moves_left -= n_moves;
  for (guint i = 0; i < ranks->len; i++)
    {
      const guint64 *record = record_at (pass, records, g_array_index (ranks, Rank, i).index);
      Match3Openings openings = openings_of (pass, record);

      if (i >= width || has_stopped (pass))
        {
          match3_openings_join (&pass->unfinished, &openings);
          continue;
        }

      unpack (pass, record, &state);
      state.n_swaps = match3_level_find_swaps (pass->search->level, &state.board, &state.layers,
                                               &state.swaps);
      for (int swap = 0; swap < state.n_swaps; swap++)
        follow (pass, &state, swap, &openings, record[count_record_words (pass) - 1]);
    }
}

/* Passes */

static void
lay_out_keys (Pass *pass)
{
  const Match3Level *level = pass->search->level;

  for (const Match3Goal *goal = level->goals; goal < level->goals + level->n_goals; goal++)
    if (goal->type == MATCH3_GOAL_COLLECT)
      pass->most_wanted[goal->tile] = MAX (pass->most_wanted[goal->tile], goal->count);
    else if (goal->type == MATCH3_GOAL_SCORE)
      pass->score_wanted = MAX (pass->score_wanted, goal->count);
    else if (goal->type == MATCH3_GOAL_CRATES && goal->is_partial)
      pass->crates_wanted = MAX (pass->crates_wanted, goal->count);
    else if (goal->type == MATCH3_GOAL_SPECIALS)
      pass->specials_wanted = MAX (pass->specials_wanted, goal->count);

  pass->has_progress = !level->is_plain || pass->score_wanted > 0 || level->time_limit_ms > 0;
  pass->key_words = count_key_words (pass);
}

static void
begin_pass (Pass *pass, Match3Search *search, int opening)
{
  pass->search = search;
  lay_out_keys (pass);
  pass->opening_words = (search->start.n_swaps + 63) / 64;
  pass->capacity = CLAMP (search->budget / BUDGET_PER_POSITION, MIN_CAPACITY,
                          (gsize) MAX_CAPACITY * MAX_PLAIN_KEY_WORDS
                            / MAX (pass->key_words, MAX_PLAIN_KEY_WORDS));
  pass->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  pass->next.records = records_new (pass);
  resize_table (pass, FIRST_N_SLOTS);

  for (int i = 0; i < search->start.n_swaps; i++)
    {
      Match3Openings openings = only (i);

      if (opening == MATCH3_ALL_OPENINGS || opening == i)
        follow (pass, &search->start, i, &openings, NO_STEP);
      else
        match3_openings_join (&pass->unfinished, &openings);
    }
}

static void
end_pass (Pass *pass)
{
  for (guint i = 0; i < pass->next.records->len; i++)
    {
      Match3Openings openings = openings_of (pass, record_at (pass, pass->next.records, i));

      match3_openings_join (&pass->unfinished, &openings);
    }

  for (int i = 0; i < pass->search->start.n_swaps; i++)
    if (!match3_openings_has (&pass->unfinished, i))
      {
        Match3Openings opening = only (i);

        match3_openings_join (&pass->search->explored, &opening);
      }

  g_array_unref (pass->steps);
  g_array_unref (pass->next.records);
  g_free (pass->next.slots);
}

gboolean
match3_search_exhaust (Match3Search *search)
{
  Pass pass = { 0 };

  begin_pass (&pass, search, MATCH3_ALL_OPENINGS);
  for (int n_moves = 1; match3_openings_count (&pass.unfinished) == 0; n_moves++)
    {
      search->covered_moves = n_moves;
      if (pass.next.records->len == 0)
        break;
      expand_layer (&pass, n_moves, G_MAXUINT);
    }
  end_pass (&pass);
  return match3_openings_count (&pass.unfinished) == 0;
}

void
match3_search_beam (Match3Search *search, int opening, guint width)
{
  Pass pass = { .stops_at_win = TRUE };

  begin_pass (&pass, search, opening);
  for (int n_moves = 1; pass.next.records->len > 0; n_moves++)
    expand_layer (&pass, n_moves, width);
  end_pass (&pass);
}

Match3Search *
match3_search_new (const Match3Level *level, const PbSearch *limits)
{
  Match3Search *search = g_new0 (Match3Search, 1);

  search->level = level;
  search->budget = limits->budget;
  search->cancellable = limits->cancellable;
  search->win = g_array_new (FALSE, FALSE, sizeof (PbInput));
  match3_start (&search->start.base, level, limits->seed);
  /* A game that is over at the start has no openings. */
  if (search->start.base.status != PB_STATUS_PLAYING)
    search->start.n_swaps = 0;
  return search;
}

void
match3_search_free (Match3Search *search)
{
  g_array_unref (search->win);
  g_free (search);
}

gboolean
match3_search_is_spent (const Match3Search *search)
{
  return search->budget == 0 || g_cancellable_is_cancelled (search->cancellable);
}

Match3Swap
match3_search_get_opening (const Match3Search *search, int opening)
{
  return match3_swaps_get (&search->start.swaps, &search->start.board, opening);
}

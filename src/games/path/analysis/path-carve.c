/* A new head goes where nothing lies ahead of it but strands that were carved earlier. So it cannot
 * close a cycle, and cannot aim at its own body, which is cut from what is still open. */

#include "path-carve.h"

/* Threads to try before settling for one that leaves holes. */
#define MAX_TRIES 10
/* Open regions of this size or more are taken to be of use. */
#define MAX_POCKET 12
/* What one wave counts in the choice of a lane. */
#define WAVE_SCORE 256

/* A row or column, as seen from one of its ends. */
typedef struct
{
  int front; /* the first spot that is open, or holds a kept strand that is still there */
  int step;  /* inwards */
  int wave;  /* the latest among the strands before the front */
  int reach; /* from the front to the nearest strand of that wave */
} Lane;

typedef struct
{
  PathWeave *weave;
  PathLengths lengths;
  int longest_wanted; /* so that one strand does not take all of a small board */
  int difficulty;
  PbRng *rng;
  Lane *lanes;
  int n_lanes;
  int *waves; /* for each strand; 0 for a kept one that is still there */
  int n_waves;
  int *waiting; /* the kept strands that are still there */
  int n_waiting;
  gint64 rank;
} Carver;

static gboolean
is_open (const Carver *carver, int spot)
{
  return carver->weave->owners[spot] == PATH_SPOT_OPEN;
}

static int
count_exits (const Carver *carver, int spot)
{
  return path_weave_count_around (carver->weave, spot, PATH_SPOT_OPEN);
}

static gint64
take_turn (Carver *carver, int index, int wave)
{
  carver->waves[index] = wave;
  carver->n_waves = MAX (carver->n_waves, wave);
  return carver->rank += PATH_RANK_GAP;
}

/* Kept strands */

/* The open spots on the exit line of a kept strand; G_MAXINT if another one is in its way. */
static int
count_obstacles (const Carver *carver, int index, int limit)
{
  const PathStrand *strand = &carver->weave->strands[index];
  const gint16 *owners = carver->weave->owners;
  int count = 0;

  for (int spot = strand->head + strand->step; owners[spot] != PATH_SPOT_RIM && count <= limit;
       spot += strand->step)
    {
      if (owners[spot] >= 0 && owners[spot] != index && carver->waves[owners[spot]] == 0)
        return G_MAXINT;
      count += owners[spot] == PATH_SPOT_OPEN;
    }
  return count;
}

/* Lets a waiting strand leave, and gives up whatever is still open ahead of it. */
static void
release (Carver *carver, int place)
{
  int index = carver->waiting[place];
  PathStrand *strand = &carver->weave->strands[index];
  gint16 *owners = carver->weave->owners;
  int wave = 0;

  for (int spot = strand->head + strand->step; owners[spot] != PATH_SPOT_RIM; spot += strand->step)
    {
      if (owners[spot] == PATH_SPOT_OPEN)
        owners[spot] = PATH_SPOT_HOLE;
      else if (owners[spot] >= 0)
        wave = MAX (wave, carver->waves[owners[spot]]);
    }
  strand->rank = take_turn (carver, index, wave + 1);
  carver->waiting[place] = carver->waiting[--carver->n_waiting];
}

static void
release_free (Carver *carver)
{
  for (int place = carver->n_waiting - 1; place >= 0; place--)
    if (count_obstacles (carver, carver->waiting[place], 0) == 0)
      release (carver, place);
}

static void
release_cheapest (Carver *carver)
{
  int least = G_MAXINT;
  int best = 0;

  for (int place = 0; place < carver->n_waiting && least > 0; place++)
    {
      int count = count_obstacles (carver, carver->waiting[place], least);

      if (count < least)
        {
          least = count;
          best = place;
        }
    }
  release (carver, best);
}

/* Heads */

static void
add_lanes (Carver *carver, PbCell start, PbCell end, int step)
{
  carver->lanes[carver->n_lanes++] = (Lane){ path_weave_spot (carver->weave, start), step };
  carver->lanes[carver->n_lanes++] = (Lane){ path_weave_spot (carver->weave, end), -step };
}

/* Moves the front past all that has left. Returns whether a head fits there. */
static gboolean
advance (const Carver *carver, Lane *lane)
{
  for (;; lane->front += lane->step, lane->reach++)
    {
      int owner = carver->weave->owners[lane->front];

      if (owner == PATH_SPOT_OPEN)
        return is_open (carver, lane->front + lane->step);
      if (owner == PATH_SPOT_RIM || (owner >= 0 && carver->waves[owner] == 0))
        return FALSE;

      if (owner >= 0 && carver->waves[owner] >= lane->wave)
        {
          lane->wave = carver->waves[owner];
          lane->reach = 0;
        }
    }
}

/* A head behind the latest wave adds a wave, and one behind an early wave adds a choice. With
 * @slack, lanes that many waves off stand a chance too. Returns NULL if no head fits anywhere. */
static const Lane *
choose_lane (Carver *carver, gboolean deepens, int slack)
{
  const Lane *best = NULL;
  int best_score = G_MININT;
  int luck = WAVE_SCORE * 3 / 4 + WAVE_SCORE * slack;

  for (int i = 0; i < carver->n_lanes; i++)
    {
      Lane *lane = &carver->lanes[i];
      int score;

      if (!advance (carver, lane))
        continue;

      /* Within a wave, hard levels prefer a blocker that is far off. */
      score = WAVE_SCORE * (deepens ? lane->wave : -lane->wave)
              + MIN (lane->reach, 5) * (carver->difficulty - 50) / 4;
      if (score + luck <= best_score)
        continue;

      score += pb_rng_below (carver->rng, luck);
      if (score > best_score)
        {
          best = lane;
          best_score = score;
        }
    }
  return best;
}

/* Bodies */

static void
extend (Carver *carver, PathThread *thread, int spot)
{
  thread->spots[thread->length++] = spot;
  carver->weave->owners[spot] = PATH_SPOT_HOLE;
}

static void
set_owners (Carver *carver, const PathThread *thread, int owner)
{
  for (int i = 0; i < thread->length; i++)
    carver->weave->owners[thread->spots[i]] = (gint16) owner;
}

/* If the open region around @spot is too small for a strand, appends it to @pockets as holes. */
static gboolean
close_pocket (Carver *carver, int spot, PathThread *pockets)
{
  int enough = MIN (carver->lengths.min, MAX_POCKET);
  int first = pockets->length;

  if (first + enough + 4 > PATH_MAX_STRAND)
    return FALSE;

  extend (carver, pockets, spot);
  for (int i = first; i < pockets->length && pockets->length - first < enough; i++)
    for (int side = 0; side < 4; side++)
      if (is_open (carver, pockets->spots[i] + carver->weave->steps[side]))
        extend (carver, pockets, pockets->spots[i] + carver->weave->steps[side]);

  if (pockets->length - first < enough)
    return TRUE;

  while (pockets->length > first)
    carver->weave->owners[pockets->spots[--pockets->length]] = PATH_SPOT_OPEN;
  return FALSE;
}

/* Makes holes of the regions that @thread cuts off, and lists them in @pockets. */
static void
close_pockets (Carver *carver, const PathThread *thread, PathThread *pockets)
{
  pockets->length = 0;
  for (int i = 0; i < thread->length; i++)
    for (int side = 0; side < 4; side++)
      if (is_open (carver, thread->spots[i] + carver->weave->steps[side]))
        close_pocket (carver, thread->spots[i] + carver->weave->steps[side], pockets);
}

static gboolean
is_pocket (Carver *carver, int spot)
{
  PathThread pocket;
  gboolean is_small;

  pocket.length = 0;
  is_small = close_pocket (carver, spot, &pocket);
  set_owners (carver, &pocket, PATH_SPOT_OPEN);
  return is_small;
}

/* Where the tail goes next, or 0. It hugs what is carved, which nests the strands and leaves the
 * rest in one piece. Once it @is_long_enough, it goes on only into what would be cut off. */
static int
choose_step (Carver *carver, const PathThread *thread, gboolean is_long_enough)
{
  static const int weights[] = { 400, 24, 6, 2 }; /* by the exits that a spot has left */
  int tail = thread->spots[thread->length - 1];
  int straight = tail - thread->spots[thread->length - 2];
  int total = 0;
  int chosen = 0;

  for (int side = 0; side < 4; side++)
    {
      int step = carver->weave->steps[side];
      int weight;

      if (!is_open (carver, tail + step) || (is_long_enough && !is_pocket (carver, tail + step)))
        continue;

      weight = weights[count_exits (carver, tail + step)] * (step == straight ? 3 : 1);
      total += weight;
      if (pb_rng_below (carver->rng, total) < weight)
        chosen = tail + step;
    }
  return chosen;
}

/* Returns how many cells @thread would waste. It leaves the weave as it was. */
static int
spin (Carver *carver, const Lane *lane, PathThread *thread)
{
  int wanted = pb_rng_between (carver->rng, carver->lengths.min, carver->longest_wanted);
  PathThread pockets;
  int next = lane->front + lane->step;

  thread->length = 0;
  extend (carver, thread, lane->front);
  while (next != 0 && thread->length < carver->lengths.max)
    {
      extend (carver, thread, next);
      next = choose_step (carver, thread, thread->length >= wanted);
    }

  close_pockets (carver, thread, &pockets);
  set_owners (carver, &pockets, PATH_SPOT_OPEN);
  set_owners (carver, thread, PATH_SPOT_OPEN);
  return pockets.length + (thread->length < carver->lengths.min ? thread->length : 0);
}

/* Returns FALSE if no head fits anywhere. */
static gboolean
carve_strand (Carver *carver)
{
  gboolean deepens = pb_rng_below (carver->rng, 100) < carver->difficulty;
  int index = carver->weave->n_strands;
  int least_waste = G_MAXINT;
  int wave = 0;
  PathThread threads[2];
  PathThread *best = &threads[0];
  PathThread *spare = &threads[1];

  for (int try = 0; try < MAX_TRIES && least_waste > 0; try++)
    {
      const Lane *lane = choose_lane (carver, deepens, try / 3);
      PathThread *thread = spare;
      int waste;

      if (lane == NULL)
        return FALSE;

      waste = spin (carver, lane, thread);
      if (try == 0 || waste < least_waste)
        {
          least_waste = waste;
          wave = lane->wave + 1;
          spare = best;
          best = thread;
        }
    }

  if (best->length < carver->lengths.min)
    {
      carver->weave->owners[best->spots[0]] = PATH_SPOT_HOLE;
      return TRUE;
    }

  path_weave_lay (carver->weave, index, best, take_turn (carver, index, wave));
  close_pockets (carver, best, spare);
  return TRUE;
}

/* What is left of a dead end can stand in the way of every lane that leads further in. */
static gboolean
give_up_a_front (Carver *carver)
{
  for (int i = 0; i < carver->n_lanes; i++)
    if (is_open (carver, carver->lanes[i].front))
      {
        carver->weave->owners[carver->lanes[i].front] = PATH_SPOT_HOLE;
        return TRUE;
      }
  return FALSE;
}

int
path_carve (PathWeave *weave, PathLengths lengths, int difficulty, PbRng *rng)
{
  g_autofree Lane *lanes = g_new0 (Lane, 2 * (gsize) (weave->cols + weave->rows));
  g_autofree int *waves = g_new0 (int, weave->n_spots / 2);
  g_autofree int *waiting = g_new0 (int, weave->n_kept + 1);
  Carver carver = {
    .weave = weave,
    .lengths = lengths,
    .longest_wanted = CLAMP (weave->n_unfilled / 4, lengths.min, lengths.max),
    .difficulty = difficulty,
    .rng = rng,
    .lanes = lanes,
    .waves = waves,
    .waiting = waiting,
    .n_waiting = weave->n_kept,
  };

  for (int row = 0; row < weave->rows; row++)
    add_lanes (&carver, (PbCell){ 0, row }, (PbCell){ weave->cols - 1, row }, weave->steps[0]);
  for (int col = 0; col < weave->cols; col++)
    add_lanes (&carver, (PbCell){ col, 0 }, (PbCell){ col, weave->rows - 1 }, weave->steps[1]);
  for (int index = 0; index < weave->n_kept; index++)
    waiting[index] = index;
  for (int spot = 0; spot < weave->n_spots; spot++)
    if (is_open (&carver, spot) && count_exits (&carver, spot) == 0)
      weave->owners[spot] = PATH_SPOT_BLANK;

  for (;;)
    {
      int n_waiting = carver.n_waiting;

      release_free (&carver);
      if (carve_strand (&carver) || carver.n_waiting < n_waiting || give_up_a_front (&carver))
        continue;
      if (carver.n_waiting == 0)
        return carver.n_waves;
      release_cheapest (&carver);
    }
}

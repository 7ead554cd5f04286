/* A new head goes where nothing lies ahead of it but strands that were carved earlier. So it cannot
 * close a cycle, and cannot aim at its own body, which is cut from what is still open. */

#include "path-carve.h"

#include "path-lanes.h"

/* Threads to try before settling for one that leaves holes. */
#define MAX_TRIES 10
/* Open regions of this size or more are taken to be of use. */
#define MAX_POCKET 12
/* In Carver.room, above the count of exits. */
#define FREE 8

typedef struct
{
  PathWeave *weave;
  int steps[4]; /* the weave's */
  PathLengths lengths;
  int pocket_limit;   /* a free region of fewer spots is of no use */
  int longest_wanted; /* so that one strand does not take all of a small board */
  int difficulty;
  PbRng *rng;
  PathLanes *lanes;
  /* For each spot, FREE if it is open and not in the thread being tried, plus its exits: the
   * number of such spots around it. */
  gint16 *room;
  int n_waves;
  int *waiting; /* the kept strands that are still there */
  int n_waiting;
  gint64 rank;
} Carver;

/* The chance of a step to a spot, by its room. */
static const int step_weights[] = { [FREE] = 400, 24, 6, 2 };

/* A thread that is tried for the next strand. */
typedef struct
{
  PathThread thread;
  PathThread pockets; /* what it cuts off that is too small for a strand */
  int wave;
  int waste; /* in cells */
} Try;

static gboolean
is_free (const Carver *carver, int spot)
{
  return carver->room[spot] >= FREE;
}

/* @change is 1 to free @spot, or -1 to take it. */
static inline void
change_room (Carver *carver, int spot, int change)
{
  const int *steps = carver->steps;
  gint16 *room = &carver->room[spot];

  *room = (gint16) (*room + FREE * change);
#pragma GCC unroll 4
  for (int side = 0; side < 4; side++)
    room[steps[side]] = (gint16) (room[steps[side]] + change);
}

static void
change_room_along (Carver *carver, const PathThread *thread, int change)
{
  for (int i = 0; i < thread->length; i++)
    change_room (carver, thread->spots[i], change);
}

static void
make_hole (Carver *carver, int spot)
{
  carver->weave->owners[spot] = PATH_SPOT_HOLE;
  change_room (carver, spot, -1);
}

static void
give_up (Carver *carver, const PathThread *spots)
{
  for (int i = 0; i < spots->length; i++)
    make_hole (carver, spots->spots[i]);
  path_lanes_advance (carver->lanes, spots);
}

static gint64
take_turn (Carver *carver, int index, int wave)
{
  path_lanes_set_wave (carver->lanes, index, wave);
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
      if (owners[spot] >= 0 && owners[spot] != index
          && path_lanes_get_wave (carver->lanes, owners[spot]) == 0)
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
  const gint16 *owners = carver->weave->owners;
  int wave = 0;

  for (int spot = strand->head + strand->step; owners[spot] != PATH_SPOT_RIM; spot += strand->step)
    {
      if (owners[spot] == PATH_SPOT_OPEN)
        make_hole (carver, spot);
      else if (owners[spot] >= 0)
        wave = MAX (wave, path_lanes_get_wave (carver->lanes, owners[spot]));
    }
  strand->rank = take_turn (carver, index, wave + 1);
  carver->waiting[place] = carver->waiting[--carver->n_waiting];
  path_lanes_advance_all (carver->lanes);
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

/* Pockets: free regions that are too small for a strand */

/* A quick test, which most spots fail: with its exits alone, a spot has room enough. */
static gboolean
may_be_in_pocket (const Carver *carver, int spot)
{
  return (guint) (carver->room[spot] - FREE) < (guint) carver->pocket_limit - 1;
}

/* Lists @spot if it is free. It then no longer is, so that it is listed once, but the exits around
 * it stay as they are. */
static void
list_spot (Carver *carver, PathThread *list, int spot)
{
  int count = is_free (carver, spot);

  list->spots[list->length] = spot;
  list->length = count > 0 ? list->length + 1 : list->length;
  carver->room[spot] = (gint16) (carver->room[spot] - FREE * count);
}

static void
unmark_spots (Carver *carver, const PathThread *list, int first)
{
  for (int i = first; i < list->length; i++)
    carver->room[list->spots[i]] += FREE;
}

/* If @spot is in a pocket, lists all of that in @pockets. */
static gboolean
list_pocket (Carver *carver, int spot, PathThread *pockets)
{
  int first = pockets->length;
  int limit = first + carver->pocket_limit;

  if (limit + 4 > PATH_MAX_STRAND)
    return FALSE;

  list_spot (carver, pockets, spot);
  for (int i = first; i < pockets->length && pockets->length < limit; i++)
#pragma GCC unroll 4
    for (int side = 0; side < 4; side++)
      list_spot (carver, pockets, pockets->spots[i] + carver->steps[side]);

  if (pockets->length < limit)
    return TRUE;

  unmark_spots (carver, pockets, first);
  pockets->length = first;
  return FALSE;
}

/* Fills the empty list @pockets with those beside @thread. */
static void
find_pockets (Carver *carver, const PathThread *thread, PathThread *pockets)
{
  for (int i = 0; i < thread->length; i++)
#pragma GCC unroll 4
    for (int side = 0; side < 4; side++)
      if (may_be_in_pocket (carver, thread->spots[i] + carver->steps[side]))
        list_pocket (carver, thread->spots[i] + carver->steps[side], pockets);
  unmark_spots (carver, pockets, 0);
}

static gboolean
is_in_pocket (Carver *carver, int spot)
{
  PathThread pocket;

  pocket.length = 0;
  if (list_pocket (carver, spot, &pocket))
    unmark_spots (carver, &pocket, 0);
  return pocket.length > 0;
}

/* Tints: a strand keeps to one, and leaves no piece of it that is too small for another strand */

static gboolean
is_free_and_alike (const Carver *carver, int spot, int other)
{
  return is_free (carver, spot) && !path_weave_tints_differ (carver->weave, spot, other);
}

/* Whether the free spots of one tint around @spot are too few for a strand. */
static gboolean
is_in_scrap (Carver *carver, int spot)
{
  int limit = carver->pocket_limit;
  PathThread scrap;

  scrap.length = 0;
  list_spot (carver, &scrap, spot);
  for (int i = 0; i < scrap.length && scrap.length < limit; i++)
    for (int side = 0; side < 4; side++)
      if (is_free_and_alike (carver, scrap.spots[i] + carver->steps[side], spot))
        list_spot (carver, &scrap, scrap.spots[i] + carver->steps[side]);

  unmark_spots (carver, &scrap, 0);
  return scrap.length < limit;
}

/* The strays in @thread, and those that it leaves to others. */
static int
count_tint_waste (Carver *carver, const PathThread *thread)
{
  int count = path_weave_count_strays (carver->weave, thread);

  for (int i = 0; i < thread->length; i++)
    for (int side = 0; side < 4; side++)
      {
        int beside = thread->spots[i] + carver->steps[side];

        count += is_free_and_alike (carver, beside, thread->spots[i])
                 && is_in_scrap (carver, beside);
      }
  return count;
}

/* As weigh_step(), but another tint counts as carved. Only a thread that is too short enters it. */
static int
weigh_tinted_step (Carver *carver, const PathThread *thread, int next, gboolean is_long_enough)
{
  int n_exits = 0;

  if (!is_free_and_alike (carver, next, thread->spots[thread->length - 1]))
    return is_free (carver, next) && thread->length < carver->lengths.min;
  if (is_long_enough && !is_in_scrap (carver, next))
    return 0;

  for (int side = 0; side < 4; side++)
    n_exits += is_free_and_alike (carver, next + carver->steps[side], next);
  return 1000 * step_weights[FREE + n_exits];
}

/* Strands */

static void
extend (Carver *carver, PathThread *thread, int spot)
{
  thread->spots[thread->length++] = spot;
  change_room (carver, spot, -1);
}

/* A tail hugs what is carved, which nests the strands and leaves the rest in one piece. Once it
 * @is_long_enough, it goes on only into what would be cut off. */
static inline int
weigh_step (Carver *carver, int next, gboolean is_long_enough)
{
  if (is_long_enough && !(may_be_in_pocket (carver, next) && is_in_pocket (carver, next)))
    return 0;
  return step_weights[carver->room[next]];
}

/* Where the tail goes next, or 0. */
static int
choose_step (Carver *carver, const PathThread *thread, gboolean is_long_enough)
{
  const int *steps = carver->steps;
  int tail = thread->spots[thread->length - 1];
  int straight = tail - thread->spots[thread->length - 2];
  int weights[4];
  int sums[4];
  int total = 0;
  int draw;

  if (carver->weave->tints != NULL)
    {
      for (int side = 0; side < 4; side++)
        weights[side] = weigh_tinted_step (carver, thread, tail + steps[side], is_long_enough);
    }
  else
    {
#pragma GCC unroll 4
      for (int side = 0; side < 4; side++)
        weights[side] = weigh_step (carver, tail + steps[side], is_long_enough);
    }

#pragma GCC unroll 4
  for (int side = 0; side < 4; side++)
    sums[side] = total += weights[side] * (1 + 2 * (steps[side] == straight));
  if (total == 0)
    return 0;

  draw = pb_rng_below (carver->rng, total);
  return tail + steps[(draw >= sums[0]) + (draw >= sums[1]) + (draw >= sums[2])];
}

/* Tries a thread from the front of @lane. Its spots are then no longer free. */
static void
spin (Carver *carver, const PathLane *lane, Try *try)
{
  int wanted = pb_rng_between (carver->rng, carver->lengths.min, carver->longest_wanted);
  PathThread *thread = &try->thread;
  int next = lane->front + lane->step;

  thread->length = 0;
  try->pockets.length = 0;
  extend (carver, thread, lane->front);
  while (next != 0 && thread->length < carver->lengths.max)
    {
      extend (carver, thread, next);
      next = choose_step (carver, thread, thread->length >= wanted);
    }

  find_pockets (carver, thread, &try->pockets);
  try->wave = lane->wave + 1;
  try->waste = try->pockets.length + (thread->length < carver->lengths.min ? thread->length : 0);
  if (carver->weave->tints != NULL)
    try->waste += count_tint_waste (carver, thread);
}

static void
lay (Carver *carver, const Try *try)
{
  int index = carver->weave->n_strands;

  path_weave_lay (carver->weave, index, &try->thread, take_turn (carver, index, try->wave));
  path_lanes_advance (carver->lanes, &try->thread);
  give_up (carver, &try->pockets);
}

/* Returns FALSE if no head fits anywhere. */
static gboolean
carve_strand (Carver *carver)
{
  gboolean deepens = pb_rng_below (carver->rng, 100) < carver->difficulty;
  Try tries[2];
  const Try *best = NULL;

  for (int i = 0; i < MAX_TRIES; i++)
    {
      const PathLane *lane = path_lanes_choose (carver->lanes, deepens, i / 3, carver->rng);
      Try *try = &tries[best == &tries[0]];

      if (lane == NULL)
        return FALSE;

      spin (carver, lane, try);
      if (try->waste == 0)
        {
          lay (carver, try);
          return TRUE;
        }

      change_room_along (carver, &try->thread, 1);
      if (best == NULL || try->waste < best->waste)
        best = try;
    }

  if (best->thread.length < carver->lengths.min)
    {
      give_up (carver, &(PathThread){ 1, { best->thread.spots[0] } });
      return TRUE;
    }

  change_room_along (carver, &best->thread, -1);
  lay (carver, best);
  return TRUE;
}

/* What is left of a dead end can stand in the way of every lane that leads further in. */
static gboolean
give_up_a_front (Carver *carver)
{
  const PathLane *lane = path_lanes_find_open (carver->lanes);

  if (lane != NULL)
    give_up (carver, &(PathThread){ 1, { lane->front } });
  return lane != NULL;
}

/* Lone spots become blank on the way. */
static gint16 *
measure_room (PathWeave *weave)
{
  gint16 *room = g_new0 (gint16, weave->n_spots);

  for (int spot = 0; spot < weave->n_spots; spot++)
    if (weave->owners[spot] != PATH_SPOT_OPEN)
      room[spot] = 4; /* no exits are asked of it, but they must not be counted down below 0 */
    else
      {
        int n_exits = path_weave_count_around (weave, spot, PATH_SPOT_OPEN);

        if (n_exits > 0)
          room[spot] = (gint16) (FREE + n_exits);
        else
          weave->owners[spot] = PATH_SPOT_BLANK;
      }
  return room;
}

int
path_carve (PathWeave *weave, PathLengths lengths, int difficulty, PbRng *rng)
{
  g_autofree gint16 *room = measure_room (weave);
  g_autoptr (PathLanes) lanes = path_lanes_new (weave, difficulty, rng);
  g_autofree int *waiting = g_new0 (int, weave->n_kept + 1);
  Carver carver = {
    .weave = weave,
    .steps = { weave->steps[0], weave->steps[1], weave->steps[2], weave->steps[3] },
    .lengths = lengths,
    .pocket_limit = MIN (lengths.min, MAX_POCKET),
    .longest_wanted = CLAMP (weave->n_unfilled / 4, lengths.min, lengths.max),
    .difficulty = difficulty,
    .rng = rng,
    .lanes = lanes,
    .room = room,
    .waiting = waiting,
    .n_waiting = weave->n_kept,
  };

  for (int index = 0; index < weave->n_kept; index++)
    waiting[index] = index;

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

#include "path-lanes.h"

/* What one wave counts in the choice of a lane. */
#define WAVE_SCORE 256
/* So many lanes from the start of a wave's list compete for a head. */
#define MAX_RIVALS 8
#define MAX_ENTRIES (8 * PATH_MAX_SIDE)
/* The wave of a spot that nothing will ever lie on. */
#define NO_STRAND (-1)

/* A lane where a head fits within one tint is in the list of its wave. The lists hold numbers of
 * entries, and end with 0, whose entry is no lane. */
typedef struct
{
  PathLane lane;
  int appeal; /* against the other lanes of its wave */
  int next;
  int *link; /* what holds its number; NULL while it is in no list */
} Entry;

struct _PathLanes
{
  const PathWeave *weave;
  int difficulty;
  Entry *entries; /* after the first, two for each track */
  int length;
  int *waves;   /* for each owner, from PATH_SPOT_RIM up */
  int *by_wave; /* the start of each list */
  int earliest; /* the lists before this one and after the latest are empty */
  int latest;
};

int
path_lanes_get_wave (const PathLanes *lanes, int index)
{
  return lanes->waves[index - PATH_SPOT_RIM];
}

void
path_lanes_set_wave (PathLanes *lanes, int index, int wave)
{
  lanes->waves[index - PATH_SPOT_RIM] = wave;
}

static void
unfile (PathLanes *lanes, Entry *entry)
{
  *entry->link = entry->next;
  lanes->entries[entry->next].link = entry->link;
  entry->link = NULL;
}

static void
file (PathLanes *lanes, Entry *entry)
{
  const PathLane *lane = &entry->lane;

  entry->link = &lanes->by_wave[lane->wave];
  entry->next = *entry->link;
  lanes->entries[entry->next].link = &entry->next;
  *entry->link = (int) (entry - lanes->entries);

  /* Within a wave, hard levels prefer a blocker that is far off. */
  entry->appeal = MIN (lane->reach, 5) * (lanes->difficulty - 50) / 4;
  lanes->earliest = MIN (lanes->earliest, lane->wave);
  lanes->latest = MAX (lanes->latest, lane->wave);
}

/* The spot behind a front on the rim may lie outside the grid, so it is not looked at. */
static gboolean
fits_head (const PathWeave *weave, const PathLane *lane)
{
  int is_open = weave->owners[lane->front] == PATH_SPOT_OPEN;

  return weave->owners[lane->front + is_open * lane->step] == PATH_SPOT_OPEN;
}

static inline void
advance (PathLanes *lanes, Entry *entry)
{
  PathLane *lane = &entry->lane;
  int front = lane->front;
  int latest = lane->wave;
  int reach = lane->reach;
  int wave;

  if (entry->link != NULL)
    unfile (lanes, entry);

  for (; (wave = path_lanes_get_wave (lanes, lanes->weave->owners[front])) != 0;
       front += lane->step)
    {
      reach = wave >= latest ? 1 : reach + 1;
      latest = MAX (latest, wave);
    }

  lane->front = front;
  lane->wave = latest;
  lane->reach = reach;
  if (fits_head (lanes->weave, lane)
      && !path_weave_tints_differ (lanes->weave, front, front + lane->step))
    file (lanes, entry);
}

/* A lane that has come to the rim shows that nothing is left on its track for the opposite one. */
static void
advance_tracks (PathLanes *lanes, int first, int last)
{
  for (int track = first; track <= last; track++)
    {
      Entry *pair = &lanes->entries[2 * track + 1];

      if (pair[0].link == NULL || !fits_head (lanes->weave, &pair[0].lane))
        advance (lanes, &pair[0]);
      if (lanes->weave->owners[pair[0].lane.front] == PATH_SPOT_RIM)
        pair[1].lane.front = pair[0].lane.front;
      if (pair[1].link == NULL || !fits_head (lanes->weave, &pair[1].lane))
        advance (lanes, &pair[1]);
    }
}

void
path_lanes_advance (PathLanes *lanes, const PathThread *spots)
{
  PbCell low = { G_MAXINT, G_MAXINT };
  PbCell high = { -1, -1 };

  if (spots->length == 0)
    return;

  for (int i = 0; i < spots->length; i++)
    {
      PbCell cell = path_weave_cell (lanes->weave, spots->spots[i]);

      low = (PbCell){ MIN (low.col, cell.col), MIN (low.row, cell.row) };
      high = (PbCell){ MAX (high.col, cell.col), MAX (high.row, cell.row) };
    }
  advance_tracks (lanes, low.row, high.row);
  advance_tracks (lanes, lanes->weave->rows + low.col, lanes->weave->rows + high.col);
}

void
path_lanes_advance_all (PathLanes *lanes)
{
  advance_tracks (lanes, 0, lanes->weave->rows + lanes->weave->cols - 1);
}

static void
add_track (PathLanes *lanes, PbCell start, PbCell end, int step)
{
  lanes->entries[lanes->length++].lane = (PathLane){ path_weave_spot (lanes->weave, start), step };
  lanes->entries[lanes->length++].lane = (PathLane){ path_weave_spot (lanes->weave, end), -step };
}

/* In a random order, since only the start of a list competes. */
static void
file_shuffled (PathLanes *lanes, PbRng *rng)
{
  g_autofree int *order = g_new0 (int, lanes->length);

  for (int i = 1; i < lanes->length; i++)
    {
      int place = pb_rng_between (rng, 1, i);

      order[i] = order[place];
      order[place] = i;
    }
  for (int i = 1; i < lanes->length; i++)
    advance (lanes, &lanes->entries[order[i]]);
}

PathLanes *
path_lanes_new (const PathWeave *weave, int difficulty, PbRng *rng)
{
  PathLanes *lanes = g_new (PathLanes, 1);

  *lanes = (PathLanes){
    .weave = weave,
    .difficulty = difficulty,
    .entries = g_new0 (Entry, 1 + 2 * (gsize) (weave->cols + weave->rows)),
    .length = 1,
    .waves = g_new0 (int, path_weave_max_strands (weave) - PATH_SPOT_RIM),
    .by_wave = g_new0 (int, path_weave_max_strands (weave)),
  };
  path_lanes_set_wave (lanes, PATH_SPOT_HOLE, NO_STRAND);
  path_lanes_set_wave (lanes, PATH_SPOT_BLANK, NO_STRAND);

  for (int row = 0; row < weave->rows; row++)
    add_track (lanes, (PbCell){ 0, row }, (PbCell){ weave->cols - 1, row }, weave->steps[0]);
  for (int col = 0; col < weave->cols; col++)
    add_track (lanes, (PbCell){ col, 0 }, (PbCell){ col, weave->rows - 1 }, weave->steps[1]);
  file_shuffled (lanes, rng);
  return lanes;
}

void
path_lanes_free (PathLanes *lanes)
{
  g_free (lanes->entries);
  g_free (lanes->waves);
  g_free (lanes->by_wave);
  g_free (lanes);
}

static const PathLane *
find_head_across_tints (const PathLanes *lanes)
{
  for (int i = 1; lanes->weave->tints != NULL && i < lanes->length; i++)
    if (fits_head (lanes->weave, &lanes->entries[i].lane))
      return &lanes->entries[i].lane;
  return NULL;
}

const PathLane *
path_lanes_choose (PathLanes *lanes, gboolean deepens, int slack, PbRng *rng)
{
  int luck = WAVE_SCORE * 3 / 4 + WAVE_SCORE * slack;
  int best = -1;

  while (lanes->earliest < lanes->latest && lanes->by_wave[lanes->latest] == 0)
    lanes->latest--;
  while (lanes->earliest < lanes->latest && lanes->by_wave[lanes->earliest] == 0)
    lanes->earliest++;

  for (int off = 0; off <= MIN (slack, lanes->latest - lanes->earliest); off++)
    for (int i = lanes->by_wave[deepens ? lanes->latest - off : lanes->earliest + off], n = 0;
         i != 0 && n < MAX_RIVALS; i = lanes->entries[i].next, n++)
      {
        int score = lanes->entries[i].appeal + pb_rng_below (rng, luck)
                    + WAVE_SCORE * (slack + 1 - off);

        /* With the entry in its low digits, a plain maximum finds the best without a branch. */
        best = MAX (best, score * MAX_ENTRIES + i);
      }
  return best >= 0 ? &lanes->entries[best % MAX_ENTRIES].lane : find_head_across_tints (lanes);
}

const PathLane *
path_lanes_find_open (const PathLanes *lanes)
{
  for (int i = 1; i < lanes->length; i++)
    if (lanes->weave->owners[lanes->entries[i].lane.front] == PATH_SPOT_OPEN)
      return &lanes->entries[i].lane;
  return NULL;
}

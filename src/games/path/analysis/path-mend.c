#include "path-mend.h"

/* Beyond any rank that carving gives. */
#define MAX_RANK ((PATH_MAX_LINES + 1) * PATH_RANK_GAP)

static int
find_spot (const PathThread *thread, int spot)
{
  for (int i = 0; i < thread->length; i++)
    if (thread->spots[i] == spot)
      return i;
  return -1;
}

/* Lays @thread over holes, if there is a rank after all that it aims at and before all that aim at
 * it. */
static gboolean
lay_if_it_fits (PathWeave *weave, int index, const PathThread *thread)
{
  int step;
  gint64 after = 0;
  gint64 before = MAX_RANK;

  if (path_weave_count_strays (weave, thread) > weave->max_strays)
    return FALSE;

  g_assert (thread->length >= 2);
  step = thread->spots[0] - thread->spots[1];
  for (int spot = thread->spots[0] + step; weave->owners[spot] != PATH_SPOT_RIM; spot += step)
    {
      if (weave->owners[spot] >= 0)
        after = MAX (after, weave->strands[weave->owners[spot]].rank);
      else if (find_spot (thread, spot) >= 0)
        return FALSE;
    }

  for (int i = 0; i < thread->length && after + 1 < before; i++)
    {
      gint64 watcher = path_weave_first_watcher (weave, thread->spots[i]);

      before = MIN (before, watcher);
    }
  if (after + 1 >= before)
    return FALSE;

  path_weave_lay (weave, index, thread, after + (before - after) / 2);
  return TRUE;
}

/* Appends the spots of @thread from number @first to number @last, either way. */
static void
append_part (PathThread *part, const PathThread *thread, int first, int last)
{
  for (int i = 0; i <= ABS (last - first); i++)
    part->spots[part->length++] = thread->spots[first < last ? first + i : first - i];
}

static void
copy_part (PathThread *part, const PathThread *thread, int first, int last)
{
  part->length = 0;
  append_part (part, thread, first, last);
}

static gboolean
lay_either_way (PathWeave *weave, int index, const PathThread *thread)
{
  PathThread reversed;

  if (lay_if_it_fits (weave, index, thread))
    return TRUE;

  copy_part (&reversed, thread, thread->length - 1, 0);
  return lay_if_it_fits (weave, index, &reversed);
}

static gboolean
is_within (PathLengths lengths, int length)
{
  return length >= lengths.min && length <= lengths.max;
}

/* Puts @first and @second, which may be empty, in the place of the strand @index. */
static gboolean
replace (PathWeave *weave, int index, const PathThread *first, const PathThread *second)
{
  gint64 rank = weave->strands[index].rank;
  PathThread old;

  path_weave_get_thread (weave, index, &old);
  path_weave_lift (weave, index);
  if (lay_either_way (weave, index, first))
    {
      if (second->length == 0 || lay_either_way (weave, weave->n_strands, second))
        return TRUE;
      path_weave_lift (weave, index);
    }
  path_weave_lay (weave, index, &old, rank);
  return FALSE;
}

/* The same for one thread that may be too long, and is then cut in two. */
static gboolean
replace_whole (PathWeave *weave, PathLengths lengths, int index, const PathThread *thread)
{
  static const PathThread none;

  if (thread->length <= lengths.max)
    return replace (weave, index, thread, &none);

  for (int cut = lengths.min; cut <= thread->length - lengths.min; cut++)
    {
      PathThread first;
      PathThread second;

      copy_part (&first, thread, 0, cut - 1);
      copy_part (&second, thread, cut, thread->length - 1);
      if (MAX (first.length, second.length) <= lengths.max
          && replace (weave, index, &first, &second))
        return TRUE;
    }
  return FALSE;
}

/* Leads the strand on @spot into the @holes that begin beside it. What it leaves, towards its tail
 * or towards its head, becomes a strand of its own. */
static gboolean
branch (PathWeave *weave, PathLengths lengths, int spot, const PathThread *holes)
{
  int index = weave->owners[spot];
  PathThread thread;
  int at;

  path_weave_get_thread (weave, index, &thread);
  at = find_spot (&thread, spot);
  for (int end = 0; end < thread.length; end += thread.length - 1)
    {
      int other_end = thread.length - 1 - end;
      PathThread led;
      PathThread rest;

      if (ABS (at - end) + 1 + holes->length > PATH_MAX_STRAND + 1)
        continue;

      copy_part (&led, &thread, end, at);
      append_part (&led, holes, 0, holes->length - 1);
      rest.length = 0;
      if (at != other_end)
        append_part (&rest, &thread, at < other_end ? at + 1 : at - 1, other_end);

      if (rest.length == 0 ? replace_whole (weave, lengths, index, &led)
                           : is_within (lengths, led.length) && is_within (lengths, rest.length)
                               && replace (weave, index, &led, &rest))
        return TRUE;
    }
  return FALSE;
}

/* Bends a strand that runs alongside the first two of @holes through them. */
static gboolean
bulge (PathWeave *weave, PathLengths lengths, int spot, const PathThread *holes)
{
  int index = weave->owners[spot];
  int beside = spot + holes->spots[1] - holes->spots[0];
  PathThread bent;
  PathThread thread;
  int from;
  int to;

  if (weave->owners[beside] != index || weave->strands[index].length > PATH_MAX_STRAND)
    return FALSE;

  path_weave_get_thread (weave, index, &thread);
  from = find_spot (&thread, spot);
  to = find_spot (&thread, beside);
  if (ABS (to - from) != 1)
    return FALSE;

  copy_part (&bent, &thread, 0, MIN (from, to));
  append_part (&bent, holes, from > to, from < to);
  append_part (&bent, &thread, MAX (from, to), thread.length - 1);
  return replace_whole (weave, lengths, index, &bent);
}

/* Appends a hole that lies next to the last one, if there is any. */
static gboolean
follow_holes (const PathWeave *weave, PathThread *holes)
{
  for (int side = 0; side < 4; side++)
    {
      int next = holes->spots[holes->length - 1] + weave->steps[side];

      if (weave->owners[next] == PATH_SPOT_HOLE && find_spot (holes, next) < 0)
        {
          holes->spots[holes->length++] = next;
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
mend_hole (PathWeave *weave, PathLengths lengths, int hole)
{
  PathThread holes = { 1, { hole } };

  do
    {
      if (is_within (lengths, holes.length) && lay_either_way (weave, weave->n_strands, &holes))
        return TRUE;

      for (int side = 0; side < 4; side++)
        {
          int spot = hole + weave->steps[side];

          if (weave->owners[spot] >= weave->n_kept
              && (branch (weave, lengths, spot, &holes)
                  || (holes.length == 2 && bulge (weave, lengths, spot, &holes))))
            return TRUE;
        }
    }
  while (holes.length < MIN (lengths.min + 1, lengths.max) && follow_holes (weave, &holes));
  return FALSE;
}

static void
mend_holes (PathWeave *weave, PathLengths lengths, int n_allowed)
{
  int n_before = G_MAXINT;

  while (weave->n_unfilled < n_before)
    {
      n_before = weave->n_unfilled;
      for (int spot = 0; spot < weave->n_spots && weave->n_unfilled > n_allowed; spot++)
        if (weave->owners[spot] == PATH_SPOT_HOLE)
          mend_hole (weave, lengths, spot);
    }
}

void
path_mend (PathWeave *weave, PathLengths lengths, int n_allowed)
{
  for (weave->max_strays = 0; weave->tints != NULL && weave->max_strays < 3; weave->max_strays++)
    mend_holes (weave, lengths, n_allowed);

  weave->max_strays = G_MAXINT;
  mend_holes (weave, lengths, n_allowed);
}

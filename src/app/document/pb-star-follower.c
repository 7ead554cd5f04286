#include "pb-star-follower.h"

#include "pb-job.h"
#include "pb-stars.h"

/* After so many levels of a long edit, their stars are shown. */
#define LEVELS_A_JOB 8

/* One level's new moves. A job reads @origin and @stale, which never change. */
typedef struct
{
  guint64 step;       /* its serial number in the history */
  PbLevel *origin;    /* the version whose shares are kept */
  PbLevel *stale;     /* with the new moves, and the stars of @origin */
  PbLevel *estimated; /* what the step holds at first */
  PbLevel *followed;  /* NULL until the bots have played */
} Change;

struct _PbStarFollower
{
  PbHistory *history;
  void (*on_amended) (gpointer owner);
  gpointer owner;

  GHashTable *latest; /* a Change by its level's id */
  GPtrArray *waiting; /* Change, the oldest first */
  PbJob *job;
};

static void play_next (PbStarFollower *self);

static void
change_clear (gpointer data)
{
  Change *change = data;

  pb_level_unref (change->origin);
  pb_level_unref (change->stale);
  pb_level_unref (change->estimated);
  g_clear_pointer (&change->followed, pb_level_unref);
}

static void
change_unref (gpointer change)
{
  g_rc_box_release_full (change, change_clear);
}

PbStarFollower *
pb_star_follower_new (PbHistory *history, void (*on_amended) (gpointer owner), gpointer owner)
{
  PbStarFollower *self = g_new (PbStarFollower, 1);

  *self = (PbStarFollower){
    .history = history,
    .on_amended = on_amended,
    .owner = owner,
    .latest = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, change_unref),
    .waiting = g_ptr_array_new_with_free_func (change_unref),
  };
  return self;
}

void
pb_star_follower_free (PbStarFollower *self)
{
  pb_job_cancel (&self->job);
  g_hash_table_unref (self->latest);
  g_ptr_array_unref (self->waiting);
  g_free (self);
}

/* Whether @level still has the moves and the stars that @change gave it. */
static gboolean
holds_estimate (const PbLevel *level, const Change *change)
{
  return pb_stars_equal (pb_level_get_stars (level), pb_level_get_stars (change->estimated))
         && !pb_stars_are_stale (change->estimated, level);
}

static PbPack *
amend_pack (PbPack *pack, gpointer user_data)
{
  const Change *change = user_data;
  int index = pb_pack_find (pack, pb_level_get_id (change->estimated));
  PbLevel *level = index >= 0 ? pb_pack_get_level (pack, index) : NULL;
  g_autoptr (PbLevel) amended = NULL;

  if (level == NULL || !holds_estimate (level, change))
    return pb_pack_ref (pack);

  amended = level == change->estimated
              ? pb_level_ref (change->followed)
              : pb_level_with_stars (level, pb_level_get_stars (change->followed));
  return pb_pack_with_level (pack, index, amended);
}

typedef struct
{
  GPtrArray *changes;
  GPtrArray *levels; /* what came of each */
} Round;

static void
round_run (gpointer data, PbWork *work, GError **error)
{
  Round *round = data;

  for (guint i = 0; i < round->changes->len; i++)
    {
      const Change *change = round->changes->pdata[i];
      PbLevel *level = pb_stars_follow (change->origin, change->stale, work, error);

      if (level == NULL)
        return;
      g_ptr_array_add (round->levels, level);
    }
}

static void
round_done (gpointer owner, gpointer data, const GError *error)
{
  PbStarFollower *self = owner;
  const Round *round = data;
  g_autoptr (PbPack) before = pb_pack_ref (pb_history_get_pack (self->history));

  for (guint i = 0; i < round->levels->len; i++)
    {
      Change *change = round->changes->pdata[i];

      change->followed = pb_level_ref (round->levels->pdata[i]);
      if (!holds_estimate (change->followed, change))
        pb_history_amend (self->history, change->step, amend_pack, change);
    }

  play_next (self);
  if (pb_history_get_pack (self->history) != before)
    self->on_amended (self->owner);
}

static void
round_free (gpointer data)
{
  g_autofree Round *round = data;

  g_ptr_array_unref (round->changes);
  g_ptr_array_unref (round->levels);
}

static void
play_next (PbStarFollower *self)
{
  static const PbJobKind job = { round_run, round_done, round_free };
  Round *round;

  if (self->job != NULL || self->waiting->len == 0)
    return;

  round = g_new (Round, 1);
  *round = (Round){ g_ptr_array_new_with_free_func (change_unref), pb_levels_new () };
  while (round->changes->len < LEVELS_A_JOB && self->waiting->len > 0)
    g_ptr_array_add (round->changes, g_ptr_array_steal_index (self->waiting, 0));
  pb_job_start (&self->job, &job, round, self);
}

/* Whether @level is as @change left it. A further change then goes by the same origin, so that
 * neither the 2 on the way to typing 25 nor the rounding of many small steps moves the shares. */
static gboolean
continues (const Change *change, const PbLevel *level)
{
  return change != NULL
         && (pb_level_data_equal (level, change->estimated)
             || (change->followed != NULL && pb_level_data_equal (level, change->followed)));
}

PbLevel *
pb_star_follower_take_edit (PbStarFollower *self, guint index, PbLevel *edited)
{
  PbLevel *before = pb_pack_get_level (pb_history_get_pack (self->history), index);
  const char *id = pb_level_get_id (before);
  Change *last = g_hash_table_lookup (self->latest, id);
  Change *change;

  if (!g_str_equal (id, pb_level_get_id (edited)) || !pb_stars_are_stale (before, edited))
    return edited;

  change = g_rc_box_new0 (Change);
  change->step = pb_history_get_next_serial (self->history);
  change->origin = pb_level_ref (continues (last, before) ? last->origin : before);
  change->stale = change->origin == before
                    ? pb_level_ref (edited)
                    : pb_level_with_stars (edited, pb_level_get_stars (change->origin));
  change->estimated = pb_stars_estimate (change->origin, change->stale);
  pb_level_unref (edited);

  g_ptr_array_remove (self->waiting, last);
  g_ptr_array_add (self->waiting, g_rc_box_acquire (change));
  g_hash_table_insert (self->latest, g_strdup (id), change);
  play_next (self);
  return pb_level_ref (change->estimated);
}

static PbLevel *
dup_with_stars_of (PbLevel *level, const PbLevel *other)
{
  PbStars stars = pb_level_get_stars (other);

  return pb_stars_equal (pb_level_get_stars (level), stars) ? pb_level_ref (level)
                                                            : pb_level_with_stars (level, stars);
}

gboolean
pb_levels_match_but_for_stars (PbLevel *before, const PbLevel *current)
{
  g_autoptr (PbLevel) expected = dup_with_stars_of (before, current);

  return pb_level_equal (expected, current);
}

PbLevel *
pb_carry_stars (const PbLevel *before, PbLevel *after, const PbLevel *current)
{
  return pb_stars_equal (pb_level_get_stars (before), pb_level_get_stars (after))
           ? dup_with_stars_of (after, current)
           : pb_level_ref (after);
}

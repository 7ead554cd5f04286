#include "farmix-roster.h"

#include "farmix-rules.h"

FarmixRoster *
farmix_roster_new (const FarmixLevel *level)
{
  g_autofree FarmixState *start = farmix_preview_new (level);
  FarmixRoster *roster = g_new0 (FarmixRoster, 1);

  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    {
      const GArray *spawns = level->spawns[kind];
      /* With a unit left out, the list's places are no longer those of the picture. */
      gboolean is_complete = farmix_count_units (start, kind) == level->config.counts[kind];

      roster->lengths[kind] = farmix_count_units (start, kind);
      for (int i = 0; i < roster->lengths[kind]; i++)
        {
          FarmixMember *member = &roster->members[kind][i];

          member->cell = farmix_get_unit_cell (start, kind, i);
          member->is_pinned = i < (int) spawns->len;
          member->spawn = member->is_pinned && is_complete ? g_array_index (spawns, PbCell, i)
                                                           : member->cell;
        }
    }
  return roster;
}

static gboolean
shows_the_same (const FarmixLevel *level, const FarmixState *wanted)
{
  g_autofree FarmixState *start = farmix_preview_new (level);

  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    {
      if (farmix_count_units (start, kind) != farmix_count_units (wanted, kind))
        return FALSE;
      for (int i = 0; i < farmix_count_units (start, kind); i++)
        if (!pb_cell_equal (farmix_get_unit_cell (start, kind, i),
                            farmix_get_unit_cell (wanted, kind, i)))
          return FALSE;
    }
  return TRUE;
}

/* Lists every member of @kind, and sets the count. Returns how many must stay listed. */
static guint
list_all (const FarmixRoster *roster, FarmixLevel *level, FarmixKind kind)
{
  g_autoptr (GArray) old = g_steal_pointer (&level->spawns[kind]);
  GArray *spawns = pb_cells_new ();
  int old_count = level->config.counts[kind];
  int count = old_count + roster->n_added[kind];
  guint n_pinned = 0;

  level->spawns[kind] = spawns;
  for (int i = 0; i < roster->lengths[kind]; i++)
    {
      const FarmixMember *member = &roster->members[kind][i];

      if (member->is_removed)
        count--;
      else
        g_array_append_val (spawns, member->spawn);
      if (member->is_pinned && !member->is_removed)
        n_pinned = spawns->len;
    }

  /* Spare spawns stay spare, ready for a count that is raised again. */
  if ((int) old->len > old_count && (int) spawns->len == count)
    {
      g_array_append_vals (spawns, &g_array_index (old, PbCell, old_count), old->len - old_count);
      n_pinned = spawns->len;
    }

  if (kind != FARMIX_PLAYER && count != old_count)
    farmix_level_set_number (level, farmix_count_keys[kind], count);
  return n_pinned;
}

void
farmix_roster_store (const FarmixRoster *roster, FarmixLevel *level)
{
  g_autofree FarmixState *wanted = NULL;
  guint n_pinned[FARMIX_N_PLACED_KINDS];

  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    n_pinned[kind] = list_all (roster, level, kind);
  wanted = farmix_preview_new (level);

  /* Whoever would stand there anyway goes on following the seed. */
  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    {
      GArray *spawns = level->spawns[kind];
      g_autoptr (GArray) all = g_array_copy (spawns);

      g_array_set_size (spawns, n_pinned[kind]);
      while (spawns->len < all->len && !shows_the_same (level, wanted))
        g_array_append_vals (spawns, &g_array_index (all, PbCell, spawns->len), 1);
    }
}

static gboolean
overlap (PbArea a, PbArea b)
{
  return a.col < b.col + b.cols && b.col < a.col + a.cols && a.row < b.row + b.rows
         && b.row < a.row + a.rows;
}

static gboolean
is_free (const FarmixRoster *roster,
         const FarmixLevel *level,
         const FarmixMember *self,
         PbArea footprint)
{
  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    for (int i = 0; i < roster->lengths[kind]; i++)
      {
        const FarmixMember *other = &roster->members[kind][i];

        if (other != self && !other->is_removed
            && overlap (footprint, farmix_level_get_footprint (level, kind, other->cell)))
          return FALSE;
      }
  return TRUE;
}

gboolean
farmix_roster_pin (FarmixRoster *roster,
                   const FarmixLevel *level,
                   FarmixKind kind,
                   int index,
                   PbCell cell)
{
  FarmixMember *member = &roster->members[kind][index];
  PbCell wish = pb_area_clamp (farmix_field_area (level->field), cell);
  int reach = level->field->width + level->field->height;

  /* In widening diamonds, so that the usual case costs one test. */
  for (int distance = 0; distance < reach; distance++)
    for (int rows = -distance; rows <= distance; rows++)
      for (int side = -1; side <= 1; side += 2)
        {
          PbCell place = pb_cell_add (wish, (PbCell){ side * (distance - ABS (rows)), rows });

          if (farmix_level_can_stand (level, kind, place)
              && is_free (roster, level, member, farmix_level_get_footprint (level, kind, place)))
            {
              *member = (FarmixMember){ .cell = place, .spawn = place, .is_pinned = TRUE };
              return TRUE;
            }
        }
  return FALSE;
}

int
farmix_roster_add (FarmixRoster *roster, const FarmixLevel *level, FarmixKind kind, PbCell cell)
{
  int index = kind == FARMIX_PLAYER ? 0 : roster->lengths[kind];

  if (kind == FARMIX_PLAYER)
    return farmix_roster_pin (roster, level, kind, index, cell) ? index : -1;

  if (level->config.counts[kind] + roster->n_added[kind]
        >= pb_params_find (farmix_params, farmix_count_keys[kind])->max
      || !farmix_roster_pin (roster, level, kind, index, cell))
    return -1;

  roster->lengths[kind]++;
  roster->n_added[kind]++;
  return index;
}

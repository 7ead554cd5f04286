/* The units that a level's picture shows, as something to edit.
 *
 * Some stand on listed spawns, and the rest where the preview seed puts them. An edit takes the
 * roster, changes it, and stores it, which lists as few spawns as keep everyone in place.
 */

#pragma once

#include "farmix-level.h"

#define FARMIX_MAX_OF_A_KIND FARMIX_MAX_SHEEP

typedef struct
{
  PbCell cell;  /* where it is shown */
  PbCell spawn; /* the same, unless its listed spawn is no place to stand */
  gboolean is_pinned;
  gboolean is_removed;
} FarmixMember;

typedef struct
{
  int lengths[FARMIX_N_PLACED_KINDS];
  FarmixMember members[FARMIX_N_PLACED_KINDS][FARMIX_MAX_OF_A_KIND];

  /*< private >*/
  int n_added[FARMIX_N_PLACED_KINDS];
} FarmixRoster;

/* Free it with g_free(). */
FarmixRoster *farmix_roster_new (const FarmixLevel *level);
/* Sets the spawns and counts of @level. The player cannot be removed, and is unpinned instead. */
void farmix_roster_store (const FarmixRoster *roster, FarmixLevel *level);

/* Pins a member as near to @cell as it can stand clear of the others. FALSE if it can nowhere. */
gboolean farmix_roster_pin (FarmixRoster *roster,
                            const FarmixLevel *level,
                            FarmixKind kind,
                            int index,
                            PbCell cell);
/* The same for a new member; there is one player, who moves. Returns its index, or -1 if there is
 * no room or the count is at its limit. */
int
farmix_roster_add (FarmixRoster *roster, const FarmixLevel *level, FarmixKind kind, PbCell cell);

/* What the match looks like from where one stands: collision, sight and sound. Nothing here changes
 * it. */

#pragma once

#include "thuai6-state.h"

int thuai6_distance (Thuai6Vector a, Thuai6Vector b);
/* @vector at the length THUAI6_UNIT; zero stays zero. */
Thuai6Vector thuai6_direction (Thuai6Vector vector);

int thuai6_count_students (const Thuai6State *state, Thuai6Activity activity);
/* It is revealed, and one student remains. */
gboolean thuai6_exit_is_open (const Thuai6State *state);

gboolean thuai6_stops_players (const Thuai6State *state, const Thuai6Level *level, PbCell cell);
gboolean thuai6_stops_bullets (const Thuai6State *state, const Thuai6Level *level, PbCell cell);
/* Whether a circle reaches into @cell. Touching its edge does not count. */
gboolean thuai6_overlaps_cell (Thuai6Vector centre, int radius, PbCell cell);

/* Whether the terrain lets one see from @from to @to: no wall between, and into grass only through
 * grass. */
gboolean thuai6_has_line_of_sight (const Thuai6Map *map, Thuai6Vector from, Thuai6Vector to);
/* The same, within @seat's range. */
gboolean thuai6_sees_point (const Thuai6State *state,
                            const Thuai6Level *level,
                            int seat,
                            Thuai6Vector point);
/* With its own eyes, as skills need it: invisibility hides. */
gboolean
thuai6_sees_player (const Thuai6State *state, const Thuai6Level *level, int seat, int other);
/* By sight, as a teammate, or by clairaudience. */
gboolean
thuai6_knows_player (const Thuai6State *state, const Thuai6Level *level, int seat, int other);

/* The volume of a signal for @seat, in thousandths; 0 if it hears none. */
int thuai6_hear (const Thuai6State *state, const Thuai6Level *level, int seat, Thuai6Bgm signal);
/* What the tricker would hear of somebody studying at @generator, if that were within its range. */
int thuai6_get_study_volume (const Thuai6State *state, const Thuai6Level *level, int generator);

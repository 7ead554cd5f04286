/* The numbers that thuai6_level_check() holds a map to. */

#pragma once

/* The server hides the keys in six of the first eight. */
#define THUAI6_MIN_CHESTS 8

/* The rulebook's numbers, which the server does not check. */
#define THUAI6_USUAL_GENERATORS 10
#define THUAI6_MIN_USUAL_EXITS 3
#define THUAI6_MAX_USUAL_EXITS 5

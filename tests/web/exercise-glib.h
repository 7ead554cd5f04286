/* Calls what src/web/runtime has of GLib and json-glib, and writes down the results. Compiled
 * natively, it gives those of the real libraries. */

#pragma once

#include "pb-wasm.h"

/* The topic's name and then a line for each result, to free; NULL after the last topic. */
PB_EXPORT char *test_exercise (unsigned int topic);

/* The readers as fuzzers see them. libFuzzer and the seeded test call the same entry points. */

#pragma once

#include "pb-rng.h"

/* Feeds @bytes to a @target: the name of a folder in corpus/.
 * It aborts unless they are refused with a message, or give something that can be checked, started
 * and saved. Returns whether they were accepted. */
gboolean fuzz_feed (const char *target, const guint8 *bytes, gsize length);

/* Changes @text in a way that mostly leaves it well-formed, and so gets past the parser. */
void fuzz_mutate (GString *text, PbRng *rng);

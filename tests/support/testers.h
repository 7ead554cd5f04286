/* Results as a web page would save them, of simulated testers: bots under the names "Simulated 1"
 * and so on. */

#pragma once

#include "pb-results.h"

/* The file of tester @number, without runs or reviews. */
JsonNode *test_results_new (const PbPack *pack, int number);
/* Takes @script. Returns the run, which @file owns, and which the caller may change. Its seat is 0,
 * and it starts after all before it. */
JsonNode *test_results_add_run (JsonNode *file, const PbLevel *level, JsonNode *script);
/* A @rating of 0 is none. */
JsonNode *
test_results_add_review (JsonNode *file, const PbLevel *level, int rating, const char *comment);

/* Tester @number plays each of the first @n_levels until the first win, four times at most. The
 * number chooses the bot and the seat. Some attempts are given up, and some levels reviewed. */
JsonNode *test_results_simulate (const PbPack *pack, int number, guint n_levels);
/* The text that the page offers to copy. */
char *test_results_to_copied_text (JsonNode *file);
/* Reads the file. Nothing may be skipped. */
PbResults *test_results_read (JsonNode *file, const PbPack *pack);

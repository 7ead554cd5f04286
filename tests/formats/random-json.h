/* Seeded JSON trees and edits of them, for the tests of the rewriters. */

#pragma once

#include "pb-json.h"

/* @is_for_unity leaves out what an asset does not give back: null, true, false and odd keys. */
JsonNode *random_json_new (GRand *rand, int depth, gboolean is_for_unity);

/* A tree like @node in which children were changed, added, removed and moved. */
JsonNode *random_json_edit (GRand *rand, JsonNode *node, gboolean is_for_unity);

/* The trees are equal, with their keys in the same order. @text is shown if they are not. */
void assert_same_tree (JsonNode *got, JsonNode *expected, const char *text);

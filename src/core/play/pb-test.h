/* A level's tests: scripts with a "name", and a subset of the final state under "expect". */

#pragma once

#include "pb-script.h"

#include <gio/gio.h>

guint pb_level_count_tests (const PbLevel *level);
JsonNode *pb_level_get_test (const PbLevel *level, guint index);
/* Its name, or "Test N". */
char *pb_level_dup_test_name (const PbLevel *level, guint index);

/* Returns NULL if @test passes on the playable @level, and otherwise the first difference. */
char *pb_test_run (PbLevel *level, JsonNode *test);
/* The same for each test of any level, which may take long. Returns NULL if it is cancelled. */
GPtrArray *pb_level_run_tests (PbLevel *level, GCancellable *cancellable);

/* A level with one more test: @script, expecting what it leads to today. */
PbLevel *pb_level_with_test (PbLevel *level, const char *name, JsonNode *script, GError **error);
/* A level whose test at @index expects what its script leads to today. */
PbLevel *pb_level_accept_test (PbLevel *level, guint index, GError **error);
PbLevel *pb_level_without_test (PbLevel *level, guint index);

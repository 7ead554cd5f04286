/* What the tests share. JSON is written here with ' in place of ". A helper that cannot do its work
 * fails the test. */

#pragma once

#include "pb-edit-session.h"
#include "pb-editor.h"
#include "pb-games.h"
#include "pb-import.h"
#include "pb-test.h"
#include "pb-view.h"

/* Adds the test "@path/GAME" for each game, which @test is given. */
void test_add_for_games (const char *path, GTestDataFunc test);

/* Files */

/* A path from the root of the source tree. */
char *test_source_path (const char *relative);
/* The path of the game's sample pack. The example's lies in its own folder. */
char *test_samples_path (const PbGame *game);
/* A game's spec from ../shared/specs. If it is absent, skips the test and returns NULL. */
char *test_spec_path (const char *name);
/* The same for an input from ../shared/cases. */
char *test_case_path (const char *name);
/* A path in a folder that is removed when the test ends. */
char *test_temp_path (const char *name);
/* Writes @text as it is to test_temp_path (@name), and returns that path. */
char *test_write_file (const char *name, const char *text);
/* The same for JSON, with " in place of each '. */
void test_write_json (const char *name, const char *json);
char *test_read_file (const char *path);
/* Makes test_temp_path (@name) a symbolic link, whatever file it was. */
void test_make_link (const char *name, const char *target);

/* Values */

JsonNode *test_json (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* From a level's data. */
PbLevel *test_level (const PbGame *game, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* From a pack, or from JSON in another format. Both return NULL only if given an @error. */
PbPack *test_pack (const char *json, GError **error);
PbPack *test_load_pack (const char *path, GError **error);
void test_save_pack (const PbPack *pack, const char *path);
/* The codes of the level's problems, as "a b". */
char *test_problem_codes (const PbLevel *level);

/* Actions */

/* Takes @level, which may be NULL as after an edit that changed nothing. Returns whether it was
 * not. */
gboolean test_session_commit (PbEditSession *session, PbLevel *level);
/* Drags through @cells, such as "[0, 0], [2, 0]", and commits the result. */
gboolean test_session_drag (PbEditSession *session, const PbTool *tool, const char *cells);

typedef struct
{
  int status;
  char *out;
  char *err;
  JsonNode *json; /* NULL unless the output is JSON */
} TestCliResult;

/* Runs playbench-cli in the test's folder. */
TestCliResult *test_cli (const char *argument, ...) G_GNUC_NULL_TERMINATED;
void test_cli_result_free (TestCliResult *result);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestCliResult, test_cli_result_free)

/* Assertions. They report the caller's line. */

typedef struct
{
  const char *file;
  int line;
  const char *function;
} TestPlace;

#define TEST_HERE ((TestPlace){ __FILE__, __LINE__, G_STRFUNC })

/* The value at a dotted @key ("" for the whole) equals @expected; NULL expects none. */
#define test_assert_json(node, key, expected) test_check_json (TEST_HERE, node, key, expected)
/* The same in a level's data. */
#define test_assert_data(level, key, expected) test_check_data (TEST_HERE, level, key, expected)
/* The script of @actions leads to a state with the members @expected. Neither has its brackets. */
#define test_assert_play(level, actions, expected)                                                 \
  test_check_play (TEST_HERE, level, actions, expected)
#define test_assert_contains(text, part) test_check_contains (TEST_HERE, text, part)
/* The file at test_temp_path (@name) holds this text. */
#define test_assert_file(name, expected) test_check_file (TEST_HERE, name, expected)
/* The folder there has these names, hidden ones too, sorted and with spaces between them. */
#define test_assert_folder(name, expected) test_check_folder (TEST_HERE, name, expected)

void test_check_json (TestPlace place, JsonNode *node, const char *key, const char *expected);
void test_check_data (TestPlace place, const PbLevel *level, const char *key, const char *expected);
void test_check_play (TestPlace place, PbLevel *level, const char *actions, const char *expected);
void test_check_contains (TestPlace place, const char *text, const char *part);
void test_check_file (TestPlace place, const char *name, const char *expected);
void test_check_folder (TestPlace place, const char *name, const char *expected);

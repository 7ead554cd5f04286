/* Rogue Tetris tests as tables: a level, and what the state holds after each stretch of play. */

#pragma once

#include "support.h"
#include "tetris-rules.h"

#include <math.h>

/* Members of a level */

#define ONLY(kind) "'weights': {'I': " ONLY_##kind ", 'T': 0, 'S': 0, 'Z': 0, 'J': 0, 'L': 0},"
#define ONLY_I "1, 'O': 0"
#define ONLY_O "0, 'O': 1"
#define ONLY_SCRIPTED "0, 'O': 0"
#define BOARD(rows) "'board': [" rows "],"
#define NO_LEVEL_UP "'firstLevelExp': 9999,"

/* Rows. An I fills a GAP as it comes, and a WELL with DOWN_THE_WELL. */

#define EMPTY "'..........',"
#define GAP "'###....###',"
#define WELL "'#########.',"

/* Actions. Only WAIT takes time. */

#define ACT(members) "{" members ", 'delayAfterMs': 0},"
#define PRESS(key) ACT ("'type': 'press', 'key': '" #key "'")
#define KEYS_DOWN(keys) ACT ("'type': 'keysDown', 'keys': [" keys "]")
#define CHOOSE(id) ACT ("'type': 'choose', 'upgrade': '" #id "'")
#define GRANT(id) ACT ("'type': 'grant', 'upgrade': '" #id "'")
#define LEVEL_UP ACT ("'type': 'levelUp'")
#define WAIT(ms) "{'type': 'wait', 'ms': " #ms "},"
#define DROP PRESS (hardDrop)
#define DOWN_THE_WELL PRESS (rotate) X4 (PRESS (right)) DROP

#define X2(text) text text
#define X3(text) text text text
#define X4(text) X2 (X2 (text))
#define X5(text) X4 (text) text

typedef struct
{
  const char *name;
  const char *members;
  struct
  {
    const char *actions; /* they follow those of the stages before */
    const char *expected;
  } stages[6];
} TetrisScene;

/* Adds a test for each scene, under the path @prefix. */
void tetris_scenes_add (const char *prefix, const TetrisScene *scenes, guint n_scenes);

PbRun *tetris_run_new (const char *members);
const TetrisState *tetris_run_get_state (const PbRun *run);
/* Restarts @run on @seed, and gives it its first level-up. */
const TetrisOffer *tetris_run_draw_offer (PbRun *run, guint64 seed);

/* @count of @n_tries is within four standard deviations of @chance. */
#define tetris_assert_odds(count, n_tries, chance)                                                 \
  g_assert_cmpfloat_with_epsilon (count, (n_tries) * (chance),                                     \
                                  4 * sqrt ((n_tries) * (chance) * (1 - (chance))) + 0.5)

/* Small THUAI6 arenas, and scenes that are played on them. */

#pragma once

#include "support.h"

/* @drawing is rows of cell codes with a space after each row, "." for land and "#" for wall. It
 * lies in the top left corner of an empty map with no border, so the first cell's centre is (500,
 * 500). Seats that it leaves out stand far away. @members, if any, are added to the level's data.
 *
 * The spawns "1" to "5" are seats 0 to 4: Sunshine, Athlete, StraightAStudent, Teacher and, unless
 * @members names another, Assassin. */
PbLevel *test_arena (const char *drawing, const char *members);

/* The script of @actions, which are separated by ";":
 *
 *   wait MS                  SEAT at X Y      SEAT move DIRECTION [MS]
 *   generators N             SEAT give PROP   SEAT COMMAND [DIRECTION | SLOT | PROP]
 *                            SEAT hp N
 *
 * A direction is a word or an angle. Each has a delayAfterMs of 0, unless "settle" ends it. */
JsonNode *test_arena_script (const char *actions);

typedef struct
{
  const char *actions;  /* they follow those of the stages before */
  const char *expected; /* KEY=VALUE, with spaces between; "0.x" is short for "players.0.x" */
} TestStage;

typedef struct
{
  const char *name;
  const char *drawing;
  const char *members;
  TestStage stages[8];
} TestScene;

#define TEST_KLEE "'tricker': 'Klee'"
#define TEST_NOISY "'tricker': 'ANoisyPerson'"

/* Adds a test under @path for each scene. */
void test_add_scenes (const char *path, const TestScene *scenes, gsize n_scenes);

/* libplaybench: the rules that the editor plays, and its packs, for use in a game.
 *
 *   cc game.c $(pkg-config --cflags --libs playbench)
 *
 * Text is UTF-8. Levels, actions and states are JSON, as in a pack and in `playbench-cli play`.
 *
 * The caller owns each `char *` that it is given, and frees it with playbench_free(). A
 * `const char *` lasts as long as what it came from. A call with an @error that fails returns NULL
 * or false, and stores a message there unless @error is NULL.
 *
 * A pack never changes, so threads may share it. A run is for one thread at a time.
 */

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* clang-format off */
#ifdef __cplusplus
#define PLAYBENCH_BEGIN_DECLS extern "C" {
#define PLAYBENCH_END_DECLS }
#else
#define PLAYBENCH_BEGIN_DECLS
#define PLAYBENCH_END_DECLS
#endif
/* clang-format on */

PLAYBENCH_BEGIN_DECLS

typedef struct PlaybenchPack PlaybenchPack;
typedef struct PlaybenchRun PlaybenchRun;

typedef enum
{
  PLAYBENCH_PLAYING,
  PLAYBENCH_WON,
  PLAYBENCH_LOST,
  PLAYBENCH_HALTED, /* the level does not say what comes next */
} PlaybenchStatus;

/* Something that has happened, for effects and sound. */
typedef struct
{
  const char *type; /* such as "tile-cleared"; it is never freed */
  int64_t time_ms;
  int col;
  int row;
  int value;
} PlaybenchEvent;

/* Playbench's version, such as "0.1.0". */
const char *playbench_get_version (void);
void playbench_free (char *text);

/* Packs */

/* Reads a pack, or a file or folder in any format that Playbench imports. */
PlaybenchPack *playbench_pack_load (const char *path, char **error);
/* The same from a file's contents. */
PlaybenchPack *playbench_pack_parse (const char *bytes, size_t length, char **error);
/* Its runs may outlive it. Accepts NULL. */
void playbench_pack_free (PlaybenchPack *pack);

/* The game's id, such as "match3". */
const char *playbench_pack_get_game (const PlaybenchPack *pack);
const char *playbench_pack_get_name (const PlaybenchPack *pack);
int playbench_pack_count_levels (const PlaybenchPack *pack);
/* The index of the level with @id, from 0, or -1. */
int playbench_pack_find_level (const PlaybenchPack *pack, const char *id);
/* The level as a pack holds it: "id", "name", "data" and so on. NULL if there is no such level.
 */
char *playbench_pack_dup_level (const PlaybenchPack *pack, int index);

/* Runs */

/* Starts the level at @index. Equal seeds and equal input give equal runs, on every machine.
 * Fails if there is no such level, or if an error in it leaves its start undefined. */
PlaybenchRun *
playbench_run_start (const PlaybenchPack *pack, int index, uint64_t seed, char **error);
/* Starts the level after that of @won, with what the game carries over, such as lives and score.
 * Fails also unless @won is won. */
PlaybenchRun *playbench_run_start_next (const PlaybenchRun *won, uint64_t seed, char **error);
/* A run that goes on from the same moment, for undo or for looking ahead. It has no events yet.
 */
PlaybenchRun *playbench_run_copy (const PlaybenchRun *run);
/* Accepts NULL. */
void playbench_run_free (PlaybenchRun *run);

/* Gives the game one action now, such as {"type": "swap", "a": "r3c3", "b": "r3c4"}, for a game
 * loop that keeps the time itself. An action that the rules ignore is no failure; one that cannot
 * be read or that lasts for a time is, and changes nothing. */
bool playbench_run_input (PlaybenchRun *run, const char *action, char **error);
/* Lets @ms of game time pass. How time is cut into calls makes no difference. */
void playbench_run_advance (PlaybenchRun *run, uint32_t ms);
/* Plays any action as a script does: time then passes by its "delayAfterMs", or else until the
 * game takes input again. */
bool playbench_run_play (PlaybenchRun *run, const char *action, char **error);

/* False while the game would ignore that seat, as during a cascade. A single player has seat 0.
 */
bool playbench_run_takes_input (const PlaybenchRun *run, int seat);
PlaybenchStatus playbench_run_get_status (const PlaybenchRun *run);
/* Game time, which stops when the game is over. */
int64_t playbench_run_get_time_ms (const PlaybenchRun *run);
/* The whole state: "status", "reason", "timeMs" and the game's own keys. */
char *playbench_run_dup_state (const PlaybenchRun *run);
/* Takes out the oldest event, or returns false if there is none. Events are kept until then. */
bool playbench_run_next_event (PlaybenchRun *run, PlaybenchEvent *event);

PLAYBENCH_END_DECLS

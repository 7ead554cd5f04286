/* Bots in every seat of a run. */

#pragma once

#include "pb-analyzable.h"
#include "pb-run.h"

/* A run that is not over after this many decisions is undecided. */
#define PB_MAX_DECISIONS 100000

typedef struct _PbAutoplay PbAutoplay;

typedef struct
{
  int run; /* its index in a batch; -1 if there is none */
  gint64 time_ms;
} PbRunMoment;

/* In a game of two sides, @id may set them apart: "students=expert,tricker=novice". A side that is
 * not named is casual. Equal bots have the same address, and live for ever. */
const PbBot *pb_bots_find (const PbGame *game, const char *id, GError **error);
/* The same from the bot of each side. */
const PbBot *pb_bots_mix (const PbGame *game, const PbBot *first, const PbBot *second);

/* It keeps @run, which must outlive it. */
PbAutoplay *pb_autoplay_new (PbRun *run, const PbBot *bot);
void pb_autoplay_free (PbAutoplay *autoplay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbAutoplay, pb_autoplay_free)

/* For bots that play beside a person, whose caller moves the time on and gives the input. */
typedef void (*PbInputFunc) (int seat, PbInput input, gpointer user_data);
/* Makes the bots forget everything, as they must after the run has jumped. */
void pb_autoplay_begin (PbAutoplay *autoplay, guint64 bot_seed);
/* Lets each bot that is due think and act, except in @human_seat (-1 for none). Call it each tick.
 */
void pb_autoplay_poll (PbAutoplay *autoplay, int human_seat, PbInputFunc give, gpointer user_data);

/* Makes the two functions below call @watch (NULL for none) whenever the game's time is a multiple
 * of @step_ms and it is not over, before any input of that moment. Play stays the same. */
typedef void (*PbWatchFunc) (const PbState *state, gpointer user_data);
void
pb_autoplay_set_watch (PbAutoplay *autoplay, int step_ms, PbWatchFunc watch, gpointer user_data);

/* Restarts the run and plays run number @index of the base @seed. It depends on nothing else. */
void pb_autoplay_run (PbAutoplay *autoplay, guint64 seed, guint64 index);
/* Then gives a run that was lost by its PbMoveLimit @n_moves more, and plays on. */
void pb_autoplay_play_on (PbAutoplay *autoplay, int n_moves);

/* The script of that same run, to replay. @level must be playable. */
JsonNode *pb_autoplay_record_run (PbLevel *level, const PbBot *bot, guint64 seed, guint64 index);
/* The same for such a lost run and how it is played on, to replay on the level with more moves. */
JsonNode *pb_autoplay_record_played_on (PbLevel *level,
                                        const PbBot *bot,
                                        guint64 seed,
                                        guint64 index,
                                        int n_moves);
/* @script, which must be valid, and then the bot's play from where it ends. */
JsonNode *
pb_autoplay_record_after (PbLevel *level, const PbBot *bot, JsonNode *script, guint64 bot_seed);

/* The slow part of a command. While it lasts, a terminal shows its progress, and Ctrl+C ends the
 * program at once. Commands print and write only after it, when Ctrl+C is ignored, so that their
 * output is whole or absent. */

#pragma once

#include "cli.h"
#include "pb-work.h"

typedef struct _CliProgress CliProgress;

/* @total is what the work's count will reach, or 0 if that is not known. */
CliProgress *cli_progress_begin (const CliCall *call, const char *label, gint64 total);
void cli_progress_end (CliProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CliProgress, cli_progress_end)

/* Takes @note, a result so far, which is shown after the progress. */
void cli_progress_set_note (CliProgress *progress, char *note);

/* Work that counts towards the total. */
PbWork *cli_progress_get_work (CliProgress *progress);

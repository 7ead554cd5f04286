/* Keeps a document's playtests and their files in step, on another thread, wherever it is saved.
 *
 * Results that no file keeps make the document count as modified, and go into its draft. "changed"
 * follows each look at the files.
 */

#pragma once

#include "pb-document.h"

#define PB_TYPE_PLAYTEST_STORE (pb_playtest_store_get_type ())
G_DECLARE_FINAL_TYPE (PbPlaytestStore, pb_playtest_store, PB, PLAYTEST_STORE, GObject)

PbPlaytestStore *pb_playtest_store_new (PbDocument *document);

/* Looks for what others have stored, and tries again what has failed. */
void pb_playtest_store_check (PbPlaytestStore *self);
/* Whether the files have yet to be read for the first time. */
gboolean pb_playtest_store_is_loading (PbPlaytestStore *self);
/* Whether changes are on their way to them. */
gboolean pb_playtest_store_is_saving (PbPlaytestStore *self);

/* Why the results could be stored nowhere; NULL if they could, or the pack has no file yet. */
const GError *pb_playtest_store_get_error (PbPlaytestStore *self);
/* See pb_playtest_files_dup_warning(). */
const char *pb_playtest_store_get_warning (PbPlaytestStore *self);

/* The adapters that a program has: the shipped ones, those in the user's folder, and one that may
 * be chosen for the run. They are loaded when a format is first looked for, from any thread. Their
 * formats last as long as the program, also once their files have changed or gone. */

#pragma once

#include "pb-format.h"

/* Makes the adapters formats of @games, which ends with NULL and is static. */
void pb_adapters_init (const PbGame *const *games);
/* The user's folder is looked at again before the next use. */
void pb_adapters_rescan (void);
/* Loads the adapter at @path, which is asked before all other formats from now on. */
const PbFormat *pb_adapters_choose (const char *path, GError **error);

/* $XDG_DATA_HOME/playbench/adapters, which need not exist. */
char *pb_adapters_dup_folder (void);

/* A file in the user's folder. */
typedef struct
{
  const char *path;
  const PbFormat *format; /* NULL if it could not be loaded */
  const char *error;      /* why not */
} PbAdapterFile;

/* The PbAdapterFile, in the order in which they are asked. It blocks while they are loaded. */
GPtrArray *pb_adapters_list_own (void);

/* An id for an adapter called @title, which no format has yet. */
char *pb_adapters_make_id (const char *title);
/* Saves the adapter @text in the user's folder, under its id. If the user has one with that id, it
 * fails with G_FILE_ERROR_EXIST, or with @replace keeps the old file as NAME~. */
const PbAdapterFile *pb_adapters_save (const char *text, gboolean replace, GError **error);

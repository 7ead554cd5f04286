/* Asks for the consent that pb-output.h needs before it replaces something of the user's. */

#pragma once

#include <gtk/gtk.h>

typedef void (*PbOverwriteFunc) (GtkWidget *owner, const char *path);

/* @refusal says what is in the way at @path. @overwrite is called if the user agrees. */
void pb_ask_to_overwrite (GtkWidget *owner,
                          const char *path,
                          const GError *refusal,
                          PbOverwriteFunc overwrite);

typedef struct
{
  const char *heading;
  const char *text;
  gboolean is_routine; /* nobody else's work is at stake */
} PbReplacement;

/* The same in other words. */
void pb_ask_to_replace (GtkWidget *owner,
                        const char *path,
                        PbReplacement replacement,
                        PbOverwriteFunc overwrite);

/* Asks for the consent that pb-output.h needs before it replaces something of the user's. */

#pragma once

#include <gtk/gtk.h>

typedef void (*PbOverwriteFunc) (GtkWidget *owner, const char *path);

/* @refusal says what is in the way at @path. @overwrite is called if the user agrees. */
void pb_ask_to_overwrite (GtkWidget *owner,
                          const char *path,
                          const GError *refusal,
                          PbOverwriteFunc overwrite);

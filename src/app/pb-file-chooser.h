/* The system's file chooser, with its lifetime taken care of. */

#pragma once

#include <gtk/gtk.h>

/* Not called if the user cancels, or if @owner has left its window meanwhile. */
typedef void (*PbFileChosenFunc) (GtkWidget *owner, GFile *file);

typedef struct
{
  const char *title;
  GtkFileChooserAction action;
  const char *start; /* optional: a folder, or the file to suggest */
  gboolean pictures_only;
} PbFileRequest;

void pb_choose_file (GtkWidget *owner, PbFileRequest request, PbFileChosenFunc chosen);

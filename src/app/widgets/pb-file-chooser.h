/* The system's file chooser, with its lifetime taken care of. */

#pragma once

#include <gtk/gtk.h>

/* Not called if the user cancels, or if @owner has left its window meanwhile. */
typedef void (*PbFileChosenFunc) (GtkWidget *owner, GFile *file);
typedef void (*PbFilesChosenFunc) (GtkWidget *owner, GListModel *files);

typedef struct
{
  const char *title;
  GtkFileChooserAction action;
  const char *start; /* optional: a folder, or the file to suggest */
  gboolean pictures_only;
} PbFileRequest;

void pb_choose_file (GtkWidget *owner, PbFileRequest request, PbFileChosenFunc chosen);
/* The same for one or more. */
void pb_choose_files (GtkWidget *owner, PbFileRequest request, PbFilesChosenFunc chosen);

/* The path of @file, which owns it. Fails for a file that is not on this computer. */
const char *pb_get_local_path (GFile *file, GError **error);

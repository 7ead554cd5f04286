/* The pictures in a folder. */

#pragma once

#include <glib.h>

/* The paths of the PNG and JPEG files in @folder, in the order of pb_file_list_folder(). They are
 * known by their extension or their first bytes, and may still be broken. @notes gets a sentence
 * for each other entry. It is an error if there is no picture, or more than a pack holds. */
GStrv pb_picture_folder_list (const char *folder, GPtrArray *notes, GError **error);

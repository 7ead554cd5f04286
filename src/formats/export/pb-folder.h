/* Changes several files of one folder together: all of them, or none.
 *
 * A name is that of the export record, or of a file that it may name. Nothing is written through a
 * symbolic link, so no change reaches outside.
 */

#pragma once

#include <glib.h>

typedef struct _PbFolderChange PbFolderChange;

/* Makes the folder at @path if it is missing, and undoes any interrupted change of it. */
PbFolderChange *pb_folder_change_new (const char *path, GError **error);
/* Unless the change was committed, it leaves no trace: not the folder either, if it made that. */
void pb_folder_change_free (PbFolderChange *change);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbFolderChange, pb_folder_change_free)

/* These only prepare. A file that is replaced keeps its owner and permissions. */
gboolean
pb_folder_change_write (PbFolderChange *change, const char *name, GBytes *bytes, GError **error);
void pb_folder_change_remove (PbFolderChange *change, const char *name);

/* Takes the steps in order, once. If one fails, those before it are taken back. After a kill or a
 * power cut, pb_staging_recover() does that. */
gboolean pb_folder_change_commit (PbFolderChange *change, GError **error);

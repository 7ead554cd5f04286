/* Keeps a document and its file in step: saves the one, and follows changes to the other.
 *
 * A document without edits is reloaded, and "reloaded" follows with the import's remarks. "changed"
 * follows every new state.
 */

#pragma once

#include "pb-disk-version.h"
#include "pb-document.h"

#define PB_TYPE_DOCUMENT_FILE (pb_document_file_get_type ())
G_DECLARE_FINAL_TYPE (PbDocumentFile, pb_document_file, PB, DOCUMENT_FILE, GObject)

/* @document may be untitled. */
PbDocumentFile *pb_document_file_new (PbDocument *document);

PbDiskState pb_document_file_get_state (PbDocumentFile *self);
/* The cause of PB_DISK_UNREADABLE. */
const GError *pb_document_file_get_error (PbDocumentFile *self);

/* Of the bytes that the document was read from or saved as. NULL while that is not known. */
const char *pb_document_file_get_checksum (PbDocumentFile *self);
/* For a recovered document, which began from an earlier session's version of the file. */
void pb_document_file_set_checksum (PbDocumentFile *self, const char *checksum);

/* Looks at the file soon, in a thread. For changes that no file monitor sees. */
void pb_document_file_check (PbDocumentFile *self);
/* Takes the version on disk, as one undo step. The state must be PB_DISK_CHANGED. */
void pb_document_file_reload (PbDocumentFile *self);

/* Writes the pack as it is now, in a thread and after any earlier save, and makes @path the
 * document's file. Later edits leave the document modified.
 *
 * A NULL @path is the file that the document has by then. Such a save fails with
 * G_IO_ERROR_CANCELLED if the one that it waits for fails.
 *
 * If the document's own file has been changed by someone else, this fails with
 * G_IO_ERROR_WRONG_ETAG, unless told to @overwrite. Any other file, and one with comments, is
 * replaced by the rule of pb-output.h. */
void pb_document_file_save_async (PbDocumentFile *self,
                                  const char *path,
                                  gboolean overwrite,
                                  GAsyncReadyCallback callback,
                                  gpointer user_data);
/* @path, which @result owns, is the file that it was about, also after a failure. @has_backup tells
 * whether the old one was kept. */
gboolean pb_document_file_save_finish (PbDocumentFile *self,
                                       GAsyncResult *result,
                                       const char **path,
                                       gboolean *has_backup,
                                       GError **error);
/* Whether a save is under way or waits. One whose callback runs is over. */
gboolean pb_document_file_is_saving (PbDocumentFile *self);

/* Writing a pack as a document's file, apart from the document so that a thread can do it. */

#pragma once

#include "pb-pack.h"

typedef struct
{
  PbPack *pack;
  char *path;
  gboolean overwrite;

  /* What the document knows of its own file. */
  char *own_path;    /* NULL if it is untitled */
  char *import_path; /* NULL unless it is untitled and was imported */
  PbPack *own_pack;
  char *own_checksum;   /* may be NULL, as for pb_disk_version_read() */
  gboolean is_own_text; /* it wrote the bytes that have that checksum */

  /* Results */
  char *checksum;
  gboolean has_backup;
  gboolean is_copy; /* the document's own file is another, and is still there */
} PbSaveJob;

/* Fails as pb_document_file_save_async() says. Blocks; any thread may call it. */
gboolean pb_save_job_run (PbSaveJob *job, GError **error);
void pb_save_job_free (PbSaveJob *job);

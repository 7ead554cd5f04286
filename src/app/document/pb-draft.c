#include "pb-draft.h"

#include "pb-date.h"
#include "pb-file.h"
#include "pb-games.h"
#include "pb-level-facts.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define PACK_NAME "pack.json"
/* The first line is a comment with the draft's own data, so the file also opens as a pack. */
#define HEADER_PREFIX "// "

struct _PbDraft
{
  GObject parent_instance;

  char *folder;
  char *file;
  char *results_file;
  PbResults *written_results;
  int lock; /* the open folder, or -1 */

  GMutex mutex; /* over @removed, and the moment at which @file appears */
  gboolean removed;

  PbDraftContent content;
  GPtrArray *facts;
  GError *error;
  gint64 written_unix_s;
};

G_DEFINE_FINAL_TYPE (PbDraft, pb_draft, G_TYPE_OBJECT)

void
pb_draft_content_clear (PbDraftContent *content)
{
  g_clear_pointer (&content->pack, pb_pack_unref);
  g_clear_pointer (&content->path, g_free);
  g_clear_pointer (&content->checksum, g_free);
  g_clear_pointer (&content->results, pb_results_unref);
}

static char *
dup_drafts_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "playbench", "drafts", NULL);
}

static void
unlock (PbDraft *self)
{
  if (self->lock >= 0)
    close (self->lock);
  self->lock = -1;
}

static gboolean
lock (PbDraft *self)
{
  self->lock = g_open (self->folder, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC, 0);

  /* On a file system without locks, a draft offered twice is better than none. */
  if (self->lock >= 0 && flock (self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    unlock (self);
  return self->lock >= 0;
}

static gboolean
is_absent (const char *path)
{
  return g_access (path, F_OK) != 0 && errno == ENOENT;
}

/* With whatever an interrupted write left in it. */
static void
remove_folder (PbDraft *self)
{
  g_autoptr (GDir) folder = g_dir_open (self->folder, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    unlinkat (self->lock, name, 0);
  g_rmdir (self->folder);
}

static void
pb_draft_finalize (GObject *object)
{
  PbDraft *self = PB_DRAFT (object);

  if (self->lock >= 0 && is_absent (self->file))
    remove_folder (self);
  unlock (self);

  g_free (self->folder);
  g_free (self->file);
  g_free (self->results_file);
  g_clear_pointer (&self->written_results, pb_results_unref);
  g_mutex_clear (&self->mutex);
  pb_draft_content_clear (&self->content);
  g_clear_pointer (&self->facts, g_ptr_array_unref);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (pb_draft_parent_class)->finalize (object);
}

static void
pb_draft_class_init (PbDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pb_draft_finalize;
}

static void
pb_draft_init (PbDraft *self)
{
  self->lock = -1;
  g_mutex_init (&self->mutex);
}

static PbDraft *
draft_new_named (const char *name)
{
  PbDraft *self = g_object_new (PB_TYPE_DRAFT, NULL);
  g_autofree char *drafts = dup_drafts_folder ();

  self->folder = g_build_filename (drafts, name, NULL);
  self->file = g_build_filename (self->folder, PACK_NAME, NULL);
  self->results_file = g_strconcat (self->file, PB_RESULTS_STORE_SUFFIX, NULL);
  return self;
}

PbDraft *
pb_draft_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return draft_new_named (name);
}

/* Writing */

static gboolean
ensure_folder (PbDraft *self, GError **error)
{
  /* Someone may have tidied the state folder meanwhile. */
  if (is_absent (self->folder))
    unlock (self);

  return self->lock >= 0 || (g_mkdir_with_parents (self->folder, 0700) == 0 && lock (self))
         || pb_file_fail_writing (error, self->folder);
}

static char *
write_content (const PbDraftContent *content, GError **error)
{
  g_autofree char *pack = pb_pack_write (content->pack, error);
  /* A URI, since a path need not be UTF-8. */
  g_autofree char *uri = content->path != NULL ? g_filename_to_uri (content->path, NULL, NULL)
                                               : NULL;
  g_autoptr (JsonNode) header = pb_json_object ();
  g_autofree char *line = NULL;

  if (pack == NULL)
    return NULL;

  pb_json_set (header, "draftOf", pb_json_string (uri));
  pb_json_set (header, "checksum", pb_json_string (content->checksum));
  pb_json_set (header, "level", pb_json_int (content->index));
  line = pb_json_write_line (header);
  return g_strconcat (HEADER_PREFIX, line, "\n", pack, NULL);
}

/* They change far less often than the pack. */
/* Nothing is left behind once the draft has been removed. */
static gboolean
write_file (PbDraft *self, const char *path, const char *text, GError **error)
{
  g_autoptr (PbStagedFile) staged = pb_file_stage (path, text, strlen (text), error);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return staged != NULL && (self->removed || pb_staged_file_commit (staged, error));
}

static gboolean
write_results (PbDraft *self, PbResults *results, GError **error)
{
  g_autofree char *text = NULL;

  if (results == NULL)
    {
      g_unlink (self->results_file);
      return TRUE;
    }
  if (results == self->written_results && !is_absent (self->results_file))
    return TRUE;

  text = pb_results_write (results, error);
  if (text == NULL || !write_file (self, self->results_file, text, error))
    return FALSE;

  g_clear_pointer (&self->written_results, pb_results_unref);
  self->written_results = pb_results_ref (results);
  return TRUE;
}

gboolean
pb_draft_write (PbDraft *self, const PbDraftContent *content, GError **error)
{
  g_autofree char *text = write_content (content, error);

  return text != NULL && ensure_folder (self, error) && write_file (self, self->file, text, error)
         && write_results (self, content->results, error);
}

void
pb_draft_remove (PbDraft *self)
{
  g_mutex_lock (&self->mutex);
  self->removed = TRUE;
  g_unlink (self->file);
  g_unlink (self->results_file);
  g_mutex_unlock (&self->mutex);
}

/* Reading */

/* Without a readable header, the pack is still worth having as an untitled one. */
static void
read_header (PbDraftContent *content, const char *text)
{
  g_autofree char *line = g_strndup (text, strcspn (text, "\n"));
  g_autoptr (JsonNode) header = g_str_has_prefix (line, HEADER_PREFIX)
                                  ? pb_json_parse (line + strlen (HEADER_PREFIX), NULL)
                                  : NULL;
  const char *uri = pb_json_text (pb_json_get (header, "draftOf"));
  JsonNode *level = pb_json_get (header, "level");

  content->path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  content->checksum = g_strdup (pb_json_text (pb_json_get (header, "checksum")));
  content->index = pb_json_is_number (level) ? (guint) json_node_get_int (level) : 0;
}

static gboolean
read_results (PbDraft *self)
{
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *name = g_filename_display_name (self->results_file);
  g_autofree char *text = pb_file_read_text (self->results_file, &self->error);

  if (text != NULL)
    self->content.results = pb_results_read (text, name, self->content.pack, NULL, remarks,
                                             &self->error);
  return self->content.results != NULL;
}

static void
read_draft (PbDraft *self)
{
  g_autofree char *text = pb_file_read_text (self->file, &self->error);
  g_autoptr (JsonNode) json = NULL;
  GStatBuf info;

  if (g_stat (self->file, &info) == 0)
    self->written_unix_s = info.st_mtime;
  if (text == NULL)
    return;

  read_header (&self->content, text);
  json = pb_json_parse (text, &self->error);
  if (json != NULL)
    self->content.pack = pb_pack_read (pb_games, json, NULL, &self->error);
  if (self->content.pack == NULL)
    {
      pb_file_prefix_error (&self->error, self->file);
      return;
    }

  /* Recovering the pack alone would be the end of them. */
  if (!is_absent (self->results_file) && !read_results (self))
    {
      g_clear_pointer (&self->content.pack, pb_pack_unref);
      return;
    }

  self->facts = pb_facts_list_new ();
  for (guint i = 0; i < pb_pack_get_length (self->content.pack); i++)
    pb_facts_list_work_out (self->facts, pb_pack_get_level (self->content.pack, i));
}

static int
compare_recency (gconstpointer a, gconstpointer b)
{
  gint64 time_a = (*(PbDraft *const *) a)->written_unix_s;
  gint64 time_b = (*(PbDraft *const *) b)->written_unix_s;

  return (time_a < time_b) - (time_a > time_b);
}

GPtrArray *
pb_drafts_claim (void)
{
  g_autofree char *path = dup_drafts_folder ();
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *drafts = g_ptr_array_new_with_free_func (g_object_unref);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autoptr (PbDraft) draft = draft_new_named (name);

      if (g_uuid_string_is_valid (name) && lock (draft) && !is_absent (draft->file))
        {
          read_draft (draft);
          g_ptr_array_add (drafts, g_steal_pointer (&draft));
        }
    }

  g_ptr_array_sort (drafts, compare_recency);
  return drafts;
}

const PbDraftContent *
pb_draft_get_content (PbDraft *self)
{
  return &self->content;
}

const GPtrArray *
pb_draft_get_facts (PbDraft *self)
{
  return self->facts;
}

const GError *
pb_draft_get_error (PbDraft *self)
{
  return self->error;
}

char *
pb_draft_dup_title (PbDraft *self)
{
  const PbDraftContent *content = &self->content;

  if (content->pack != NULL && *pb_pack_get_name (content->pack) != '\0')
    return g_strdup (pb_pack_get_name (content->pack));
  return content->path != NULL ? pb_file_dup_stem (content->path) : g_strdup (_ ("Untitled Pack"));
}

char *
pb_draft_dup_time (PbDraft *self)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (self->written_unix_s);

  return pb_format_date (time);
}

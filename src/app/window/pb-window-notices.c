/* What a window says about the safety of its work: changes on disk, results, and drafts. */

#include "pb-adapters.h"
#include "pb-export.h"
#include "pb-recovery.h"
#include "pb-widgets.h"
#include "pb-window-private.h"

#include <glib/gi18n.h>

/* Changes on disk */

static void
update_disk_notice (PbWindow *self)
{
  PbNoticeBar *bar = self->disk_notice;

  switch (pb_document_file_get_state (self->file))
    {
    case PB_DISK_SAME:
      pb_notice_bar_hide (bar);
      break;
    case PB_DISK_CHANGED:
      pb_notice_bar_show (bar, _ ("The file has changed on disk, and you have unsaved changes. "
                                  "Which version do you want?"));
      pb_notice_bar_add_button (bar, _ ("_Reload"), "win.reload");
      pb_notice_bar_add_button (bar, _ ("_Keep Mine"), "win.keep-mine");
      break;
    case PB_DISK_UNREADABLE:
      pb_notice_bar_show (bar, _ ("The file has changed on disk and cannot be reloaded: %s"),
                          pb_document_file_get_error (self->file)->message);
      pb_notice_bar_add_button (bar, _ ("Save _As…"), "win.save-as");
      break;
    case PB_DISK_MISSING:
      pb_notice_bar_show (bar, _ ("The file has been deleted or moved."));
      pb_notice_bar_add_button (bar, _ ("_Save"), "win.save");
      pb_notice_bar_add_button (bar, _ ("Save _As…"), "win.save-as");
      break;
    }
}

static void
on_reloaded (PbWindow *self, const GPtrArray *remarks)
{
  pb_notice_bar_hide (self->remark_bar);
  pb_notice_bar_add_lines (self->remark_bar, remarks);
  pb_show_toast (GTK_WIDGET (self), TRUE, _ ("Reloaded the file, which had changed on disk"));
}

static void
on_reload (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbDocumentFile *file = PB_WINDOW (widget)->file;

  if (file != NULL && pb_document_file_get_state (file) == PB_DISK_CHANGED)
    pb_document_file_reload (file);
}

static void
on_keep_mine (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pb_notice_bar_hide (PB_WINDOW (widget)->disk_notice);
}

/* The editor's marks follow an adapter that was changed meanwhile. */
static void
reload_target_format (PbDocument *document)
{
  const PbFormat *format = pb_document_get_target_format (document);

  if (format == NULL || !pb_format_is_added (format))
    return;

  pb_adapters_rescan ();
  format = pb_export_find_format (pb_document_get_game (document), format->id, NULL);
  if (format != NULL)
    pb_document_set_target_format (document, format);
}

/* File monitors miss what another computer does to a shared folder. */
static void
on_active_changed (PbWindow *self)
{
  if (self->file == NULL || !gtk_window_is_active (GTK_WINDOW (self)))
    return;

  pb_document_file_check (self->file);
  pb_playtest_store_check (self->store);
  reload_target_format (self->document);
}

/* Testers' results */

/* A notice that has been closed comes back only with other news. */
static void
update_store_notice (PbWindow *self)
{
  const GError *error = pb_playtest_store_get_error (self->store);
  g_autofree char *old = self->store_message;

  self->store_message = error != NULL ? g_strdup_printf (
                          _ ("The testers’ results cannot be stored. %s"), error->message)
                                      : g_strdup (pb_playtest_store_get_warning (self->store));
  if (g_strcmp0 (old, self->store_message) == 0)
    return;

  if (self->store_message == NULL)
    pb_notice_bar_hide (self->store_notice);
  else
    pb_notice_bar_show (self->store_notice, "%s", self->store_message);
  if (error != NULL)
    pb_notice_bar_add_button (self->store_notice, _ ("Save _As…"), "win.save-as");
}

/* Drafts */

static void
update_autosave_notice (PbWindow *self)
{
  const GError *error = pb_autosave_get_error (self->autosave);

  if (error == NULL)
    {
      pb_notice_bar_hide (self->autosave_notice);
      return;
    }

  pb_notice_bar_show (self->autosave_notice,
                      _ ("No draft can be kept, so a crash would lose your changes. %s"),
                      error->message);
  pb_notice_bar_add_button (self->autosave_notice, _ ("_Save"), "win.save");
}

static PbDraft *
find_own_draft (PbWindow *self)
{
  return self->document != NULL
           ? pb_recovery_find (pb_recovery_get_default (), pb_document_get_path (self->document))
           : NULL;
}

static void
update_recovery_notice (PbWindow *self)
{
  PbRecovery *recovery = pb_recovery_get_default ();
  PbNoticeBar *bar = self->recovery_notice;
  guint n_drafts = g_list_model_get_n_items (pb_recovery_get_drafts (recovery));
  PbDraft *draft = self->declines_draft ? NULL : find_own_draft (self);
  g_autofree char *time = draft != NULL ? pb_draft_dup_time (draft) : NULL;

  if (draft != NULL)
    {
      pb_notice_bar_show (bar, _ ("This file has a draft with unsaved work from %s."), time);
      pb_notice_bar_add_button (bar, _ ("Re_cover"), "win.recover");
    }
  else if (self->document != NULL && n_drafts > 0 && !pb_recovery_get_seen (recovery))
    pb_notice_bar_show (bar,
                        ngettext ("An earlier session left %u draft with unsaved work.",
                                  "An earlier session left %u drafts with unsaved work.", n_drafts),
                        n_drafts);
  else
    {
      pb_notice_bar_hide (bar);
      return;
    }

  pb_notice_bar_add_button (bar, _ ("Show _Drafts"), "win.show-drafts");
}

static void
on_recovery_dismissed (PbWindow *self)
{
  self->declines_draft = TRUE;
  pb_recovery_mark_seen (pb_recovery_get_default ());
}

static void
on_show_drafts (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbWindow *window = pb_window_new (gtk_window_get_application (GTK_WINDOW (widget)));

  pb_recovery_mark_seen (pb_recovery_get_default ());

  pb_window_welcome (window);
  gtk_window_present (GTK_WINDOW (window));
}

/* No undo leads from such a document to its file, so it is modified until it is saved. */
static PbWindow *
show_recovered (PbWindow *self, PbDraft *draft, const char *path)
{
  PbPack *pack = pb_draft_get_content (draft)->pack;
  g_autoptr (PbDocument) document = pb_document_new_for_import (&(PbImport){ .pack = pack }, NULL,
                                                                pb_draft_get_facts (draft));
  g_autoptr (PbPack) nothing = pb_pack_new (pb_pack_get_game (pack));

  pb_document_set_saved (document, path, nothing);
  return pb_window_show_document (self, document);
}

/* @draft is on offer and not damaged. */
static void
recover (PbWindow *self, PbDraft *draft)
{
  g_autoptr (PbDraft) held = g_object_ref (draft);
  const PbDraftContent *content = pb_draft_get_content (held);
  PbWindow *window;

  g_return_if_fail (content->pack != NULL);

  if (!pb_recovery_take (pb_recovery_get_default (), held))
    return;

  window = content->path != NULL ? pb_window_find_for_file (self, content->path) : NULL;
  if (window == NULL)
    window = show_recovered (self, held, content->path);
  /* The file's window has other work in it, which stays. */
  else if (pb_document_is_modified (window->document)
           || pb_document_get_game (window->document) != pb_pack_get_game (content->pack))
    window = show_recovered (self, held, NULL);
  else
    {
      pb_document_offer_facts (window->document, pb_draft_get_facts (held));
      pb_document_commit (window->document, pb_pack_ref (content->pack), content->index, NULL);
    }

  if (content->results != NULL)
    pb_playtests_add (pb_document_get_playtests (window->document), content->results, NULL);
  pb_document_set_index (window->document, content->index);
  /* If the draft does not know its file's version, no file may pass for that. */
  pb_document_file_set_checksum (window->file, content->checksum != NULL ? content->checksum : "");
  pb_autosave_adopt (window->autosave, held);
  gtk_window_present (GTK_WINDOW (window));
}

static void
on_recover (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbDraft *draft = find_own_draft (PB_WINDOW (widget));

  if (draft != NULL)
    recover (PB_WINDOW (widget), draft);
}

/* The parameter is a position in pb_recovery_get_drafts(). */
static void
on_recover_listed (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (PbDraft) draft = g_list_model_get_item (
    pb_recovery_get_drafts (pb_recovery_get_default ()), (guint) g_variant_get_int32 (parameter));

  if (draft != NULL)
    recover (PB_WINDOW (widget), draft);
}

void
pb_window_class_install_notice_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "win.recover-listed", "i", on_recover_listed);
  gtk_widget_class_install_action (widget_class, "win.reload", NULL, on_reload);
  gtk_widget_class_install_action (widget_class, "win.keep-mine", NULL, on_keep_mine);
  gtk_widget_class_install_action (widget_class, "win.recover", NULL, on_recover);
  gtk_widget_class_install_action (widget_class, "win.show-drafts", NULL, on_show_drafts);
}

void
pb_window_guard_document (PbWindow *self)
{
  self->file = pb_document_file_new (self->document);
  self->autosave = pb_autosave_new (self->document, self->file);
  self->store = pb_playtest_store_new (self->document);

  g_signal_connect_object (self->file, "changed", G_CALLBACK (update_disk_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->file, "reloaded", G_CALLBACK (on_reloaded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->autosave, "changed", G_CALLBACK (update_autosave_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->store, "changed", G_CALLBACK (update_store_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->store, "changed", G_CALLBACK (pb_window_resume_closing), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pb_recovery_get_default (), "changed",
                           G_CALLBACK (update_recovery_notice), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->recovery_notice, "dismissed", G_CALLBACK (on_recovery_dismissed),
                            self);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  update_recovery_notice (self);
}

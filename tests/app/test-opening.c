/* Every way for files, folders and text into the real window. */

#include "driver.h"

#include <glib/gstdio.h>

#define PACK(id)                                                                                   \
  "{\"game\": \"path\", \"levels\": [{\"id\": \"" id "\", \"data\": {\"paths\": []}}]}"
#define RAW_LEVEL "{\"row\": 4, \"col\": 4, \"arrows\": [[[0, 0], [2, 0]]]}"
#define COMMENTED "// first\n" RAW_LEVEL
#define MATCH3_PACK                                                                                \
  "{\"game\": \"match3\", \"levels\": [{\"id\": \"gems\", \"data\": {\"board\": [\"RGB\", "        \
  "\"GBR\", \"BRG\"]}}]}"

/* The ids in the pack of @window, as "a b"; "" on the welcome page. */
static char *
dup_ids (PbWindow *window)
{
  PbDocument *document = pb_window_get_document (window);
  GString *ids = g_string_new (NULL);

  for (guint i = 0; document != NULL && i < pb_document_get_length (document); i++)
    g_string_append_printf (
      ids, "%s%s", i > 0 ? " " : "",
      pb_level_get_id (pb_pack_get_level (pb_document_get_pack (document), i)));
  return g_string_free (ids, FALSE);
}

static PbDocument *
find_document (const char *wanted_ids)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));
       link != NULL; link = link->next)
    {
      g_autofree char *ids = dup_ids (link->data);

      if (g_str_equal (ids, wanted_ids))
        return pb_window_get_document (link->data);
    }
  return NULL;
}

#define wait_for_pack(ids) driver_wait_for (find_document (ids) != NULL)

static GFile *
write_file (const char *name, const char *text)
{
  g_autofree char *path = test_write_file (name, text);

  return g_file_new_for_path (path);
}

/* Holds the levels "2" and "10", and a file that is none. */
static GFile *
write_folder (void)
{
  g_autofree char *path = test_temp_path ("folder");

  g_assert_no_errno (g_mkdir (path, 0700));
  g_free (test_write_file ("folder/10.json", RAW_LEVEL));
  g_free (test_write_file ("folder/2.json", RAW_LEVEL));
  g_free (test_write_file ("folder/<b>read&me.txt", "Nothing to see."));
  return g_file_new_for_path (path);
}

static void
start_on_pack (void)
{
  g_autofree char *path = test_write_file ("mine.json", PACK ("mine"));

  driver_start (path);
}

/* As a file manager offers them. Takes the files, which end with NULL. */
static GdkContentProvider *
provide_files (GFile **files)
{
  GString *uris = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;

  for (; *files != NULL; files++)
    {
      g_autoptr (GFile) file = *files;
      g_autofree char *uri = g_file_get_uri (file);

      g_string_append_printf (uris, "%s\r\n", uri);
    }
  bytes = g_string_free_to_bytes (uris);
  return gdk_content_provider_new_for_bytes ("text/uri-list", bytes);
}

#define FILES(...) provide_files ((GFile *[]){ __VA_ARGS__, NULL })
#define TEXT(text) gdk_content_provider_new_typed (G_TYPE_STRING, text)

/* Takes @content. */
static void
paste (GdkContentProvider *content)
{
  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (driver_window ())), content);
  g_object_unref (content);
  driver_keys ("ctrl+v");
}

/* Takes @content, and drags it from a window of its own to the widget @name. */
static void
drop (GdkContentProvider *content, const char *name)
{
  GtkWidget *target = driver_find (name);
  GtkDragSource *source = g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL);
  GtkWidget *handle = gtk_label_new ("Drag");
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", handle, "default-width", 120,
                                    "default-height", 60, NULL);

  gtk_widget_add_controller (handle, GTK_EVENT_CONTROLLER (source));
  g_object_unref (content);
  gtk_window_present (window);
  driver_wait_for (driver_has_dialog ("GtkWindow"));
  driver_move_window (window, 0, 0);

  driver_drag (handle, target);
  driver_wait_for (gtk_drag_source_get_drag (source) == NULL);
  gtk_window_destroy (window);
}

static void
test_command_line (void)
{
  g_autoptr (GFile) pack = write_file ("pack.json", PACK ("own"));
  g_autoptr (GFile) first = write_file ("first.json", RAW_LEVEL);
  g_autoptr (GFile) cut = write_file ("cut.json", "{\"game\":");
  g_autoptr (GFile) folder = write_folder ();
  GFile *files[] = { first, pack, cut, folder, pack };

  g_application_open (g_application_get_default (), files, G_N_ELEMENTS (files), "");
  wait_for_pack ("first 2 10");
  wait_for_pack ("own");
  g_assert_cmpuint (driver_count_windows (), ==, 2);
  g_assert_null (pb_document_get_path (find_document ("first 2 10")));
  g_assert_cmpstr (pb_document_get_path (find_document ("own")), ==, g_file_peek_path (pack));

  driver_wait_for (driver_find_text ("cut.json: line 1") != NULL);
  driver_keys ("Return");
  driver_finish ();
}

static void
test_open_file (void)
{
  g_autofree char *path = test_write_file ("bridge.json", COMMENTED);

  driver_start (NULL);
  driver_keys ("ctrl+o");
  driver_choose_file (path);
  wait_for_pack ("bridge");
  driver_wait_for (driver_find_text ("Saving drops them") != NULL);

  driver_click (driver_find ("close_notice"));
  driver_wait_for (driver_find ("PbNoticeBar") == NULL);
  driver_finish ();
}

static void
test_open_folder (void)
{
  g_autoptr (GFile) folder = write_folder ();

  driver_start (NULL);
  driver_click (gtk_widget_get_last_child (driver_find ("AdwSplitButton")));
  driver_click_text ("Open a Folder");
  driver_choose_file (g_file_peek_path (folder));
  wait_for_pack ("2 10");
  driver_wait_for (driver_find_text ("“<b>read&me.txt” holds no level") != NULL);
  driver_finish ();
}

static void
test_add_files (void)
{
  g_autofree char *path = test_write_file ("more.json", PACK ("more"));

  start_on_pack ();
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.add-files", NULL);
  driver_choose_file (path);
  wait_for_pack ("mine more");
  driver_finish ();
}

static void
test_drop_on_welcome (void)
{
  driver_start (NULL);
  drop (FILES (write_folder (), write_file ("last.json", RAW_LEVEL)), "PbWelcome");
  wait_for_pack ("2 10 last");
  g_assert_cmpuint (driver_count_windows (), ==, 1);
  driver_finish ();
}

static void
test_drop_on_pack (void)
{
  start_on_pack ();
  drop (FILES (write_file ("a.json", RAW_LEVEL), write_file ("b.json", COMMENTED)), "PbCanvas");
  wait_for_pack ("mine a b");
  driver_wait_for (driver_find_text ("2 levels added") != NULL
                   && driver_find_text ("Saving drops them") != NULL);
  driver_keys ("ctrl+z");
  wait_for_pack ("mine");

  drop (TEXT (PACK ("text")), "PbCanvas");
  wait_for_pack ("mine text");

  driver_wait_for (driver_has_dialog ("PbWindow"));
  drop (FILES (write_file ("other.json", PACK ("other"))), "PbLevelList");
  wait_for_pack ("other");
  g_assert_nonnull (find_document ("mine text"));
  driver_finish ();
}

static void
test_paste_on_welcome (void)
{
  driver_start (NULL);
  paste (TEXT (" "));
  driver_wait_for (driver_find_text ("no levels to paste") != NULL);
  paste (TEXT ("{\"game\": \"path\",\n\"levels\": [}"));
  driver_wait_for (driver_find_text ("line 2, column 12") != NULL);
  driver_keys ("Return");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  paste (TEXT (PACK ("pasted")));
  wait_for_pack ("pasted");
  g_assert_null (pb_document_get_path (driver_document ()));
  driver_finish ();

  driver_start (NULL);
  paste (FILES (write_folder ()));
  wait_for_pack ("2 10");
  driver_finish ();
}

static void
test_paste_in_editor (void)
{
  start_on_pack ();
  paste (TEXT (PACK ("pasted")));
  wait_for_pack ("mine pasted");
  paste (FILES (write_file ("copied.json", RAW_LEVEL)));
  wait_for_pack ("mine pasted copied");
  paste (TEXT (COMMENTED));
  wait_for_pack ("mine pasted copied level-1");
  driver_wait_for (driver_find_text ("Saving drops them") != NULL);

  driver_keys ("alt+4");
  paste (TEXT (PACK ("last")));
  wait_for_pack ("mine pasted copied level-1 last");

  paste (TEXT (MATCH3_PACK));
  driver_wait_for (driver_find_text ("do not go into a pack of") != NULL);
  driver_keys ("Return");
  g_assert_nonnull (find_document ("mine pasted copied level-1 last"));
  driver_finish ();
}

/* Reading a pipe lasts until the test writes to it. */
static GFile *
start_on_pipe (void)
{
  g_autofree char *path = test_temp_path ("slow.json");
  GFile *file = g_file_new_for_path (path);

  g_assert_no_errno (mkfifo (path, 0600));
  driver_start (NULL);
  pb_window_open_file (driver_window (), file);
  driver_wait_for (driver_find_text ("Opening “slow.json”") != NULL);
  return file;
}

static void
feed_pipe (GFile *file)
{
  FILE *stream = g_fopen (g_file_peek_path (file), "w");

  g_assert_nonnull (stream);
  g_assert_cmpint (fputs (PACK ("slow"), stream), >=, 0);
  g_assert_no_errno (fclose (stream));
}

static void
test_stop (void)
{
  g_autoptr (GFile) slow = start_on_pipe ();
  g_autoptr (GFile) waiting = write_file ("waiting.json", PACK ("waiting"));
  g_autoptr (GFile) later = write_file ("later.json", PACK ("later"));

  pb_window_open_file (driver_window (), waiting);
  driver_click (gtk_widget_get_last_child (driver_find ("open_bar")));
  driver_wait_for (driver_find ("open_bar") == NULL);
  feed_pipe (slow);

  pb_window_open_file (driver_window (), later);
  wait_for_pack ("later");
  g_assert_cmpuint (driver_count_windows (), ==, 1);
  driver_finish ();
}

static void
test_close_while_opening (void)
{
  g_autoptr (GFile) slow = start_on_pipe ();

  driver_finish ();
  feed_pipe (slow);
  driver_start (NULL);
  g_assert_cmpuint (driver_count_windows (), ==, 1);
  g_assert_null (driver_document ());
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/opening/command-line", test_command_line);
  g_test_add_func ("/window/opening/file", test_open_file);
  g_test_add_func ("/window/opening/folder", test_open_folder);
  g_test_add_func ("/window/opening/add-files", test_add_files);
  g_test_add_func ("/window/opening/drop-on-welcome", test_drop_on_welcome);
  g_test_add_func ("/window/opening/drop-on-pack", test_drop_on_pack);
  g_test_add_func ("/window/opening/paste-on-welcome", test_paste_on_welcome);
  g_test_add_func ("/window/opening/paste-in-editor", test_paste_in_editor);
  g_test_add_func ("/window/opening/stop", test_stop);
  g_test_add_func ("/window/opening/close-while-opening", test_close_while_opening);
  return g_test_run ();
}

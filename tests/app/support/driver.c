#include "driver.h"

#include "pb-application.h"
#include "pb-play-view.h"

#include <string.h>

typedef gboolean (*Match) (GtkWidget *widget, const char *wanted);

static GApplication *application;

void
driver_init (int *argc, char ***argv)
{
  g_autoptr (GVariantDict) no_options = g_variant_dict_new (NULL);
  int status;

  g_test_init (argc, argv, NULL);
  if (!g_str_has_prefix (g_get_user_state_dir (), g_get_tmp_dir ()))
    g_error ("Run this through with-display, which keeps it away from your own drafts");

  application = G_APPLICATION (pb_application_new ());
  g_application_set_flags (application,
                           g_application_get_flags (application) | G_APPLICATION_NON_UNIQUE);
  g_signal_emit_by_name (application, "handle-local-options", no_options, &status);
  g_assert_cmpint (status, <, 0);
  g_assert_true (g_application_register (application, NULL, NULL));
}

GtkWindow *
driver_active_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_window_is_active (window) && gtk_widget_get_mapped (GTK_WIDGET (window)))
        return window;
    }
  return NULL;
}

gboolean
driver_has_dialog (const char *type_name)
{
  return driver_active_window () != NULL
         && g_str_equal (G_OBJECT_TYPE_NAME (driver_active_window ()), type_name);
}

gboolean
driver_is_opening (void)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (application)); link != NULL;
       link = link->next)
    if (PB_IS_WINDOW (link->data) && pb_window_is_opening (link->data))
      return TRUE;
  return FALSE;
}

void
driver_start (const char *path)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  if (file != NULL)
    g_application_open (application, &file, 1, "");
  else
    g_application_activate (application);

  driver_wait_for (!driver_is_opening ());
  driver_sync ();
  driver_wait_for (driver_active_window () != NULL);
  driver_wait_for (driver_find ("PbInspector") == NULL || driver_find ("rules_form") != NULL);
  driver_sync ();
}

void
driver_start_sample (const char *id)
{
  driver_start (NULL);
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.open-sample", "s", id);
  driver_wait_for (driver_find ("rules_form") != NULL
                   && gtk_widget_get_width (driver_find ("rules_form")) > 0);
  driver_sync ();
}

void
driver_finish (void)
{
  while (driver_count_windows () > 0)
    {
      PbDocument *document = driver_document ();

      if (document != NULL)
        g_object_add_weak_pointer (G_OBJECT (document), (gpointer *) &document);
      gtk_window_destroy (GTK_WINDOW (driver_window ()));
      driver_wait_for (document == NULL);
    }
  driver_sync ();
}

PbWindow *
driver_window (void)
{
  return PB_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));
}

guint
driver_count_windows (void)
{
  return g_list_length (gtk_application_get_windows (GTK_APPLICATION (application)));
}

PbDocument *
driver_document (void)
{
  return pb_window_get_document (driver_window ());
}

PbLevel *
driver_level (void)
{
  return pb_document_get_level (driver_document ());
}

static GtkWidget *
find_below (GtkWidget *widget, Match matches, const char *wanted)
{
  GtkWidget *found = NULL;

  if (widget == NULL || !gtk_widget_get_mapped (widget))
    return NULL;
  if (matches (widget, wanted))
    return widget;

  /* Popovers first, since they cover the rest. */
  for (int pass = 0; pass < 2; pass++)
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
         child = gtk_widget_get_next_sibling (child))
      if (GTK_IS_POPOVER (child) == (pass == 0))
        found = find_below (child, matches, wanted);
  return found;
}

static gboolean
has_name (GtkWidget *widget, const char *name)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), name) == 0
         || g_str_equal (G_OBJECT_TYPE_NAME (widget), name);
}

static const char *
get_text (GtkWidget *widget)
{
  if (GTK_IS_INSCRIPTION (widget))
    return gtk_inscription_get_text (GTK_INSCRIPTION (widget));
  return GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : NULL;
}

static gboolean
has_text (GtkWidget *widget, const char *text)
{
  return get_text (widget) != NULL && gtk_widget_get_width (widget) > 0
         && strstr (get_text (widget), text) != NULL;
}

GtkWidget *
driver_find (const char *name)
{
  return find_below (GTK_WIDGET (driver_active_window ()), has_name, name);
}

GtkWidget *
driver_find_text (const char *text)
{
  return find_below (GTK_WIDGET (driver_active_window ()), has_text, text);
}

static void
list_below (GtkWidget *widget, GType type, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (g_type_is_a (G_OBJECT_TYPE (widget), type))
    g_ptr_array_add (found, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    list_below (child, type, found);
}

GPtrArray *
driver_list (GtkWidget *root, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  list_below (root, type, found);
  return found;
}

GtkWidget *
driver_find_spin_button (const char *label)
{
  driver_wait_for (driver_find_text (label) != NULL);
  return find_below (gtk_widget_get_ancestor (driver_find_text (label), ADW_TYPE_ACTION_ROW),
                     has_name, "GtkSpinButton");
}

gboolean
driver_is_in_sight (GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, scroller, &bounds) && bounds.size.width > 0
         && graphene_rect_contains_rect (
           &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (scroller),
                                (float) gtk_widget_get_height (scroller)),
           &bounds);
}

gboolean
driver_is_in_transition (GtkWidget *root)
{
  g_autoptr (GPtrArray) widgets = driver_list (root, GTK_TYPE_WIDGET);

  for (guint i = 0; i < widgets->len; i++)
    {
      gpointer widget = widgets->pdata[i];

      if ((GTK_IS_STACK (widget) && gtk_stack_get_transition_running (widget))
          || (GTK_IS_REVEALER (widget)
              && gtk_revealer_get_reveal_child (widget)
                   != gtk_revealer_get_child_revealed (widget)))
        return TRUE;
    }
  return FALSE;
}

static const PbRun *
get_run (void)
{
  GtkWidget *view = driver_find ("PbPlayView");
  const PbRecording *recording = view != NULL ? pb_play_view_get_recording (PB_PLAY_VIEW (view))
                                              : NULL;

  return recording != NULL ? pb_recording_get_run (recording) : NULL;
}

const PbState *
driver_state (void)
{
  return get_run () != NULL ? pb_run_get_state (get_run ()) : NULL;
}

JsonNode *
driver_dup_state (void)
{
  return pb_run_state_to_json (get_run ());
}

gboolean
driver_state_has (const char *key, const char *expected)
{
  g_autoptr (JsonNode) state = driver_dup_state ();
  g_autoptr (JsonNode) wanted = test_json ("%s", expected);

  return pb_json_equal (pb_json_lookup (state, key), wanted);
}

void
driver_settle (void)
{
  driver_wait_for (
    driver_state () != NULL
    && (driver_state ()->status != PB_STATUS_PLAYING || pb_run_takes_input (get_run (), 0)));
}

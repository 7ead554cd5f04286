/* The "edit." actions and their keys. */

#include "pb-edit-view-private.h"
#include "pb-keep.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

/* Offered beside the plain text, to tell a copied selection from a board that was typed somewhere.
 */
#define MAX_CELLS_TEXT_BYTES (1 << 20)
#define SELECTION_MIME_TYPE "application/x-playbench-selection"

static GSimpleAction *
get_action (PbEditView *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name));
}

static int
count_entries (PbEditView *self)
{
  int length = 0;

  while (self->editor->palette[length].value != NULL)
    length++;
  return length;
}

void
pb_edit_view_update_actions (PbEditView *self)
{
  static const char *const selection_actions[] = { "cut", "copy", "duplicate", "nudge", "command" };
  const PbToolOptions *options = pb_edit_session_get_options (self->session);
  guint tool = 0;

  g_ptr_array_find (self->tools, options->tool, &tool);
  g_simple_action_set_state (get_action (self, "tool"), g_variant_new_int32 ((int) tool));
  g_simple_action_set_state (get_action (self, "entry"), g_variant_new_int32 (options->entry));
  for (guint i = 0; i < G_N_ELEMENTS (selection_actions); i++)
    g_simple_action_set_enabled (get_action (self, selection_actions[i]),
                                 pb_edit_session_get_selection (self->session)->len > 0);
  g_simple_action_set_enabled (get_action (self, "keep-selection"),
                               pb_edit_view_has_suggestions (self)
                                 && pb_edit_session_get_selection (self->session)->len > 0);
  g_simple_action_set_enabled (get_action (self, "release-all"),
                               self->level != NULL && pb_keep_is_painted (self->level));
}

/* What is in hand */

static void
take_tool (PbEditView *self, const PbTool *tool)
{
  pb_edit_session_take_tool (self->session, tool);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  pb_edit_view_refresh (self);
}

static void
on_tool (GSimpleAction *action, GVariant *index, gpointer user_data)
{
  PbEditView *self = user_data;

  take_tool (self, self->tools->pdata[g_variant_get_int32 (index)]);
}

static void
take_entry (PbEditView *self, int entry)
{
  PbToolOptions *options = pb_edit_session_get_options (self->session);

  /* Whoever reaches for a colour wants to paint with it. */
  pb_edit_session_take_entry (self->session, entry);
  take_tool (self, options->tool == self->editor->eraser || options->tool == &pb_select_tool
                       || options->tool->stamps || options->tool->ignores_entry
                     ? self->editor->tools[0]
                     : options->tool);
}

static void
on_entry (GSimpleAction *action, GVariant *index, gpointer user_data)
{
  take_entry (user_data, g_variant_get_int32 (index));
}

static void
on_amount (GSimpleAction *action, GVariant *amount, gpointer user_data)
{
  PbEditView *self = user_data;

  pb_edit_session_get_options (self->session)->amount = g_variant_get_int32 (amount);
}

static void
on_cycle_entry (GSimpleAction *action, GVariant *step, gpointer user_data)
{
  PbEditView *self = user_data;
  int length = MAX (1, count_entries (self));

  take_entry (
    self, (pb_edit_session_get_options (self->session)->entry + g_variant_get_int32 (step) + length)
            % length);
}

static PbFlip
axis_of (GSimpleAction *action)
{
  return g_str_has_suffix (g_action_get_name (G_ACTION (action)), "horizontal") ? PB_FLIP_HORIZONTAL
                                                                                : PB_FLIP_VERTICAL;
}

static void
on_mirror (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  PbEditView *self = user_data;

  pb_edit_session_get_options (self->session)->mirror ^= axis_of (action);
  g_simple_action_set_state (action, state);
  pb_edit_view_refresh (self);
}

static void
on_turns (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  PbEditView *self = user_data;
  int n_turns = (int) g_ascii_strtoll (g_variant_get_string (state, NULL), NULL, 10);

  pb_edit_session_get_options (self->session)->n_turns = n_turns;
  g_simple_action_set_state (action, state);
  pb_widget_toggle_class (self->turns_button, "in-use", n_turns > 0);
}

static void
on_play_here (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PbEditView *self = user_data;
  PbCell cell = pb_canvas_get_target (self->canvas);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.play-from", "(ii)", cell.col, cell.row);
}

/* What is shown */

static void
on_overlay (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  PbEditView *self = user_data;

  self->overlays ^= 1U << g_ascii_strtoull (
                      strrchr (g_action_get_name (G_ACTION (action)), '-') + 1, NULL, 10);
  g_simple_action_set_state (action, state);
  pb_edit_view_refresh (self);
}

static void
on_trail (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  PbEditView *self = user_data;

  self->shows_trail = g_variant_get_boolean (state);
  g_simple_action_set_state (action, state);
  pb_edit_view_refresh (self);
}

static void
on_show_problem (GSimpleAction *action, GVariant *index, gpointer user_data)
{
  PbEditView *self = user_data;
  const PbProblems *problems =
    pb_level_item_get_report (pb_document_get_item (self->document))->problems;
  const PbProblem *problem = (guint) g_variant_get_int32 (index) < problems->len
                               ? problems->pdata[g_variant_get_int32 (index)]
                               : pb_problems_worst (problems);

  g_array_set_size (self->problem_cells, 0);
  if (problem != NULL && problem->cells->len > 0)
    {
      g_array_append_vals (self->problem_cells, problem->cells->data, problem->cells->len);
      pb_canvas_reveal (self->canvas, g_array_index (problem->cells, PbCell, 0));
    }
  pb_edit_view_refresh (self);
}

static void
on_escape (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PbEditView *self = user_data;

  pb_edit_view_close_gallery (self);
  pb_edit_session_select_none (self->session);
  g_array_set_size (self->problem_cells, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  pb_edit_view_refresh (self);
}

/* The selection */

static void
on_select_all (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PbEditView *self = user_data;

  pb_edit_session_select_all (self->session);
  take_tool (self, &pb_select_tool);
}

static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PbEditView *self = user_data;

  if (pb_edit_session_get_selection (self->session)->len > 0)
    {
      pb_edit_view_commit (self, pb_edit_session_delete (self->session));
      return;
    }

  pb_edit_session_begin (self->session, pb_canvas_get_target (self->canvas), PB_GESTURE_ERASE);
  pb_edit_view_commit (self, pb_edit_session_finish (self->session));
}

static void
on_duplicate (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PbEditView *self = user_data;

  pb_edit_view_commit (self, pb_edit_session_duplicate (self->session));
}

static void
on_nudge (GSimpleAction *action, GVariant *direction, gpointer user_data)
{
  PbEditView *self = user_data;

  pb_edit_view_commit (
    self, pb_edit_session_nudge (self->session, pb_directions[g_variant_get_int32 (direction)]));
}

static void
on_flip (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PbEditView *self = user_data;

  pb_edit_view_commit (self, pb_edit_session_flip (self->session, axis_of (action)));
}

static void
on_command (GSimpleAction *action, GVariant *index, gpointer user_data)
{
  PbEditView *self = user_data;

  pb_edit_view_commit (
    self, pb_edit_session_run_command (self->session,
                                       &self->editor->commands[g_variant_get_int32 (index)]));
}

static void
on_keep_selection (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PbEditView *self = user_data;

  if (pb_edit_view_check_keepable (self))
    pb_edit_view_commit (self, pb_edit_session_toggle_kept (self->session));
}

static void
on_release_all (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PbEditView *self = user_data;

  pb_edit_view_commit (self, pb_keep_clear (self->level));
}

static void
on_resize (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  gtk_menu_button_popup (PB_EDIT_VIEW (user_data)->size_button);
}

/* The clipboard */

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  PbEditView *self = user_data;
  g_autofree char *text = pb_edit_session_copy (self->session);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  GdkContentProvider *forms[] = {
    gdk_content_provider_new_typed (G_TYPE_STRING, text),
    gdk_content_provider_new_for_bytes (SELECTION_MIME_TYPE, bytes),
  };
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_union (forms,
                                                                           G_N_ELEMENTS (forms));

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), content);
}

static void
on_cut (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  on_copy (action, parameter, user_data);
  on_delete (action, parameter, user_data);
}

static void
paste_text (PbEditView *self, const char *text, gboolean is_selection)
{
  gboolean has_selection = pb_edit_session_get_selection (self->session)->len > 0;
  PbArea selected = pb_cells_bounds (pb_edit_session_get_selected_cells (self->session));
  PbCell at = is_selection ? pb_canvas_get_target (self->canvas)
                           : (PbCell){ selected.col, selected.row };
  g_autoptr (GError) error = NULL;
  PbLevel *level = pb_edit_session_paste (self->session, text,
                                          is_selection || has_selection ? &at : NULL, &error);

  if (error == NULL)
    {
      pb_edit_view_commit (self, level);
      take_tool (self, pb_edit_session_get_selection (self->session)->len > 0
                         ? &pb_select_tool
                         : pb_edit_session_get_options (self->session)->tool);
    }
  else if (is_selection)
    pb_show_toast (GTK_WIDGET (self), FALSE, "%s", error->message);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.paste-text", "(sms)", text, error->message);
}

static void
on_clipboard_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GdkClipboard *clipboard = GDK_CLIPBOARD (source);
  g_autoptr (PbEditView) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (clipboard, result, NULL);

  if (self->level == NULL)
    return;

  /* Too long for cells, and too long to parse on this thread to find that out. */
  if (text != NULL && strlen (text) > MAX_CELLS_TEXT_BYTES)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.paste-text", "(sms)", text,
                                _ ("There are no levels to paste"));
  else
    paste_text (self, text != NULL ? text : "",
                gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard),
                                                       SELECTION_MIME_TYPE));
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (user_data);

  if (pb_clipboard_has_files (clipboard))
    gtk_widget_activate_action (user_data, "win.paste-levels", NULL);
  else
    gdk_clipboard_read_text_async (clipboard, NULL, on_clipboard_read, g_object_ref (user_data));
}

static void
install_overlays (PbEditView *self)
{
  for (int i = 0; i < pb_view_count_overlays (self->view); i++)
    {
      g_autofree char *name = g_strdup_printf ("edit.overlay-%d", i);
      GActionEntry entry = {
        .name = name + strlen ("edit."),
        .state = self->view->overlays[i].shown_at_first ? "true" : "false",
        .change_state = on_overlay,
      };

      g_action_map_add_action_entries (G_ACTION_MAP (self->actions), &entry, 1, self);
      g_menu_insert (self->overlay_menu, i, _ (self->view->overlays[i].label), name);
    }
}

static void
add_numbered_shortcut (GtkEventController *shortcuts, char key, const char *action, int number)
{
  g_autofree char *detailed_action = g_strdup_printf ("%s(%d)", action, number);

  pb_shortcuts_add (shortcuts, (char[]){ key, '\0' }, detailed_action);
}

/* They work wherever the focus is, but come after it: a text field keeps its letters. */
static void
install_shortcuts (PbEditView *self)
{
  static const char *const keys[][2] = {
    { "<Control>x", "edit.cut" },
    { "<Control>c", "edit.copy" },
    { "<Control>v", "edit.paste" },
    { "<Control>a", "edit.select-all" },
    { "<Control>d", "edit.duplicate" },
    { "<Control>r", "edit.resize" },
    { "<Shift>F5", "edit.play-here" },
    { "Delete|BackSpace", "edit.delete" },
    { "Escape", "edit.escape" },
    { "bracketleft", "edit.cycle-entry(-1)" },
    { "bracketright", "edit.cycle-entry(1)" },
    { "<Shift>h", "edit.flip-horizontal" },
    { "<Shift>v", "edit.flip-vertical" },
    { "<Shift>k", "edit.keep-selection" },
    { "minus|KP_Subtract", "edit.suggest::easier" },
    { "plus|KP_Add", "edit.suggest::harder" },
    { "equal", "edit.suggest::target" },
    { "<Shift>Right", "edit.nudge(0)" },
    { "<Shift>Down", "edit.nudge(1)" },
    { "<Shift>Left", "edit.nudge(2)" },
    { "<Shift>Up", "edit.nudge(3)" },
  };
  GtkEventController *shortcuts = pb_shortcuts_new_global (GTK_PHASE_BUBBLE);

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    pb_shortcuts_add (shortcuts, keys[i][0], keys[i][1]);
  for (guint i = 0; i < self->tools->len; i++)
    add_numbered_shortcut (shortcuts, ((const PbTool *) self->tools->pdata[i])->key, "edit.tool",
                           (int) i);
  for (int i = 0; i < MIN (count_entries (self), 9); i++)
    add_numbered_shortcut (shortcuts, (char) ('1' + i), "edit.entry", i);
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
}

void
pb_edit_view_install_actions (PbEditView *self)
{
  static const GActionEntry entries[] = {
    { "tool", on_tool, "i", "0" },
    { "entry", on_entry, "i", "0" },
    { "amount", on_amount, "i" },
    { "cycle-entry", on_cycle_entry, "i" },
    { "mirror-horizontal", .state = "false", .change_state = on_mirror },
    { "mirror-vertical", .state = "false", .change_state = on_mirror },
    { "trail", .state = "true", .change_state = on_trail },
    { "show-problem", on_show_problem, "i" }, /* -1 for the worst */
    { "escape", on_escape },
    { "select-all", on_select_all },
    { "delete", on_delete },
    { "duplicate", on_duplicate },
    { "nudge", on_nudge, "i" }, /* an index into pb_directions */
    { "flip-horizontal", on_flip },
    { "flip-vertical", on_flip },
    { "command", on_command, "i" },
    { "keep-selection", on_keep_selection },
    { "release-all", on_release_all },
    { "resize", on_resize },
    { "turns", .parameter_type = "s", .state = "'0'", .change_state = on_turns },
    { "play-here", on_play_here },
    { "cut", on_cut },
    { "copy", on_copy },
    { "paste", on_paste },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  g_simple_action_set_enabled (get_action (self, "resize"), self->editor->resize != NULL);
  g_simple_action_set_enabled (get_action (self, "play-here"), self->view->setups.place != NULL);
  install_overlays (self);
  pb_edit_view_install_suggestions (self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "edit", G_ACTION_GROUP (self->actions));
  install_shortcuts (self);
}

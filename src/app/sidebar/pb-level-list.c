#include "pb-level-list.h"

#include "pb-editor.h"
#include "pb-level-row.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbLevelList
{
  AdwBin parent_instance;

  GtkEditable *search;
  GtkListView *list;
  GtkPopover *context_menu;
  GtkWidget *no_results;
  GtkMenuButton *templates_button;

  PbDocument *document;
  GtkFilter *filter;
  GtkSingleSelection *selection;
  gboolean following; /* the selection is being made to follow the document */
};

G_DEFINE_FINAL_TYPE (PbLevelList, pb_level_list, ADW_TYPE_BIN)

static gboolean
matches_search (gpointer item, gpointer user_data)
{
  const char *search = gtk_editable_get_text (user_data);

  return *search == '\0' || pb_level_item_matches (item, search);
}

static guint
find_position (PbLevelList *self, PbLevelItem *item)
{
  if (item == gtk_single_selection_get_selected_item (self->selection))
    return gtk_single_selection_get_selected (self->selection);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->selection)); i++)
    {
      g_autoptr (PbLevelItem) shown = g_list_model_get_item (G_LIST_MODEL (self->selection), i);

      if (shown == item)
        return i;
    }
  return GTK_INVALID_LIST_POSITION;
}

static void
update (PbLevelList *self)
{
  static const char *const level_actions[] = { "levels.duplicate", "levels.delete", "levels.copy",
                                               "levels.cut" };
  GtkWidget *widget = GTK_WIDGET (self);
  guint index = pb_document_get_index (self->document);
  guint length = pb_document_get_length (self->document);
  guint position;

  self->following = TRUE;
  if (*gtk_editable_get_text (self->search) != '\0')
    gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);

  position = find_position (self, pb_document_get_item (self->document));
  if (position != gtk_single_selection_get_selected (self->selection))
    {
      gtk_single_selection_set_selected (self->selection, position);
      if (position != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", position);
    }
  self->following = FALSE;

  gtk_widget_set_visible (
    self->no_results, length > 0 && g_list_model_get_n_items (G_LIST_MODEL (self->selection)) == 0);
  for (guint i = 0; i < G_N_ELEMENTS (level_actions); i++)
    gtk_widget_action_set_enabled (widget, level_actions[i], length > 0);
  gtk_widget_action_set_enabled (widget, "levels.move-up", index > 0);
  gtk_widget_action_set_enabled (widget, "levels.move-down", index + 1 < length);
}

static void
on_search_changed (PbLevelList *self)
{
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  update (self);
}

static void
on_search_stopped (PbLevelList *self)
{
  gtk_editable_set_text (self->search, "");
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
}

static void
on_selection_changed (PbLevelList *self)
{
  PbLevelItem *item = gtk_single_selection_get_selected_item (self->selection);

  if (self->following)
    return;

  if (item != NULL)
    pb_document_set_index (self->document, pb_document_find_item (self->document, item));
  else
    update (self);
}

static void
on_row_activated (PbLevelList *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
}

static void
show_menu_at (PbLevelList *self, double x, double y)
{
  gtk_popover_set_pointing_to (self->context_menu, &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (self->context_menu);
}

static void
focus_current_row (PbLevelList *self)
{
  for (GtkWidget *slot = gtk_widget_get_first_child (GTK_WIDGET (self->list)); slot != NULL;
       slot = gtk_widget_get_next_sibling (slot))
    {
      GtkWidget *row = gtk_widget_get_first_child (slot);

      if (PB_IS_LEVEL_ROW (row)
          && pb_level_row_get_item (PB_LEVEL_ROW (row)) == pb_document_get_item (self->document))
        gtk_widget_grab_focus (slot);
    }
}

/* GTK leaves the focus in its place when a level moves away from there. */
static void
on_document_changed (PbLevelList *self)
{
  gboolean has_focus = gtk_widget_get_focus_child (GTK_WIDGET (self->list)) != NULL;

  update (self);
  if (has_focus)
    focus_current_row (self);
}

static gboolean
refocus (gpointer data)
{
  GtkRoot *root = gtk_widget_get_root (data);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  /* Unless the action has taken the focus elsewhere, as Rename does. */
  if (root != NULL
      && (focus == NULL || !gtk_widget_get_mapped (focus) || gtk_widget_is_ancestor (focus, data)))
    focus_current_row (data);
  return G_SOURCE_REMOVE;
}

/* GTK would pass the focus to the search field. An item's action comes after this, and may make
 * another level the current one. */
static void
on_menu_closed (PbLevelList *self)
{
  focus_current_row (self);
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, refocus, g_object_ref (self), g_object_unref);
}

static void
on_secondary_click (PbLevelList *self, int n_press, double x, double y, GtkGesture *gesture)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  GtkWidget *row = picked != NULL ? gtk_widget_get_ancestor (picked, PB_TYPE_LEVEL_ROW) : NULL;

  if (picked == NULL || gtk_widget_get_ancestor (picked, GTK_TYPE_LIST_VIEW) == NULL)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (row != NULL)
    pb_document_set_index (
      self->document,
      pb_document_find_item (self->document, pb_level_row_get_item (PB_LEVEL_ROW (row))));
  show_menu_at (self, x, y);
  pb_widget_end_press (picked);
}

static void
on_menu (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbLevelList *self = PB_LEVEL_LIST (widget);
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (self->list));
  graphene_rect_t bounds;

  /* The focused row may have been scrolled out of sight. */
  if (row != NULL && gtk_widget_compute_bounds (row, widget, &bounds))
    show_menu_at (
      self, bounds.origin.x + bounds.size.width / 2,
      CLAMP (bounds.origin.y + bounds.size.height / 2, 0, (float) gtk_widget_get_height (widget)));
}

static void
setup_row (PbLevelList *self, GtkListItem *list_item)
{
  gtk_list_item_set_child (list_item, pb_level_row_new (self->document));
}

static void
bind_row (PbLevelList *self, GtkListItem *list_item)
{
  pb_level_row_set_item (PB_LEVEL_ROW (gtk_list_item_get_child (list_item)),
                         gtk_list_item_get_item (list_item));
}

/* Actions */

/* Takes @level. */
static void
insert_after_current (PbLevelList *self, PbLevel *level)
{
  g_autoptr (PbLevel) owned = level;
  g_autoptr (GError) error = NULL;

  /* A search might hide the new level. */
  gtk_editable_set_text (self->search, "");
  if (!pb_document_insert (self->document, pb_document_get_index (self->document) + 1, &owned, 1,
                           &error))
    pb_show_toast (GTK_WIDGET (self), FALSE, "%s", error->message);
}

static void
on_add (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbLevelList *self = PB_LEVEL_LIST (widget);

  insert_after_current (self, pb_level_ref (pb_document_get_blank_level (self->document)));
  gtk_widget_activate_action (widget, "win.edit", NULL);
}

static void
on_add_template (GtkWidget *widget, const char *name, GVariant *index)
{
  PbLevelList *self = PB_LEVEL_LIST (widget);
  const PbGame *game = pb_document_get_game (self->document);
  const PbTemplate *template = &pb_game_get_editor (game)->templates[g_variant_get_int32 (index)];

  insert_after_current (self, pb_level_new (game, pb_json_parse (template->data, NULL), NULL));
  gtk_widget_activate_action (widget, "win.edit", NULL);
}

static void
on_duplicate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbLevelList *self = PB_LEVEL_LIST (widget);
  PbLevel *level = pb_document_get_level (self->document);
  g_autofree char *copy_name = g_strdup_printf (_ ("%s (copy)"), pb_level_get_title (level));

  insert_after_current (
    self, pb_level_with_text (level, "name",
                              pb_level_get_field (level, "name") != NULL ? copy_name : ""));
}

static void
on_delete (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbDocument *document = PB_LEVEL_LIST (widget)->document;
  g_autoptr (PbLevel) level = pb_level_ref (pb_document_get_level (document));
  guint index = pb_document_get_index (document);

  pb_document_commit (document, pb_pack_splice (pb_document_get_pack (document), index, 1, NULL, 0),
                      index, NULL);
  pb_show_toast (widget, TRUE, _ ("“%s” deleted"), pb_level_get_title (level));
}

static void
on_move (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbDocument *document = PB_LEVEL_LIST (widget)->document;
  guint from = pb_document_get_index (document);
  guint to = g_str_equal (name, "levels.move-up") ? from - 1 : from + 1;

  pb_document_commit (document, pb_pack_move_level (pb_document_get_pack (document), from, to), to,
                      NULL);
}

/* On the clipboard, a level is a pack of one. */
static void
on_copy (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbDocument *document = PB_LEVEL_LIST (widget)->document;
  PbLevel *level = pb_document_get_level (document);
  g_autoptr (PbPack) empty = pb_pack_new (pb_document_get_game (document));
  g_autoptr (PbPack) pack = pb_pack_splice (empty, 0, 0, &level, 1);
  g_autoptr (JsonNode) json = pb_pack_to_json (pack);
  g_autofree char *text = pb_json_write (json);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  if (g_str_equal (name, "levels.cut"))
    on_delete (widget, name, NULL);
  else
    pb_show_toast (widget, FALSE, _ ("“%s” copied"), pb_level_get_title (level));
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (PbLevelList) self = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  /* It may also be cells, copied from the level that was shown before this one was clicked. */
  if (self->document != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.paste-text", "(sms)",
                                text != NULL ? text : "", NULL);
}

static void
on_paste (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);

  if (pb_clipboard_has_files (clipboard))
    gtk_widget_activate_action (widget, "win.paste-levels", NULL);
  else
    gdk_clipboard_read_text_async (clipboard, NULL, on_clipboard_read, g_object_ref (widget));
}

static void
on_search (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (PB_LEVEL_LIST (widget)->search));
}

static void
pb_level_list_dispose (GObject *object)
{
  PbLevelList *self = PB_LEVEL_LIST (object);

  g_clear_object (&self->document);
  g_clear_object (&self->selection);

  G_OBJECT_CLASS (pb_level_list_parent_class)->dispose (object);
}

static gboolean
pb_level_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return pb_widget_focus_past_list (widget, direction, GTK_WIDGET (PB_LEVEL_LIST (widget)->list),
                                    pb_level_list_parent_class);
}

static void
pb_level_list_class_init (PbLevelListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_level_list_dispose;
  widget_class->focus = pb_level_list_focus;

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-level-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbLevelList, search);
  gtk_widget_class_bind_template_child (widget_class, PbLevelList, list);
  gtk_widget_class_bind_template_child (widget_class, PbLevelList, context_menu);
  gtk_widget_class_bind_template_child (widget_class, PbLevelList, no_results);
  gtk_widget_class_bind_template_child (widget_class, PbLevelList, templates_button);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_secondary_click);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_closed);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);

  gtk_widget_class_install_action (widget_class, "levels.add", NULL, on_add);
  gtk_widget_class_install_action (widget_class, "levels.add-template", "i", on_add_template);
  gtk_widget_class_install_action (widget_class, "levels.duplicate", NULL, on_duplicate);
  gtk_widget_class_install_action (widget_class, "levels.delete", NULL, on_delete);
  gtk_widget_class_install_action (widget_class, "levels.move-up", NULL, on_move);
  gtk_widget_class_install_action (widget_class, "levels.move-down", NULL, on_move);
  gtk_widget_class_install_action (widget_class, "levels.copy", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "levels.cut", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "levels.paste", NULL, on_paste);
  gtk_widget_class_install_action (widget_class, "levels.search", NULL, on_search);
  gtk_widget_class_install_action (widget_class, "levels.menu", NULL, on_menu);

  /* These mean levels only while the list has the focus; elsewhere they mean cells. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_d, GDK_CONTROL_MASK,
                                       "levels.duplicate", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "levels.delete", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "levels.copy",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_x, GDK_CONTROL_MASK, "levels.cut",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "levels.paste",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "levels.menu",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "levels.menu", NULL);
}

static void
pb_level_list_init (PbLevelList *self)
{
  GtkEventController *shortcuts = pb_shortcuts_new_global (GTK_PHASE_CAPTURE);

  gtk_widget_init_template (GTK_WIDGET (self));

  pb_shortcuts_add (shortcuts, "<Control><Shift>n", "levels.add");
  pb_shortcuts_add (shortcuts, "<Alt>Up", "levels.move-up");
  pb_shortcuts_add (shortcuts, "<Alt>Down", "levels.move-down");
  pb_shortcuts_add (shortcuts, "<Control>f", "levels.search");
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
}

static void
offer_templates (PbLevelList *self, const PbTemplate *templates)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append (menu, _ ("_Add a Level"), "levels.add");
  for (int i = 0; templates[i].label != NULL; i++)
    {
      g_autofree char *action = g_strdup_printf ("levels.add-template(%d)", i);

      g_menu_append (menu, _ (templates[i].label), action);
    }
  gtk_menu_button_set_menu_model (self->templates_button, G_MENU_MODEL (menu));
  gtk_widget_set_visible (GTK_WIDGET (self->templates_button), TRUE);
}

void
pb_level_list_set_document (PbLevelList *self, PbDocument *document)
{
  const PbTemplate *templates = pb_game_get_editor (pb_document_get_game (document))->templates;
  GtkFilterListModel *filtered;

  if (templates != NULL)
    offer_templates (self, templates);

  self->document = g_object_ref (document);
  self->filter = GTK_FILTER (gtk_custom_filter_new (matches_search, self->search, NULL));
  filtered = gtk_filter_list_model_new (G_LIST_MODEL (g_object_ref (document)), self->filter);
  self->selection = g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect",
                                  TRUE, NULL);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (filtered));
  g_object_unref (filtered);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (self->selection));

  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (on_selection_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "analyzed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

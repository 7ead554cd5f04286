#include "pb-level-list.h"

#include "pb-editor.h"
#include "pb-level-row.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbLevelList
{
  PbLevelBrowser parent_instance;

  GtkEditable *search;
  GtkListView *list;
  GtkWidget *no_results;
  GtkMenuButton *templates_button;
  GtkMenuButton *menu_button;

  PbDocument *document;
  GtkFilter *filter;
};

G_DEFINE_FINAL_TYPE (PbLevelList, pb_level_list, PB_TYPE_LEVEL_BROWSER)

static gboolean
matches_search (gpointer item, gpointer user_data)
{
  const char *search = gtk_editable_get_text (user_data);

  return *search == '\0' || pb_level_item_matches (item, search);
}

static void
update (PbLevelList *self)
{
  if (*gtk_editable_get_text (self->search) != '\0')
    gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  gtk_widget_set_visible (
    self->no_results,
    pb_document_get_length (self->document) > 0
      && g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (self->list))) == 0);
}

static void
on_search_changed (PbLevelList *self)
{
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  update (self);
  pb_level_browser_scroll_to_current (PB_LEVEL_BROWSER (self));
}

static void
on_search_stopped (PbLevelList *self)
{
  gtk_editable_set_text (self->search, "");
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
}

static void
on_row_activated (PbLevelList *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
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

static PbLevelItem *
get_row_item (GtkWidget *row)
{
  return pb_level_row_get_item (PB_LEVEL_ROW (gtk_widget_get_first_child (row)));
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
on_search (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (PB_LEVEL_LIST (widget)->search));
}

static void
pb_level_list_dispose (GObject *object)
{
  PbLevelList *self = PB_LEVEL_LIST (object);

  g_clear_object (&self->document);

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
  PB_LEVEL_BROWSER_CLASS (klass)->get_row_item = get_row_item;

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-level-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbLevelList, search);
  gtk_widget_class_bind_template_child (widget_class, PbLevelList, list);
  gtk_widget_class_bind_template_child (widget_class, PbLevelList, menu_button);
  gtk_widget_class_bind_template_child (widget_class, PbLevelList, no_results);
  gtk_widget_class_bind_template_child (widget_class, PbLevelList, templates_button);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);

  gtk_widget_class_install_action (widget_class, "levels.add", NULL, on_add);
  gtk_widget_class_install_action (widget_class, "levels.add-template", "i", on_add_template);
  gtk_widget_class_install_action (widget_class, "levels.search", NULL, on_search);
}

static void
pb_level_list_init (PbLevelList *self)
{
  GtkEventController *shortcuts = pb_shortcuts_new_global (GTK_PHASE_CAPTURE);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->menu_button,
                                  pb_level_browser_get_menu (PB_LEVEL_BROWSER (self)));

  pb_shortcuts_add (shortcuts, "<Control><Shift>n", "levels.add");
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
  g_autoptr (GtkFilterListModel) filtered = NULL;

  if (templates != NULL)
    offer_templates (self, templates);

  self->document = g_object_ref (document);
  self->filter = GTK_FILTER (gtk_custom_filter_new (matches_search, self->search, NULL));
  filtered = gtk_filter_list_model_new (G_LIST_MODEL (g_object_ref (document)), self->filter);
  gtk_list_view_set_model (self->list, pb_level_browser_set_up (PB_LEVEL_BROWSER (self), document,
                                                                GTK_WIDGET (self->list),
                                                                G_LIST_MODEL (filtered)));

  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "analyzed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

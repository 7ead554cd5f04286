#include "pb-target-button.h"

#include "pb-export-memory.h"
#include "pb-export.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbTargetButton
{
  AdwBin parent_instance;

  GtkLabel *label;
  GSimpleAction *action; /* its state is the format's id, which is the pack's for none */
  PbDocument *document;
};

G_DEFINE_FINAL_TYPE (PbTargetButton, pb_target_button, ADW_TYPE_BIN)

static const char *
get_title (const PbFormat *format)
{
  return format != &pb_pack_format ? pb_format_get_title (format) : _ ("No Target");
}

static void
update (PbTargetButton *self)
{
  const PbFormat *target = pb_document_get_target_format (self->document);
  const PbFormat *format = target != NULL ? target : &pb_pack_format;
  /* Translators: %s is a file format. */
  g_autofree char *name = g_strdup_printf (_ ("Target format: %s"), get_title (format));

  gtk_label_set_text (self->label, get_title (format));
  pb_widget_set_label (adw_bin_get_child (ADW_BIN (self)), name);
  g_simple_action_set_state (self->action, g_variant_new_string (format->id));
}

static void
on_chosen (PbTargetButton *self, GVariant *id)
{
  pb_document_set_target_format (self->document,
                                 pb_export_find_format (pb_document_get_game (self->document),
                                                        g_variant_get_string (id, NULL), NULL));
  pb_export_memory_store (self->document);
}

/* Each time, since the user may have set up a format meanwhile. */
static void
fill_menu (GtkMenuButton *button, gpointer user_data)
{
  PbTargetButton *self = user_data;
  g_autoptr (GPtrArray) formats = pb_export_list_formats (pb_document_get_game (self->document));
  GMenu *menu = G_MENU (gtk_menu_button_get_menu_model (button));

  g_menu_remove_all (menu);
  for (guint i = 0; i < formats->len; i++)
    {
      const PbFormat *format = formats->pdata[i];
      g_autoptr (GString) label = g_string_new (get_title (format));
      g_autoptr (GMenuItem) item = NULL;

      g_string_replace (label, "_", "__", 0);
      item = g_menu_item_new (label->str, NULL);
      g_menu_item_set_action_and_target (item, "target.format", "s", format->id);
      g_menu_append_item (menu, item);
    }
}

static void
pb_target_button_dispose (GObject *object)
{
  g_clear_object (&PB_TARGET_BUTTON (object)->action);
  g_clear_object (&PB_TARGET_BUTTON (object)->document);

  G_OBJECT_CLASS (pb_target_button_parent_class)->dispose (object);
}

static void
pb_target_button_class_init (PbTargetButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pb_target_button_dispose;
}

static void
pb_target_button_init (PbTargetButton *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkMenuButton *button;

  self->action = g_simple_action_new_stateful ("format", G_VARIANT_TYPE_STRING,
                                               g_variant_new_string (""));
  g_signal_connect_object (self->action, "change-state", G_CALLBACK (on_chosen), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "target", G_ACTION_GROUP (actions));

  self->label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->label, "always-show-arrow", TRUE,
                         "menu-model", menu, "tooltip-text",
                         _ ("The editor marks what this format cannot carry"), NULL);
  gtk_menu_button_set_create_popup_func (button, fill_menu, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (button));
}

void
pb_target_button_set_document (PbTargetButton *self, PbDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

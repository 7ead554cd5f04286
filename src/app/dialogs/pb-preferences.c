#include "pb-preferences.h"

#include "pb-adapter-group.h"
#include "pb-settings.h"
#include "pb-widgets.h"

struct _PbPreferences
{
  AdwPreferencesWindow parent_instance;

  GtkSwitch *sound;
  GtkSwitch *whole_pack;
};

G_DEFINE_FINAL_TYPE (PbPreferences, pb_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static void
pb_preferences_class_init (PbPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PB_TYPE_ADAPTER_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-preferences.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbPreferences, sound);
  gtk_widget_class_bind_template_child (widget_class, PbPreferences, whole_pack);
}

static void
pb_preferences_init (PbPreferences *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) style = g_settings_create_action (pb_settings_get (), "style");

  gtk_widget_init_template (GTK_WIDGET (self));

  g_action_map_add_action (G_ACTION_MAP (actions), style);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));
  g_settings_bind (pb_settings_get (), "muted", self->sound, "active",
                   G_SETTINGS_BIND_INVERT_BOOLEAN);
  g_settings_bind (pb_settings_get (), "analyze-whole-pack", self->whole_pack, "active",
                   G_SETTINGS_BIND_DEFAULT);
}

void
pb_preferences_present (GtkWindow *parent)
{
  gtk_window_present (g_object_new (PB_TYPE_PREFERENCES, "transient-for", parent, NULL));
}

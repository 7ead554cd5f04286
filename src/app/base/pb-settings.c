#include "pb-settings.h"

#include "pb-program.h"

/* The installation's schemas need not be among the system's. Nor need they be compiled, if it was
 * only unpacked, so a compiled copy of ours lies among its data. */
static GSettingsSchema *
find_schema (void)
{
  g_autofree char *shared = pb_program_find_folder ("src/app", PB_SCHEMADIR);
  g_autofree char *own = pb_program_find_folder ("src/app", PB_PKGDATADIR);
  const char *const folders[] = { shared, own };
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      GSettingsSchemaSource *source = g_settings_schema_source_new_from_directory (folders[i], NULL,
                                                                                   TRUE, NULL);
      GSettingsSchema *schema = source != NULL
                                  ? g_settings_schema_source_lookup (source, PB_APP_ID, FALSE)
                                  : NULL;

      g_clear_pointer (&source, g_settings_schema_source_unref);
      if (schema != NULL)
        return schema;
    }
  return system != NULL ? g_settings_schema_source_lookup (system, PB_APP_ID, TRUE) : NULL;
}

GSettings *
pb_settings_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      if (schema == NULL)
        g_error ("The settings schema %s is not installed. Run: glib-compile-schemas %s", PB_APP_ID,
                 PB_SCHEMADIR);
      settings = g_settings_new_full (schema, NULL, NULL);
    }
  return settings;
}

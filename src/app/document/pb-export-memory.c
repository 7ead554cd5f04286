#include "pb-export-memory.h"

#include "pb-export.h"
#include "pb-settings.h"
#include "pb-source-file.h"

#define TARGETS_KEY "export-targets"
#define NAMES_KEY "export-names"
#define FORMATS_KEY "target-formats"
#define ORIGINS_KEY "import-origins"
#define MAX_PACKS 100

/* Settings hold UTF-8, which a path need not be. */
static char *
dup_uri (const char *path)
{
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;

  return file != NULL ? g_file_get_uri (file) : NULL;
}

/* Puts the floating @entry, which begins with @pack, in place of that pack's. The latest stands
 * first, so that the oldest drops out. */
static void
store_entry (const char *key, const char *pack, GVariant *entry)
{
  g_autoptr (GVariant) old = g_settings_get_value (pb_settings_get (), key);
  GVariantBuilder entries;

  g_variant_builder_init (&entries, g_variant_get_type (old));
  g_variant_builder_add_value (&entries, entry);
  for (gsize i = 0; i < MIN (g_variant_n_children (old), MAX_PACKS - 1); i++)
    {
      g_autoptr (GVariant) kept = g_variant_get_child_value (old, i);
      const char *other;

      g_variant_get_child (kept, 0, "&s", &other);
      if (!g_str_equal (other, pack))
        g_variant_builder_add_value (&entries, kept);
    }
  g_settings_set_value (pb_settings_get (), key, g_variant_builder_end (&entries));
}

static char *
recall_text (const char *key, const char *pack)
{
  g_autoptr (GVariant) entries = g_settings_get_value (pb_settings_get (), key);
  char *text = NULL;

  g_variant_lookup (entries, pack, "s", &text);
  return text;
}

static void
store_origin (PbDocument *document, const char *pack)
{
  const PbFormat *format = pb_document_get_origin_format (document);
  g_autofree char *origin = dup_uri (pb_document_get_origin (document, format));

  if (format != NULL && origin != NULL)
    store_entry (ORIGINS_KEY, pack, g_variant_new ("(sss)", pack, format->id, origin));
}

void
pb_export_memory_store (PbDocument *document)
{
  const PbExportTarget *target = pb_document_get_export_target (document);
  g_autofree char *pack = dup_uri (pb_document_get_path (document));
  g_autofree char *destination = dup_uri (target->destination);
  g_autofree char *stored = pack != NULL ? recall_text (FORMATS_KEY, pack) : NULL;
  const PbFormat *format = pb_document_get_target_format (document);

  if (pack == NULL)
    return;

  store_origin (document, pack);
  /* So that packs which never had a target do not push out those that have one. */
  if (format != NULL || destination != NULL
      || pb_source_file_find_format (pb_document_get_pack (document)) != NULL || stored != NULL)
    store_entry (FORMATS_KEY, pack,
                 g_variant_new ("{ss}", pack, format != NULL ? format->id : pb_pack_format.id));
  if (destination == NULL)
    return;

  store_entry (TARGETS_KEY, pack, g_variant_new ("(sss)", pack, target->format->id, destination));
  if (target->names != NULL)
    store_entry (NAMES_KEY, pack, g_variant_new ("{ss}", pack, target->names));
}

/* The path that @key has for @pack, with its @format; NULL if there is none. */
static char *
recall_place (const char *key, const char *pack, const PbGame *game, const PbFormat **format)
{
  g_autoptr (GVariantIter) entries = NULL;
  const char *other;
  const char *format_id;
  const char *uri;

  g_settings_get (pb_settings_get (), key, "a(sss)", &entries);
  while (g_variant_iter_next (entries, "(&s&s&s)", &other, &format_id, &uri))
    /* The file may hold another game's pack by now. */
    if (g_strcmp0 (other, pack) == 0
        && (*format = pb_export_find_format (game, format_id, NULL)) != NULL)
      return g_filename_from_uri (uri, NULL, NULL);
  return NULL;
}

static void
recall_export (PbDocument *document, const char *pack)
{
  g_auto (PbExportTarget) target = { NULL };

  target.destination = recall_place (TARGETS_KEY, pack, pb_document_get_game (document),
                                     &target.format);
  if (target.destination == NULL || pb_document_get_export_target (document)->format != NULL)
    return;

  target.names = recall_text (NAMES_KEY, pack);
  pb_document_set_export_target (document, &target);
}

static void
recall_origin (PbDocument *document, const char *pack)
{
  const PbFormat *format = NULL;
  g_autofree char *origin = recall_place (ORIGINS_KEY, pack, pb_document_get_game (document),
                                          &format);

  if (origin != NULL && g_file_test (origin, G_FILE_TEST_EXISTS))
    pb_document_set_origin (document, format, origin);
}

void
pb_export_memory_recall (PbDocument *document)
{
  g_autofree char *pack = dup_uri (pb_document_get_path (document));
  g_autofree char *id = pack != NULL ? recall_text (FORMATS_KEY, pack) : NULL;
  const PbFormat *format = id != NULL
                             ? pb_export_find_format (pb_document_get_game (document), id, NULL)
                             : NULL;

  recall_origin (document, pack);
  recall_export (document, pack);
  if (format != NULL)
    pb_document_set_target_format (document, format);
}

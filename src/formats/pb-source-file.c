#include "pb-source-file.h"

#include "pb-file.h"
#include "pb-keys.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SOURCE_KEY "source"
#define LEVEL_KEY "sourceFile"
#define READING_KEY "reading"
#define PACK_KEY "sourceFiles"

static const char *
get_text (JsonNode *record, const char *key)
{
  return pb_json_text (pb_json_get (record, key));
}

static JsonNode *
record_new (const PbFormat *format, PbSourceFile file, gboolean with_text)
{
  JsonNode *record = pb_json_object ();

  pb_json_set (record, "adapter", pb_json_string (format->id));
  if (file.name != NULL)
    pb_json_set (record, "name", pb_json_string (file.name));
  if (with_text && file.has_bom)
    pb_json_set (record, "bom", pb_json_bool (TRUE));
  if (with_text)
    pb_json_set (record, "text", pb_json_string (file.text));
  return record;
}

JsonNode *
pb_source_file_note_reading (JsonNode *level)
{
  g_autofree char *data = pb_json_write_line (pb_keys_get (level, "data"));
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_MD5, data, -1);
  JsonNode *record = pb_json_object ();

  pb_json_set (record, READING_KEY, pb_json_string (digest));
  return pb_json_with (level, LEVEL_KEY, record);
}

const char *
pb_source_file_get_reading (const PbLevel *level)
{
  return get_text (pb_level_get_field (level, LEVEL_KEY), READING_KEY);
}

void
pb_source_file_mark_levels (GPtrArray *levels, const PbFormat *format, PbSourceFile file)
{
  for (guint i = 0; i < levels->len; i++)
    {
      g_autoptr (PbLevel) unmarked = levels->pdata[i];
      JsonNode *record = record_new (format, file,
                                     pb_format_writes_folder (format) && levels->len == 1);

      pb_json_merge (record, pb_level_get_field (unmarked, LEVEL_KEY), NULL);
      levels->pdata[i] = pb_level_with_field (unmarked, LEVEL_KEY, record, NULL);
    }
}

/* NULL if the pack has none, or its game's own data in their place. */
static JsonNode *
get_pack_records (const PbPack *pack)
{
  JsonNode *records = pb_pack_get_field (pack, PACK_KEY);

  return get_text (pb_json_at (records, 0), "adapter") != NULL ? records : NULL;
}

/* The one of @records that is about the same file as @record. */
static JsonNode *
find_record (JsonNode *records, JsonNode *record)
{
  for (guint i = 0; i < pb_json_length (records); i++)
    {
      JsonNode *other = pb_json_at (records, i);

      if (g_strcmp0 (get_text (other, "adapter"), get_text (record, "adapter")) == 0
          && g_strcmp0 (get_text (other, "name"), get_text (record, "name")) == 0)
        return other;
    }
  return NULL;
}

static PbPack *
add_records (const PbPack *pack, JsonNode *more)
{
  JsonNode *records = get_pack_records (pack);
  g_autoptr (JsonNode) all = pb_json_array ();

  if (more == NULL || records != pb_pack_get_field (pack, PACK_KEY))
    return pb_pack_ref ((PbPack *) pack);

  for (guint i = 0; i < pb_json_length (records); i++)
    pb_json_add (all, json_node_ref (pb_json_at (records, i)));
  for (guint i = 0; i < pb_json_length (more); i++)
    if (find_record (records, pb_json_at (more, i)) == NULL)
      pb_json_add (all, json_node_ref (pb_json_at (more, i)));
  return pb_pack_with_field (pack, PACK_KEY, g_steal_pointer (&all));
}

PbPack *
pb_source_file_mark_pack (const PbPack *pack, const PbFormat *format, PbSourceFile file)
{
  g_autoptr (JsonNode) records = format->write_pack != NULL ? pb_json_array () : NULL;

  if (records != NULL)
    pb_json_add (records, record_new (format, file, TRUE));
  return add_records (pack, records);
}

PbPack *
pb_source_files_merge (const PbPack *pack, const PbPack *other)
{
  return add_records (pack, pack != other ? get_pack_records (other) : NULL);
}

/* A record like @record, with a name that no other file of @records has. NULL if its own will do.
 */
static JsonNode *
rename_record (JsonNode *records, JsonNode *record)
{
  const char *name = get_text (record, "name");
  g_autofree char *stem = name != NULL ? pb_file_dup_stem (name) : NULL;
  JsonNode *renamed = NULL;
  JsonNode *twin = name != NULL ? find_record (records, record) : NULL;

  for (int number = 2; twin != NULL && !pb_json_equal (twin, renamed != NULL ? renamed : record);
       number++)
    {
      g_autofree char *other = g_strdup_printf ("%s-%d%s", stem, number, name + strlen (stem));

      g_clear_pointer (&renamed, json_node_unref);
      renamed = pb_json_with (record, "name", pb_json_string (other));
      twin = find_record (records, renamed);
    }
  return renamed;
}

PbPack *
pb_source_files_set_apart (const PbPack *pack, const PbPack *other, GPtrArray *remarks)
{
  JsonNode *records = get_pack_records (other);
  JsonNode *record = pb_json_length (records) == 1 ? pb_json_at (records, 0) : NULL;
  g_autoptr (JsonNode) renamed = rename_record (get_pack_records (pack), record);
  g_autoptr (GPtrArray) levels = NULL;
  g_autoptr (PbPack) relevelled = NULL;

  if (renamed == NULL)
    return pb_pack_ref ((PbPack *) other);

  levels = pb_levels_new ();
  for (guint i = 0; i < pb_pack_get_length (other); i++)
    {
      PbLevel *level = pb_pack_get_level (other, i);
      JsonNode *own = pb_level_get_field (level, LEVEL_KEY);

      g_ptr_array_add (
        levels,
        find_record (records, own) == NULL
          ? pb_level_ref (level)
          : pb_level_with_field (
            level, LEVEL_KEY,
            pb_json_with (own, "name", json_node_ref (pb_json_get (renamed, "name"))), NULL));
    }
  if (remarks != NULL)
    g_ptr_array_add (
      remarks, g_strdup_printf (_ ("Two files are called “%s”. The later one is exported as “%s”."),
                                get_text (record, "name"), get_text (renamed, "name")));

  records = pb_json_array ();
  pb_json_add (records, g_steal_pointer (&renamed));
  relevelled = pb_pack_with_levels (other, levels);
  return pb_pack_with_field (relevelled, PACK_KEY, records);
}

GBytes *
pb_source_file_to_bytes (PbSourceFile file)
{
  char *text = g_strconcat (file.has_bom ? PB_UTF8_BOM : "", file.text, NULL);

  return g_bytes_new_take (text, strlen (text));
}

const char *
pb_source_file_get_format_id (const PbLevel *level)
{
  return get_text (pb_level_get_field (level, LEVEL_KEY), "adapter");
}

const PbFormat *
pb_source_file_find_format (const PbPack *pack)
{
  g_autoptr (GPtrArray) formats = NULL;
  const char *id = NULL;

  for (guint i = 0; i < pb_pack_get_length (pack) && id == NULL; i++)
    id = pb_source_file_get_format_id (pb_pack_get_level (pack, i));
  if (id == NULL)
    return NULL;

  formats = pb_formats_list (pb_pack_get_game (pack));
  for (guint i = 0; i < formats->len; i++)
    {
      const PbFormat *format = formats->pdata[i];

      if (g_str_equal (format->id, id) && pb_format_writes (format))
        return format;
    }
  return NULL;
}

PbSourceFile
pb_source_file_get (const PbPack *pack, const PbLevel *level, const PbFormat *format)
{
  JsonNode *record = pb_level_get_field (level, LEVEL_KEY);
  JsonNode *whole;

  if (g_strcmp0 (pb_source_file_get_format_id (level), format->id) != 0)
    return (PbSourceFile){ NULL };

  whole = format->write_pack != NULL ? find_record (get_pack_records (pack), record) : record;
  return (PbSourceFile){ get_text (record, "name"), get_text (whole, "text"),
                         pb_json_get (whole, "bom") != NULL };
}

JsonNode *
pb_source_file_get_source (const PbLevel *level, const PbFormat *format)
{
  const char *id = pb_source_file_get_format_id (level);
  JsonNode *source = pb_level_get_field (level, SOURCE_KEY);

  /* Without a mark, a text is more likely the level's credit than an adapter's data. */
  if (id == NULL)
    return pb_json_text (source) == NULL ? source : NULL;
  return g_str_equal (id, format->id) ? source : NULL;
}

gboolean
pb_source_file_owns_level_field (const PbLevel *level, const char *key)
{
  return pb_source_file_get_format_id (level) != NULL
         && (g_str_equal (key, SOURCE_KEY) || g_str_equal (key, LEVEL_KEY));
}

gboolean
pb_source_file_owns_pack_field (const PbPack *pack, const char *key)
{
  return g_str_equal (key, PACK_KEY) && get_pack_records (pack) != NULL;
}

PbLevel *
pb_source_file_strip_level (PbLevel *level)
{
  g_autoptr (PbLevel) without_source = NULL;

  if (pb_source_file_get_format_id (level) == NULL)
    return pb_level_ref (level);

  without_source = pb_level_with_field (level, SOURCE_KEY, NULL, NULL);
  return pb_level_with_field (without_source, LEVEL_KEY, NULL, NULL);
}

PbPack *
pb_source_file_strip_pack (PbPack *pack)
{
  return get_pack_records (pack) != NULL ? pb_pack_with_field (pack, PACK_KEY, NULL)
                                         : pb_pack_ref (pack);
}

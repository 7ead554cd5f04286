/* From levels to rows. */

#include "pb-table-private.h"

const PbParam pb_table_fields[] = {
  { .key = "id", .type = PB_PARAM_TEXT },
  { .key = "name", .type = PB_PARAM_TEXT },
  { .key = "tags", .type = PB_PARAM_TEXT },
  { .key = "notes", .type = PB_PARAM_TEXT },
  { .key = "targetMin", .type = PB_PARAM_NUMBER, .max = 1 },
  { .key = "targetMax", .type = PB_PARAM_NUMBER, .max = 1 },
  { NULL },
};

gboolean
pb_table_omits (const PbParam *param)
{
  return (param->flags & PB_PARAM_HIDDEN) || param->type == PB_PARAM_PICTURE
         || param->type == PB_PARAM_ANY;
}

const PbParam *
pb_table_find_param (const PbGame *game, const char *column)
{
  const PbParam *field = pb_params_find (pb_table_fields, column);

  if (g_str_has_prefix (column, PB_TARGETS_KEY "."))
    return pb_table_target_ends;
  return field != NULL ? field : pb_params_find (game->params, column);
}

char *
pb_table_join_key (const char *key, const char *name)
{
  return g_strconcat (key, *key != '\0' ? "." : "", name, NULL);
}

char *
pb_table_join_index (const char *key, guint index)
{
  return g_strdup_printf ("%s.%u", key, index);
}

/* Takes @value, which may be NULL. */
static void
set_cell (JsonNode *row, const char *column, JsonNode *value)
{
  if (value != NULL && g_strcmp0 (pb_json_text (value), "") != 0)
    pb_json_set (row, column, value);
  else if (value != NULL)
    json_node_unref (value);
}

static void
set_cells (JsonNode *row, const PbParam *param, const char *key, JsonNode *value)
{
  if (param->type == PB_PARAM_RECORD)
    for (const PbParam *field = param->fields; field->key != NULL; field++)
      {
        g_autofree char *inner = pb_table_join_key (key, field->key);
        /* One that a number sets aside keeps its value, which an empty cell would unset. */
        gboolean applies = field->shown_if.values == NULL
                           || pb_params_is_shown (param->fields, value, field->key);

        if (!pb_table_omits (field) && applies)
          set_cells (row, field, inner, pb_json_get (value, field->key));
      }
  else if (param->type == PB_PARAM_LIST)
    for (guint i = 0; i < pb_json_length (value); i++)
      {
        g_autofree char *inner = pb_table_join_index (key, i);

        set_cells (row, param->item, inner, pb_json_at (value, i));
      }
  else
    set_cell (row, key, value != NULL ? json_node_ref (value) : pb_param_dup_default (param));
}

static JsonNode *
join_tags (JsonNode *tags)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < pb_json_length (tags); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", pb_json_text (pb_json_at (tags, i)));
  return pb_json_string (text->str);
}

JsonNode *
pb_table_dup_row (const PbLevel *level)
{
  g_autoptr (JsonNode) data = pb_level_dup_data (level);
  JsonNode *row = pb_json_object ();
  double low;
  double high;

  for (const PbParam *field = pb_table_fields; field->key != NULL; field++)
    if (g_str_equal (field->key, "tags"))
      set_cell (row, field->key, join_tags (pb_level_get_field (level, field->key)));
    else if (field->type == PB_PARAM_TEXT)
      set_cells (row, field, field->key, pb_level_get_field (level, field->key));

  if (pb_level_get_target (level, &low, &high))
    {
      set_cell (row, "targetMin", pb_json_number (low));
      set_cell (row, "targetMax", pb_json_number (high));
    }
  pb_table_set_target_cells (level, row);

  set_cells (row,
             &(PbParam){ .type = PB_PARAM_RECORD, .fields = pb_level_get_game (level)->params }, "",
             data);
  return row;
}

/* A list has columns for as many elements as any of @datas has. */
static void
list_columns (GPtrArray *columns, const PbParam *param, const char *key, const GPtrArray *datas)
{
  guint length = 0;

  if (pb_table_omits (param))
    return;

  if (param->type != PB_PARAM_RECORD && param->type != PB_PARAM_LIST)
    g_ptr_array_add (columns, g_strdup (key));

  for (const PbParam *field = param->fields; field != NULL && field->key != NULL; field++)
    {
      g_autofree char *inner = pb_table_join_key (key, field->key);

      list_columns (columns, field, inner, datas);
    }

  for (guint i = 0; param->type == PB_PARAM_LIST && i < datas->len; i++)
    length = MAX (length, pb_json_length (pb_json_lookup (datas->pdata[i], key)));
  for (guint i = 0; i < length; i++)
    {
      g_autofree char *inner = pb_table_join_index (key, i);

      list_columns (columns, param->item, inner, datas);
    }
}

/* With a NULL @row, the header. */
static void
append_row (GString *csv, const GPtrArray *columns, JsonNode *row, PbTableStyle style)
{
  for (guint i = 0; i < columns->len; i++)
    {
      g_autofree char *text = row != NULL ? pb_table_format_value (
                                pb_json_get (row, columns->pdata[i]), style)
                                          : g_strdup (columns->pdata[i]);

      if (i > 0)
        g_string_append_c (csv, style == PB_TABLE_DECIMAL_COMMA ? ';' : ',');
      if (row != NULL && pb_json_is_number (pb_json_get (row, columns->pdata[i])))
        g_string_append (csv, text);
      else
        pb_csv_append (csv, text);
    }
  g_string_append (csv, "\r\n");
}

char *
pb_table_write (const PbPack *pack, PbTableStyle style)
{
  g_autoptr (GPtrArray) datas = g_ptr_array_new_with_free_func ((GDestroyNotify) json_node_unref);
  g_autoptr (GPtrArray) columns = g_ptr_array_new_with_free_func (g_free);
  GString *csv = g_string_new ("\xef\xbb\xbf");

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    g_ptr_array_add (datas, pb_level_dup_data (pb_pack_get_level (pack, i)));
  for (const PbParam *field = pb_table_fields; field->key != NULL; field++)
    list_columns (columns, field, field->key, datas);
  pb_table_list_target_columns (pack, columns);
  for (const PbParam *param = pb_pack_get_game (pack)->params; param->key != NULL; param++)
    list_columns (columns, param, param->key, datas);

  append_row (csv, columns, NULL, style);
  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      g_autoptr (JsonNode) row = pb_table_dup_row (pb_pack_get_level (pack, i));

      append_row (csv, columns, row, style);
    }
  return g_string_free (csv, FALSE);
}

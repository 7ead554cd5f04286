#include "pb-level-summary.h"

#include "pb-text.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MAX_ITEMS 8

static char *describe (const PbParam *param, JsonNode *value);

static gboolean
is_shown (const PbParam *param)
{
  return !(param->flags & PB_PARAM_HIDDEN) && param->label != NULL;
}

/* Takes @text, which may be NULL. */
static void
append (GString *list, char *text)
{
  if (text != NULL)
    g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", text);
  g_free (text);
}

static char *
finish (GString *list)
{
  return g_string_free (list, list->len == 0);
}

static char *
describe_choice (const PbParam *param, const char *value)
{
  int index = pb_choices_find (param->choices, value);

  return g_strdup (index >= 0 ? _ (param->choices[index].label) : value);
}

static char *
describe_number (const PbParam *param, double number)
{
  g_autofree char *text = pb_text_format_local_number (number);

  if (number == 0 && (param->flags & PB_PARAM_ZERO_IS_UNLIMITED))
    return g_strdup (_ ("No limit"));
  return g_strjoin (" ", text, param->unit != NULL ? _ (param->unit) : NULL, NULL);
}

static char *
describe_letters (const PbParam *param, const char *letters)
{
  GString *list = g_string_new (NULL);

  for (const char *letter = letters; *letter != '\0'; letter = g_utf8_next_char (letter))
    {
      g_autofree char *value = g_utf8_substring (letter, 0, 1);

      append (list, describe_choice (param, value));
    }
  return finish (list);
}

static char *
describe_list (const PbParam *param, JsonNode *items)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < MIN (pb_json_length (items), MAX_ITEMS); i++)
    append (list, describe (param->item, pb_json_at (items, i)));
  if (pb_json_length (items) > MAX_ITEMS && list->len > 0)
    append (list, g_strdup ("…"));
  return finish (list);
}

static char *
describe_record (const PbParam *param, JsonNode *record)
{
  GString *list = g_string_new (NULL);

  for (const PbParam *field = param->fields; field->key != NULL; field++)
    if (is_shown (field) && pb_params_is_shown (param->fields, record, field->key))
      append (list, describe (field, pb_json_get (record, field->key)));
  return finish (list);
}

/* NULL if there is nothing to say. */
static char *
describe (const PbParam *param, JsonNode *value)
{
  if (value == NULL || JSON_NODE_HOLDS_NULL (value))
    return NULL;

  switch (param->type)
    {
    case PB_PARAM_INT:
    case PB_PARAM_NUMBER:
      return describe_number (param, json_node_get_double (value));
    case PB_PARAM_BOOL:
      return g_strdup (json_node_get_boolean (value) ? _ ("Yes") : _ ("No"));
    case PB_PARAM_ENUM:
      return describe_choice (param, pb_json_text (value));
    case PB_PARAM_LETTERS:
      return describe_letters (param, pb_json_text (value));
    case PB_PARAM_LIST:
      return describe_list (param, value);
    case PB_PARAM_RECORD:
      return describe_record (param, value);
    default:
      return NULL;
    }
}

/* Takes @label and @value. Without a @value there is no row. */
static void
add_row (GtkGrid *grid, int *n_rows, char *label, char *value)
{
  if (value != NULL)
    {
      gtk_grid_attach (grid,
                       g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "yalign", 0.0,
                                     "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                     (const char *[]){ "dim-label", NULL }, NULL),
                       0, *n_rows, 1, 1);
      gtk_grid_attach (grid,
                       g_object_new (GTK_TYPE_LABEL, "label", value, "xalign", 0.0, "wrap", TRUE,
                                     "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 16, NULL),
                       1, (*n_rows)++, 1, 1);
    }
  g_free (label);
  g_free (value);
}

void
pb_level_summary_fill (GtkGrid *grid, const PbLevel *level)
{
  g_autoptr (JsonNode) data = NULL;
  const PbParam *schema;
  PbArea board;
  int n_rows = 0;

  pb_gtk_grid_clear (grid);
  if (level == NULL)
    return;

  data = pb_level_dup_data (level);
  schema = pb_level_get_game (level)->params;
  board = pb_level_get_board (level);
  add_row (grid, &n_rows, g_strdup (_ ("Size")),
           g_strdup_printf (_ ("%d × %d"), board.cols, board.rows));

  for (const PbParam *param = schema; param->key != NULL; param++)
    {
      JsonNode *value = pb_json_get (data, param->key);

      if (!is_shown (param) || !pb_params_is_shown (schema, data, param->key))
        continue;

      if (param->type == PB_PARAM_LIST && param->item->type == PB_PARAM_RECORD)
        for (guint i = 0; i < MIN (pb_json_length (value), MAX_ITEMS); i++)
          add_row (grid, &n_rows, pb_param_dup_item_label (param, i),
                   describe (param->item, pb_json_at (value, i)));
      else
        add_row (grid, &n_rows, g_strdup (_ (param->label)), describe (param, value));
    }
}

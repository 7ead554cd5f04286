#include "pb-param-form.h"

#include "pb-param-field.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

/* On a field or a button: the dotted key that it edits. */
#define KEY_DATA "pb-key"

struct _PbParamForm
{
  AdwBin parent_instance;

  GtkListBox *list;
  const PbParam *schema;
  const PbView *view;
  JsonNode *data;
  char *shape;          /* the lengths of the lists that the rows were built for */
  GPtrArray *fields;    /* PbParamField */
  GHashTable *expanded; /* key → whether its row was last left open */
};

G_DEFINE_FINAL_TYPE (PbParamForm, pb_param_form, ADW_TYPE_BIN)

static guint edited_signal;

static const char *
key_of (gpointer widget)
{
  return g_object_get_data (widget, KEY_DATA);
}

static gpointer
with_key (gpointer widget, const char *key)
{
  g_object_set_data_full (widget, KEY_DATA, g_strdup (key), g_free);
  return widget;
}

static gboolean
emit_edited (PbParamForm *self, gpointer widget, JsonNode *value)
{
  /* The handler may rebuild the rows, and with them @widget and its key. */
  g_autofree char *key = g_strdup (key_of (widget));
  gboolean taken = FALSE;

  g_signal_emit (self, edited_signal, 0, key, value, &taken);
  return taken;
}

static gboolean
on_field_edited (PbParamForm *self, JsonNode *value, PbParamField *field)
{
  return emit_edited (self, field, value);
}

/* The first of a field's choices that no row of @table has yet; NULL if all are taken. */
static const char *
find_unused_choice (const PbParam *field, JsonNode *table)
{
  for (const PbChoice *choice = field->choices; choice->value != NULL; choice++)
    {
      guint row = 0;

      while (row < pb_json_length (table)
             && g_strcmp0 (pb_json_text (pb_json_get (pb_json_at (table, row), field->key)),
                           choice->value)
                  != 0)
        row++;
      if (row == pb_json_length (table))
        return choice->value;
    }
  return NULL;
}

static void
on_add (PbParamForm *self, GtkButton *button)
{
  const char *key = key_of (button);
  const PbParam *item = pb_params_find (self->schema, key);
  g_autofree char *list_key = g_strndup (key, strrchr (key, '.') - key);
  g_autoptr (JsonNode) value = pb_param_dup_default (item);

  for (const PbParam *field = item->fields; field != NULL && field->key != NULL; field++)
    {
      const char *unused = field->type == PB_PARAM_ENUM && !(field->flags & PB_PARAM_HIDDEN)
                             ? find_unused_choice (field, pb_json_lookup (self->data, list_key))
                             : NULL;

      if (unused != NULL)
        pb_json_set (value, field->key, pb_json_string (unused));
    }
  emit_edited (self, button, value);
}

static void
on_remove (PbParamForm *self, GtkButton *button)
{
  emit_edited (self, button, NULL);
}

static void
on_expanded (PbParamForm *self, GParamSpec *pspec, AdwExpanderRow *row)
{
  g_hash_table_insert (self->expanded, g_strdup (key_of (row)),
                       GINT_TO_POINTER (adw_expander_row_get_expanded (row)));
}

static GtkWidget *
make_field (PbParamForm *self, const PbParam *param, const char *key)
{
  PbParamField *field = with_key (pb_param_field_new (param, self->view), key);

  g_signal_connect_swapped (field, "edited", G_CALLBACK (on_field_edited), self);
  g_ptr_array_add (self->fields, field);
  return GTK_WIDGET (field);
}

static GtkWidget *
make_list_button (PbParamForm *self,
                  const char *key,
                  const char *icon,
                  const char *name,
                  GCallback on_clicked)
{
  GtkWidget *button = with_key (pb_flat_button_new (icon, name), key);

  g_signal_connect_swapped (button, "clicked", on_clicked, self);
  return button;
}

static AdwActionRow *
make_value_row (PbParamForm *self, const PbParam *param, const char *key, const char *label)
{
  g_autofree char *title = param->unit != NULL
                             ? g_strdup_printf (_ ("%s (%s)"), label, _ (param->unit))
                             : g_strdup (label);
  AdwActionRow *row = pb_plain_row_new (title, NULL);

  adw_action_row_add_suffix (row, make_field (self, param, key));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  return row;
}

/* A table's row has its fields side by side. */
static GtkWidget *
make_table_row (PbParamForm *self, const PbParam *record, const char *key, GtkWidget *remove)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  gtk_widget_add_css_class (box, "table-row");
  for (const PbParam *param = record->fields; param->key != NULL; param++)
    if (!(param->flags & PB_PARAM_HIDDEN))
      {
        g_autofree char *field_key = g_strconcat (key, ".", param->key, NULL);
        GtkWidget *field = make_field (self, param, field_key);

        gtk_widget_set_tooltip_text (field, _ (param->label));
        gtk_widget_set_hexpand (field, gtk_widget_get_first_child (box) == NULL);
        gtk_box_append (GTK_BOX (box), field);
      }

  if (remove != NULL)
    gtk_box_append (GTK_BOX (box), remove);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

static GtkWidget *
make_element_row (PbParamForm *self, const PbParam *list, const char *key, guint index)
{
  g_autofree char *element_key = g_strdup_printf ("%s.%u", key, index);
  g_autofree char *label = g_strdup_printf ("%s %u", _ (list->item->label),
                                            index + !(list->flags & PB_PARAM_COUNTS_FROM_ZERO));
  GtkWidget *remove = list->flags & PB_PARAM_FIXED_LENGTH
                        ? NULL
                        : make_list_button (self, element_key, "user-trash-symbolic", _ ("Remove"),
                                            G_CALLBACK (on_remove));
  AdwActionRow *row;

  if (list->item->type == PB_PARAM_RECORD)
    return make_table_row (self, list->item, element_key, remove);

  row = make_value_row (self, list->item, element_key, label);
  if (remove != NULL)
    adw_action_row_add_suffix (row, remove);
  return GTK_WIDGET (row);
}

static void
fill_list (PbParamForm *self, AdwExpanderRow *row, const PbParam *param, const char *key)
{
  guint length = pb_json_length (pb_json_lookup (self->data, key));
  g_autofree char *next_key = g_strdup_printf ("%s.%u", key, length);

  for (guint i = 0; i < length; i++)
    adw_expander_row_add_row (row, make_element_row (self, param, key, i));

  if (!(param->flags & PB_PARAM_FIXED_LENGTH))
    {
      GtkWidget *add = make_list_button (self, next_key, "list-add-symbolic", _ ("Add"),
                                         G_CALLBACK (on_add));

      gtk_widget_set_sensitive (add, param->max == 0 || length < param->max);
      adw_expander_row_add_action (row, add);
    }
}

static GtkWidget *make_row (PbParamForm *self, const PbParam *param, const char *key);

static GtkWidget *
make_expander (PbParamForm *self, const PbParam *param, const char *key)
{
  AdwExpanderRow *row = with_key (
    g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ (param->label), NULL), key);
  gpointer expanded = GINT_TO_POINTER (param->type == PB_PARAM_LIST
                                       && !(param->flags & PB_PARAM_FIXED_LENGTH));

  if (param->type == PB_PARAM_LIST)
    fill_list (self, row, param, key);

  for (const PbParam *field = param->fields; field != NULL && field->key != NULL; field++)
    if (!(field->flags & PB_PARAM_HIDDEN))
      {
        g_autofree char *field_key = g_strconcat (key, ".", field->key, NULL);

        adw_expander_row_add_row (row, make_row (self, field, field_key));
      }

  if (g_hash_table_contains (self->expanded, key))
    expanded = g_hash_table_lookup (self->expanded, key);
  adw_expander_row_set_expanded (row, GPOINTER_TO_INT (expanded));
  g_signal_connect_swapped (row, "notify::expanded", G_CALLBACK (on_expanded), self);
  return GTK_WIDGET (row);
}

static GtkWidget *
make_row (PbParamForm *self, const PbParam *param, const char *key)
{
  gboolean nests = param->type == PB_PARAM_LIST || param->type == PB_PARAM_RECORD;
  GtkWidget *row = nests ? make_expander (self, param, key)
                         : GTK_WIDGET (make_value_row (self, param, key, _ (param->label)));

  if (param->help != NULL)
    gtk_widget_set_tooltip_text (row, _ (param->help));
  return row;
}

static void
describe_shape (const PbParam *schema, JsonNode *data, GString *shape)
{
  for (const PbParam *param = schema; param != NULL && param->key != NULL; param++)
    if (!(param->flags & PB_PARAM_HIDDEN))
      {
        g_string_append_printf (shape, "%u,", pb_json_length (pb_json_get (data, param->key)));
        describe_shape (param->fields, pb_json_get (data, param->key), shape);
      }
}

static void
rebuild (PbParamForm *self)
{
  g_ptr_array_set_size (self->fields, 0);
  pb_list_box_clear (self->list);

  for (const PbParam *param = self->schema; param->key != NULL; param++)
    if (!(param->flags & PB_PARAM_HIDDEN))
      gtk_list_box_append (self->list, make_row (self, param, param->key));
}

void
pb_param_form_set_data (PbParamForm *self,
                        const PbParam *schema,
                        const PbView *view,
                        JsonNode *data)
{
  g_autoptr (JsonNode) old_data = self->data;
  g_autofree char *old_shape = self->shape;
  GString *shape = g_string_new (NULL);

  describe_shape (schema, data, shape);
  self->shape = g_string_free (shape, FALSE);
  self->data = json_node_ref (data);
  self->view = view;

  if (schema != self->schema || !g_str_equal (old_shape, self->shape))
    {
      self->schema = schema;
      rebuild (self);
    }

  for (guint i = 0; i < self->fields->len; i++)
    pb_param_field_set_value (self->fields->pdata[i],
                              pb_json_lookup (data, key_of (self->fields->pdata[i])));
}

static void
pb_param_form_finalize (GObject *object)
{
  PbParamForm *self = PB_PARAM_FORM (object);

  g_clear_pointer (&self->data, json_node_unref);
  g_free (self->shape);
  g_ptr_array_unref (self->fields);
  g_hash_table_unref (self->expanded);

  G_OBJECT_CLASS (pb_param_form_parent_class)->finalize (object);
}

static void
pb_param_form_class_init (PbParamFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pb_param_form_finalize;

  edited_signal = g_signal_new ("edited", PB_TYPE_PARAM_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_BOOLEAN, 2, G_TYPE_STRING, G_TYPE_POINTER);
}

static void
pb_param_form_init (PbParamForm *self)
{
  self->fields = g_ptr_array_new ();
  self->expanded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->list = pb_boxed_list_new ();
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

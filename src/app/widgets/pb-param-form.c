#include "pb-param-form.h"

#include "pb-loss-mark.h"
#include "pb-param-field.h"
#include "pb-param-grid.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

/* On a field or a button: the dotted key that it edits. */
#define KEY_DATA "pb-key"
/* On an expander: its PbParam, until it is first opened and gets its rows. */
#define UNFILLED_DATA "pb-unfilled"

struct _PbParamForm
{
  AdwBin parent_instance;

  GtkBox *groups;
  const PbParam *schema;
  const PbView *view;
  JsonNode *data;
  JsonNode *usual;
  GPtrArray *folds; /* AdwExpanderRow, each with the key of its group's first parameter */
  GHashTable *used; /* the first PbParam of each folded group that the data uses */
  gboolean is_editing;
  char *shape;          /* the lengths of the lists that the rows were built for */
  GPtrArray *fields;    /* PbParamField */
  GPtrArray *optional;  /* the widgets of parameters that have a PbParam.shown_if */
  GHashTable *expanded; /* key, or title of a folded group → whether its row was last left open */
  char *focus_key;      /* of the list button that gets the focus when the rows are next built */

  GPtrArray *markable;  /* the rows, and the fields that have no row of their own */
  PbFormatTrial *trial; /* may be NULL */
  char *prefix;         /* of the keys in the trial; may be NULL */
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

  self->is_editing = TRUE;
  g_signal_emit (self, edited_signal, 0, key, value, &taken);
  self->is_editing = FALSE;
  return taken;
}

static gboolean
on_field_edited (PbParamForm *self, JsonNode *value, PbParamField *field)
{
  return emit_edited (self, field, value);
}

/* The first of a field's choices that no row of @table has yet; NULL if all are taken. A field
 * without a key is the row itself. */
static const char *
find_unused_choice (const PbParam *field, JsonNode *table)
{
  for (const PbChoice *choice = field->choices; choice->value != NULL; choice++)
    {
      guint row = 0;

      for (; row < pb_json_length (table); row++)
        {
          JsonNode *element = pb_json_at (table, row);
          JsonNode *value = field->key != NULL ? pb_json_get (element, field->key) : element;

          if (g_strcmp0 (pb_json_text (value), choice->value) == 0)
            break;
        }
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
  JsonNode *list = pb_json_lookup (self->data, list_key);
  const char *choice = item->type == PB_PARAM_ENUM ? find_unused_choice (item, list) : NULL;
  g_autoptr (JsonNode) value = choice != NULL ? pb_json_string (choice)
                                              : pb_param_dup_default (item);

  for (const PbParam *field = item->fields; field != NULL && field->key != NULL; field++)
    {
      const char *unused = field->type == PB_PARAM_ENUM && !(field->flags & PB_PARAM_HIDDEN)
                             ? find_unused_choice (field, list)
                             : NULL;

      if (unused != NULL)
        pb_json_set (value, field->key, pb_json_string (unused));
    }
  g_hash_table_remove (self->expanded, list_key);
  if (gtk_widget_is_focus (GTK_WIDGET (button)))
    self->focus_key = g_strdup_printf ("%s.%u", list_key, pb_json_length (list) + 1);
  emit_edited (self, button, value);
  g_clear_pointer (&self->focus_key, g_free);
}

static void
on_remove (PbParamForm *self, GtkButton *button)
{
  /* The key passes to the next element's button, or after the last to the one that adds. */
  if (gtk_widget_is_focus (GTK_WIDGET (button)))
    self->focus_key = g_strdup (key_of (button));
  emit_edited (self, button, NULL);
  g_clear_pointer (&self->focus_key, g_free);
}

static GtkWidget *
make_field (PbParamForm *self, const PbParam *param, const char *key)
{
  PbParamField *field = with_key (pb_param_field_new (param, self->view), key);

  g_signal_connect_swapped (field, "edited", G_CALLBACK (on_field_edited), self);
  g_ptr_array_add (self->fields, field);
  return GTK_WIDGET (field);
}

/* Before it has a place, the inspector would scroll to the wrong one. */
static gboolean
focus_when_placed (GtkWidget *button, GdkFrameClock *clock, gpointer user_data)
{
  if (gtk_widget_get_width (button) == 0)
    return G_SOURCE_CONTINUE;

  gtk_widget_grab_focus (button);
  return G_SOURCE_REMOVE;
}

static GtkWidget *
make_list_button (PbParamForm *self,
                  const char *key,
                  const char *icon,
                  const char *name,
                  GCallback on_clicked)
{
  GtkWidget *button = with_key (pb_flat_button_new (icon, name), key);

  gtk_widget_set_focus_on_click (button, FALSE);
  if (g_strcmp0 (key, self->focus_key) == 0)
    gtk_widget_add_tick_callback (button, focus_when_placed, NULL, NULL);
  g_signal_connect_swapped (button, "clicked", on_clicked, self);
  return button;
}

static GtkWidget *
watch_condition (PbParamForm *self, const PbParam *param, const char *key, GtkWidget *widget)
{
  if (param->shown_if.key != NULL)
    g_ptr_array_add (self->optional, with_key (widget, key));
  return widget;
}

static GtkWidget *
watch_loss (PbParamForm *self, const char *key, GtkWidget *widget)
{
  g_ptr_array_add (self->markable, with_key (widget, key));
  return widget;
}

static char *
dup_full_key (PbParamForm *self, gpointer widget)
{
  return self->prefix != NULL ? g_strconcat (self->prefix, ".", key_of (widget), NULL)
                              : g_strdup (key_of (widget));
}

static void
show_losses (PbParamForm *self)
{
  for (guint i = 0; i < self->markable->len; i++)
    {
      g_autofree char *key = dup_full_key (self, self->markable->pdata[i]);

      pb_widget_mark_loss (self->markable->pdata[i], self->trial,
                           pb_format_trial_loses_field (self->trial, key));
    }
  for (guint i = 0; i < self->fields->len; i++)
    {
      g_autofree char *key = dup_full_key (self, self->fields->pdata[i]);

      pb_param_field_set_trial (self->fields->pdata[i], self->trial, key);
    }
}

static GtkWidget *
wrap_in_row (GtkWidget *child)
{
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

/* A line may break before the unit, but not within it. */
static char *
append_unit (const char *label, const char *unit)
{
  g_autoptr (GString) joined = g_string_new (unit);

  g_string_replace (joined, "/", "/\u2060", 0);
  g_string_replace (joined, " ", "\u00a0", 0);
  return g_strdup_printf (_ ("%s (%s)"), label, joined->str);
}

static AdwActionRow *
make_value_row (PbParamForm *self, const PbParam *param, const char *key, const char *label)
{
  g_autofree char *title = param->unit != NULL
                             ? append_unit (label, pb_param_field_get_unit (param))
                             : g_strdup (label);
  AdwActionRow *row = pb_plain_row_new (title, NULL);

  adw_action_row_add_suffix (row, make_field (self, param, key));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  return row;
}

/* A table's row has its fields side by side. */
static GtkWidget *
make_table_row (PbParamForm *self, const PbParam *item, const char *key, GtkWidget *remove)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  gtk_widget_add_css_class (box, "table-row");
  if (item->type != PB_PARAM_RECORD)
    gtk_box_append (GTK_BOX (box), make_field (self, item, key));

  for (const PbParam *param = item->fields; param != NULL && param->key != NULL; param++)
    if (!(param->flags & PB_PARAM_HIDDEN))
      {
        g_autofree char *field_key = g_strconcat (key, ".", param->key, NULL);
        GtkWidget *field = make_field (self, param, field_key);

        gtk_widget_set_tooltip_text (field, _ (param->label));
        gtk_widget_set_hexpand (field, FALSE);
        watch_loss (self, field_key, field);
        gtk_box_append (GTK_BOX (box), watch_condition (self, param, field_key, field));
      }

  gtk_widget_set_hexpand (gtk_widget_get_first_child (box), TRUE);
  if (remove != NULL)
    gtk_box_append (GTK_BOX (box), remove);
  return wrap_in_row (box);
}

static AdwExpanderRow *
make_expander (PbParamForm *self, const PbParam *param, const char *key, const char *label);

static GtkWidget *
make_element_row (PbParamForm *self, const PbParam *list, const char *key, guint index)
{
  g_autofree char *element_key = g_strdup_printf ("%s.%u", key, index);
  g_autofree char *label = pb_param_dup_item_label (list, index);
  GtkWidget *remove = list->flags & PB_PARAM_FIXED_LENGTH
                        ? NULL
                        : make_list_button (self, element_key, "user-trash-symbolic", _ ("Remove"),
                                            G_CALLBACK (on_remove));
  AdwActionRow *row;

  if (list->item->type == PB_PARAM_LIST)
    {
      AdwExpanderRow *inner = make_expander (self, list->item, element_key, label);

      if (remove != NULL)
        adw_expander_row_add_action (inner, remove);
      return GTK_WIDGET (inner);
    }

  /* A choice names itself, unless its place in the list has a meaning. */
  if (list->item->type == PB_PARAM_RECORD || (list->item->type == PB_PARAM_ENUM && remove != NULL))
    return make_table_row (self, list->item, element_key, remove);

  row = make_value_row (self, list->item, element_key, label);
  if (remove != NULL)
    adw_action_row_add_suffix (row, remove);
  return GTK_WIDGET (row);
}

static void
set_up_list (PbParamForm *self, AdwExpanderRow *row, const PbParam *param, const char *key)
{
  guint length = pb_json_length (pb_json_lookup (self->data, key));
  g_autofree char *next_key = g_strdup_printf ("%s.%u", key, length);

  adw_expander_row_set_enable_expansion (row, length > 0);
  if (!(param->flags & PB_PARAM_FIXED_LENGTH))
    {
      GtkWidget *add = make_list_button (self, next_key, "list-add-symbolic", _ ("Add"),
                                         G_CALLBACK (on_add));

      gtk_widget_set_sensitive (add, param->max == 0 || length < param->max);
      adw_expander_row_add_action (row, add);
    }
}

static GtkWidget *make_row (PbParamForm *self, const PbParam *param, const char *key);

static char *describe_param (const PbParam *param);

static GtkWidget *
make_cell (gpointer user_data, const PbParam *param, const char *key)
{
  PbParamForm *self = user_data;
  GtkWidget *field = make_field (self, param, key);
  g_autofree char *name = pb_params_dup_label (self->schema, key);
  g_autofree char *description = describe_param (param);

  pb_param_field_make_compact (PB_PARAM_FIELD (field), name);
  gtk_widget_set_tooltip_text (field, description);
  return watch_loss (self, key, field);
}

static GtkWidget *
make_grid_row (PbParamForm *self, const PbParam *param, const char *key)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  guint length = pb_json_length (pb_json_lookup (self->data, key));

  /* The heading above may have said it already. */
  if (g_strcmp0 (param->label, param->group) != 0)
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ (param->label),
                                                 "xalign", 0.0, "wrap", TRUE, "css-classes",
                                                 (const char *[]){ "numbers-title", NULL }, NULL));
  gtk_box_append (GTK_BOX (box), pb_param_grid_new (param, key, length, make_cell, self));
  return wrap_in_row (box);
}

static void
fill_record (PbParamForm *self, AdwExpanderRow *row, const PbParam *param, const char *key)
{
  for (const PbParam *field = param->fields; field->key != NULL; field++)
    if (!(field->flags & PB_PARAM_HIDDEN))
      {
        g_autofree char *field_key = g_strconcat (key, ".", field->key, NULL);

        adw_expander_row_add_row (row, make_row (self, field, field_key));
      }
}

static void
fill_expander (PbParamForm *self, AdwExpanderRow *row, const PbParam *param, const char *key)
{
  if (param->type == PB_PARAM_LIST)
    for (guint i = 0; i < pb_json_length (pb_json_lookup (self->data, key)); i++)
      adw_expander_row_add_row (row, make_element_row (self, param, key, i));
  else if (pb_param_fits_table (param))
    adw_expander_row_add_row (row, wrap_in_row (pb_param_table_new (param, key, make_cell, self)));
  else
    fill_record (self, row, param, key);
}

static void
show_values (PbParamForm *self)
{
  for (guint i = 0; i < self->fields->len; i++)
    pb_param_field_set_value (self->fields->pdata[i],
                              pb_json_lookup (self->data, key_of (self->fields->pdata[i])));
  for (guint i = 0; i < self->optional->len; i++)
    gtk_widget_set_visible (
      self->optional->pdata[i],
      pb_params_is_shown (self->schema, self->data, key_of (self->optional->pdata[i])));
}

static void
on_expanded (PbParamForm *self, GParamSpec *pspec, AdwExpanderRow *row)
{
  const PbParam *unfilled = g_object_steal_data (G_OBJECT (row), UNFILLED_DATA);

  g_hash_table_insert (self->expanded, g_strdup (key_of (row)),
                       GINT_TO_POINTER (adw_expander_row_get_expanded (row)));
  if (unfilled != NULL)
    {
      fill_expander (self, row, unfilled, key_of (row));
      show_values (self);
      show_losses (self);
    }
}

/* A list that can grow does, and a record that its heading is all about. */
static gboolean
starts_open (const PbParam *param)
{
  if (param->type == PB_PARAM_LIST)
    return !(param->flags & PB_PARAM_FIXED_LENGTH);
  return !pb_param_fits_table (param) && g_strcmp0 (param->label, param->group) == 0;
}

static AdwExpanderRow *
make_expander (PbParamForm *self, const PbParam *param, const char *key, const char *label)
{
  AdwExpanderRow *row = with_key (g_object_new (ADW_TYPE_EXPANDER_ROW, "title", label, NULL), key);
  gpointer expanded = GINT_TO_POINTER (starts_open (param));

  if (param->type == PB_PARAM_LIST)
    set_up_list (self, row, param, key);

  if (g_hash_table_contains (self->expanded, key))
    expanded = g_hash_table_lookup (self->expanded, key);
  adw_expander_row_set_expanded (row, GPOINTER_TO_INT (expanded));
  if (adw_expander_row_get_expanded (row))
    fill_expander (self, row, param, key);
  else
    g_object_set_data (G_OBJECT (row), UNFILLED_DATA, (gpointer) param);
  g_signal_connect_swapped (row, "notify::expanded", G_CALLBACK (on_expanded), self);
  return row;
}

/* Its help, and for a number its range and default. NULL if there is nothing to say. */
static char *
describe_param (const PbParam *param)
{
  g_autofree char *min = pb_param_field_format (param, param->min);
  g_autofree char *max = pb_param_field_format (param, param->max);
  g_autofree char *fallback = pb_param_field_format (param, param->fallback);
  g_autofree char *range = NULL;

  if (param->type != PB_PARAM_INT && param->type != PB_PARAM_NUMBER)
    return param->help != NULL ? g_strdup (_ (param->help)) : NULL;

  range = g_strdup_printf (_ ("From %s to %s. The default is %s."), min, max, fallback);
  return param->help != NULL ? g_strconcat (_ (param->help), "\n", range, NULL)
                             : g_steal_pointer (&range);
}

static GtkWidget *
make_row (PbParamForm *self, const PbParam *param, const char *key)
{
  g_autofree char *description = describe_param (param);
  GtkWidget *row;

  if (pb_param_fits_grid (param))
    row = make_grid_row (self, param, key);
  else if (param->type == PB_PARAM_LIST || param->type == PB_PARAM_RECORD)
    row = GTK_WIDGET (make_expander (self, param, key, _ (param->label)));
  else
    row = GTK_WIDGET (make_value_row (self, param, key, _ (param->label)));

  gtk_widget_set_tooltip_text (row, description);
  return watch_condition (self, param, key, watch_loss (self, key, row));
}

static void
describe_shape (const PbParam *param, JsonNode *value, GString *shape)
{
  if (param->flags & PB_PARAM_HIDDEN)
    return;

  if (param->type == PB_PARAM_LIST)
    {
      g_string_append_printf (shape, "%u,", pb_json_length (value));
      for (guint i = 0; i < pb_json_length (value); i++)
        describe_shape (param->item, pb_json_at (value, i), shape);
    }
  for (const PbParam *field = param->fields; field != NULL && field->key != NULL; field++)
    describe_shape (field, pb_json_get (value, field->key), shape);
}

/* The parameter after the last of the group that begins with @first. */
static const PbParam *
find_group_end (const PbParam *first)
{
  const PbParam *end = first + 1;

  while (end->key != NULL && (end->group == NULL || g_strcmp0 (end->group, first->group) == 0))
    end++;
  return end;
}

static gboolean
is_folded (const PbParam *first)
{
  for (const PbParam *param = first, *end = find_group_end (first); param < end; param++)
    if (!(param->flags & (PB_PARAM_ADVANCED | PB_PARAM_HIDDEN)))
      return FALSE;
  return first->group != NULL;
}

static void
on_fold_expanded (PbParamForm *self, GParamSpec *pspec, AdwExpanderRow *row)
{
  g_hash_table_insert (self->expanded,
                       g_strdup (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row))),
                       GINT_TO_POINTER (adw_expander_row_get_expanded (row)));
}

static void
add_fold (PbParamForm *self, const PbParam *first)
{
  const char *title = _ (first->group);
  AdwExpanderRow *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, "expanded",
                                      g_hash_table_lookup (self->expanded, title) != NULL, NULL);

  for (const PbParam *param = first, *end = find_group_end (first); param < end; param++)
    if (!(param->flags & PB_PARAM_HIDDEN))
      adw_expander_row_add_row (row, make_row (self, param, param->key));
  g_signal_connect_swapped (row, "notify::expanded", G_CALLBACK (on_fold_expanded), self);
  gtk_list_box_append (pb_box_append_group (self->groups, NULL), GTK_WIDGET (row));
  g_ptr_array_add (self->folds, with_key (row, first->key));
}

static void
add_group (PbParamForm *self, const PbParam *first)
{
  GtkListBox *list = NULL;

  for (const PbParam *param = first, *end = find_group_end (first); param < end; param++)
    if (!(param->flags & PB_PARAM_HIDDEN))
      {
        if (list == NULL)
          list = pb_box_append_group (self->groups, first->group != NULL ? _ (first->group) : NULL);
        gtk_list_box_append (list, make_row (self, param, param->key));
      }
}

static void
rebuild (PbParamForm *self)
{
  /* GTK would hand the focus of a row that goes to the first field, and scroll there. */
  pb_widget_drop_focus (GTK_WIDGET (self));

  g_ptr_array_set_size (self->fields, 0);
  g_ptr_array_set_size (self->optional, 0);
  g_ptr_array_set_size (self->folds, 0);
  g_ptr_array_set_size (self->markable, 0);
  pb_box_clear (self->groups);

  for (const PbParam *first = self->schema; first->key != NULL; first = find_group_end (first))
    if (is_folded (first))
      add_fold (self, first);
    else
      add_group (self, first);
  show_losses (self);
}

static gboolean
is_used (PbParamForm *self, const PbParam *first)
{
  for (const PbParam *param = first, *end = find_group_end (first); param < end; param++)
    {
      JsonNode *value = pb_json_get (self->data, param->key);

      if (!pb_param_is_default (param, value)
          && !pb_json_equal (value, pb_json_get (self->usual, param->key)))
        return TRUE;
    }
  return FALSE;
}

/* A group does not close over the field that is being edited. */
static void
update_folds (PbParamForm *self)
{
  for (guint i = 0; i < self->folds->len; i++)
    {
      AdwExpanderRow *row = self->folds->pdata[i];
      const PbParam *first = pb_params_find (self->schema, key_of (row));
      gboolean used = is_used (self, first);

      if (used ? g_hash_table_add (self->used, (gpointer) first)
               : g_hash_table_remove (self->used, first) && !self->is_editing)
        adw_expander_row_set_expanded (row, used);
    }
}

void
pb_param_form_set_usual (PbParamForm *self, JsonNode *data)
{
  g_clear_pointer (&self->usual, json_node_unref);
  self->usual = json_node_ref (data);
}

void
pb_param_form_set_trial (PbParamForm *self, PbFormatTrial *trial, const char *prefix)
{
  g_autoptr (PbFormatTrial) old = self->trial;

  self->trial = trial != NULL ? pb_format_trial_ref (trial) : NULL;
  g_free (self->prefix);
  self->prefix = g_strdup (prefix);
  show_losses (self);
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

  describe_shape (&(PbParam){ .type = PB_PARAM_RECORD, .fields = schema }, data, shape);
  self->shape = g_string_free (shape, FALSE);
  self->data = json_node_ref (data);
  self->view = view;

  if (schema != self->schema || !g_str_equal (old_shape, self->shape))
    {
      self->schema = schema;
      rebuild (self);
    }
  show_values (self);
  update_folds (self);
}

static void
pb_param_form_finalize (GObject *object)
{
  PbParamForm *self = PB_PARAM_FORM (object);

  g_clear_pointer (&self->data, json_node_unref);
  g_clear_pointer (&self->usual, json_node_unref);
  g_clear_pointer (&self->trial, pb_format_trial_unref);
  g_free (self->prefix);
  g_free (self->shape);
  g_ptr_array_unref (self->markable);
  g_ptr_array_unref (self->folds);
  g_hash_table_unref (self->used);
  g_ptr_array_unref (self->fields);
  g_ptr_array_unref (self->optional);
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
  self->optional = g_ptr_array_new ();
  self->folds = g_ptr_array_new ();
  self->markable = g_ptr_array_new ();
  self->used = g_hash_table_new (NULL, NULL);
  self->expanded = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->groups = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->groups));
}

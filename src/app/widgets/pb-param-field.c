#include "pb-param-field.h"

#include "pb-file-chooser.h"
#include "pb-loss-mark.h"
#include "pb-picture.h"
#include "pb-text.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MINUTE_MS 60000
#define CLOCK_STEP_MS 10000

struct _PbParamField
{
  AdwBin parent_instance;

  const PbParam *param;
  const PbView *view;
  JsonNode *value;      /* the last one set, or the default; may be NULL */
  gboolean busy;        /* showing a value or reporting one: neither must start the other */
  PbFormatTrial *trial; /* may be NULL */
  char *key;            /* in the trial */
};

G_DEFINE_FINAL_TYPE (PbParamField, pb_param_field, ADW_TYPE_BIN)

static guint edited_signal;

static GtkWidget *
control (PbParamField *self)
{
  return adw_bin_get_child (ADW_BIN (self));
}

/* Takes @value. */
static void
report (PbParamField *self, JsonNode *value)
{
  g_autoptr (JsonNode) owned = value;
  gboolean taken = TRUE;

  if (self->busy)
    return;

  self->busy = TRUE;
  if (!pb_json_equal (owned, self->value))
    g_signal_emit (self, edited_signal, 0, owned, &taken);
  pb_widget_toggle_class (control (self), "error", !taken);
  self->busy = FALSE;
}

/* Numbers. Each keystroke counts, so that F5 or Ctrl+S never misses a number that was just typed.
 */

static gboolean
is_clock (const PbParam *param)
{
  return g_strcmp0 (param->unit, "ms") == 0 && param->fallback >= MINUTE_MS;
}

const char *
pb_param_field_get_unit (const PbParam *param)
{
  if (is_clock (param))
    /* Translators: the unit of a time such as 10:00, in minutes and seconds. */
    return _ ("min:s");
  return param->unit != NULL ? _ (param->unit) : NULL;
}

char *
pb_param_field_format (const PbParam *param, double number)
{
  double rest_ms = fmod (fabs (number), MINUTE_MS);
  g_autofree char *seconds = NULL;

  for (const PbChoice *name = param->choices; name != NULL && name->value != NULL; name++)
    if (g_ascii_strtod (name->value, NULL) == number)
      return g_strdup (_ (name->label));

  if (!is_clock (param))
    return pb_text_format_local_number (number);

  seconds = pb_text_format_local_number (rest_ms / 1000);
  return g_strdup_printf ("%s%.0f:%s%s", number < 0 ? "-" : "", floor (fabs (number) / MINUTE_MS),
                          rest_ms < 10000 ? "0" : "", seconds);
}

/* Minutes, with seconds after a colon if there is one. */
static gboolean
parse_clock (const char *text, double *ms)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);
  double minutes;
  double seconds = 0;

  if (parts[0] == NULL || strchr (text, '-') != NULL
      || !pb_text_parse_local_number (parts[0], &minutes)
      || (parts[1] != NULL && !pb_text_parse_local_number (parts[1], &seconds)))
    return FALSE;

  *ms = round (minutes * MINUTE_MS + seconds * 1000);
  return TRUE;
}

static gboolean
parse_number (PbParamField *self, double *number)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (control (self)));

  for (const PbChoice *name = self->param->choices; name != NULL && name->value != NULL; name++)
    if (g_ascii_strcasecmp (text, _ (name->label)) == 0)
      {
        *number = g_ascii_strtod (name->value, NULL);
        return TRUE;
      }

  if (is_clock (self->param))
    return parse_clock (text, number);

  return pb_text_parse_local_number (text, number)
         && (self->param->type != PB_PARAM_INT || *number == floor (*number));
}

static void
on_number_typed (PbParamField *self)
{
  double number;

  if (parse_number (self, &number) && number >= self->param->min && number <= self->param->max)
    report (self, pb_json_number (number));
}

/* The spin button's range is stretched for a value from the file, but for no other. */
static void
on_number_stepped (PbParamField *self, GtkSpinButton *spin)
{
  double number = gtk_spin_button_get_value (spin);
  double allowed = CLAMP (number, self->param->min, self->param->max);

  if (!self->busy && number != allowed && number != json_node_get_double (self->value))
    gtk_spin_button_set_value (spin, allowed);
}

static void
mark_range (PbParamField *self)
{
  double number = json_node_get_double (self->value);

  pb_widget_toggle_class (control (self), "warning",
                          number < self->param->min || number > self->param->max);
}

static int
on_number_input (PbParamField *self, double *number)
{
  if (!parse_number (self, number))
    *number = json_node_get_double (self->value);
  return TRUE;
}

static gboolean
on_number_output (PbParamField *self, GtkSpinButton *spin)
{
  /* Steps of 0.05 add up to 0.15000000000000002. */
  g_autofree char *text = pb_param_field_format (
    self->param, round (gtk_spin_button_get_value (spin) * 1e9) / 1e9);

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (spin))))
    gtk_editable_set_text (GTK_EDITABLE (spin), text);
  return TRUE;
}

static GtkWidget *
make_number (PbParamField *self)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (self->param->min, self->param->max,
                                                    self->param->step > 0 ? self->param->step : 1);

  if (is_clock (self->param))
    gtk_spin_button_set_increments (GTK_SPIN_BUTTON (spin), CLOCK_STEP_MS, MINUTE_MS);
  gtk_spin_button_set_numeric (GTK_SPIN_BUTTON (spin), FALSE);
  pb_spin_button_fit (GTK_SPIN_BUTTON (spin), self->param->fallback);
  g_signal_connect_swapped (spin, "input", G_CALLBACK (on_number_input), self);
  g_signal_connect_swapped (spin, "output", G_CALLBACK (on_number_output), self);
  g_signal_connect_swapped (spin, "changed", G_CALLBACK (on_number_typed), self);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_number_stepped), self);
  pb_spin_button_ignore_scroll (GTK_SPIN_BUTTON (spin));
  return spin;
}

static void
show_number (PbParamField *self)
{
  double number = json_node_get_double (self->value);

  /* A value out of range is shown as it is; the problem list says what is wrong with it. */
  gtk_spin_button_set_range (GTK_SPIN_BUTTON (control (self)), MIN (number, self->param->min),
                             MAX (number, self->param->max));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (control (self)), number);
}

/* Switches */

static void
on_switched (PbParamField *self)
{
  report (self, pb_json_bool (gtk_switch_get_active (GTK_SWITCH (control (self)))));
}

static GtkWidget *
make_switch (PbParamField *self)
{
  GtkWidget *widget = gtk_switch_new ();

  g_signal_connect_swapped (widget, "notify::active", G_CALLBACK (on_switched), self);
  return widget;
}

static void
show_switch (PbParamField *self)
{
  gtk_switch_set_active (GTK_SWITCH (control (self)), json_node_get_boolean (self->value));
}

/* Enums. One that has no default gets "Automatic" before its choices. */

static int
first_choice (PbParamField *self)
{
  return self->param->fallback_text == NULL;
}

static void
on_chosen (PbParamField *self)
{
  int index = (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (control (self)))
              - first_choice (self);

  report (self, index >= 0 ? pb_json_string (self->param->choices[index].value) : NULL);
}

/* The button shows its choice with such an item too, which stays mapped. */
static void
on_choice_mapped (GtkWidget *child, GtkListItem *item)
{
  PbParamField *self = PB_PARAM_FIELD (gtk_widget_get_ancestor (child, PB_TYPE_PARAM_FIELD));
  int index = (int) gtk_list_item_get_position (item) - first_choice (self);

  pb_widget_mark_loss (child, NULL, FALSE);
  if (index >= 0 && gtk_widget_get_ancestor (child, GTK_TYPE_POPOVER) != NULL)
    pb_widget_mark_loss (
      child, self->trial,
      pb_format_trial_loses_choice (self->trial, self->key, self->param->choices[index].value));
}

static void
on_choice_set_up (GtkListItemFactory *factory, GtkListItem *item)
{
  g_signal_connect_object (gtk_list_item_get_child (item), "map", G_CALLBACK (on_choice_mapped),
                           item, 0);
}

static GtkWidget *
make_enum (PbParamField *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  GtkWidget *drop_down;

  if (first_choice (self) > 0)
    gtk_string_list_append (labels, _ ("Automatic"));
  for (const PbChoice *choice = self->param->choices; choice->value != NULL; choice++)
    gtk_string_list_append (labels, _ (choice->label));

  drop_down = gtk_drop_down_new (NULL, NULL);
  g_signal_connect_after (gtk_drop_down_get_factory (GTK_DROP_DOWN (drop_down)), "setup",
                          G_CALLBACK (on_choice_set_up), NULL);
  gtk_drop_down_set_model (GTK_DROP_DOWN (drop_down), G_LIST_MODEL (labels));
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (on_chosen), self);
  return drop_down;
}

static void
show_enum (PbParamField *self)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (control (self)),
                              pb_choices_find (self->param->choices, pb_json_text (self->value))
                                + first_choice (self));
}

/* Letters: a toggle for each choice */

static void
on_letter_toggled (PbParamField *self, GtkToggleButton *toggled)
{
  g_autoptr (GString) letters = g_string_new (NULL);
  const PbChoice *choice = self->param->choices;

  for (GtkWidget *toggle = gtk_widget_get_first_child (control (self)); toggle != NULL;
       toggle = gtk_widget_get_next_sibling (toggle), choice++)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (toggle)))
      g_string_append (letters, choice->value);

  if (letters->len > 0)
    report (self, pb_json_string (letters->str));
  else if (!self->busy)
    gtk_toggle_button_set_active (toggled, TRUE);
}

static GtkWidget *
make_letters (PbParamField *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 1);

  gtk_widget_add_css_class (box, "letters");
  for (const PbChoice *choice = self->param->choices; choice->value != NULL; choice++)
    {
      GtkWidget *toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "child",
                                        pb_game_icon_new (self->view, choice->value, 20), NULL);

      pb_widget_set_name (toggle, _ (choice->label));
      g_signal_connect_swapped (toggle, "toggled", G_CALLBACK (on_letter_toggled), self);
      gtk_box_append (GTK_BOX (box), toggle);
    }
  return box;
}

static void
show_letters (PbParamField *self)
{
  const PbChoice *choice = self->param->choices;

  for (GtkWidget *toggle = gtk_widget_get_first_child (control (self)); toggle != NULL;
       toggle = gtk_widget_get_next_sibling (toggle), choice++)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (toggle),
                                  strstr (pb_json_text (self->value), choice->value) != NULL);
}

/* Text */

static void
on_text_typed (PbParamField *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (control (self)));

  report (self, *text != '\0' || self->param->fallback_text != NULL ? pb_json_string (text) : NULL);
}

static GtkWidget *
make_text (PbParamField *self)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 6, "max-width-chars", 16,
                                   "enable-undo", FALSE, NULL);

  g_signal_connect_swapped (entry, "changed", G_CALLBACK (on_text_typed), self);
  return entry;
}

static void
show_text (PbParamField *self)
{
  pb_editable_update (GTK_EDITABLE (control (self)), pb_json_text (self->value));
}

/* Colours */

static void
on_color_set (PbParamField *self)
{
  g_autofree char *text = NULL;
  GdkRGBA rgba;

  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (control (self)), &rgba);
  text = g_strdup_printf ("#%02lx%02lx%02lx", lroundf (rgba.red * 255), lroundf (rgba.green * 255),
                          lroundf (rgba.blue * 255));
  report (self, pb_json_string (text));
}

static GtkWidget *
make_color (PbParamField *self)
{
  GtkWidget *button = gtk_color_button_new ();

  g_signal_connect_swapped (button, "color-set", G_CALLBACK (on_color_set), self);
  return button;
}

static void
show_color (PbParamField *self)
{
  GdkRGBA rgba = { 0.5F, 0.5F, 0.5F, 1 };

  if (self->value != NULL)
    gdk_rgba_parse (&rgba, pb_json_text (self->value));
  gtk_color_chooser_set_rgba (GTK_COLOR_CHOOSER (control (self)), &rgba);
}

/* Pictures: a button to choose one, and one to remove it */

static void
show_picture (PbParamField *self)
{
  gtk_widget_set_sensitive (gtk_widget_get_last_child (control (self)), self->value != NULL);
}

static void
on_picture_chosen (GtkWidget *widget, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *url = g_file_peek_path (file) != NULL
                           ? pb_picture_embed (g_file_peek_path (file), &error)
                           : NULL;

  if (url != NULL)
    report (PB_PARAM_FIELD (widget), pb_json_string (url));
  else if (error != NULL)
    pb_show_error (widget, _ ("Could Not Use the Picture"), error);
  show_picture (PB_PARAM_FIELD (widget));
}

static void
on_choose_picture (PbParamField *self)
{
  pb_choose_file (
    GTK_WIDGET (self),
    (PbFileRequest){ _ ("Choose a Picture"), GTK_FILE_CHOOSER_ACTION_OPEN, .pictures_only = TRUE },
    on_picture_chosen);
}

static void
on_remove_picture (PbParamField *self)
{
  report (self, NULL);
  show_picture (self);
}

static GtkWidget *
make_picture (PbParamField *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);
  GtkWidget *choose = gtk_button_new_with_label (_ ("Choose…"));
  GtkWidget *remove = pb_flat_button_new ("user-trash-symbolic", _ ("Remove the Picture"));

  g_signal_connect_swapped (choose, "clicked", G_CALLBACK (on_choose_picture), self);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (on_remove_picture), self);
  gtk_box_append (GTK_BOX (box), choose);
  gtk_box_append (GTK_BOX (box), remove);
  return box;
}

static const struct
{
  GtkWidget *(*make) (PbParamField *self);
  void (*show) (PbParamField *self);
} controls[] = {
  [PB_PARAM_INT] = { make_number, show_number },
  [PB_PARAM_NUMBER] = { make_number, show_number },
  [PB_PARAM_BOOL] = { make_switch, show_switch },
  [PB_PARAM_ENUM] = { make_enum, show_enum },
  [PB_PARAM_LETTERS] = { make_letters, show_letters },
  [PB_PARAM_TEXT] = { make_text, show_text },
  [PB_PARAM_COLOR] = { make_color, show_color },
  [PB_PARAM_PICTURE] = { make_picture, show_picture },
};

static void
pb_param_field_finalize (GObject *object)
{
  PbParamField *self = PB_PARAM_FIELD (object);

  g_clear_pointer (&self->value, json_node_unref);
  g_clear_pointer (&self->trial, pb_format_trial_unref);
  g_free (self->key);

  G_OBJECT_CLASS (pb_param_field_parent_class)->finalize (object);
}

static void
pb_param_field_class_init (PbParamFieldClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pb_param_field_finalize;

  edited_signal = g_signal_new ("edited", PB_TYPE_PARAM_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_BOOLEAN, 1, G_TYPE_POINTER);
}

static void
pb_param_field_init (PbParamField *self)
{
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

PbParamField *
pb_param_field_new (const PbParam *param, const PbView *view)
{
  PbParamField *self;

  g_return_val_if_fail (param->type < G_N_ELEMENTS (controls), NULL);

  self = g_object_new (PB_TYPE_PARAM_FIELD, NULL);
  self->param = param;
  self->view = view;
  adw_bin_set_child (ADW_BIN (self), controls[param->type].make (self));
  pb_widget_set_label (control (self), _ (param->label));
  pb_param_field_set_value (self, NULL);
  return self;
}

void
pb_param_field_set_value (PbParamField *self, JsonNode *value)
{
  g_autoptr (JsonNode) old = self->value;

  self->value = value != NULL ? json_node_ref (value) : pb_param_dup_default (self->param);
  if (GTK_IS_SPIN_BUTTON (control (self)))
    mark_range (self);
  if (self->busy)
    return;

  self->busy = TRUE;
  controls[self->param->type].show (self);
  gtk_widget_remove_css_class (control (self), "error");
  self->busy = FALSE;
}

void
pb_param_field_make_compact (PbParamField *self, const char *name)
{
  int n_chars = self->param->max < 100 ? 2 : 4;

  g_return_if_fail (GTK_IS_SPIN_BUTTON (control (self)));

  for (GtkWidget *child = gtk_widget_get_first_child (control (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, !GTK_IS_BUTTON (child));

  g_object_set (control (self), "width-chars", 2, "max-width-chars", n_chars, "xalign", 0.5, NULL);
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  pb_widget_set_label (control (self), name);
}

void
pb_param_field_set_trial (PbParamField *self, PbFormatTrial *trial, const char *key)
{
  g_autoptr (PbFormatTrial) old = self->trial;

  self->trial = trial != NULL ? pb_format_trial_ref (trial) : NULL;
  g_free (self->key);
  self->key = g_strdup (key);
  pb_widget_describe_loss (control (self), trial, pb_format_trial_loses_field (trial, key));
}

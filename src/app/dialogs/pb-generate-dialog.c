#include "pb-generate-dialog.h"

#include "pb-file-chooser.h"
#include "pb-generate.h"
#include "pb-job-bar.h"
#include "pb-param-field.h"
#include "pb-picture-folder.h"
#include "pb-picture.h"
#include "pb-thumbnail.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MAX_PREVIEWS 4
#define MAX_SHOWN_NOTES 3

/* One of the generator's parameters. A number has a second field, for the last level. */
typedef struct
{
  PbGenerateDialog *dialog;
  const PbParam *param;
  GtkWidget *row;
  PbParamField *first;
  PbParamField *last;
} Setting;

/* A series that a job owns, and what came of it. */
typedef struct
{
  const PbGame *game;
  PbSeries series;
  GPtrArray *levels;
  GPtrArray *flaws;          /* sentences on the pictures that gave no level */
  int indices[MAX_PREVIEWS]; /* of the levels of a preview */
} Request;

struct _PbGenerateDialog
{
  AdwWindow parent_instance;

  GtkSpinButton *count;
  GtkSpinButton *seed;
  AdwActionRow *folder_row;
  GtkWidget *forget_folder_button;
  GtkWidget *ramp_heading;
  GtkListBox *setting_list;
  GtkGrid *previews;
  GtkLabel *notes;
  GtkLabel *message;
  PbJobBar *job_bar;
  GtkButton *add_button;

  PbDocument *document;
  GtkListBox *group_list; /* under the last heading, if there is one */
  GPtrArray *settings;
  gboolean has_own_range; /* in place of PbGenerator.offered_range */
  JsonNode *first_values;
  JsonNode *last_values; /* only those that were set apart from the first */
  char *folder; /* NULL, as the next one, unless the levels come from a folder of pictures */
  GStrv pictures;
  GPtrArray *folder_notes; /* on its other files */
  PbJob *preview_job;
};

G_DEFINE_FINAL_TYPE (PbGenerateDialog, pb_generate_dialog, ADW_TYPE_WINDOW)

static const PbParam *
get_schema (const PbGame *game)
{
  return pb_game_get_analysis (game)->generator.params;
}

static gboolean
uses_base (PbGenerateDialog *self)
{
  const PbParam *schema = get_schema (pb_document_get_game (self->document));

  for (const PbParam *param = schema; param->key != NULL; param++)
    if ((param->flags & PB_PARAM_NEEDS_BASE)
        && pb_params_get_number (schema, self->first_values, param->key) != 0)
      return pb_document_get_level (self->document) != NULL;
  return FALSE;
}

/* A level that is built on another has that one's size. Returns 0 if @param is not a side. */
static int
get_base_side (PbGenerateDialog *self, const PbParam *param)
{
  PbArea board = uses_base (self) ? pb_level_get_board (pb_document_get_level (self->document))
                                  : (PbArea){ 0 };

  if (g_str_equal (param->key, "cols"))
    return board.cols;
  return g_str_equal (param->key, "rows") ? board.rows : 0;
}

static Request *
request_new (PbGenerateDialog *self)
{
  Request *request = g_new (Request, 1);

  *request = (Request){
    .game = pb_document_get_game (self->document),
    .series.settings = json_node_ref (self->first_values),
    .series.last_settings = json_node_ref (self->last_values),
    .series.seed = gtk_spin_button_get_value_as_int (self->seed),
    .series.count = gtk_spin_button_get_value_as_int (self->count),
    .series.base = uses_base (self) ? pb_level_ref (pb_document_get_level (self->document)) : NULL,
    .series.pictures = g_strdupv (self->pictures),
    .series.trace = pb_picture_trace_file,
    .flaws = g_ptr_array_new_with_free_func (g_free),
  };

  if (self->pictures != NULL)
    request->series.count = (int) g_strv_length (self->pictures);
  return request;
}

static void
request_free (gpointer data)
{
  g_autofree Request *request = data;

  json_node_unref (request->series.settings);
  json_node_unref (request->series.last_settings);
  g_free ((gpointer) request->series.silhouette);
  if (request->series.base != NULL)
    pb_level_unref ((PbLevel *) request->series.base);
  g_strfreev (request->series.pictures);
  g_ptr_array_unref (request->flaws);
  g_clear_pointer (&request->levels, g_ptr_array_unref);
}

static gboolean
request_trace_picture (Request *request, GError **error)
{
  const PbParam *param = pb_generate_find_picture_setting (request->game);
  JsonNode *url = param != NULL ? pb_json_get (request->series.settings, param->key) : NULL;

  return url == NULL || request->series.pictures != NULL
         || (request->series.silhouette = pb_picture_trace (url, error)) != NULL;
}

static gboolean
request_fills_level (const Request *request)
{
  return request->series.base != NULL && request->series.count == 1
         && request->series.pictures == NULL;
}

/* The preview: the first level, the last, and some between */

static int
previewed_index (const Request *request, int preview)
{
  int n_previews = MIN (request->series.count, MAX_PREVIEWS);

  return preview * (request->series.count - 1) / MAX (n_previews - 1, 1);
}

static void
preview_run (gpointer data, PbWork *work, GError **error)
{
  Request *request = data;

  request->levels = pb_levels_new ();
  if (!request_trace_picture (request, error))
    return;

  for (int i = 0; i < MIN (request->series.count, MAX_PREVIEWS); i++)
    {
      g_autoptr (GError) failure = NULL;
      PbLevel *level = pb_generate_level (
        request->game, &request->series, previewed_index (request, i), work->cancellable, &failure);

      request->indices[request->levels->len] = previewed_index (request, i);
      if (level != NULL)
        g_ptr_array_add (request->levels, level);
      else if (g_error_matches (failure, PB_GENERATE_ERROR, PB_GENERATE_ERROR_PICTURE))
        g_ptr_array_add (request->flaws, g_strdup (failure->message));
      else
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return;
        }
    }
}

static GtkWidget *
make_preview (PbLevel *level, int index)
{
  PbArea board = pb_level_get_board (level);
  const char *name = pb_level_get_title (level);
  g_autofree char *caption =
    *name != '\0' ? g_strdup_printf (_ ("%s, %d×%d"), name, board.cols, board.rows)
                  : g_strdup_printf (_ ("No. %d, %d×%d"), index + 1, board.cols, board.rows);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  PbThumbnail *thumbnail = g_object_new (PB_TYPE_THUMBNAIL, "hexpand", TRUE, "vexpand", TRUE, NULL);

  pb_thumbnail_set_level (thumbnail, level);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (thumbnail));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", caption, "ellipsize",
                                               PANGO_ELLIPSIZE_MIDDLE, "css-classes",
                                               (const char *[]){ "caption", NULL }, NULL));
  return box;
}

static void
show_error (PbGenerateDialog *self, const GError *error)
{
  gtk_widget_set_visible (GTK_WIDGET (self->message), error != NULL);
  gtk_label_set_text (self->message, error != NULL ? error->message : "");
}

/* A line for each of @flaws and each note on the folder, up to @max_lines. */
static char *
list_left_out (PbGenerateDialog *self, const GPtrArray *flaws, guint max_lines)
{
  guint length = flaws->len + self->folder_notes->len;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (length, max_lines); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            (const char *) (i < flaws->len
                                              ? flaws->pdata[i]
                                              : self->folder_notes->pdata[i - flaws->len]));
  if (length > max_lines)
    g_string_append (text, "\n…");
  return g_string_free (text, FALSE);
}

static void
show_notes (PbGenerateDialog *self, const Request *request)
{
  g_autofree char *few = list_left_out (self, request->flaws, MAX_SHOWN_NOTES);

  gtk_widget_set_visible (GTK_WIDGET (self->notes), *few != '\0');
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->notes), few);
  gtk_label_set_text (self->notes, few);
}

static void
preview_done (gpointer owner, gpointer data, const GError *error)
{
  PbGenerateDialog *self = owner;
  const Request *request = data;

  pb_gtk_grid_clear (self->previews);
  for (int i = 0; i < (int) request->levels->len; i++)
    gtk_grid_attach (self->previews, make_preview (request->levels->pdata[i], request->indices[i]),
                     i % 2, i / 2, 1, 1);

  gtk_widget_remove_css_class (GTK_WIDGET (self->previews), "stale");
  gtk_widget_set_sensitive (GTK_WIDGET (self->add_button), error == NULL);
  show_notes (self, request);
  show_error (self, error);
}

/* Until the designer sets it, it follows the number of levels. */
static void
offer_range (PbGenerateDialog *self)
{
  const PbGenerator *generator =
    &pb_game_get_analysis (pb_document_get_game (self->document))->generator;
  const char *key = generator->offered_range.key;
  gboolean is_series = gtk_spin_button_get_value_as_int (self->count) > 1;
  g_autoptr (JsonNode) old_first = NULL;
  g_autoptr (JsonNode) old_last = NULL;

  if (key == NULL || self->has_own_range)
    return;

  old_first = self->first_values;
  old_last = self->last_values;
  self->first_values = pb_json_with (
    old_first, key,
    is_series ? pb_json_number (generator->offered_range.first)
              : pb_param_dup_default (pb_params_find (generator->params, key)));
  self->last_values = pb_json_with (
    old_last, key, is_series ? pb_json_number (generator->offered_range.last) : NULL);
}

static void
update (PbGenerateDialog *self)
{
  static const PbJobKind job = { preview_run, preview_done, request_free };
  Request *request = request_new (self);
  int count = request->series.count;
  g_autofree char *label = g_strdup_printf (ngettext ("_Add %d Level", "_Add %d Levels", count),
                                            count);

  for (guint i = 0; i < self->settings->len; i++)
    {
      const Setting *setting = self->settings->pdata[i];
      JsonNode *first = pb_json_get (self->first_values, setting->param->key);
      JsonNode *last = pb_json_get (self->last_values, setting->param->key);
      int side = get_base_side (self, setting->param);
      g_autoptr (JsonNode) fixed = side > 0 ? pb_json_number (side) : NULL;

      if (fixed != NULL)
        first = last = fixed;
      gtk_widget_set_sensitive (
        setting->row,
        fixed == NULL && (self->folder == NULL || setting->param->type != PB_PARAM_PICTURE));
      pb_param_field_set_value (setting->first, first);
      if (setting->last != NULL)
        {
          pb_param_field_set_value (setting->last, last != NULL ? last : first);
          gtk_widget_set_visible (GTK_WIDGET (setting->last), count > 1);
        }
    }

  gtk_widget_set_sensitive (self->forget_folder_button, self->folder != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->count), self->folder == NULL);
  gtk_widget_set_opacity (self->ramp_heading, count > 1);
  gtk_button_set_label (self->add_button,
                        request_fills_level (request) ? _ ("_Fill This Level") : label);
  gtk_widget_add_css_class (GTK_WIDGET (self->previews), "stale");
  pb_job_bar_cancel (self->job_bar);
  pb_job_start (&self->preview_job, &job, request, self);
}

/* A folder of pictures */

/* Lists @folder anew. With NULL, or after an error, no folder is used. */
static void
use_folder (PbGenerateDialog *self, const char *folder)
{
  g_autofree char *before = g_steal_pointer (&self->folder);
  g_autoptr (GError) error = NULL;

  adw_action_row_set_subtitle (self->folder_row, "");
  g_clear_pointer (&self->pictures, g_strfreev);
  g_ptr_array_set_size (self->folder_notes, 0);
  if (folder != NULL)
    self->pictures = pb_picture_folder_list (folder, self->folder_notes, &error);

  if (self->pictures != NULL)
    {
      g_autofree char *name = g_filename_display_basename (folder);
      g_autofree char *quoted = g_strdup_printf (_ ("“%s”"), name);

      self->folder = g_strdup (folder);
      adw_action_row_set_subtitle (self->folder_row, quoted);
      gtk_spin_button_set_value (self->count, g_strv_length (self->pictures));
    }
  else if (error != NULL)
    {
      g_ptr_array_set_size (self->folder_notes, 0);
      pb_show_error (GTK_WIDGET (self), _ ("Could Not Use the Folder"), error);
    }
  update (self);
}

static void
on_folder_chosen (GtkWidget *widget, GFile *file)
{
  g_autoptr (GError) error = NULL;
  const char *path = pb_get_local_path (file, &error);

  if (path != NULL)
    use_folder (PB_GENERATE_DIALOG (widget), path);
  else
    pb_show_error (widget, _ ("Could Not Use the Folder"), error);
}

static void
on_choose_folder (PbGenerateDialog *self)
{
  pb_choose_file (GTK_WIDGET (self),
                  (PbFileRequest){ _ ("Choose a Folder of Pictures"),
                                   GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, self->folder },
                  on_folder_chosen);
}

static void
on_forget_folder (PbGenerateDialog *self)
{
  use_folder (self, NULL);
}

/* Adding */

static void
generate_run (gpointer data, PbWork *work, GError **error)
{
  Request *request = data;

  if (request_trace_picture (request, error))
    request->levels = pb_generate_leaving_out (request->game, &request->series, work,
                                               request->flaws, error);
}

/* The level that a new pack starts with is only a place to draw, so new levels take its place. */
static gboolean
is_untouched (PbDocument *document)
{
  g_autoptr (PbLevel) blank = pb_level_new_default (pb_document_get_game (document));
  g_autoptr (PbLevel) level = pb_document_get_length (document) == 1
                                ? pb_level_with_text (pb_document_get_level (document), "id", "")
                                : NULL;

  return level != NULL && pb_level_equal (level, blank);
}

static void
generate_done (gpointer owner, gpointer data, const GError *error)
{
  PbGenerateDialog *self = owner;
  const Request *request = data;
  PbDocument *document = self->document;
  g_autofree char *left_out = list_left_out (self, request->flaws, G_MAXUINT);
  g_autoptr (GError) failure = NULL;

  if (error != NULL)
    failure = g_error_copy (error);
  else if (request_fills_level (request))
    pb_document_commit_level (
      document,
      pb_level_with_board_of (pb_document_get_level (document), request->levels->pdata[0]), NULL);
  else if (is_untouched (document))
    pb_document_commit (
      document, pb_pack_with_levels (pb_document_get_pack (document), request->levels), 0, NULL);
  else
    pb_document_insert (document, pb_document_get_length (document),
                        (PbLevel *const *) request->levels->pdata, request->levels->len, &failure);

  show_error (self, failure);
  if (failure == NULL)
    {
      gtk_window_close (GTK_WINDOW (self));
      /* The same seed again would give the same levels again. */
      gtk_spin_button_spin (self->seed, GTK_SPIN_STEP_FORWARD, 1);
    }

  /* The notes on other files were on show already. */
  if (request->flaws->len > 0)
    pb_show_long_message (failure != NULL
                            ? GTK_WIDGET (self)
                            : GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))),
                          _ ("Some Files Were Left Out"), left_out);
}

static void
on_add (PbGenerateDialog *self)
{
  static const PbJobKind job = { generate_run, generate_done, request_free };
  g_autoptr (GError) error = NULL;
  Request *request = request_new (self);

  if (is_untouched (self->document)
      || pb_pack_check_length (pb_document_get_length (self->document) + request->series.count,
                               &error))
    pb_job_bar_start (self->job_bar, _ ("Generating"), request->series.count, &job, request, self);
  else
    request_free (request);
  show_error (self, error);
}

/* The settings */

static gboolean
on_setting_edited (const Setting *setting, JsonNode *value, PbParamField *field)
{
  PbGenerateDialog *self = setting->dialog;
  JsonNode **values = field == setting->first ? &self->first_values : &self->last_values;
  g_autoptr (JsonNode) old = *values;
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_document_get_game (self->document));

  self->has_own_range |= g_strcmp0 (setting->param->key, analysis->generator.offered_range.key)
                         == 0;
  *values = pb_json_with (old, setting->param->key, value != NULL ? json_node_ref (value) : NULL);
  update (self);
  return TRUE;
}

static void
add_on_enter (GtkSpinButton *spin)
{
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (spin))), TRUE);
}

static PbParamField *
add_field (Setting *setting, GtkWidget *box)
{
  PbParamField *field = pb_param_field_new (
    setting->param, pb_game_get_view (pb_document_get_game (setting->dialog->document)));
  GtkWidget *control = adw_bin_get_child (ADW_BIN (field));

  if (GTK_IS_SPIN_BUTTON (control))
    add_on_enter (GTK_SPIN_BUTTON (control));
  g_signal_connect_swapped (field, "edited", G_CALLBACK (on_setting_edited), setting);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (field));
  return field;
}

static void
add_setting (PbGenerateDialog *self, const PbParam *param)
{
  g_autofree char *label = pb_params_dup_label (param, param->key);
  AdwActionRow *row = pb_plain_row_new (label, NULL);
  GtkWidget *fields = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  Setting *setting = g_new (Setting, 1);

  *setting = (Setting){ self, param, GTK_WIDGET (row) };
  setting->first = add_field (setting, fields);
  if (param->type == PB_PARAM_INT || param->type == PB_PARAM_NUMBER)
    {
      g_autofree char *last_name = g_strdup_printf (_ ("%s in the last level"), label);

      setting->last = add_field (setting, fields);
      pb_widget_set_name (adw_bin_get_child (ADW_BIN (setting->last)), last_name);
    }
  /* A generator may adapt a number or a switch that it was not given, but this one is on show. */
  if (setting->last != NULL || param->type == PB_PARAM_BOOL)
    pb_json_set (self->first_values, param->key, pb_param_dup_default (param));
  g_ptr_array_add (self->settings, setting);

  adw_action_row_add_suffix (row, fields);
  gtk_widget_set_focusable (GTK_WIDGET (row), FALSE);
  gtk_widget_set_tooltip_text (GTK_WIDGET (row), param->help != NULL ? _ (param->help) : NULL);
  if (param->group != NULL)
    self->group_list = pb_box_append_group (
      GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->setting_list))), _ (param->group));
  gtk_list_box_append (self->group_list != NULL ? self->group_list : self->setting_list,
                       GTK_WIDGET (row));
}

static void
on_series_changed (PbGenerateDialog *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  offer_range (self);
  update (self);
}

static void
on_show (PbGenerateDialog *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->count));
  gtk_editable_select_region (GTK_EDITABLE (self->count), 0, -1);
  use_folder (self, self->folder);
}

static void
on_hide (PbGenerateDialog *self)
{
  pb_job_cancel (&self->preview_job);
  pb_job_bar_cancel (self->job_bar);
}

static void
pb_generate_dialog_dispose (GObject *object)
{
  PbGenerateDialog *self = PB_GENERATE_DIALOG (object);

  pb_job_cancel (&self->preview_job);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (pb_generate_dialog_parent_class)->dispose (object);
}

static void
pb_generate_dialog_finalize (GObject *object)
{
  PbGenerateDialog *self = PB_GENERATE_DIALOG (object);

  g_ptr_array_unref (self->settings);
  json_node_unref (self->first_values);
  json_node_unref (self->last_values);
  g_free (self->folder);
  g_strfreev (self->pictures);
  g_ptr_array_unref (self->folder_notes);

  G_OBJECT_CLASS (pb_generate_dialog_parent_class)->finalize (object);
}

static void
pb_generate_dialog_class_init (PbGenerateDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_generate_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = pb_generate_dialog_finalize;

  g_type_ensure (PB_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-generate-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbGenerateDialog, count);
  gtk_widget_class_bind_template_child (widget_class, PbGenerateDialog, seed);
  gtk_widget_class_bind_template_child (widget_class, PbGenerateDialog, folder_row);
  gtk_widget_class_bind_template_child (widget_class, PbGenerateDialog, forget_folder_button);
  gtk_widget_class_bind_template_child (widget_class, PbGenerateDialog, ramp_heading);
  gtk_widget_class_bind_template_child (widget_class, PbGenerateDialog, setting_list);
  gtk_widget_class_bind_template_child (widget_class, PbGenerateDialog, previews);
  gtk_widget_class_bind_template_child (widget_class, PbGenerateDialog, notes);
  gtk_widget_class_bind_template_child (widget_class, PbGenerateDialog, message);
  gtk_widget_class_bind_template_child (widget_class, PbGenerateDialog, job_bar);
  gtk_widget_class_bind_template_child (widget_class, PbGenerateDialog, add_button);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_hide);
  gtk_widget_class_bind_template_callback (widget_class, on_series_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_folder);
  gtk_widget_class_bind_template_callback (widget_class, on_forget_folder);
  gtk_widget_class_bind_template_callback (widget_class, on_add);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pb_generate_dialog_init (PbGenerateDialog *self)
{
  self->settings = g_ptr_array_new_with_free_func (g_free);
  self->first_values = pb_json_object ();
  self->folder_notes = g_ptr_array_new_with_free_func (g_free);

  gtk_widget_init_template (GTK_WIDGET (self));
  pb_spin_button_follow_typing (self->count);
  pb_spin_button_follow_typing (self->seed);
  add_on_enter (self->count);
  add_on_enter (self->seed);
}

PbGenerateDialog *
pb_generate_dialog_new (GtkWindow *parent, PbDocument *document)
{
  PbGenerateDialog *self = g_object_new (PB_TYPE_GENERATE_DIALOG, "transient-for", parent, NULL);

  self->document = g_object_ref (document);
  self->last_values = pb_generate_dup_usual_ramp (pb_document_get_game (document));
  gtk_widget_set_visible (GTK_WIDGET (self->folder_row),
                          pb_generate_find_picture_setting (pb_document_get_game (document))
                            != NULL);
  for (const PbParam *param = get_schema (pb_document_get_game (document)); param->key != NULL;
       param++)
    add_setting (self, param);
  return self;
}

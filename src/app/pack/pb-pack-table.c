#include "pb-pack-table.h"

#include "pb-goal-name.h"
#include "pb-pack-cell.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbPackTable
{
  PbLevelBrowser parent_instance;

  GtkColumnView *view;
  GtkSortListModel *sorted;
  GtkActionBar *selection_bar;
  GtkLabel *selection_count;

  PbPackSurvey *survey;
  GArray *columns;   /* PbPackColumn: those that the view has */
  guint sort_step;   /* two for each column, upwards and downwards: how far the keys have led */
  GHashTable *cells; /* the PbPackCells that show a level, each to its column's Binding */
};

/* What a column's factory and sorter are given. */
typedef struct
{
  PbPackTable *table;
  PbPackColumn column;
  int text_width; /* of the widest text so far, so that scrolling leaves the columns in place */
} Binding;

G_DEFINE_FINAL_TYPE (PbPackTable, pb_pack_table, PB_TYPE_LEVEL_BROWSER)

static void
setup_cell (const Binding *binding, GtkListItem *list_item)
{
  /* Its row selects. GTK 4.8 would let both do so, and Ctrl+click would undo itself. */
  gtk_list_item_set_selectable (list_item, FALSE);
  gtk_list_item_set_child (
    list_item, GTK_WIDGET (pb_pack_cell_new (binding->table->survey->document, binding->column)));
}

static int
measure_text (PbPackTable *self, const char *text)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width;

  /* As the style sheet has it for a cell. */
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

static void
widen_column (Binding *binding, int text_width)
{
  GHashTableIter iter;
  gpointer cell;
  gpointer cell_binding;

  binding->text_width = text_width;
  g_hash_table_iter_init (&iter, binding->table->cells);
  while (g_hash_table_iter_next (&iter, &cell, &cell_binding))
    if (cell_binding == binding)
      pb_pack_cell_set_text_width (cell, text_width);
}

/* Only a name is ever cut short. */
static void
update_cell (Binding *binding, PbPackCell *cell)
{
  const char *text = pb_pack_cell_update (cell, binding->table->survey);
  int width = text != NULL && binding->column.kind != PB_COLUMN_NAME
                ? measure_text (binding->table, text)
                : 0;

  if (width > binding->text_width)
    widen_column (binding, width);
}

static void
bind_cell (Binding *binding, GtkListItem *list_item)
{
  PbPackCell *cell = PB_PACK_CELL (gtk_list_item_get_child (list_item));

  pb_pack_cell_set_item (cell, gtk_list_item_get_item (list_item));
  pb_pack_cell_set_text_width (cell, binding->text_width);
  g_hash_table_insert (binding->table->cells, cell, binding);
  update_cell (binding, cell);
}

static void
unbind_cell (const Binding *binding, GtkListItem *list_item)
{
  g_hash_table_remove (binding->table->cells, gtk_list_item_get_child (list_item));
  pb_pack_cell_set_item (PB_PACK_CELL (gtk_list_item_get_child (list_item)), NULL);
}

static int
compare_items (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const Binding *binding = user_data;

  return pb_pack_column_compare (binding->column, binding->table->survey, (PbLevelItem *) a,
                                 (PbLevelItem *) b);
}

static GtkColumnViewColumn *
make_column (PbPackTable *self, PbPackColumn column)
{
  g_autofree char *title = pb_pack_column_dup_title (column,
                                                     pb_document_get_game (self->survey->document));
  Binding *binding = g_memdup2 (&(Binding){ self, column }, sizeof (Binding));
  g_autoptr (GtkCustomSorter) sorter = gtk_custom_sorter_new (
    compare_items, g_memdup2 (binding, sizeof *binding), g_free);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkColumnViewColumn *view_column;

  g_object_set_data_full (G_OBJECT (factory), "pb-binding", binding, g_free);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_cell), binding);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cell), binding);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_cell), binding);

  view_column = gtk_column_view_column_new (title, factory);
  gtk_column_view_column_set_sorter (view_column, GTK_SORTER (sorter));
  gtk_column_view_column_set_expand (view_column, column.kind != PB_COLUMN_POSITION);
  return view_column;
}

static void
add_column (GArray *columns, PbColumnKind kind, const char *key)
{
  g_array_append_vals (columns, &(PbPackColumn[]){ { kind, key } }, 1);
}

static gboolean
is_same_column (PbPackColumn a, PbPackColumn b)
{
  return a.kind == b.kind && a.key == b.key && a.figure == b.figure && a.bot == b.bot
         && pb_measure_equal (&a.measure, &b.measure) && a.measure.all_bots == b.measure.all_bots;
}

static gboolean
has_column (const GArray *columns, PbPackColumn column)
{
  for (guint i = 0; columns != NULL && i < columns->len; i++)
    if (is_same_column (g_array_index (columns, PbPackColumn, i), column))
      return TRUE;
  return FALSE;
}

/* If any level has that figure. A level has none for a moment after an edit, which must not take
 * the column away. */
static void
add_people_column (PbPackTable *self, GArray *columns, PbPeopleFigure figure)
{
  PbDocument *document = self->survey->document;
  PbPackColumn column = { PB_COLUMN_PEOPLE, .figure = figure };

  if ((pb_playtests_is_pending (pb_document_get_playtests (document))
       && has_column (self->columns, column))
      || pb_people_figure_applies (figure, document))
    g_array_append_val (columns, column);
}

/* The numbers that a goal has in its various kinds share one column. */
static void
add_number_column (PbPackTable *self, GArray *columns, const char *key)
{
  const char *goal = pb_goal_of_number (pb_document_get_game (self->survey->document), key);

  if (goal == NULL)
    add_column (columns, PB_COLUMN_NUMBER, key);
  else if (!has_column (columns, (PbPackColumn){ PB_COLUMN_GOAL, goal }))
    add_column (columns, PB_COLUMN_GOAL, goal);
}

/* The pack's measure stands before its target, and after the win rate of the bots that play. */
static void
add_measure_columns (PbPackTable *self, GArray *columns)
{
  PbMeasure measure = self->survey->measure;
  PbMeasure rate = { PB_MEASURE_WIN_RATE, measure.all_bots && pb_measure_is_gradual (&measure) };
  PbPackColumn rate_column = { PB_COLUMN_RATE, .measure = rate, .bot = self->survey->bot };
  PbPackColumn own_column = { PB_COLUMN_MEASURE, .measure = measure, .bot = self->survey->bot };
  PbPackColumn target_column = { PB_COLUMN_TARGET, .measure = measure };

  g_array_append_val (columns, rate_column);
  add_people_column (self, columns, PB_PEOPLE_RATE);
  if (pb_calibrator_is_fitted (pb_document_get_calibrator (self->survey->document)))
    add_column (columns, PB_COLUMN_PREDICTED, NULL);
  if (measure.kind == PB_MEASURE_DIFFICULTY)
    add_column (columns, PB_COLUMN_DIFFICULTY, NULL);
  else if (!pb_measure_is_rate (&measure))
    g_array_append_val (columns, own_column);
  g_array_append_val (columns, target_column);
}

static GArray *
choose_columns (PbPackTable *self, const GPtrArray *numbers)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (PbPackColumn));

  add_column (columns, PB_COLUMN_POSITION, NULL);
  add_column (columns, PB_COLUMN_NAME, NULL);
  add_column (columns, PB_COLUMN_SIZE, NULL);
  /* Results first: there may be more numbers than fit a narrow window. */
  add_column (columns, PB_COLUMN_VERDICT, NULL);
  add_measure_columns (self, columns);
  add_column (columns, PB_COLUMN_REMARKS, NULL);
  for (PbPeopleFigure figure = PB_PEOPLE_PLAYERS; figure <= PB_PEOPLE_OUTDATED; figure++)
    add_people_column (self, columns, figure);
  if (pb_game_get_analysis (pb_document_get_game (self->survey->document))->solver.rates_difficulty
      && self->survey->measure.kind != PB_MEASURE_DIFFICULTY)
    add_column (columns, PB_COLUMN_DIFFICULTY, NULL);
  for (guint i = 0; i < numbers->len; i++)
    add_number_column (self, columns, numbers->pdata[i]);
  return columns;
}

static gboolean
columns_equal (const GArray *a, const GArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    if (!is_same_column (g_array_index (a, PbPackColumn, i), g_array_index (b, PbPackColumn, i)))
      return FALSE;
  return a->len == b->len;
}

/* The view's column at @position or later that shows @column; NULL if there is none. */
static GtkColumnViewColumn *
dup_view_column (PbPackTable *self, PbPackColumn column, guint position)
{
  GListModel *view_columns = gtk_column_view_get_columns (self->view);

  for (; position < g_list_model_get_n_items (view_columns); position++)
    {
      g_autoptr (GObject) candidate = g_list_model_get_item (view_columns, position);
      const Binding *binding = g_object_get_data (
        G_OBJECT (gtk_column_view_column_get_factory (GTK_COLUMN_VIEW_COLUMN (candidate))),
        "pb-binding");

      if (is_same_column (binding->column, column))
        return GTK_COLUMN_VIEW_COLUMN (g_steal_pointer (&candidate));
    }
  return NULL;
}

/* Columns that stay are kept, and with them the order of the rows. */
static void
update_columns (PbPackTable *self, const GPtrArray *numbers)
{
  g_autoptr (GArray) old = self->columns;
  GListModel *view_columns = gtk_column_view_get_columns (self->view);

  self->columns = choose_columns (self, numbers);
  if (old != NULL && columns_equal (old, self->columns))
    return;

  gtk_sort_list_model_set_model (self->sorted, NULL);
  for (guint i = 0; i < self->columns->len; i++)
    {
      PbPackColumn column = g_array_index (self->columns, PbPackColumn, i);
      GtkColumnViewColumn *view_column = dup_view_column (self, column, i);

      if (view_column == NULL)
        view_column = make_column (self, column);
      gtk_column_view_insert_column (self->view, i, view_column);
      g_object_unref (view_column);
    }

  while (g_list_model_get_n_items (view_columns) > self->columns->len)
    {
      g_autoptr (GObject) spare = g_list_model_get_item (view_columns, self->columns->len);

      gtk_column_view_remove_column (self->view, GTK_COLUMN_VIEW_COLUMN (spare));
    }
}

void
pb_pack_table_show (PbPackTable *self, PbPackSurvey *survey, const GPtrArray *numbers)
{
  GHashTableIter iter;
  gpointer cell;

  if (survey == NULL)
    gtk_sort_list_model_set_model (self->sorted, NULL);
  g_clear_pointer (&self->survey, pb_pack_survey_free);
  self->survey = survey;
  if (survey == NULL)
    return;

  g_hash_table_iter_init (&iter, self->cells);
  while (g_hash_table_iter_next (&iter, &cell, NULL))
    pb_pack_cell_forget_survey (cell);

  update_columns (self, numbers);
  gtk_sort_list_model_set_model (self->sorted, G_LIST_MODEL (survey->document));
  pb_pack_table_update (self);
}

void
pb_pack_table_update (PbPackTable *self)
{
  GHashTableIter iter;
  gpointer cell;
  gpointer binding;

  /* Not while Tab has led on to another cell, whose row would jump away. */
  if (!pb_pack_cell_is_typing (GTK_WIDGET (self)))
    gtk_sorter_changed (gtk_column_view_get_sorter (self->view), GTK_SORTER_CHANGE_DIFFERENT);

  g_hash_table_iter_init (&iter, self->cells);
  while (g_hash_table_iter_next (&iter, &cell, &binding))
    update_cell (binding, cell);
}

static int
index_of_row (PbPackTable *self, guint row)
{
  g_autoptr (PbLevelItem) item = g_list_model_get_item (G_LIST_MODEL (self->sorted), row);

  return pb_pack_survey_find (self->survey, item);
}

/* A column view's rows are in a list view of its own. */
static GtkWidget *
get_list (PbPackTable *self)
{
  return gtk_widget_get_last_child (GTK_WIDGET (self->view));
}

static void
scroll_to_item (PbPackTable *self, PbLevelItem *item)
{
  int index = pb_pack_survey_find (self->survey, item);

  for (guint row = 0; row < g_list_model_get_n_items (G_LIST_MODEL (self->sorted)); row++)
    if (index_of_row (self, row) == index)
      gtk_widget_activate_action (get_list (self), "list.scroll-to-item", "u", row);
}

void
pb_pack_table_select (PbPackTable *self, guint index)
{
  pb_document_set_index (self->survey->document, index);
  pb_document_select_from_current (self->survey->document, 1);
  pb_level_browser_scroll_to_current (PB_LEVEL_BROWSER (self));
}

static void
on_selection_changed (PbPackTable *self, PbDocument *document)
{
  g_autoptr (GArray) selected = pb_document_list_selected (document);
  g_autofree char *text = g_strdup_printf (
    ngettext ("%u level selected", "%u levels selected", selected->len), selected->len);

  gtk_label_set_text (self->selection_count, text);
  gtk_widget_set_visible (GTK_WIDGET (self->selection_bar), selected->len > 1);
}

static void
unsort (PbLevelBrowser *browser)
{
  PbPackTable *self = PB_PACK_TABLE (browser);

  self->sort_step = 0;
  gtk_column_view_sort_by_column (self->view, NULL, GTK_SORT_ASCENDING);
}

static void
on_row_activated (PbPackTable *self, guint row)
{
  pb_document_set_index (self->survey->document, index_of_row (self, row));
  gtk_widget_activate_action (GTK_WIDGET (self), "win.edit", NULL);
}

static void
on_edit_row (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbPackTable *self = PB_PACK_TABLE (widget);
  GtkWidget *row;

  /* A click on a heading can take the focus from the rows. */
  if (gtk_widget_get_focus_child (get_list (self)) == NULL
      && !pb_level_browser_focus_current (PB_LEVEL_BROWSER (self)))
    return;

  /* Sorting or scrolling may have moved the row out of sight. */
  row = gtk_widget_get_focus_child (get_list (self));
  scroll_to_item (self, pb_pack_cell_get_row_item (row));
  pb_pack_cell_edit_row (row);
}

static void
on_update (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pb_pack_table_update (PB_PACK_TABLE (widget));
}

/* GTK's column headers take no focus. */
static void
on_step_sort (GtkWidget *widget, const char *name, GVariant *step)
{
  PbPackTable *self = PB_PACK_TABLE (widget);
  GListModel *columns = gtk_column_view_get_columns (self->view);
  guint n_steps = 2 * g_list_model_get_n_items (columns);
  g_autoptr (GtkColumnViewColumn) column = NULL;

  self->sort_step = (self->sort_step + n_steps + g_variant_get_int32 (step)) % n_steps;
  column = g_list_model_get_item (columns, self->sort_step / 2);
  gtk_column_view_sort_by_column (
    self->view, column, self->sort_step % 2 == 0 ? GTK_SORT_ASCENDING : GTK_SORT_DESCENDING);
}

static gboolean
pb_pack_table_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return pb_widget_focus_past_list (widget, direction, GTK_WIDGET (PB_PACK_TABLE (widget)->view),
                                    pb_pack_table_parent_class);
}

static void
pb_pack_table_finalize (GObject *object)
{
  PbPackTable *self = PB_PACK_TABLE (object);

  g_clear_pointer (&self->survey, pb_pack_survey_free);
  g_clear_pointer (&self->columns, g_array_unref);
  g_hash_table_unref (self->cells);
  g_object_unref (self->sorted);

  G_OBJECT_CLASS (pb_pack_table_parent_class)->finalize (object);
}

static void
pb_pack_table_class_init (PbPackTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_pack_table_finalize;
  widget_class->focus = pb_pack_table_focus;
  PB_LEVEL_BROWSER_CLASS (klass)->get_row_item = pb_pack_cell_get_row_item;
  PB_LEVEL_BROWSER_CLASS (klass)->unsort = unsort;

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-pack-table.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbPackTable, view);
  gtk_widget_class_bind_template_child (widget_class, PbPackTable, selection_bar);
  gtk_widget_class_bind_template_child (widget_class, PbPackTable, selection_count);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);

  gtk_widget_class_install_action (widget_class, "table.edit-row", NULL, on_edit_row);
  gtk_widget_class_install_action (widget_class, "table.update", NULL, on_update);
  gtk_widget_class_install_action (widget_class, "table.step-sort", "i", on_step_sort);
}

static void
pb_pack_table_init (PbPackTable *self)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));

  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  pb_shortcuts_add (shortcuts, "<Control>Return", "table.edit-row");
  pb_shortcuts_add (shortcuts, "<Alt>Right", "table.step-sort(1)");
  pb_shortcuts_add (shortcuts, "<Alt>Left", "table.step-sort(-1)");
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);

  self->cells = g_hash_table_new (NULL, NULL);
  self->sorted = gtk_sort_list_model_new (NULL,
                                          g_object_ref (gtk_column_view_get_sorter (self->view)));
}

void
pb_pack_table_set_document (PbPackTable *self, PbDocument *document)
{
  gtk_column_view_set_model (self->view, pb_level_browser_set_up (PB_LEVEL_BROWSER (self), document,
                                                                  get_list (self),
                                                                  G_LIST_MODEL (self->sorted)));
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  on_selection_changed (self, document);
}

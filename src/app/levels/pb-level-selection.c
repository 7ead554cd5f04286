#include "pb-level-selection.h"

struct _PbLevelSelection
{
  GObject parent_instance;

  PbDocument *document;
  GListModel *rows;
  GtkBitset *selected; /* rows, as the list was last told */
  gboolean is_choosing;
  gboolean is_anchoring;
};

static void list_model_init (GListModelInterface *iface);
static void selection_model_init (GtkSelectionModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PbLevelSelection,
                               pb_level_selection,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                 G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static GType
get_item_type (GListModel *model)
{
  return PB_TYPE_LEVEL_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (PB_LEVEL_SELECTION (model)->rows);
}

static gpointer
get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (PB_LEVEL_SELECTION (model)->rows, position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

guint
pb_level_selection_get_index (PbLevelSelection *self, guint row)
{
  g_autoptr (PbLevelItem) item = g_list_model_get_item (self->rows, row);

  return pb_document_find_item (self->document, item);
}

guint
pb_level_selection_find_current (PbLevelSelection *self)
{
  GtkBitsetIter iter;
  guint row;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, self->selected, &row); more;
       more = gtk_bitset_iter_next (&iter, &row))
    {
      g_autoptr (PbLevelItem) item = g_list_model_get_item (self->rows, row);

      if (item == pb_document_get_item (self->document))
        return row;
    }
  return GTK_INVALID_LIST_POSITION;
}

gboolean
pb_level_selection_is_in_pack_order (PbLevelSelection *self)
{
  for (guint row = 1; row < g_list_model_get_n_items (self->rows); row++)
    if (pb_level_selection_get_index (self, row - 1) > pb_level_selection_get_index (self, row))
      return FALSE;
  return TRUE;
}

static int
compare_indices (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

static GArray *
list_indices (PbLevelSelection *self, const GtkBitset *rows)
{
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint));
  GtkBitsetIter iter;
  guint row;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, rows, &row); more;
       more = gtk_bitset_iter_next (&iter, &row))
    g_array_append_vals (indices, (guint[]){ pb_level_selection_get_index (self, row) }, 1);
  g_array_sort (indices, compare_indices);
  return indices;
}

GArray *
pb_level_selection_list (PbLevelSelection *self)
{
  return list_indices (self, self->selected);
}

static void
choose (PbLevelSelection *self, const GtkBitset *rows, guint current_row)
{
  g_autoptr (GArray) indices = list_indices (self, rows);

  self->is_choosing = TRUE;
  pb_document_select (self->document, indices, pb_level_selection_get_index (self, current_row));
  self->is_choosing = FALSE;
}

/* The current level goes where the pointer or the keys have led: to the far end of the rows that
 * are added, or if it is left out, to the nearest of those that stay. */
static guint
find_next_current (PbLevelSelection *self, const GtkBitset *rows)
{
  g_autoptr (GtkBitset) added = gtk_bitset_copy (rows);
  guint current = pb_level_selection_find_current (self);
  GtkBitsetIter iter;
  guint row;

  gtk_bitset_subtract (added, self->selected);
  if (!gtk_bitset_is_empty (added))
    return gtk_bitset_get_minimum (added) < current ? gtk_bitset_get_minimum (added)
                                                    : gtk_bitset_get_maximum (added);
  return gtk_bitset_iter_init_at (&iter, rows, current, &row) ? row : gtk_bitset_get_maximum (rows);
}

static gboolean
set_selection (GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  PbLevelSelection *self = PB_LEVEL_SELECTION (model);
  g_autoptr (GtkBitset) rows = gtk_bitset_copy (self->selected);
  g_autoptr (GtkBitset) wanted = gtk_bitset_copy (selected);

  gtk_bitset_intersect (wanted, mask);
  gtk_bitset_subtract (rows, mask);
  gtk_bitset_union (rows, wanted);
  if (!self->is_anchoring && !gtk_bitset_is_empty (rows))
    choose (self, rows, find_next_current (self, rows));
  return TRUE;
}

static gboolean
select_all (GtkSelectionModel *model)
{
  PbLevelSelection *self = PB_LEVEL_SELECTION (model);
  g_autoptr (GtkBitset) rows = gtk_bitset_new_range (0, g_list_model_get_n_items (self->rows));
  guint current = pb_level_selection_find_current (self);

  if (!gtk_bitset_is_empty (rows))
    choose (self, rows, current != GTK_INVALID_LIST_POSITION ? current : 0);
  return TRUE;
}

static gboolean
is_selected (GtkSelectionModel *model, guint position)
{
  return gtk_bitset_contains (PB_LEVEL_SELECTION (model)->selected, position);
}

static GtkBitset *
get_selection_in_range (GtkSelectionModel *model, guint position, guint n_items)
{
  return gtk_bitset_ref (PB_LEVEL_SELECTION (model)->selected);
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->get_selection_in_range = get_selection_in_range;
  iface->select_all = select_all;
  iface->set_selection = set_selection;
}

/* Returns the rows that were selected before. */
static GtkBitset *
read_document (PbLevelSelection *self)
{
  GtkBitset *old = self->selected;

  self->selected = gtk_bitset_new_empty ();
  for (guint row = 0; row < g_list_model_get_n_items (self->rows); row++)
    {
      g_autoptr (PbLevelItem) item = g_list_model_get_item (self->rows, row);

      if (pb_document_is_selected (self->document, item))
        gtk_bitset_add (self->selected, row);
    }
  return old;
}

/* GTK binds each row anew that it is told of. */
static void
on_selection_changed (PbLevelSelection *self)
{
  g_autoptr (GtkBitset) changed = read_document (self);

  gtk_bitset_difference (changed, self->selected);
  if (!gtk_bitset_is_empty (changed))
    gtk_selection_model_selection_changed (
      GTK_SELECTION_MODEL (self), gtk_bitset_get_minimum (changed),
      gtk_bitset_get_maximum (changed) - gtk_bitset_get_minimum (changed) + 1);
}

static void
on_rows_changed (PbLevelSelection *self, guint position, guint n_removed, guint n_added)
{
  gtk_bitset_unref (read_document (self));
  g_list_model_items_changed (G_LIST_MODEL (self), position, n_removed, n_added);
}

static void
pb_level_selection_finalize (GObject *object)
{
  PbLevelSelection *self = PB_LEVEL_SELECTION (object);

  gtk_bitset_unref (self->selected);
  g_object_unref (self->rows);
  g_object_unref (self->document);

  G_OBJECT_CLASS (pb_level_selection_parent_class)->finalize (object);
}

static void
pb_level_selection_class_init (PbLevelSelectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pb_level_selection_finalize;
}

static void
pb_level_selection_init (PbLevelSelection *self)
{
  self->selected = gtk_bitset_new_empty ();
}

PbLevelSelection *
pb_level_selection_new (PbDocument *document, GListModel *rows)
{
  PbLevelSelection *self = g_object_new (PB_TYPE_LEVEL_SELECTION, NULL);

  self->document = g_object_ref (document);
  self->rows = g_object_ref (rows);
  gtk_bitset_unref (read_document (self));
  g_signal_connect_object (rows, "items-changed", G_CALLBACK (on_rows_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selection-changed", G_CALLBACK (on_selection_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

gboolean
pb_level_selection_is_choosing (PbLevelSelection *self)
{
  return self->is_choosing;
}

/* GTK moves its anchor only when it selects a row. */
void
pb_level_selection_set_anchor (PbLevelSelection *self, GtkWidget *list, guint row)
{
  self->is_anchoring = TRUE;
  gtk_widget_activate_action (list, "list.select-item", "(ubb)", row, FALSE, FALSE);
  self->is_anchoring = FALSE;
}

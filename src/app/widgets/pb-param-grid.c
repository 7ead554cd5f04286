#include "pb-param-grid.h"

#include <glib/gi18n.h>

/* What the inspector's width has room for. */
#define MAX_GRID_COLUMNS 4
#define MAX_LETTER_COLUMNS 7
#define MAX_LABEL_LENGTH 8
#define MAX_TABLE_COLUMNS 3

static gboolean
is_plain_number (const PbParam *param)
{
  return (param->type == PB_PARAM_INT || param->type == PB_PARAM_NUMBER)
         && !(param->flags & PB_PARAM_HIDDEN) && param->shown_if.key == NULL;
}

static int
count_fields (const PbParam *record)
{
  int n_fields = 0;

  while (record->fields != NULL && record->fields[n_fields].key != NULL)
    n_fields++;
  return n_fields;
}

static glong
measure_labels (const PbParam *record)
{
  glong longest = 0;

  for (int i = 0; i < count_fields (record); i++)
    longest = MAX (longest, g_utf8_strlen (record->fields[i].label, -1));
  return longest;
}

static GtkWidget *
make_caption (const char *text, double xalign)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, "css-classes",
                       (const char *[]){ "caption", "dim-label", NULL }, NULL);
}

static GtkGrid *
make_grid (void)
{
  return g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3, "css-classes",
                       (const char *[]){ "numbers", NULL }, NULL);
}

gboolean
pb_param_fits_grid (const PbParam *param)
{
  if (param->type == PB_PARAM_LIST)
    return (param->flags & PB_PARAM_FIXED_LENGTH) && is_plain_number (param->item)
           && param->item->unit == NULL;

  for (int i = 0; i < count_fields (param); i++)
    if (!is_plain_number (&param->fields[i]) || param->fields[i].unit != NULL)
      return FALSE;
  return count_fields (param) > 1 && measure_labels (param) <= MAX_LABEL_LENGTH;
}

GtkWidget *
pb_param_grid_new (const PbParam *param,
                   const char *key,
                   guint length,
                   PbParamCellFunc make_cell,
                   gpointer user_data)
{
  gboolean is_list = param->type == PB_PARAM_LIST;
  int n_cells = is_list ? (int) length : count_fields (param);
  int n_columns = measure_labels (param) == 1 ? MAX_LETTER_COLUMNS : MAX_GRID_COLUMNS;
  GtkGrid *grid = make_grid ();

  gtk_grid_set_column_homogeneous (grid, TRUE);
  for (int i = 0; i < n_cells; i++)
    {
      const PbParam *number = is_list ? param->item : &param->fields[i];
      g_autofree char *cell_key = is_list ? g_strdup_printf ("%s.%d", key, i)
                                          : g_strconcat (key, ".", number->key, NULL);
      g_autofree char *label = is_list ? pb_param_dup_item_label (param, i)
                                       : g_strdup (_ (number->label));
      GtkWidget *caption = make_caption (label, 0.5);

      gtk_label_set_ellipsize (GTK_LABEL (caption), PANGO_ELLIPSIZE_MIDDLE);
      gtk_grid_attach (grid, caption, i % n_columns, i / n_columns * 2, 1, 1);
      gtk_grid_attach (grid, make_cell (user_data, number, cell_key), i % n_columns,
                       i / n_columns * 2 + 1, 1, 1);
    }
  return GTK_WIDGET (grid);
}

gboolean
pb_param_fits_table (const PbParam *param)
{
  int n_columns = count_fields (param) > 1 ? count_fields (param->fields) : 0;

  if (n_columns == 0 || n_columns > MAX_TABLE_COLUMNS)
    return FALSE;

  for (const PbParam *row = param->fields; row->key != NULL; row++)
    {
      if (count_fields (row) != n_columns || (row->flags & PB_PARAM_HIDDEN)
          || row->shown_if.key != NULL)
        return FALSE;
      for (int i = 0; i < n_columns; i++)
        if (!is_plain_number (&row->fields[i])
            || !g_str_equal (row->fields[i].key, param->fields->fields[i].key))
          return FALSE;
    }
  return TRUE;
}

GtkWidget *
pb_param_table_new (const PbParam *param,
                    const char *key,
                    PbParamCellFunc make_cell,
                    gpointer user_data)
{
  int n_columns = count_fields (param->fields);
  GtkGrid *grid = make_grid ();

  /* After the names, each number has a column for its control and one for its unit. */
  for (int i = 0; i < n_columns; i++)
    gtk_grid_attach (grid, make_caption (_ (param->fields->fields[i].label), 0.5), 1 + 2 * i, 0, 1,
                     1);

  for (int row = 0; row < count_fields (param); row++)
    {
      const PbParam *record = &param->fields[row];

      gtk_grid_attach (grid,
                       g_object_new (GTK_TYPE_LABEL, "label", _ (record->label), "xalign", 0.0,
                                     "hexpand", TRUE, "wrap", TRUE, "max-width-chars", 1,
                                     "tooltip-text", record->help != NULL ? _ (record->help) : NULL,
                                     "css-classes", (const char *[]){ "caption", NULL }, NULL),
                       0, row + 1, 1, 1);
      for (int i = 0; i < n_columns; i++)
        {
          const PbParam *number = &record->fields[i];
          g_autofree char *cell_key = g_strjoin (".", key, record->key, number->key, NULL);

          gtk_grid_attach (grid, make_cell (user_data, number, cell_key), 1 + 2 * i, row + 1, 1, 1);
          if (number->unit != NULL)
            gtk_grid_attach (grid, make_caption (_ (number->unit), 0), 2 + 2 * i, row + 1, 1, 1);
        }
    }
  return GTK_WIDGET (grid);
}

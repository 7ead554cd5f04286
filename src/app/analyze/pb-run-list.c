#include "pb-run-list.h"

#include "pb-date.h"
#include "pb-people-replays.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* An item of the list. */
#define PB_TYPE_RUN_ITEM (pb_run_item_get_type ())
G_DECLARE_FINAL_TYPE (PbRunItem, pb_run_item, PB, RUN_ITEM, GObject)

struct _PbRunItem
{
  GObject parent_instance;

  const PbListedRun *listed;
  guint age; /* of its version: 0 for the current one */
};

G_DEFINE_FINAL_TYPE (PbRunItem, pb_run_item, G_TYPE_OBJECT)

static void
pb_run_item_class_init (PbRunItemClass *klass)
{
}

static void
pb_run_item_init (PbRunItem *self)
{
}

typedef enum
{
  COLUMN_TESTER,
  COLUMN_ATTEMPT,
  COLUMN_SEAT,
  COLUMN_ENDING,
  COLUMN_TIME,
  COLUMN_DATE,
  COLUMN_VERSION,
  N_COLUMNS,
} Column;

static const struct
{
  const char *title;
  guint n_chars;
  gboolean expands;
  gboolean is_number;
} columns[N_COLUMNS] = {
  [COLUMN_TESTER] = { N_ ("Tester"), 11, .expands = TRUE },
  [COLUMN_ATTEMPT] = { N_ ("Attempt"), 3, .is_number = TRUE },
  [COLUMN_SEAT] = { N_ ("Seat"), 11, .expands = TRUE },
  [COLUMN_ENDING] = { N_ ("Result"), 18, .expands = TRUE },
  [COLUMN_TIME] = { N_ ("Time"), 6, .is_number = TRUE },
  [COLUMN_DATE] = { N_ ("Date"), 18 },
  [COLUMN_VERSION] = { N_ ("Version"), 7 },
};

struct _PbRunList
{
  AdwBin parent_instance;

  GtkLabel *count;
  GtkColumnView *view;

  GtkColumnViewColumn *columns[N_COLUMNS]; /* the view's */
  GListStore *items;
  PbLevelSummary *summary; /* which they point into */
};

G_DEFINE_FINAL_TYPE (PbRunList, pb_run_list, ADW_TYPE_BIN)

static char *
dup_text (const PbRunItem *item, Column column)
{
  const PbTesterRun *run = item->listed->run;
  const PbView *view = pb_game_get_view (pb_level_get_game (run->version->level));

  switch (column)
    {
    case COLUMN_TESTER:
      return pb_tester_dup_title (item->listed->tester);
    case COLUMN_ATTEMPT:
      return g_strdup_printf ("%d", item->listed->number);
    case COLUMN_SEAT:
      return view->seats.name_seat != NULL
               ? view->seats.name_seat (pb_level_get_body (run->version->level), run->seat)
               : g_strdup_printf ("%d", run->seat);
    case COLUMN_ENDING:
      return pb_tester_run_describe_ending (run);
    case COLUMN_TIME:
      return pb_format_duration ((double) run->outcome.time_ms);
    case COLUMN_DATE:
      return pb_format_date (run->started_at);
    default:
      return g_strdup (item->age > 0 ? _ ("Older") : _ ("Current"));
    }
}

static gint64
get_sort_key (const PbRunItem *item, Column column)
{
  const PbTesterRun *run = item->listed->run;

  switch (column)
    {
    case COLUMN_ATTEMPT:
      return item->listed->number;
    case COLUMN_SEAT:
      return run->seat;
    case COLUMN_ENDING:
      return (gint64) run->ending * (PB_REASON_UNFINISHED + 1) + run->outcome.reason;
    case COLUMN_TIME:
      return run->outcome.time_ms;
    case COLUMN_DATE:
      return run->started_at != NULL ? g_date_time_to_unix (run->started_at) : 0;
    default:
      return item->age;
    }
}

static int
compare_items (gconstpointer a, gconstpointer b, gpointer column)
{
  gint64 key_a = get_sort_key (a, GPOINTER_TO_INT (column));
  gint64 key_b = get_sort_key (b, GPOINTER_TO_INT (column));

  return (key_a > key_b) - (key_a < key_b);
}

static char *
dup_tester (PbRunItem *item)
{
  return dup_text (item, COLUMN_TESTER);
}

static GtkSorter *
make_sorter (Column column)
{
  if (column == COLUMN_TESTER)
    return GTK_SORTER (gtk_string_sorter_new (gtk_cclosure_expression_new (
      G_TYPE_STRING, NULL, 0, NULL, G_CALLBACK (dup_tester), NULL, NULL)));
  return GTK_SORTER (gtk_custom_sorter_new (compare_items, GINT_TO_POINTER (column), NULL));
}

/* A row is called by its tester's name. */
static void
name_row (GtkInscription *cell)
{
  pb_widget_set_row_label (GTK_WIDGET (cell), gtk_inscription_get_text (cell));
}

static void
setup_cell (GtkListItemFactory *factory, GtkListItem *list_item, gpointer data)
{
  Column column = GPOINTER_TO_INT (data);
  GtkWidget *cell = g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", columns[column].n_chars,
                                  "xalign", columns[column].is_number ? 1.0 : 0.0, "text-overflow",
                                  GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);

  if (column == COLUMN_TESTER)
    {
      g_signal_connect (cell, "notify::text", G_CALLBACK (name_row), NULL);
      g_signal_connect (cell, "map", G_CALLBACK (name_row), NULL);
    }
  gtk_list_item_set_child (list_item, cell);
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *list_item, gpointer data)
{
  Column column = GPOINTER_TO_INT (data);
  const PbRunItem *item = gtk_list_item_get_item (list_item);
  GtkWidget *cell = gtk_list_item_get_child (list_item);
  g_autofree char *text = dup_text (item, column);

  gtk_inscription_set_text (GTK_INSCRIPTION (cell), text);
  pb_widget_toggle_class (cell, column == COLUMN_VERSION ? "warning" : "dim-label", item->age > 0);
}

static void
add_column (PbRunList *self, Column column)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkSorter) sorter = make_sorter (column);
  g_autoptr (GtkColumnViewColumn) view_column = NULL;

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cell), GINT_TO_POINTER (column));
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cell), GINT_TO_POINTER (column));
  view_column = gtk_column_view_column_new (_ (columns[column].title), factory);
  gtk_column_view_column_set_sorter (view_column, sorter);
  gtk_column_view_column_set_expand (view_column, columns[column].expands);
  gtk_column_view_append_column (self->view, view_column);
  self->columns[column] = view_column;
}

static void
on_activate (PbRunList *self, guint position)
{
  g_autoptr (PbRunItem) item = g_list_model_get_item (
    G_LIST_MODEL (gtk_column_view_get_model (self->view)), position);

  if (item->age > 0)
    pb_show_old_tester_replay (GTK_WIDGET (self), item->listed);
  else
    pb_show_tester_replay (GTK_WIDGET (self), item->listed, 0);
}

/* GTK would follow the row that was at the top to its new place. */
static void
on_sorted (PbRunList *self)
{
  gtk_widget_activate_action (gtk_widget_get_last_child (GTK_WIDGET (self->view)),
                              "list.scroll-to-item", "u", 0);
}

static void
add_items (GPtrArray *items, const PbVersionSummary *version, guint age)
{
  for (guint i = 0; i < version->runs->len; i++)
    {
      PbRunItem *item = g_object_new (PB_TYPE_RUN_ITEM, NULL);

      item->listed = &g_array_index (version->runs, PbListedRun, i);
      item->age = age;
      g_ptr_array_add (items, item);
    }
}

static void
list_runs (PbRunList *self)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *count = NULL;
  guint n_older;

  add_items (items, self->summary->current, 0);
  for (guint i = 0; i < self->summary->older->len; i++)
    add_items (items, self->summary->older->pdata[i], i + 1);
  n_older = items->len - self->summary->current->runs->len;
  count = n_older > 0
            ? g_strdup_printf (_ ("%u of this version, %u of older ones. Click one to watch it."),
                               items->len - n_older, n_older)
            : g_strdup_printf (ngettext ("%u run. Click it to watch it.",
                                         "%u runs. Click one to watch it.", items->len),
                               items->len);

  gtk_label_set_text (self->count, count);
  gtk_column_view_column_set_visible (self->columns[COLUMN_VERSION], n_older > 0);
  g_list_store_splice (self->items, 0, 0, items->pdata, items->len);
}

static gboolean
pb_run_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return pb_widget_focus_past_list (widget, direction, GTK_WIDGET (PB_RUN_LIST (widget)->view),
                                    pb_run_list_parent_class);
}

static void
pb_run_list_finalize (GObject *object)
{
  PbRunList *self = PB_RUN_LIST (object);

  g_object_unref (self->items);
  g_clear_pointer (&self->summary, pb_level_summary_unref);

  G_OBJECT_CLASS (pb_run_list_parent_class)->finalize (object);
}

static void
pb_run_list_class_init (PbRunListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_run_list_finalize;
  widget_class->focus = pb_run_list_focus;

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-run-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbRunList, count);
  gtk_widget_class_bind_template_child (widget_class, PbRunList, view);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
pb_run_list_init (PbRunList *self)
{
  g_autoptr (GtkNoSelection) model = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->items = g_list_store_new (PB_TYPE_RUN_ITEM);
  model = gtk_no_selection_new (G_LIST_MODEL (
    gtk_sort_list_model_new (G_LIST_MODEL (g_object_ref (self->items)),
                             g_object_ref (gtk_column_view_get_sorter (self->view)))));
  gtk_column_view_set_model (self->view, GTK_SELECTION_MODEL (model));
  g_signal_connect_object (gtk_column_view_get_sorter (self->view), "changed",
                           G_CALLBACK (on_sorted), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
pb_run_list_set_game (PbRunList *self, const PbGame *game)
{
  for (Column column = 0; column < N_COLUMNS; column++)
    if (column != COLUMN_SEAT || pb_game_count_seats (game) > 1)
      add_column (self, column);
}

void
pb_run_list_show (PbRunList *self, PbLevelSummary *summary)
{
  if (summary != self->summary)
    {
      g_list_store_remove_all (self->items);
      pb_set_level_summary (&self->summary, summary);
      if (summary != NULL)
        list_runs (self);
    }
  gtk_widget_set_visible (GTK_WIDGET (self),
                          g_list_model_get_n_items (G_LIST_MODEL (self->items)) > 0);
}

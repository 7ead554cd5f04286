#include "pb-palette.h"

#include "pb-loss-mark.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define ICON_SIZE 28
#define MAX_COLUMNS 7
/* With more entries than this, pictures alone are hard to tell apart, so each has its name. */
#define MAX_UNNAMED 10
/* Names for more than this would leave a small window no room for the rules. */
#define MAX_NAMED 19
#define NAMED_ICON_SIZE 20
#define NAMED_COLUMNS 2

struct _PbPalette
{
  AdwBin parent_instance;

  const PbEditor *editor;
  GPtrArray *counts; /* GtkLabel, by entry */
  int entry;         /* in hand */

  GtkToggleButton *more; /* NULL if no entry is folded */
  gboolean uses_folded;

  GtkWidget *amount_row;
  GtkLabel *amount_label;
  GtkSpinButton *amount;
};

G_DEFINE_FINAL_TYPE (PbPalette, pb_palette, ADW_TYPE_BIN)

static void
pb_palette_finalize (GObject *object)
{
  g_ptr_array_unref (PB_PALETTE (object)->counts);

  G_OBJECT_CLASS (pb_palette_parent_class)->finalize (object);
}

static void
pb_palette_class_init (PbPaletteClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pb_palette_finalize;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "palette");
}

static void
pb_palette_init (PbPalette *self)
{
  self->counts = g_ptr_array_new ();
}

static GtkWidget *
make_button (PbPalette *self, const PbView *view, int entry, gboolean named)
{
  const PbChoice *choice = &self->editor->palette[entry];
  g_autofree char *name = entry < 9 ? g_strdup_printf (_ ("%s (%d)"), _ (choice->label), entry + 1)
                                    : g_strdup (_ (choice->label));
  GtkWidget *box = gtk_box_new (named ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL,
                                named ? 6 : 0);
  GtkWidget *count = g_object_new (GTK_TYPE_LABEL, "css-classes",
                                   (const char *[]){ "caption", "numeric", "dim-label", NULL },
                                   NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click",
                                    FALSE, "child", box, NULL);

  gtk_box_append (GTK_BOX (box),
                  pb_game_icon_new (view, choice->value, named ? NAMED_ICON_SIZE : ICON_SIZE));
  if (named)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "label", _ (choice->label), "xalign", 0.0,
                                  "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                  (const char *[]){ "caption", NULL }, NULL));
  gtk_box_append (GTK_BOX (box), count);
  g_ptr_array_add (self->counts, count);

  pb_widget_set_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", entry);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "edit.entry");
  return button;
}

/* The entries from @first up to @end. */
static GtkWidget *
make_grid (PbPalette *self, const PbView *view, int first, int end, int n_columns, gboolean named)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2,
                                  "column-spacing", 2, NULL);

  pb_widget_toggle_class (grid, "named", named);
  for (int i = 0; first + i < end; i++)
    gtk_grid_attach (GTK_GRID (grid), make_button (self, view, first + i, named), i % n_columns,
                     i / n_columns, 1, 1);
  return grid;
}

static void
on_more_toggled (GtkToggleButton *button, GtkImage *arrow)
{
  gboolean is_open = gtk_toggle_button_get_active (button);

  gtk_image_set_from_icon_name (arrow, is_open ? "pan-up-symbolic" : "pan-down-symbolic");
}

/* The button that shows @folded. It takes the place of one more entry. */
static GtkWidget *
make_more_button (GtkWidget *folded, gboolean named)
{
  GtkWidget *box = gtk_box_new (named ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL,
                                named ? 6 : 0);
  GtkWidget *arrow = g_object_new (GTK_TYPE_IMAGE, "icon-name", "pan-down-symbolic",
                                   "height-request", named ? NAMED_ICON_SIZE : ICON_SIZE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click",
                                    FALSE, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), arrow);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", _ ("More"), "ellipsize",
                                               PANGO_ELLIPSIZE_END, "css-classes",
                                               (const char *[]){ "caption", NULL }, NULL));
  gtk_widget_add_css_class (button, "more");
  pb_widget_set_name (button, _ ("More to Paint"));
  g_object_bind_property (button, "active", folded, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect (button, "toggled", G_CALLBACK (on_more_toggled), arrow);
  return button;
}

static void
on_amount_changed (PbPalette *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "edit.amount", "i",
                              gtk_spin_button_get_value_as_int (self->amount));
}

static GtkWidget *
make_amount_row (PbPalette *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-start", 6, "visible", FALSE,
                                 NULL);

  self->amount_label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL);
  self->amount = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (0, 1, 1));
  gtk_label_set_mnemonic_widget (self->amount_label, GTK_WIDGET (self->amount));
  g_signal_connect_swapped (self->amount, "value-changed", G_CALLBACK (on_amount_changed), self);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->amount_label));
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->amount));
  return row;
}

void
pb_palette_set_game (PbPalette *self, const PbGame *game)
{
  const PbView *view = pb_game_get_view (game);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *grid;
  int length = 0;
  int n_shown;
  int n_places;
  int n_rows;
  int n_columns;
  gboolean named;

  self->editor = pb_game_get_editor (game);
  while (self->editor->palette[length].value != NULL)
    length++;
  n_shown = self->editor->first_folded > 0 ? self->editor->first_folded : length;
  n_places = n_shown + (n_shown < length);

  /* Rows of about equal length, rather than a full one and a stub. */
  n_rows = MAX (1, (n_places + MAX_COLUMNS - 1) / MAX_COLUMNS);
  named = n_shown > MAX_UNNAMED && n_shown <= MAX_NAMED;
  n_columns = named ? NAMED_COLUMNS : MAX (1, (n_places + n_rows - 1) / n_rows);
  grid = make_grid (self, view, 0, n_shown, n_columns, named);
  gtk_box_append (GTK_BOX (box), grid);

  /* What is seldom used is not known by its picture. */
  if (n_shown < length)
    {
      GtkWidget *folded = make_grid (self, view, n_shown, length, NAMED_COLUMNS, TRUE);

      self->more = GTK_TOGGLE_BUTTON (make_more_button (folded, named));
      gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (self->more), n_shown % n_columns,
                       n_shown / n_columns, 1, 1);
      gtk_box_append (GTK_BOX (box), folded);
    }

  self->amount_row = make_amount_row (self);
  gtk_box_append (GTK_BOX (box), self->amount_row);
  adw_bin_set_child (ADW_BIN (self), box);
}

static gboolean
is_folded (PbPalette *self, int entry)
{
  return self->more != NULL && entry >= self->editor->first_folded;
}

void
pb_palette_set_entry (PbPalette *self, int entry, int amount)
{
  const PbParam *param = pb_editor_get_entry_options (self->editor, entry)->amount;

  if (entry != self->entry && is_folded (self, entry))
    gtk_toggle_button_set_active (self->more, TRUE);
  self->entry = entry;

  gtk_widget_set_visible (self->amount_row, param != NULL);
  if (param == NULL)
    return;

  gtk_label_set_text (self->amount_label, _ (param->label));
  g_signal_handlers_block_by_func (self->amount, on_amount_changed, self);
  gtk_adjustment_configure (gtk_spin_button_get_adjustment (self->amount), amount, param->min,
                            param->max, 1, 10, 0);
  g_signal_handlers_unblock_by_func (self->amount, on_amount_changed, self);
}

void
pb_palette_update_counts (PbPalette *self, gconstpointer body)
{
  gboolean uses_folded = FALSE;

  for (guint entry = 0; entry < self->counts->len; entry++)
    {
      int count = self->editor->count (self->editor, body, (int) entry);
      gboolean in_order = TRUE;
      g_autofree char *text = self->editor->describe_count != NULL
                                ? self->editor->describe_count (body, (int) entry, &in_order)
                                : NULL;

      if (text == NULL)
        text = count >= 0 ? g_strdup_printf ("%d", count) : g_strdup ("");
      gtk_label_set_text (self->counts->pdata[entry], text);
      pb_widget_toggle_class (self->counts->pdata[entry], "dim-label", in_order);
      pb_widget_set_tone (self->counts->pdata[entry], in_order ? PB_TONE_NONE : PB_TONE_BAD);
      uses_folded |= count > 0 && is_folded (self, (int) entry);
    }

  if (uses_folded != self->uses_folded)
    gtk_toggle_button_set_active (self->more, uses_folded || is_folded (self, self->entry));
  self->uses_folded = uses_folded;
}

void
pb_palette_mark_losses (PbPalette *self, const PbFormatTrial *trial)
{
  for (guint entry = 0; entry < self->counts->len; entry++)
    pb_widget_mark_loss (gtk_widget_get_ancestor (self->counts->pdata[entry], GTK_TYPE_BUTTON),
                         trial, pb_format_trial_loses_entry (trial, (int) entry));
}

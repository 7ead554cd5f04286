#include "pb-palette.h"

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

void
pb_palette_set_game (PbPalette *self, const PbGame *game)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 2,
                                "column-spacing", 2, NULL);
  int length = 0;
  int n_rows;
  int n_columns;
  gboolean named;

  self->editor = pb_game_get_editor (game);
  while (self->editor->palette[length].value != NULL)
    length++;

  /* Rows of about equal length, rather than a full one and a stub. */
  n_rows = MAX (1, (length + MAX_COLUMNS - 1) / MAX_COLUMNS);
  named = length > MAX_UNNAMED && length <= MAX_NAMED;
  n_columns = named ? NAMED_COLUMNS : (length + n_rows - 1) / n_rows;
  pb_widget_toggle_class (GTK_WIDGET (self), "named", named);
  for (int entry = 0; entry < length; entry++)
    gtk_grid_attach (grid, make_button (self, pb_game_get_view (game), entry, named),
                     entry % n_columns, entry / n_columns, 1, 1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

void
pb_palette_update_counts (PbPalette *self, gconstpointer body)
{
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
    }
}

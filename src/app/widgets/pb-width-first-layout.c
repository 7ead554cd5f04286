#include "pb-width-first-layout.h"

struct _PbWidthFirstLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (PbWidthFirstLayout, pb_width_first_layout, GTK_TYPE_LAYOUT_MANAGER)

static void
pb_width_first_layout_measure (GtkLayoutManager *manager,
                               GtkWidget *bin,
                               GtkOrientation orientation,
                               int for_size,
                               int *minimum,
                               int *natural,
                               int *minimum_baseline,
                               int *natural_baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (bin);

  if (child != NULL)
    gtk_widget_measure (child, orientation,
                        orientation == GTK_ORIENTATION_HORIZONTAL ? -1 : for_size, minimum, natural,
                        minimum_baseline, natural_baseline);
}

static void
pb_width_first_layout_allocate (GtkLayoutManager *manager,
                                GtkWidget *bin,
                                int width,
                                int height,
                                int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (bin);

  if (child != NULL)
    gtk_widget_allocate (child, width, height, baseline, NULL);
}

static void
pb_width_first_layout_class_init (PbWidthFirstLayoutClass *klass)
{
  GTK_LAYOUT_MANAGER_CLASS (klass)->measure = pb_width_first_layout_measure;
  GTK_LAYOUT_MANAGER_CLASS (klass)->allocate = pb_width_first_layout_allocate;
}

static void
pb_width_first_layout_init (PbWidthFirstLayout *self)
{
}

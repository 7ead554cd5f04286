#include "pb-chart-legend.h"

#include "pb-widgets.h"

#define N_MARKS (PB_CHART_MARK_FLAG + 1)

struct _PbChartLegend
{
  GtkBox parent_instance;

  GtkWidget *labels[N_MARKS];
};

G_DEFINE_FINAL_TYPE (PbChartLegend, pb_chart_legend, GTK_TYPE_BOX)

static void
draw_mark (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer mark)
{
  pb_chart_draw_mark (cr, pb_get_theme (), GPOINTER_TO_INT (mark),
                      (PbPoint){ width / 2.0, height / 2.0 });
}

static void
pb_chart_legend_class_init (PbChartLegendClass *klass)
{
}

static void
pb_chart_legend_init (PbChartLegend *self)
{
  gtk_box_set_spacing (GTK_BOX (self), 9);
  gtk_widget_add_css_class (GTK_WIDGET (self), "caption");
  for (int mark = 0; mark < N_MARKS; mark++)
    {
      GtkWidget *entry = g_object_new (GTK_TYPE_BOX, "spacing", 3, "visible", FALSE, NULL);
      GtkWidget *sample = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 20,
                                        "content-height", 14, "accessible-role",
                                        GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sample), draw_mark, GINT_TO_POINTER (mark),
                                      NULL);
      pb_widget_follow_theme (sample);
      self->labels[mark] = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      gtk_box_append (GTK_BOX (entry), sample);
      gtk_box_append (GTK_BOX (entry), self->labels[mark]);
      gtk_box_append (GTK_BOX (self), entry);
    }
}

void
pb_chart_legend_set (PbChartLegend *self, PbChartMark mark, const char *meaning)
{
  gtk_label_set_text (GTK_LABEL (self->labels[mark]), meaning != NULL ? meaning : "");
  gtk_widget_set_visible (gtk_widget_get_parent (self->labels[mark]), meaning != NULL);
}

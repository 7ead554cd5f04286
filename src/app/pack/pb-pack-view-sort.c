/* "Sort by Difficulty" */

#include "pb-pack-view-private.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

static int
compare_difficulty (gconstpointer a, gconstpointer b, gpointer calibrator)
{
  PbLevelItem *first = *(PbLevelItem *const *) a;
  PbLevelItem *second = *(PbLevelItem *const *) b;
  double lead = pb_calibrator_is_in_use (calibrator)
                  ? pb_calibrator_predict (calibrator, first).value
                      - pb_calibrator_predict (calibrator, second).value
                  : 0;

  return lead != 0 ? (lead < 0) - (lead > 0) : pb_level_item_compare_difficulty (first, second);
}

static void
on_sort (PbPackView *self)
{
  g_autoptr (GArray) indices = pb_pack_view_list_subjects (self);
  PbCalibrator *calibrator = pb_document_get_calibrator (self->document);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GPtrArray) items = g_ptr_array_new ();
  GPtrArray *levels;
  guint n_unrated;

  for (guint i = 0; i < indices->len; i++)
    {
      PbLevelItem *item = pb_document_get_item_at (self->document,
                                                   g_array_index (indices, guint, i));

      if (pb_pack_view_is_measuring (self, item))
        {
          pb_show_toast (GTK_WIDGET (self), FALSE,
                         _ ("The bot is still measuring these levels. Try again in a moment."));
          return;
        }
      if (pb_calibrator_is_in_use (calibrator) ? pb_calibrator_predict (calibrator, item).is_known
                                               : pb_level_item_is_rated (item))
        {
          g_ptr_array_add (items, item);
          g_array_append_val (places, g_array_index (indices, guint, i));
        }
    }

  g_ptr_array_sort_with_data (items, compare_difficulty, calibrator);
  levels = pb_document_new_replacements (self->document);
  for (guint i = 0; i < places->len; i++)
    levels->pdata[g_array_index (places, guint, i)] = pb_level_ref (
      pb_level_item_get_level (items->pdata[i]));
  pb_document_commit_levels (self->document, levels);

  if ((n_unrated = indices->len - places->len) > 0)
    pb_show_toast (GTK_WIDGET (self), FALSE,
                   ngettext ("%u level kept its place, since its rate is not known.",
                             "%u levels kept their places, since their rates are not known.",
                             n_unrated),
                   n_unrated);
}

void
pb_pack_view_class_install_sort (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, on_sort);
}

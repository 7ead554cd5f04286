#include "pb-marks.h"

#include "pb-widgets.h"

static const PbMark severity_marks[] = {
  [PB_SEVERITY_NONE] = { "pb-good-symbolic", PB_TONE_GOOD },
  [PB_SEVERITY_WARNING] = { "pb-warning-symbolic", PB_TONE_NEUTRAL },
  [PB_SEVERITY_ERROR] = { "pb-error-symbolic", PB_TONE_BAD },
  [PB_SEVERITY_FATAL] = { "pb-error-symbolic", PB_TONE_BAD },
};

PbMark
pb_level_item_get_mark (PbLevelItem *item)
{
  PbStanding standing = pb_level_item_get_standing (item);

  if (pb_level_item_get_severity (item) != PB_SEVERITY_NONE && standing != PB_STANDING_IMPOSSIBLE)
    return severity_marks[pb_level_item_get_severity (item)];
  if (!pb_level_item_is_tested (item) && standing != PB_STANDING_IMPOSSIBLE)
    standing = PB_STANDING_PENDING;
  return pb_standing_get_mark (standing);
}

void
pb_image_set_mark (GtkImage *image, PbMark mark)
{
  /* GTK would look the same icon up again, and lay the window out. */
  if (g_strcmp0 (gtk_image_get_icon_name (image), mark.icon) != 0)
    gtk_image_set_from_icon_name (image, mark.icon);
  pb_widget_set_tone (GTK_WIDGET (image), mark.tone);
}

void
pb_image_set_severity (GtkImage *image, PbSeverity severity)
{
  pb_image_set_mark (image, severity_marks[severity]);
}

void
pb_image_set_pending (GtkImage *image)
{
  pb_image_set_mark (image, pb_standing_get_mark (PB_STANDING_PENDING));
}

void
pb_widget_set_meaning (GtkWidget *mark, const char *meaning)
{
  pb_widget_update_tooltip (mark, meaning);
  pb_widget_set_label (mark, meaning);
}

void
pb_image_set_verdict (GtkImage *image, PbLevelItem *item)
{
  g_autofree char *verdict = pb_level_item_dup_verdict (item);

  pb_image_set_mark (image, pb_level_item_get_mark (item));
  pb_widget_set_meaning (GTK_WIDGET (image), verdict);
}

#include "pb-loss-mark.h"

#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MARK_CLASS "not-carried"
/* On a marked widget: its tooltip without the mark. */
#define PLAIN_TOOLTIP_DATA "pb-plain-tooltip"

static char *
describe (const PbFormatTrial *trial)
{
  /* Translators: %s is a file format. */
  return g_strdup_printf (_ ("%s cannot carry this, so an export would lose it."),
                          pb_format_get_title (pb_format_trial_get_format (trial)));
}

void
pb_widget_describe_loss (GtkWidget *widget, const PbFormatTrial *trial, gboolean is_lost)
{
  g_autofree char *sentence = is_lost ? describe (trial) : NULL;

  if (is_lost)
    gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    sentence, -1);
  else
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

void
pb_widget_mark_loss (GtkWidget *widget, const PbFormatTrial *trial, gboolean is_lost)
{
  g_autofree char *sentence = NULL;
  g_autofree char *tooltip = NULL;
  const char *plain;

  if (is_lost == gtk_widget_has_css_class (widget, MARK_CLASS))
    return;

  if (is_lost)
    {
      g_object_set_data_full (G_OBJECT (widget), PLAIN_TOOLTIP_DATA,
                              g_strdup (gtk_widget_get_tooltip_text (widget)), g_free);
      sentence = describe (trial);
    }

  plain = g_object_get_data (G_OBJECT (widget), PLAIN_TOOLTIP_DATA);
  tooltip = plain != NULL ? g_strjoin ("\n", plain, sentence, NULL) : g_strdup (sentence);
  gtk_widget_set_tooltip_text (widget, tooltip);
  pb_widget_toggle_class (widget, MARK_CLASS, is_lost);
  pb_widget_describe_loss (widget, trial, is_lost);
}

/* The mark on a control whose work the pack's target format cannot carry. */

#pragma once

#include "pb-format-trial.h"

#include <gtk/gtk.h>

/* Gives @widget the style class "not-carried", and names the format of @trial in its tooltip and
 * accessible description; or takes all that away. @trial may be NULL unless @is_lost. A mark is
 * taken away before another format's is given. */
void pb_widget_mark_loss (GtkWidget *widget, const PbFormatTrial *trial, gboolean is_lost);
/* The accessible description alone, for the control within a marked widget. */
void pb_widget_describe_loss (GtkWidget *widget, const PbFormatTrial *trial, gboolean is_lost);

#include "pb-variant-card.h"

#include "pb-measure-text.h"
#include "pb-thumbnail.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbVariantCard
{
  GtkButton parent_instance;

  PbThumbnail *picture;
  GtkLabel *reading;
  GtkLabel *changes;
  GtkWidget *standing;
  GtkWidget *standing_mark;
  GtkLabel *standing_label;

  PbVariant *variant;
};

G_DEFINE_FINAL_TYPE (PbVariantCard, pb_variant_card, GTK_TYPE_BUTTON)

static void
pb_variant_card_finalize (GObject *object)
{
  g_clear_pointer (&PB_VARIANT_CARD (object)->variant, pb_variant_free);

  G_OBJECT_CLASS (pb_variant_card_parent_class)->finalize (object);
}

static void
pb_variant_card_class_init (PbVariantCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_variant_card_finalize;

  g_type_ensure (PB_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-variant-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbVariantCard, picture);
  gtk_widget_class_bind_template_child (widget_class, PbVariantCard, reading);
  gtk_widget_class_bind_template_child (widget_class, PbVariantCard, changes);
  gtk_widget_class_bind_template_child (widget_class, PbVariantCard, standing);
  gtk_widget_class_bind_template_child (widget_class, PbVariantCard, standing_mark);
  gtk_widget_class_bind_template_child (widget_class, PbVariantCard, standing_label);
}

static void
pb_variant_card_init (PbVariantCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
format_value (const PbReading *reading)
{
  g_autofree char *value = pb_measure_format (&reading->measure, reading->value);

  if (!reading->is_known)
    return g_strdup ("?");
  return g_strconcat (reading->is_lower_bound ? "≥ " : "", value, NULL);
}

static void
show_reading (PbVariantCard *self, const PbReading *original)
{
  g_autofree char *before = format_value (original);
  g_autofree char *after = format_value (&self->variant->reading);
  /* Translators: a level's own figure, and that of a suggested board. */
  g_autofree char *markup = g_markup_printf_escaped (_ ("%s → <b>%s</b>"), before, after);

  gtk_label_set_markup (self->reading, markup);
}

static void
set_standing (PbVariantCard *self, const char *text, gboolean is_good)
{
  gtk_label_set_text (self->standing_label, text);
  gtk_widget_set_visible (self->standing_mark, is_good);
  pb_widget_toggle_class (self->standing, "dim-label", !is_good);
}

static void
show_standing (PbVariantCard *self, PbAim aim)
{
  const PbVariant *variant = self->variant;
  const PbMeasure *measure = &variant->reading.measure;
  PbInterval target;

  if (aim == PB_AIM_TARGET)
    set_standing (self, variant->reached ? _ ("On target") : _ ("Off target"), variant->reached);
  else if (!variant->reached)
    set_standing (self, aim == PB_AIM_EASIER ? _ ("Not clearly easier") : _ ("Not clearly harder"),
                  FALSE);
  else if (!pb_measure_get_target (measure, variant->level, &target))
    gtk_widget_set_visible (self->standing, FALSE);
  else if (pb_reading_meets_target (&variant->reading, pb_measure_widen_target (measure, target)))
    set_standing (self, _ ("On target"), TRUE);
  else
    set_standing (self, _ ("Off target"), FALSE);
}

static void
set_name (PbVariantCard *self)
{
  g_autofree char *name = g_strjoin (
    ", ", gtk_label_get_text (self->reading), gtk_label_get_text (self->changes),
    gtk_widget_get_visible (self->standing) ? gtk_label_get_text (self->standing_label) : NULL,
    NULL);

  pb_widget_set_label (GTK_WIDGET (self), name);
}

PbVariantCard *
pb_variant_card_new (const PbVariant *variant,
                     const PbReading *original,
                     PbAim aim,
                     guint n_broken_tests)
{
  PbVariantCard *self = g_object_new (PB_TYPE_VARIANT_CARD, NULL);
  guint n_cells = variant->cells->len;
  g_autofree char *changes = g_strdup_printf (
    ngettext ("%u cell changed", "%u cells changed", n_cells), n_cells);

  if (n_broken_tests > 0)
    {
      g_autofree char *cells = changes;
      g_autofree char *tests = g_strdup_printf (
        ngettext ("%u test would fail", "%u tests would fail", n_broken_tests), n_broken_tests);

      changes = g_strjoin ("\n", cells, tests, NULL);
    }

  self->variant = pb_variant_copy (variant);
  pb_thumbnail_set_crops (self->picture, TRUE);
  pb_thumbnail_set_level (self->picture, variant->level);
  pb_thumbnail_set_outlined (self->picture, self->variant->cells);
  gtk_label_set_text (self->changes, changes);
  show_reading (self, original);
  show_standing (self, aim);
  set_name (self);
  return self;
}

const PbVariant *
pb_variant_card_get_variant (PbVariantCard *self)
{
  return self->variant;
}

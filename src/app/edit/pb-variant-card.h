/* One suggested board in the gallery: a button with its picture and its figures. */

#pragma once

#include "pb-suggest.h"

#include <gtk/gtk.h>

#define PB_TYPE_VARIANT_CARD (pb_variant_card_get_type ())
G_DECLARE_FINAL_TYPE (PbVariantCard, pb_variant_card, PB, VARIANT_CARD, GtkButton)

/* @original is the reading of the level that @variant is one of. */
PbVariantCard *pb_variant_card_new (const PbVariant *variant,
                                    const PbReading *original,
                                    PbAim aim,
                                    guint n_broken_tests);
const PbVariant *pb_variant_card_get_variant (PbVariantCard *self);

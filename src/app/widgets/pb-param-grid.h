/* Compact layouts for parameters that are many numbers. */

#pragma once

#include "pb-param.h"

#include <gtk/gtk.h>

/* Makes the control for the number @param at the dotted @key. */
typedef GtkWidget *(*PbParamCellFunc) (gpointer user_data, const PbParam *param, const char *key);

/* Whether @param is a list of numbers with a fixed length, or a record of briefly named ones. */
gboolean pb_param_fits_grid (const PbParam *param);
/* Its numbers side by side, each under its label. @length is that of a list. */
GtkWidget *pb_param_grid_new (const PbParam *param,
                              const char *key,
                              guint length,
                              PbParamCellFunc make_cell,
                              gpointer user_data);

/* Whether @param is a record of records that all have the same few numbers. */
gboolean pb_param_fits_table (const PbParam *param);
/* A row for each of those records, and a column for each number. */
GtkWidget *pb_param_table_new (const PbParam *param,
                               const char *key,
                               PbParamCellFunc make_cell,
                               gpointer user_data);

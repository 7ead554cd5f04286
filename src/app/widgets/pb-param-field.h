/* The control for one value of the parameter schema.
 *
 * It emits "edited" (JsonNode *value), with NULL for "leave it unset", each time the user changes
 * it. The handler returns whether the value was taken; if not, the field is marked until it is.
 */

#pragma once

#include "pb-format-trial.h"
#include "pb-view.h"

#include <adwaita.h>

#define PB_TYPE_PARAM_FIELD (pb_param_field_get_type ())
G_DECLARE_FINAL_TYPE (PbParamField, pb_param_field, PB, PARAM_FIELD, AdwBin)

/* @param must not be a list or a record. @view supplies the pictures of letters. */
PbParamField *pb_param_field_new (const PbParam *param, const PbView *view);

/* A time of minutes that is stored in milliseconds is shown and typed as "10:00", and a number that
 * is among its PbParam.choices as that choice's label. These give the translated unit (or NULL) and
 * the text with which a field shows a @number of @param. */
const char *pb_param_field_get_unit (const PbParam *param);
char *pb_param_field_format (const PbParam *param, double number);

/* With a NULL @value it shows the default. */
void pb_param_field_set_value (PbParamField *self, JsonNode *value);

/* Makes a number's field as narrow as a table's cell, and gives it the accessible @name. It loses
 * its buttons; the arrow keys still step it. */
void pb_param_field_make_compact (PbParamField *self, const char *name);

/* Tells screen readers if @trial, which may be NULL, loses the dotted @key, and marks the choices
 * that it loses. */
void pb_param_field_set_trial (PbParamField *self, PbFormatTrial *trial, const char *key);

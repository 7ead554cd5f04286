/* Rows for the parameters of a schema, lists and tables included.
 *
 * It emits "edited" (const char *key, JsonNode *value) with a dotted key, and NULL to remove it.
 * The handler returns whether the value was taken, and shows the result with
 * pb_param_form_set_data().
 *
 * A group with none but PB_PARAM_ADVANCED keys is folded into one row. That opens when the data
 * comes to set one of them, and closes when it no longer does.
 */

#pragma once

#include "pb-format-trial.h"
#include "pb-view.h"

#include <adwaita.h>

#define PB_TYPE_PARAM_FORM (pb_param_form_get_type ())
G_DECLARE_FINAL_TYPE (PbParamForm, pb_param_form, PB, PARAM_FORM, AdwBin)

/* Shows the object @data. Rows are rebuilt only when the schema or a list's length changes. */
void pb_param_form_set_data (PbParamForm *self,
                             const PbParam *schema,
                             const PbView *view,
                             JsonNode *data);
/* Values that, like the defaults, are no reason to open a folded group. Call it first. */
void pb_param_form_set_usual (PbParamForm *self, JsonNode *data);
/* Marks the rows that @trial loses, or with NULL none. @prefix, which may be NULL, is the dotted
 * key of the form's data within a level's. */
void pb_param_form_set_trial (PbParamForm *self, PbFormatTrial *trial, const char *prefix);

/* A measure's values as designers read and type them: percents, seconds and clocks. */

#pragma once

#include "pb-measure.h"

/* For axes and spin buttons: what a value is multiplied by to be shown, and the translated unit
 * that it then has: "%", "s" or "". */
double pb_measure_get_shown_scale (const PbMeasure *measure);
const char *pb_measure_get_shown_unit (const PbMeasure *measure);
/* The decimals that are worth showing of values of about this size, once they are multiplied. */
int pb_measure_get_shown_digits (const PbMeasure *measure, double value);

/* "64%", "37", "0.42", "12.5 s" or "1:05" */
char *pb_measure_format (const PbMeasure *measure, double value);
/* "11.9–13.1 s", rounded outwards. */
char *pb_measure_format_interval (const PbMeasure *measure, PbInterval interval);
/* "40–60%", with all the digits that were typed. A single value stands alone. */
char *pb_measure_format_target (const PbMeasure *measure, PbInterval target);

/* These read what the others write, with or without the unit. They return FALSE for anything else,
 * and for a value out of range. */

gboolean pb_measure_parse (const PbMeasure *measure, const char *text, double *value);
/* From "40-60", or from "50" for the band that the tolerance makes around it. */
gboolean pb_measure_parse_target (const PbMeasure *measure, const char *text, PbInterval *target);

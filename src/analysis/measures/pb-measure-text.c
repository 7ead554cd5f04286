#include "pb-measure-text.h"

#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MINUTE_MS 60000
#define TARGET_DIGITS 2
/* Keeps 0.07 * 100 from being rounded up to 8. */
#define EPSILON 1e-9

double
pb_measure_get_shown_scale (const PbMeasure *measure)
{
  static const double scales[] = {
    [PB_UNIT_COUNT] = 1, [PB_UNIT_MS] = 0.001, [PB_UNIT_PERCENT] = 1, [PB_UNIT_SHARE] = 100
  };

  return scales[pb_measure_get_unit (measure)];
}

const char *
pb_measure_get_shown_unit (const PbMeasure *measure)
{
  PbUnit unit = pb_measure_get_unit (measure);

  /* Translators: seconds. */
  return unit == PB_UNIT_MS ? _ ("s") : unit == PB_UNIT_COUNT ? "" : "%";
}

int
pb_measure_get_shown_digits (const PbMeasure *measure, double value)
{
  if (pb_measure_is_rate (measure) || measure->kind == PB_MEASURE_DIFFICULTY)
    return 0;
  if (pb_measure_get_unit (measure) == PB_UNIT_MS)
    return value < MINUTE_MS ? 1 : 0;
  return value < 10 ? 2 : value < 100 ? 1 : 0;
}

static gboolean
is_clock (const PbMeasure *measure, double value)
{
  return pb_measure_get_unit (measure) == PB_UNIT_MS && value >= MINUTE_MS;
}

/* Takes @number. */
static char *
add_unit (const PbMeasure *measure, char *number)
{
  g_autofree char *bare = number;
  PbUnit unit = pb_measure_get_unit (measure);

  if (unit == PB_UNIT_COUNT)
    return g_steal_pointer (&bare);
  return g_strdup_printf (unit == PB_UNIT_MS ? _ ("%s s") : _ ("%s%%"), bare);
}

/* Takes both. */
static char *
join_ends (char *low, char *high)
{
  char *text = g_strconcat (low, "–", high, NULL);

  g_free (low);
  g_free (high);
  return text;
}

char *
pb_measure_format (const PbMeasure *measure, double value)
{
  double shown = value * pb_measure_get_shown_scale (measure);

  if (is_clock (measure, value))
    return pb_format_duration (value);

  /* "0%" and "100%" are kept for none and all. */
  if (pb_measure_is_rate (measure))
    shown = CLAMP (round (shown), value > 0, 100 - (value < 1));
  return add_unit (measure,
                   g_strdup_printf ("%.*f", pb_measure_get_shown_digits (measure, value), shown));
}

char *
pb_measure_format_interval (const PbMeasure *measure, PbInterval interval)
{
  int digits = pb_measure_get_shown_digits (measure, (interval.low + interval.high) / 2);
  double steps = pow (10, digits);
  double scale = pb_measure_get_shown_scale (measure);
  double low = floor (interval.low * scale * steps + EPSILON) / steps;
  double high = MAX (low, ceil (interval.high * scale * steps - EPSILON) / steps);

  if (is_clock (measure, (interval.low + interval.high) / 2))
    return join_ends (pb_format_duration (low / scale), pb_format_duration (high / scale));
  return add_unit (measure, join_ends (g_strdup_printf ("%.*f", digits, low),
                                       g_strdup_printf ("%.*f", digits, high)));
}

static char *
format_end (const PbMeasure *measure, double value, gboolean as_clock)
{
  double steps = pow (10, TARGET_DIGITS);

  if (as_clock)
    return pb_format_duration (value);
  return pb_text_format_local_number (round (value * pb_measure_get_shown_scale (measure) * steps)
                                      / steps);
}

char *
pb_measure_format_target (const PbMeasure *measure, PbInterval target)
{
  gboolean as_clock = is_clock (measure, target.high);
  char *text = format_end (measure, target.low, as_clock);

  if (target.high != target.low)
    text = join_ends (text, format_end (measure, target.high, as_clock));
  return as_clock ? text : add_unit (measure, text);
}

/* "65", "1:05" or "1:02:05" */
static gboolean
parse_seconds (const char *text, double *seconds)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 3);

  *seconds = 0;
  for (int i = 0; parts[i] != NULL; i++)
    {
      double part;

      if (!pb_text_parse_number (parts[i], &part) || part < 0 || (i > 0 && part >= 60))
        return FALSE;
      *seconds = 60 * *seconds + part;
    }
  return parts[0] != NULL;
}

gboolean
pb_measure_parse (const PbMeasure *measure, const char *text, double *value)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));
  const char *unit = pb_measure_get_shown_unit (measure);
  PbInterval range = pb_measure_get_range (measure);
  double shown;

  if (g_str_has_suffix (bare, unit))
    bare[strlen (bare) - strlen (unit)] = '\0';
  if (!(pb_measure_get_unit (measure) == PB_UNIT_MS ? parse_seconds (bare, &shown)
                                                    : pb_text_parse_number (bare, &shown)))
    return FALSE;

  *value = shown / pb_measure_get_shown_scale (measure);
  return *value >= range.low && *value <= MIN (range.high, PB_MAX_TARGET);
}

gboolean
pb_measure_parse_target (const PbMeasure *measure, const char *text, PbInterval *target)
{
  g_auto (GStrv) ends = g_regex_split_simple ("[-–]|\\.\\.", text, 0, 0);
  guint n_ends = g_strv_length (ends);
  PbInterval range = pb_measure_get_range (measure);
  double first;
  double last;

  if (n_ends == 0 || n_ends > 2 || !pb_measure_parse (measure, ends[0], &first)
      || !pb_measure_parse (measure, ends[n_ends - 1], &last))
    return FALSE;

  *target = (PbInterval){ MIN (first, last), MAX (first, last) };
  if (n_ends == 1)
    *target = pb_measure_widen_target (measure, *target);
  *target = (PbInterval){ MAX (target->low, range.low), MIN (target->high, range.high) };
  return TRUE;
}

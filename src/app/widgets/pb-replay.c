#include "pb-replay.h"

#include "pb-tune.h"

#include <glib/gi18n.h>

/* How long before a moment its replay starts. */
#define LEAD_IN_MS 3000

void
pb_show_replay (GtkWidget *widget, JsonNode *script)
{
  g_autofree char *text = pb_json_write_line (script);

  gtk_widget_activate_action (widget, "win.replay", "s", text);
}

void
pb_replay_set_number (JsonNode *script, const char *key, double value)
{
  pb_json_set (script, "variantKey", pb_json_string (key));
  pb_json_set (script, "variantValue", pb_json_number (value));
}

static PbLevel *
vary_number (JsonNode *script, PbLevel *level, char **note)
{
  const char *key = pb_json_text (pb_json_get (script, "variantKey"));
  JsonNode *value = pb_json_get (script, "variantValue");
  g_autofree char *label = NULL;
  PbLevel *variant;

  if (key == NULL || !pb_json_is_number (value))
    return NULL;

  variant = pb_level_with_number (level, key, json_node_get_double (value), NULL);
  if (variant == NULL)
    return NULL;

  label = pb_params_dup_label (pb_level_get_game (level)->params, key);
  *note = g_strdup_printf (_ ("With %s = %.10g"), label, json_node_get_double (value));
  return variant;
}

void
pb_replay_set_upgrade (JsonNode *script, const char *id, gboolean has_it)
{
  pb_json_set (script, has_it ? "variantWith" : "variantWithout", pb_json_string (id));
}

static PbLevel *
vary_upgrade (JsonNode *script, PbLevel *level, char **note)
{
  const PbUpgrades *upgrades = &pb_game_get_analysis (pb_level_get_game (level))->upgrades;
  const char *with = pb_json_text (pb_json_get (script, "variantWith"));
  const char *id = with != NULL ? with : pb_json_text (pb_json_get (script, "variantWithout"));
  int index = id != NULL && upgrades->choices != NULL ? pb_choices_find (upgrades->choices, id)
                                                      : -1;

  if (index < 0)
    return NULL;

  *note = g_strdup_printf (with != NULL ? _ ("With %s from the start") : _ ("Without %s"),
                           _ (upgrades->choices[index].label));
  return upgrades->isolate (level, index, with != NULL);
}

void
pb_replay_set_old_version (JsonNode *script, const PbLevel *version)
{
  pb_json_set (script, "variantData", pb_level_dup_data (version));
}

static PbLevel *
vary_data (JsonNode *script, PbLevel *level, char **note)
{
  JsonNode *data = pb_json_get (script, "variantData");
  PbLevel *variant = data != NULL
                       ? pb_level_new (pb_level_get_game (level), json_node_ref (data), NULL)
                       : NULL;

  if (variant != NULL)
    *note = g_strdup (_ ("On an older version of the level"));
  return variant;
}

PbLevel *
pb_replay_dup_level (JsonNode *script, PbLevel *level, char **note)
{
  PbLevel *variant = vary_number (script, level, note);

  if (variant == NULL)
    variant = vary_upgrade (script, level, note);
  if (variant == NULL)
    variant = vary_data (script, level, note);
  return variant != NULL ? variant : pb_level_ref (level);
}

void
pb_replay_set_moment (JsonNode *script, gint64 time_ms)
{
  if (time_ms > LEAD_IN_MS)
    pb_json_set (script, "watchFromMs", pb_json_int (time_ms - LEAD_IN_MS));
}

gint64
pb_replay_get_start (JsonNode *script)
{
  JsonNode *start = pb_json_get (script, "watchFromMs");

  return pb_json_is_number (start) ? json_node_get_int (start) : 0;
}

void
pb_replay_set_tester (JsonNode *script, const char *name, int seat)
{
  pb_json_set (script, "testerName", pb_json_string (name));
  pb_json_set (script, "testerSeat", pb_json_int (seat));
}

const char *
pb_replay_get_tester (JsonNode *script)
{
  return pb_json_text (pb_json_get (script, "testerName"));
}

int
pb_replay_get_seat (JsonNode *script)
{
  JsonNode *seat = pb_json_get (script, "testerSeat");

  return pb_json_is_number (seat) ? (int) json_node_get_int (seat) : 0;
}

#include "tetris-analysis.h"

#include "tetris-level.h"

gboolean
tetris_is_puzzle (gconstpointer body)
{
  const TetrisLevel *level = body;

  return level->sequence->len > 0 && (level->max_pieces > 0 || !tetris_level_draws_pieces (level));
}

/* An upgrade at its maximum is never offered, not even by a script. So a maximum of just what the
 * player starts with gives both runs the same cards. */
PbLevel *
tetris_isolate_upgrade (const PbLevel *level, int upgrade, gboolean has_it)
{
  const TetrisLevel *body = pb_level_get_body (level);
  const char *id = tetris_upgrade_choices[upgrade].value;
  g_autofree char *max_key = g_strdup_printf ("upgrades.%s.max", id);
  g_autoptr (PbLevel) started = NULL;
  JsonNode *start = pb_json_array ();
  int stack = 0;

  for (guint i = 0; i < body->start_upgrades->len; i++)
    if (body->start_upgrades->data[i] == upgrade)
      stack++;
    else
      pb_json_add (start,
                   pb_json_string (tetris_upgrade_choices[body->start_upgrades->data[i]].value));

  stack = has_it ? MAX (MIN (stack, body->upgrades[upgrade].max), 1) : 0;
  for (int i = 0; i < stack; i++)
    pb_json_add (start, pb_json_string (id));

  started = pb_level_with_param (level, "startUpgrades", start, NULL);
  /* The list may have been full. */
  return pb_level_with_param (started != NULL ? started : level, max_key, pb_json_int (stack),
                              NULL);
}

char *
tetris_dup_amount_key (int upgrade)
{
  return g_strdup_printf ("upgrades.%s.amount", tetris_upgrade_choices[upgrade].value);
}

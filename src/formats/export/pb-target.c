#include "pb-target.h"

#include "pb-export.h"

PbLevel *
pb_target_carry_level (const PbPack *pack, const PbFormat *format, PbLevel *level)
{
  g_autoptr (PbLevel) returned = NULL;
  g_autoptr (PbLosses) losses = pb_export_try_level (pack, format, level, &returned, NULL);
  g_autoptr (JsonNode) json = pb_level_to_json (level);
  g_autoptr (GError) error = NULL;
  PbReader reader = pb_reader_root (json, &error);

  if (losses == NULL)
    return NULL;

  pb_json_set (json, "data", pb_level_dup_data (returned));
  return pb_level_read (pb_level_get_game (level), &reader);
}

/* @level with the parameters of @model in place of those that are not the same in @carried. */
static PbLevel *
replace_lost_params (PbLevel *level, const PbLevel *carried, const PbLevel *model)
{
  const PbGame *game = pb_level_get_game (level);
  PbLevel *replaced = pb_level_ref (level);

  for (const PbParam *param = game->params; param->key != NULL; param++)
    {
      JsonNode *value = pb_json_get (pb_level_get_params (model), param->key);
      PbLevel *next;

      if (value == NULL
          || pb_json_equal (pb_json_get (pb_level_get_params (level), param->key),
                            pb_json_get (pb_level_get_params (carried), param->key)))
        continue;

      if ((next = pb_level_with_param (replaced, param->key, json_node_ref (value), NULL)) != NULL)
        {
          pb_level_unref (replaced);
          replaced = next;
        }
    }
  return replaced;
}

PbLevel *
pb_target_new_level (const PbPack *pack, const PbFormat *format)
{
  g_autoptr (PbLevel) usual = pb_level_new_default (pb_pack_get_game (pack));
  g_autoptr (PbLevel) carried = NULL;
  g_autoptr (PbLevel) modelled = NULL;
  g_autoptr (PbLosses) losses = pb_losses_new ();
  PbLevel *level;

  if (!pb_target_is_comparable (format) || format->is_board_alone
      || (carried = pb_target_carry_level (pack, format, usual)) == NULL
      || (pb_losses_add_data (losses, 0, format, usual, carried) && losses->len == 0))
    return g_steal_pointer (&usual);
  if (pb_pack_get_length (pack) == 0)
    return g_steal_pointer (&carried);

  modelled = replace_lost_params (usual, carried, pb_pack_get_level (pack, 0));
  level = pb_target_carry_level (pack, format, modelled);
  return level != NULL ? level : g_steal_pointer (&carried);
}

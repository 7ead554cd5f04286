#include "pb-campaign.h"

#include "pb-script.h"

gboolean
pb_campaign_is_complete (const PbCampaign *campaign, const PbPack *pack, const PbState *state)
{
  return state->status == PB_STATUS_WON && campaign->index + 1 >= pb_pack_get_length (pack);
}

gboolean
pb_campaign_advance (PbCampaign *campaign, const PbPack *pack, const PbState *state)
{
  const PbGame *game = pb_pack_get_game (pack);

  if (state->status != PB_STATUS_WON || pb_campaign_is_complete (campaign, pack, state))
    return FALSE;

  campaign->index++;
  campaign->has_carry = game->carry != NULL;
  if (campaign->has_carry)
    campaign->carry = game->carry (state);
  return TRUE;
}

static void
leg_clear (gpointer data)
{
  PbCampaignLeg *leg = data;

  pb_run_free (leg->run);
  g_clear_pointer (&leg->trace, json_node_unref);
}

static PbCampaignLeg
begin_leg (const PbCampaign *campaign, PbLevel *level, guint64 seed, gboolean with_trace)
{
  PbCampaignLeg leg = { pb_run_new (level, seed), with_trace ? pb_json_array () : NULL };

  pb_run_set_log (leg.run, (PbRunLog){ .trace = leg.trace });
  if (campaign->has_carry)
    pb_run_input (leg.run, 0, campaign->carry);
  return leg;
}

GArray *
pb_campaign_play (PbCampaign *campaign,
                  const PbPack *pack,
                  JsonNode *script,
                  gboolean with_trace,
                  GError **error)
{
  g_autoptr (GArray) legs = g_array_new (FALSE, FALSE, sizeof (PbCampaignLeg));
  GError *failure = NULL;
  PbReader root = pb_reader_root (script, &failure);
  PbReader actions = pb_reader_member (&root, "actions");
  guint64 seed = pb_script_read_seed (&root);
  gboolean goes_on = pb_reader_object (&root);
  guint n_played = 0;

  g_array_set_clear_func (legs, leg_clear);
  while (goes_on && failure == NULL
         && pb_level_check_playable (pb_pack_get_level (pack, campaign->index), &failure))
    {
      PbCampaignLeg leg = begin_leg (campaign, pb_pack_get_level (pack, campaign->index), seed,
                                     with_trace);
      const PbState *state = pb_run_get_state (leg.run);

      g_array_append_val (legs, leg);
      /* Actions beyond the end change nothing, but a mistake in them is still reported. */
      while (!(goes_on = pb_campaign_advance (campaign, pack, state))
             && n_played < pb_reader_length (&actions))
        {
          PbReader action = pb_reader_element (&actions, n_played++);

          pb_script_play_action (leg.run, &action);
        }
    }

  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return NULL;
    }
  return g_steal_pointer (&legs);
}

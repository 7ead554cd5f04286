/* A campaign: a pack's levels played in order, each win handing PbGame.carry to the next level. */

#pragma once

#include "pb-pack.h"
#include "pb-run.h"

/* How far a campaign has come. One begins with only @index set. */
typedef struct
{
  guint index; /* of the level that is being played */
  gboolean has_carry;
  PbInput carry; /* for seat 0, at that level's start */
} PbCampaign;

/* Whether @state, of the campaign's level, is a win on the last level of @pack. */
gboolean
pb_campaign_is_complete (const PbCampaign *campaign, const PbPack *pack, const PbState *state);
/* Moves on to the next level, if @state is a win and there is one. Returns whether it has. */
gboolean pb_campaign_advance (PbCampaign *campaign, const PbPack *pack, const PbState *state);

/* One level of a scripted campaign, as it was left. */
typedef struct
{
  PbRun *run;
  JsonNode *trace; /* NULL unless it was asked for */
} PbCampaignLeg;

/* Plays @script from the level of @campaign on, and leaves @campaign at the last one reached. The
 * action that wins a level ends there; the next one is the next level's first. Every level starts
 * on the script's seed. Returns a GArray of PbCampaignLeg. If it fails because a level cannot be
 * played, @campaign is at that level. */
GArray *pb_campaign_play (PbCampaign *campaign,
                          const PbPack *pack,
                          JsonNode *script,
                          gboolean with_trace,
                          GError **error);

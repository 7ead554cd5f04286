#include "pb-people-replays.h"

#include "pb-replay.h"

static JsonNode *
dup_script (const PbListedRun *listed)
{
  g_autofree char *name = pb_tester_dup_title (listed->tester);
  JsonNode *script = pb_tester_run_dup_script (listed->run);

  pb_replay_set_tester (script, name, listed->run->seat);
  return script;
}

void
pb_show_tester_replay (GtkWidget *widget, const PbListedRun *listed, gint64 moment_ms)
{
  g_autoptr (JsonNode) script = dup_script (listed);

  pb_replay_set_moment (script, moment_ms);
  pb_show_replay (widget, script);
}

void
pb_show_old_tester_replay (GtkWidget *widget, const PbListedRun *listed)
{
  g_autoptr (JsonNode) script = dup_script (listed);

  pb_replay_set_old_version (script, listed->run->version->level);
  pb_show_replay (widget, script);
}

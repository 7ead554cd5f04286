#include "thuai6-hud.h"

#include "thuai6-art-icons.h"
#include "thuai6-rules.h"
#include "thuai6-space.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define HURRY_MS 60000
/* A signal is about 1 where it is first heard; this many times as loud fills its meter. */
#define LOUDEST 12.0

static double
share (int part, int whole)
{
  return whole > 0 ? CLAMP ((double) part / whole, 0, 1) : 0;
}

static double
get_healing (const Thuai6State *state, const Thuai6Level *level, int patient)
{
  int missing = thuai6_traits_of (level, patient)->max_hp - state->players[patient].hp;

  return share (state->players[patient].heal_progress, MIN (level->numbers.heal_hp, missing));
}

double
thuai6_hud_get_progress (const Thuai6State *state, const Thuai6Level *level, int seat)
{
  const Thuai6Player *player = &state->players[seat];

  switch (player->activity)
    {
    case THUAI6_IDLE:
    case THUAI6_BEING_RESCUED:
    case THUAI6_OUT:
    case THUAI6_ESCAPED:
      return -1;
    case THUAI6_STUDYING:
      return share (state->objects[player->target].progress, level->numbers.generator_points);
    case THUAI6_OPENING_GATE:
      return share (state->objects[player->target].progress, level->numbers.gate_ms);
    case THUAI6_HEALING:
      return get_healing (state, level, player->target);
    case THUAI6_BEING_HEALED:
      return get_healing (state, level, seat);
    case THUAI6_ADDICTED:
      return share (player->addiction, thuai6_traits_of (level, seat)->max_addiction);
    default:
      return share (thuai6_now (state) - player->began_ms, player->ends_ms - player->began_ms);
    }
}

static void
set_meter (PbHudItem *item, double meter)
{
  item->has_meter = TRUE;
  item->meter = CLAMP (meter, 0, 1);
}

/* Rounded up, so that the last bit of health does not read as none. */
static PbHudItem *
add_percent (PbHud *hud, const char *label, const char *icon, double meter)
{
  PbHudItem *item = pb_hud_add (hud, label, icon, _ ("%d%%"), (int) ceil (100 * meter));

  set_meter (item, meter);
  return item;
}

static int
whole_seconds (int ms)
{
  return (MAX (ms, 0) + 999) / 1000;
}

static void
add_match (PbHud *hud, const Thuai6State *state, const Thuai6Level *level)
{
  int left_ms = level->numbers.match_ms - thuai6_now (state);
  int needed = level->numbers.generators_for_gates;
  PbHudItem *item;

  item = pb_hud_add (hud, _ ("Time left"), "clock", "%d:%02d", whole_seconds (left_ms) / 60,
                     whole_seconds (left_ms) % 60);
  item->tone = left_ms < HURRY_MS ? PB_TONE_BAD : PB_TONE_NONE;
  pb_hud_add (hud, _ ("Students’ score"), "students", "%d", thuai6_get_students_score (state));
  pb_hud_add (hud, _ ("Tricker’s score"), thuai6_icons_for_seat (level, THUAI6_TRICKER), "%d",
              state->players[THUAI6_TRICKER].score);
  item = pb_hud_add (hud, _ ("Generators finished, of those that the gates need"),
                     thuai6_palette[THUAI6_GENERATOR].value, "%d/%d", state->generators_done,
                     needed);
  item->tone = state->generators_done >= needed ? PB_TONE_GOOD : PB_TONE_NONE;
}

static void
add_condition (PbHud *hud, const Thuai6State *state, const Thuai6Level *level, int seat)
{
  const Thuai6Player *player = &state->players[seat];
  const Thuai6Traits *traits = thuai6_traits_of (level, seat);
  PbHudItem *item = pb_hud_add (hud, _ ("State"), thuai6_icons_for_seat (level, seat), "%s",
                                _ (thuai6_activities[player->activity].label));

  item->starts_group = TRUE;
  set_meter (item, thuai6_hud_get_progress (state, level, seat));
  if (player->activity == THUAI6_STUNNED || thuai6_is_down (player))
    item->tone = PB_TONE_BAD;
  if (seat == THUAI6_TRICKER)
    return;

  item = add_percent (hud, _ ("Health"), "heart", share (player->hp, traits->max_hp));
  item->tone = player->hp <= level->numbers.melee_damage ? PB_TONE_BAD : PB_TONE_NONE;
  item = add_percent (hud, _ ("Addiction"), "phone",
                      share (player->addiction, traits->max_addiction));
  item->tone = thuai6_is_down (player) ? PB_TONE_BAD : PB_TONE_NONE;
}

static void
add_props (PbHud *hud, const Thuai6Player *player)
{
  for (int slot = 0; slot < THUAI6_N_SLOTS; slot++)
    {
      Thuai6Prop prop = player->props[slot];

      pb_hud_add (hud,
                  prop == THUAI6_PROP_NONE ? _ ("No prop")
                                           : _ (thuai6_prop_choices[prop - THUAI6_PROP_KEY3].label),
                  thuai6_icons_for_prop (prop), "%s", "");
    }
}

static void
add_skills (PbHud *hud, const Thuai6State *state, const Thuai6Level *level, int seat)
{
  static const char *const keys[THUAI6_MAX_SKILLS] = { "B", "N", "M" };

  for (int slot = 0; slot < THUAI6_MAX_SKILLS; slot++)
    {
      Thuai6Skill skill = thuai6_traits_of (level, seat)->skills[slot];
      int left_ms = state->players[seat].skill_ready_ms[slot] - thuai6_now (state);
      PbHudItem *item;

      if (skill == THUAI6_SKILL_NONE)
        continue;

      item = pb_hud_add (hud, _ (thuai6_skills[skill].label), thuai6_icons_for_skill (skill), "%s",
                         keys[slot]);
      item->is_on_button = TRUE;
      set_meter (item, 1 - share (left_ms, thuai6_skills[skill].cooldown_ms));
      if (left_ms > 0)
        /* Translators: a key, and the seconds until its skill is ready. */
        g_snprintf (item->text, sizeof item->text, _ ("%s %d s"), keys[slot],
                    whole_seconds (left_ms));
      else
        item->tone = PB_TONE_GOOD;
    }
}

static void
add_signal (PbHud *hud, const char *label, const char *icon, int thousandths)
{
  double volume = thousandths / 1000.0;
  PbHudItem *item = volume < 100 ? pb_hud_add (hud, label, icon, "%.1f", volume)
                                 : pb_hud_add (hud, label, icon, "99+");

  set_meter (item, log1p (volume) / log1p (LOUDEST));
}

static void
add_signals (PbHud *hud, const Thuai6State *state, const Thuai6Level *level, int seat)
{
  if (seat != THUAI6_TRICKER)
    {
      add_signal (hud, _ ("Music: the tricker is near"), "heartbeat",
                  thuai6_hear (state, level, seat, THUAI6_BGM_TRICKER_NEAR));
      return;
    }

  add_signal (hud, _ ("Music: a student is near"), "footsteps",
              thuai6_hear (state, level, seat, THUAI6_BGM_STUDENT_NEAR));
  add_signal (hud, _ ("Music: someone is studying"), "pencil",
              thuai6_hear (state, level, seat, THUAI6_BGM_STUDYING));
}

/* Who has left the match is no secret, but the tricker must see a student to know the rest. */
static gboolean
knows_condition (const Thuai6State *state, const Thuai6Level *level, int viewer, int seat)
{
  return viewer < 0 || state->base.status != PB_STATUS_PLAYING
         || thuai6_is_gone (&state->players[seat])
         || thuai6_knows_player (state, level, viewer, seat);
}

static void
add_student (PbHud *hud, const Thuai6State *state, const Thuai6Level *level, int viewer, int seat)
{
  const Thuai6Player *player = &state->players[seat];
  const char *name = _ (thuai6_occupation_choice (level->occupations[seat])->label);
  const char *icon = thuai6_icons_for_seat (level, seat);
  PbHudItem *item;

  if (!knows_condition (state, level, viewer, seat))
    {
      pb_hud_add (hud, name, icon, "%s", _ ("Unseen"));
      return;
    }

  if (player->hp > 0 && !thuai6_is_gone (player))
    {
      add_percent (hud, name, icon, share (player->hp, thuai6_traits_of (level, seat)->max_hp));
      return;
    }

  item = pb_hud_add (hud, name, icon, "%s", _ (thuai6_activities[player->activity].label));
  item->tone = player->activity == THUAI6_ESCAPED ? PB_TONE_GOOD : PB_TONE_BAD;
  if (thuai6_is_down (player))
    set_meter (item, share (player->addiction, thuai6_traits_of (level, seat)->max_addiction));
}

void
thuai6_hud_fill (const PbState *base, gconstpointer body, int seat, PbHud *hud)
{
  const Thuai6State *state = (const Thuai6State *) base;
  int first_student;

  add_match (hud, state, body);
  first_student = hud->length;
  for (int student = 0; student < THUAI6_N_STUDENTS; student++)
    add_student (hud, state, body, seat, student);
  hud->items[first_student].starts_group = TRUE;
  if (seat < 0)
    return;

  add_condition (hud, state, body, seat);
  add_props (hud, &state->players[seat]);
  add_skills (hud, state, body, seat);
  add_signals (hud, state, body, seat);
}

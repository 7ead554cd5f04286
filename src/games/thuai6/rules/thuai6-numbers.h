/* The rule numbers, in the one table that a level's "rules" object overrides. */

#pragma once

#include <glib.h>

/* NUMBER (field, key, default, least, greatest, label, unit) */
/* clang-format off */
#define THUAI6_EACH_NUMBER(NUMBER) \
  NUMBER (match_ms,             "matchMs",            600000,  1000, 3600000,    N_("Match length"),              N_("ms")) \
  NUMBER (student_speed_percent,"studentSpeed",       100,     10,   500,        N_("Students’ speed"),           "%") \
  NUMBER (tricker_speed_percent,"trickerSpeed",       100,     10,   500,        N_("Tricker’s speed"),           "%") \
  NUMBER (generator_points,     "generatorPoints",    8180000, 1000, 1000000000, N_("Generator size"),            NULL) \
  NUMBER (generators_for_gates, "generatorsForGates", 7,       1,    100,        N_("Generators for the gates"),  NULL) \
  NUMBER (generators_for_exit,  "generatorsForExit",  3,       1,    100,        N_("Generators for the hidden exit"), NULL) \
  NUMBER (gate_ms,              "gateMs",             18000,   10,   600000,     N_("Opening a gate"),            N_("ms")) \
  NUMBER (door_ms,              "doorMs",             2500,    10,   600000,     N_("Opening or locking a door"), N_("ms")) \
  NUMBER (chest_ms,             "chestMs",            10000,   10,   600000,     N_("Opening a chest"),           N_("ms")) \
  NUMBER (rescue_ms,            "rescueMs",           1000,    10,   600000,     N_("Waking"),                    N_("ms")) \
  NUMBER (heal_hp,              "healHp",             1500000, 1,    30000000,   N_("Health per healing"),        NULL) \
  NUMBER (melee_damage,         "meleeDamage",        1500000, 0,    30000000,   N_("Melee damage"),              NULL) \
  NUMBER (knife_damage,         "knifeDamage",        1200000, 0,    30000000,   N_("Knife damage"),              NULL) \
  NUMBER (bomb_damage,          "bombDamage",         1800000, 0,    30000000,   N_("Bomb damage"),               NULL) \
  NUMBER (bomblet_damage,       "bombletDamage",      900000,  0,    30000000,   N_("Bomblet damage"),            NULL) \
  NUMBER (melee_wind_up_ms,     "meleeWindUpMs",      611,     280,  10000,      N_("Melee wind-up"),             N_("ms")) \
  NUMBER (melee_backswing_ms,   "meleeBackswingMs",   818,     0,    60000,      N_("Backswing after a miss"),    N_("ms")) \
  NUMBER (hit_recovery_ms,      "hitRecoveryMs",      3700,    0,    60000,      N_("Backswing after a hit"),     N_("ms")) \
  NUMBER (hit_stun_ms,          "hitStunMs",          4130,    0,    60000,      N_("Stun from a hit"),           N_("ms")) \
  NUMBER (bomblet_stun_ms,      "bombletStunMs",      3070,    0,    60000,      N_("Stun from a bomblet"),       N_("ms")) \
  NUMBER (howl_stun_ms,         "howlStunMs",         6110,    0,    60000,      N_("Stun from a howl"),          N_("ms")) \
  NUMBER (howl_backswing_ms,    "howlBackswingMs",    3070,    0,    60000,      N_("Backswing after a howl"),    N_("ms")) \
  NUMBER (charge_stun_ms,       "chargeStunMs",       7220,    0,    60000,      N_("Stun from a charge"),        N_("ms")) \
  NUMBER (charge_recoil_ms,     "chargeRecoilMs",     2090,    0,    60000,      N_("Charger’s own stun"),        N_("ms")) \
  NUMBER (punish_stun_ms,       "punishStunMs",       3070,    0,    60000,      N_("Stun from a punishment"),    N_("ms")) \
  NUMBER (prop_ms,              "propMs",             10000,   10,   600000,     N_("A prop lasts"),              N_("ms")) \
  NUMBER (prop_hp,              "propHp",             1500000, 0,    30000000,   N_("Health from a prop"),        NULL) \
  NUMBER (prop_damage,          "propDamage",         1800000, 0,    30000000,   N_("Extra damage from a prop"),  NULL) \
  NUMBER (spear_damage,         "spearDamage",        900000,  0,    30000000,   N_("Extra damage from a spear"), NULL) \
  NUMBER (escape_score,         "escapeScore",        1000,    0,    100000,     N_("Score for escaping"),        NULL) \
  NUMBER (out_score,            "outScore",           1000,    0,    100000,     N_("Score for a drop-out"),      NULL) \
  NUMBER (addiction_score,      "addictionScore",     50,      0,    100000,     N_("Score for an addiction"),    NULL) \
  NUMBER (rescue_score,         "rescueScore",        100,     0,    100000,     N_("Score for waking"),          NULL) \
  NUMBER (stun_score,           "stunScore",          25,      0,    100000,     N_("Score for stunning a student"), NULL) \
  NUMBER (generator_score,      "generatorScore",     25,      0,    100000,     N_("Score for finishing a generator"), NULL)
/* clang-format on */

#define THUAI6_NUMBER_FIELD(field, key, fallback, min, max, label, unit) int field;

typedef struct
{
  THUAI6_EACH_NUMBER (THUAI6_NUMBER_FIELD)
  gboolean
    clairaudience; /* the tricker's AddLifeOrClairaudience reveals, rather than adding damage */
} Thuai6Numbers;

#include "thuai6-cast.h"

#include <glib/gi18n-lib.h>

/* clang-format off */
const Thuai6Traits thuai6_traits[] = {
  /*                      speed climb health    addiction study heal view   alert  hide chest */
  [THUAI6_TEACHER]    = {  952,  635, 30000000, 600000,   0,    70,  9000,  7500,  50,  100, { THUAI6_SKILL_PUNISH } },
  [THUAI6_ATHLETE]    = { 1397, 1524,  3000000,  54000,   60,   80,  11000, 15000, 90,  100, { THUAI6_SKILL_CHARGE } },
  [THUAI6_STRAIGHT_A] = { 1016, 1058,  3300000,  78000,   110,  80,  9000,  13500, 90,  100, { THUAI6_SKILL_WRITE_ANSWERS } },
  [THUAI6_SUNSHINE]   = { 1270, 1270,  3200000,  66000,   100,  200, 10000, 15000, 100, 100, { THUAI6_SKILL_ROUSE, THUAI6_SKILL_ENCOURAGE, THUAI6_SKILL_INSPIRE } },
  [THUAI6_ASSASSIN]   = { 1653, 1270,  0,        0,       0,    0,   18000, 22100, 150, 100, { THUAI6_SKILL_INVISIBLE, THUAI6_SKILL_KNIFE } },
  [THUAI6_KLEE]       = { 1503, 1270,  0,        0,       0,    0,   15000, 17000, 100, 110, { THUAI6_SKILL_BOMB } },
  [THUAI6_NOISY]      = { 1608, 1397,  0,        0,       0,    0,   15000, 15300, 80,  100, { THUAI6_SKILL_HOWL } },
};
/* clang-format on */

const Thuai6SkillInfo thuai6_skills[] = {
  [THUAI6_SKILL_INVISIBLE] = { N_ ("Invisibility"), .cooldown_ms = 30000, .duration_ms = 6000 },
  [THUAI6_SKILL_KNIFE] = { N_ ("Knife"), .cooldown_ms = 20000, .duration_ms = 1000 },
  [THUAI6_SKILL_BOMB] = { N_ ("Bouncing Bomb"), .cooldown_ms = 15000, .duration_ms = 3000 },
  [THUAI6_SKILL_HOWL] = { N_ ("Howl"), .cooldown_ms = 25000 },
  [THUAI6_SKILL_CHARGE] = { N_ ("Charge"), .cooldown_ms = 24000, .duration_ms = 5000 },
  [THUAI6_SKILL_PUNISH] = { N_ ("Punish"), .cooldown_ms = 30000 },
  [THUAI6_SKILL_WRITE_ANSWERS] = { N_ ("Write Answers"), .cooldown_ms = 30000 },
  [THUAI6_SKILL_ROUSE] = { N_ ("Rouse"), .cooldown_ms = 60000 },
  [THUAI6_SKILL_ENCOURAGE] = { N_ ("Encourage"), .cooldown_ms = 60000 },
  [THUAI6_SKILL_INSPIRE] = { N_ ("Inspire"), .cooldown_ms = 60000 },
};

const PbChoice thuai6_student_choices[] = {
  { "Teacher", N_ ("Teacher") },
  { "Athlete", N_ ("Athlete") },
  { "StraightAStudent", N_ ("Straight-A Student") },
  { "Sunshine", N_ ("Sunshine") },
  { NULL },
};

const PbChoice thuai6_tricker_choices[] = {
  { "Assassin", N_ ("Assassin") },
  { "Klee", N_ ("Klee") },
  { "ANoisyPerson", N_ ("Noisy Person") },
  { NULL },
};

const PbChoice thuai6_prop_choices[] = {
  { "Key3", N_ ("Key to building 3") },
  { "Key5", N_ ("Key to building 5") },
  { "Key6", N_ ("Key to building 6") },
  { "AddSpeed", N_ ("Speed") },
  { "AddLifeOrClairaudience", N_ ("Extra life or damage") },
  { "AddHpOrAp", N_ ("Health or damage") },
  { "ShieldOrSpear", N_ ("Shield or spear") },
  { "RecoveryFromDizziness", N_ ("Recovery from a stun") },
  { NULL },
};

const PbChoice *
thuai6_occupation_choice (Thuai6Occupation occupation)
{
  return occupation < THUAI6_ASSASSIN ? &thuai6_student_choices[occupation]
                                      : &thuai6_tricker_choices[occupation - THUAI6_ASSASSIN];
}

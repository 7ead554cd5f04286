/* Who and what takes part: occupations, their skills, and props. */

#pragma once

#include "pb-param.h"

#define THUAI6_N_STUDENTS 4
#define THUAI6_TRICKER 4 /* the seat */
#define THUAI6_N_SEATS 5
#define THUAI6_MAX_SKILLS 3

typedef enum
{
  THUAI6_TEACHER,
  THUAI6_ATHLETE,
  THUAI6_STRAIGHT_A,
  THUAI6_SUNSHINE,
  THUAI6_ASSASSIN,
  THUAI6_KLEE,
  THUAI6_NOISY,
} Thuai6Occupation;

typedef enum
{
  THUAI6_SKILL_NONE,
  THUAI6_SKILL_INVISIBLE,
  THUAI6_SKILL_KNIFE,
  THUAI6_SKILL_BOMB,
  THUAI6_SKILL_HOWL,
  THUAI6_SKILL_CHARGE,
  THUAI6_SKILL_PUNISH,
  THUAI6_SKILL_WRITE_ANSWERS,
  THUAI6_SKILL_ROUSE,
  THUAI6_SKILL_ENCOURAGE,
  THUAI6_SKILL_INSPIRE,
} Thuai6Skill;

typedef enum
{
  THUAI6_PROP_NONE,
  THUAI6_PROP_KEY3,
  THUAI6_PROP_KEY5,
  THUAI6_PROP_KEY6,
  THUAI6_PROP_SPEED,
  THUAI6_PROP_LIFE,
  THUAI6_PROP_HP,
  THUAI6_PROP_SHIELD,
  THUAI6_PROP_RECOVERY,
} Thuai6Prop;

typedef struct
{
  int speed_per_s;
  int climb_per_s;
  int max_hp;
  int max_addiction;
  int study_per_ms;
  int heal_per_ms;
  int view;
  int alert;
  int concealment_percent;
  int chest_speed_percent;
  Thuai6Skill skills[THUAI6_MAX_SKILLS];
} Thuai6Traits;

typedef struct
{
  const char *label;
  int cooldown_ms;
  int duration_ms; /* 0 if it acts at once */
} Thuai6SkillInfo;

/* By Thuai6Occupation and Thuai6Skill. */
extern const Thuai6Traits thuai6_traits[];
extern const Thuai6SkillInfo thuai6_skills[];

/* From THUAI6_TEACHER, THUAI6_ASSASSIN and THUAI6_PROP_KEY3 on. */
extern const PbChoice thuai6_student_choices[];
extern const PbChoice thuai6_tricker_choices[];
extern const PbChoice thuai6_prop_choices[];

const PbChoice *thuai6_occupation_choice (Thuai6Occupation occupation);

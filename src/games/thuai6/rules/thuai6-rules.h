/* The rules of THUAI6: what others may call. The parts share thuai6-match.h. */

#pragma once

#include "thuai6-space.h"

typedef struct
{
  int range; /* from the attacker's centre; a bullet starts THUAI6_MUZZLE out */
  int speed_per_s;
  int blast;
  int cooldown_ms;
  gboolean hurts_generators;
} Thuai6WeaponInfo;

#define THUAI6_MUZZLE (THUAI6_RADIUS + THUAI6_BULLET_RADIUS)
#define THUAI6_BOMB_WIND_UP_MS 763

/* By Thuai6Weapon. */
extern const Thuai6WeaponInfo thuai6_weapons[];
/* By Thuai6Activity: each state's name in scripts, and its label. */
extern const PbChoice thuai6_activities[];

/* What an attack would fire now. */
Thuai6Weapon thuai6_get_weapon (const Thuai6State *state);
/* With every buff. */
int thuai6_get_speed (const Thuai6State *state, const Thuai6Level *level, int seat);
int thuai6_get_students_score (const Thuai6State *state);

/* For a command from THUAI6_COMMAND_STUDY to THUAI6_COMMAND_OPEN_CHEST: the object or seat that it
 * would act on if @seat gave it now, or -1 if it would be ignored. */
int thuai6_find_target (const Thuai6State *state,
                        const Thuai6Level *level,
                        int seat,
                        Thuai6Command command);
/* The index of a loose prop in @seat's cell that is @prop, or with none, any; -1 if there is none.
 */
int thuai6_find_loose_prop (const Thuai6State *state, int seat, Thuai6Prop prop);

gsize thuai6_state_size (gconstpointer body);
void thuai6_start (PbState *base, gconstpointer body, guint64 seed);
void thuai6_input (PbState *base, gconstpointer body, int seat, PbInput input, PbEvents *events);
gboolean thuai6_step (PbState *base, gconstpointer body, PbEvents *events);
/* FALSE while a stun, an attack or a climb must be waited out. */
gboolean thuai6_takes_input (const PbState *base, gconstpointer body, int seat);

/* The health or the number of generators that the set-up @input from @seat asks for. */
int thuai6_get_setup_amount (const Thuai6Level *level, int seat, PbInput input);

/* THUAI6's actions and state as JSON: the members of PbGame with the same names. */
gboolean
thuai6_read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action);
void thuai6_write_action (const PbAction *action, gconstpointer body, JsonNode *json);
gboolean thuai6_holds (const PbAction *action, const PbState *pressed, const PbState *state);
void thuai6_write_state (const PbState *base, gconstpointer body, JsonNode *json);

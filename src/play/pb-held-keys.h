/* The controls that a person holds down, as the bits that PbControls.steer reads. */

#pragma once

#include "pb-view.h"

#define PB_MAX_KEYS_DOWN 16

/* Zeroed, it has no key down. */
typedef struct
{
  int n_down;
  struct
  {
    guint code;
    const PbControl *control;
  } down[PB_MAX_KEYS_DOWN];
  guint tapped;
  guint tilt; /* bits from PbControls.tilt, which count as held; the caller sets them */
  guint last_held;
  gboolean touched;
} PbHeldKeys;

/* The control among @controls (may be NULL) that has the X key name @name, or NULL. */
const PbControl *pb_controls_find (const PbControl *controls, const char *name);

/* @code tells one key or finger from another. Returns FALSE if it is down already, as a key that
 * repeats is. */
gboolean pb_held_keys_press (PbHeldKeys *keys, guint code, const PbControl *control);
/* Returns what @code was pressed for, or NULL if it is not down. */
const PbControl *pb_held_keys_release (PbHeldKeys *keys, guint code);
/* For when the focus leaves: a key that is held then never reports its release. */
void pb_held_keys_release_all (PbHeldKeys *keys);

/* The bits of the controls that are down. A tap that is over counts once too, so that none is lost
 * between two ticks. @changed gets whether they differ from the last call's. */
guint pb_held_keys_poll (PbHeldKeys *keys, gboolean *changed);
/* Makes the next poll report a change. */
void pb_held_keys_touch (PbHeldKeys *keys);
/* For a new game, which should not begin with what was pressed after the last one. */
void pb_held_keys_forget_taps (PbHeldKeys *keys);

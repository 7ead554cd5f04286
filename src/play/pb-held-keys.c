#include "pb-held-keys.h"

#include <string.h>

static gboolean
has_word (const char *words, const char *word)
{
  while (*words != '\0')
    {
      gsize length = strcspn (words, " ");

      if (length == strlen (word) && strncmp (words, word, length) == 0)
        return TRUE;
      words += length + strspn (words + length, " ");
    }
  return FALSE;
}

const PbControl *
pb_controls_find (const PbControl *controls, const char *name)
{
  for (const PbControl *control = controls; control != NULL && control->keys != NULL; control++)
    if (has_word (control->keys, name))
      return control;
  return NULL;
}

static int
find_code (const PbHeldKeys *keys, guint code)
{
  for (int i = 0; i < keys->n_down; i++)
    if (keys->down[i].code == code)
      return i;
  return -1;
}

gboolean
pb_held_keys_press (PbHeldKeys *keys, guint code, const PbControl *control)
{
  if (find_code (keys, code) >= 0 || keys->n_down == PB_MAX_KEYS_DOWN)
    return FALSE;

  keys->down[keys->n_down].code = code;
  keys->down[keys->n_down++].control = control;
  keys->tapped |= control->held;
  return TRUE;
}

const PbControl *
pb_held_keys_release (PbHeldKeys *keys, guint code)
{
  int index = find_code (keys, code);
  const PbControl *control;

  if (index < 0)
    return NULL;

  control = keys->down[index].control;
  keys->down[index] = keys->down[--keys->n_down];
  return control;
}

void
pb_held_keys_release_all (PbHeldKeys *keys)
{
  keys->n_down = 0;
  keys->tapped = 0;
}

guint
pb_held_keys_poll (PbHeldKeys *keys, gboolean *changed)
{
  guint held = keys->tapped | keys->tilt;

  for (int i = 0; i < keys->n_down; i++)
    held |= keys->down[i].control->held;

  *changed = keys->touched || held != keys->last_held;
  keys->touched = FALSE;
  keys->tapped = 0;
  keys->last_held = held;
  return held;
}

void
pb_held_keys_touch (PbHeldKeys *keys)
{
  keys->touched = TRUE;
}

void
pb_held_keys_forget_taps (PbHeldKeys *keys)
{
  keys->tapped = 0;
}

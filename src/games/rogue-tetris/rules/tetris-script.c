#include "tetris-rules.h"

static const PbChoice keys[] = {
  [TETRIS_KEY_LEFT] = { "left" },
  [TETRIS_KEY_RIGHT] = { "right" },
  [TETRIS_KEY_SOFT_DROP] = { "softDrop" },
  [TETRIS_KEY_ROTATE] = { "rotate" },
  [TETRIS_KEY_HARD_DROP] = { "hardDrop" },
  [TETRIS_KEY_HOLD] = { "hold" },
  { NULL },
};

static const PbChoice held_keys[] = { { "left" }, { "right" }, { "softDrop" }, { NULL } };

static const PbChoice commands[] = {
  [TETRIS_COMMAND_NONE] = { "keysDown" },
  [TETRIS_COMMAND_PRESS] = { "press" },
  [TETRIS_COMMAND_CHOOSE] = { "choose" },
  [TETRIS_COMMAND_PICK] = { "pick" },
  [TETRIS_SETUP_GRANT] = { "grant" },
  [TETRIS_SETUP_LEVEL_UP] = { "levelUp" },
  { NULL },
};

static guint
read_held (const PbReader *reader)
{
  PbReader list = pb_reader_member (reader, "keys");
  guint held = 0;

  for (guint i = 0; i < pb_reader_length (&list); i++)
    {
      PbReader key = pb_reader_element (&list, i);

      held |= 1U << pb_reader_choice (&key, NULL, held_keys);
    }
  return held;
}

gboolean
tetris_read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action)
{
  int command = pb_choices_find (commands, type);
  PbInput *input = &action->input;

  if (command < 0)
    return FALSE;

  input->command = command;
  if (command == TETRIS_COMMAND_NONE)
    input->held = read_held (reader);
  else if (command == TETRIS_COMMAND_PRESS)
    input->a = pb_reader_choice (reader, "key", keys);
  else if (command == TETRIS_COMMAND_PICK)
    input->a = pb_reader_int (reader, "card", 1, TETRIS_MAX_CHOICES) - 1;
  else if (command != TETRIS_SETUP_LEVEL_UP)
    input->a = pb_reader_choice (reader, "upgrade", tetris_upgrade_choices);
  return TRUE;
}

static JsonNode *
held_to_json (guint held)
{
  JsonNode *list = pb_json_array ();

  for (TetrisKey key = 0; key < TETRIS_N_HELD_KEYS; key++)
    if (held & (1U << key))
      pb_json_add (list, pb_json_string (held_keys[key].value));
  return list;
}

void
tetris_write_action (const PbAction *action, gconstpointer body, JsonNode *json)
{
  PbInput input = action->input;

  pb_json_set (json, "type", pb_json_string (commands[input.command].value));
  if (input.command == TETRIS_COMMAND_NONE)
    pb_json_set (json, "keys", held_to_json (input.held));
  else if (input.command == TETRIS_COMMAND_PRESS)
    pb_json_set (json, "key", pb_json_string (keys[input.a].value));
  else if (input.command == TETRIS_COMMAND_PICK)
    pb_json_set (json, "card", pb_json_int (input.a + 1));
  else if (input.command != TETRIS_SETUP_LEVEL_UP)
    pb_json_set (json, "upgrade", pb_json_string (tetris_upgrade_choices[input.a].value));
}

static JsonNode *
kind_to_json (TetrisKind kind)
{
  return pb_json_string (kind != TETRIS_NONE ? (char[]){ TETRIS_LETTERS[kind], '\0' } : NULL);
}

static void
write_pieces (const TetrisState *state, const TetrisLevel *level, JsonNode *json)
{
  TetrisKind previews[TETRIS_MAX_PREVIEWS];
  PbCell cells[TETRIS_BOX];
  int n_previews = tetris_get_previews (state, level, previews);
  int n_cells = tetris_piece_get_cells (state->piece, cells);
  JsonNode *list;

  pb_json_set (json, "pieces", pb_json_int (state->pieces));
  pb_json_set (json, "piece", kind_to_json (state->piece.kind));
  list = pb_json_set (json, "pieceCells", pb_json_array ());
  for (int i = 0; i < n_cells; i++)
    pb_json_add (list, pb_json_cell (cells[i]));

  list = pb_json_set (json, "next", pb_json_array ());
  for (int i = 0; i < n_previews; i++)
    pb_json_add (list, kind_to_json (previews[i]));
  pb_json_set (json, "held", kind_to_json (state->held));
}

void
tetris_write_state (const PbState *base, gconstpointer body, JsonNode *json)
{
  const TetrisState *state = (const TetrisState *) base;
  JsonNode *upgrades;
  JsonNode *choices;

  pb_json_set (json, "board", tetris_board_to_json (&state->board, 0));
  pb_json_set (json, "score", pb_json_int (state->score));
  pb_json_set (json, "lines", pb_json_int (state->lines));
  pb_json_set (json, "level", pb_json_int (state->rank));
  pb_json_set (json, "exp", pb_json_int (state->exp));
  pb_json_set (json, "requiredExp",
               pb_json_int (tetris_level_get_required_exp (body, state->rank)));
  pb_json_set (json, "combo", pb_json_int (state->combo));
  write_pieces (state, body, json);

  upgrades = pb_json_set (json, "upgrades", pb_json_object ());
  for (TetrisUpgrade upgrade = 0; upgrade < TETRIS_N_UPGRADES; upgrade++)
    if (state->upgrades[upgrade] > 0)
      pb_json_set (upgrades, tetris_upgrade_choices[upgrade].value,
                   pb_json_int (state->upgrades[upgrade]));

  choices = pb_json_set (json, "choices", pb_json_array ());
  for (int i = 0; i < state->offer.length; i++)
    pb_json_add (choices, pb_json_string (tetris_upgrade_choices[state->offer.items[i]].value));
}

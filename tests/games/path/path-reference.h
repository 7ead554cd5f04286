/* The rules of arrow paths once more, as plainly as they can be written. It reads a level's JSON
 * afresh at each question, shares no code with the game, and knows no time. */

#pragma once

#include "pb-json.h"

#define REFERENCE_MAX 24 /* paths, and pieces */

/* What has come about in play, so that a test can tell that it was tried. */
typedef enum
{
  SEEN_TURN = 1 << 0,
  SEEN_TURNER_USED = 1 << 1,
  SEEN_USED_TURNER_PASSED = 1 << 2,
  SEEN_LOOP = 1 << 3,
  SEEN_WALL = 1 << 4,
  SEEN_OPEN_WALL = 1 << 5,
  SEEN_HOLE = 1 << 6,
  SEEN_TUNNEL = 1 << 7,
  SEEN_LINKED_LEAVE = 1 << 8,
  SEEN_LINKED_BUMP = 1 << 9,
  SEEN_PARTNER_CROSSED = 1 << 10,
  SEEN_STATED_DIRECTION = 1 << 11,
  SEEN_ONE_CELL = 1 << 12,
  SEEN_TAIL = 1 << 13,
  SEEN_PARTNER_TAIL = 1 << 14,
  SEEN_SHAPE_EXIT = 1 << 15,
  SEEN_BODY_CLICK = 1 << 16,
  SEEN_OUT_OF_CLICKS = 1 << 17,
  SEEN_NO_FREE_PATH = 1 << 18,
  SEEN_ALL = (1 << 19) - 1,
} ReferenceSeen;

/* It can be copied. */
typedef struct
{
  JsonNode *data;
  guint gone; /* a bit for each path */
  guint used; /* a bit for each piece */
  int order[REFERENCE_MAX];
  int n_gone;
  int lives;
  int n_clicks;
  const char *reason; /* NULL while it is being played */
  guint seen;
} Reference;

Reference reference_start (JsonNode *data);
void reference_click (Reference *game, int col, int row);
/* The members of the state that it knows. */
JsonNode *reference_to_json (const Reference *game);
/* By trying every order of clicks. */
gboolean reference_can_win (JsonNode *data);

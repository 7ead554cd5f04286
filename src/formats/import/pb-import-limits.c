#include "pb-import-limits.h"

#include "pb-error.h"
#include "pb-json-sketch.h"
#include "pb-keys.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define SHORT_ROW 10

/* Where a text has its levels. Each value is the depth of a level there. */
typedef enum
{
  PLACE_ROOT,
  PLACE_ROOT_LIST,
  PLACE_NAMED_LIST,
} Place;

/* A key that tells a board's size. Whether it applies is known only at the end of the text. */
typedef struct
{
  const PbGame *game;
  const PbFormat *format; /* NULL for a pack */
  const PbOutline *outline;
  Place place;
  PbSizeKey size;
  int max_cols;
  int max_rows;

  gint64 excess;          /* the first size that is too large, or 0 */
  PbJsonGlimpse breach;   /* the value that tells it */
  PbJsonGlimpse level_id; /* of the level around that value, if it has a start */
} Bound;

typedef struct
{
  GArray *bounds;
  GPtrArray *list_keys;
  /* By place in the path and first letter, a bit for the length of each key that is a bound's.
   * Millions of others may pass. */
  guint64 lengths[PB_JSON_SKIM_DEPTH][G_MAXUINT8 + 1];
  /* The bounds of the key that was measured last: it may hold millions of values. */
  const char *matched_key;
  GPtrArray *matches;

  PbJsonSketch sketch;
  guint n_levels;
  PbJsonGlimpse level_id; /* of the level that is being passed */
  gboolean is_level_broken;
} Screen;

static const PbOutline pack_outline = { .list_key = "levels", .holder_key = "data" };

/* The bounds */

/* Where in a value's path the bound's key stands. */
static int
get_key_index (const Bound *bound)
{
  return (int) bound->place + (bound->outline->holder_key != NULL);
}

static void
add_bound (Screen *screen, Bound bound)
{
  guint64 *lengths = screen->lengths[get_key_index (&bound)];
  const char *key = bound.size.key;

  lengths[(guchar) g_ascii_tolower (*key)] |= (guint64) 1 << strlen (key) % 64;
  lengths[(guchar) g_ascii_toupper (*key)] |= (guint64) 1 << strlen (key) % 64;
  g_array_append_val (screen->bounds, bound);
}

static void
add_format (Screen *screen, const PbGame *game, const PbFormat *format)
{
  const PbOutline *outline = &format->outline;
  Place last_place = outline->list_key != NULL ? PLACE_NAMED_LIST : PLACE_ROOT_LIST;

  if (outline->list_key != NULL)
    g_ptr_array_add (screen->list_keys, (gpointer) outline->list_key);

  for (guint i = 0; i < G_N_ELEMENTS (outline->sizes) && outline->sizes[i].key != NULL; i++)
    for (Place place = PLACE_ROOT; place <= last_place; place++)
      add_bound (screen, (Bound){ game, format, outline, place, outline->sizes[i],
                                  outline->max_side, outline->max_side });
}

static void
add_game (Screen *screen, const PbGame *game)
{
  for (const PbParam *param = game->params; param->key != NULL; param++)
    if ((param->flags & PB_PARAM_OWNED) && (param->flags & PB_PARAM_HIDDEN) && param->max > 0
        && (param->type == PB_PARAM_INT || param->type == PB_PARAM_ANY))
      {
        PbSizeKey size = { param->key,
                           param->type == PB_PARAM_INT ? PB_SIZE_NUMBER : PB_SIZE_ROWS };
        int max = (int) param->max;

        add_bound (screen, (Bound){ game, NULL, &pack_outline, PLACE_NAMED_LIST, size,
                                    param->max_cols > 0 ? param->max_cols : max, max });
      }

  for (const PbFormat *const *format = pb_game_get_formats (game); *format != NULL; format++)
    add_format (screen, game, *format);
}

/* Sizes */

static gboolean
is_key (PbJsonKey key, const char *name)
{
  return key.length == strlen (name) && g_ascii_strncasecmp (key.start, name, key.length) == 0;
}

/* Also one in quotes. Anything else is 0, and so is a number too large to hold: the parser refuses
 * that. */
static gint64
read_number (const PbJsonGlimpse *glimpse)
{
  const char *digits = glimpse->start + (*glimpse->start == '"');
  char *end;
  double number = (double) g_ascii_strtoll (digits, &end, 10);

  if (*end == '.' || g_ascii_tolower (*end) == 'e')
    number = g_ascii_strtod (digits, NULL);
  return number > 0 && number < (double) G_MAXINT64 ? (gint64) number : 0;
}

static gint64
read_largest_number (const PbJsonGlimpse *glimpse)
{
  g_autofree char *text = pb_json_glimpse_dup_text (glimpse);
  gint64 largest = 0;

  for (const char *at = text; at != NULL && *at != '\0'; at++)
    if (g_ascii_isdigit (*at))
      largest = MAX (largest, g_ascii_strtoll (at, NULL, 10));
  return largest;
}

/* The elements of a list, or the characters of a string. */
static gint64
count_cells (const PbJsonGlimpse *glimpse)
{
  gint64 count = 0;

  if (*glimpse->start != '"')
    return *glimpse->start == '[' ? (gint64) glimpse->length : 0;

  for (const char *at = glimpse->start + 1; at < glimpse->end - 1; count++)
    if (*at == '\\')
      at += at[1] == 'u' ? strlen ("\\u0000") : strlen ("\\n");
    else
      at = g_utf8_next_char (at);
  return count;
}

/* One of a pair, or the "x" or "y" of a point. */
static gboolean
is_coordinate (PbJsonKey key)
{
  return key.index == 0 || key.index == 1 || is_key (key, "x") || is_key (key, "y");
}

/* The size that a value tells, which is @n_below levels inside a key of that @form. */
static gint64
read_size (PbSizeForm form, const PbJsonGlimpse *glimpse, int n_below)
{
  PbJsonKey last_key = glimpse->keys[glimpse->depth - 1];

  switch (form)
    {
    case PB_SIZE_ROWS:
      return n_below == 1 || (n_below == 0 && *glimpse->start == '[') ? count_cells (glimpse) : 0;
    case PB_SIZE_CELLS:
      return n_below == 2 && is_coordinate (last_key) ? read_number (glimpse) + 1 : 0;
    case PB_SIZE_LAYERS:
      return n_below == 2 && *glimpse->start == '[' && is_key (last_key, "data")
               ? count_cells (glimpse)
               : 0;
    case PB_SIZE_TEXT:
      return n_below == 0 ? read_largest_number (glimpse) : 0;
    case PB_SIZE_NUMBER:
    default:
      return n_below == 0 ? read_number (glimpse) : 0;
    }
}

static int
get_limit (const Bound *bound, int n_below)
{
  if (bound->size.form == PB_SIZE_LAYERS)
    return bound->max_cols * bound->max_rows;
  return n_below > 0 ? bound->max_cols : bound->max_rows;
}

/* The pass over the text */

static gboolean
leads_to (const PbJsonKey *keys, const Bound *bound)
{
  const PbOutline *outline = bound->outline;

  return is_key (keys[get_key_index (bound)], bound->size.key)
         && (bound->place != PLACE_NAMED_LIST || is_key (keys[0], outline->list_key))
         && (bound->place == PLACE_ROOT || keys[bound->place - 1].index >= 0)
         && (outline->holder_key == NULL || is_key (keys[bound->place], outline->holder_key));
}

static void
match_bounds (Screen *screen, const PbJsonKey *keys, int key_index)
{
  if (screen->matched_key == keys[key_index].start)
    return;

  screen->matched_key = keys[key_index].start;
  g_ptr_array_set_size (screen->matches, 0);
  for (guint i = 0; i < screen->bounds->len; i++)
    {
      Bound *bound = &g_array_index (screen->bounds, Bound, i);

      if (get_key_index (bound) == key_index && leads_to (keys, bound))
        g_ptr_array_add (screen->matches, bound);
    }
}

/* For the bounds whose key stands at @key_index of the value's path. */
static void
measure (Screen *screen, const PbJsonGlimpse *glimpse, int key_index)
{
  int n_below = glimpse->depth - 1 - key_index;

  /* No board is that narrow. */
  if (n_below == 1 && glimpse->length <= SHORT_ROW)
    return;

  match_bounds (screen, glimpse->keys, key_index);
  for (guint i = 0; i < screen->matches->len; i++)
    {
      Bound *bound = screen->matches->pdata[i];
      gint64 size = bound->excess == 0 ? read_size (bound->size.form, glimpse, n_below) : 0;

      if (size > get_limit (bound, n_below))
        {
          bound->excess = size;
          bound->breach = *glimpse;
          screen->is_level_broken = TRUE;
        }
    }
}

static gboolean
is_level (const Screen *screen, const PbJsonGlimpse *glimpse)
{
  if (*glimpse->start != '{' || glimpse->depth == PLACE_ROOT || glimpse->depth > PLACE_NAMED_LIST
      || glimpse->keys[glimpse->depth - 1].index < 0)
    return FALSE;

  for (guint i = 0; i < screen->list_keys->len; i++)
    if (is_key (glimpse->keys[0], screen->list_keys->pdata[i]))
      return TRUE;
  return glimpse->depth == PLACE_ROOT_LIST;
}

/* A level's id may stand behind its data. */
static void
leave_level (Screen *screen, const PbJsonGlimpse *level)
{
  for (guint i = 0; screen->is_level_broken && i < screen->bounds->len; i++)
    {
      Bound *bound = &g_array_index (screen->bounds, Bound, i);

      if (bound->excess > 0 && bound->breach.start > level->start
          && screen->level_id.start > level->start)
        bound->level_id = screen->level_id;
    }

  screen->is_level_broken = FALSE;
  screen->n_levels++;
}

static void
look (const PbJsonGlimpse *glimpse, gpointer user_data)
{
  Screen *screen = user_data;

  pb_json_sketch_add (&screen->sketch, glimpse);
  if (is_level (screen, glimpse))
    leave_level (screen, glimpse);
  else if (glimpse->depth == PLACE_NAMED_LIST + 1 && is_key (glimpse->keys[PLACE_NAMED_LIST], "id"))
    screen->level_id = *glimpse;

  for (int i = 0; i < glimpse->depth; i++)
    if (screen->lengths[i][(guchar) *glimpse->keys[i].start] >> glimpse->keys[i].length % 64 & 1)
      measure (screen, glimpse, i);
}

/* The verdict */

static void
append_excess (GString *text, const Bound *bound)
{
  g_autofree char *size = g_strdup_printf ("%" G_GINT64_FORMAT, bound->excess);
  gboolean is_layer = bound->size.form == PB_SIZE_LAYERS;
  gboolean is_side = bound->size.form != PB_SIZE_ROWS;
  gboolean is_row = bound->breach.depth > get_key_index (bound) + 1;

  g_string_append_printf (text,
                          /* Translators: the second %s is a game. */
                          is_layer  ? _ ("this layer has %s cells, and the limit in %s is %dx%d")
                          : is_side ? _ ("a side has %s cells, and the limit in %s is %dx%d")
                          : is_row  ? _ ("this row has %s cells, and the limit in %s is %dx%d")
                                    : _ ("there are %s rows, and the limit in %s is %dx%d"),
                          size, _ (bound->game->title), bound->max_cols, bound->max_rows);
}

static gboolean
refuse (const Bound *bound, const char *text, GError **error)
{
  g_autoptr (GString) cause = g_string_new (NULL);
  g_autofree char *id = bound->level_id.start != NULL ? pb_json_glimpse_dup_text (&bound->level_id)
                                                      : NULL;

  if (id != NULL)
    g_string_printf (cause, _ ("level “%s”: "), id);

  for (int i = 0; i < bound->breach.depth; i++)
    {
      g_autofree char *step = pb_json_key_dup_text (bound->breach.keys[i]);

      g_string_append_printf (cause, "/%s", step);
    }

  g_string_append (cause, ": ");
  append_excess (cause, bound);
  pb_text_set_error (error, PB_ERROR_LIMIT, text, bound->breach.start, cause->str);
  return FALSE;
}

static Place
find_place (const PbOutline *outline, JsonNode *root)
{
  if (outline->list_key != NULL && pb_keys_get (root, outline->list_key) != NULL)
    return PLACE_NAMED_LIST;
  return JSON_NODE_HOLDS_ARRAY (root) ? PLACE_ROOT_LIST : PLACE_ROOT;
}

/* Formats share keys, and a level may have keys of its own. So only the reader's own choice of a
 * format can tell which bounds hold. A pack with a flaw in its header is left to the reader. */
static gboolean
applies (const Bound *bound, const PbGame *const *games, const PbSource *sketch)
{
  const PbGame *game;

  if (bound->place != find_place (bound->outline, sketch->json))
    return FALSE;
  if (pb_source_is_pack (sketch))
    return bound->format == NULL && bound->game == pb_pack_find_game (games, sketch->json);
  return bound->format != NULL
         && bound->format == pb_source_find_format (sketch, games, FALSE, &game);
}

static gboolean
check_bounds (const Screen *screen, const PbGame *const *games, const char *text, GError **error)
{
  PbSource sketch = { .text = "", .json = screen->sketch.root };

  for (guint i = 0; sketch.json != NULL && i < screen->bounds->len; i++)
    {
      const Bound *bound = &g_array_index (screen->bounds, Bound, i);

      if (bound->excess > 0 && applies (bound, games, &sketch))
        return refuse (bound, text, error);
    }
  return TRUE;
}

gboolean
pb_import_check_limits (const PbGame *const *games, const char *text, GError **error)
{
  g_autoptr (GArray) bounds = g_array_new (FALSE, FALSE, sizeof (Bound));
  g_autoptr (GPtrArray) list_keys = g_ptr_array_new ();
  g_autoptr (GPtrArray) matches = g_ptr_array_new ();
  Screen screen = { bounds, list_keys, .matches = matches, .level_id.start = text };
  gboolean passes;

  g_ptr_array_add (list_keys, (gpointer) pack_outline.list_key);
  for (const PbGame *const *game = games; *game != NULL; game++)
    add_game (&screen, *game);

  passes = pb_json_skim (text, look, &screen, error)
           && pb_pack_check_length (screen.n_levels, error)
           && check_bounds (&screen, games, text, error);
  pb_json_sketch_clear (&screen.sketch);
  return passes;
}

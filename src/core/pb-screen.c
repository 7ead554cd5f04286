#include "pb-screen.h"

#include "pb-error.h"
#include "pb-json-skim.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* The depth of a key in /levels/N/data. */
#define DATA_DEPTH 4
#define SHORT_ROW 10
#define MAX_QUOTED_BYTES 200

/* A key that tells a board's size. Whether it applies is known only at the end of the text. */
typedef struct
{
  const PbGame *game;     /* for a key in a pack's data */
  const PbFormat *format; /* for a key in a level of that format */
  const char *key;
  PbSizeForm form;
  int max_cols;
  int max_rows;
  gboolean is_meant; /* the text names the game, or has the format's mark */
  gboolean is_seen;  /* the text has the key */

  gint64 excess;        /* the first side that is too long, or 0 */
  PbJsonGlimpse breach; /* the value that tells it */
  PbJsonKey level_id;   /* of the pack's level around that value, if it has one */
} Bound;

typedef struct
{
  GArray *bounds;
  GPtrArray *list_keys;
  guint n_levels;
  PbJsonKey level_id; /* of the level that is being passed */
  gboolean is_level_broken;
  gboolean has_game;
  /* By first letter, a bit for the length of each key that matters. Millions of others may pass. */
  guint64 lengths[G_MAXUINT8 + 1];
} Screen;

static void
watch_key (Screen *screen, const char *key)
{
  screen->lengths[(guchar) g_ascii_tolower (*key)] |= (guint64) 1 << strlen (key) % 64;
  screen->lengths[(guchar) g_ascii_toupper (*key)] |= (guint64) 1 << strlen (key) % 64;
}

static gboolean
may_matter (const Screen *screen, PbJsonKey key)
{
  return (screen->lengths[(guchar) *key.start] >> key.length % 64 & 1) != 0;
}

static gboolean
is_key (PbJsonKey key, const char *name)
{
  return key.length > 0 && g_ascii_tolower (*key.start) == g_ascii_tolower (*name)
         && g_ascii_strncasecmp (key.start, name, key.length) == 0 && name[key.length] == '\0';
}

static void
add_format (Screen *screen, const PbFormat *format)
{
  if (format->outline.list_key != NULL)
    g_ptr_array_add (screen->list_keys, (gpointer) format->outline.list_key);

  for (guint i = 0; i < 2 && format->outline.size_keys[i] != NULL; i++)
    {
      Bound bound = { .format = format,
                      .key = format->outline.size_keys[i],
                      .form = format->outline.size_form,
                      .max_cols = format->outline.max_side,
                      .max_rows = format->outline.max_side };

      watch_key (screen, format->outline.mark_key);
      watch_key (screen, bound.key);

      g_array_append_val (screen->bounds, bound);
    }
}

static void
add_game (Screen *screen, const PbGame *game)
{
  for (const PbParam *param = game->params; param->key != NULL; param++)
    if ((param->flags & PB_PARAM_OWNED) && (param->flags & PB_PARAM_HIDDEN) && param->max > 0
        && (param->type == PB_PARAM_INT || param->type == PB_PARAM_ANY))
      {
        Bound bound = { .game = game,
                        .key = param->key,
                        .max_cols = param->max_cols > 0 ? param->max_cols : (int) param->max,
                        .max_rows = (int) param->max };

        watch_key (screen, bound.key);

        g_array_append_val (screen->bounds, bound);
      }

  for (const PbFormat *const *format = game->formats; format != NULL && *format != NULL; format++)
    add_format (screen, *format);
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

/* The elements of a list, or the characters of a string. */
static gint64
count_cells (const PbJsonGlimpse *glimpse)
{
  gint64 count = 0;

  if (*glimpse->start != '"')
    return (gint64) glimpse->length;

  for (const char *at = glimpse->start + 1; at < glimpse->end - 1; count++)
    if (*at == '\\')
      at += at[1] == 'u' ? strlen ("\\u0000") : strlen ("\\n");
    else
      at = g_utf8_next_char (at);
  return count;
}

static gint64
read_largest_number (const PbJsonGlimpse *glimpse)
{
  gint64 largest = 0;

  for (const char *at = glimpse->start + 1; at < glimpse->end; at++)
    if (g_ascii_isdigit (at[0]) && !g_ascii_isdigit (at[-1]))
      largest = MAX (largest, g_ascii_strtoll (at, NULL, 10));
  return largest;
}

/* An element of a pair, or the "x" or "y" of a point. */
static gboolean
is_coordinate (PbJsonKey key)
{
  return key.length == 0 || is_key (key, "x") || is_key (key, "y");
}

/* The length of the side that the value tells, which is @n_below levels inside @bound's key. */
static gint64
read_side (const Bound *bound, const PbJsonGlimpse *glimpse, int n_below)
{
  switch (bound->form)
    {
    case PB_SIZE_CELLS:
      return n_below == 2 && is_coordinate (glimpse->keys[glimpse->depth - 1])
               ? read_number (glimpse) + 1
               : 0;
    case PB_SIZE_TEXT:
      return *glimpse->start == '"' && is_key (glimpse->keys[0], bound->format->outline.list_key)
               ? read_largest_number (glimpse)
               : 0;
    case PB_SIZE_SIDE:
    default:
      return n_below > 0 || *glimpse->start == '[' ? count_cells (glimpse) : read_number (glimpse);
    }
}

static void
measure (Screen *screen, Bound *bound, const PbJsonGlimpse *glimpse, int n_below)
{
  gint64 side = bound->excess == 0 ? read_side (bound, glimpse, n_below) : 0;

  bound->is_seen = TRUE;
  if (side > (n_below > 0 ? bound->max_cols : bound->max_rows))
    {
      bound->excess = side;
      bound->breach = *glimpse;
      screen->is_level_broken = TRUE;
    }
}

static void
look_at_data (Screen *screen, const PbJsonGlimpse *glimpse)
{
  /* A row is passed over unless it is longer than some board's. */
  if (!may_matter (screen, glimpse->keys[DATA_DEPTH - 1])
      || (glimpse->depth > DATA_DEPTH && glimpse->length <= SHORT_ROW))
    return;

  for (guint i = 0; i < screen->bounds->len; i++)
    {
      Bound *bound = &g_array_index (screen->bounds, Bound, i);

      if (bound->game != NULL && is_key (glimpse->keys[DATA_DEPTH - 1], bound->key))
        measure (screen, bound, glimpse, glimpse->depth - DATA_DEPTH);
    }
}

/* A member of the root, or of an element of the root. */
static void
look_at_top (Screen *screen, const PbJsonGlimpse *glimpse)
{
  PbJsonKey key = glimpse->keys[glimpse->depth - 1];
  gboolean is_game = glimpse->depth == 1 && *glimpse->start == '"' && is_key (key, "game");

  screen->has_game |= is_game;
  for (guint i = 0; may_matter (screen, key) && i < screen->bounds->len; i++)
    {
      Bound *bound = &g_array_index (screen->bounds, Bound, i);

      if (bound->game != NULL)
        bound->is_meant |=
          is_game && is_key ((PbJsonKey){ glimpse->start + 1, glimpse->length }, bound->game->id);
      else if (is_key (key, bound->format->outline.mark_key))
        bound->is_meant = TRUE;
      else if (is_key (key, bound->key))
        measure (screen, bound, glimpse, 0);
    }
}

/* A value further down, for the bounds of one @form, if the key at @index of its path is theirs. */
static void
look_below_top (Screen *screen, const PbJsonGlimpse *glimpse, PbSizeForm form, int index)
{
  for (guint i = 0; may_matter (screen, glimpse->keys[index]) && i < screen->bounds->len; i++)
    {
      Bound *bound = &g_array_index (screen->bounds, Bound, i);

      if (bound->form == form && is_key (glimpse->keys[index], bound->key))
        measure (screen, bound, glimpse, glimpse->depth - 1 - index);
    }
}

static gboolean
is_level (const Screen *screen, const PbJsonGlimpse *glimpse)
{
  if (*glimpse->start != '{' || glimpse->depth > 2 || glimpse->keys[glimpse->depth - 1].length > 0)
    return FALSE;

  for (guint i = 0; i < screen->list_keys->len; i++)
    if (is_key (glimpse->keys[0], screen->list_keys->pdata[i]))
      return TRUE;
  return glimpse->depth == 1;
}

/* A level's id may stand behind its data. */
static void
leave_level (Screen *screen, const PbJsonGlimpse *level)
{
  for (guint i = 0; screen->is_level_broken && i < screen->bounds->len; i++)
    {
      Bound *bound = &g_array_index (screen->bounds, Bound, i);

      if (bound->excess > 0 && bound->breach.start > level->start)
        bound->level_id = screen->level_id;
    }

  screen->level_id.length = 0;
  screen->is_level_broken = FALSE;
  screen->n_levels++;
}

static void
look (const PbJsonGlimpse *glimpse, gpointer user_data)
{
  Screen *screen = user_data;

  if (glimpse->depth == 0)
    return;

  if (is_level (screen, glimpse))
    leave_level (screen, glimpse);
  else if (glimpse->depth == DATA_DEPTH - 1 && *glimpse->start == '"'
           && is_key (glimpse->keys[2], "id") && is_key (glimpse->keys[0], "levels"))
    screen->level_id = (PbJsonKey){ glimpse->start + 1, glimpse->length };
  else if (glimpse->depth == 1 || (glimpse->depth == 2 && glimpse->keys[0].length == 0))
    look_at_top (screen, glimpse);
  else if (glimpse->depth >= DATA_DEPTH && is_key (glimpse->keys[2], "data")
           && is_key (glimpse->keys[0], "levels"))
    look_at_data (screen, glimpse);
  else if (*glimpse->start != '{' && *glimpse->start != '[')
    {
      look_below_top (screen, glimpse, PB_SIZE_CELLS, glimpse->keys[0].length == 0 ? 1 : 0);
      look_below_top (screen, glimpse, PB_SIZE_TEXT, glimpse->depth - 1);
    }
}

/* Formats share keys, and a level may have keys of its own. As in reading, the first format that
 * fits is the text's. NULL for a pack. */
static const PbFormat *
find_format (const Screen *screen)
{
  for (guint i = 0; !screen->has_game && i < screen->bounds->len; i++)
    {
      const Bound *bound = &g_array_index (screen->bounds, Bound, i);

      if (bound->format != NULL && bound->is_meant && bound->is_seen)
        return bound->format;
    }
  return NULL;
}

static char *
quote_key (PbJsonKey key)
{
  if (key.length == 0)
    return g_strdup_printf ("%u", key.index);
  return key.length <= MAX_QUOTED_BYTES ? g_strndup (key.start, key.length) : g_strdup ("…");
}

static char *
describe_breach (const Bound *bound)
{
  GString *cause = g_string_new (NULL);
  g_autofree char *side = g_strdup_printf ("%" G_GINT64_FORMAT, bound->excess);
  g_autofree char *id = quote_key (bound->level_id);

  if (bound->level_id.length > 0)
    g_string_printf (cause, _ ("level “%s”: "), id);

  for (int i = 0; i < bound->breach.depth; i++)
    {
      g_autofree char *step = quote_key (bound->breach.keys[i]);

      g_string_append_printf (cause, "/%s", step);
    }

  g_string_append (cause, ": ");
  g_string_append_printf (cause, _ ("a side has %s cells, and the limit for a board is %dx%d"),
                          side, bound->max_cols, bound->max_rows);
  return g_string_free (cause, FALSE);
}

static gboolean
check_bounds (const Screen *screen, const char *text, GError **error)
{
  const PbFormat *format = find_format (screen);

  for (guint i = 0; i < screen->bounds->len; i++)
    {
      const Bound *bound = &g_array_index (screen->bounds, Bound, i);
      g_autofree char *cause = NULL;

      if (bound->excess == 0 || !bound->is_meant || bound->format != format)
        continue;

      cause = describe_breach (bound);
      pb_text_set_error (error, PB_ERROR_LIMIT, text, bound->breach.start, cause);
      return FALSE;
    }
  return TRUE;
}

gboolean
pb_screen_text (const PbGame *const *games, const char *text, GError **error)
{
  g_autoptr (GArray) bounds = g_array_new (FALSE, FALSE, sizeof (Bound));
  g_autoptr (GPtrArray) list_keys = g_ptr_array_new ();
  Screen screen = { bounds, list_keys };

  watch_key (&screen, "game");
  g_ptr_array_add (list_keys, "levels");
  for (; *games != NULL; games++)
    add_game (&screen, *games);

  return pb_json_skim (text, look, &screen, error) && pb_pack_check_length (screen.n_levels, error)
         && check_bounds (&screen, text, error);
}

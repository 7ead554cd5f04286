#include "pb-pack.h"

#include "pb-board-limit.h"
#include "pb-error.h"
#include "pb-file.h"
#include "pb-json-parse.h"
#include "pb-keys.h"
#include "pb-level-entry.h"
#include "pb-limits.h"
#include "pb-progress.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define CHUNK_LENGTH 32

/* The levels stand in chunks, all full but the last. A pack made by an edit shares the chunks that
 * stayed as they were, so an undo step does not hold a copy of the whole list. */
struct _PbPack
{
  const PbGame *game;
  JsonNode *fields;  /* the name, and the keys that Playbench does not know */
  GPtrArray *chunks; /* each a GPtrArray of levels */
  guint length;
};

static const PbParam pack_schema[] = {
  { .key = "name", .type = PB_PARAM_TEXT },
  { NULL },
};

/* Takes @fields. */
static PbPack *
pack_new (const PbGame *game, JsonNode *fields)
{
  PbPack *pack = g_atomic_rc_box_new (PbPack);

  *pack = (PbPack){ .game = game,
                    .fields = fields,
                    .chunks = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref) };
  return pack;
}

static PbLevel **
level_at (const PbPack *pack, guint index)
{
  GPtrArray *chunk = pack->chunks->pdata[index / CHUNK_LENGTH];

  return (PbLevel **) &chunk->pdata[index % CHUNK_LENGTH];
}

static void
append_level (PbPack *pack, PbLevel *level)
{
  if (pack->length % CHUNK_LENGTH == 0)
    g_ptr_array_add (pack->chunks, pb_levels_new ());
  g_ptr_array_add (pack->chunks->pdata[pack->length++ / CHUNK_LENGTH], pb_level_ref (level));
}

static void
append_levels (PbPack *pack, const PbPack *from, guint start, guint end)
{
  while (start < end)
    if (pack->length % CHUNK_LENGTH == 0 && start % CHUNK_LENGTH == 0
        && end - start >= CHUNK_LENGTH)
      {
        g_ptr_array_add (pack->chunks, g_ptr_array_ref (from->chunks->pdata[start / CHUNK_LENGTH]));
        pack->length += CHUNK_LENGTH;
        start += CHUNK_LENGTH;
      }
    else
      append_level (pack, *level_at (from, start++));
}

PbPack *
pb_pack_new (const PbGame *game)
{
  return pack_new (game, pb_json_object ());
}

static void
pack_clear (gpointer pointer)
{
  PbPack *pack = pointer;

  json_node_unref (pack->fields);
  g_ptr_array_unref (pack->chunks);
}

PbPack *
pb_pack_ref (PbPack *pack)
{
  return g_atomic_rc_box_acquire (pack);
}

void
pb_pack_unref (PbPack *pack)
{
  g_atomic_rc_box_release_full (pack, pack_clear);
}

gboolean
pb_pack_check_length (guint n_levels, GError **error)
{
  if (n_levels <= PB_MAX_LEVELS)
    return TRUE;

  g_set_error (error, PB_ERROR, PB_ERROR_LIMIT,
               _ ("there are %u levels, and the limit is 10,000 levels in a pack"), n_levels);
  return FALSE;
}

guint
pb_reader_count_levels (const PbReader *list)
{
  guint length = pb_reader_length (list);

  return pb_pack_check_length (length, list->error) ? length : 0;
}

static const PbGame *
read_header (const PbGame *const *games, const PbReader *root, int version)
{
  PbReader format = pb_reader_member (root, "format");
  PbReader game_id = pb_reader_member (root, "game");
  g_autofree char *ids = pb_games_list_ids (games);
  const PbGame *game;

  if (format.node != NULL && !g_str_equal (pb_reader_string (&format, NULL), PB_PACK_FORMAT))
    pb_reader_fail_expected (&format, "\"" PB_PACK_FORMAT "\"");

  if (!pb_reader_failed (root) && version > PB_NEWEST_VERSION)
    g_set_error (root->error, PB_ERROR, PB_ERROR_VERSION,
                 _ ("the pack has format version %d, and this Playbench reads up to version %d; "
                    "update Playbench to open it"),
                 version, PB_NEWEST_VERSION);

  game = pb_games_find (games, pb_reader_string (&game_id, NULL));
  if (game == NULL)
    pb_reader_fail (&game_id, _ ("there is no game “%s”; the games are %s"),
                    pb_reader_string (&game_id, NULL), ids);
  return pb_reader_failed (root) ? NULL : game;
}

static PbLevel *
read_level (const PbGame *game, int version, const PbReader *element)
{
  PbReader data = pb_reader_member (element, "data");
  const char *id = pb_json_text (pb_keys_get (element->node, "id"));
  PbLevel *level;

  pb_board_check_data (game, &data);
  level = pb_reader_failed (element) ? NULL : pb_level_read_in_version (game, element, version);
  if (level == NULL && id != NULL)
    g_prefix_error (element->error, _ ("level “%s”: "), id);
  return level;
}

/* From the entries of @text, if it has any, and otherwise from those of @list. */
static GPtrArray *
read_levels (const PbGame *game, int version, const PbReader *list, const PbGuardedJson *text)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *levels = pb_levels_new ();
  gboolean is_in_text = text != NULL && text->entries->len > 0;
  guint length = is_in_text ? text->entries->len : pb_reader_length (list);

  if (list->node == NULL)
    pb_reader_fail_expected (list, _ ("a list"));
  if (!pb_reader_failed (list))
    pb_pack_check_length (length, list->error);

  for (guint i = 0; i < length && !pb_reader_failed (list)
                    && pb_progress_report ((double) i / length, list->error);
       i++)
    {
      g_autoptr (JsonNode) parsed = is_in_text ? pb_json_parse_entry (text, i, list->error) : NULL;
      PbReader element = pb_reader_element (list, i);
      PbLevel *level;
      const char *id;

      if (parsed != NULL && !JSON_NODE_HOLDS_NULL (parsed))
        element.node = parsed;
      if ((level = read_level (game, version, &element)) == NULL)
        break;

      g_ptr_array_add (levels, level);
      id = pb_level_get_id (level);
      if (*id != '\0' && !g_hash_table_add (ids, (gpointer) id))
        pb_reader_fail (&element, _ ("an earlier level has the id “%s” too"), id);
    }
  return levels;
}

static PbPack *
read_pack (const PbGame *const *games, const PbReader *root, const PbGuardedJson *text)
{
  static const char *const own_keys[] = { "format", "version", "game", "levels", NULL };
  int version = pb_reader_has (root, "version") ? pb_reader_int (root, "version", 1, G_MAXINT)
                                                : PB_NEWEST_VERSION;
  const PbGame *game = read_header (games, root, version);
  PbReader list = pb_reader_member (root, "levels");
  g_autoptr (JsonNode) fields = NULL;
  g_autoptr (GPtrArray) levels = NULL;
  g_autoptr (PbPack) empty = NULL;

  if (game == NULL)
    return NULL;

  fields = pb_params_read (pack_schema, root);
  levels = read_levels (game, version, &list, text);
  if (pb_reader_failed (root))
    return NULL;

  empty = pb_pack_new (game);
  pb_keys_merge (empty->fields, fields, own_keys);
  return pb_pack_with_levels (empty, levels);
}

PbPack *
pb_pack_read (const PbGame *const *games,
              JsonNode *frame,
              const PbGuardedJson *text,
              GError **error)
{
  GError *failure = NULL;
  PbReader root = pb_reader_root (frame, &failure);
  PbPack *pack = read_pack (games, &root, text);

  if (failure != NULL)
    g_propagate_error (error, failure);
  return pack;
}

int
pb_pack_get_version (const PbPack *pack)
{
  int version = 1;

  for (guint i = 0; i < pack->length && version < PB_NEWEST_VERSION; i++)
    version = MAX (version, pb_level_get_version (*level_at (pack, i)));
  return version;
}

/* Returns the pack's version. A level learns its own while its entry is written, and would be
 * written twice if it were asked first. */
static int
prepare_entries (const PbPack *pack)
{
  for (guint i = 0; i < pack->length; i++)
    pb_level_get_entry (*level_at (pack, i), PB_NEWEST_VERSION);
  return pb_pack_get_version (pack);
}

/* With an empty list of levels. */
static JsonNode *
write_frame (const PbPack *pack, int version)
{
  JsonNode *json = pb_json_object ();

  pb_json_set (json, "format", pb_json_string (PB_PACK_FORMAT));
  pb_json_set (json, "version", pb_json_int (version));
  pb_json_set (json, "game", pb_json_string (pack->game->id));
  if (pb_json_get (pack->fields, "name") != NULL)
    pb_json_set (json, "name", pb_json_string (pb_pack_get_name (pack)));
  pb_json_merge (json, pack->fields, NULL);
  pb_json_set (json, "levels", pb_json_array ());
  return json;
}

JsonNode *
pb_pack_to_json (const PbPack *pack)
{
  int version = pb_pack_get_version (pack);
  JsonNode *json = write_frame (pack, version);

  for (guint i = 0; i < pack->length; i++)
    pb_json_add (pb_json_get (json, "levels"),
                 pb_level_to_json_in_version (*level_at (pack, i), version));
  return json;
}

/* The text of pb_pack_to_json(), joined from the levels' entries. @is_readable tells whether the
 * parser accepts it, at no cost. */
static GString *
write_text (const PbPack *pack, gboolean *is_readable)
{
  int version = prepare_entries (pack);
  g_autoptr (JsonNode) json = write_frame (pack, version);
  g_autofree char *frame = pb_json_write (json);
  const char *list_end = strrchr (frame, ']');
  GString *out = g_string_new_len (frame, list_end - frame);
  gsize n_values = pb_json_count_values (frame);

  *is_readable = n_values > 0;
  for (guint i = 0; i < pack->length; i++)
    {
      const PbLevelEntry *entry = pb_level_get_entry (*level_at (pack, i), version);

      g_string_append_len (out, entry->text, (gssize) entry->length);
      g_string_append (out, i + 1 < pack->length ? "," : "\n  ");
      n_values += entry->n_values;
      *is_readable = *is_readable && entry->is_readable && n_values <= PB_MAX_JSON_VALUES;
    }
  return g_string_append (out, list_end);
}

char *
pb_pack_write (const PbPack *pack, GError **error)
{
  gboolean is_readable;
  g_autoptr (GString) text = write_text (pack, &is_readable);

  /* The parser is only asked for its reason and place. */
  if (!pb_pack_check_length (pack->length, error) || !pb_file_check_size (text->len, error)
      || !(is_readable || pb_json_validate (text->str, error)))
    {
      g_prefix_error (error, _ ("the pack could not be opened again: "));
      return NULL;
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}

const PbGame *
pb_pack_get_game (const PbPack *pack)
{
  return pack->game;
}

const char *
pb_pack_get_name (const PbPack *pack)
{
  const char *name = pb_json_text (pb_json_get (pack->fields, "name"));

  return name != NULL ? name : "";
}

guint
pb_pack_get_length (const PbPack *pack)
{
  return pack->length;
}

PbLevel *
pb_pack_get_level (const PbPack *pack, guint index)
{
  g_return_val_if_fail (index < pack->length, NULL);

  return *level_at (pack, index);
}

int
pb_pack_find (const PbPack *pack, const char *id)
{
  for (guint i = 0; i < pack->length; i++)
    if (g_str_equal (pb_level_get_id (*level_at (pack, i)), id))
      return (int) i;
  return -1;
}

JsonNode *
pb_pack_get_field (const PbPack *pack, const char *key)
{
  return pb_json_get (pack->fields, key);
}

PbPack *
pb_pack_with_field (const PbPack *pack, const char *key, JsonNode *value)
{
  PbPack *changed = pack_new (pack->game, pb_json_with (pack->fields, key, value));

  append_levels (changed, pack, 0, pack->length);
  return changed;
}

PbPack *
pb_pack_with_name (const PbPack *pack, const char *name)
{
  return pb_pack_with_field (pack, "name", *name != '\0' ? pb_json_string (name) : NULL);
}

/* "level-N" from the position, or the wanted id with the next free number at its end. */
static char *
make_id (GHashTable *taken, const char *wanted, guint index)
{
  g_autofree char *stem = g_strdup (*wanted != '\0' ? wanted : "level");
  char *dash = strrchr (stem, '-');
  guint64 number = *wanted != '\0' ? 2 : index + 1;

  if (dash != NULL && g_ascii_string_to_unsigned (dash + 1, 10, 0, G_MAXINT, &number, NULL))
    *dash = '\0';

  for (;; number++)
    {
      g_autofree char *id = g_strdup_printf ("%s-%" G_GUINT64_FORMAT, stem, number);

      if (!g_hash_table_contains (taken, id))
        return g_steal_pointer (&id);
    }
}

/* Ids are claimed before any is made, so that a made one never displaces a given one. */
static void
give_ids (PbPack *pack, guint start, guint end)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) wanting = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < pack->length; i++)
    if (i < start || i >= end)
      g_hash_table_add (taken, (gpointer) pb_level_get_id (*level_at (pack, i)));

  for (guint i = start; i < end; i++)
    {
      const char *id = pb_level_get_id (*level_at (pack, i));

      if (*id == '\0' || g_hash_table_contains (taken, id))
        g_array_append_val (wanting, i);
      else
        g_hash_table_add (taken, (gpointer) id);
    }

  for (guint i = 0; i < wanting->len; i++)
    {
      guint index = g_array_index (wanting, guint, i);
      g_autoptr (PbLevel) level = *level_at (pack, index);
      g_autofree char *id = make_id (taken, pb_level_get_id (level), index);

      *level_at (pack, index) = pb_level_with_text (level, "id", id);
      g_hash_table_add (taken, (gpointer) pb_level_get_id (*level_at (pack, index)));
    }
}

PbPack *
pb_pack_splice (const PbPack *pack,
                guint index,
                guint n_removed,
                PbLevel *const *levels,
                guint n_levels)
{
  PbPack *spliced;
  gboolean same_ids = n_levels <= n_removed;

  g_return_val_if_fail (index + n_removed <= pack->length, NULL);

  spliced = pack_new (pack->game, json_node_ref (pack->fields));
  append_levels (spliced, pack, 0, index);
  for (guint i = 0; i < n_levels; i++)
    {
      append_level (spliced, levels[i]);
      same_ids = same_ids
                 && g_str_equal (pb_level_get_id (levels[i]),
                                 pb_level_get_id (*level_at (pack, index + i)));
    }
  append_levels (spliced, pack, index + n_removed, pack->length);

  if (!same_ids)
    give_ids (spliced, index, index + n_levels);
  return spliced;
}

PbPack *
pb_pack_with_level (const PbPack *pack, guint index, PbLevel *level)
{
  return pb_pack_splice (pack, index, 1, &level, 1);
}

PbPack *
pb_pack_with_levels (const PbPack *pack, const GPtrArray *levels)
{
  return pb_pack_splice (pack, 0, pack->length, (PbLevel *const *) levels->pdata, levels->len);
}

PbPack *
pb_pack_without_levels (const PbPack *pack, const GArray *indices)
{
  PbPack *rest = pack_new (pack->game, json_node_ref (pack->fields));
  guint start = 0;

  for (guint i = 0; i < indices->len; i++)
    {
      append_levels (rest, pack, start, g_array_index (indices, guint, i));
      start = g_array_index (indices, guint, i) + 1;
    }
  append_levels (rest, pack, start, pack->length);
  return rest;
}

PbPack *
pb_pack_move_levels (const PbPack *pack, const GArray *indices, guint to)
{
  g_autoptr (PbPack) rest = NULL;
  PbPack *moved;

  g_return_val_if_fail (to + indices->len <= pack->length, NULL);

  rest = pb_pack_without_levels (pack, indices);
  moved = pack_new (pack->game, json_node_ref (pack->fields));
  append_levels (moved, rest, 0, to);
  for (guint i = 0; i < indices->len; i++)
    append_level (moved, *level_at (pack, g_array_index (indices, guint, i)));
  append_levels (moved, rest, to, rest->length);
  return moved;
}

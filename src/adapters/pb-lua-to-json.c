/* Lua values as JSON. Nothing here makes Lua allocate, so no error is raised past a half-built
 * tree. */

#include "pb-limits.h"
#include "pb-lua-json.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

typedef struct
{
  lua_State *lua;
  int origins; /* or 0 */
  gsize n_values;
  gsize n_bytes;
  const char *cause; /* of the failure */
  GString *pointer;  /* to where that is, built on the way out */
} Conversion;

typedef struct
{
  char *key;
  JsonNode *value;
} Member;

static JsonNode *convert (Conversion *conversion, JsonNode *model, int depth);

static JsonNode *
fail (Conversion *conversion, const char *cause)
{
  conversion->cause = cause;
  return NULL;
}

static void
add_to_pointer (Conversion *conversion, const char *key)
{
  g_string_prepend_c (g_string_prepend (conversion->pointer, key), '/');
}

/* The string at @index, or NULL if JSON cannot hold it. */
static const char *
get_text (Conversion *conversion, int index)
{
  gsize length;
  const char *text = lua_tolstring (conversion->lua, index, &length);

  conversion->n_bytes += length;
  if (g_utf8_validate_len (text, length, NULL))
    return text;

  fail (conversion, _ ("this text is not UTF-8"));
  return NULL;
}

/* For the value on top. Under a key that @model lacks, such as a new level's number, a table with
 * members follows the model's first. */
static JsonNode *
find_model (lua_State *lua, JsonNode *model, const char *key)
{
  JsonNode *found = pb_json_get (model, key);
  PbJsonMembers members = pb_json_members (model);

  if (found != NULL || !lua_istable (lua, -1))
    return found;

  lua_pushnil (lua);
  if (lua_next (lua, -2))
    {
      lua_pop (lua, 2);
      pb_json_next (&members, &key, &found);
    }
  return found;
}

/* Pops the value on top. */
static JsonNode *
convert_member (Conversion *conversion, const char *key, JsonNode *model, int depth)
{
  JsonNode *value = convert (conversion, find_model (conversion->lua, model, key), depth + 1);

  lua_pop (conversion->lua, 1);
  if (value == NULL)
    add_to_pointer (conversion, key);
  return value;
}

static void
add_listed_members (Conversion *conversion, JsonNode *object, JsonNode *model, int depth)
{
  lua_State *lua = conversion->lua;
  int table = lua_gettop (lua);

  lua_getmetatable (lua, table);
  for (int i = 1; conversion->cause == NULL && lua_rawgeti (lua, table + 1, i) == LUA_TSTRING; i++)
    {
      const char *key = get_text (conversion, -1);
      JsonNode *value;

      if (key != NULL && lua_rawget (lua, table) != LUA_TNIL
          && (value = convert_member (conversion, key, model, depth)) != NULL)
        pb_json_set (object, key, value);
      lua_settop (lua, table + 1);
    }
  lua_settop (lua, table);
}

static int
compare_members (gconstpointer a, gconstpointer b)
{
  return pb_lua_compare_keys (((const Member *) a)->key, ((const Member *) b)->key);
}

static void
member_clear (gpointer data)
{
  Member *member = data;

  g_free (member->key);
  g_clear_pointer (&member->value, json_node_unref);
}

/* The key of a lua_next(). A number is one only in a table that is marked as an object. */
static char *
dup_key (Conversion *conversion, PbLuaMark mark)
{
  if (lua_type (conversion->lua, -2) == LUA_TSTRING)
    return g_strdup (get_text (conversion, -2));
  if (lua_isinteger (conversion->lua, -2) && mark == PB_LUA_OBJECT)
    return g_strdup_printf ("%lld", (long long) lua_tointeger (conversion->lua, -2));

  fail (conversion, _ ("this table is neither a list from 1 without gaps nor has texts as its "
                       "keys; playbench.null fills a gap"));
  return NULL;
}

/* Those that the table's mark does not list: in the model's order, and the rest sorted. */
static void
add_other_members (Conversion *conversion,
                   JsonNode *object,
                   PbLuaMark mark,
                   JsonNode *model,
                   int depth)
{
  lua_State *lua = conversion->lua;
  int table = lua_gettop (lua);
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (Member));
  g_autoptr (JsonNode) sorted = pb_json_object ();
  PbJsonMembers model_members = pb_json_members (model);
  const char *key;

  g_array_set_clear_func (others, member_clear);
  for (lua_pushnil (lua); conversion->cause == NULL && lua_next (lua, table);
       lua_settop (lua, table + 1))
    {
      Member member = { dup_key (conversion, mark) };

      if (member.key != NULL && pb_json_get (object, member.key) == NULL)
        member.value = convert_member (conversion, member.key, model, depth);
      if (member.value != NULL)
        g_array_append_val (others, member);
      else
        member_clear (&member);
    }
  lua_settop (lua, table);

  g_array_sort (others, compare_members);
  for (guint i = 0; i < others->len; i++)
    pb_json_set (sorted, g_array_index (others, Member, i).key,
                 g_steal_pointer (&g_array_index (others, Member, i).value));
  while (others->len > 0 && pb_json_next (&model_members, &key, NULL))
    if (pb_json_get (sorted, key) != NULL)
      pb_json_set (object, key, json_node_ref (pb_json_get (sorted, key)));
  pb_json_merge (object, sorted, NULL);
}

static JsonNode *
convert_object (Conversion *conversion, PbLuaMark mark, gsize n_keys, JsonNode *model, int depth)
{
  g_autoptr (JsonNode) object = pb_json_object ();

  if (mark == PB_LUA_OBJECT)
    add_listed_members (conversion, object, model, depth);
  if (json_object_get_size (json_node_get_object (object)) < n_keys)
    add_other_members (conversion, object, mark, model, depth);
  return conversion->cause == NULL ? g_steal_pointer (&object) : NULL;
}

static JsonNode *
convert_list (Conversion *conversion, gsize length, JsonNode *model, int depth)
{
  g_autoptr (JsonNode) list = pb_json_array ();

  for (guint i = 0; i < length; i++)
    {
      JsonNode *value;

      lua_rawgeti (conversion->lua, -1, i + 1);
      value = convert (conversion, pb_json_at (model, i < pb_json_length (model) ? i : 0),
                       depth + 1);
      lua_pop (conversion->lua, 1);
      if (value == NULL)
        {
          g_autofree char *index = g_strdup_printf ("%u", i);

          add_to_pointer (conversion, index);
          return NULL;
        }
      pb_json_add (list, value);
    }
  return g_steal_pointer (&list);
}

static gboolean
is_same_scalar (lua_State *lua, JsonNode *node)
{
  GType type = json_node_get_value_type (node);

  switch (lua_type (lua, -1))
    {
    case LUA_TSTRING:
      return type == G_TYPE_STRING
             && g_str_equal (json_node_get_string (node), lua_tostring (lua, -1))
             && strlen (lua_tostring (lua, -1)) == lua_rawlen (lua, -1);
    case LUA_TNUMBER:
      return lua_isinteger (lua, -1)
               ? type == G_TYPE_INT64 && json_node_get_int (node) == lua_tointeger (lua, -1)
               : type == G_TYPE_DOUBLE && json_node_get_double (node) == lua_tonumber (lua, -1);
    case LUA_TBOOLEAN:
      return type == G_TYPE_BOOLEAN && json_node_get_boolean (node) == lua_toboolean (lua, -1);
    default:
      return lua_islightuserdata (lua, -1) && JSON_NODE_HOLDS_NULL (node);
    }
}

/* Whether the value on top is still as @node was pushed. */
static gboolean
is_unchanged (Conversion *conversion, JsonNode *node)
{
  lua_State *lua = conversion->lua;
  PbLuaMark mark = pb_lua_get_mark (lua, -1);
  int table = lua_gettop (lua);
  gsize n_left;

  conversion->n_values++;
  if (node == NULL || mark == PB_LUA_UNMARKED
      || json_node_get_node_type (node)
           != (mark == PB_LUA_LIST ? JSON_NODE_ARRAY : JSON_NODE_OBJECT))
    return node != NULL && is_same_scalar (lua, node);

  n_left = mark == PB_LUA_LIST ? pb_json_length (node)
                               : json_object_get_size (json_node_get_object (node));
  for (lua_pushnil (lua); lua_next (lua, table); lua_pop (lua, 1), n_left--)
    if (!is_unchanged (conversion, lua_type (lua, -2) == LUA_TSTRING
                                     ? pb_json_get (node, lua_tostring (lua, -2))
                                     : pb_json_at (node, lua_tointeger (lua, -2) - 1)))
      {
        lua_settop (lua, table);
        return FALSE;
      }
  return n_left == 0;
}

/* The node that the table on top was pushed from, unless it was changed since. */
static JsonNode *
find_origin (Conversion *conversion)
{
  JsonNode *origin;

  lua_pushvalue (conversion->lua, -1);
  lua_rawget (conversion->lua, conversion->origins);
  origin = lua_touserdata (conversion->lua, -1);
  lua_pop (conversion->lua, 1);
  return origin != NULL && is_unchanged (conversion, origin) ? origin : NULL;
}

static JsonNode *
convert_table (Conversion *conversion, JsonNode *model, int depth)
{
  lua_State *lua = conversion->lua;
  PbLuaMark mark = pb_lua_get_mark (lua, -1);
  lua_Unsigned length = lua_rawlen (lua, -1);
  gboolean is_list = mark != PB_LUA_OBJECT;
  gsize n_keys = 0;

  if (depth >= PB_MAX_JSON_DEPTH)
    return fail (conversion, _ ("tables are nested too deeply, or one holds itself"));

  for (lua_pushnil (lua); lua_next (lua, -2); lua_pop (lua, 1), n_keys++)
    is_list = is_list && lua_isinteger (lua, -2)
              && (lua_Unsigned) lua_tointeger (lua, -2) - 1 < length;

  if (n_keys == 0 && mark == PB_LUA_UNMARKED && model != NULL)
    is_list = !JSON_NODE_HOLDS_OBJECT (model);
  return is_list && n_keys == length ? convert_list (conversion, length, model, depth)
                                     : convert_object (conversion, mark, n_keys, model, depth);
}

static JsonNode *
convert_text (Conversion *conversion)
{
  const char *text = get_text (conversion, -1);

  return text != NULL ? pb_json_string (text) : NULL;
}

/* The value on top. */
static JsonNode *
convert (Conversion *conversion, JsonNode *model, int depth)
{
  lua_State *lua = conversion->lua;
  JsonNode *origin;

  if (++conversion->n_values > PB_MAX_JSON_VALUES || conversion->n_bytes > PB_MAX_FILE_BYTES)
    return fail (conversion, _ ("this is more than a file may hold"));

  switch (lua_type (lua, -1))
    {
    case LUA_TTABLE:
      origin = conversion->origins != 0 ? find_origin (conversion) : NULL;
      return origin != NULL ? json_node_ref (origin) : convert_table (conversion, model, depth);
    case LUA_TSTRING:
      return convert_text (conversion);
    case LUA_TBOOLEAN:
      return pb_json_bool (lua_toboolean (lua, -1));
    case LUA_TNIL:
    case LUA_TLIGHTUSERDATA:
      return pb_json_null ();
    case LUA_TNUMBER:
      if (lua_isinteger (lua, -1))
        return pb_json_int (lua_tointeger (lua, -1));
      if (isfinite (lua_tonumber (lua, -1)))
        return pb_json_number (lua_tonumber (lua, -1));
      return fail (conversion, _ ("this number is infinite or undefined"));
    default:
      return fail (conversion, _ ("a function cannot be saved"));
    }
}

JsonNode *
pb_lua_check_json_sharing (lua_State *lua, int index, JsonNode *model, int origins)
{
  Conversion conversion = { lua, origins };
  JsonNode *node;

  luaL_checkstack (lua, PB_MAX_JSON_DEPTH * PB_LUA_STACK_ROOM, NULL);
  lua_pushvalue (lua, index);
  conversion.pointer = g_string_new (NULL);
  node = convert (&conversion, model, 0);
  lua_pop (lua, 1);

  if (node == NULL)
    {
      g_string_append_printf (conversion.pointer, "%s%s", conversion.pointer->len > 0 ? ": " : "",
                              conversion.cause);
      node = pb_json_string (conversion.pointer->str);
    }
  g_string_free (conversion.pointer, TRUE);
  if (conversion.cause != NULL)
    {
      pb_lua_take_json (lua, node);
      lua_error (lua);
    }
  return node;
}

JsonNode *
pb_lua_check_json (lua_State *lua, int index, JsonNode *model)
{
  return pb_lua_check_json_sharing (lua, index, model, 0);
}

#include "pb-lua-json.h"

#include "pb-limits.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

/* What one level of a tree needs at most. */
#define STACK_ROOM 8

/* A metatable has its PbLuaMark at this address, and an object's keys from 1 on. */
static const char mark_key;
/* These addresses are keys in the registry. */
static const char list_metatable;
static const char object_metatables;

/* Marks */

PbLuaMark
pb_lua_get_mark (lua_State *lua, int index)
{
  lua_Integer mark;

  if (!lua_istable (lua, index) || !lua_getmetatable (lua, index))
    return PB_LUA_UNMARKED;

  lua_rawgetp (lua, -1, &mark_key);
  mark = lua_tointeger (lua, -1);
  lua_pop (lua, 2);
  return (PbLuaMark) mark;
}

/* The metatable is hidden from scripts, which could otherwise give it a finaliser. */
static void
set_mark (lua_State *lua, PbLuaMark mark)
{
  lua_pushinteger (lua, mark);
  lua_rawsetp (lua, -2, &mark_key);
  lua_pushboolean (lua, FALSE);
  lua_setfield (lua, -2, "__metatable");
}

/* Pushes the registry's table at @key. Returns FALSE if it had to be made. */
static gboolean
push_registered (lua_State *lua, const void *key)
{
  if (lua_rawgetp (lua, LUA_REGISTRYINDEX, key) == LUA_TTABLE)
    return TRUE;

  lua_pop (lua, 1);
  lua_newtable (lua);
  lua_pushvalue (lua, -1);
  lua_rawsetp (lua, LUA_REGISTRYINDEX, key);
  return FALSE;
}

void
pb_lua_mark_list (lua_State *lua, int index)
{
  index = lua_absindex (lua, index);
  if (!push_registered (lua, &list_metatable))
    set_mark (lua, PB_LUA_LIST);
  lua_setmetatable (lua, index);
}

void
pb_lua_mark_object (lua_State *lua, int index)
{
  set_mark (lua, PB_LUA_OBJECT);
  lua_setmetatable (lua, index);
}

int
pb_lua_compare_keys (const char *a, const char *b)
{
  gsize a_digits = a[strspn (a, "0123456789")] == '\0' ? strlen (a) : G_MAXSIZE;
  gsize b_digits = b[strspn (b, "0123456789")] == '\0' ? strlen (b) : G_MAXSIZE;

  if (a_digits != b_digits)
    return a_digits < b_digits ? -1 : 1;
  return strcmp (a, b);
}

/* Into Lua */

/* Objects with the same keys share one, for as long as any of them lives. */
static void
push_object_metatable (lua_State *lua, JsonNode *object)
{
  PbJsonMembers members = pb_json_members (object);
  luaL_Buffer all_keys;
  const char *key;

  if (!push_registered (lua, &object_metatables))
    {
      lua_pushliteral (lua, "v");
      lua_setfield (lua, -2, "__mode");
      lua_pushvalue (lua, -1);
      lua_setmetatable (lua, -2);
    }

  luaL_buffinit (lua, &all_keys);
  while (pb_json_next (&members, &key, NULL))
    luaL_addlstring (&all_keys, key, strlen (key) + 1);
  luaL_pushresult (&all_keys);

  lua_pushvalue (lua, -1);
  if (lua_rawget (lua, -3) != LUA_TTABLE)
    {
      lua_pop (lua, 1);
      lua_newtable (lua);
      set_mark (lua, PB_LUA_OBJECT);
      members = pb_json_members (object);
      for (int i = 1; pb_json_next (&members, &key, NULL); i++)
        {
          lua_pushstring (lua, key);
          lua_rawseti (lua, -2, i);
        }
      lua_pushvalue (lua, -2);
      lua_pushvalue (lua, -2);
      lua_rawset (lua, -5);
    }
  lua_replace (lua, -3);
  lua_pop (lua, 1);
}

static void
push_object (lua_State *lua, JsonNode *object)
{
  PbJsonMembers members = pb_json_members (object);
  const char *key;
  JsonNode *value;

  lua_createtable (lua, 0, (int) json_object_get_size (json_node_get_object (object)));
  while (pb_json_next (&members, &key, &value))
    {
      pb_lua_push_json (lua, value);
      lua_setfield (lua, -2, key);
    }
  push_object_metatable (lua, object);
  lua_setmetatable (lua, -2);
}

static void
push_list (lua_State *lua, JsonArray *list)
{
  guint length = json_array_get_length (list);

  lua_createtable (lua, (int) length, 0);
  for (guint i = 0; i < length; i++)
    {
      pb_lua_push_json (lua, json_array_get_element (list, i));
      lua_rawseti (lua, -2, i + 1);
    }
  pb_lua_mark_list (lua, -1);
}

static void
push_scalar (lua_State *lua, JsonNode *node)
{
  GType type = json_node_get_value_type (node);

  if (type == G_TYPE_STRING)
    lua_pushstring (lua, json_node_get_string (node));
  else if (type == G_TYPE_INT64)
    lua_pushinteger (lua, json_node_get_int (node));
  else if (type == G_TYPE_DOUBLE)
    lua_pushnumber (lua, json_node_get_double (node));
  else if (type == G_TYPE_BOOLEAN)
    lua_pushboolean (lua, json_node_get_boolean (node));
  else
    lua_pushlightuserdata (lua, NULL);
}

void
pb_lua_push_json (lua_State *lua, JsonNode *node)
{
  luaL_checkstack (lua, STACK_ROOM, NULL);
  if (node == NULL)
    lua_pushnil (lua);
  else if (JSON_NODE_HOLDS_OBJECT (node))
    push_object (lua, node);
  else if (JSON_NODE_HOLDS_ARRAY (node))
    push_list (lua, json_node_get_array (node));
  else
    push_scalar (lua, node);
}

static int
push_pointed_json (lua_State *lua)
{
  pb_lua_push_json (lua, lua_touserdata (lua, 1));
  return 1;
}

void
pb_lua_take_json (lua_State *lua, JsonNode *node)
{
  int status;

  lua_pushcfunction (lua, push_pointed_json);
  lua_pushlightuserdata (lua, node);
  status = lua_pcall (lua, 1, 1, 0);
  g_clear_pointer (&node, json_node_unref);
  if (status != LUA_OK)
    lua_error (lua);
}

void
pb_lua_take_error (lua_State *lua, GError *error)
{
  JsonNode *message = pb_json_string (error->message);

  g_error_free (error);
  pb_lua_take_json (lua, message);
}

/* Out of Lua. Nothing here makes Lua allocate, so no error is raised past a half-built tree. */

typedef struct
{
  lua_State *lua;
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

/* Pops the value on top. */
static JsonNode *
convert_member (Conversion *conversion, const char *key, JsonNode *model, int depth)
{
  JsonNode *value = convert (conversion, pb_json_get (model, key), depth + 1);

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
convert_text (Conversion *conversion, JsonNode *model)
{
  const char *text = get_text (conversion, -1);

  if (text == NULL)
    return NULL;
  return g_strcmp0 (pb_json_text (model), text) == 0 ? json_node_ref (model)
                                                     : pb_json_string (text);
}

/* The value on top. */
static JsonNode *
convert (Conversion *conversion, JsonNode *model, int depth)
{
  lua_State *lua = conversion->lua;

  if (++conversion->n_values > PB_MAX_JSON_VALUES || conversion->n_bytes > PB_MAX_FILE_BYTES)
    return fail (conversion, _ ("this is more than a file may hold"));

  switch (lua_type (lua, -1))
    {
    case LUA_TTABLE:
      return convert_table (conversion, model, depth);
    case LUA_TSTRING:
      return convert_text (conversion, model);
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
pb_lua_check_json (lua_State *lua, int index, JsonNode *model)
{
  Conversion conversion = { lua };
  JsonNode *node;

  luaL_checkstack (lua, PB_MAX_JSON_DEPTH * STACK_ROOM, NULL);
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

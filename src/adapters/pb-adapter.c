#include "pb-adapter.h"

#include "pb-error.h"
#include "pb-file.h"
#include "pb-host.h"
#include "pb-json-rewrite.h"
#include "pb-keys.h"
#include "pb-lua-json.h"
#include "pb-progress.h"
#include "pb-source-file.h"
#include "pb-text.h"
#include "pb-unity-asset.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* In the registry: the table that the script returned. */
#define ADAPTER_KEY "playbench adapter"
#define MAX_MADE_ID_LENGTH 40
/* How deep in a file of many levels their sources are looked for. */
#define MAX_SOURCE_DEPTH 3

struct _PbAdapter
{
  PbFormat format; /* first, so that it leads to the adapter */
  PbAdapterKind kind;
  PbSandbox *sandbox;
  GStringChunk *strings; /* the format's */
  gboolean has_recognise;
  const char *contains; /* optional: a text without which "recognise" need not be asked */
  JsonNode *kept_tree;  /* within runs: of the file that it has just recognised, which is kept */
  char *stall; /* atomic: why its "recognise" was stopped, after which that is not asked again */
};

/* One call of an adapter's function. It owns what an error that Lua raises would leak. */
typedef struct
{
  PbAdapter *adapter;
  PbSourceFile file;
  JsonNode *tree; /* of the file */
  GPtrArray *levels;
  JsonNode *level_model; /* for pb_lua_check_json() */
  const PbWriting *writing;

  gboolean is_recognised;
  char *text;
  JsonNode *json;
} Call;

static void
call_clear (Call *call)
{
  g_clear_pointer (&call->tree, json_node_unref);
  g_clear_pointer (&call->level_model, json_node_unref);
  g_clear_pointer (&call->json, json_node_unref);
  g_free (call->text);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Call, call_clear)

static void
raise_error (lua_State *lua, GError *error)
{
  pb_lua_take_error (lua, error);
  lua_error (lua);
}

/* An error in what the function returns is placed at its first line. */
static void
push_function (lua_State *lua, const char *name)
{
  lua_Debug function;

  lua_getfield (lua, LUA_REGISTRYINDEX, ADAPTER_KEY);
  lua_getfield (lua, -1, name);
  luaL_checktype (lua, -1, LUA_TFUNCTION);
  lua_pushvalue (lua, -1);
  if (lua_getinfo (lua, ">S", &function) && pb_sandbox_is_script (&function))
    pb_sandbox_set_line (lua, function.linedefined);
}

/* Reading */

static gboolean
begin_reading (Call *call, const PbSource *source, GError **error)
{
  call->adapter = (PbAdapter *) source->format;
  call->file = (PbSourceFile){ source->name, source->text };
  if (source->json != NULL)
    call->tree = json_node_ref (source->json);
  else if (pb_unity_asset_recognise (source->text))
    return (call->tree = pb_unity_asset_parse (source->text, error)) != NULL;
  return TRUE;
}

static void
call_recognise (lua_State *lua, gpointer data)
{
  Call *call = data;

  pb_host_push_file (lua, call->file, call->tree);
  push_function (lua, "recognise");
  lua_pushvalue (lua, 1);
  pb_sandbox_call (lua, 1);
  call->is_recognised = lua_toboolean (lua, -1);

  /* Most likely, "read" gets this file next. */
  if (call->is_recognised && call->tree != NULL)
    {
      lua_settop (lua, 1);
      pb_sandbox_keep (lua);
      g_clear_pointer (&call->adapter->kept_tree, json_node_unref);
      call->adapter->kept_tree = json_node_ref (call->tree);
    }
}

static gboolean
has_extension (const char *name, const char *extension)
{
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;

  return dot == NULL || g_ascii_strcasecmp (dot + 1, extension) == 0;
}

/* One of the user's adapters that fails must not keep the other formats from being asked. */
static gboolean
pass_over (const PbAdapter *adapter, const PbSource *source, const char *cause)
{
  if (adapter->kind == PB_ADAPTER_OWN)
    pb_text_add_once (source->remarks,
                      g_strdup_printf (_ ("An adapter was passed over: %s"), cause));
  return FALSE;
}

static gboolean
recognise (const PbSource *source)
{
  PbAdapter *adapter = (PbAdapter *) source->format;
  const char *stall = g_atomic_pointer_get (&adapter->stall);
  g_auto (Call) call = { NULL };
  g_autoptr (GError) error = NULL;

  if (!adapter->has_recognise)
    return adapter->kind == PB_ADAPTER_CHOSEN
           && has_extension (source->name, adapter->format.extension);
  if (adapter->contains != NULL && strstr (source->text, adapter->contains) == NULL)
    return FALSE;
  if (stall != NULL)
    return pass_over (adapter, source, stall);

  if (begin_reading (&call, source, &error)
      && pb_sandbox_run (adapter->sandbox, call_recognise, &call, source->remarks, &error))
    return call.is_recognised;

  if (adapter->kind == PB_ADAPTER_CHOSEN || error->domain != PB_ERROR)
    {
      g_propagate_error (source->error, g_steal_pointer (&error));
      return FALSE;
    }

  if (error->code == PB_ERROR_REFUSED && g_once_init_enter (&adapter->stall))
    g_once_init_leave (&adapter->stall, g_strdup (error->message));
  return pass_over (adapter, source, error->message);
}

/* Reads the level on top, which is number @number of its file. */
static void
add_level (lua_State *lua, Call *call, int origins, guint number)
{
  GError *error = NULL;
  PbLevel *level;
  const char *id;

  pb_sandbox_set_level (lua, lua_pushfstring (lua, "%d", (int) number));
  lua_pop (lua, 1);
  g_clear_pointer (&call->json, json_node_unref);
  call->json = pb_lua_check_json_sharing (lua, -1, call->level_model, origins);
  if ((id = pb_json_text (pb_json_get (call->json, "id"))) != NULL)
    pb_sandbox_set_level (lua, id);

  if (pb_keys_get (call->json, "data") != NULL)
    {
      g_autoptr (JsonNode) returned = call->json;

      call->json = pb_source_file_note_reading (returned);
    }
  level = pb_host_read_level (call->adapter->format.game, call->json, &error);
  if (level == NULL)
    raise_error (lua, error);
  g_ptr_array_add (call->levels, level);
}

static void
push_file_to_read (lua_State *lua, Call *call)
{
  gboolean is_kept = call->tree != NULL && call->tree == call->adapter->kept_tree;

  g_clear_pointer (&call->adapter->kept_tree, json_node_unref);
  if (is_kept)
    pb_sandbox_take_kept (lua);
  else
    pb_host_push_file (lua, call->file, call->tree);
}

static void
call_read (lua_State *lua, gpointer data)
{
  Call *call = data;
  GError *error = NULL;
  const int origins = 1;
  const int json = 2;
  lua_Unsigned length;

  lua_newtable (lua);
  lua_pushnil (lua);
  push_function (lua, "read");
  push_file_to_read (lua, call);
  lua_getfield (lua, -1, "json");
  lua_replace (lua, json);
  pb_sandbox_call (lua, 1);

  pb_sandbox_set_level (lua, NULL);
  length = lua_istable (lua, -1) ? lua_rawlen (lua, -1) : 0;
  if (length == 0)
    luaL_error (lua, "%s", _ ("“read” must return a list of levels, and it returned none"));
  if (!pb_pack_check_length (MIN (length, G_MAXUINT), &error))
    raise_error (lua, error);

  /* A source is mostly a part of the file, and then need not be built again. */
  lua_pushvalue (lua, json);
  pb_lua_note_origins (lua, origins, call->tree, length > 1 ? MAX_SOURCE_DEPTH : 0);
  for (guint i = 1; i <= length; i++)
    {
      if (!pb_progress_report ((double) (i - 1) / (double) length, &error))
        raise_error (lua, error);
      lua_rawgeti (lua, -1, i);
      add_level (lua, call, origins, i);
      lua_pop (lua, 1);
    }
}

static void
read_levels (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  g_auto (Call) call = { .levels = levels, .level_model = pb_json_object () };

  if (!begin_reading (&call, source, root->error))
    return;

  /* Empty data is an object. */
  pb_json_set (call.level_model, "data", pb_json_object ());
  pb_sandbox_run (call.adapter->sandbox, call_read, &call, source->remarks, root->error);
}

/* Writing */

static JsonNode *
describe_level (const PbLevel *level, const PbFormat *format)
{
  g_autoptr (JsonNode) json = pb_level_to_json (level);
  JsonNode *source = pb_source_file_get_source (level, format);
  JsonNode *description = pb_json_object ();

  pb_json_merge (description, json, (const char *[]){ "source", "sourceFile", "tests", NULL });
  pb_json_set (description, "data", pb_host_dup_complete_data (level));
  if (source != NULL)
    pb_json_set (description, "source", json_node_ref (source));
  return description;
}

static JsonNode *
describe_target (const PbWriting *writing)
{
  JsonNode *target = pb_json_object ();

  pb_json_set (target, "name", pb_json_string (writing->name));
  if (writing->new_number > 0)
    pb_json_set (target, "new_number", pb_json_int (writing->new_number));
  return target;
}

/* @text with the line ends of @model, which may be NULL. */
static char *
follow_line_ends (const char *text, const char *model)
{
  GString *result = g_string_new (text);

  if (model != NULL && strstr (model, "\r\n") != NULL && strchr (text, '\r') == NULL)
    g_string_replace (result, "\n", "\r\n", 0);
  return g_string_free (result, FALSE);
}

/* Makes the file's text of the result on top. */
static void
take_result (lua_State *lua, Call *call)
{
  GError *error = NULL;

  if (!lua_istable (lua, -1) && lua_type (lua, -1) != LUA_TSTRING)
    luaL_error (lua, "%s", _ ("it must return a table or a text to write"));

  call->json = pb_lua_check_json (lua, -1, call->tree);
  if (pb_json_text (call->json) != NULL)
    call->text = follow_line_ends (pb_json_text (call->json), call->file.text);
  else if (call->tree == NULL)
    call->text = pb_json_write (call->json);
  else if (pb_unity_asset_recognise (call->file.text))
    call->text = pb_unity_asset_rewrite (call->file.text, call->json, &error);
  else
    call->text = pb_json_rewrite (call->file.text, call->json);

  if (call->text == NULL || !pb_file_check_size (strlen (call->text), &error))
    raise_error (lua, error);
}

static void
call_write (lua_State *lua, gpointer data)
{
  Call *call = data;

  pb_sandbox_set_level (lua, pb_level_get_id (call->levels->pdata[0]));
  push_function (lua, "write");
  pb_lua_take_json (lua, describe_level (call->levels->pdata[0], &call->adapter->format));
  lua_pushinteger (lua, call->writing->number);
  pb_lua_take_json (lua, describe_target (call->writing));
  pb_sandbox_call (lua, 3);
  take_result (lua, call);
}

static void
call_write_pack (lua_State *lua, gpointer data)
{
  Call *call = data;

  push_function (lua, "write_pack");
  lua_createtable (lua, (int) call->levels->len, 0);
  for (guint i = 0; i < call->levels->len; i++)
    {
      pb_lua_take_json (lua, describe_level (call->levels->pdata[i], &call->adapter->format));
      lua_rawseti (lua, -2, i + 1);
    }
  if (call->writing->is_model_own)
    pb_host_push_file (lua, call->file, call->tree);
  else
    lua_pushnil (lua);
  pb_sandbox_call (lua, 2);
  pb_sandbox_set_level (lua, NULL);
  take_result (lua, call);
}

static char *
write_levels (GPtrArray *levels, const PbWriting *writing, PbSandboxFunc func)
{
  g_auto (Call) call = {
    .adapter = (PbAdapter *) writing->format,
    .file = writing->model,
    .tree = writing->model.text != NULL ? pb_host_parse_text (writing->model.text, NULL) : NULL,
    .writing = writing,
    .levels = levels,
  };

  if (!pb_sandbox_run (call.adapter->sandbox, func, &call, writing->remarks, writing->error))
    return NULL;
  return g_steal_pointer (&call.text);
}

static char *
write_level (const PbLevel *level, const PbWriting *writing)
{
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();

  g_ptr_array_add (levels, (gpointer) level);
  return write_levels (levels, writing, call_write);
}

static char *
write_pack (const PbPack *pack, const PbWriting *writing)
{
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    g_ptr_array_add (levels, pb_pack_get_level (pack, i));
  return write_levels (levels, writing, call_write_pack);
}

/* Loading */

typedef struct
{
  PbAdapter *adapter;
  const PbGame *const *games;
  const char *text;
  const char *game_ids;
} Loading;

/* A member of the table on top, without asking its metatable. */
static int
push_member (lua_State *lua, const char *key)
{
  lua_pushstring (lua, key);
  return lua_rawget (lua, -2);
}

/* A member that is a text and matches the regular expression @pattern. NULL if it is missing. */
static const char *
get_text (lua_State *lua, PbAdapter *adapter, const char *key, const char *pattern)
{
  int type = push_member (lua, key);
  const char *text = type == LUA_TSTRING ? lua_tostring (lua, -1) : NULL;

  if (type != LUA_TNIL
      && (text == NULL || !g_utf8_validate (text, -1, NULL)
          || !g_regex_match_simple (pattern, text, G_REGEX_DOLLAR_ENDONLY, 0)))
    luaL_error (lua,
                _ ("“%s” must be a short text; an id or an extension has only letters, "
                   "digits, “-”, “_” and “.”"),
                key);
  lua_pop (lua, 1);
  return text != NULL ? g_string_chunk_insert (adapter->strings, text) : NULL;
}

static gboolean
has_function (lua_State *lua, const char *key)
{
  int type = push_member (lua, key);

  if (type != LUA_TNIL && type != LUA_TFUNCTION)
    luaL_error (lua, _ ("“%s” must be a function"), key);
  lua_pop (lua, 1);
  return type == LUA_TFUNCTION;
}

static void
read_names (lua_State *lua, const Loading *loading)
{
  PbAdapter *adapter = loading->adapter;
  PbFormat *format = &adapter->format;
  const char *game = get_text (lua, adapter, "game", "^.{1,100}$");
  const char *extension = get_text (lua, adapter, "extension", "^\\.?\\w[\\w.-]{0,30}$");
  const char *title = get_text (lua, adapter, "title", "^.{1,200}$");
  const char *summary = get_text (lua, adapter, "summary", "^.{1,200}$");

  format->id = get_text (lua, adapter, "id", "^\\w[\\w.-]{0,100}$");
  if (format->id == NULL)
    luaL_error (lua, "%s", _ ("the adapter needs an “id”"));
  format->game = game != NULL ? pb_games_find (loading->games, game) : NULL;
  if (format->game == NULL)
    luaL_error (lua, _ ("there is no game “%s”; the games are %s"), game != NULL ? game : "",
                loading->game_ids);

  format->title = title != NULL ? title : format->id;
  format->summary = summary != NULL ? summary : N_ ("Written by an adapter");
  format->extension = extension != NULL ? extension + (*extension == '.') : "json";
}

static void
read_functions (lua_State *lua, PbAdapter *adapter)
{
  PbFormat *format = &adapter->format;

  adapter->has_recognise = has_function (lua, "recognise");
  adapter->contains = get_text (lua, adapter, "contains", "^.{1,200}$");
  format->recognise = recognise;
  format->read = has_function (lua, "read") ? read_levels : NULL;
  format->write_level = has_function (lua, "write") ? write_level : NULL;
  format->write_pack = has_function (lua, "write_pack") ? write_pack : NULL;
  push_member (lua, "keeps_files_apart");
  format->keeps_files_apart = format->write_pack != NULL && lua_toboolean (lua, -1);
  lua_pop (lua, 1);

  if (format->read == NULL && !pb_format_writes (format))
    luaL_error (lua, "%s", _ ("the adapter needs “read”, “write” or “write_pack”"));
  if (format->write_level != NULL && format->write_pack != NULL)
    luaL_error (lua, "%s", _ ("the adapter may have “write” or “write_pack”, but not both"));
  if (has_function (lua, "recognize") && !adapter->has_recognise)
    luaL_error (lua, "%s", _ ("“recognize” is spelt “recognise”"));
}

static void
load (lua_State *lua, gpointer data)
{
  const Loading *loading = data;

  pb_host_open (lua, loading->games);
  pb_sandbox_require (lua, "playbench");
  lua_setglobal (lua, "playbench");

  pb_sandbox_load (lua, loading->text);
  pb_sandbox_call (lua, 0);
  if (!lua_istable (lua, -1))
    luaL_error (lua, "%s", _ ("the file must return a table that describes the adapter"));

  read_names (lua, loading);
  read_functions (lua, loading->adapter);
  lua_setfield (lua, LUA_REGISTRYINDEX, ADAPTER_KEY);
}

PbAdapter *
pb_adapter_new (const PbGame *const *games,
                const char *name,
                const char *text,
                PbAdapterKind kind,
                GError **error)
{
  static const char *const no_keys[] = { NULL };
  g_autoptr (PbAdapter) adapter = g_new0 (PbAdapter, 1);
  g_autofree char *game_ids = pb_games_list_ids (games);
  PbFormat *format = &adapter->format;

  adapter->kind = kind;
  adapter->sandbox = pb_sandbox_new (name, 1);
  adapter->strings = g_string_chunk_new (0);
  if (!pb_sandbox_run (adapter->sandbox, load, &(Loading){ adapter, games, text, game_ids }, NULL,
                       error))
    return NULL;

  format->carried_keys = no_keys;
  format->is_preferred = kind != PB_ADAPTER_SHIPPED;
  format->resembles_json = g_ascii_strcasecmp (format->extension, "json") != 0;
  return g_steal_pointer (&adapter);
}

void
pb_adapter_free (PbAdapter *adapter)
{
  pb_sandbox_free (adapter->sandbox);
  g_string_chunk_free (adapter->strings);
  g_clear_pointer (&adapter->kept_tree, json_node_unref);
  g_free (adapter->stall);
  g_free (adapter);
}

const PbFormat *
pb_adapter_get_format (const PbAdapter *adapter)
{
  return &adapter->format;
}

char *
pb_adapter_id_from_title (const char *title)
{
  g_autofree char *ascii = g_str_to_ascii (title, "C");
  g_autoptr (GString) id = g_string_new (NULL);

  for (const char *at = ascii; *at != '\0' && id->len < MAX_MADE_ID_LENGTH; at++)
    if (g_ascii_isalnum (*at))
      g_string_append_printf (id, "%s%c", id->len > 0 && !g_ascii_isalnum (at[-1]) ? "-" : "",
                              g_ascii_tolower (*at));
  return g_strdup (id->len > 0 ? id->str : "format");
}

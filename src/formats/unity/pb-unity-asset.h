/* A Unity asset in text form, such as a level that is a ScriptableObject, as a JSON tree. */

#pragma once

#include "pb-json.h"

/* Whether @text begins as Unity's files do. */
gboolean pb_unity_asset_recognise (const char *text);

/* Gives {"MonoBehaviour": {...}}, or a list of such if @text has several objects. An empty value is
 * empty text. GUIDs, packed arrays such as 0100000002000000, and names such as 007 or 1.10 stay
 * text. Errors give line and column. */
JsonNode *pb_unity_asset_parse (const char *text, GError **error);

/* @text with only what differs from @json replaced, in Unity's spelling. As in Unity, true and
 * false become 1 and 0, and null becomes empty text or an empty reference.
 *
 * Fails if @text cannot be parsed, if @json has other objects than it has, or if @json has a key or
 * a depth that an asset cannot have. Takes linear time. */
char *pb_unity_asset_rewrite (const char *text, JsonNode *json, GError **error);

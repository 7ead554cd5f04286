/* What can be selected in a Farmix level: a unit by itself, which is a *piece*, or cells, which
 * take along the units that stand on them. These are members of PbEditor.
 *
 * On the clipboard, "." and "#" are ground, "P", "W", "B" and "S" are units, and "_" is neither.
 */

#pragma once

#include "farmix-roster.h"
#include "pb-editor.h"

/* The palette: two grounds in this order, then each FarmixKind. */
enum
{
  FARMIX_ENTRY_CLAIMED,
  FARMIX_ENTRY_EMPTY,
  FARMIX_ENTRY_UNITS,
};

/* By FarmixKind. */
#define FARMIX_UNIT_LETTERS "PWBS"

/* The piece on top at @cell, or PB_NO_ITEM. */
int farmix_piece_find (const FarmixRoster *roster, const FarmixLevel *level, PbCell cell);
FarmixKind farmix_piece_get_kind (int piece);
FarmixMember *farmix_piece_get_member (FarmixRoster *roster, int piece);

void farmix_item_cells (const PbEditor *editor, gconstpointer body, int item, GArray *cells);
char *farmix_describe_items (gconstpointer body, const GArray *items);
void farmix_remove_items (const PbEditor *editor, gpointer body, const GArray *items);
void
farmix_move_items (const PbEditor *editor, gpointer body, GArray *items, PbTransform transform);
char *farmix_copy_items (const PbEditor *editor, gconstpointer body, const GArray *items);
gboolean farmix_paste_items (const PbEditor *editor,
                             gpointer body,
                             const char *text,
                             const PbCell *at,
                             GArray *items,
                             GError **error);

/* Leaves the units among @items to the rules again. */
void farmix_unpin_items (gpointer body, const GArray *items);

/* Where a unit of @kind at @cell stands after @transform. A flip gives a wolf another top left. */
PbCell farmix_transform_unit (const FarmixLevel *level,
                              FarmixKind kind,
                              PbCell cell,
                              PbTransform transform);

extern const PbEditor farmix_editor;

#include "farmix-selection.h"

#include "pb-cell-tools.h"
#include "pb-error.h"
#include "pb-grid-text.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* Pieces are the items below this. Those of pb-cell-tools.h are far above it. */
#define N_PIECES (FARMIX_N_PLACED_KINDS * FARMIX_MAX_OF_A_KIND)

/* Items, sorted into what they stand for. */
typedef struct
{
  FarmixRoster *roster;
  GArray *cell_items;
  GArray *pieces; /* selected by themselves, or by the cell they stand on */
} Selection;

static void
selection_clear (Selection *selection)
{
  g_free (selection->roster);
  g_array_unref (selection->cell_items);
  g_array_unref (selection->pieces);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Selection, selection_clear)

static int
make_piece (FarmixKind kind, int index)
{
  return (int) kind * FARMIX_MAX_OF_A_KIND + index;
}

FarmixKind
farmix_piece_get_kind (int piece)
{
  return piece / FARMIX_MAX_OF_A_KIND;
}

static int
get_index (int piece)
{
  return piece % FARMIX_MAX_OF_A_KIND;
}

FarmixMember *
farmix_piece_get_member (FarmixRoster *roster, int piece)
{
  return &roster->members[farmix_piece_get_kind (piece)][get_index (piece)];
}

int
farmix_piece_find (const FarmixRoster *roster, const FarmixLevel *level, PbCell cell)
{
  /* A wolf comes last, since it can be taken by another of its cells. */
  static const FarmixKind order[] = { FARMIX_PLAYER, FARMIX_BEAR, FARMIX_SHEEP, FARMIX_WOLF };

  for (const FarmixKind *kind = order; kind < order + G_N_ELEMENTS (order); kind++)
    for (int i = roster->lengths[*kind] - 1; i >= 0; i--)
      if (pb_area_contains (
            farmix_level_get_footprint (level, *kind, roster->members[*kind][i].cell), cell))
        return make_piece (*kind, i);
  return PB_NO_ITEM;
}

static gboolean
has_item (const GArray *items, int item)
{
  for (guint i = 0; i < items->len; i++)
    if (g_array_index (items, int, i) == item)
      return TRUE;
  return FALSE;
}

static Selection
sort_items (const FarmixLevel *level, const GArray *items)
{
  Selection selection = { farmix_roster_new (level), pb_items_new (), pb_items_new () };

  for (guint i = 0; i < items->len; i++)
    if (g_array_index (items, int, i) >= N_PIECES)
      g_array_append_val (selection.cell_items, g_array_index (items, int, i));

  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    for (int i = 0; i < selection.roster->lengths[kind]; i++)
      {
        int piece = make_piece (kind, i);
        PbCell cell = selection.roster->members[kind][i].cell;

        if (has_item (items, piece)
            || has_item (items, pb_cells_item_at (&farmix_editor, level, cell)))
          g_array_append_val (selection.pieces, piece);
      }
  return selection;
}

static int
piece_of (const Selection *selection, guint index)
{
  return g_array_index (selection->pieces, int, index);
}

static FarmixMember *
member_of (const Selection *selection, guint index)
{
  return farmix_piece_get_member (selection->roster, piece_of (selection, index));
}

void
farmix_item_cells (const PbEditor *editor, gconstpointer body, int item, GArray *cells)
{
  g_autofree FarmixRoster *roster = NULL;
  PbArea area;

  if (item >= N_PIECES)
    {
      pb_cells_item_cells (editor, body, item, cells);
      return;
    }

  roster = farmix_roster_new (body);
  if (get_index (item) >= roster->lengths[farmix_piece_get_kind (item)])
    return;

  area = farmix_level_get_footprint (body, farmix_piece_get_kind (item),
                                     farmix_piece_get_member (roster, item)->cell);
  PB_FOR_EACH_CELL (cell, area)
    g_array_append_val (cells, cell);
}

char *
farmix_describe_items (gconstpointer body, const GArray *items)
{
  g_auto (Selection) selection = sort_items (body, items);
  guint n_units = selection.pieces->len;
  FarmixKind kind;

  if (selection.cell_items->len > 0)
    return pb_cells_describe_items (body, selection.cell_items);
  if (n_units != 1)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u unit", "%u units", n_units), n_units);

  kind = farmix_piece_get_kind (piece_of (&selection, 0));
  return g_strdup (_ (farmix_editor.palette[FARMIX_ENTRY_UNITS + kind].label));
}

void
farmix_remove_items (const PbEditor *editor, gpointer body, const GArray *items)
{
  g_auto (Selection) selection = sort_items (body, items);

  pb_cells_remove (editor, body, selection.cell_items);
  for (guint i = 0; i < selection.pieces->len; i++)
    member_of (&selection, i)->is_removed = TRUE;
  if (selection.pieces->len > 0)
    farmix_roster_store (selection.roster, body);
}

PbCell
farmix_transform_unit (const FarmixLevel *level,
                       FarmixKind kind,
                       PbCell cell,
                       PbTransform transform)
{
  PbArea area = farmix_level_get_footprint (level, kind, cell);
  PbCell last = { area.col + area.cols - 1, area.row + area.rows - 1 };

  area = pb_area_between (pb_transform_apply (transform, cell),
                          pb_transform_apply (transform, last));
  return (PbCell){ area.col, area.row };
}

void
farmix_move_items (const PbEditor *editor, gpointer body, GArray *items, PbTransform transform)
{
  g_auto (Selection) selection = sort_items (body, items);
  gboolean has_moved = FALSE;

  /* A click selects a unit, and must not pin it. */
  if (transform.flip == PB_FLIP_NONE && pb_cell_equal (transform.shift, (PbCell){ 0, 0 }))
    return;

  pb_cells_move (editor, body, selection.cell_items, transform);
  for (guint i = 0, n_cells = 0; i < items->len; i++)
    if (g_array_index (items, int, i) >= N_PIECES)
      g_array_index (items, int, i) = g_array_index (selection.cell_items, int, n_cells++);

  /* All are lifted first, so that none is in the way of another. */
  for (guint i = 0; i < selection.pieces->len; i++)
    member_of (&selection, i)->is_removed = TRUE;

  for (guint i = 0; i < selection.pieces->len; i++)
    {
      FarmixKind kind = farmix_piece_get_kind (piece_of (&selection, i));
      FarmixMember *member = member_of (&selection, i);
      PbCell from = member->cell;

      member->is_removed = FALSE;
      farmix_roster_pin (selection.roster, body, kind, get_index (piece_of (&selection, i)),
                         farmix_transform_unit (body, kind, from, transform));
      has_moved |= !pb_cell_equal (member->cell, from);
    }

  if (has_moved)
    farmix_roster_store (selection.roster, body);
}

void
farmix_unpin_items (gpointer body, const GArray *items)
{
  FarmixLevel *level = body;
  g_auto (Selection) selection = sort_items (level, items);

  for (guint i = selection.pieces->len; i > 0; i--)
    {
      int piece = piece_of (&selection, i - 1);

      if (member_of (&selection, i - 1)->is_pinned)
        g_array_remove_index (level->spawns[farmix_piece_get_kind (piece)], get_index (piece));
    }
}

/* The clipboard */

char *
farmix_copy_items (const PbEditor *editor, gconstpointer body, const GArray *items)
{
  const FarmixLevel *level = body;
  g_auto (Selection) selection = sort_items (level, items);
  g_autoptr (GArray) ground = pb_cells_new ();
  g_autoptr (GArray) cells = pb_cells_new ();
  g_auto (PbGrid) clip = { 0 };
  PbArea bounds;
  PbCell corner;

  for (guint i = 0; i < selection.cell_items->len; i++)
    farmix_item_cells (editor, body, g_array_index (selection.cell_items, int, i), ground);
  for (guint i = 0; i < items->len; i++)
    farmix_item_cells (editor, body, g_array_index (items, int, i), cells);

  bounds = pb_cells_bounds (cells);
  corner = (PbCell){ bounds.col, bounds.row };
  clip = pb_grid_new_clip (editor->cells->layers, bounds.cols, bounds.rows);
  for (guint i = 0; i < ground->len; i++)
    pb_grid_set (&clip, 0, pb_cell_subtract (g_array_index (ground, PbCell, i), corner),
                 farmix_field_get (level->field, g_array_index (ground, PbCell, i)));
  for (guint i = 0; i < selection.pieces->len; i++)
    pb_grid_set (&clip, 0, pb_cell_subtract (member_of (&selection, i)->cell, corner),
                 FARMIX_ENTRY_UNITS + (int) farmix_piece_get_kind (piece_of (&selection, i)));
  return pb_grid_clip_to_text (&clip);
}

static gboolean
check_letters (const char *text, GError **error)
{
  g_autoptr (GPtrArray) rows = pb_text_split_rows (text);

  for (guint i = 0; i < rows->len; i++)
    {
      const char *row = rows->pdata[i];
      const char *stranger = row + strspn (row, ".#_" FARMIX_UNIT_LETTERS);

      if (*stranger != '\0')
        {
          g_autofree char *letter = g_utf8_substring (stranger, 0, 1);

          g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                       _ ("Row %u has “%s”, which is neither ground nor a unit."), i + 1, letter);
          return FALSE;
        }
    }
  return TRUE;
}

/* The kind of unit that a value of a clip stands for, or -1. */
static int
get_kind (int value)
{
  return value >= FARMIX_ENTRY_UNITS && value != PB_GRID_UNSELECTED ? value - FARMIX_ENTRY_UNITS
                                                                    : -1;
}

/* @clip with the ground that each unit needs in its place. Units alone leave the field as it is. */
static PbGrid
extract_ground (const PbGrid *clip, gboolean has_ground)
{
  PbGrid ground = pb_grid_new_clip (clip->layers, clip->cols, clip->rows);

  for (int i = 0; has_ground && i < clip->cols * clip->rows; i++)
    {
      int kind = get_kind (clip->cells[i]);

      if (kind < 0)
        ground.cells[i] = clip->cells[i];
      else
        ground.cells[i] = kind == FARMIX_PLAYER || kind == FARMIX_BEAR ? FARMIX_CLAIMED
                                                                       : FARMIX_EMPTY;
    }
  return ground;
}

static void
paste_units (FarmixLevel *level, const PbGrid *clip, PbCell origin, GArray *pieces)
{
  g_autofree FarmixRoster *roster = farmix_roster_new (level);

  PB_FOR_EACH_CELL (cell, pb_grid_area (clip))
    {
      int kind = get_kind (pb_grid_get (clip, 0, cell));
      int index = kind >= 0 ? farmix_roster_add (roster, level, kind, pb_cell_add (origin, cell))
                            : -1;

      if (index >= 0)
        g_array_append_vals (pieces, (int[]){ make_piece (kind, index) }, 1);
    }

  if (pieces->len > 0)
    farmix_roster_store (roster, level);
}

/* The units of a whole field replace those of their kinds. */
static void
clear_kinds (FarmixLevel *level, const char *text)
{
  for (FarmixKind kind = FARMIX_WOLF; kind < FARMIX_N_PLACED_KINDS; kind++)
    if (strchr (text, FARMIX_UNIT_LETTERS[kind]) != NULL)
      {
        g_array_set_size (level->spawns[kind], 0);
        farmix_level_set_number (level, farmix_count_keys[kind], 0);
      }
}

gboolean
farmix_paste_items (const PbEditor *editor,
                    gpointer body,
                    const char *text,
                    const PbCell *at,
                    GArray *items,
                    GError **error)
{
  g_autoptr (GArray) pieces = pb_items_new ();
  g_auto (PbGrid) clip = { 0 };
  g_auto (PbGrid) ground = { 0 };
  gboolean has_ground = strpbrk (text, ".#") != NULL;
  PbCell origin = { 0, 0 };

  if (!check_letters (text, error)
      || !pb_grid_clip_parse (&clip, editor->cells->layers, text, error))
    return FALSE;

  /* Only ground can stand for a whole field. */
  if (at == NULL && !has_ground)
    at = &origin;

  ground = extract_ground (&clip, has_ground);
  if (!pb_cells_paste_clip (editor, body, &ground, at, items, &origin, error))
    return FALSE;

  if (at == NULL && clip.cols == editor->get_area (body).cols
      && clip.rows == editor->get_area (body).rows)
    clear_kinds (body, text);
  paste_units (body, &clip, origin, pieces);
  if (!has_ground)
    g_array_append_vals (items, pieces->data, pieces->len);
  return TRUE;
}

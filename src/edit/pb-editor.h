/* How a game's levels are edited. An editor knows no toolkit.
 *
 * Members that take a `gpointer body` change a copy from pb_level_dup_body(). They need not keep
 * its prepared tables true, since PbGame.prepare_level follows. They must leave a body that can be
 * saved and read again.
 *
 * An *item* is what can be selected: a cell in a game of cells, a whole path in a game of paths.
 * It is an int of the editor's choosing, and "items" is a GArray of them.
 */

#pragma once

#include "pb-grid.h"
#include "pb-level.h"

#define PB_NO_ITEM (-1)
#define pb_items_new() g_array_new (FALSE, FALSE, sizeof (int))

/* One cell of a stamp's pattern. */
typedef struct
{
  PbCell offset; /* from the pattern's middle */
  PbStack stack;
} PbPatternCell;

/* A whole gesture so far. It is applied afresh to the level as it was each time it grows, so a tool
 * keeps no state, and the preview is the result. With symmetry it is applied once for each image.
 */
typedef struct
{
  const PbEditor *editor;
  gconstpointer before; /* the body when the gesture began, with its tables */
  const PbCell *trail;  /* every cell that was passed, each sharing an edge with the one before */
  guint length;
  int entry;             /* of the palette */
  int amount;            /* for an entry that has a PbEntryOptions.amount */
  const GArray *pattern; /* PbPatternCell, flipped and turned as the trail is */
  gboolean is_echo;      /* an image that symmetry adds to the pointer's own trail */
  PbTransform transform; /* what has made this image of that trail */
} PbStroke;

typedef struct
{
  const char *label;
  const char *hint;
  const char *icon;
  char key;
  /* It has a start and an end: Enter begins it and Enter ends it, and it stays on the board. */
  gboolean spans;
  /* It paints what was selected when it was taken, not the palette entry. */
  gboolean stamps;
  /* It has no use for the palette, so an entry's own tool does not take its place. */
  gboolean ignores_entry;
  /* NULL for pb_select_tool. */
  void (*apply) (gpointer body, const PbStroke *stroke);
} PbTool;

/* What an entry of the palette needs beyond a picture. An array of these ends with a NULL value. */
typedef struct
{
  const char *value; /* the entry's */

  /* Optional */

  const PbTool *tool;    /* takes the place of every tool that would paint the entry */
  const PbParam *amount; /* a whole number that is painted with it, and set in the palette */
} PbEntryOptions;

/* Another kind of new level than the game's own. An array of these ends with a NULL label. */
typedef struct
{
  const char *label; /* of the menu item that adds one */
  const char *data;  /* as JSON */
} PbTemplate;

/* Something to do with the selection. An array of these ends with a NULL label. */
typedef struct
{
  const char *label;
  void (*apply) (gpointer body, const GArray *items);
} PbCommand;

/* For a game whose level is a grid: all that pb-cell-tools.h needs. */
typedef struct
{
  const PbGridLayer *layers; /* each entry of the palette names a value of one */
  /* @cell is within get_area(). Setting treats unique values as pb_grid_set_stack() does, unless a
   * level can have many of them. */
  PbStack (*get) (gconstpointer body, PbCell cell);
  void (*set) (gpointer body, PbCell cell, PbStack stack);
  /* Optional: whether tools can paint @entry on @cell. */
  gboolean (*takes) (PbCell cell, int entry);
} PbCellAccess;

/* One-click remedies. Each member is optional. */
typedef struct
{
  /* Mends @problem, and returns what it did as a translated label; NULL if it cannot. */
  char *(*fix) (gpointer body, const PbProblem *problem);
  /* For what fix cannot mend, because it lies in keys that the body does not own or needs
   * pb_editor_fix_holds(): returns the mended level and sets @label, or returns NULL. */
  PbLevel *(*fix_params) (const PbLevel *level, const PbProblem *problem, char **label);
  /* The same as fix for a level that halted in @state, so that the same play goes on. */
  char *(*unhalt) (gpointer body, const PbState *state);
} PbFixes;

struct _PbEditor
{
  const PbChoice *palette;    /* a value is also the id of the entry's icon in the view */
  const PbTool *const *tools; /* the first is the one to start with; ends with NULL */
  const PbTool *eraser;       /* what the right button does */
  const char *first_step;     /* what to do first in a new level, marked with N_() */
  int min_side;
  int max_side; /* the same as @min_side if boards have one size; resize is then NULL */

  /* PB_GRID_MEMBERS in pb-cell-tools.h fills these, the eraser and the cells for a plain grid. */

  /* The cells that can be edited: the board, and whatever lies around it. */
  PbArea (*get_area) (gconstpointer body);
  /* The palette entry at @cell, or -1. */
  int (*pick) (const PbEditor *editor, gconstpointer body, PbCell cell);
  /* How often a palette entry is used, or -1 if that means nothing. */
  int (*count) (const PbEditor *editor, gconstpointer body, int entry);

  int (*item_at) (const PbEditor *editor, gconstpointer body, PbCell cell);
  /* Appends the cells of @item, or none if the level has no such item. */
  void (*item_cells) (const PbEditor *editor, gconstpointer body, int item, GArray *cells);
  /* "3 paths", translated. */
  char *(*describe_items) (gconstpointer body, const GArray *items);
  void (*remove) (const PbEditor *editor, gpointer body, const GArray *items);
  /* Updates @items to be the moved ones. */
  void (*move) (const PbEditor *editor, gpointer body, GArray *items, PbTransform transform);
  /* The items as plain text, which paste reads. */
  char *(*copy) (const PbEditor *editor, gconstpointer body, const GArray *items);
  /* Puts @text as near to @at as it fits, and appends what it made to @items. With a NULL @at, the
   * text comes from outside and may stand for the whole board. */
  gboolean (*paste) (const PbEditor *editor,
                     gpointer body,
                     const char *text,
                     const PbCell *at,
                     GArray *items,
                     GError **error);

  void (*flip) (gpointer body, PbFlip flip);
  /* The new board is @area of the old one. Returns what that cuts off, translated, or NULL. */
  char *(*resize) (gpointer body, PbArea area);

  /* Optional */

  int first_entry; /* of the palette, the one to start with */
  /* The entries from this one on are folded away until a level's count of one is above 0. With 0,
   * none is. */
  int first_folded;
  const PbEntryOptions *entry_options;
  /* In a game without cells: the amount at @cell, whose entry has one. */
  int (*pick_amount) (gconstpointer body, PbCell cell);
  /* What changes places in a flip of top and bottom, if that is not the whole board. */
  PbArea (*get_upturned_area) (gconstpointer body);
  const PbTemplate *templates;
  gboolean turns; /* the board is square, and painting may have rotational symmetry */
  const PbCommand *commands;
  /* An entry's count against what a level should have, as in "9/10", and whether it is in order.
   * NULL for an entry of which any number will do. */
  char *(*describe_count) (gconstpointer body, int entry, gboolean *in_order);
  /* In a game of cells: the item that stands on @cell, or PB_NO_ITEM. A press picks it up
   * with any tool but the eraser. */
  int (*piece_at) (gconstpointer body, PbCell cell);
  /* The dotted key of an item's own parameters. */
  char *(*item_key) (int item);

  /* Optional parts */

  const PbCellAccess *cells;
  PbFixes fixes;
};

/* Selects and moves, in every game. */
extern const PbTool pb_select_tool;

/* Never NULL: for most entries, all its members are. */
const PbEntryOptions *pb_editor_get_entry_options (const PbEditor *editor, int entry);

/* @anchor is what stays in place: 0, 1 or 2 on each axis for the start, middle and end.
 * @cut gets what is lost, translated, or NULL. */
PbLevel *pb_editor_resize (const PbEditor *editor,
                           const PbLevel *level,
                           int cols,
                           int rows,
                           PbCell anchor,
                           char **cut);
/* The level with @problem mended, and in @label what was done; NULL if the editor knows no fix. */
PbLevel *pb_editor_fix (const PbEditor *editor,
                        const PbLevel *level,
                        const PbProblem *problem,
                        char **label);
/* Whether @mended is rid of @problem, one of @level's, and has no error that @level lacks. */
gboolean
pb_editor_fix_holds (const PbLevel *level, const PbProblem *problem, const PbLevel *mended);
/* Like pb_editor_fix(), for a level whose run has halted in @state. */
PbLevel *
pb_editor_unhalt (const PbEditor *editor, const PbLevel *level, const PbState *state, char **label);

#include "oversized.h"

#include <glib/gstdio.h>
#include <string.h>
#include <sys/resource.h>

#define FILLER "{},{},{},{},{},{},{},{},"
#define N_FILLERS 600000 /* just within the limit of values */
#define TIMES_6(text) text text text text text text
#define SHORT_LIST TIMES_6 (TIMES_6 (FILLER))
#define POINTS TIMES_6 (TIMES_6 ("{'x':1,'y':1},"))
#define TEN "RTRTRTRTRT"

const Oversized oversized_files[] = {
  { "bytes", "{'x': '", TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN, 671089, "'}", "64 MiB" },
  { "nesting", "", "[[[[[[[[[[", 500000, "", "64 levels of nesting" },
  { "values", "{'game': 'path', 'levels': [], 'x': [", FILLER, 625000, "0]}", "5,000,000" },
  { "keys", "{", "'~':0,", 5000000, "'x':0}", "5,000,000" },
  { "levels", "{'game': 'path', 'levels': [", FILLER, N_FILLERS, "{}]}", "10,000" },
  { "listed-levels", "[{'lives': 1},", FILLER, N_FILLERS, "{}]", "10,000" },
  { "cases", "{'testCases': [", FILLER, N_FILLERS, "{}]}", "10,000" },
  { "unity-levels", "MonoBehaviour:\n  levels:\n", "  - lives: 3\n", 2000000, "", "10,000" },
  { "path-board", "{'levels': [{'data': {'paths': [", FILLER, N_FILLERS,
    "{}], 'cols': 129}}], 'game': 'path'}", "128" },
  { "match3-board", "{'game': 'match3', 'levels': [{'data': {'board': [", "'RTG',", 4000000,
    "'RTG']}}]}", "16" },
  { "match3-row", "{'game': 'match3', 'levels': [{'data': {'board': ['", TEN, 2000000, "']}}]}",
    "16" },
  { "farmix-board", "{'game': 'farmix', 'levels': [{'data': {'Height': '129', 'x': [", FILLER,
    N_FILLERS, "0]}}]}", "128" },
  { "thuai6-board", "{'game': 'thuai6', 'levels': [{'data': {'map': [", FILLER, N_FILLERS, "0]}}]}",
    "50" },
  { "tetris-board", "{'game': 'rogue-tetris', 'levels': [{'data': {'board': [", FILLER, N_FILLERS,
    "0]}}]}", "20" },
  { "raw-level-board", "{'row': 2000, 'col': 9, 'arrows': [", FILLER, N_FILLERS, "0]}", "128" },
  { "head-first-board", "[{'width': 9, 'height': 129, 'arrowData': [", FILLER, N_FILLERS, "0]}]",
    "128" },
  { "unity-points-board", "{'width': 129, 'height': 9, 'arrows': [", FILLER, N_FILLERS, "0]}",
    "128" },
  { "cells-board", "{'arrows': [], 'cells': [", "[127,127],", 1600000, "[0,128]]}", "128" },
  { "listed-cells-board", "[{'cells': [", "{'x':1,'y':1},", 1600000,
    "{'x':128,'y':0}], 'arrows': []}]", "128" },
  { "far-cell", "[{'arrows': [], 'cells': [", "{'x':1,'y':1},", 1600000, "{'x':1,'y':1}]}]",
    "/0/cells/800000: a side has 201 cells", "{'x':200,'y':1},", 800000 },
  { "far-cell-among-ids", "[{'arrows': [], 'cells': [", "{'id':999,'x':1,'y':1},", 1200000,
    "{'x':1,'y':1}]}]", "/0/cells/600000: a side has 129 cells", "{'id':7,'x':1,'y':'128'},",
    600000 },
  { "far-cell-of-many", "[",
    "{'arrows': [], 'cells': [" POINTS POINTS POINTS POINTS "{'x':0,'y':0}]},", 9900,
    "{'arrows': [], 'cells': [{'x':0,'y':0}]}]", "/9800/cells/36: a side has 129 cells",
    "{'arrows': [], 'cells': [" POINTS "{'x':128,'y':0}," POINTS "{'x':0,'y':0}]},", 9800 },
  { "case-board", "{'testCases': [{'initialState': {'paths': [", FILLER, N_FILLERS,
    "{}], 'grid': '9 × 129'}}]}", "128" },
  { "short-lists-board", "{'row': 2000, 'col': 9, 'arrows': [", "[" SHORT_LIST "{}],", 16000, "0]}",
    "128" },
  { "last-of-many-boards", "[",
    "{'arrows': [], 'cells': [" POINTS POINTS POINTS POINTS "{'x':0,'y':0}]},", 9900,
    "{'arrows': [], 'cells': [{'x':128,'y':0}]}]", "128" },
  { "config-board", "{'levels': [{'numSheep': 1, 'width': 5000, 'x': [", FILLER, N_FILLERS, "0]}]}",
    "128" },
  { "titled-board", "{'game': 'Arrows', 'row': 5000, 'col': 9, 'arrows': [", FILLER, N_FILLERS,
    "0]}", "128" },
  { "thuai6-row", "{'game': 'thuai6', 'levels': [{'data': {'map': [[", "1,1,1,1,1,1,1,1,", 600000,
    "0]]}}]}", "50" },
  { "tiled-board", "{'width': 2000, 'height': 2000, 'tilewidth': 8, 'layers': [{'data': [",
    "1,1,1,1,1,1,1,1,", 500000, "0]}]}", "50" },
  { "tiled-layer", "{'width': 50, 'height': 50, 'tilewidth': 8, 'layers': [{'data': [",
    "1,1,1,1,1,1,1,1,", 600000, "0]}]}", "4800001 cells, and the limit in THUAI6 is 50x50" },
  { "tmx-board", "<map width='2000' height='2000'><layer><data encoding='csv'>", "1,1,1,1,1,1,1,1,",
    500000, "1</data></layer></map>", "50x50" },
  { "tmx-layers", "<map width='50' height='50'>", "<objectgroup/>", 1000000, "</map>", "256" },
  { "text-board", "", "R\nT\nG\nV\nR\n", 3000000, "", "16x16" },
  { "adapted-board", "{'id': 7, 'width': 1250, 'height': 1250, 'tiles': [", "{'a':1,'b':2},",
    1562499, "{}], 'limitType': 0, 'limit': 9, 'goals': []}", "1250" },
  { NULL },
};

void
oversized_write (const Oversized *file, const char *path)
{
  g_autoptr (GString) text = g_string_new (file->head);
  const char *mark = strchr (file->item, '~');

  for (int i = 0; i < file->n_items; i++)
    {
      if (file->odd_item != NULL && i == file->odd_index)
        g_string_append (text, file->odd_item);
      g_string_append_len (text, file->item, mark != NULL ? mark - file->item : -1);
      for (int rest = i; mark != NULL && rest > 0; rest /= 26)
        g_string_append_c (text, (char) ('a' + rest % 26));
      g_string_append (text, mark != NULL ? mark + 1 : "");
    }
  g_string_append (text, file->tail);

  for (char *quote = text->str; (quote = strchr (quote, '\'')) != NULL;)
    *quote = '"';
  /* With these flags, GLib 2.74 does not truncate. */
  g_unlink (path);
  g_assert_true (g_file_set_contents_full (path, text->str, (gssize) text->len,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

gboolean
oversized_cap_memory (void)
{
#ifdef __SANITIZE_ADDRESS__
  return FALSE;
#else
  return setrlimit (RLIMIT_AS, &(struct rlimit){ 1 << 30, 1 << 30 }) == 0;
#endif
}

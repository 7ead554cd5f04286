/* A board as plain text: it is read as it was meant, or refused with the place. */

#include "support.h"

#define BOARD "['RGTV', 'GRVT', 'RTGV']"

static void
test_spellings (void)
{
  static const char *const texts[] = {
    "RGTV\n\nGRVT\n\nRTGV\n\n",
    "RGTV/\r\nGRVT/\r\nRTGV\r\n",
    "RGTV/GRVT/RTGV\n\n",
    "RG TV\nGR VT\nRT GV\n",
    ",R,G,T,V,,\n,G,R,V,T,,\n,R,T,G,V,,\n,,,,,,\n",
    "Pond,,,,\n,R,G,T,V\n,G,R,V,T\n,R,T,G,V\n",
    "RGTV\n\tGRVT\n\tRTGV\n",
    "R,G,T,V\n\tG,R,V,T\n\tR,T,G,V\n",
    "R,\tG,\tT,\tV\nG\tR\tV\tT\nR  T  G  V",
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (PbImport) import = pb_import_text (pb_games, texts[i], NULL, &error);

      g_assert_no_error (error);
      test_assert_data (pb_pack_get_level (import->pack, 0), "board", BOARD);
    }
}

static void
test_titles_are_named (void)
{
  g_autoptr (PbImport) import = pb_import_text (pb_games, "Pond\nMOVES 12\nRGTV\nGRVT\nRTGV\n",
                                                NULL, NULL);

  test_assert_data (pb_pack_get_level (import->pack, 0), "board", BOARD);
  test_assert_contains (import->remarks->pdata[0], "“Pond”");
  test_assert_contains (import->remarks->pdata[1], "“MOVES 12”");
}

static void
test_stones_and_empty_cells (void)
{
  static const char *const cases[][2] = {
    { "X_4_\nGRVT\nRx_V\n", "['X_4_', 'GRVT', 'RX_V']" },
    { "____/GRVT/RTGV\n", "['____', 'GRVT', 'RTGV']" },
    { "Pond\n____\nRGTV\nGRVT\nRTGV\n", BOARD },
    { "1045\nMAX_45\n1445\nRGTV\nGRVT\nRTGV\n", BOARD },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbImport) import = pb_import_text (pb_games, cases[i][0], NULL, NULL);

      test_assert_data (pb_pack_get_level (import->pack, 0), "board", cases[i][1]);
      test_assert_data (pb_pack_get_level (import->pack, 0), "gravity", NULL);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "RGT\nGRV\nRTG\n\nTGR\nVRG\nGTR\n", "line 5, column 1: a second board" },
    { "RGT/GRV/RTG\nTGR/VRG/GTR\n", "line 2, column 1: a second board" },
    { "R,,G,T\nG,R,,V\nR,,T,G\n", "line 1, column 2: a cell is empty" },
    { ",R,G,B\nR,G,T,\nT,B,R,\n", "line 1, column 1: a cell is empty" },
    { "R\tG\tB\t\nR\tG\tT\t\n\tT\tB\tR\n", "line 3, column 1: a cell is empty" },
    { "R G1 T\nG R V2\nR1 T G\n", "line 1, column 3: this cell has two" },
    { "RYOV\nGRVT\nRTGV\nTGRB\n", "“Y” at position 2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pb_import_text (pb_games, cases[i][0], NULL, &error));
      test_assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match3/text/spellings", test_spellings);
  g_test_add_func ("/match3/text/titles-are-named", test_titles_are_named);
  g_test_add_func ("/match3/text/refusals", test_refusals);
  g_test_add_func ("/match3/text/stones-and-empty-cells", test_stones_and_empty_cells);
  return g_test_run ();
}

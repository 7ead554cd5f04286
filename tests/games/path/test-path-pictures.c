/* Levels from pictures and from folders of them, through the command line. */

#include "path-level.h"
#include "pb-solve.h"
#include "support.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#define RED 0xe03030
#define GREEN 0x209040
#define BLUE 0x3070e0
#define CLEAR 0x1000000

/* The colour at a point of the unit square. */
typedef guint32 (*Paint) (double x, double y);

static guint32
paint_flag (double x, double y)
{
  return x < 1 / 3.0 ? RED : x < 2 / 3.0 ? GREEN : BLUE;
}

static guint32
paint_target (double x, double y)
{
  double radius = hypot (x - 0.5, y - 0.5);

  return radius < 0.18 ? BLUE : radius < 0.34 ? GREEN : radius < 0.5 ? RED : CLEAR;
}

static guint32
paint_black_disc (double x, double y)
{
  return hypot (x - 0.5, y - 0.5) < 0.4 ? PB_BLACK : PB_WHITE;
}

static guint32
paint_red_disc (double x, double y)
{
  return hypot (x - 0.5, y - 0.5) < 0.4 ? RED : PB_WHITE;
}

static guint32
paint_extremes (double x, double y)
{
  static const guint32 colors[] = { PB_BLACK, PB_WHITE, 0xffff00, 0x000080, 0x00ffff };

  return colors[(int) (x * 5)];
}

static guint32
paint_noise (double x, double y)
{
  return (guint32) pb_seed_derive ((guint64) (x * 30), (guint64) (y * 30)) & PB_WHITE;
}

static guint32
paint_blank (double x, double y)
{
  return PB_WHITE;
}

/* Its edges are smoothed, as a drawing program would. */
static GdkPixbuf *
draw (Paint paint, int width, int height)
{
  g_autoptr (GdkPixbuf) large = gdk_pixbuf_new (GDK_COLORSPACE_RGB, paint == paint_target, 8,
                                                2 * width, 2 * height);
  gsize n_channels = gdk_pixbuf_get_n_channels (large);

  for (int y = 0; y < 2 * height; y++)
    for (int x = 0; x < 2 * width; x++)
      {
        guint32 color = paint ((x + 0.5) / (2 * width), (y + 0.5) / (2 * height));
        guint8 bytes[] = { color >> 16 & 0xff, color >> 8 & 0xff, color & 0xff,
                           color == CLEAR ? 0 : 255 };

        memcpy (gdk_pixbuf_get_pixels (large) + (gsize) y * gdk_pixbuf_get_rowstride (large)
                  + x * n_channels,
                bytes, n_channels);
      }
  return gdk_pixbuf_scale_simple (large, width, height, GDK_INTERP_BILINEAR);
}

static void
save (const char *name, const char *type, Paint paint, int width, int height)
{
  g_autoptr (GdkPixbuf) pixbuf = draw (paint, width, height);
  g_autofree char *path = test_temp_path (name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (gdk_pixbuf_save (pixbuf, path, type, NULL, NULL));
}

static PbPack *
load (const char *name)
{
  g_autofree char *path = test_temp_path (name);

  return test_load_pack (path, NULL);
}

/* A level of 30 by 30 from the file "picture". It is winnable and full. */
static PbLevel *
generate (void)
{
  g_autoptr (TestCliResult) result = test_cli ("generate", "path", "--set", "mask=picture", "--set",
                                               "cols=30", "--set", "rows=30", "--overwrite", "-o",
                                               "pack.json", NULL);
  g_autoptr (PbPack) pack = load ("pack.json");
  PbLevel *level = pb_pack_get_level (pack, 0);
  const PathLevel *body = pb_level_get_body (level);
  g_autoptr (PbSolution) solution = pb_solve (level, &(PbSearch){ 0 });
  int n_inside = 0;
  int n_filled = 0;

  g_assert_cmpint (result->status, ==, 0);
  g_assert_cmpint (solution->verdict, ==, PB_VERDICT_SOLVED);
  PB_FOR_EACH_CELL (cell, path_level_board (body))
    {
      n_inside += path_level_in_shape (body, cell);
      n_filled += path_level_owner (body, cell) != PATH_NONE;
    }
  g_assert_cmpint (100L * n_filled, >=, 97L * n_inside);
  return pb_level_ref (level);
}

static guint32
get_color (const PathLevel *level, int index)
{
  guint32 rgb = 0;

  g_assert_true (pb_color_parse (path_level_line (level, index)->color, &rgb));
  return rgb;
}

static gboolean
is_near (guint32 a, guint32 b)
{
  for (int shift = 0; shift < 24; shift += 8)
    if (ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)) > 24)
      return FALSE;
  return TRUE;
}

static void
assert_looks_like (const PbLevel *level, Paint paint)
{
  const PathLevel *body = pb_level_get_body (level);
  int n_painted = 0;
  int n_right = 0;

  PB_FOR_EACH_CELL (cell, path_level_board (body))
    {
      guint32 color = paint ((cell.col + 0.5) / body->cols, (cell.row + 0.5) / body->rows);
      int owner = path_level_owner (body, cell);

      n_painted += color != CLEAR;
      n_right += color != CLEAR && owner != PATH_NONE && is_near (get_color (body, owner), color);
    }
  g_test_message ("%d of %d cells have the picture's colour", n_right, n_painted);
  g_assert_cmpint (100L * n_right, >=, 95L * n_painted);
}

static void
test_colors (void)
{
  static const struct
  {
    const char *type;
    Paint paint;
    int side;
  } cases[] = {
    { "png", paint_flag, 30 },
    { "jpeg", paint_flag, 300 },
    { "png", paint_target, 120 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = NULL;

      save ("picture", cases[i].type, cases[i].paint, cases[i].side, cases[i].side);
      level = generate ();
      assert_looks_like (level, cases[i].paint);
    }
}

static guint32
paint_turned_flag (double x, double y)
{
  return paint_flag (y, 1 - x);
}

static void
test_orientation (void)
{
  /* An Exif segment whose one tag, 0x0112, is 6: to be turned clockwise. */
  static const char exif[] = "\xff\xe1\0\x22"
                             "Exif\0\0MM\0\x2a\0\0\0\x08\0\x01"
                             "\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
  g_autoptr (GdkPixbuf) pixbuf = draw (paint_flag, 120, 120);
  g_autofree char *path = test_temp_path ("picture");
  g_autoptr (GString) photo = NULL;
  g_autoptr (PbLevel) level = NULL;
  g_autofree char *bytes = NULL;
  gsize length;

  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &bytes, &length, "jpeg", NULL, NULL));
  photo = g_string_insert_len (g_string_new_len (bytes, (gssize) length), 2, exif, sizeof exif - 1);
  g_assert_true (g_file_set_contents (path, photo->str, (gssize) photo->len, NULL));
  level = generate ();
  assert_looks_like (level, paint_turned_flag);
}

static guint
count_colors (const PathLevel *level)
{
  g_autoptr (GHashTable) colors = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; i < path_level_length (level); i++)
    g_hash_table_add (colors, path_level_line (level, i)->color);
  return g_hash_table_size (colors);
}

/* In a small picture, much of the figure is grey from smoothing. */
static void
test_black_gets_the_palette (void)
{
  for (int side = 24; side <= 384; side *= 4)
    {
      g_autoptr (PbLevel) level = NULL;
      const PathLevel *body;

      save ("picture", side > 24 ? "jpeg" : "png", paint_black_disc, side, side);
      level = generate ();
      body = pb_level_get_body (level);
      g_assert_cmpuint (count_colors (body), ==, PATH_N_COLORS);
      for (int i = 0; i < path_level_length (body); i++)
        g_assert_cmpint (pb_choices_find (path_palette, path_level_line (body, i)->color), >, 0);
    }
}

static void
test_one_color_gets_shades (void)
{
  g_autoptr (PbLevel) level = NULL;
  const PathLevel *body;

  save ("picture", "png", paint_red_disc, 100, 100);
  level = generate ();
  body = pb_level_get_body (level);
  g_assert_cmpuint (count_colors (body), ==, 3);
  for (int i = 0; i < path_level_length (body); i++)
    g_assert_cmpuint (get_color (body, i) >> 16, >, (get_color (body, i) >> 8 & 0xff) + 100);
}

/* As WCAG 2 has it, plus 0.05: the ratio of two is their contrast. */
static double
get_brightness (guint32 color)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double sum = 0.05;

  for (int i = 0; i < 3; i++)
    {
      double value = (color >> (8 * i) & 0xff) / 255.0;

      sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4));
    }
  return sum;
}

static void
test_legible (void)
{
  const Paint paints[] = { paint_extremes, paint_noise };

  for (guint i = 0; i < G_N_ELEMENTS (paints); i++)
    {
      g_autoptr (PbLevel) level = NULL;
      const PathLevel *body;

      save ("picture", "png", paints[i], 90, 90);
      level = generate ();
      body = pb_level_get_body (level);
      g_assert_cmpuint (count_colors (body), >=, 5);
      g_assert_cmpuint (count_colors (body), <=, 8);
      for (int line = 0; line < path_level_length (body); line++)
        {
          double brightness = get_brightness (get_color (body, line));

          g_assert_cmpfloat (get_brightness (pb_theme_get (FALSE)->board) / brightness, >=, 1.6);
          g_assert_cmpfloat (brightness / get_brightness (pb_theme_get (TRUE)->board), >=, 2);
        }
    }
}

static TestCliResult *
generate_folder (const char *option, const char *value)
{
  return test_cli ("generate", "path", "--set", "mask=in", "--json", "--overwrite", "-o",
                   "pack.json", option, value, NULL);
}

static void
assert_names (const char *expected)
{
  g_autoptr (PbPack) pack = load ("pack.json");
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    g_string_append_printf (names, "%s;", pb_level_get_title (pb_pack_get_level (pack, i)));
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_folder (void)
{
  g_autoptr (TestCliResult) result = NULL;
  g_autoptr (TestCliResult) counted = NULL;
  g_autoptr (PbPack) pack = NULL;

  save ("in/pic 10.PNG", "png", paint_target, 40, 40);
  save ("in/pic 2.JPEG", "jpeg", paint_flag, 40, 40);
  save ("in/pic 1", "png", paint_red_disc, 40, 40);
  save ("in/older/pic 0.png", "png", paint_flag, 40, 40);
  g_free (test_write_file ("in/notes.txt", "to do"));
  g_free (test_write_file ("in/._pic 10.PNG", "a resource fork"));

  result = generate_folder ("--set", "cols=10..14");
  g_assert_cmpint (result->status, ==, 0);
  test_assert_json (result->json, "levels", "3");
  test_assert_json (result->json, "leftOut",
                    "['“notes.txt” is no PNG or JPEG picture and was left out.',"
                    " 'The folder “older” was left out.']");
  test_assert_contains (result->err, "notes.txt");
  assert_names ("pic 1;pic 2;pic 10;");
  pack = load ("pack.json");
  test_assert_data (pb_pack_get_level (pack, 1), "cols", "12");

  counted = generate_folder ("--count", "5");
  g_assert_cmpint (counted->status, ==, 2);
  test_assert_contains (counted->err, "--count");
}

static guint32
paint_hair (double x, double y)
{
  return fabs (x - y) < 0.01 ? PB_BLACK : PB_WHITE;
}

static void
save_cut_off (const char *name, const char *type)
{
  g_autofree char *path = test_temp_path (name);
  GStatBuf status;

  save (name, type, paint_noise, 100, 100);
  g_assert_no_errno (g_stat (path, &status));
  g_assert_no_errno (truncate (path, status.st_size * 3 / 4));
}

static void
test_broken_pictures (void)
{
  g_autoptr (TestCliResult) result = NULL;
  g_autoptr (TestCliResult) misset = NULL;

  save ("in/blank.png", "png", paint_blank, 8, 8);
  save ("in/good.png", "png", paint_flag, 40, 40);
  save ("in/huge.png", "png", paint_flag, 8193, 1);
  save ("in/thin.png", "png", paint_hair, 200, 200);
  save_cut_off ("in/cut.png", "png");
  save_cut_off ("in/cut.jpg", "jpeg");
  test_make_link ("in/link.jpg", "nowhere");

  result = generate_folder (NULL, NULL);
  g_assert_cmpint (result->status, ==, 2);
  test_assert_contains (result->err, "blank.png: the picture has no figure");
  test_assert_contains (result->err, "cut.png: this is not a whole PNG");
  test_assert_contains (result->err, "cut.jpg: this is not a whole PNG");
  test_assert_contains (result->err, "huge.png: the limit for a picture is 8192");
  test_assert_contains (result->err, "link.jpg: cannot be read: No such file");
  test_assert_contains (result->err, "thin.png: The shape has no room");
  assert_names ("good;");

  /* No picture is blamed for a setting. */
  misset = generate_folder ("--set", "useShape=true");
  test_assert_contains (misset->err, "needs a level");
  g_assert_null (strstr (misset->err, "good.png"));
}

static void
test_no_pictures (void)
{
  g_autofree char *folder = test_temp_path ("in");
  g_autoptr (TestCliResult) empty = NULL;
  g_autoptr (TestCliResult) broken = NULL;

  g_mkdir (folder, 0700);
  empty = generate_folder (NULL, NULL);
  g_assert_cmpint (empty->status, ==, 2);
  test_assert_contains (empty->err, "in: the folder holds no PNG or JPEG pictures");

  g_free (test_write_file ("in/cut.png", ""));
  broken = generate_folder (NULL, NULL);
  g_assert_cmpint (broken->status, ==, 2);
  test_assert_contains (broken->err, "cut.png: this is not");
  test_assert_contains (broken->err, "None of the pictures");
  test_assert_folder (".", "in");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path-pictures/colors", test_colors);
  g_test_add_func ("/path-pictures/orientation", test_orientation);
  g_test_add_func ("/path-pictures/black-gets-the-palette", test_black_gets_the_palette);
  g_test_add_func ("/path-pictures/one-color-gets-shades", test_one_color_gets_shades);
  g_test_add_func ("/path-pictures/legible", test_legible);
  g_test_add_func ("/path-pictures/folder", test_folder);
  g_test_add_func ("/path-pictures/broken-pictures", test_broken_pictures);
  g_test_add_func ("/path-pictures/no-pictures", test_no_pictures);
  return g_test_run ();
}

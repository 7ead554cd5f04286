#include "pb-contact-sheet.h"

#include "pb-caption.h"
#include "pb-error.h"
#include "pb-progress.h"
#include "pb-render.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Lengths are in the pixels of a PNG at full size, which are half points in a PDF. */
#define MARGIN 64
#define GAP 24
#define HEADER_HEIGHT 88
#define TILE_WIDTH 338
#define TILE_HEIGHT 348
#define PICTURE_HEIGHT 270
#define NAME_HEIGHT 28
#define FACT_HEIGHT 21

#define PAGE_WIDTH_PT 595
#define PAGE_HEIGHT_PT 842
#define PAGE_SCALE 0.5
#define PAGE_COLS 3
#define PAGE_ROWS 4

#define PNG_ASPECT 1.5
#define MAX_PNG_PIXELS 40e6

const PbFormat pb_contact_sheet_png = {
  .id = "png",
  .title = N_ ("PNG contact sheet"),
  .summary = N_ ("One picture of all levels"),
  .extension = "png",
};

const PbFormat pb_contact_sheet_pdf = {
  .id = "pdf",
  .title = N_ ("PDF contact sheet"),
  .summary = N_ ("A4 pages of twelve levels"),
  .extension = "pdf",
};

typedef struct
{
  const PbView *view;
  const PbPack *pack;
  const PbTheme *theme;
  GPtrArray *keys; /* of the numbers to show */
  guint cols;      /* on one page */
  guint rows;
  double scale;
  GError *error;
} Sheet;

static double
get_width (const Sheet *sheet)
{
  return 2 * MARGIN + sheet->cols * (TILE_WIDTH + GAP) - GAP;
}

static double
get_height (const Sheet *sheet)
{
  return 2 * MARGIN + HEADER_HEIGHT + sheet->rows * (TILE_HEIGHT + GAP) - GAP;
}

static guint
count_pages (const Sheet *sheet)
{
  guint per_page = sheet->cols * sheet->rows;

  return MAX (1, (pb_pack_get_length (sheet->pack) + per_page - 1) / per_page);
}

static void
fit_on_one_page (Sheet *sheet)
{
  guint n_levels = MAX (1, pb_pack_get_length (sheet->pack));

  sheet->rows = (guint) round (sqrt (n_levels / PNG_ASPECT));
  sheet->cols = (n_levels + sheet->rows - 1) / sheet->rows;
  sheet->scale = MIN (1, sqrt (MAX_PNG_PIXELS / (get_width (sheet) * get_height (sheet))));
}

static void
draw_header (cairo_t *cr, const Sheet *sheet, guint page)
{
  const char *name = pb_pack_get_name (sheet->pack);
  const char *game = _ (pb_pack_get_game (sheet->pack)->title);
  guint n_levels = pb_pack_get_length (sheet->pack);
  int width = (int) get_width (sheet) - 2 * MARGIN;
  g_autoptr (GString) details = g_string_new (NULL);

  if (*name != '\0')
    g_string_append_printf (details, "%s" PB_FACT_SEPARATOR, game);
  g_string_append_printf (details, g_dngettext (GETTEXT_PACKAGE, "%u level", "%u levels", n_levels),
                          n_levels);
  if (count_pages (sheet) > 1)
    {
      g_string_append (details, PB_FACT_SEPARATOR);
      g_string_append_printf (details, _ ("Page %u of %u"), page + 1, count_pages (sheet));
    }

  pb_set_color (cr, sheet->theme->ink, 1);
  pb_render_line (cr, *name != '\0' ? name : game, "Cantarell Bold 30px",
                  (PbPoint){ MARGIN, MARGIN - GAP / 2.0 }, width);
  pb_render_line (cr, details->str, "Cantarell 17px", (PbPoint){ MARGIN, MARGIN + NAME_HEIGHT },
                  width);
}

static void
draw_tile (cairo_t *cr, const Sheet *sheet, guint index, PbPoint corner)
{
  const PbLevel *level = pb_pack_get_level (sheet->pack, index);
  PbScene scene = { .level = level, .theme = sheet->theme, .purpose = PB_PURPOSE_THUMBNAIL };
  PbRect frame = { corner.x, corner.y, TILE_WIDTH, PICTURE_HEIGHT };
  /* Translators: a level's number in its pack, and its name. */
  g_autofree char *name = g_strdup_printf (_ ("%u. %s"), index + 1, pb_level_get_title (level));
  g_autofree char *summary = pb_level_dup_summary (level);
  g_autofree char *numbers = pb_level_dup_numbers (level, sheet->keys);
  double top = corner.y + PICTURE_HEIGHT + GAP / 4.0;

  pb_path_rounded (cr, frame, GAP / 3.0);
  pb_fill (cr, sheet->theme->backdrop, 1);
  pb_view_draw_fitted (sheet->view, cr, scene,
                       (PbRect){ frame.x + GAP / 4.0, frame.y + GAP / 4.0, frame.width - GAP / 2.0,
                                 frame.height - GAP / 2.0 });

  pb_set_color (cr, sheet->theme->ink, 1);
  pb_render_line (cr, name, "Cantarell Bold 19px", (PbPoint){ corner.x, top }, TILE_WIDTH);
  pb_set_color (cr, pb_color_mix (sheet->theme->ink, PB_WHITE, 0.2), 1);
  pb_render_line (cr, summary, "Cantarell 15px", (PbPoint){ corner.x, top + NAME_HEIGHT },
                  TILE_WIDTH);
  pb_render_line (cr, numbers, "Cantarell 15px",
                  (PbPoint){ corner.x, top + NAME_HEIGHT + FACT_HEIGHT }, TILE_WIDTH);
}

static void
draw_page (cairo_t *cr, Sheet *sheet, guint page)
{
  guint n_levels = pb_pack_get_length (sheet->pack);
  guint first = page * sheet->cols * sheet->rows;

  pb_set_color (cr, PB_WHITE, 1);
  cairo_paint (cr);
  draw_header (cr, sheet, page);

  for (guint i = 0; i < sheet->cols * sheet->rows && first + i < n_levels; i++)
    {
      guint col = i % sheet->cols;
      guint row = i / sheet->cols;

      if (!pb_progress_report ((double) (first + i) / n_levels, &sheet->error))
        return;
      draw_tile (cr, sheet, first + i,
                 (PbPoint){ MARGIN + col * (TILE_WIDTH + GAP),
                            MARGIN + HEADER_HEIGHT + row * (TILE_HEIGHT + GAP) });
    }
}

static void
draw_pages (cairo_t *cr, gpointer user_data)
{
  Sheet *sheet = user_data;

  cairo_scale (cr, sheet->scale, sheet->scale);
  for (guint page = 0; page < count_pages (sheet) && sheet->error == NULL; page++)
    {
      if (page > 0)
        cairo_show_page (cr);
      draw_page (cr, sheet, page);
    }
}

static GBytes *
render (const PbView *view, const PbPack *pack, const PbFormat *format, GError **error)
{
  g_autoptr (GPtrArray) keys = pb_pack_list_telling_keys (pack);
  Sheet sheet = { view, pack, pb_theme_get (FALSE), keys, PAGE_COLS, PAGE_ROWS, PAGE_SCALE };
  g_autoptr (GBytes) bytes = NULL;

  if (format == &pb_contact_sheet_pdf)
    bytes = pb_render_bytes (PB_RENDER_PDF, PAGE_WIDTH_PT, PAGE_HEIGHT_PT, draw_pages, &sheet,
                             error);
  else
    {
      fit_on_one_page (&sheet);
      bytes = pb_render_bytes (PB_RENDER_PNG, (int) (get_width (&sheet) * sheet.scale),
                               (int) (get_height (&sheet) * sheet.scale), draw_pages, &sheet,
                               error);
    }

  if (sheet.error == NULL)
    return g_steal_pointer (&bytes);

  g_clear_error (error);
  g_propagate_error (error, sheet.error);
  return NULL;
}

gboolean
pb_contact_sheet_check_length (const PbFormat *format, guint n_levels, GError **error)
{
  if (format != &pb_contact_sheet_png || n_levels <= PB_CONTACT_SHEET_MAX_PNG_LEVELS)
    return TRUE;

  g_set_error (
    error, PB_ERROR, PB_ERROR_LIMIT,
    _ ("a PNG contact sheet holds up to %u levels, and this pack has %u; a PDF holds them all"),
    PB_CONTACT_SHEET_MAX_PNG_LEVELS, n_levels);
  return FALSE;
}

GBytes *
pb_contact_sheet_render (const PbView *view,
                         const PbPack *pack,
                         const PbFormat *format,
                         GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  g_return_val_if_fail (pb_format_is_contact_sheet (format), NULL);

  if (pb_contact_sheet_check_length (format, pb_pack_get_length (pack), error))
    bytes = render (view, pack, format, error);

  /* Encoding takes a while too, and a cancel may have come meanwhile. */
  return bytes != NULL && pb_progress_report (1, error) ? g_steal_pointer (&bytes) : NULL;
}

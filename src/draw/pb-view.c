#include "pb-view.h"

#include "pb-draw-text.h"

#include <glib/gi18n-lib.h>

PbHudItem *
pb_hud_add (PbHud *hud, const char *label, const char *icon, const char *format, ...)
{
  PbHudItem *item;
  va_list args;

  g_assert (hud->length < PB_MAX_HUD_ITEMS);

  item = &hud->items[hud->length++];
  *item = (PbHudItem){ .label = label, .icon = icon };
  va_start (args, format);
  g_vsnprintf (item->text, sizeof item->text, format, args);
  va_end (args);
  return item;
}

PbButton *
pb_buttons_add (PbButtons *buttons, const PbControl *control, const char *icon)
{
  g_assert (buttons->length < PB_MAX_BUTTONS);

  buttons->items[buttons->length] = (PbButton){ control, icon, _ (control->label) };
  return &buttons->items[buttons->length++];
}

char *
pb_view_dup_seat_name (const PbView *view, const PbLevel *level, int seat)
{
  return view->seats.name_seat != NULL ? view->seats.name_seat (pb_level_get_body (level), seat)
                                       : g_strdup_printf ("%d", seat);
}

int
pb_view_count_overlays (const PbView *view)
{
  int count = 0;

  while (view->overlays != NULL && view->overlays[count].label != NULL)
    count++;
  return count;
}

guint
pb_view_get_default_overlays (const PbView *view)
{
  guint overlays = 0;

  for (int i = 0; i < pb_view_count_overlays (view); i++)
    if (view->overlays[i].shown_at_first)
      overlays |= 1U << i;
  return overlays;
}

gboolean
pb_view_draw_icon (const PbView *view,
                   cairo_t *cr,
                   const PbTheme *theme,
                   const char *id,
                   PbPoint centre,
                   double size)
{
  gboolean known;

  pb_save_at (cr, centre, size);
  known = view->draw_icon (cr, theme, id) || pb_draw_common_icon (cr, theme, id);
  cairo_restore (cr);
  return known;
}

void
pb_view_draw_fitted (const PbView *view, cairo_t *cr, PbScene scene, PbRect frame)
{
  cairo_matrix_t placement = pb_rect_place (
    view->get_bounds (pb_level_get_body (scene.level), scene.purpose), frame);

  scene.cell_px = placement.xx;
  cairo_save (cr);
  cairo_rectangle (cr, frame.x, frame.y, frame.width, frame.height);
  cairo_clip (cr);
  cairo_transform (cr, &placement);
  view->draw_level (cr, &scene);
  cairo_restore (cr);
}

/* Each seat has a dash of its own, as well as a colour. */
static void
draw_footsteps (cairo_t *cr, const PbScene *scene, const GArray *events, int seat)
{
  const PbEventType *types = pb_level_get_game (scene->level)->event_types;
  const PbTheme *theme = scene->theme;
  const PbColor colors[] = { theme->accent, theme->good, theme->warning, theme->ink, theme->error };
  double dashes[] = { 0.2 + 0.3 * seat, 0.3 };

  for (guint i = 0; i < events->len; i++)
    {
      const PbEvent *event = &g_array_index (events, PbEvent, i);

      if (types[event->type].is_footstep && event->value == seat)
        cairo_line_to (cr, event->cell.col + 0.3 + 0.1 * seat, event->cell.row + 0.3 + 0.1 * seat);
    }

  cairo_save (cr);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  pb_stroke (cr, colors[seat % G_N_ELEMENTS (colors)], 0.8, 2 / scene->cell_px);
  cairo_restore (cr);
}

void
pb_view_draw_trail (cairo_t *cr, const PbScene *scene, const GArray *events)
{
  const PbEventType *types = pb_level_get_game (scene->level)->event_types;
  double radius = CLAMP (10 / scene->cell_px, 0.1, 0.42);
  int number = 0;

  for (int seat = 0;
       events->len > 0 && seat < pb_game_count_seats (pb_level_get_game (scene->level)); seat++)
    draw_footsteps (cr, scene, events, seat);

  for (guint i = 0; i < events->len; i++)
    {
      const PbEvent *event = &g_array_index (events, PbEvent, i);
      PbPoint corner = { event->cell.col + radius, event->cell.row + radius };
      char text[16];

      if (!types[event->type].is_move)
        continue;

      g_snprintf (text, sizeof text, "%d", ++number);
      if (types[event->type].tone == PB_TONE_BAD)
        pb_draw_badge (cr, "×", (PbPoint){ event->cell.col + 1 - radius, corner.y }, radius,
                       scene->theme->error);
      else
        pb_draw_badge (cr, text, corner, radius, scene->theme->accent);
    }
}

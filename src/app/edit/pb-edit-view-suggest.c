/* Suggestions in Edit: their buttons, the gallery's place, and what they add to the canvas. */

#include "pb-edit-view-private.h"
#include "pb-keep-tool.h"
#include "pb-keep.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* By PbAim: the targets of "edit.suggest", whose state is "" while the gallery is closed. */
static const char *const aim_names[] = {
  [PB_AIM_TARGET] = "target",
  [PB_AIM_EASIER] = "easier",
  [PB_AIM_HARDER] = "harder",
};

static GSimpleAction *
get_action (PbEditView *self)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "suggest"));
}

gboolean
pb_edit_view_has_suggestions (PbEditView *self)
{
  return pb_game_get_analysis (pb_document_get_game (self->document))->changes.change != NULL;
}

void
pb_edit_view_close_gallery (PbEditView *self)
{
  if (self->gallery == NULL)
    return;

  if (gtk_widget_get_state_flags (GTK_WIDGET (self->gallery)) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  gtk_stack_set_visible_child (self->side, GTK_WIDGET (self->inspector));
  g_signal_handlers_disconnect_by_data (self->gallery, self);
  gtk_stack_remove (self->side, GTK_WIDGET (g_steal_pointer (&self->gallery)));
  g_simple_action_set_state (get_action (self), g_variant_new_string (""));
  gtk_widget_set_visible (GTK_WIDGET (self->preview_note), FALSE);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
on_previewed (PbEditView *self)
{
  const PbVariant *variant = pb_edit_view_get_preview (self);

  if (variant != NULL)
    {
      g_autofree char *figure = pb_reading_describe (&variant->reading,
                                                     pb_level_get_game (variant->level));
      /* Translators: %s is a suggested board's figure, such as "60% (56–63%)". */
      g_autofree char *note = g_strdup_printf (_ ("Preview: %s"), figure);

      gtk_label_set_text (self->preview_note, *figure != '\0' ? note : _ ("Preview"));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->preview_note), variant != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
on_chosen (PbEditView *self, const PbVariant *variant)
{
  guint n_cells = variant->cells->len;

  pb_edit_view_close_gallery (self);
  pb_edit_session_select_none (self->session);
  pb_edit_view_commit (self, pb_level_ref (variant->level));
  pb_show_toast (GTK_WIDGET (self), TRUE, ngettext ("%u cell changed", "%u cells changed", n_cells),
                 n_cells);
}

static void
open_gallery (PbEditView *self, PbAim aim)
{
  self->gallery = pb_gallery_new (self->document, aim);
  g_signal_connect_object (self->gallery, "previewed", G_CALLBACK (on_previewed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->gallery, "chosen", G_CALLBACK (on_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->gallery, "outdated", G_CALLBACK (pb_edit_view_close_gallery), self,
                           G_CONNECT_SWAPPED);

  gtk_stack_add_child (self->side, GTK_WIDGET (self->gallery));
  gtk_stack_set_visible_child (self->side, GTK_WIDGET (self->gallery));
  g_simple_action_set_state (get_action (self), g_variant_new_string (aim_names[aim]));
  pb_gallery_take_focus (
    self->gallery, !(gtk_widget_get_state_flags (self->suggest_bar) & GTK_STATE_FLAG_PRELIGHT));
}

/* The aim that is on show closes the gallery again. */
static void
on_suggest (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  PbEditView *self = user_data;
  g_autoptr (GVariant) shown = g_action_get_state (G_ACTION (action));

  pb_edit_view_close_gallery (self);
  for (PbAim aim = 0; aim < G_N_ELEMENTS (aim_names); aim++)
    if (self->level != NULL && !g_variant_equal (name, shown)
        && g_str_equal (g_variant_get_string (name, NULL), aim_names[aim]))
      open_gallery (self, aim);
}

void
pb_edit_view_install_suggestions (PbEditView *self)
{
  static const GActionEntry entry = { "suggest", on_suggest, "s", "''" };

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), &entry, 1, self);
  g_simple_action_set_enabled (get_action (self), pb_edit_view_has_suggestions (self));
  gtk_widget_set_visible (self->suggest_bar, pb_edit_view_has_suggestions (self));
}

const PbVariant *
pb_edit_view_get_preview (PbEditView *self)
{
  return self->gallery != NULL && !pb_edit_session_is_busy (self->session)
           ? pb_gallery_get_preview (self->gallery)
           : NULL;
}

gboolean
pb_edit_view_check_keepable (PbEditView *self)
{
  if (!pb_keep_is_taken (self->level))
    return TRUE;

  pb_show_toast (GTK_WIDGET (self), FALSE, "%s",
                 _ ("This level has its game’s own data where kept cells would be saved"));
  return FALSE;
}

void
pb_edit_view_draw_kept (PbEditView *self, cairo_t *cr, const PbScene *scene)
{
  g_autoptr (GArray) cells = pb_keep_dup_cells (scene->level);
  /* Strong while they matter, and otherwise faint enough to work under. */
  gboolean is_strong = self->gallery != NULL
                       || pb_edit_session_get_options (self->session)->tool == &pb_keep_tool;

  pb_draw_hatched (cr, scene->theme, cells, scene->cell_px, is_strong ? 0.75 : 0.35);
}

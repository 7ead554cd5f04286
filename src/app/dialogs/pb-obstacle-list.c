#include "pb-obstacle-list.h"

#include "pb-marks.h"
#include "pb-text.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* The levels after these share a row. */
#define MAX_FLAW_ROWS 20

static AdwActionRow *
append_row (GtkListBox *list, const char *title, const char *subtitle)
{
  AdwActionRow *row = pb_plain_row_new (title, subtitle);
  GtkWidget *mark = gtk_image_new ();

  pb_image_set_severity (GTK_IMAGE (mark), PB_SEVERITY_ERROR);
  adw_action_row_add_prefix (row, mark);
  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

static void
append_level_row (GtkListBox *list, const char *title, const char *subtitle, guint index)
{
  AdwActionRow *row = append_row (list, title, subtitle);

  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "export.show-level");
}

/* One row for the levels of a @group of obstacles, which leads to the first. */
static void
append_group_row (GtkListBox *list, const PbPack *pack, const char *title, const GPtrArray *group)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new ();
  g_autofree char *names = NULL;

  for (guint i = 0; i < group->len; i++)
    g_ptr_array_add (titles, (gpointer) pb_level_get_title (
                               pb_pack_get_level (pack, ((PbObstacle *) group->pdata[i])->index)));
  names = pb_text_join (titles, G_MAXUINT);
  append_level_row (list, title, names, ((PbObstacle *) group->pdata[0])->index);
}

static void
append_order (GtkListBox *list, const GArray *obstacles)
{
  for (guint i = 0; i < obstacles->len; i++)
    if (g_array_index (obstacles, PbObstacle, i).kind == PB_OBSTACLE_ORDER)
      adw_action_row_add_suffix (append_row (list, _ ("The file names give another order"),
                                             g_array_index (obstacles, PbObstacle, i).message),
                                 g_object_new (GTK_TYPE_BUTTON, "label", _ ("Name by _Position"),
                                               "use-underline", TRUE, "valign", GTK_ALIGN_CENTER,
                                               "action-name", "export.name-by-position", NULL));
}

/* Levels that lose the same share a row. */
static void
append_losses (GtkListBox *list, const PbPack *pack, const GArray *obstacles)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func (
    (GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) by_message = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < obstacles->len; i++)
    {
      PbObstacle *obstacle = &g_array_index (obstacles, PbObstacle, i);
      GPtrArray *group = g_hash_table_lookup (by_message, obstacle->message);

      if (obstacle->kind != PB_OBSTACLE_LOSS)
        continue;

      if (group == NULL)
        {
          group = g_ptr_array_new ();
          g_ptr_array_add (groups, group);
          g_hash_table_insert (by_message, obstacle->message, group);
        }
      g_ptr_array_add (group, obstacle);
    }

  for (guint i = 0; i < groups->len; i++)
    {
      const GPtrArray *group = groups->pdata[i];

      append_group_row (list, pack, ((PbObstacle *) group->pdata[0])->message, group);
    }
}

/* The first flaw of each level. */
static void
append_flaws (GtkListBox *list, const PbPack *pack, const GArray *obstacles)
{
  g_autoptr (GPtrArray) rest = g_ptr_array_new ();
  g_autofree char *title = NULL;
  const PbObstacle *last = NULL;
  guint n_rows = 0;

  for (guint i = 0; i < obstacles->len; i++)
    {
      PbObstacle *obstacle = &g_array_index (obstacles, PbObstacle, i);

      if (obstacle->kind != PB_OBSTACLE_FLAW || (last != NULL && last->index == obstacle->index))
        continue;

      last = obstacle;
      if (n_rows++ < MAX_FLAW_ROWS)
        append_level_row (list, pb_level_get_title (pb_pack_get_level (pack, obstacle->index)),
                          obstacle->message, obstacle->index);
      else
        g_ptr_array_add (rest, obstacle);
    }

  title = g_strdup_printf (ngettext ("%u more level", "%u more levels", rest->len), rest->len);
  if (rest->len > 0)
    append_group_row (list, pack, title, rest);
}

void
pb_obstacle_list_fill (GtkListBox *list, const PbPack *pack, const GArray *obstacles)
{
  pb_list_box_clear (list);
  append_order (list, obstacles);
  append_losses (list, pack, obstacles);
  append_flaws (list, pack, obstacles);
}

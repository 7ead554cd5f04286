#include "pb-recent-files.h"

#include <gtk/gtk.h>

#define MAX_RECENT_FILES 6
#define RECENT_GROUP "playbench"

static int
compare_recency (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

GPtrArray *
pb_recent_files_list (void)
{
  GList *infos = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                              compare_recency);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (GList *link = infos; link != NULL && files->len < MAX_RECENT_FILES; link = link->next)
    if (gtk_recent_info_has_group (link->data, RECENT_GROUP) && gtk_recent_info_exists (link->data))
      g_ptr_array_add (files, g_file_new_for_uri (gtk_recent_info_get_uri (link->data)));

  g_list_free_full (infos, (GDestroyNotify) gtk_recent_info_unref);
  return files;
}

void
pb_recent_files_add (const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  GtkRecentData data = {
    .mime_type = "application/json",
    .app_name = "Playbench",
    .app_exec = "playbench %f",
    .groups = (char *[]){ RECENT_GROUP, NULL },
  };

  /* GTK does not make the folder of its list, and warns when it then cannot write it. */
  if (uri != NULL && g_mkdir_with_parents (g_get_user_data_dir (), 0700) == 0)
    gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

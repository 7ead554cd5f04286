#include "pb-file-groups.h"

#include "pb-file-names.h"
#include "pb-source-file.h"

static void
group_clear (gpointer data)
{
  g_array_unref (((PbFileGroup *) data)->indices);
}

static guint
find_group (GArray *groups, const char *name)
{
  guint index = 0;

  while (index < groups->len
         && g_strcmp0 (g_array_index (groups, PbFileGroup, index).own.name, name) != 0)
    index++;
  return index;
}

GArray *
pb_file_groups_new (const PbPack *pack, const PbFormat *format)
{
  GArray *groups = g_array_new (FALSE, FALSE, sizeof (PbFileGroup));
  guint current = 0;

  g_array_set_clear_func (groups, group_clear);
  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbSourceFile own = pb_source_file_get (pack, pb_pack_get_level (pack, i), format);
      PbFileGroup *group;

      if (format->keeps_files_apart && own.name != NULL && pb_file_names_is_portable (own.name)
          && i > 0 && g_array_index (groups, PbFileGroup, 0).own.name != NULL)
        current = find_group (groups, own.name);
      if (current == groups->len)
        g_array_append_val (groups,
                            ((PbFileGroup){ own, g_array_new (FALSE, FALSE, sizeof (guint)) }));

      group = &g_array_index (groups, PbFileGroup, current);
      if (group->own.name == NULL && group->own.text == NULL)
        group->own = own;
      g_array_append_val (group->indices, i);
    }
  return groups;
}

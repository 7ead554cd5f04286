#include "pb-level-pair.h"

#include "pb-text.h"
#include "pb-thumbnail.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MAX_CHANGES 8

struct _PbLevelPair
{
  AdwBin parent_instance;

  PbThumbnail *before;
  PbThumbnail *after;
  GtkLabel *before_title;
  GtkLabel *after_title;
  GtkLabel *changes;
};

G_DEFINE_FINAL_TYPE (PbLevelPair, pb_level_pair, ADW_TYPE_BIN)

/* NULL for a value that is too long to show, or missing. */
static char *
describe_value (const PbParam *param, JsonNode *value)
{
  int choice;

  if (!JSON_NODE_HOLDS_VALUE (value))
    return NULL;

  switch (param->type)
    {
    case PB_PARAM_INT:
    case PB_PARAM_NUMBER:
      return g_strdup_printf ("%.10g", json_node_get_double (value));
    case PB_PARAM_BOOL:
      return g_strdup (json_node_get_boolean (value) ? _ ("On") : _ ("Off"));
    case PB_PARAM_ENUM:
      choice = pb_choices_find (param->choices, json_node_get_string (value));
      return choice >= 0 ? g_strdup (_ (param->choices[choice].label)) : NULL;
    default:
      return NULL;
    }
}

static char *
describe_change (const PbParam *schema, JsonNode *change)
{
  const char *key = json_node_get_string (pb_json_get (change, "key"));
  const PbParam *param = pb_params_find (schema, key);
  g_autofree char *label = param != NULL ? pb_params_dup_label (schema, key) : g_strdup (key);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  if (param != NULL && (before = describe_value (param, pb_json_get (change, "before"))) != NULL
      && (after = describe_value (param, pb_json_get (change, "after"))) != NULL)
    /* Translators: a rule, and its value in the one level and in the other. */
    return g_strdup_printf (_ ("%s: %s → %s"), label, before, after);
  /* Translators: a rule or a list, such as “Goals”. */
  return g_strdup_printf (_ ("%s: changed"), label);
}

/* Outlines around most of a board would only hide it. */
static gboolean
is_other_board (const PbLevelDiff *diff)
{
  PbArea board = pb_level_get_board (diff->levels[PB_AFTER]);

  return 2 * (int) diff->cells->len > board.cols * board.rows;
}

static char *
describe_diff (const PbLevelDiff *diff)
{
  const PbParam *schema = pb_level_get_game (diff->levels[PB_BEFORE])->params;
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  guint n_params = pb_json_length (diff->params);
  guint n_cells = diff->cells->len;

  if (is_other_board (diff))
    g_ptr_array_add (parts, g_strdup (_ ("Most cells differ")));
  else if (n_cells > 0)
    g_ptr_array_add (parts,
                     g_strdup_printf (ngettext ("%u cell differs, and is outlined",
                                                "%u cells differ, and are outlined", n_cells),
                                      n_cells));
  else
    g_ptr_array_add (parts, g_strdup (pb_json_length (diff->layout) > 0
                                        ? _ ("The boards differ outside their cells")
                                        : _ ("The boards are the same")));

  for (guint i = 0; i < MIN (n_params, MAX_CHANGES); i++)
    g_ptr_array_add (parts, describe_change (schema, pb_json_at (diff->params, i)));
  if (n_params > MAX_CHANGES)
    g_ptr_array_add (parts,
                     g_strdup_printf (ngettext ("%u more rule differs", "%u more rules differ",
                                                n_params - MAX_CHANGES),
                                      n_params - MAX_CHANGES));
  return g_strjoinv ("\n", (char **) parts->pdata);
}

static void
show_side (PbThumbnail *picture, const PbLevelDiff *diff, PbSide side)
{
  g_autoptr (GArray) cells = pb_cells_new ();

  for (guint i = 0; i < diff->cells->len && !is_other_board (diff); i++)
    if (pb_area_contains (pb_level_get_board (diff->levels[side]),
                          g_array_index (diff->cells, PbCell, i)))
      g_array_append_val (cells, g_array_index (diff->cells, PbCell, i));
  pb_thumbnail_set_level (picture, diff->levels[side]);
  pb_thumbnail_set_outlined (picture, cells);
}

void
pb_level_pair_show (PbLevelPair *self,
                    PbLevel *const levels[PB_N_VERSIONS],
                    const char *const titles[PB_N_VERSIONS])
{
  g_autoptr (PbLevelDiff) diff = pb_level_diff_new (levels[PB_BEFORE], levels[PB_AFTER]);
  g_autofree char *changes = describe_diff (diff);

  show_side (self->before, diff, PB_BEFORE);
  show_side (self->after, diff, PB_AFTER);
  gtk_label_set_text (self->before_title, titles[PB_BEFORE]);
  gtk_label_set_text (self->after_title, titles[PB_AFTER]);
  gtk_label_set_text (self->changes, changes);
}

static void
pb_level_pair_class_init (PbLevelPairClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PB_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-level-pair.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbLevelPair, before);
  gtk_widget_class_bind_template_child (widget_class, PbLevelPair, after);
  gtk_widget_class_bind_template_child (widget_class, PbLevelPair, before_title);
  gtk_widget_class_bind_template_child (widget_class, PbLevelPair, after_title);
  gtk_widget_class_bind_template_child (widget_class, PbLevelPair, changes);
}

static void
pb_level_pair_init (PbLevelPair *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

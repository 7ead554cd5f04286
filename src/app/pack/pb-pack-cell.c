#include "pb-pack-cell.h"

#include "pb-marks.h"
#include "pb-thumbnail.h"
#include "pb-widgets.h"

#define THUMBNAIL_SIZE 34

struct _PbPackCell
{
  GtkBox parent_instance;

  /* If one cell asked for a new size, GTK would lay out all the 200 rows that it keeps. */
  GtkInscription *label;
  GtkImage *mark;         /* only in the verdict's column */
  PbThumbnail *thumbnail; /* only in the name's */
  GtkWidget *entry;       /* made when it is first needed: a table has thousands of cells */

  PbDocument *document;
  PbPackColumn column;
  PbLevelItem *item;
  char *text;        /* as the level has it; the label shows it on one line */
  char *initial;     /* what the entry held at first */
  char *level_id;    /* of the level that is being typed into */
  gboolean is_stale; /* the item is new, or has changed since it was shown */
};

/* What was typed into a cell, which may be gone by the time that it is applied. */
typedef struct
{
  PbDocument *document;
  PbPackColumn column;
  char *level_id;
  char *text;
  GtkWidget *window; /* weak */
} Typed;

G_DEFINE_FINAL_TYPE (PbPackCell, pb_pack_cell, GTK_TYPE_BOX)

static gboolean
is_editing (PbPackCell *self)
{
  return self->entry != NULL && !gtk_widget_get_visible (GTK_WIDGET (self->label));
}

static void
hide_entry (PbPackCell *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->label), TRUE);
  gtk_widget_set_visible (self->entry, FALSE);
  /* The label was hidden during a press. */
  pb_widget_end_press (GTK_WIDGET (self));
}

static void
stop_editing (PbPackCell *self)
{
  if (!is_editing (self))
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->label), TRUE);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (gtk_widget_get_parent (gtk_widget_get_parent (GTK_WIDGET (self))));
  hide_entry (self);
}

/* NULL if there is no text, or it is what the cell shows anyway. */
static Typed *
dup_typed (PbPackCell *self)
{
  const char *text = is_editing (self) ? gtk_editable_get_text (GTK_EDITABLE (self->entry)) : NULL;
  Typed *typed;

  if (text == NULL || g_str_equal (text, self->initial))
    return NULL;

  typed = g_new (Typed, 1);
  *typed = (Typed){ g_object_ref (self->document), self->column, g_strdup (self->level_id),
                    g_strdup (text) };
  g_set_weak_pointer (&typed->window, GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))));
  return typed;
}

/* Takes @data, a Typed. */
static void
apply_typed (gpointer data)
{
  g_autofree Typed *typed = data;
  g_autoptr (PbDocument) document = typed->document;
  g_autofree char *level_id = typed->level_id;
  g_autofree char *text = typed->text;
  PbPack *pack = pb_document_get_pack (document);
  int index = pb_pack_find (pack, level_id);
  g_autoptr (GError) error = NULL;

  if (index >= 0)
    {
      GPtrArray *levels = pb_document_new_replacements (document);

      levels->pdata[index] = pb_pack_column_edit (typed->column, pb_pack_get_level (pack, index),
                                                  text, &error);
      pb_document_commit_levels (document, levels);
    }
  if (error != NULL && typed->window != NULL)
    pb_show_toast (typed->window, FALSE, "%s", error->message);
  g_clear_weak_pointer (&typed->window);
}

/* The table puts off sorting while Tab leads from cell to cell. */
static void
cancel (PbPackCell *self)
{
  if (!is_editing (self))
    return;

  stop_editing (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "table.update", NULL);
}

static void
commit (PbPackCell *self)
{
  Typed *typed = dup_typed (self);

  if (typed == NULL)
    {
      cancel (self);
      return;
    }

  stop_editing (self);
  apply_typed (typed);
}

/* GTK is rearranging its rows, during which neither the focus nor the document may change. It does
 * so when another row is selected, too. */
static void
commit_later (PbPackCell *self)
{
  Typed *typed = dup_typed (self);

  hide_entry (self);
  if (typed != NULL)
    g_idle_add_once (apply_typed, typed);
}

static gboolean
commit_if_shown (gpointer self)
{
  if (gtk_widget_get_root (self) != NULL)
    commit (self);
  return G_SOURCE_REMOVE;
}

/* Later: the entry must not be hidden while the focus is on its way out. */
static void
on_focus_leave (PbPackCell *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, commit_if_shown, g_object_ref (self), g_object_unref);
}

static gboolean start_editing (PbPackCell *self);

static GtkWidget *
get_neighbour (GtkWidget *slot, gboolean forward)
{
  return forward ? gtk_widget_get_next_sibling (slot) : gtk_widget_get_prev_sibling (slot);
}

/* The column view wraps each cell in a widget of its own: @slot is one of those, or NULL. */
static gboolean
edit_from (GtkWidget *slot, gboolean forward)
{
  for (; slot != NULL; slot = get_neighbour (slot, forward))
    if (start_editing (PB_PACK_CELL (gtk_widget_get_first_child (slot))))
      return TRUE;
  return FALSE;
}

static gboolean
on_key_pressed (PbPackCell *self, guint keyval)
{
  gboolean forward = keyval == GDK_KEY_Tab;

  if (keyval == GDK_KEY_Escape)
    cancel (self);
  else if (keyval != GDK_KEY_Tab && keyval != GDK_KEY_ISO_Left_Tab)
    return GDK_EVENT_PROPAGATE;
  else if (!edit_from (get_neighbour (gtk_widget_get_parent (GTK_WIDGET (self)), forward), forward))
    commit (self);
  return GDK_EVENT_STOP;
}

static void
make_entry (PbPackCell *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  g_autofree char *title = pb_pack_column_dup_title (self->column,
                                                     pb_document_get_game (self->document));

  self->entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3, "hexpand",
                              TRUE, NULL);
  pb_widget_set_label (self->entry, title);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (commit), self);
  /* The window holds on to its focus until the next frame, by when the cell may be gone. */
  g_signal_connect_object (focus, "leave", G_CALLBACK (on_focus_leave), self, G_CONNECT_SWAPPED);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (self->entry, focus);
  gtk_widget_add_controller (self->entry, keys);
  gtk_box_append (GTK_BOX (self), self->entry);
}

/* A list scrolls to the row that has the focus, but not sideways to its cell. */
static void
reveal (PbPackCell *self)
{
  GtkWidget *slot = gtk_widget_get_parent (GTK_WIDGET (self));

  pb_widget_reveal (slot, GTK_ORIENTATION_HORIZONTAL, 0, gtk_widget_get_width (slot));
}

static gboolean
start_editing (PbPackCell *self)
{
  if (self->item == NULL || is_editing (self)
      || !pb_pack_column_is_editable (self->column, pb_level_item_get_level (self->item)))
    return FALSE;

  if (self->entry == NULL)
    make_entry (self);

  g_free (self->level_id);
  self->level_id = g_strdup (pb_level_get_id (pb_level_item_get_level (self->item)));
  g_free (self->initial);
  self->initial = self->column.kind == PB_COLUMN_GOAL ? pb_goal_column_dup_number (
                    self->column.key, pb_level_item_get_level (self->item))
                                                      : g_strdup (self->text);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), self->initial);
  gtk_widget_set_visible (GTK_WIDGET (self->label), FALSE);
  gtk_widget_set_visible (self->entry, TRUE);
  gtk_widget_grab_focus (self->entry);
  reveal (self);
  return TRUE;
}

static void
on_pressed (PbPackCell *self, int n_press, double x, double y, GtkGesture *gesture)
{
  if (n_press == 2 && start_editing (self))
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

gboolean
pb_pack_cell_edit_row (GtkWidget *row)
{
  return edit_from (gtk_widget_get_first_child (row), TRUE);
}

PbLevelItem *
pb_pack_cell_get_row_item (GtkWidget *row)
{
  return PB_PACK_CELL (gtk_widget_get_first_child (gtk_widget_get_first_child (row)))->item;
}

/* The one that is being typed into, in the window that holds @widget, or NULL. */
static PbPackCell *
find_open_cell (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  gpointer cell = focus != NULL ? gtk_widget_get_ancestor (focus, PB_TYPE_PACK_CELL) : NULL;

  return cell != NULL && is_editing (cell) ? cell : NULL;
}

gboolean
pb_pack_cell_is_typing (GtkWidget *widget)
{
  return find_open_cell (widget) != NULL;
}

void
pb_pack_cell_finish_typing (GtkWidget *widget)
{
  PbPackCell *cell = find_open_cell (widget);

  if (cell != NULL)
    commit (cell);
}

/* A row is called by its level's name. */
static void
name_row (PbPackCell *self)
{
  if (self->column.kind == PB_COLUMN_NAME)
    pb_widget_set_row_label (GTK_WIDGET (self), self->text);
}

static void
pb_pack_cell_dispose (GObject *object)
{
  pb_pack_cell_set_item (PB_PACK_CELL (object), NULL);
  g_clear_pointer (&PB_PACK_CELL (object)->level_id, g_free);
  g_clear_pointer (&PB_PACK_CELL (object)->text, g_free);
  g_clear_pointer (&PB_PACK_CELL (object)->initial, g_free);

  G_OBJECT_CLASS (pb_pack_cell_parent_class)->dispose (object);
}

static void
pb_pack_cell_class_init (PbPackCellClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pb_pack_cell_dispose;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "packcell");
}

static void
pb_pack_cell_init (PbPackCell *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->label = g_object_new (GTK_TYPE_INSCRIPTION, "text", "", "text-overflow",
                              GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "min-chars", 0, "valign",
                              GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  self->text = g_strdup ("");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  g_signal_connect (self, "map", G_CALLBACK (name_row), NULL);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

static gboolean
on_query_tooltip (GtkWidget *label, int x, int y, gboolean from_keyboard, GtkTooltip *tooltip)
{
  const char *text = gtk_inscription_get_text (GTK_INSCRIPTION (label));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (label, text);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  gtk_tooltip_set_text (tooltip, text);
  return width > gtk_widget_get_width (label);
}

PbPackCell *
pb_pack_cell_new (PbDocument *document, PbPackColumn column)
{
  PbPackCell *self = g_object_new (PB_TYPE_PACK_CELL, NULL);

  self->document = document;
  self->column = column;
  if (column.kind == PB_COLUMN_NAME)
    {
      g_object_set (self->label, "min-chars", 15, "nat-chars", 24, "has-tooltip", TRUE, NULL);
      g_signal_connect (self->label, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
      self->thumbnail = g_object_new (PB_TYPE_THUMBNAIL, "width-request", THUMBNAIL_SIZE,
                                      "height-request", THUMBNAIL_SIZE, NULL);
      gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->thumbnail));
    }
  if (column.kind == PB_COLUMN_VERDICT)
    {
      self->mark = g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->mark));
    }
  return self;
}

static void
on_item_changed (PbPackCell *self)
{
  self->is_stale = TRUE;
}

void
pb_pack_cell_set_item (PbPackCell *self, PbLevelItem *item)
{
  if (item == self->item)
    return;

  if (is_editing (self))
    commit_later (self);
  if (self->item != NULL)
    g_signal_handlers_disconnect_by_func (self->item, on_item_changed, self);
  if (item != NULL)
    g_signal_connect_swapped (item, "changed", G_CALLBACK (on_item_changed), self);
  g_set_object (&self->item, item);
  self->is_stale = TRUE;
}

void
pb_pack_cell_forget_survey (PbPackCell *self)
{
  if (self->column.kind == PB_COLUMN_POSITION || self->column.kind == PB_COLUMN_REMARKS
      || self->column.kind == PB_COLUMN_PEOPLE || self->column.kind == PB_COLUMN_PREDICTED)
    self->is_stale = TRUE;
}

static void
show_text (PbPackCell *self, const char *text)
{
  g_autoptr (GString) line = g_string_new (text);

  g_free (self->text);
  self->text = g_strdup (text);
  g_string_replace (line, "\n", "↵", 0);
  gtk_inscription_set_text (self->label, line->str);
}

const char *
pb_pack_cell_update (PbPackCell *self, const PbPackSurvey *survey)
{
  g_autofree char *text = NULL;
  PbTone tone;

  /* GTK keeps some 200 rows, and each is asked after every edit and result. */
  if (!self->is_stale)
    return NULL;

  self->is_stale = FALSE;
  if (self->thumbnail != NULL)
    pb_thumbnail_set_level (self->thumbnail, pb_level_item_get_level (self->item));
  text = pb_pack_column_dup_text (self->column, survey, self->item, &tone);
  if (g_str_equal (text, self->text))
    return NULL;

  show_text (self, text);
  name_row (self);
  pb_widget_set_tone (GTK_WIDGET (self->label), tone);
  if (self->mark != NULL)
    pb_image_set_mark (self->mark, pb_level_item_get_mark (self->item));
  return self->text;
}

void
pb_pack_cell_set_text_width (PbPackCell *self, int width)
{
  gtk_widget_set_size_request (GTK_WIDGET (self->label), width, -1);
}

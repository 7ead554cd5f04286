#include "pb-question-list.h"

#include "pb-message-row.h"
#include "pb-question-row.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* How much is shown above and below a question that is scrolled to. */
#define CONTEXT_PX 40

static const char *const section_titles[PB_N_SECTIONS] = {
  [PB_SECTION_LAYOUT] = N_ ("Layout"),   [PB_SECTION_CELLS] = N_ ("Cells"),
  [PB_SECTION_NUMBERS] = N_ ("Numbers"), [PB_SECTION_GOALS] = N_ ("Goals"),
  [PB_SECTION_RULES] = N_ ("Rules"),
};

struct _PbQuestionList
{
  GtkBox parent_instance;

  GtkListBox *sections[PB_N_SECTIONS];
  GtkListBox *guesses;
  GtkListBox *remarks;
  GPtrArray *rows; /* PbQuestionRow, from the top */

  GtkWidget *current; /* weak: the row that had the focus last */
  float current_y;    /* in the list, before the rows changed */
  gulong layout_id;   /* while that change waits for its layout */
};

G_DEFINE_FINAL_TYPE (PbQuestionList, pb_question_list, GTK_TYPE_BOX)

/* Keeping the current row in its place */

static float
locate_current (PbQuestionList *self)
{
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (self->current, GTK_WIDGET (self), &bounds) ? bounds.origin.y
                                                                               : 0;
}

static void
on_layout (PbQuestionList *self, GdkFrameClock *clock)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (
    GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW)));

  g_clear_signal_handler (&self->layout_id, clock);
  if (self->current != NULL && locate_current (self) != self->current_y)
    gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + locate_current (self)
                                        - self->current_y);
}

static void
hold_current (PbQuestionList *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  if (self->current == NULL || clock == NULL || self->layout_id != 0)
    return;

  self->current_y = locate_current (self);
  self->layout_id = g_signal_connect_data (clock, "layout", G_CALLBACK (on_layout), self, NULL,
                                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
}

static void
on_row_entered (PbQuestionList *self, GtkEventController *focus)
{
  g_set_weak_pointer (&self->current, gtk_event_controller_get_widget (focus));
  self->current_y = locate_current (self);
}

/* Rows */

static void
locate_row (PbQuestionList *self, GtkWidget *row)
{
  const PbQuestion *question = row != NULL ? pb_question_row_get_question (PB_QUESTION_ROW (row))
                                           : NULL;

  gtk_widget_activate_action (GTK_WIDGET (self), "dialog.locate", "ms",
                              question != NULL ? question->id : NULL);
}

static void
on_row_attended (PbQuestionList *self, GParamSpec *pspec, GtkEventController *controller)
{
  gboolean is_within;

  g_object_get (controller, pspec->name, &is_within, NULL);
  locate_row (self, is_within ? gtk_event_controller_get_widget (controller) : self->current);
}

static int
compare_rows (GtkListBoxRow *a, GtkListBoxRow *b, gpointer user_data)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (a), "pb-position"))
         - GPOINTER_TO_INT (g_object_get_data (G_OBJECT (b), "pb-position"));
}

static PbQuestionRow *
add_row (PbQuestionList *self, const PbQuestion *question)
{
  GtkWidget *row = g_object_new (PB_TYPE_QUESTION_ROW, NULL);
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  g_signal_connect_object (focus, "notify::contains-focus", G_CALLBACK (on_row_attended), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (motion, "notify::contains-pointer", G_CALLBACK (on_row_attended), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (focus, "enter", G_CALLBACK (on_row_entered), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (row, focus);
  gtk_widget_add_controller (row, motion);
  gtk_list_box_append (self->sections[question->section], row);
  return PB_QUESTION_ROW (row);
}

/* Takes the row for @question out of @rows. NULL if there is none. */
static PbQuestionRow *
take_row (GPtrArray *rows, const PbQuestion *question)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const PbQuestion *shown = pb_question_row_get_question (rows->pdata[i]);

      if (shown->section == question->section && g_str_equal (shown->id, question->id))
        return g_ptr_array_steal_index (rows, i);
    }
  return NULL;
}

static void
remove_row (PbQuestionList *self, GtkWidget *row)
{
  if (self->current == row)
    g_clear_weak_pointer (&self->current);
  pb_widget_drop_focus (row);
  gtk_list_box_remove (GTK_LIST_BOX (gtk_widget_get_parent (row)), row);
}

/* With its heading. */
static void
hide_if_empty (GtkListBox *list)
{
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (list)),
                          gtk_list_box_get_row_at_index (list, 0) != NULL);
}

static void
list_questions (PbQuestionList *self, const PbGuess *guess)
{
  g_autoptr (GPtrArray) old_rows = self->rows;

  self->rows = g_ptr_array_new ();
  for (guint section = 0; section < PB_N_SECTIONS; section++)
    for (guint i = 0; i < guess->questions->len; i++)
      {
        const PbQuestion *question = &g_array_index (guess->questions, PbQuestion, i);
        PbQuestionRow *row;

        if (question->section != section)
          continue;

        row = take_row (old_rows, question);
        if (row == NULL)
          row = add_row (self, question);
        pb_question_row_set_question (row, guess->game, question);
        g_object_set_data (G_OBJECT (row), "pb-position", GUINT_TO_POINTER (i));
        g_ptr_array_add (self->rows, row);
      }

  for (guint i = 0; i < old_rows->len; i++)
    remove_row (self, old_rows->pdata[i]);
  for (guint section = 0; section < PB_N_SECTIONS; section++)
    {
      gtk_list_box_invalidate_sort (self->sections[section]);
      hide_if_empty (self->sections[section]);
    }
}

static void
list_sentences (GtkListBox *list, const GPtrArray *sentences)
{
  pb_widget_drop_focus (GTK_WIDGET (list));
  pb_list_box_clear (list);
  for (guint i = 0; sentences != NULL && i < sentences->len; i++)
    {
      PbMessageRow *row = pb_message_row_new ();

      pb_message_row_set_text (row, sentences->pdata[i], NULL);
      gtk_widget_set_visible (GTK_WIDGET (pb_message_row_get_mark (row)), FALSE);
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
      gtk_list_box_append (list, GTK_WIDGET (row));
    }
  hide_if_empty (list);
}

static GtkListBox *
add_group (PbQuestionList *self, const char *title)
{
  GtkWidget *group = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_box_append (GTK_BOX (self), group);
  return pb_box_append_group (GTK_BOX (group), title);
}

static void
pb_question_list_unrealize (GtkWidget *widget)
{
  g_clear_signal_handler (&PB_QUESTION_LIST (widget)->layout_id,
                          gtk_widget_get_frame_clock (widget));

  GTK_WIDGET_CLASS (pb_question_list_parent_class)->unrealize (widget);
}

static void
pb_question_list_finalize (GObject *object)
{
  PbQuestionList *self = PB_QUESTION_LIST (object);

  g_clear_weak_pointer (&self->current);
  g_ptr_array_unref (self->rows);

  G_OBJECT_CLASS (pb_question_list_parent_class)->finalize (object);
}

static void
pb_question_list_class_init (PbQuestionListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pb_question_list_finalize;
  GTK_WIDGET_CLASS (klass)->unrealize = pb_question_list_unrealize;
}

static void
pb_question_list_init (PbQuestionList *self)
{
  self->rows = g_ptr_array_new ();
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_set_spacing (GTK_BOX (self), 12);

  for (guint i = 0; i < PB_N_SECTIONS; i++)
    {
      self->sections[i] = add_group (self, _ (section_titles[i]));
      gtk_list_box_set_sort_func (self->sections[i], compare_rows, NULL, NULL);
    }
  self->guesses = add_group (self, _ ("Also Guessed"));
  gtk_widget_add_css_class (GTK_WIDGET (self->guesses), "messages");
  self->remarks = add_group (self, _ ("Remarks"));
  gtk_widget_add_css_class (GTK_WIDGET (self->remarks), "messages");
}

void
pb_question_list_set_guess (PbQuestionList *self, const PbGuess *guess, const GPtrArray *remarks)
{
  hold_current (self);
  list_questions (self, guess);
  list_sentences (self->guesses, guess->guesses);
  list_sentences (self->remarks, remarks);
}

guint
pb_question_list_count_open (PbQuestionList *self)
{
  guint count = 0;

  for (guint i = 0; i < self->rows->len; i++)
    count += pb_question_row_is_open (self->rows->pdata[i]);
  return count;
}

void
pb_question_list_focus_next_open (PbQuestionList *self)
{
  guint first = 0;

  if (g_ptr_array_find (self->rows, self->current, &first))
    first++;

  for (guint i = 0; i < self->rows->len; i++)
    {
      GtkWidget *row = self->rows->pdata[(first + i) % self->rows->len];

      if (pb_question_row_is_open (PB_QUESTION_ROW (row)))
        {
          pb_widget_reveal (row, GTK_ORIENTATION_VERTICAL, -CONTEXT_PX,
                            gtk_widget_get_height (row) + 2 * CONTEXT_PX);
          pb_question_row_focus_to_answer (PB_QUESTION_ROW (row));
          return;
        }
    }
}

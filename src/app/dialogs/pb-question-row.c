#include "pb-question-row.h"

#include "pb-thumbnail.h"
#include "pb-widgets.h"
#include "pb-width-first-layout.h"

#include <glib/gi18n.h>

#define PICTURE_PX 44
/* The picture of a cell or a goal has it in the middle of a board. */
#define CELL_ZOOM 2.8
#define N_COLUMNS 5
#define MAX_UNSCROLLED_PICTURES (3 * N_COLUMNS)
#define CAPTION_CHARS 11
#define MAX_LABEL_CHARS 44
#define MAX_PICTURES_PX 280
#define MAX_WORDS_PX 330
/* Under pictures, so that both fit a small screen. */
#define MAX_FEW_WORDS_PX 110

struct _PbQuestionRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *title;
  GtkLabel *subtitle;
  GtkMenuButton *chooser;
  PbThumbnail *picture;
  GtkLabel *answer;
  GtkStack *states;
  GtkWidget *confirm;

  const PbGame *game;
  const PbQuestion *question;
  const PbQuestionChoice *choice; /* the one that is shown, or NULL */
  PbQuestionState state;
};

G_DEFINE_FINAL_TYPE (PbQuestionRow, pb_question_row, GTK_TYPE_LIST_BOX_ROW)

static int
find_choice (const PbQuestion *question, const char *value)
{
  for (guint i = 0; i < question->n_choices; i++)
    if (g_str_equal (question->choices[i].value, value))
      return (int) i;
  return -1;
}

static void
show_picture (PbQuestionRow *self, PbThumbnail *thumbnail, JsonNode *data)
{
  g_autoptr (PbLevel) level = data != NULL ? pb_level_new (self->game, json_node_ref (data), NULL)
                                           : NULL;
  PbSection section = self->question->section;

  /* A thumbnail takes another level for an edit of its own, and would be slow to show it. */
  pb_thumbnail_set_level (thumbnail, NULL);
  pb_thumbnail_set_level (thumbnail, level);
  pb_thumbnail_set_zoom (
    thumbnail, section == PB_SECTION_CELLS || section == PB_SECTION_GOALS ? CELL_ZOOM : 1);
}

static const char *
get_state_page (PbQuestionRow *self)
{
  if (self->state == PB_QUESTION_OPEN)
    return self->choice != NULL ? "suggested" : "open";
  return self->state == PB_QUESTION_GUESSED ? "guessed" : "answered";
}

static void
show_answer (PbQuestionRow *self, int answer, PbQuestionState state)
{
  const PbQuestionChoice *choice = answer >= 0 ? &self->question->choices[answer] : NULL;
  JsonNode *picture = choice != NULL ? choice->picture : NULL;
  const char *label = choice != NULL ? choice->label : _ ("Choose…");
  /* Translators: a question, and its answer. */
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), self->question->title, label);
  /* Translators: %s is a question and its answer. */
  g_autofree char *confirmation = g_strdup_printf (_ ("Confirm “%s”"), name);
  gboolean is_confirming = gtk_widget_is_focus (self->confirm);

  if (self->choice == NULL || !pb_json_equal (self->choice->picture, picture))
    show_picture (self, self->picture, picture);
  gtk_widget_set_visible (GTK_WIDGET (self->picture), picture != NULL);
  gtk_label_set_text (self->answer, label);
  pb_widget_set_label (GTK_WIDGET (self->chooser), name);
  pb_widget_set_label (self->confirm, confirmation);

  self->choice = choice;
  self->state = state;
  if (is_confirming && state != PB_QUESTION_OPEN)
    gtk_widget_grab_focus (GTK_WIDGET (self->chooser));
  gtk_stack_set_visible_child_name (self->states, get_state_page (self));
  pb_widget_toggle_class (GTK_WIDGET (self), "open", state == PB_QUESTION_OPEN);
}

static void
give_answer (PbQuestionRow *self, const char *value)
{
  show_answer (self, find_choice (self->question, value), PB_QUESTION_ANSWERED);
  gtk_widget_activate_action (GTK_WIDGET (self), "dialog.answer", "(ss)", self->question->id,
                              value);
}

static void
on_confirm_clicked (PbQuestionRow *self)
{
  give_answer (self, self->choice->value);
}

static void
on_choose (GtkWidget *widget, const char *name, GVariant *value)
{
  PbQuestionRow *self = PB_QUESTION_ROW (widget);

  gtk_menu_button_popdown (self->chooser);
  gtk_widget_grab_focus (GTK_WIDGET (self->chooser));
  give_answer (self, g_variant_get_string (value, NULL));
}

/* The choices */

static GtkWidget *
make_picture (PbQuestionRow *self, const PbQuestionChoice *choice)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  PbThumbnail *picture = g_object_new (PB_TYPE_THUMBNAIL, "width-request", PICTURE_PX,
                                       "height-request", PICTURE_PX, "halign", GTK_ALIGN_CENTER,
                                       "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  show_picture (self, picture, choice->picture);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (picture));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", choice->label, "wrap", TRUE, "justify",
                                GTK_JUSTIFY_CENTER, "width-chars", CAPTION_CHARS, "max-width-chars",
                                CAPTION_CHARS, "lines", 3, "ellipsize", PANGO_ELLIPSIZE_END,
                                "css-classes", (const char *[]){ "caption", NULL }, NULL));
  return box;
}

static GtkWidget *
make_words (const PbQuestionChoice *choice)
{
  return g_object_new (GTK_TYPE_LABEL, "label", choice->label, "xalign", 0.0, "wrap", TRUE,
                       "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars",
                       (int) MIN (g_utf8_strlen (choice->label, -1), MAX_LABEL_CHARS),
                       "max-width-chars", MAX_LABEL_CHARS, NULL);
}

static GtkWidget *
make_button (PbQuestionRow *self, const PbQuestionChoice *choice)
{
  GtkWidget *button = g_object_new (
    GTK_TYPE_BUTTON, "has-frame", FALSE, "child",
    choice->picture != NULL ? make_picture (self, choice) : make_words (choice), NULL);

  pb_widget_set_label (button, choice->label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", choice->value);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "question.choose");
  return button;
}

/* Takes @buttons, and leaves them out if there are none. */
static void
add_part (GtkBox *parts, GtkWidget *buttons, int max_height, GtkPolicyType scrollbar)
{
  g_autoptr (GtkWidget) scroller = g_object_ref_sink (g_object_new (
    GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vscrollbar-policy", scrollbar,
    "overlay-scrolling", FALSE, "propagate-natural-height", TRUE, "max-content-height", max_height,
    "child", g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", buttons, NULL),
    NULL));

  if (gtk_widget_get_first_child (buttons) == NULL)
    return;

  if (gtk_widget_get_first_child (GTK_WIDGET (parts)) != NULL)
    gtk_box_append (parts, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (parts, scroller);
}

static void
resume_scrolling (GtkViewport *page)
{
  gtk_viewport_set_scroll_to_focus (page, TRUE);
}

/* The page would scroll to the choice that has the focus, and take the row away from the pointer.
 */
static void
hold_page (PbQuestionRow *self, GtkWidget *popover)
{
  GtkWidget *page = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_VIEWPORT);

  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (page), FALSE);
  g_signal_connect_object (popover, "closed", G_CALLBACK (resume_scrolling), page,
                           G_CONNECT_SWAPPED);
}

/* Anew each time, since sixty questions may have sixty pictures each. */
static void
make_popover (GtkMenuButton *chooser, gpointer user_data)
{
  PbQuestionRow *self = user_data;
  GtkWidget *pictures = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkBox *parts = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", parts, "has-arrow", FALSE, NULL);
  int n_pictures = 0;

  for (guint i = 0; i < self->question->n_choices; i++)
    {
      const PbQuestionChoice *choice = &self->question->choices[i];
      GtkWidget *button = make_button (self, choice);

      if (choice->picture != NULL)
        gtk_grid_attach (GTK_GRID (pictures), button, n_pictures % N_COLUMNS,
                         n_pictures / N_COLUMNS, 1, 1);
      else
        gtk_box_append (GTK_BOX (words), button);
      n_pictures += choice->picture != NULL;

      if (choice == self->choice)
        {
          gtk_widget_add_css_class (button, "chosen");
          g_signal_connect_object (popover, "map", G_CALLBACK (gtk_widget_grab_focus), button,
                                   G_CONNECT_SWAPPED | G_CONNECT_AFTER);
        }
    }

  /* A scrollbar that comes by itself gets no room, and would cover the last column. */
  add_part (parts, pictures, MAX_PICTURES_PX,
            n_pictures > MAX_UNSCROLLED_PICTURES ? GTK_POLICY_ALWAYS : GTK_POLICY_NEVER);
  add_part (parts, words, n_pictures > 0 ? MAX_FEW_WORDS_PX : MAX_WORDS_PX, GTK_POLICY_AUTOMATIC);
  gtk_widget_add_css_class (popover, "choices");
  gtk_menu_button_set_popover (chooser, popover);
  hold_page (self, popover);
}

static gboolean
pb_question_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PB_QUESTION_ROW (widget)->chooser));
}

static void
pb_question_row_class_init (PbQuestionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = pb_question_row_grab_focus;

  g_type_ensure (PB_TYPE_THUMBNAIL);
  g_type_ensure (PB_TYPE_WIDTH_FIRST_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-question-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbQuestionRow, title);
  gtk_widget_class_bind_template_child (widget_class, PbQuestionRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, PbQuestionRow, chooser);
  gtk_widget_class_bind_template_child (widget_class, PbQuestionRow, picture);
  gtk_widget_class_bind_template_child (widget_class, PbQuestionRow, answer);
  gtk_widget_class_bind_template_child (widget_class, PbQuestionRow, states);
  gtk_widget_class_bind_template_child (widget_class, PbQuestionRow, confirm);
  gtk_widget_class_bind_template_callback (widget_class, on_confirm_clicked);
  gtk_widget_class_install_action (widget_class, "question.choose", "s", on_choose);
}

static void
pb_question_row_init (PbQuestionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->chooser, make_popover, self, NULL);
}

void
pb_question_row_set_question (PbQuestionRow *self, const PbGame *game, const PbQuestion *question)
{
  /* Its pictures may be another game's. */
  if (self->game != game)
    self->choice = NULL;

  self->game = game;
  self->question = question;
  gtk_label_set_text (self->title, question->title);
  gtk_label_set_text (self->subtitle, question->subtitle != NULL ? question->subtitle : "");
  gtk_widget_set_visible (GTK_WIDGET (self->subtitle), question->subtitle != NULL);
  show_answer (self, question->answer, question->state);
}

const PbQuestion *
pb_question_row_get_question (PbQuestionRow *self)
{
  return self->question;
}

gboolean
pb_question_row_is_open (PbQuestionRow *self)
{
  return self->state == PB_QUESTION_OPEN;
}

void
pb_question_row_focus_to_answer (PbQuestionRow *self)
{
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->states) == self->confirm
                           ? self->confirm
                           : GTK_WIDGET (self->chooser));
}

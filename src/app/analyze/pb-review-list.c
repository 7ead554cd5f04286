#include "pb-review-list.h"

#include "pb-date.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MAX_RATING 5
#define FIRST_ROWS 5
#define MORE_ROWS 50

typedef struct
{
  PbListedReview listed;
  gboolean is_outdated;
} Entry;

struct _PbReviewList
{
  AdwBin parent_instance;

  GtkLabel *ratings;
  GtkBox *rows;
  GtkWidget *more_button;

  PbLevelSummary *summary;
  GArray *entries;
  guint n_shown;
};

G_DEFINE_FINAL_TYPE (PbReviewList, pb_review_list, ADW_TYPE_BIN)

static GtkWidget *
append_label (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return label;
}

static void
append_stars (GtkWidget *box, int rating)
{
  g_autoptr (GString) stars = g_string_new (NULL);
  g_autofree char *name = g_strdup_printf (_ ("%d of 5"), rating);

  for (int i = 0; i < MAX_RATING; i++)
    g_string_append (stars, i < rating ? "★" : "☆");
  pb_widget_set_name (append_label (box, stars->str, "accent"), name);
}

static GtkWidget *
make_row (const Entry *entry)
{
  const PbReview *review = entry->listed.review;
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *header = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  g_autofree char *name = pb_tester_dup_title (entry->listed.tester);
  g_autofree char *date = pb_format_date (review->at);

  gtk_label_set_ellipsize (GTK_LABEL (append_label (header, name, "caption-heading")),
                           PANGO_ELLIPSIZE_END);
  if (review->rating > 0)
    append_stars (header, review->rating);
  gtk_widget_add_css_class (append_label (header, date, "caption"), "dim-label");
  if (entry->is_outdated)
    gtk_widget_add_css_class (append_label (header, _ ("Older version"), "caption"), "warning");
  gtk_box_append (GTK_BOX (row), header);

  if (*review->comment != '\0')
    gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "label", review->comment, "xalign",
                                                 0.0, "wrap", TRUE, "wrap-mode",
                                                 PANGO_WRAP_WORD_CHAR, "selectable", TRUE, NULL));
  return row;
}

static void
show_more (PbReviewList *self)
{
  guint end = MIN (self->entries->len,
                   self->n_shown + (self->n_shown == 0 ? FIRST_ROWS : MORE_ROWS));

  for (; self->n_shown < end; self->n_shown++)
    gtk_box_append (self->rows, make_row (&g_array_index (self->entries, Entry, self->n_shown)));
  gtk_widget_set_visible (self->more_button, self->n_shown < self->entries->len);
}

/* Comments come before bare ratings. */
static void
add_entries (PbReviewList *self, const PbVersionSummary *version)
{
  g_autoptr (GArray) bare = g_array_new (FALSE, FALSE, sizeof (Entry));

  for (guint i = 0; i < version->reviews->len; i++)
    {
      Entry entry = { g_array_index (version->reviews, PbListedReview, i),
                      version != self->summary->current };

      if (*entry.listed.review->comment != '\0')
        g_array_append_val (self->entries, entry);
      else if (entry.listed.review->rating > 0)
        g_array_append_val (bare, entry);
    }
  g_array_append_vals (self->entries, bare->data, bare->len);
}

/* How often each rating was given. */
static void
show_ratings (PbReviewList *self, const PbVersionSummary *version)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int counts[MAX_RATING + 1] = { 0 };

  for (guint i = 0; i < version->reviews->len; i++)
    counts[g_array_index (version->reviews, PbListedReview, i).review->rating]++;
  for (int rating = MAX_RATING; rating > 0; rating--)
    if (counts[rating] > 0)
      g_string_append_printf (text, "%s%d★ × %d", text->len > 0 ? " · " : "", rating,
                              counts[rating]);
  gtk_label_set_text (self->ratings, text->str);
}

static void
pb_review_list_finalize (GObject *object)
{
  PbReviewList *self = PB_REVIEW_LIST (object);

  g_clear_pointer (&self->summary, pb_level_summary_unref);
  g_array_unref (self->entries);

  G_OBJECT_CLASS (pb_review_list_parent_class)->finalize (object);
}

static void
pb_review_list_class_init (PbReviewListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_review_list_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-review-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbReviewList, ratings);
  gtk_widget_class_bind_template_child (widget_class, PbReviewList, rows);
  gtk_widget_class_bind_template_child (widget_class, PbReviewList, more_button);
  gtk_widget_class_bind_template_callback (widget_class, show_more);
}

static void
pb_review_list_init (PbReviewList *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_review_list_show (PbReviewList *self, PbLevelSummary *summary)
{
  if (pb_set_level_summary (&self->summary, summary))
    {
      pb_box_clear (self->rows);
      g_array_set_size (self->entries, 0);
      self->n_shown = 0;
      if (summary != NULL)
        {
          add_entries (self, summary->current);
          for (guint i = 0; i < summary->older->len; i++)
            add_entries (self, summary->older->pdata[i]);
          show_ratings (self, summary->current);
          show_more (self);
        }
    }
  gtk_widget_set_visible (GTK_WIDGET (self), self->entries->len > 0);
}

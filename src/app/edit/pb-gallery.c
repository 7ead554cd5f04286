#include "pb-gallery.h"

#include "pb-document-measure.h"
#include "pb-measure-picker.h"
#include "pb-measure-text.h"
#include "pb-pack-measure.h"
#include "pb-star-follower.h"
#include "pb-suggester.h"
#include "pb-variant-card.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_COLUMNS 2

struct _PbGallery
{
  AdwBin parent_instance;

  GtkLabel *heading;
  GtkWidget *close_button;
  PbMeasurePicker *measure_picker;
  GtkLabel *original;
  GtkWidget *target_row;
  GtkEditable *aim_entry;
  GtkScrolledWindow *scroller;
  GtkGrid *cards;
  GtkWidget *status;
  GtkImage *status_icon;
  GtkLabel *status_title;
  GtkLabel *status_text;
  GtkWidget *footer;
  GtkSpinner *spinner;
  GtkLabel *progress;
  GtkButton *more_button;

  PbDocument *document;
  PbAim aim;
  PbLevel *level; /* the document's, whose stars may have followed since */
  PbMeasure measure;
  const PbBot *bot;
  gboolean has_target;
  gboolean is_typed;
  PbInterval target; /* the level's, unless one is typed */

  PbSuggester *suggester; /* NULL while a target is wanted */
  const char *stand_in;   /* the label of the measure that it goes by, if that is not the pack's */
  guint n_cards;
  gboolean shows_more;  /* "More" was asked for */
  gboolean leads_focus; /* it was opened by a key, so the first card is to get the focus */
  PbVariantCard *pointed;
  PbVariantCard *focused;
};

G_DEFINE_FINAL_TYPE (PbGallery, pb_gallery, ADW_TYPE_BIN)

static guint previewed_signal;
static guint chosen_signal;
static guint outdated_signal;

/* Cards */

static void
on_card_state_changed (PbGallery *self, GtkStateFlags old_flags, PbVariantCard *card)
{
  GtkStateFlags flags = gtk_widget_get_state_flags (GTK_WIDGET (card));
  GtkStateFlags gained = flags & ~old_flags;

  /* Whichever came last leads, so the keys work under a pointer that rests on a card. */
  if (gained & GTK_STATE_FLAG_FOCUSED)
    {
      self->focused = card;
      self->pointed = NULL;
    }
  if (gained & GTK_STATE_FLAG_PRELIGHT)
    self->pointed = card;
  if (self->focused == card && !(flags & GTK_STATE_FLAG_FOCUSED))
    self->focused = NULL;
  if (self->pointed == card && !(flags & GTK_STATE_FLAG_PRELIGHT))
    self->pointed = NULL;
  g_signal_emit (self, previewed_signal, 0);
}

static void
on_card_clicked (PbGallery *self, PbVariantCard *card)
{
  /* The choice ends the gallery, and this card with it. */
  g_autoptr (PbVariant) variant = pb_variant_copy (pb_variant_card_get_variant (card));
  g_autoptr (PbLevel) found = pb_carry_stars (self->level, variant->level,
                                              pb_document_get_level (self->document));

  pb_level_unref (variant->level);
  variant->level = self->is_typed ? pb_measure_set_target (&self->measure, found, &self->target)
                                  : pb_level_ref (found);
  g_signal_emit (self, chosen_signal, 0, variant);
}

static void
add_card (PbGallery *self, const PbVariant *variant)
{
  GtkWidget *card = GTK_WIDGET (
    pb_variant_card_new (variant, pb_suggester_get_original (self->suggester), self->aim,
                         pb_suggester_count_broken_tests (self->suggester, self->n_cards)));

  g_signal_connect_object (card, "state-flags-changed", G_CALLBACK (on_card_state_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (card, "clicked", G_CALLBACK (on_card_clicked), self, G_CONNECT_SWAPPED);
  gtk_grid_attach (self->cards, card, (int) self->n_cards % N_COLUMNS,
                   (int) self->n_cards / N_COLUMNS, 1, 1);

  if (self->n_cards++ == 0 && self->leads_focus
      && (gtk_widget_is_focus (self->close_button)
          || (gtk_widget_get_state_flags (self->target_row) & GTK_STATE_FLAG_FOCUS_WITHIN)))
    gtk_widget_grab_focus (card);
}

static void
remove_cards (PbGallery *self)
{
  if (self->focused != NULL)
    gtk_widget_grab_focus (self->close_button);
  pb_gtk_grid_clear (self->cards);
  /* It keeps a lone card to its column. */
  gtk_grid_attach (self->cards, g_object_new (ADW_TYPE_BIN, "can-target", FALSE, NULL), 0, 0,
                   N_COLUMNS, 1);
  self->n_cards = 0;
  self->shows_more = FALSE;
  self->pointed = self->focused = NULL;
  g_signal_emit (self, previewed_signal, 0);
}

/* What is said around them */

static void
show_original (PbGallery *self)
{
  const PbReading *own = self->suggester != NULL ? pb_suggester_get_original (self->suggester)
                                                 : NULL;
  PbReading reading = own != NULL ? *own
                      : self->stand_in != NULL
                        ? (PbReading){ 0 }
                        : pb_document_read (self->document, pb_document_get_item (self->document));
  g_autofree char *figure = pb_reading_describe (&reading, pb_level_get_game (self->level));
  g_autofree char *target = pb_measure_format_target (&self->measure, self->target);
  g_autoptr (GString) text = g_string_new (NULL);

  /* Translators: %s is the level's own figure, such as "81% (78–84%)". */
  g_string_printf (text, _ ("Now %s"), figure);
  if (self->stand_in != NULL)
    {
      /* Translators: %s is a measure, such as “Difficulty”. */
      g_autofree char *note = g_strdup_printf (
        _ ("The win rate cannot tell this level’s boards apart, so they go by “%s”."),
        self->stand_in);

      g_string_prepend (g_string_prepend_c (text, '\n'), note);
    }
  else if (self->has_target && self->aim != PB_AIM_TARGET)
    g_string_append_printf (text, _ (" · target %s"), target);
  else if (self->has_target
           && pb_reading_meets_target (&reading,
                                       pb_measure_widen_target (&self->measure, self->target)))
    g_string_append (text, _ (" · already on target"));
  gtk_label_set_text (self->original, *figure != '\0' ? text->str : "");
}

/* Beside cards, only @text is shown. Each may be NULL. */
static void
set_status (PbGallery *self, const char *icon, const char *title, const char *text)
{
  gboolean is_alone = self->n_cards == 0;

  gtk_image_set_from_icon_name (self->status_icon, icon);
  gtk_label_set_text (self->status_title, title);
  gtk_label_set_text (self->status_text, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->status_icon), is_alone);
  gtk_widget_set_visible (GTK_WIDGET (self->status_title), is_alone);
  gtk_widget_set_visible (self->status, is_alone || text != NULL);
  gtk_widget_set_valign (self->status, is_alone ? GTK_ALIGN_CENTER : GTK_ALIGN_START);
}

static void
show_status (PbGallery *self)
{
  const char *why_not = self->suggester != NULL ? pb_suggester_get_why_not (self->suggester) : NULL;

  if (self->suggester == NULL)
    set_status (self, "pb-target-symbolic", _ ("No Target Yet"),
                _ ("Type a value or a range. It becomes the level’s target if you use a board."));
  else if (pb_suggester_is_searching (self->suggester))
    set_status (self, "system-search-symbolic", _ ("Trying Small Changes"),
                self->n_cards == 0 ? _ ("Meanwhile, the Keep tool (K) marks cells that must stay.")
                                   : NULL);
  else if (pb_suggester_is_refused (self->suggester))
    set_status (self, "pb-warning-symbolic", _ ("No Suggestions for This Level"), why_not);
  else
    set_status (self, "system-search-symbolic",
                why_not != NULL ? _ ("No Board Found") : _ ("Search Stopped"), why_not);
}

static char *
describe_progress (PbGallery *self)
{
  int n_runs = pb_suggester_count_runs (self->suggester);

  if (!pb_suggester_is_searching (self->suggester))
    return self->n_cards > 0
             ? g_strdup_printf (ngettext ("%u board", "%u boards", self->n_cards), self->n_cards)
             : g_strdup ("");
  if (n_runs == 0 || self->stand_in != NULL || pb_measure_count_bots (&self->measure) == 0)
    return g_strdup (_ ("Searching…"));
  return g_strdup_printf (ngettext ("Searching… %d run", "Searching… %d runs", n_runs), n_runs);
}

static void
show_progress (PbGallery *self)
{
  gboolean is_searching = pb_suggester_is_searching (self->suggester);
  g_autofree char *progress = describe_progress (self);

  gtk_spinner_set_spinning (self->spinner, is_searching);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), is_searching);
  gtk_label_set_text (self->progress, progress);
  gtk_button_set_label (self->more_button, is_searching        ? _ ("Stop")
                                           : self->n_cards > 0 ? _ ("More")
                                                               : _ ("Search Again"));
}

static void
update (PbGallery *self)
{
  const GPtrArray *variants = self->suggester != NULL ? pb_suggester_get_variants (self->suggester)
                                                      : NULL;

  while (variants != NULL && self->n_cards < variants->len)
    add_card (self, variants->pdata[self->n_cards]);
  show_original (self);
  show_status (self);
  gtk_widget_set_visible (self->footer,
                          self->suggester != NULL && !pb_suggester_is_refused (self->suggester));
  if (self->suggester != NULL)
    show_progress (self);
}

static gboolean
scroll_to_end (GtkWidget *scroller, GdkFrameClock *clock, gpointer user_data)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  return G_SOURCE_REMOVE;
}

/* What "More" brings comes below the fold. The list stands still while a card is looked at. */
static void
on_list_resized (PbGallery *self)
{
  if (self->shows_more && pb_gallery_get_preview (self) == NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (self->scroller), scroll_to_end, NULL, NULL);
}

/* Searching */

/* Takes @measure. */
static void start_suggester (PbGallery *self, PbMeasure *measure, PbBatch batch);

/* Whether the win rate has proved useless for a step on this level, and its game knows a better
 * measure for it: an untimed arrow level is always won, but has a difficulty. */
static gboolean
find_stand_in (PbGallery *self, PbMeasure *measure)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (self->level));
  const PbReading *own = pb_suggester_get_original (self->suggester);
  const char *key;

  if (self->aim == PB_AIM_TARGET || analysis->get_suited_measure == NULL || own == NULL
      || !pb_measure_is_rate (&own->measure)
      || (pb_measure_applies (&own->measure, self->level) && own->value < 1 - PB_TUNE_TOLERANCE))
    return FALSE;

  key = analysis->get_suited_measure (pb_level_get_body (self->level));
  return key != NULL
         && pb_pack_find_measure (pb_document_get_pack (self->document), key, measure, NULL);
}

static void
on_suggester_changed (PbGallery *self)
{
  PbMeasure measure;

  if (find_stand_in (self, &measure))
    {
      measure.all_bots = self->measure.all_bots;
      self->stand_in = pb_measure_get_label (&measure);
      start_suggester (
        self, g_memdup2 (&measure, sizeof measure),
        (PbBatch){ .bot = self->bot,
                   .seed = PB_DEFAULT_SEED,
                   .n_runs = pb_batch_usual_runs (pb_level_get_game (self->level)) });
    }
  else
    update (self);
}

static void
start_suggester (PbGallery *self, PbMeasure *measure, PbBatch batch)
{
  g_clear_object (&self->suggester);
  self->suggester = pb_suggester_new (self->level, self->aim, self->target, measure, batch);
  g_signal_connect_object (self->suggester, "changed", G_CALLBACK (on_suggester_changed), self,
                           G_CONNECT_SWAPPED);
  pb_suggester_search (self->suggester);
}

static void
search_anew (PbGallery *self)
{
  PbMeasure *measure;
  PbBatch batch;

  g_clear_object (&self->suggester);
  self->stand_in = NULL;
  remove_cards (self);
  if (self->aim == PB_AIM_TARGET && !self->has_target && pb_suggest_check (self->level, NULL))
    {
      update (self);
      return;
    }

  measure = pb_document_dup_measure (self->document, &batch);
  start_suggester (self, measure, batch);
}

static void
on_more (PbGallery *self)
{
  self->shows_more = self->n_cards > 0;
  if (pb_suggester_is_searching (self->suggester))
    pb_suggester_stop (self->suggester);
  else
    pb_suggester_search (self->suggester);
}

static void
show_target (PbGallery *self)
{
  g_autofree char *text = pb_measure_format_target (&self->measure, self->target);

  gtk_editable_set_text (self->aim_entry, self->has_target ? text : "");
  gtk_editable_set_position (self->aim_entry, -1);
  gtk_widget_remove_css_class (GTK_WIDGET (self->aim_entry), "error");
}

static void
on_target_entered (PbGallery *self)
{
  PbInterval target;

  if (!pb_measure_parse_target (&self->measure, gtk_editable_get_text (self->aim_entry), &target))
    {
      gtk_widget_add_css_class (GTK_WIDGET (self->aim_entry), "error");
      pb_show_toast (GTK_WIDGET (self), FALSE, _ ("That is no target. Type one such as %s"),
                     gtk_entry_get_placeholder_text (GTK_ENTRY (self->aim_entry)));
      return;
    }

  self->has_target = self->is_typed = TRUE;
  self->target = target;
  show_target (self);
  search_anew (self);
}

/* In the measure's unit, and for one without an upper end near the level's own figure. */
static char *
make_example (PbGallery *self)
{
  PbReading reading = pb_document_read (self->document, pb_document_get_item (self->document));
  double scale = pb_measure_get_shown_scale (&self->measure);
  double low = pb_measure_is_rate (&self->measure) ? 40 : ceil (reading.value * scale);

  return pb_measure_format_target (
    &self->measure, (PbInterval){ low / scale, (low + MAX (1, round (low / 4))) / scale });
}

static gboolean
has_same_measure (PbGallery *self)
{
  PbMeasure measure = pb_document_get_measure (self->document);

  return pb_measure_equal (&measure, &self->measure) && measure.all_bots == self->measure.all_bots
         && pb_document_get_bot (self->document) == self->bot;
}

static void
follow_document (PbGallery *self)
{
  PbMeasure measure = pb_document_get_measure (self->document);
  g_autofree char *example = NULL;

  g_clear_pointer (&self->level, pb_level_unref);
  self->level = pb_level_ref (pb_document_get_level (self->document));
  self->is_typed &= pb_measure_equal (&measure, &self->measure);
  self->measure = measure;
  self->bot = pb_document_get_bot (self->document);

  if (!self->is_typed)
    {
      self->has_target = pb_measure_get_target (&self->measure, self->level, &self->target);
      show_target (self);
    }
  example = make_example (self);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->aim_entry), example);
  search_anew (self);
}

static gboolean
has_same_level (PbGallery *self)
{
  PbLevel *level = pb_document_get_level (self->document);

  return level == self->level
         || (level != NULL && pb_levels_match_but_for_stars (self->level, level));
}

static gboolean
has_same_board (PbGallery *self, const PbLevel *level)
{
  g_autoptr (PbLevel) own = pb_carry_stars (self->level, self->level, level);

  return pb_level_data_equal (own, level);
}

/* Other kept cells or another measure start the search again, if anybody is looking. */
static void
on_document_changed (PbGallery *self)
{
  PbLevel *level = pb_document_get_level (self->document);

  if (has_same_level (self) && has_same_measure (self))
    return;

  if (level != NULL && has_same_board (self, level)
      && g_str_equal (pb_level_get_id (level), pb_level_get_id (self->level))
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    follow_document (self);
  else
    g_signal_emit (self, outdated_signal, 0);
}

static void
on_analyzed (PbGallery *self)
{
  /* This may come before the "changed" that outdates the gallery. */
  if (has_same_level (self))
    show_original (self);
}

static void
pb_gallery_dispose (GObject *object)
{
  PbGallery *self = PB_GALLERY (object);

  g_clear_object (&self->suggester);
  g_clear_object (&self->document);
  g_clear_pointer (&self->level, pb_level_unref);

  G_OBJECT_CLASS (pb_gallery_parent_class)->dispose (object);
}

static void
pb_gallery_class_init (PbGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_gallery_dispose;

  previewed_signal = g_signal_new ("previewed", PB_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  chosen_signal = g_signal_new ("chosen", PB_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
  outdated_signal = g_signal_new ("outdated", PB_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);

  g_type_ensure (PB_TYPE_MEASURE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-gallery.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbGallery, heading);
  gtk_widget_class_bind_template_child (widget_class, PbGallery, close_button);
  gtk_widget_class_bind_template_child (widget_class, PbGallery, measure_picker);
  gtk_widget_class_bind_template_child (widget_class, PbGallery, original);
  gtk_widget_class_bind_template_child (widget_class, PbGallery, target_row);
  gtk_widget_class_bind_template_child (widget_class, PbGallery, aim_entry);
  gtk_widget_class_bind_template_child (widget_class, PbGallery, scroller);
  gtk_widget_class_bind_template_child (widget_class, PbGallery, cards);
  gtk_widget_class_bind_template_child (widget_class, PbGallery, status);
  gtk_widget_class_bind_template_child (widget_class, PbGallery, status_icon);
  gtk_widget_class_bind_template_child (widget_class, PbGallery, status_title);
  gtk_widget_class_bind_template_child (widget_class, PbGallery, status_text);
  gtk_widget_class_bind_template_child (widget_class, PbGallery, footer);
  gtk_widget_class_bind_template_child (widget_class, PbGallery, spinner);
  gtk_widget_class_bind_template_child (widget_class, PbGallery, progress);
  gtk_widget_class_bind_template_child (widget_class, PbGallery, more_button);
  gtk_widget_class_bind_template_callback (widget_class, on_target_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
}

static void
pb_gallery_init (PbGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (on_list_resized), self, G_CONNECT_SWAPPED);
}

PbGallery *
pb_gallery_new (PbDocument *document, PbAim aim)
{
  static const char *const headings[] = {
    [PB_AIM_TARGET] = N_ ("Boards on Target"),
    [PB_AIM_EASIER] = N_ ("Easier Boards"),
    [PB_AIM_HARDER] = N_ ("Harder Boards"),
  };
  PbGallery *self = g_object_new (PB_TYPE_GALLERY, NULL);

  self->document = g_object_ref (document);
  self->aim = aim;
  gtk_label_set_text (self->heading, _ (headings[aim]));
  gtk_widget_set_visible (self->target_row, aim == PB_AIM_TARGET);
  pb_measure_picker_set_document (self->measure_picker, document);

  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "analyzed", G_CALLBACK (on_analyzed), self, G_CONNECT_SWAPPED);
  follow_document (self);
  return self;
}

void
pb_gallery_take_focus (PbGallery *self, gboolean is_by_key)
{
  self->leads_focus = is_by_key;
  gtk_widget_grab_focus (self->suggester == NULL ? GTK_WIDGET (self->aim_entry)
                                                 : self->close_button);
}

const PbVariant *
pb_gallery_get_preview (PbGallery *self)
{
  PbVariantCard *card = self->pointed != NULL ? self->pointed : self->focused;

  return card != NULL ? pb_variant_card_get_variant (card) : NULL;
}

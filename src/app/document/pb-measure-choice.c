#include "pb-measure-choice.h"

/* Whether most levels have come or gone at once, or all now call for another measure. */
static gboolean
is_another_pack (const PbMeasureChoice *self, guint length, const char *suited_key)
{
  return self->unsaved_key == NULL || length > 2 * self->length || 2 * length < self->length
         || (suited_key != NULL && g_strcmp0 (suited_key, self->suited_key) != 0);
}

gboolean
pb_measure_choice_is (const PbMeasureChoice *self, const PbMeasure *measure, const PbBot *bot)
{
  return pb_measure_equal (measure, &self->measure) && measure->all_bots == self->measure.all_bots
         && bot == self->bot;
}

gboolean
pb_measure_choice_follow (PbMeasureChoice *self, const PbPack *pack)
{
  PbMeasureChoice old = *self;
  const char *suited_key = pb_pack_get_suited_key (pack);

  if (!self->is_pinned && is_another_pack (self, pb_pack_get_length (pack), suited_key))
    {
      PbMeasure starting = pb_pack_get_starting_measure (pack);

      self->unsaved_key = pb_measure_get_key (&starting);
      self->unsaved_bot = &pb_game_get_analysis (pb_pack_get_game (pack))->bots[PB_BOT_CASUAL];
      self->suited_key = suited_key;
    }
  self->length = pb_pack_get_length (pack);

  if (!pb_pack_get_chosen_measure (pack, &self->measure, &self->bot))
    {
      pb_pack_find_measure (pack, self->unsaved_key, &self->measure, NULL);
      self->measure.all_bots = self->unsaved_all_bots;
      self->bot = self->unsaved_bot;
    }
  return !pb_measure_choice_is (self, &old.measure, old.bot);
}

void
pb_measure_choice_pin (PbMeasureChoice *self, const PbMeasure *measure, const PbBot *bot)
{
  self->is_pinned = TRUE;
  self->unsaved_key = pb_measure_get_key (measure);
  self->unsaved_all_bots = measure->all_bots;
  self->unsaved_bot = bot;
}

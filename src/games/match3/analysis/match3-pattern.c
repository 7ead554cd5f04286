#include "match3-pattern.h"

Match3Place
match3_place_locate (int cols, int rows, PbCell cell)
{
  Match3Place place = { .side = MIN (cell.col, cols - 1 - cell.col),
                        .top = cell.row,
                        .bottom = rows - 1 - cell.row };

  place.end = MIN (place.top, place.bottom);
  place.across = (cols - 1) / 2 - place.side;
  place.down = (rows - 1) / 2 - place.end;
  return place;
}

int
match3_pattern_get_distance (Match3Pattern pattern, Match3Place at, int size)
{
  switch (pattern)
    {
    case MATCH3_PATTERN_SQUARE:
      return MAX (at.across, at.down);
    case MATCH3_PATTERN_FLOOR:
      return at.bottom;
    case MATCH3_PATTERN_BAND:
      return at.down;
    case MATCH3_PATTERN_SALTIRE:
      return ABS (at.across - at.down);
    case MATCH3_PATTERN_PLUS:
      return MIN (at.across, at.down);
    case MATCH3_PATTERN_WREATH:
      return ABS (at.across + at.down - size / 3);
    case MATCH3_PATTERN_PILLARS:
      return ABS (at.across - size / 4);
    case MATCH3_PATTERN_CHEVRON:
      return ABS (at.bottom - at.across - 1);
    case MATCH3_PATTERN_TOP:
      return at.top + ABS (at.across - size / 4) / 2 + (at.side == 0);
    case MATCH3_PATTERN_DIAMOND:
    default:
      return at.across + at.down;
    }
}

/* A column as one 64-bit word with four bits for each cell, the floor in the lowest. One operation
 * then works on a whole column, which is what makes simulation fast.
 *
 * A set of a column's cells is such a word in which the highest of a cell's bits is its *mark*.
 */

#pragma once

#include <glib.h>

#define MATCH3_MARK_BITS G_GUINT64_CONSTANT (0x8888888888888888)
#define MATCH3_VALUE_BITS G_GUINT64_CONSTANT (0x7777777777777777)
#define MATCH3_ONE_BITS G_GUINT64_CONSTANT (0x1111111111111111)

static inline guint64
match3_column_all (int rows)
{
  return MATCH3_MARK_BITS >> (64 - 4 * rows);
}

/* The cells that are not 0. All are below 8, so adding 7 carries into just their marks. */
static inline guint64
match3_column_filled (guint64 column)
{
  return (column + MATCH3_VALUE_BITS) & MATCH3_MARK_BITS;
}

/* The cells that hold @value, which is 1 to 8, or more. */
static inline guint64
match3_column_at_least (guint64 column, int value)
{
  return (((column & MATCH3_VALUE_BITS) + (8 - value) * MATCH3_ONE_BITS) | column)
         & MATCH3_MARK_BITS;
}

/* The cells of @column that equal the cell @across columns to the right and @up rows higher. All
 * are below 8. Only the marks of the result mean anything. */
static inline guint64
match3_column_equals (const guint64 *column, int across, int up)
{
  guint64 other = up >= 0 ? column[across] >> 4 * up : column[across] << -4 * up;

  return ~((column[0] ^ other) + MATCH3_VALUE_BITS);
}

/* The tiles that are the first of three equal ones in the direction @across, @up. */
static inline guint64
match3_column_begins_run (const guint64 *column, int across, int up)
{
  return match3_column_filled (*column) & match3_column_equals (column, across, up)
         & match3_column_equals (column, 2 * across, 2 * up);
}

/* The cells whose tile, if they have one, would complete a run if it moved one step: with the two
 * ahead of where it lands, the two on either side, or one on each. */
G_ALWAYS_INLINE static inline guint64
match3_column_lands_in_run (const guint64 *column, int across, int up)
{
  guint64 one_side = match3_column_equals (column, across + up, up + across);
  guint64 other_side = match3_column_equals (column, across - up, up - across);

  return (match3_column_equals (column, 2 * across, 2 * up)
          & match3_column_equals (column, 3 * across, 3 * up))
         | (one_side & match3_column_equals (column, across + 2 * up, up + 2 * across))
         | (other_side & match3_column_equals (column, across - 2 * up, up - 2 * across))
         | (one_side & other_side);
}

static inline int
match3_column_count (guint64 marks)
{
  guint64 in_bytes = ((marks >> 3) + (marks >> 7)) & G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f);

  return (int) (in_bytes * G_GUINT64_CONSTANT (0x0101010101010101) >> 56);
}

/* All four bits of each marked cell. */
static inline guint64
match3_column_widen (guint64 marks)
{
  return (marks >> 3) * 0xf;
}

/* 0 if there is none. */
static inline guint64
match3_column_lowest (guint64 marks)
{
  return marks & -marks;
}

/* For the next three, there must be a mark. */

static inline guint64
match3_column_highest (guint64 marks)
{
  return (guint64) 1 << (63 - __builtin_clzll (marks));
}

/* Where the bits of the lowest marked cell begin. */
static inline int
match3_column_shift (guint64 marks)
{
  return __builtin_ctzll (marks) & ~3;
}

/* What @column holds in the lowest marked cell. */
static inline int
match3_column_get (guint64 column, guint64 marks)
{
  return (int) (column >> match3_column_shift (marks) & 0xf);
}

/* How a number runs through a pack. */

#pragma once

#include "pb-pack.h"

typedef enum
{
  PB_ORDER_KEEP, /* whichever of the others the pack already has */
  PB_ORDER_NEVER_FALLS,
  PB_ORDER_NEVER_RISES,
  PB_ORDER_FREE,
  PB_ORDER_ONE_WAY, /* it may rise or fall, but not both */
} PbOrder;

/* A number as it is compared: INFINITY for a limit that is off, and NAN if @level lacks it. */
double pb_level_get_rank (const PbLevel *level, const char *key);
/* "7.5" or "no limit", in the locale's way. */
char *pb_rank_format (double rank);

/* Whether @later may follow @earlier. Both are ranks, and a NAN goes with anything. */
gboolean pb_order_allows (PbOrder order, double earlier, double later);

/* What @order means for @key when @n_tuned of the levels of @pack are tuned; never PB_ORDER_KEEP.
 *
 * It takes three levels to make a progression. A number that is equal in all of them may go one
 * way. It is free if a single level is to differ, or if it is an allowance that goes with each
 * board: moves, a time limit or a goal's count. */
PbOrder pb_order_resolve (PbOrder order, const PbPack *pack, const char *key, guint n_tuned);

/* A translated sentence that names the first level at which @key goes against @order, which is
 * resolved. NULL if there is none. */
char *pb_order_describe_breach (PbOrder order, const PbPack *pack, const char *key);

/* Files beyond each limit, and as costly to parse as the other limits allow. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *name;
  const char *head; /* all three with ' in place of " */
  const char *item; /* repeated; a ~ in it becomes its number */
  int n_items;
  const char *tail;
  const char *limit;    /* what the refusal must name */
  const char *odd_item; /* optional: stands before the item at @odd_index */
  gssize odd_index;
} Oversized;

/* Ends with a NULL name. */
extern const Oversized oversized_files[];

void oversized_write (const Oversized *file, const char *path);
/* Limits this process to 1 GiB of address space. Not under AddressSanitizer, which reserves
 * terabytes: there it returns FALSE. */
gboolean oversized_cap_memory (void);

/* GLib's allocators and reference-counted boxes, and the allocator that JavaScript uses. */

#include "pb-wasm.h"

#include <glib.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

/* What lies before the contents of a reference-counted box. */
typedef union
{
  guint n_references;
  max_align_t alignment;
} BoxHeader;

PB_EXPORT gpointer pb_web_alloc (gsize size);
PB_EXPORT void pb_web_free (gpointer memory);

static gpointer
check_allocation (gpointer memory)
{
  if (memory == NULL)
    g_error ("out of memory");
  return memory;
}

static gsize
multiply (gsize n_blocks, gsize block_size)
{
  gsize size;

  if (__builtin_mul_overflow (n_blocks, block_size, &size))
    g_error ("out of memory");
  return size;
}

gpointer
g_malloc (gsize size)
{
  return size > 0 ? check_allocation (malloc (size)) : NULL;
}

gpointer
g_malloc0 (gsize size)
{
  return size > 0 ? check_allocation (calloc (1, size)) : NULL;
}

gpointer
g_realloc (gpointer memory, gsize size)
{
  if (size > 0)
    return check_allocation (realloc (memory, size));

  free (memory);
  return NULL;
}

void
g_free (gpointer memory)
{
  free (memory);
}

gpointer
g_malloc_n (gsize n_blocks, gsize block_size)
{
  return g_malloc (multiply (n_blocks, block_size));
}

gpointer
g_malloc0_n (gsize n_blocks, gsize block_size)
{
  return g_malloc0 (multiply (n_blocks, block_size));
}

gpointer
g_realloc_n (gpointer memory, gsize n_blocks, gsize block_size)
{
  return g_realloc (memory, multiply (n_blocks, block_size));
}

gpointer
g_memdup2 (gconstpointer memory, gsize size)
{
  return memory != NULL && size > 0 ? memcpy (g_malloc (size), memory, size) : NULL;
}

gpointer
g_atomic_rc_box_alloc0 (gsize size)
{
  BoxHeader *header = g_malloc0 (sizeof (BoxHeader) + size);

  header->n_references = 1;
  return header + 1;
}

gpointer
g_atomic_rc_box_alloc (gsize size)
{
  return g_atomic_rc_box_alloc0 (size);
}

/* The parentheses, here and in the other files, keep GLib's macro of the same name away. */
gpointer (g_atomic_rc_box_acquire) (gpointer box)
{
  ((BoxHeader *) box - 1)->n_references++;
  return box;
}

void
g_atomic_rc_box_release_full (gpointer box, GDestroyNotify clear)
{
  BoxHeader *header = (BoxHeader *) box - 1;

  if (--header->n_references > 0)
    return;
  if (clear != NULL)
    clear (box);
  g_free (header);
}

gpointer
pb_web_alloc (gsize size)
{
  return g_malloc (size);
}

void
pb_web_free (gpointer memory)
{
  g_free (memory);
}

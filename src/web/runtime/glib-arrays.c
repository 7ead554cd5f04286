/* GArray, GByteArray and GPtrArray, which are one type here. */

#include <glib.h>
#include <string.h>

#define MIN_CAPACITY 8

/* New elements are always zero, and so is one after the last. */
typedef struct
{
  union
  {
    GArray plain;
    GByteArray bytes;
    GPtrArray pointers;
  };
  guint capacity;
  guint element_size;
  guint n_references;
  GDestroyNotify clear_func; /* is given an element's address */
  GDestroyNotify free_func;  /* is given the pointer that an element is */
} Array;

static char *
element_at (const Array *array, guint index)
{
  return array->plain.data + (gsize) index * array->element_size;
}

static void
set_length (Array *array, guint length)
{
  guint n_kept = MIN (array->plain.len, length);

  if (length >= array->capacity)
    {
      array->capacity = MAX (length + 1, MAX (2 * array->capacity, MIN_CAPACITY));
      array->plain.data = g_realloc_n (array->plain.data, array->capacity, array->element_size);
    }
  memset (element_at (array, n_kept), 0, (gsize) (length - n_kept + 1) * array->element_size);
  array->plain.len = length;
}

static void
clear_elements (Array *array, guint start, guint end)
{
  for (guint i = start; i < end; i++)
    if (array->clear_func != NULL)
      array->clear_func (element_at (array, i));
    else if (array->free_func != NULL)
      array->free_func (array->pointers.pdata[i]);
}

static void
take_out (Array *array, guint index)
{
  memmove (element_at (array, index), element_at (array, index + 1),
           (gsize) (array->plain.len - index) * array->element_size);
  array->plain.len--;
}

GArray *
g_array_new (gboolean zero_terminated, gboolean clear, guint element_size)
{
  Array *array = g_new (Array, 1);

  *array = (Array){ .element_size = element_size, .n_references = 1 };
  if (zero_terminated)
    set_length (array, 0);
  return &array->plain;
}

GArray *
g_array_sized_new (gboolean zero_terminated, gboolean clear, guint element_size, guint reserved)
{
  return g_array_new (zero_terminated, clear, element_size);
}

GArray *
g_array_copy (GArray *array)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, ((Array *) array)->element_size),
                              array->data, array->len);
}

void
g_array_set_clear_func (GArray *array, GDestroyNotify clear_func)
{
  ((Array *) array)->clear_func = clear_func;
}

GArray *
g_array_ref (GArray *array)
{
  ((Array *) array)->n_references++;
  return array;
}

void
g_array_unref (GArray *array)
{
  if (--((Array *) array)->n_references > 0)
    return;

  clear_elements ((Array *) array, 0, array->len);
  g_free (array->data);
  g_free (array);
}

char *
g_array_free (GArray *array, gboolean frees_elements)
{
  char *elements = NULL;

  if (frees_elements)
    g_array_set_size (array, 0);
  else
    elements = g_steal_pointer (&array->data);

  array->len = 0;
  ((Array *) array)->capacity = 0;
  g_array_unref (array);
  return elements;
}

GArray *
g_array_set_size (GArray *array, guint length)
{
  clear_elements ((Array *) array, length, array->len);
  set_length ((Array *) array, length);
  return array;
}

GArray *
g_array_append_vals (GArray *array, gconstpointer elements, guint n_elements)
{
  Array *self = (Array *) array;
  guint start = array->len;

  if (n_elements > 0)
    {
      set_length (self, start + n_elements);
      memcpy (element_at (self, start), elements, (gsize) n_elements * self->element_size);
    }
  return array;
}

GArray *
g_array_remove_index (GArray *array, guint index)
{
  g_return_val_if_fail (index < array->len, NULL);

  clear_elements ((Array *) array, index, index + 1);
  take_out ((Array *) array, index);
  return array;
}

GByteArray *
g_byte_array_new (void)
{
  return (GByteArray *) g_array_new (FALSE, FALSE, 1);
}

GByteArray *
g_byte_array_ref (GByteArray *array)
{
  return (GByteArray *) g_array_ref ((GArray *) array);
}

void
g_byte_array_unref (GByteArray *array)
{
  g_array_unref ((GArray *) array);
}

GByteArray *
g_byte_array_set_size (GByteArray *array, guint length)
{
  return (GByteArray *) g_array_set_size ((GArray *) array, length);
}

GByteArray *
g_byte_array_append (GByteArray *array, const guint8 *bytes, guint length)
{
  return (GByteArray *) g_array_append_vals ((GArray *) array, bytes, length);
}

GPtrArray *
g_ptr_array_new_null_terminated (guint reserved, GDestroyNotify free_func, gboolean null_terminated)
{
  Array *array = (Array *) g_array_new (null_terminated && reserved > 0, FALSE, sizeof (gpointer));

  array->free_func = free_func;
  return &array->pointers;
}

GPtrArray *
g_ptr_array_new_with_free_func (GDestroyNotify free_func)
{
  return g_ptr_array_new_null_terminated (0, free_func, FALSE);
}

GPtrArray *
g_ptr_array_new (void)
{
  return g_ptr_array_new_with_free_func (NULL);
}

GPtrArray *
g_ptr_array_ref (GPtrArray *array)
{
  return (GPtrArray *) g_array_ref ((GArray *) array);
}

void
g_ptr_array_unref (GPtrArray *array)
{
  g_array_unref ((GArray *) array);
}

gpointer *
g_ptr_array_free (GPtrArray *array, gboolean frees_elements)
{
  return (gpointer *) g_array_free ((GArray *) array, frees_elements);
}

void
g_ptr_array_add (GPtrArray *array, gpointer element)
{
  g_array_append_val ((GArray *) array, element);
}

void
g_ptr_array_insert (GPtrArray *array, int index, gpointer element)
{
  guint at = index < 0 ? array->len : (guint) index;

  g_return_if_fail (at <= array->len);

  set_length ((Array *) array, array->len + 1);
  memmove (&array->pdata[at + 1], &array->pdata[at], (array->len - 1 - at) * sizeof (gpointer));
  array->pdata[at] = element;
}

gpointer
g_ptr_array_steal_index (GPtrArray *array, guint index)
{
  gpointer element;

  g_return_val_if_fail (index < array->len, NULL);

  element = array->pdata[index];
  take_out ((Array *) array, index);
  return element;
}

gpointer
g_ptr_array_remove_index (GPtrArray *array, guint index)
{
  gpointer element = index < array->len ? array->pdata[index] : NULL;

  g_array_remove_index ((GArray *) array, index);
  return element;
}

gboolean
g_ptr_array_find_with_equal_func (GPtrArray *array,
                                  gconstpointer wanted,
                                  GEqualFunc equal,
                                  guint *index)
{
  for (guint i = 0; i < array->len; i++)
    if (equal != NULL ? equal (array->pdata[i], wanted) : array->pdata[i] == wanted)
      {
        if (index != NULL)
          *index = i;
        return TRUE;
      }
  return FALSE;
}

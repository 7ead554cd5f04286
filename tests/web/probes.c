/* What the tests ask of a module itself: its count of allocations, its words, and ways to fail. */

#include "pb-wasm.h"

#include <glib.h>
#include <glib/gi18n-lib.h>

PB_EXPORT int test_count_blocks (void);
PB_EXPORT char *test_say (int n);
PB_EXPORT void test_assert (gboolean condition);
PB_EXPORT void test_require (gboolean condition);
PB_EXPORT void test_trap (void);
PB_EXPORT int test_recurse (int depth);
PB_EXPORT int test_call_import (void);
PB_IMPORT ("test", "answer") int test_answer (void);

/* The linker's --wrap sends each call of these through here. */
void *__real_malloc (size_t size);
void *__real_calloc (size_t n_blocks, size_t size);
void *__real_realloc (void *memory, size_t size);
void __real_free (void *memory);
void *__wrap_malloc (size_t size);
void *__wrap_calloc (size_t n_blocks, size_t size);
void *__wrap_realloc (void *memory, size_t size);
void __wrap_free (void *memory);

static int n_allocated;

void *
__wrap_malloc (size_t size)
{
  n_allocated++;
  return __real_malloc (size);
}

void *
__wrap_calloc (size_t n_blocks, size_t size)
{
  n_allocated++;
  return __real_calloc (n_blocks, size);
}

void *
__wrap_realloc (void *memory, size_t size)
{
  n_allocated += memory == NULL;
  return __real_realloc (memory, size);
}

void
__wrap_free (void *memory)
{
  n_allocated -= memory != NULL;
  __real_free (memory);
}

int
test_count_blocks (void)
{
  return n_allocated;
}

char *
test_say (int n)
{
  g_autofree char *moves = g_strdup_printf (g_dngettext (NULL, "%d move", "%d moves", n), n);

  return g_strdup_printf (_ ("%s of v1.2: %s in %.1f s."), C_ ("noun", "Play"), moves, 2.5);
}

void
test_assert (gboolean condition)
{
  g_assert (condition);
}

void
test_require (gboolean condition)
{
  g_return_if_fail (condition);
}

void
test_trap (void)
{
  __builtin_trap ();
}

/* Each call takes 64 KiB of the stack. */
int
test_recurse (int depth)
{
  volatile char frame[64 * 1024];

  frame[depth] = 1;
  return (depth > 1 ? test_recurse (depth - 1) : 0) + frame[depth];
}

int
test_call_import (void)
{
  return test_answer ();
}

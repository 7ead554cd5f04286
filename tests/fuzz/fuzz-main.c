/* libFuzzer's entry points. The environment variable PB_FUZZ_TARGET names the target. */

#include "fuzz.h"

#include <string.h>

/* NOLINTBEGIN(readability-identifier-naming) */
int LLVMFuzzerTestOneInput (const guint8 *bytes, size_t length);
size_t LLVMFuzzerCustomMutator (guint8 *bytes, size_t length, size_t max_length, unsigned int seed);
size_t LLVMFuzzerMutate (guint8 *bytes, size_t length, size_t max_length);

int
LLVMFuzzerTestOneInput (const guint8 *bytes, size_t length)
{
  const char *target = g_getenv ("PB_FUZZ_TARGET");

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  fuzz_feed (target != NULL ? target : "pack", bytes, length);
  return 0;
}

size_t
LLVMFuzzerCustomMutator (guint8 *bytes, size_t length, size_t max_length, unsigned int seed)
{
  g_autoptr (GString) text = NULL;
  PbRng rng = { seed };

  if (seed % 2 == 0)
    return LLVMFuzzerMutate (bytes, length, max_length);

  text = g_string_new_len ((const char *) bytes, (gssize) length);
  fuzz_mutate (text, &rng);
  length = MIN (text->len, max_length);
  memcpy (bytes, text->str, length);
  return length;
}
/* NOLINTEND(readability-identifier-naming) */

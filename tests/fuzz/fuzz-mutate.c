#include "fuzz.h"

#include <string.h>

#define SEPARATORS "{}[],:;\" \t\r\n"

/* Values at the edges of what readers take. */
static const char *const values[] = {
  "0",
  "1",
  "-1",
  "2",
  "3",
  "16",
  "17",
  "50",
  "127",
  "128",
  "129",
  "255",
  "256",
  "32768",
  "65536",
  "1000000",
  "2147483647",
  "-2147483648",
  "4294967296",
  "9223372036854775807",
  "-9223372036854775808",
  "0.5",
  "1e-320",
  "1e300",
  "-0.0",
  "null",
  "true",
  "[]",
  "[[]]",
  "{}",
  "\"\"",
  "\"0,5\"",
  "关",
  "%s%n",
};

typedef struct
{
  gsize start;
  gsize length;
} Span;

static gsize
pick (PbRng *rng, gsize n)
{
  return n > 0 ? (gsize) pb_rng_below (rng, (int) n) : 0;
}

/* A stretch between two of @separators. */
static Span
pick_span (const GString *text, const char *separators, PbRng *rng)
{
  gsize start = pick (rng, text->len);

  while (start > 0 && strchr (separators, text->str[start - 1]) == NULL)
    start--;
  return (Span){ start, strcspn (text->str + start, separators) };
}

static Span
pick_number (const GString *text, PbRng *rng)
{
  gsize start = pick_span (text, SEPARATORS, rng).start;

  start += strcspn (text->str + start, "0123456789");
  return (Span){ start, strspn (text->str + start, "0123456789.") };
}

static void
replace (GString *text, Span span, const char *with)
{
  g_string_erase (text, (gssize) span.start, (gssize) span.length);
  g_string_insert (text, (gssize) span.start, with);
}

void
fuzz_mutate (GString *text, PbRng *rng)
{
  const char *value = values[pick (rng, G_N_ELEMENTS (values))];
  Span word = pick_span (text, SEPARATORS, rng);
  Span item = pick_span (text, pick (rng, 2) > 0 ? "," : "\n", rng);
  g_autofree char *word_text = g_strndup (text->str + word.start, word.length);
  g_autofree char *item_text = NULL;

  item.length = MIN (item.length + 1, text->len - item.start);
  item_text = g_strndup (text->str + item.start, item.length);

  switch (pick (rng, 10))
    {
    case 0:
      replace (text, word, value);
      break;
    case 1:
      replace (text, pick_span (text, SEPARATORS, rng), word_text);
      break;
    case 2:
      replace (text, item, "");
      break;
    case 3:
      replace (text, (Span){ item.start, 0 }, item_text);
      break;
    case 4:
      text->str[pick (rng, text->len)] = text->str[word.start + word.length / 2];
      break;
    case 5:
      g_string_insert_c (text, (gssize) pick (rng, text->len), (char) pick (rng, 256));
      break;
    default:
      replace (text, pick_number (text, rng), value);
      break;
    }
}

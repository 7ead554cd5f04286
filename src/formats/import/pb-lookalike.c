#include "pb-lookalike.h"

#include "pb-format.h"

#include <glib/gi18n-lib.h>

#define START_BYTES 65536

static gboolean
resembles (const PbLookalike *lookalike, const char *text)
{
  GRegexCompileFlags flags = G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW;

  for (guint i = 0; i < G_N_ELEMENTS (lookalike->signs) && lookalike->signs[i] != NULL; i++)
    if (!g_regex_match_simple (lookalike->signs[i], text, flags, 0))
      return FALSE;
  return TRUE;
}

char *
pb_lookalike_advise (const PbGame *const *games, const char *text, const PbGame **game)
{
  const char *advice = _ (
    "If it holds levels, set its format up in the window, or draft an adapter "
    "with “playbench-cli adapter”.");
  g_autofree char *start = g_strndup (text, START_BYTES);

  for (; (*game = *games) != NULL; games++)
    {
      const PbGameFormats *table = (*game)->parts->formats;

      for (const PbLookalike *lookalike = table != NULL ? table->lookalikes : NULL;
           lookalike != NULL && lookalike->description != NULL; lookalike++)
        if (resembles (lookalike, start))
          return g_strconcat (_ (lookalike->description), " ", advice, NULL);
    }
  return g_strdup (advice);
}

/* gettext, answered by i18n.js in the language that the page has at that moment. */

#include "pb-wasm.h"

#include <glib.h>
#include <string.h>

/* Each returns one of its arguments, or a string that lives for ever. */
PB_IMPORT ("runtime", "translate") const char *pb_host_translate (const char *text);
PB_IMPORT ("runtime", "translate_plural")
const char *pb_host_translate_plural (const char *one, const char *many, gulong n);
PB_IMPORT ("runtime", "translate_in_context")
const char *pb_host_translate_in_context (const char *context, const char *text);

const char *
g_dgettext (const char *domain, const char *text)
{
  return pb_host_translate (text);
}

const char *
g_dngettext (const char *domain, const char *one, const char *many, gulong n)
{
  return pb_host_translate_plural (one, many, n);
}

const char *
g_dpgettext (const char *domain, const char *context_and_text, gsize text_offset)
{
  g_autofree char *context = g_strndup (context_and_text, text_offset - 1);

  return pb_host_translate_in_context (context, context_and_text + text_offset);
}

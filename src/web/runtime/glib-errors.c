/* GError, warnings and failed assertions. */

#include "pb-wasm.h"

#include <glib.h>
#include <stdio.h>

/* Messages are put together on the stack, since one of them says that memory has run out. */
#define MAX_MESSAGE_BYTES 1024

/* Throws an EngineError. */
PB_IMPORT ("runtime", "fail") _Noreturn void pb_host_fail (const char *message);
PB_IMPORT ("runtime", "warn") void pb_host_warn (const char *message);

GQuark
g_quark_from_static_string (const char *string)
{
  return GPOINTER_TO_UINT (g_intern_string (string));
}

void
g_error_free (GError *error)
{
  g_free (error->message);
  g_free (error);
}

void
g_clear_error (GError **error)
{
  if (error != NULL)
    g_clear_pointer (error, g_error_free);
}

void
g_propagate_error (GError **destination, GError *error)
{
  if (destination != NULL && *destination == NULL)
    *destination = error;
  else
    g_error_free (error);
}

void
g_set_error (GError **destination, GQuark domain, gint code, const char *format, ...)
{
  GError *error = g_new (GError, 1);
  va_list args;

  va_start (args, format);
  *error = (GError){ domain, code, g_strdup_vprintf (format, args) };
  va_end (args);
  g_propagate_error (destination, error);
}

void
g_set_error_literal (GError **destination, GQuark domain, gint code, const char *message)
{
  g_set_error (destination, domain, code, "%s", message);
}

void
g_prefix_error (GError **error, const char *format, ...)
{
  g_autofree char *prefix = NULL;
  g_autofree char *message = NULL;
  va_list args;

  if (error == NULL || *error == NULL)
    return;

  va_start (args, format);
  prefix = g_strdup_vprintf (format, args);
  va_end (args);
  message = (*error)->message;
  (*error)->message = g_strconcat (prefix, message, NULL);
}

void
g_log (const char *domain, GLogLevelFlags level, const char *format, ...)
{
  char message[MAX_MESSAGE_BYTES];
  va_list args;

  va_start (args, format);
  vsnprintf (message, sizeof message, format, args);
  va_end (args);

  if (level & G_LOG_LEVEL_ERROR)
    pb_host_fail (message);
  pb_host_warn (message);
}

void
g_return_if_fail_warning (const char *domain, const char *function, const char *expression)
{
  g_critical ("%s: assertion '%s' failed", function, expression);
}

void
g_assertion_message_expr (const char *domain,
                          const char *file,
                          int line,
                          const char *function,
                          const char *expression)
{
  if (expression == NULL)
    g_error ("%s: code should not be reached", function);
  g_error ("%s: assertion failed: (%s)", function, expression);
}

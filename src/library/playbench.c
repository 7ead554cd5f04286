#include "playbench-private.h"

#include <glib/gi18n-lib.h>

static gpointer
bind_domain (gpointer unused)
{
  bindtextdomain (GETTEXT_PACKAGE, PB_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  return NULL;
}

void
pb_library_init (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, bind_domain, NULL);
}

bool
pb_library_report (const GError *failure, char **error)
{
  if (failure != NULL && error != NULL)
    *error = g_strdup (failure->message);
  return failure == NULL;
}

const char *
playbench_get_version (void)
{
  return PB_VERSION;
}

void
playbench_free (char *text)
{
  g_free (text);
}

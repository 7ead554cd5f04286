#include "pb-application.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

int
main (int argc, char **argv)
{
  g_autoptr (PbApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, PB_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  /* A write beyond the file size limit then fails with a message, rather than ending the program.
   */
  signal (SIGXFSZ, SIG_IGN);

  application = pb_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}

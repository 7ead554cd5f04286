#include "pb-application.h"
#include "pb-program.h"

#include <signal.h>

int
main (int argc, char **argv)
{
  g_autoptr (PbApplication) application = NULL;

  pb_program_init_locale ();
  /* A write beyond the file size limit then fails with a message, rather than ending the program.
   */
  signal (SIGXFSZ, SIG_IGN);

  application = pb_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}

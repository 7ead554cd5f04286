#include "pb-application.h"
#include "pb-program.h"

#include <signal.h>

/* On X11, GTK loads OpenGL even for a renderer that never uses it. That doubles the memory. */
static void
skip_unused_gl (void)
{
  if (g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") != 0)
    return;

  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
}

int
main (int argc, char **argv)
{
  g_autoptr (PbApplication) application = NULL;

  skip_unused_gl ();
  pb_program_init_locale ();
  /* A write beyond the file size limit then fails with a message, rather than ending the program.
   */
  signal (SIGXFSZ, SIG_IGN);

  application = pb_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}

#include "pb-export-consent.h"

#include "pb-text.h"

#include <glib/gi18n.h>

static char *
describe_objections (const PbObjections *objections)
{
  g_autofree char *names = pb_text_join (objections->originals, G_MAXUINT);
  GString *text = g_string_new (NULL);

  if (objections->others->len > 0)
    g_string_append (text, _ ("What these files hold now would be lost:"));
  for (guint i = 0; i < objections->others->len; i++)
    g_string_append_printf (text, "\n%s", (const char *) objections->others->pdata[i]);

  if (objections->others->len > 0 && objections->originals->len > 0)
    g_string_append (text, "\n\n");
  if (objections->originals->len > 0)
    /* Translators: %s lists files. */
    g_string_append_printf (text, _ ("Your edits will be written to %s."), names);
  return g_string_free (text, FALSE);
}

static void
ask_about_folder (GtkWidget *owner, const PbExportJob *job, PbOverwriteFunc overwrite)
{
  guint count = job->objections.originals->len;
  gboolean is_routine = job->objections.others->len == 0;
  g_autofree char *text = describe_objections (&job->objections);
  g_autofree char *heading =
    is_routine ? g_strdup_printf (
      ngettext ("Replace %u Level File?", "Replace %u Level Files?", count), count)
               : g_strdup (_ ("Replace What Is There?"));

  pb_ask_to_replace (owner, job->target.destination, (PbReplacement){ heading, text, is_routine },
                     overwrite);
}

static void
ask_about_origin (GtkWidget *owner, const char *path, PbOverwriteFunc overwrite)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *heading = g_strdup_printf (_ ("Replace “%s”?"), name);
  const char *text = _ ("The file that is there will be kept, with “~” after its name.");

  pb_ask_to_replace (owner, path, (PbReplacement){ heading, text, TRUE }, overwrite);
}

void
pb_export_ask_consent (GtkWidget *owner,
                       const PbExportJob *job,
                       const GError *refusal,
                       PbOverwriteFunc overwrite)
{
  if (job->objections.originals->len > 0 || job->objections.others->len > 0)
    ask_about_folder (owner, job, overwrite);
  else if (job->is_to_origin)
    ask_about_origin (owner, job->target.destination, overwrite);
  else
    pb_ask_to_overwrite (owner, job->target.destination, refusal, overwrite);
}

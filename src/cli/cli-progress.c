#include "cli-progress.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define REFRESH_US (200 * G_TIME_SPAN_MILLISECOND)
#define CLEAR_LINE "\r\033[K"
/* A line that wrapped could not be cleared. */
#define UNWRAPPED(text) "\033[?7l" text "\033[?7h"

struct _CliProgress
{
  const char *label;
  gint64 total;
  PbWork work;
  GThread *painter; /* NULL without a terminal */
  GAsyncQueue *stop;
  GMutex lock; /* of the note */
  char *note;
};

static volatile sig_atomic_t shows_progress;

/* Dying of the signal, rather than exiting, tells a shell to leave its loop too. */
static void
on_interrupt (int number)
{
  if (shows_progress)
    {
      G_GNUC_UNUSED ssize_t n_written = write (STDERR_FILENO, CLEAR_LINE, strlen (CLEAR_LINE));
    }
  signal (number, SIG_DFL);
  raise (number);
}

static gpointer
paint (gpointer user_data)
{
  CliProgress *progress = user_data;
  gint64 done = 0;

  while (g_async_queue_timeout_pop (progress->stop, REFRESH_US) == NULL)
    {
      /* Emptied each time, since a long job counts past what an int holds. */
      done += g_atomic_int_exchange (&progress->work.n_done, 0);
      fputs (CLEAR_LINE, stderr);
      if (progress->total > 0)
        fprintf (stderr, _ ("%s… %d%%"), progress->label, (int) (100 * done / progress->total));
      else
        fprintf (stderr, _ ("%s… %.0f runs"), progress->label, (double) done);

      g_mutex_lock (&progress->lock);
      if (progress->note != NULL)
        fprintf (stderr, UNWRAPPED (" · %s"), progress->note);
      g_mutex_unlock (&progress->lock);
    }
  fputs (CLEAR_LINE, stderr);
  return NULL;
}

CliProgress *
cli_progress_begin (const CliCall *call, const char *label, gint64 total)
{
  CliProgress *progress = g_new (CliProgress, 1);

  *progress = (CliProgress){
    .label = label,
    .total = total,
    .work = { .n_threads = call->n_threads },
    .stop = g_async_queue_new (),
  };
  g_mutex_init (&progress->lock);
  shows_progress = isatty (STDERR_FILENO) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
  signal (SIGINT, on_interrupt);
  if (shows_progress)
    progress->painter = g_thread_try_new ("progress", paint, progress, NULL);
  return progress;
}

void
cli_progress_end (CliProgress *progress)
{
  g_async_queue_push (progress->stop, progress);
  if (progress->painter != NULL)
    g_thread_join (progress->painter);
  g_async_queue_unref (progress->stop);
  g_mutex_clear (&progress->lock);
  g_free (progress->note);
  g_free (progress);
  signal (SIGINT, SIG_IGN);
}

void
cli_progress_set_note (CliProgress *progress, char *note)
{
  g_mutex_lock (&progress->lock);
  g_free (progress->note);
  progress->note = note;
  g_mutex_unlock (&progress->lock);
}

PbWork *
cli_progress_get_work (CliProgress *progress)
{
  return &progress->work;
}

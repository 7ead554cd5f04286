/* What GLib has for threads, in a module with one: nothing is contended or cancelled. */

#include <gio/gio.h>

void
g_mutex_lock (GMutex *mutex)
{
}

void
g_mutex_unlock (GMutex *mutex)
{
}

gint (g_atomic_int_get) (const volatile gint *atomic) { return *atomic; }

void (g_atomic_int_set) (volatile gint *atomic, gint value) { *atomic = value; }

gpointer (g_atomic_pointer_get) (const volatile void *atomic)
{
  return *(const volatile gpointer *) atomic;
}

gpointer
g_once_impl (GOnce *once, GThreadFunc func, gpointer argument)
{
  if (once->status != G_ONCE_STATUS_READY)
    {
      once->retval = func (argument);
      once->status = G_ONCE_STATUS_READY;
    }
  return once->retval;
}

gboolean (g_once_init_enter) (volatile void *location) { return *(volatile gsize *) location == 0; }

void (g_once_init_leave) (volatile void *location, gsize result)
{
  *(volatile gsize *) location = result;
}

gpointer
g_private_get (GPrivate *key)
{
  return key->p;
}

void
g_private_set (GPrivate *key, gpointer value)
{
  key->p = value;
}

GCancellable *
g_cancellable_get_current (void)
{
  return NULL;
}

gboolean
g_cancellable_set_error_if_cancelled (GCancellable *cancellable, GError **error)
{
  return FALSE;
}

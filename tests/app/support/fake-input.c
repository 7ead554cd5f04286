#include "fake-input.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#define N_LINES 40
#define LINE_BYTES 400
#define HANG_S 180
/* Sooner and faster than on a desktop, so that a key need not be held for long. */
#define REPEAT_DELAY_MS 100
#define REPEAT_INTERVAL_MS 20

/* Of fixed size, since a signal handler prints them. */
static char first_line[LINE_BYTES];
static char lines[N_LINES][LINE_BYTES];
static guint n_lines;

static Display *
get_display (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

static void
print_line (const char *line)
{
  if (*line != '\0'
      && (write (STDERR_FILENO, line, strlen (line)) < 0 || write (STDERR_FILENO, "\n", 1) < 0))
    _exit (EXIT_FAILURE);
}

static void
on_fatal_signal (int number)
{
  print_line (first_line);
  for (guint i = 1; i <= N_LINES; i++)
    print_line (lines[(n_lines + i) % N_LINES]);
  if (number == SIGALRM)
    print_line ("The window hangs.");
  raise (number);
}

void
fake_input_init (void)
{
  static const int signals[] = { SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGSEGV, SIGTERM, SIGTRAP };
  struct sigaction action = { .sa_handler = on_fatal_signal, .sa_flags = (int) SA_RESETHAND };

  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    sigaction (signals[i], &action, NULL);
  XkbSetAutoRepeatRate (get_display (), XkbUseCoreKbd, REPEAT_DELAY_MS, REPEAT_INTERVAL_MS);
}

void
fake_input_set_heading (const char *heading)
{
  g_strlcpy (first_line, heading, sizeof first_line);
}

void
fake_input_log (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_vsnprintf (lines[++n_lines % N_LINES], LINE_BYTES, format, args);
  va_end (args);
  alarm (HANG_S);
}

G_GNUC_PRINTF (1, 2)
static void
add_to_line (const char *format, ...)
{
  char *line = lines[n_lines % N_LINES];
  va_list args;

  va_start (args, format);
  g_vsnprintf (line + strlen (line), LINE_BYTES - strlen (line), format, args);
  va_end (args);
}

PbPoint
fake_input_locate (GtkWidget *widget, PbPoint point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t inside = GRAPHENE_POINT_INIT_ZERO;
  int scale = gtk_widget_get_scale_factor (widget);
  PbPoint origin;
  Window child;
  int x;
  int y;

  if (!gtk_widget_compute_point (widget, GTK_WIDGET (native),
                                 &GRAPHENE_POINT_INIT ((float) point.x, (float) point.y), &inside))
    return point;

  gtk_native_get_surface_transform (native, &origin.x, &origin.y);
  XTranslateCoordinates (get_display (), gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
                         DefaultRootWindow (get_display ()), (int) (origin.x + inside.x) * scale,
                         (int) (origin.y + inside.y) * scale, &x, &y, &child);
  return (PbPoint){ x, y };
}

void
fake_input_keep_on_screen (GtkWindow *window)
{
  GtkWidget *widget = GTK_WIDGET (window);
  PbPoint start = fake_input_locate (widget, (PbPoint){ 0, 0 });
  Screen *screen = DefaultScreenOfDisplay (get_display ());

  if (start.x < 0 || start.y < 0 || start.x + gtk_widget_get_width (widget) > WidthOfScreen (screen)
      || start.y + gtk_widget_get_height (widget) > HeightOfScreen (screen))
    XMoveWindow (get_display (),
                 gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (window))), 0, 0);
}

void
fake_input_move (PbPoint on_screen)
{
  add_to_line (" %d,%d", (int) on_screen.x, (int) on_screen.y);
  XTestFakeMotionEvent (get_display (), -1, (int) on_screen.x, (int) on_screen.y, CurrentTime);
}

void
fake_input_button (guint button, gboolean is_down)
{
  add_to_line (" %cbutton%u", is_down ? '+' : '-', button);
  XTestFakeButtonEvent (get_display (), button, is_down, CurrentTime);
}

void
fake_input_keys (const char *keys, gboolean is_down)
{
  g_auto (GStrv) names = g_strsplit (keys, "+", -1);
  guint length = g_strv_length (names);

  add_to_line (" %c%s", is_down ? '+' : '-', keys);
  for (guint i = 0; i < length; i++)
    {
      KeyCode code = XKeysymToKeycode (get_display (),
                                       XStringToKeysym (names[is_down ? i : length - 1 - i]));

      g_assert_cmpuint (code, !=, 0);
      XTestFakeKeyEvent (get_display (), code, is_down, CurrentTime);
    }
}

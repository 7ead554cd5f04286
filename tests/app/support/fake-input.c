#include "fake-input.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define N_LINES 40
#define LINE_BYTES 400
#define HANG_S 180

/* Of fixed size, since a signal handler prints them. */
static char first_line[LINE_BYTES];
static char lines[N_LINES][LINE_BYTES];
static guint n_lines;

/* The log */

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
fake_input_print_log_on_failure (void)
{
  static const int signals[] = { SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGSEGV, SIGTERM, SIGTRAP };
  struct sigaction action = { .sa_handler = on_fatal_signal, .sa_flags = (int) SA_RESETHAND };

  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    sigaction (signals[i], &action, NULL);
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

/* Events */

static Display *
get_display (void)
{
  static Display *display;

  if (display == NULL)
    display = XOpenDisplay (NULL);
  g_assert_nonnull (display);
  return display;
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

/* Appends the keys that give @symbol to @codes. The layout may change at any time. */
static void
add_symbol (GByteArray *codes, KeySym symbol)
{
  KeySym *layout;
  int first;
  int last;
  int n_levels;

  XDisplayKeycodes (get_display (), &first, &last);
  layout = XGetKeyboardMapping (get_display (), (KeyCode) first, last - first + 1, &n_levels);
  for (int code = first; code <= last; code++)
    {
      const KeySym *levels = &layout[(gsize) (code - first) * n_levels];

      if (levels[0] != symbol && levels[1] != symbol)
        continue;

      if (levels[0] != symbol)
        add_symbol (codes, XK_Shift_L);
      g_byte_array_append (codes, &(guint8){ (guint8) code }, 1);
      XFree (layout);
      return;
    }
  g_error ("No key gives the keysym %lu", symbol);
}

static GByteArray *
parse_keys (const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, "+", -1);
  GByteArray *codes = g_byte_array_new ();

  for (char **name = names; *name != NULL; name++)
    {
      KeySym symbol = g_str_equal (*name, "ctrl")    ? XK_Control_L
                      : g_str_equal (*name, "shift") ? XK_Shift_L
                      : g_str_equal (*name, "alt")   ? XK_Alt_L
                                                     : XStringToKeysym (*name);
      guint64 code;

      if (g_ascii_string_to_unsigned (*name, 10, 10, 99, &code, NULL))
        g_byte_array_append (codes, &(guint8){ (guint8) code }, 1);
      else if (symbol != NoSymbol)
        add_symbol (codes, symbol);
      else
        g_error ("No key is called %s", *name);
    }
  return codes;
}

static void
send_keys (const GByteArray *codes, gboolean is_down)
{
  for (guint i = 0; i < codes->len; i++)
    XTestFakeKeyEvent (get_display (), codes->data[is_down ? i : codes->len - 1 - i], is_down,
                       CurrentTime);
}

void
fake_input_keys (const char *keys, gboolean is_down)
{
  g_autoptr (GByteArray) codes = parse_keys (keys);

  add_to_line (" %c%s", is_down ? '+' : '-', keys);
  send_keys (codes, is_down);
}

void
fake_input_tap (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  add_to_line (" %s", keys);
  for (char **key = each; *key != NULL; key++)
    {
      g_autoptr (GByteArray) codes = parse_keys (*key);

      send_keys (codes, TRUE);
      send_keys (codes, FALSE);
    }
}

void
fake_input_type (const char *text)
{
  for (const char *letter = text; *letter != '\0'; letter++)
    fake_input_tap (XKeysymToString (*letter == '\r' ? XK_Return : (KeySym) *letter));
}

void
fake_input_move_window (gulong xid, int x, int y)
{
  XMoveWindow (get_display (), xid, x, y);
}

/* The marker is a question that the window manager answers in its turn, by setting a property. */
void
fake_input_sync (void)
{
  static Window marker;
  Display *display = get_display ();
  Window root = DefaultRootWindow (display);
  XEvent event = { .xclient = { .type = ClientMessage, .format = 32 } };

  if (marker == None)
    {
      marker = XCreateSimpleWindow (display, root, 0, 0, 1, 1, 0, 0, 0);
      XSelectInput (display, marker, PropertyChangeMask);
    }

  XSync (display, True);
  event.xclient.window = marker;
  event.xclient.message_type = XInternAtom (display, "_NET_REQUEST_FRAME_EXTENTS", False);
  XSendEvent (display, root, False, SubstructureRedirectMask, &event);
  XWindowEvent (display, marker, PropertyChangeMask, &event);
}

void
fake_input_set_repeat (guint delay_ms, guint interval_ms)
{
  XkbSetAutoRepeatRate (get_display (), XkbUseCoreKbd, delay_ms, interval_ms);
}

#include "random-user.h"

#include "fake-input.h"
#include "pb-canvas.h"
#include "pb-widgets.h"

#include <gdk/x11/gdkx.h>

/* How many events the user stays with one thing at most. */
#define VIEW_EVENTS 40
#define MENU_EVENTS 6
#define DIALOG_EVENTS 14
#define PACK_EVENTS 500
/* Sooner and faster than on a desktop, so that a key need not be held for long. */
#define REPEAT_DELAY_MS 100
#define REPEAT_INTERVAL_MS 20

#define PICK(user, array) ((array)[below (user, G_N_ELEMENTS (array))])

struct _RandomUser
{
  GRand *rand;
  char *path;
  char *text;        /* that the file had at first */
  GtkWindow *window; /* weak; the one that shows the pack */
  guint n_events;
  guint n_in_menu;
  guint n_away; /* in dialogs and other windows */
  guint n_tours;
};

static const char *const plain_keys[] = {
  "Left",
  "Right",
  "Up",
  "Down",
  "Return",
  "Return",
  "Tab",
  "Tab",
  "space",
  "Escape",
  "Delete",
  "BackSpace",
  "Home",
  "End",
  "Page_Down",
  "Page_Up",
  "Menu",
  "F2",
  "F5",
  "F6",
  "F7",
  "F8",
  "F9",
  "F10",
  "1",
  "2",
  "3",
  "4",
  "7",
  "0",
  "minus",
  "period",
  "a",
  "b",
  "c",
  "d",
  "e",
  "f",
  "g",
  "j",
  "k",
  "l",
  "m",
  "o",
  "p",
  "r",
  "s",
  "w",
  "Delete",
  "Page_Down",
  "Down",
  "bracketleft",
  "bracketright",
};

static const char *const shortcuts[] = {
  "ctrl+z",    "ctrl+z",     "ctrl+y",     "ctrl+shift+z", "ctrl+a",       "ctrl+c",   "ctrl+x",
  "ctrl+v",    "ctrl+d",     "ctrl+f",     "ctrl+r",       "ctrl+t",       "ctrl+m",   "ctrl+s",
  "ctrl+0",    "ctrl+equal", "ctrl+minus", "ctrl+Return",  "ctrl+shift+n", "shift+h",  "shift+v",
  "shift+Tab", "shift+F5",   "shift+F10",  "shift+Left",   "shift+Right",  "shift+Up", "shift+Down",
  "alt+Up",    "alt+Down",   "alt+Left",   "alt+Right",
};

static const char *const window_shortcuts[] = {
  "ctrl+e", "ctrl+e",       "ctrl+shift+e", "ctrl+g", "ctrl+g",     "ctrl+n",
  "ctrl+o", "ctrl+shift+s", "ctrl+w",       "ctrl+q", "ctrl+comma", "ctrl+shift+slash",
};

/* The user goes round these. */
static const struct
{
  const char *name;
  const char *keys;
} views[] = { { "edit", "alt+1" },
              { "play", "alt+2" },
              { "analyze", "alt+3" },
              { "edit", "alt+1" },
              { "pack", "alt+4" } };

static guint
below (RandomUser *user, guint limit)
{
  return (guint) g_rand_int_range (user->rand, 0, (int) limit);
}

static gboolean
one_in (RandomUser *user, guint count)
{
  return below (user, count) == 0;
}

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

/* The user does nothing for @ms, and on while the window has work more urgent than @priority. */
static void
pause_at (int priority, guint ms)
{
  gboolean is_over = FALSE;

  driver_send_input ();
  g_timeout_add_full (priority, ms, set_flag, &is_over, NULL);
  while (!is_over)
    g_main_context_iteration (NULL, TRUE);
}

/* This ends even if the window never comes to rest. */
static void
watch (guint ms)
{
  pause_at (GDK_PRIORITY_REDRAW, ms);
}

/* Lets the window take what was sent, mostly without the time to draw it. */
static void
breathe (RandomUser *user)
{
  if (one_in (user, 4))
    watch (below (user, 16));
  else
    pause_at (GDK_PRIORITY_EVENTS + 2, 0);
}

/* Targets */

static GtkWidget *
find_last (GtkWidget *root, GType type)
{
  g_autoptr (GPtrArray) found = driver_list (root, type);

  return found->len > 0 ? found->pdata[found->len - 1] : NULL;
}

/* A dialog, or else the application's window that was active last; NULL if there is neither. */
static GtkWindow *
get_top_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (!PB_IS_WINDOW (window) && gtk_widget_get_mapped (GTK_WIDGET (window)))
        return window;
    }
  return driver_count_windows () > 0 ? GTK_WINDOW (driver_window ()) : NULL;
}

static GtkWidget *
get_top_surface (void)
{
  GtkWidget *window = GTK_WIDGET (get_top_window ());
  GtkWidget *popover = window != NULL ? find_last (window, GTK_TYPE_POPOVER) : NULL;

  return popover != NULL ? popover : window;
}

static gboolean
is_control (GtkWidget *widget)
{
  return gtk_widget_get_focusable (widget) || GTK_IS_RANGE (widget) || GTK_IS_DRAWING_AREA (widget)
         || GTK_IS_BUTTON (widget) || g_str_equal (gtk_widget_get_css_name (widget), "cell");
}

static void
list_controls (GtkWidget *widget, GPtrArray *controls)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_get_sensitive (widget)
      || GTK_IS_WINDOW_CONTROLS (widget))
    return;

  if (is_control (widget) && gtk_widget_get_width (widget) > 0)
    g_ptr_array_add (controls, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    list_controls (child, controls);
}

static guint
count_of_type (const GPtrArray *widgets, GType type)
{
  guint count = 0;

  for (guint i = 0; i < widgets->len; i++)
    count += G_OBJECT_TYPE (widgets->pdata[i]) == type;
  return count;
}

/* Of two controls the one of the rarer type, so that a table's many cells do not get every click.
 */
static GtkWidget *
pick_control (RandomUser *user, GtkWidget *surface)
{
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  GtkWidget *first;
  GtkWidget *second;

  list_controls (surface, controls);
  if (controls->len == 0)
    return surface;

  first = controls->pdata[below (user, controls->len)];
  second = controls->pdata[below (user, controls->len)];
  return count_of_type (controls, G_OBJECT_TYPE (first))
             <= count_of_type (controls, G_OBJECT_TYPE (second))
           ? first
           : second;
}

static GtkWidget *
pick_target (RandomUser *user, GtkWidget *surface)
{
  GtkWidget *canvas = find_last (surface, PB_TYPE_CANVAS);
  GtkWidget *stack = find_last (surface, ADW_TYPE_VIEW_STACK);

  if (one_in (user, 20))
    return surface;
  if (canvas != NULL && one_in (user, 3))
    return canvas;
  return pick_control (user, stack != NULL && !one_in (user, 4) ? stack : surface);
}

/* Mostly near the middle, where a canvas has its board. */
static double
pick_along (RandomUser *user, int length)
{
  return length * (g_rand_double (user->rand) + g_rand_double (user->rand)) / 2;
}

static PbPoint
pick_point (RandomUser *user, GtkWidget *widget)
{
  double x = pick_along (user, gtk_widget_get_width (widget));
  double y = pick_along (user, gtk_widget_get_height (widget));

  return driver_locate (widget, (PbPoint){ x, y });
}

/* Scrolls to a target, and moves the pointer onto it. Returns where that is. */
static PbPoint
aim (RandomUser *user)
{
  GtkWidget *surface = get_top_surface ();
  g_autoptr (GtkWidget) target = NULL;
  PbPoint point = { 0 };

  if (surface == NULL)
    return point;

  target = g_object_ref (pick_target (user, surface));
  if (gtk_widget_get_ancestor (target, GTK_TYPE_SCROLLED_WINDOW) != NULL
      && !driver_is_in_sight (target))
    {
      pb_widget_reveal (target, GTK_ORIENTATION_VERTICAL, 0, gtk_widget_get_height (target));
      pb_widget_reveal (target, GTK_ORIENTATION_HORIZONTAL, 0, gtk_widget_get_width (target));
      watch (20);
    }
  if (gtk_widget_get_mapped (target))
    point = pick_point (user, target);
  fake_input_move (point);
  return point;
}

/* Events */

static void
press_button (RandomUser *user, guint button)
{
  fake_input_button (button, TRUE);
  breathe (user);
  fake_input_button (button, FALSE);
}

static guint
pick_button (RandomUser *user)
{
  static const guint buttons[] = { 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 3 };

  return PICK (user, buttons);
}

static const char *
pick_keys (RandomUser *user)
{
  if (one_in (user, 30))
    return PICK (user, views).keys;
  return one_in (user, 3) ? PICK (user, shortcuts) : PICK (user, plain_keys);
}

static void
click (RandomUser *user)
{
  aim (user);
  press_button (user, pick_button (user));
}

static void
click_repeatedly (RandomUser *user)
{
  aim (user);
  for (guint n_left = one_in (user, 4) ? 6 : 2; n_left > 0; n_left--)
    press_button (user, GDK_BUTTON_PRIMARY);
}

static void
click_with_modifier (RandomUser *user)
{
  static const char *const modifiers[] = { "shift", "ctrl", "alt" };
  const char *modifier = PICK (user, modifiers);

  aim (user);
  fake_input_keys (modifier, TRUE);
  press_button (user, GDK_BUTTON_PRIMARY);
  fake_input_keys (modifier, FALSE);
}

static void
turn_wheel (RandomUser *user)
{
  guint button = 4 + below (user, one_in (user, 6) ? 4 : 2);
  gboolean zooms = one_in (user, 3);

  aim (user);
  if (zooms)
    fake_input_keys ("ctrl", TRUE);
  for (guint n_left = 1 + below (user, 5); n_left > 0; n_left--)
    {
      fake_input_button (button, TRUE);
      fake_input_button (button, FALSE);
    }
  if (zooms)
    fake_input_keys ("ctrl", FALSE);
}

/* Now and then with a key or a second button in the middle of it. */
static void
drag (RandomUser *user)
{
  guint button = pick_button (user);
  PbPoint point = aim (user);

  fake_input_button (button, TRUE);
  /* A drag source waits a moment before it believes in a drag. */
  if (one_in (user, 8))
    watch (120);
  for (guint n_left = 1 + below (user, 4); n_left > 0; n_left--)
    {
      point.x += g_rand_int_range (user->rand, -120, 120);
      point.y += g_rand_int_range (user->rand, -120, 120);
      fake_input_move (point);
      breathe (user);
      if (one_in (user, 6))
        fake_input_tap (pick_keys (user));
      else if (one_in (user, 12))
        press_button (user, button % 3 + 1);
    }
  fake_input_button (button, FALSE);
}

static void
press_key (RandomUser *user)
{
  fake_input_tap (pick_keys (user));
}

static void
press_window_shortcut (RandomUser *user)
{
  fake_input_tap (PICK (user, window_shortcuts));
}

static void
hold (RandomUser *user, const char *keys)
{
  fake_input_keys (keys, TRUE);
  /* Its repeats may keep the window from all else. */
  pause_at (G_PRIORITY_HIGH, 120 + below (user, 200));
  if (one_in (user, 4))
    {
      fake_input_button (GDK_BUTTON_PRIMARY, TRUE);
      fake_input_button (GDK_BUTTON_PRIMARY, FALSE);
    }
  fake_input_keys (keys, FALSE);
}

static void
hold_key (RandomUser *user)
{
  hold (user, one_in (user, 20) ? PICK (user, window_shortcuts) : pick_keys (user));
}

/* The keys that mean levels, which they do only while a list of them has the focus. */
static void
hold_key_in_list (RandomUser *user)
{
  static const char *const keys[] = { "ctrl+c", "ctrl+d", "ctrl+v",  "ctrl+x",
                                      "Delete", "Down",   "alt+Down" };
  GtkWidget *surface = get_top_surface ();
  GtkWidget *list = surface != NULL ? find_last (surface, GTK_TYPE_LIST_VIEW) : NULL;

  if (list != NULL)
    gtk_widget_child_focus (list, GTK_DIR_TAB_FORWARD);
  hold (user, PICK (user, keys));
}

static void
type_word (RandomUser *user)
{
  static const char *const letters[] = { "0", "1", "2", "5",     "9",      "9",
                                         "a", "z", "e", "minus", "period", "shift+comma" };

  if (one_in (user, 2))
    fake_input_tap ("ctrl+a");
  for (guint n_left = 1 + below (user, 4); n_left > 0; n_left--)
    fake_input_tap (PICK (user, letters));
  fake_input_tap (one_in (user, 2) ? "Return" : "Tab");
}

/* Long enough for an animation to end, or for a result to come in. */
static void
click_and_watch (RandomUser *user)
{
  click (user);
  watch (below (user, 600));
}

static void
resize_window (RandomUser *user)
{
  int width = g_rand_int_range (user->rand, 800, 1300);
  int height = g_rand_int_range (user->rand, 500, 860);

  gtk_window_set_default_size (get_top_window (), width, height);
}

static const struct
{
  const char *name;
  guint weight;
  void (*give) (RandomUser *user);
} events[] = {
  { "click", 340, click },
  { "clicks", 50, click_repeatedly },
  { "click with a modifier", 25, click_with_modifier },
  { "click and watch", 8, click_and_watch },
  { "wheel", 40, turn_wheel },
  { "drag", 100, drag },
  { "key", 360, press_key },
  { "window shortcut", 15, press_window_shortcut },
  { "held key", 20, hold_key },
  { "held key in a list", 8, hold_key_in_list },
  { "word", 32, type_word },
  { "resize", 2, resize_window },
};

static guint
pick_event (RandomUser *user)
{
  guint total = 0;
  guint picked = 0;

  for (guint i = 0; i < G_N_ELEMENTS (events); i++)
    if (below (user, total += events[i].weight) < events[i].weight)
      picked = i;
  return picked;
}

/* Keeping to the point */

/* The chooser is GTK's, so the user only answers it. */
static void
answer_chooser (RandomUser *user, GtkFileChooser *chooser)
{
  g_autofree char *folder = g_path_get_dirname (user->path);
  g_autoptr (GFile) place = g_file_new_for_path (folder);
  g_autoptr (GtkDialog) dialog = g_object_ref (GTK_DIALOG (chooser));
  gboolean accepts = !one_in (user, 3);

  if (accepts && gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_OPEN)
    {
      g_autoptr (GFile) file = g_file_new_for_path (user->path);

      gtk_file_chooser_set_file (chooser, file, NULL);
    }
  else if (accepts)
    gtk_file_chooser_set_current_folder (chooser, place, NULL);

  watch (200);
  if (gtk_widget_get_mapped (GTK_WIDGET (dialog)))
    gtk_dialog_response (dialog, accepts ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL);
}

static void
keep_on_screen (GtkWindow *window)
{
  GtkWidget *widget = GTK_WIDGET (window);
  PbPoint start = driver_locate (widget, (PbPoint){ 0, 0 });
  Screen *screen = gdk_x11_display_get_xscreen (gtk_widget_get_display (widget));

  if (start.x < 0 || start.y < 0 || start.x + gtk_widget_get_width (widget) > WidthOfScreen (screen)
      || start.y + gtk_widget_get_height (widget) > HeightOfScreen (screen))
    fake_input_move_window (gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (window))),
                            0, 0);
}

/* Closing such a question keeps its dialog open, and closing that asks again. */
static gboolean
asks_to_discard_a_dialog (GtkWindow *window)
{
  return ADW_IS_MESSAGE_DIALOG (window) && !PB_IS_WINDOW (gtk_window_get_transient_for (window))
         && adw_message_dialog_has_response (ADW_MESSAGE_DIALOG (window), "discard");
}

static void
close_top_window (void)
{
  GtkWindow *window = g_object_ref (get_top_window ());
  gboolean discards = asks_to_discard_a_dialog (window);

  if (PB_IS_WINDOW (window))
    gtk_window_destroy (window);
  else
    gtk_window_close (window);
  if (discards)
    adw_message_dialog_response (ADW_MESSAGE_DIALOG (window), "discard");
  g_object_unref (window);
  watch (20);
}

static void
close_all (void)
{
  fake_input_log ("closing all windows");
  while (get_top_window () != NULL)
    close_top_window ();
}

/* What the user has made of the pack by now may be nothing that can be played. */
static void
start_afresh (RandomUser *user)
{
  g_autoptr (GFile) file = g_file_new_for_path (user->path);

  close_all ();
  g_assert_true (g_file_set_contents (user->path, user->text, -1, NULL));
  g_application_open (g_application_get_default (), &file, 1, "");
  g_set_weak_pointer (&user->window, GTK_WINDOW (driver_window ()));
  driver_wait_for (!pb_window_is_opening (PB_WINDOW (user->window)));
}

static const char *
name_place (GtkWidget *surface)
{
  g_autoptr (GPtrArray) stacks = driver_list (surface, ADW_TYPE_VIEW_STACK);

  if (GTK_IS_POPOVER (surface))
    return "menu";
  if (!PB_IS_WINDOW (surface))
    return "dialog";
  return stacks->len > 0
           ? g_intern_string (adw_view_stack_get_visible_child_name (stacks->pdata[0]))
           : "other";
}

/* Whatever came before, the window must still answer its keys. */
static void
go_to_next_view (RandomUser *user)
{
  guint view = user->n_tours % G_N_ELEMENTS (views);
  gint64 deadline = driver_deadline ();
  guint n_tries = 0;
  GtkWidget *focus;

  fake_input_log ("going to %s:", views[view].name);
  do
    {
      GtkWidget *surface = get_top_surface ();

      /* The last event may have had its effect only now. */
      if (surface == NULL || surface != GTK_WIDGET (user->window))
        return;
      if (pb_document_get_length (pb_window_get_document (PB_WINDOW (user->window))) == 0)
        start_afresh (user);
      else if (g_str_equal (name_place (surface), views[view].name))
        {
          user->n_tours++;
          return;
        }

      /* The window manager may have kept the keys, after a drag of the title bar or a dialog. */
      if (++n_tries % 10 == 0)
        {
          fake_input_tap ("Escape");
          gtk_window_present (user->window);
        }
      fake_input_tap (views[view].keys);
      watch (10);
    }
  while (g_get_monotonic_time () < deadline);

  focus = gtk_window_get_focus (user->window);
  g_error ("The window no longer answers its keys. It is %s, and the focus is on %s (%s)",
           gtk_window_is_active (user->window) ? "active" : "inactive",
           focus != NULL ? G_OBJECT_TYPE_NAME (focus) : "nothing",
           focus != NULL && gtk_widget_get_mapped (focus) ? "shown" : "hidden");
}

static void
return_to_pack (RandomUser *user)
{
  GtkWidget *surface;

  if (user->window == NULL || !gtk_widget_get_visible (GTK_WIDGET (user->window))
      || user->n_events % PACK_EVENTS == 0)
    start_afresh (user);

  surface = get_top_surface ();
  user->n_in_menu = GTK_IS_POPOVER (surface) ? user->n_in_menu + 1 : 0;
  user->n_away = get_top_window () != user->window ? user->n_away + 1 : 0;

  if (user->n_away > DIALOG_EVENTS)
    while (get_top_window () != NULL && get_top_window () != user->window)
      close_top_window ();
  else if (user->n_in_menu > MENU_EVENTS || GTK_IS_EMOJI_CHOOSER (surface))
    gtk_popover_popdown (GTK_POPOVER (surface));
  else if (GTK_IS_FILE_CHOOSER (surface))
    answer_chooser (user, GTK_FILE_CHOOSER (surface));
  else if (surface == GTK_WIDGET (user->window) && user->n_events / VIEW_EVENTS >= user->n_tours)
    go_to_next_view (user);
}

const char *
random_user_act (RandomUser *user)
{
  guint event = pick_event (user);
  GtkWidget *surface;
  const char *place;

  do
    return_to_pack (user);
  while ((surface = get_top_surface ()) == NULL || GTK_IS_FILE_CHOOSER (surface));

  keep_on_screen (get_top_window ());
  place = name_place (surface);
  fake_input_log ("Event %u, %s in %s (%s):", ++user->n_events, events[event].name, place,
                  G_OBJECT_TYPE_NAME (surface));
  events[event].give (user);
  breathe (user);
  return place;
}

RandomUser *
random_user_new (const char *path, guint32 seed)
{
  RandomUser *user = g_new0 (RandomUser, 1);

  /* Once minimized, the window would get no more input. */
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":maximize,close",
                "gtk-titlebar-right-click", "none", NULL);
  fake_input_set_repeat (REPEAT_DELAY_MS, REPEAT_INTERVAL_MS);

  user->rand = g_rand_new_with_seed (seed);
  user->path = g_strdup (path);
  user->text = test_read_file (path);
  return user;
}

void
random_user_free (RandomUser *user)
{
  close_all ();
  g_clear_weak_pointer (&user->window);
  g_rand_free (user->rand);
  g_free (user->path);
  g_free (user->text);
  g_free (user);
}

/* Drives the real window with real pointer and key events.
 *
 * The application runs inside the test, so the test can look at its widgets and documents, and any
 * GTK warning or critical is fatal. Events come from xdotool, through the X server.
 */

#pragma once

#include "pb-window.h"
#include "support.h"

/* Runs the main loop until @condition holds, and fails the test if it never does. */
#define driver_wait_for(condition)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 deadline = driver_deadline ();                                                          \
                                                                                                   \
    for (gboolean holds = (condition); !holds; holds = (condition))                                \
      {                                                                                            \
        if (g_get_monotonic_time () > deadline)                                                    \
          g_error ("%s: timed out waiting for %s", G_STRLOC, #condition);                          \
        driver_run_for (10);                                                                       \
      }                                                                                            \
  }                                                                                                \
  G_STMT_END

gint64 driver_deadline (void);
/* Runs the main loop for @ms, and on until whatever is pending has been handled and drawn. */
void driver_run_for (guint ms);
/* The same, but on only while something more urgent than @priority is pending. */
void driver_run_at (int priority, guint ms);

/* In place of g_test_init(). */
void driver_init (int *argc, char ***argv);
/* Opens a window on the welcome page, or on @path unless that is NULL. */
void driver_start (const char *path);
/* Destroys every window, and checks that their documents are finalized. */
void driver_finish (void);

/* The file at @path holds exactly @expected. */
#define driver_assert_file(path, expected)                                                         \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *contents = test_read_file (path);                                             \
                                                                                                   \
    g_assert_cmpstr (contents, ==, expected);                                                      \
  }                                                                                                \
  G_STMT_END

/* The application's window that was active last. */
PbWindow *driver_window (void);
guint driver_count_windows (void);
PbDocument *driver_document (void);
PbLevel *driver_level (void);
/* The state of the game in Play; NULL if none runs. */
const PbState *driver_state (void);
/* Whether a dialog of that type name is active. */
gboolean driver_has_dialog (const char *type_name);

/* The shown widget of the active window with that template id or type name; NULL if there is none.
 */
GtkWidget *driver_find (const char *name);
/* The shown label that contains @text; NULL if there is none. */
GtkWidget *driver_find_text (const char *text);
/* All shown widgets of @type in @root, itself included. The array does not own them. */
GPtrArray *driver_list (GtkWidget *root, GType type);
/* Waits for the row with @label, and returns its spin button. */
GtkWidget *driver_find_spin_button (const char *label);
/* Whether the scrolled window around @widget shows all of it. */
gboolean driver_is_in_sight (GtkWidget *widget);

/* Keys in xdotool's spelling, split by spaces: "ctrl+z Return". Waits for what they open or paste.
 */
void driver_keys (const char *keys);
/* One key, which stays down until it is released. */
void driver_hold_key (const char *key);
void driver_release_key (const char *key);
void driver_type (const char *text);
void driver_point_at (GtkWidget *widget);
void driver_click (GtkWidget *widget);
void driver_double_click (GtkWidget *widget);
/* Waits for the label, then clicks it. */
void driver_click_text (const char *text);
void driver_drag (GtkWidget *from, GtkWidget *to);
void driver_move_window (GtkWindow *window, int x, int y);
void driver_point_at_cell (int col, int row);
void driver_click_cell (int col, int row, int button);
/* Drags through @cells, such as "[0, 0], [2, 0]". */
void driver_drag_cells (const char *cells);
/* The same in two halves. */
void driver_hold_cells (const char *cells);
void driver_release_pointer (void);
/* Moves the pointer to the screen's corner, where it is over no control. */
void driver_park_pointer (void);
/* Types @path into the file chooser that is about to appear. */
void driver_choose_file (const char *path);
/* Opens a window on the sample pack with that id, such as a game's. */
void driver_start_sample (const char *id);
/* Starts a new pack from the Ctrl+N menu. */
void driver_new_pack (const char *game_id);
/* Exports through the dialog, in the format that it offers at first. */
void driver_export (const char *path);
/* Waits until the game in Play takes input or is over. */
void driver_settle (void);

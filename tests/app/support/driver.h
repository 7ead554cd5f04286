/* Drives the real window with real pointer and key events.
 *
 * The application runs inside the test, so the test can look at its widgets and documents, and any
 * GTK warning or critical is fatal. Events go through the X server.
 *
 * Nothing here sleeps. Each function that gives input returns when the window has handled and drawn
 * it. For what comes later, from a thread or a timer, a test waits with driver_wait_for().
 */

#pragma once

#include "pb-window.h"
#include "support.h"

/* Runs the main loop until @condition holds, and fails the test if it never does. The condition is
 * looked at whenever the main loop has had something to do. */
#define driver_wait_for(condition)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    gint64 deadline = driver_deadline ();                                                          \
                                                                                                   \
    while (!(condition))                                                                           \
      {                                                                                            \
        driver_take_turn (deadline, G_STRLOC ": " #condition);                                     \
        driver_run_pending ();                                                                     \
      }                                                                                            \
  }                                                                                                \
  G_STMT_END

/* The same for an @attempt that runs the main loop itself. */
#define driver_repeat_until(attempt)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    for (gint64 deadline = driver_deadline (); !(attempt);)                                        \
      if (g_get_monotonic_time () > deadline)                                                      \
        g_error ("%s: %s: timed out", G_STRLOC, #attempt);                                         \
  }                                                                                                \
  G_STMT_END

/* The monotonic time at which a wait that begins now has failed. */
gint64 driver_deadline (void);
/* One turn of the main loop, which waits for something to do. Fails after @deadline. */
void driver_take_turn (gint64 deadline, const char *awaited);
/* Runs the main loop while it has something to do at once. */
void driver_run_pending (void);
/* Returns when @window has drawn another frame, or is hidden. */
void driver_draw (GtkWidget *window);
/* Returns when all input is in the program's queue, with the window manager's answers. */
void driver_send_input (void);
/* Returns when the windows have also handled it, and have laid out and drawn all changes so far. */
void driver_sync (void);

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
/* The window or dialog that has the keys; NULL if none has. */
GtkWindow *driver_active_window (void);
guint driver_count_windows (void);
/* Whether any window is reading files. */
gboolean driver_is_opening (void);
PbDocument *driver_document (void);
PbLevel *driver_level (void);
/* The state of the game in Play; NULL if none runs. */
const PbState *driver_state (void);
/* The same as JSON. A game must be running. */
JsonNode *driver_dup_state (void);
/* Whether its value at the dotted @key equals @expected. */
gboolean driver_state_has (const char *key, const char *expected);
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
/* Whether a stack or a revealer in @root is on its way to another state. */
gboolean driver_is_in_transition (GtkWidget *root);
/* Where @point of @widget is on the screen. */
PbPoint driver_locate (GtkWidget *widget, PbPoint point);

/* Keys as fake_input_tap() spells them: "ctrl+z Return". Waits for the files that they open. */
void driver_keys (const char *keys);
/* The same, but the window gets them all within one frame. */
void driver_keys_at_once (const char *keys);
/* Holds @key until the X server has repeated it so often. */
void driver_repeat_key (const char *key, guint n_repeats);
/* One key, which stays down until it is released. */
void driver_hold_key (const char *key);
void driver_release_key (const char *key);
void driver_type (const char *text);
/* These wait until the widget is sensitive and stands still. */
void driver_point_at (GtkWidget *widget);
void driver_click (GtkWidget *widget);
void driver_double_click (GtkWidget *widget);
/* Waits for the label, then clicks it. */
void driver_click_text (const char *text);
void driver_drag (GtkWidget *from, GtkWidget *to);
void driver_move_window (GtkWindow *window, int x, int y);
void driver_point_at_cell (int col, int row);
void driver_click_cell (int col, int row, guint button);
/* Drags through @cells, such as "[0, 0], [2, 0]". */
void driver_drag_cells (const char *cells);
/* The same in two halves. */
void driver_hold_cells (const char *cells);
void driver_release_pointer (void);
/* Any other drag is made of these two and that. */
void driver_point_in (GtkWidget *widget, PbPoint point);
void driver_hold_pointer (void);
/* Chooses the row @text of the drop-down with that template id. */
void driver_choose (const char *name, const char *text);
gboolean driver_has_chosen (const char *name, const char *text);
/* Moves the pointer to the screen's corner, where it is over no control. */
void driver_park_pointer (void);
/* Types @path into the file chooser that is about to appear. */
void driver_choose_file (const char *path);
/* Presses Ctrl+S, and waits until the changes are in the file. */
void driver_save (void);
/* Opens a window on the sample pack with that id, such as a game's. */
void driver_start_sample (const char *id);
/* Starts a new pack from the Ctrl+N menu. */
void driver_new_pack (const char *game_id);
/* Exports through the dialog, in the format that it offers at first. */
void driver_export (const char *path);
/* In Pack: opens Tune, waits for its results with the settings that it has, and applies them. */
void driver_tune_pack (void);
/* The second half of that. */
void driver_apply_tuning (void);
/* Waits until the game in Play takes input or is over. */
void driver_settle (void);

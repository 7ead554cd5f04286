/* An endless level's figures and its upgrade report, in the real window. */

#include "driver.h"

#include <string.h>

static void
open_card (const char *data)
{
  g_autofree char *json = g_strdup_printf (
    "{'game': 'rogue-tetris', 'levels': [{'id': 'a', 'data': {%s}}]}", data);
  g_autofree char *path = test_temp_path ("endless.json");

  test_write_json ("endless.json", json);
  driver_start (path);
  driver_wait_for (driver_find_text ("The casual bot lasts") != NULL);
  driver_keys ("alt+3");
  driver_wait_for (driver_find_text ("Mean Survival and Score by Bot") != NULL);
}

/* A piece limit keeps the runs short. With no level-up in reach, More Choices can do nothing, and
 * a score that triples outdoes all else. */
static void
measure_short_runs (void)
{
  open_card (
    "'maxPieces': 12, 'firstLevelExp': 999999, 'upgrades': {'scoreMultiplier': {'amount': 200}}");
  driver_click (driver_find ("measure_button"));
  driver_wait_for (driver_find_text ("Dominant for all three") != NULL);
}

static GtkWidget *
get_line (const char *text)
{
  return gtk_widget_get_ancestor (driver_find_text (text), GTK_TYPE_LIST_BOX_ROW);
}

/* The @nth widget of @type in the line of the upgrade @name. */
static GtkWidget *
find_in_line (const char *name, GType type, guint nth)
{
  g_autoptr (GPtrArray) found = driver_list (get_line (name), type);

  return found->pdata[nth];
}

static gboolean
line_says (const char *name, const char *text)
{
  g_autoptr (GPtrArray) labels = driver_list (get_line (name), GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (strstr (gtk_label_get_text (labels->pdata[i]), text) != NULL)
      return TRUE;
  return FALSE;
}

static void
test_report (void)
{
  measure_short_runs ();
  g_assert_true (line_says ("Score Multiplier", "Dominant for all three"));
  g_assert_true (line_says ("More Choices", "Useless to all three"));

  driver_click (driver_find ("name_heading"));
  g_assert_cmpint (gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (get_line ("Bomb Piece"))), ==, 0);
  driver_click (driver_find ("verdict_heading"));
  g_assert_cmpint (gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (get_line ("Score Multiplier"))),
                   ==, 0);

  driver_click (find_in_line ("Score Multiplier", GTK_TYPE_BUTTON, 2));
  driver_wait_for (driver_find_text ("With Score Multiplier from the start") != NULL
                   && driver_state () != NULL);
  driver_finish ();
}

/* The multiplier adds its number, in percent, to the same play. */
static void
test_edit (void)
{
  measure_short_runs ();
  driver_click (find_in_line ("Score Multiplier", GTK_TYPE_SPIN_BUTTON, 0));
  driver_keys ("ctrl+a 1 0 0 Return");
  test_assert_data (driver_level (), "upgrades.scoreMultiplier.amount", "100");
  driver_wait_for (line_says ("Score Multiplier", "Score +100%"));
  g_assert_true (line_says ("Score Multiplier", "Before: Dominant\n+200%"));
  g_assert_true (line_says ("Score Multiplier", "Its number before: 200"));

  driver_keys ("ctrl+z");
  g_assert_false (pb_document_can_undo (driver_document ()));
  g_assert_true (line_says ("Score Multiplier", "Score +200%"));
  g_assert_cmpfloat (gtk_spin_button_get_value (GTK_SPIN_BUTTON (
                       find_in_line ("Score Multiplier", GTK_TYPE_SPIN_BUTTON, 0))),
                     ==, 200);
  driver_finish ();
}

/* With all defaults, a whole report is many thousands of long runs. */
static void
test_stop (void)
{
  g_autoptr (GPtrArray) buttons = NULL;

  open_card ("");
  driver_click (driver_find ("measure_button"));
  driver_wait_for (line_says ("Score Multiplier", "Helps")
                   && driver_find_text ("Measuring with") != NULL);
  buttons = driver_list (gtk_widget_get_parent (driver_find_text ("Measuring with")),
                         GTK_TYPE_BUTTON);
  driver_click (buttons->pdata[0]);
  driver_wait_for (driver_find_text ("Measure More") != NULL);
  g_assert_true (line_says ("Score Multiplier", "Helps"));

  driver_click (driver_find ("measure_button"));
  g_assert_true (line_says ("Score Multiplier", "Helps"));
  driver_wait_for (driver_find_text ("Measuring with") != NULL);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/upgrades/report", test_report);
  g_test_add_func ("/window/upgrades/edit", test_edit);
  g_test_add_func ("/window/upgrades/stop", test_stop);
  return g_test_run ();
}

/* What Play lets you hear, as seen by a media backend that only takes notes. */

#include "driver.h"
#include "pb-sound-player.h"

#define TEST_TYPE_EAR (test_ear_get_type ())
G_DECLARE_FINAL_TYPE (TestEar, test_ear, TEST, EAR, GtkMediaFile)

struct _TestEar
{
  GtkMediaFile parent_instance;
};

G_DEFINE_FINAL_TYPE (TestEar, test_ear, GTK_TYPE_MEDIA_FILE)

/* "+pop.wav " for each start, and "-pop.wav " for each pause. */
static GString *heard;

static void
note (GtkMediaStream *stream, char sign)
{
  g_autofree char *name = g_file_get_basename (gtk_media_file_get_file (GTK_MEDIA_FILE (stream)));
  g_string_append_printf (heard, "%c%s ", sign, name);
}

static gboolean
test_ear_play (GtkMediaStream *stream)
{
  note (stream, '+');
  /* An effect is over at once. */
  return gtk_media_stream_get_loop (stream);
}

static void
test_ear_pause (GtkMediaStream *stream)
{
  note (stream, '-');
}

static void
test_ear_open (GtkMediaFile *file)
{
  g_assert_true (g_file_query_exists (gtk_media_file_get_file (file), NULL));
}

static void
test_ear_class_init (TestEarClass *klass)
{
  GTK_MEDIA_FILE_CLASS (klass)->open = test_ear_open;
  GTK_MEDIA_STREAM_CLASS (klass)->play = test_ear_play;
  GTK_MEDIA_STREAM_CLASS (klass)->pause = test_ear_pause;
}

static void
test_ear_init (TestEar *self)
{
}

static gboolean
has_heard (const char *text)
{
  return strstr (heard->str, text) != NULL;
}

static void
test_throttle (void)
{
  PbSoundPlayer player = { 0 };

  g_string_truncate (heard, 0);
  for (int i = 0; i < 50; i++)
    pb_sound_player_play (&player, PB_SOUND_POP, i * G_TIME_SPAN_MILLISECOND);
  pb_sound_player_play (&player, PB_SOUND_TAP, 50 * G_TIME_SPAN_MILLISECOND);
  pb_sound_player_play (&player, PB_SOUND_BUMP, 50 * G_TIME_SPAN_MILLISECOND);
  pb_sound_player_play (&player, PB_SOUND_RISE, 50 * G_TIME_SPAN_MILLISECOND);
  pb_sound_player_play (&player, PB_SOUND_POP, G_TIME_SPAN_SECOND);
  g_assert_cmpstr (heard->str, ==, "+pop.wav +tap.wav +bump.wav +pop.wav ");
  pb_sound_player_close (&player);
}

/* The backend fails on a sound that was not built in. */
static void
test_every_sound (void)
{
  for (PbSound sound = PB_SOUND_NONE + 1; sound < PB_N_SOUNDS; sound++)
    {
      PbSoundPlayer player = { 0 };

      g_string_truncate (heard, 0);
      pb_sound_player_play (&player, sound, 0);
      g_assert_cmpuint (heard->len, >, 0);
      pb_sound_player_close (&player);
    }
}

static void
win_example (void)
{
  g_string_truncate (heard, 0);
  driver_keys ("F5");
  driver_drag_cells ("[2, 2], [3, 2]");
  driver_wait_for (driver_find_text ("Level Won") != NULL);
}

static void
test_effects (void)
{
  g_autofree char *path = test_source_path ("tests/data/tile-conservatory.json");

  driver_start (path);
  win_example ();
  g_assert_true (g_str_has_prefix (heard->str, "+whoosh.wav +pop.wav "));
  g_assert_true (g_str_has_suffix (heard->str, "+won.wav "));

  /* Going back is silent. */
  g_string_truncate (heard, 0);
  driver_keys ("F7 F7");
  g_assert_cmpstr (heard->str, ==, "");

  driver_click (driver_find ("mute_button"));
  win_example ();
  g_assert_cmpstr (heard->str, ==, "");
  driver_keys ("ctrl+m");
  win_example ();
  g_assert_true (has_heard ("+won.wav"));
  driver_finish ();
}

static void
test_music (void)
{
  g_autofree char *path = test_write_file (
    "field.json", "{\"game\": \"farmix\", \"levels\": [{\"data\": {\"levelTimerSeconds\": 1,"
                  " \"initialBears\": 0, \"extraBearsOnFirstTimeout\": 0}}]}");

  driver_start (path);
  g_string_truncate (heard, 0);
  driver_keys ("F5");
  driver_wait_for (has_heard ("+music-fast.wav"));
  g_assert_true (g_str_has_prefix (heard->str, "+music.wav "));
  g_assert_true (has_heard ("-music.wav +music-fast.wav"));

  driver_keys ("F6");
  driver_wait_for (g_str_has_suffix (heard->str, "-music-fast.wav "));
  driver_finish ();
}

int
main (int argc, char **argv)
{
  g_unsetenv ("GTK_MEDIA");
  driver_init (&argc, &argv);
  heard = g_string_new (NULL);
  g_io_extension_point_implement (GTK_MEDIA_FILE_EXTENSION_POINT_NAME, TEST_TYPE_EAR, "ear",
                                  G_MAXINT);

  g_test_add_func ("/window/sound/throttle", test_throttle);
  g_test_add_func ("/window/sound/every-sound", test_every_sound);
  g_test_add_func ("/window/sound/effects", test_effects);
  g_test_add_func ("/window/sound/music", test_music);
  return g_test_run ();
}

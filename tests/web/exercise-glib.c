#include "exercise-glib.h"

#include "pb-error.h"
#include "pb-json.h"
#include "pb-text.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#define N_ROUNDS 1000

static GString *results;
static guint64 random_state;

G_GNUC_PRINTF (1, 2)
static void
note (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_string_append_vprintf (results, format, args);
  va_end (args);
  g_string_append_c (results, '\n');
}

static guint64
random_bits (void)
{
  random_state ^= random_state << 13;
  random_state ^= random_state >> 7;
  random_state ^= random_state << 17;
  return random_state;
}

static guint
random_below (guint limit)
{
  return (guint) (random_bits () % limit);
}

/* Up to 7 of the pieces between the bars in @pieces. */
static char *
random_text (const char *pieces)
{
  g_auto (GStrv) list = g_strsplit (pieces, "|", -1);
  GString *text = g_string_new (NULL);

  for (guint n = random_below (8); n > 0; n--)
    g_string_append (text, list[random_below (g_strv_length (list))]);
  return g_string_free (text, FALSE);
}

static void
note_and_free (gpointer text)
{
  note ("[%s]", text != NULL ? (char *) text : "NULL");
  g_free (text);
}

static void
note_cleared (gpointer number)
{
  note ("cleared %d", *(int *) number);
}

static int
sign (int number)
{
  return (number > 0) - (number < 0);
}

static void
exercise_memory (void)
{
  int *box = g_atomic_rc_box_new0 (int);
  int *numbers = g_new0 (int, 3);
  static gsize once;

  note ("%d %d", g_malloc (0) == NULL, g_memdup2 (NULL, 4) == NULL);
  numbers[1] = 7;
  numbers = g_renew (int, numbers, 100000);
  note ("%d %d", numbers[0], numbers[1]);
  note ("%d", g_realloc (numbers, 0) == NULL);

  *g_atomic_rc_box_acquire (box) += 5;
  g_atomic_rc_box_release_full (box, note_cleared);
  note ("one reference is left");
  g_atomic_rc_box_release_full (box, note_cleared);

  for (gsize value = 1; value <= 2; value++)
    if (g_once_init_enter (&once))
      g_once_init_leave (&once, value);
  note ("%" G_GSIZE_FORMAT, once);
}

static void
exercise_characters (void)
{
  static const gunichar edges[] = { 1, 0x7f, 0x80, 0x7ff, 0x800, 0xfffd, 0x10000, 0x10ffff };

  for (int c = 0; c < 256; c++)
    note ("%d: %x %d %d %d", c, g_ascii_table[c], (guchar) g_ascii_tolower ((char) c),
          (guchar) g_ascii_toupper ((char) c), g_ascii_xdigit_value ((char) c));
  for (guint i = 0; i < G_N_ELEMENTS (edges); i++)
    note_and_free (g_string_free (g_string_append_unichar (g_string_new (""), edges[i]), FALSE));

  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autofree char *text = random_text ("a|ü|关|🐑");
      guint end = random_below (g_utf8_strlen (text, -1) + 1);
      char buffer[32];

      note ("%s: %ld %ld", text, g_utf8_strlen (text, -1), g_utf8_strlen (text, round % 12));
      note ("%s", g_utf8_strncpy (buffer, text, round % 9));
      note_and_free (g_utf8_substring (text, (glong) random_below (end + 1), (glong) end));
    }
}

static void
exercise_strings (void)
{
  g_autoptr (GStringChunk) chunk = g_string_chunk_new (16);

  note_and_free (g_strdup (NULL));
  note_and_free (g_strndup (NULL, 3));
  note_and_free (g_strjoin (", ", NULL));
  note ("%d %d %d", g_strcmp0 (NULL, NULL), g_strcmp0 (NULL, ""), g_strcmp0 ("", NULL));

  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autofree char *a = random_text ("a|A|b|,|,,| |\t|\v");
      g_autofree char *b = random_text ("a|B|,");
      g_auto (GStrv) parts = g_strsplit (a, round % 2 == 0 ? "," : ",,", round % 5 - 1);
      char buffer[6] = "";

      note ("[%s] [%s]: %d %d %d %d", a, b, sign (g_strcmp0 (a, b)),
            sign (g_ascii_strcasecmp (a, b)), g_str_has_prefix (a, b), g_str_equal (a, b));
      note ("%u %d", g_strv_length (parts), g_strv_contains ((const char *const *) parts, b));
      note ("%" G_GSIZE_FORMAT, g_strlcpy (buffer, a, round % sizeof buffer));
      note ("%s %s", buffer, g_string_chunk_insert (chunk, a));
      note ("%d", g_intern_string (a) == g_intern_string (b));
      note_and_free (g_strjoinv (round % 3 == 0 ? NULL : "+", parts));
      note_and_free (g_strjoin ("+", a, b, a, NULL));
      note_and_free (g_strconcat (a, b, NULL));
      note_and_free (g_strndup (a, round % 10));
      note_and_free (g_strstrip (g_strdup (a)));
      note_and_free (g_strdelimit (g_strdup (a), ", ", '_'));
    }
}

static void
exercise_string_buffers (void)
{
  g_autoptr (GString) string = g_string_new_len ("abcdef", 3);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autofree char *text = random_text ("a|bc|a rather longer piece");

      g_string_append (string, text);
      g_string_append_len (string, text, (gssize) strlen (text) / 2);
      g_string_append_c (string, '.');
      g_string_prepend_c (string, '<');
      g_string_insert_c (string, (gssize) random_below (string->len + 1), '^');
      g_string_append_printf (string, "%d", round);
      g_string_truncate (string, random_below (2000));
      note ("%" G_GSIZE_FORMAT " %s", string->len, string->str);
    }
}

static void
exercise_numbers (void)
{
  note ("%2$s %1$d%% %3$.1f %2$s", 5, "of", 0.25);
  note ("%*d|%-4s|%.*s|%+03d|%04x|%c|%0200d", 4, 1, "a", 2, "abc", 7, 255U, 'z', 1);
  note ("%" G_GINT64_FORMAT " %" G_GUINT64_FORMAT, G_MININT64, G_MAXUINT64);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autofree char *text = random_text ("0|1|9|-|+|.|,|e| |000|4294967295|9223372036854775808");
      double small = (double) random_below (100000) / 1000;
      gint64 mantissa = (gint64) random_bits () >> 11;
      double any = ldexp ((double) mantissa, (int) random_below (2000) - 1100);
      g_autofree char *written = pb_text_format_number (any);
      guint64 whole = 0;
      char buffer[6];
      char *end;

      note ("%.0f %.1f %.3g %g %s %d", small, small, small, small, written,
            g_ascii_strtod (written, NULL) == any);
      note ("%d %s", g_snprintf (buffer, sizeof buffer, "%.2f%%", small), buffer);
      note ("[%s]: %.17g", text, g_ascii_strtod (text, &end));
      note ("[%s]", end);
      errno = 0;
      note ("%" G_GINT64_FORMAT, g_ascii_strtoll (text, NULL, 10));
      note ("%d", errno == ERANGE);
      note ("%" G_GUINT64_FORMAT, g_ascii_strtoull (text, NULL, 10));
      note ("%d", g_ascii_string_to_unsigned (text, 10, 1, G_MAXUINT, &whole, NULL));
      note ("%" G_GUINT64_FORMAT, whole);
    }
}

static void
exercise_arrays (void)
{
  g_autoptr (GArray) numbers = g_array_sized_new (FALSE, TRUE, sizeof (int), 4);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();

  g_array_set_clear_func (numbers, note_cleared);
  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (GArray) copy = NULL;

      g_array_append_vals (numbers, (int[]){ round, -round, 7 }, random_below (4));
      if (numbers->len > 0 && random_below (3) == 0)
        g_array_remove_index (numbers, random_below (numbers->len));
      if (random_below (20) == 0)
        g_array_set_size (numbers, random_below (40));
      g_array_unref (g_array_ref (numbers));

      copy = g_array_copy (numbers);
      for (guint i = 0; i < copy->len; i++)
        g_string_append_printf (results, "%d ", g_array_index (copy, int, i));
      note ("(%u)", copy->len);
    }

  g_byte_array_append (bytes, (const guint8 *) "abcdef", 6);
  g_byte_array_append (g_byte_array_set_size (bytes, 2), (const guint8 *) "z", 2);
  g_byte_array_unref (g_byte_array_ref (bytes));
  note_and_free (g_array_free ((GArray *) g_steal_pointer (&bytes), FALSE));
}

static void
exercise_pointer_arrays (void)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_null_terminated (1, note_and_free, TRUE);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      char *text = random_text ("a|b");
      guint index = 0;

      if (g_ptr_array_find_with_equal_func (texts, text, g_str_equal, &index))
        g_ptr_array_remove_index (texts, index);
      note_and_free (g_strjoinv (" ", (char **) texts->pdata));
      g_ptr_array_add (texts, text);
      text = g_ptr_array_steal_index (texts, random_below (texts->len));
      g_ptr_array_insert (texts, (int) random_below (texts->len + 2) - 1, text);
      g_ptr_array_unref (g_ptr_array_ref (texts));
    }
}

static void
exercise_queues (void)
{
  GQueue queue = G_QUEUE_INIT;
  GList links[5] = { 0 };
  gboolean is_queued[G_N_ELEMENTS (links)] = { 0 };

  for (int round = 0; round < N_ROUNDS; round++)
    {
      guint index = random_below (G_N_ELEMENTS (links));
      GList *last = round % 3 == 0 ? g_queue_pop_tail_link (&queue) : NULL;

      if (last != NULL)
        is_queued[last - links] = FALSE;
      (is_queued[index] ? g_queue_unlink : g_queue_push_head_link) (&queue, &links[index]);
      is_queued[index] = !is_queued[index];

      for (GList *link = queue.head; link != NULL; link = link->next)
        g_string_append_printf (results, "%td ", link - links);
      for (GList *link = queue.tail; link != NULL; link = link->prev)
        g_string_append_printf (results, "%td ", link - links);
      note ("(%u)", queue.length);
    }
}

static void
exercise_bytes (void)
{
  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autofree char *text = random_text ("A|z|9|+|/|=|\n|ü|UGxheQ==|YmVuY2g=|iVBORw0K");
      gsize length;
      guchar *data = g_base64_decode (text, &length);
      g_autoptr (GBytes) bytes = g_bytes_new_take (data, length);
      const guchar *kept = g_bytes_get_data (bytes, &length);

      for (gsize i = 0; i < length; i++)
        g_string_append_printf (results, "%02x", kept[i]);
      note (" (%" G_GSIZE_FORMAT ") %s", g_bytes_get_size (bytes), text);
    }
}

static void
exercise_hash_tables (void)
{
  g_autoptr (GHashTable) map = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) set = g_hash_table_new (NULL, NULL);

  for (int round = 0; round < 5 * N_ROUNDS; round++)
    {
      g_autofree char *key = random_text ("a|b|ü");
      gpointer number = GUINT_TO_POINTER (random_below (2000) << 16);

      note ("%u %u %d", g_str_hash (key), g_int_hash (&round), g_int_equal (&round, &(int){ 3 }));
      note_and_free (g_strdup (g_hash_table_lookup (map, key)));
      note ("%d", round % 3 == 0
                    ? g_hash_table_remove (map, key)
                    : g_hash_table_insert (map, g_strdup (key), g_strdup_printf ("%d", round)));
      note ("%d", g_hash_table_contains (set, number));
      note ("%d", g_hash_table_add (set, number));
    }
}

static void
exercise_errors (void)
{
  g_autoptr (GError) error = NULL;
  GError *inner = NULL;

  g_set_error_literal (NULL, PB_ERROR, 1, "unwanted");
  g_prefix_error (&error, "nothing yet: ");
  g_set_error (&inner, PB_ERROR, 2, "%d%% wrong", 100);
  g_propagate_error (&error, inner);
  g_prefix_error (&error, "level %d: ", 3);
  note ("%d %d %s", error->domain == PB_ERROR, error->code, error->message);
  note ("%d", g_quark_from_static_string ("another") == PB_ERROR);
  g_clear_error (&error);
  g_set_error_literal (&error, PB_ERROR, 4, "100%s");
  note ("%d %s", error->code, error->message);
}

static void
exercise_json (void)
{
  static const char *const texts[] = {
    "null",
    "true",
    "false",
    "0",
    "1",
    "1.0",
    "-0.5",
    "1e2",
    "-2E-3",
    "9223372036854775807",
    "-9223372036854775807",
    "\"\"",
    "\"1\"",
    "[]",
    " [ 1 ,\n[ [ ] , { } ] , \"],:\" , null ] ",
    "\"\\\"\\\\\\/\\b\\f\\n\\r\\t \\u00fc\\u5173\\ud83d\\udc11 关\"",
    "{\"b\": 1, \"a\": {\"\": [true]}, /* comment */ \"\\u0063\": 2.5,}",
    "{\"a\": 1, \"a\": 2}",
    "[1 2]",
    "\"\\ud83d\"",
    "1e999",
    "9223372036854775808",
  };
  g_autoptr (JsonNode) all = pb_json_array ();
  g_autoptr (JsonNode) object = pb_json_object ();

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;
      JsonNode *node = pb_json_parse (texts[i], &error);

      if (node == NULL)
        {
          note ("%s", error->message);
          continue;
        }

      note_and_free (pb_json_write_line (pb_json_add (all, node)));
      if (JSON_NODE_HOLDS_VALUE (node))
        note ("%" G_GINT64_FORMAT " %g %d %d", json_node_get_int (node),
              json_node_get_double (node), json_node_get_boolean (node),
              json_node_get_string (node) != NULL);
      for (guint j = 0; j < pb_json_length (all); j++)
        {
          g_autoptr (JsonNode) other = pb_json_parse (texts[j], NULL);

          note ("%u = %u: %d", i, j, pb_json_equal (node, other));
        }
    }

  for (int round = 0; round < N_ROUNDS; round++)
    {
      char key[] = { (char) ('a' + random_below (8)), '\0' };

      if (random_below (3) == 0)
        json_object_remove_member (json_node_get_object (object), key);
      else
        pb_json_set (object, key, pb_json_int (round));
      note_and_free (pb_json_write_line (object));
    }
}

char *
test_exercise (unsigned int topic)
{
  static const struct
  {
    const char *name;
    void (*exercise) (void);
  } topics[] = {
    { "memory", exercise_memory },
    { "characters", exercise_characters },
    { "strings", exercise_strings },
    { "string buffers", exercise_string_buffers },
    { "printf and numbers", exercise_numbers },
    { "arrays", exercise_arrays },
    { "pointer arrays", exercise_pointer_arrays },
    { "queues", exercise_queues },
    { "bytes and base64", exercise_bytes },
    { "hash tables", exercise_hash_tables },
    { "errors", exercise_errors },
    { "JSON", exercise_json },
  };

  if (topic >= G_N_ELEMENTS (topics))
    return NULL;

  results = g_string_new (NULL);
  random_state = 0x9e3779b97f4a7c15;
  note ("%s", topics[topic].name);
  topics[topic].exercise ();
  return g_string_free (g_steal_pointer (&results), FALSE);
}

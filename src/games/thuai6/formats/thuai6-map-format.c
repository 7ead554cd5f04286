#include "thuai6-map-format.h"

#include "pb-error.h"
#include "pb-text.h"
#include "thuai6-new-level.h"
#include "thuai6-tiled-csv.h"
#include "thuai6-tiled.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdefABCDEF"
#define SEPARATORS " \t\r\n,;"
#define MAX_QUOTED_CHARS 12
#define MAX_TITLE_LINES 8

/* A stretch of the text. */
typedef struct
{
  const char *start;
  gsize length;
} Span;

/* The rows of a table, whether they are lines or an array's braces. */
typedef struct
{
  char *text; /* with comments blanked out */
  gboolean is_array;
  Span rows[THUAI6_SIDE];
  int n_rows;
  Span surplus;       /* the first row or token that a map has no room for */
  Span surplus_cells; /* the first of those that is no mere text */
  int n_title_lines;
} Table;

static void
table_clear (Table *table)
{
  g_free (table->text);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, table_clear)

static gboolean
consists_of (Span span, const char *characters)
{
  for (gsize i = 0; i < span.length; i++)
    if (strchr (characters, span.start[i]) == NULL)
      return FALSE;
  return TRUE;
}

/* Line breaks stay, and so do the numbers of the lines. */
static void
blank_comments (char *text)
{
  while ((text = strchr (text, '/')) != NULL)
    {
      const char *end = text + 1;

      if (text[1] == '/')
        end += strcspn (end, "\r\n");
      else if (text[1] == '*' && (end = strstr (text + 2, "*/")) != NULL)
        end += 2;
      else if (end == NULL)
        return;
      else
        text++;

      for (; text < end; text++)
        *text = *text == '\n' ? '\n' : ' ';
    }
}

/* Words, or a few numbers such as "50 50". A row with some wrong cells is none. */
static gboolean
is_title (Span line)
{
  gsize n_digits = 0;
  gsize n_others = 0;

  for (gsize i = 0; i < line.length; i++)
    {
      if (g_ascii_isxdigit (line.start[i]))
        n_digits++;
      else if (strchr (SEPARATORS "x", line.start[i]) == NULL)
        n_others++;
    }
  return n_digits < THUAI6_SIDE / 2 || n_others > n_digits;
}

static void
keep_first (Span *first, Span span)
{
  if (first->start == NULL || span.start < first->start)
    *first = span;
}

static void
add_surplus (Table *table, Span span, gboolean is_cells)
{
  keep_first (&table->surplus, span);
  if (is_cells)
    keep_first (&table->surplus_cells, span);
}

static void
add_row (Table *table, Span row)
{
  if (table->n_rows < THUAI6_SIDE)
    table->rows[table->n_rows++] = row;
  else
    add_surplus (table, row, !is_title (row));
}

/* A row is a pair of @brackets that holds no other, and begins with a digit or is full of them. */
static void
find_array_rows (Table *table, const char *brackets)
{
  for (const char *p = table->text; (p = strchr (p, brackets[0])) != NULL;)
    {
      Span row = { p + 1, strcspn (p + 1, brackets) };

      p = row.start + row.length;
      if (*p != brackets[0]
          && (g_ascii_isdigit (row.start[strspn (row.start, SEPARATORS)]) || !is_title (row)))
        add_row (table, row);
    }
}

static void
find_lines (Table *table)
{
  for (const char *p = table->text; *p != '\0' && table->surplus_cells.start == NULL;
       p += strspn (p, "\r\n"))
    {
      Span line = { p, strcspn (p, "\r\n") };
      gboolean is_blank = consists_of (line, SEPARATORS);

      if (!is_blank && table->n_rows == 0 && is_title (line))
        table->n_title_lines++;
      else if (!is_blank)
        add_row (table, line);
      p += line.length;
    }
}

static void
table_init (Table *table, const char *text)
{
  table->text = g_strdup (text);
  blank_comments (table->text);
  /* A spreadsheet may quote each cell. Between brackets, quotes are the mark of other JSON. */
  if (strpbrk (table->text, "{[") == NULL)
    g_strdelimit (table->text, "\"", ' ');

  find_array_rows (table, strchr (table->text, '{') != NULL ? "{}" : "[]");
  table->is_array = table->n_rows > 1;
  if (!table->is_array)
    {
      table->n_rows = 0;
      find_lines (table);
    }
}

/* Takes the first token off @rest. It is empty if there is none. */
static Span
take_token (Span *rest)
{
  const char *end = rest->start + rest->length;
  Span token = { rest->start, 0 };

  while (token.start < end && strchr (SEPARATORS, *token.start) != NULL)
    token.start++;
  while (token.start + token.length < end && strchr (SEPARATORS, token.start[token.length]) == NULL)
    token.length++;

  rest->start = token.start + token.length;
  rest->length = end - rest->start;
  return token;
}

/* Returns -1 unless @token is 0 to 15 in decimal, also as "6.0", or in hex as "A", "0A" or "0x0A".
 */
static int
parse_code (Span token)
{
  int code = 0;
  int base;

  if (token.length > 2 && strncmp (token.start + token.length - 2, ".0", 2) == 0)
    token.length -= 2;
  base = consists_of (token, DIGITS) ? 10 : 16;

  if (token.length > 2 && g_ascii_strncasecmp (token.start, "0x", 2) == 0)
    token = (Span){ token.start + 2, token.length - 2 };
  if (!consists_of (token, HEX_DIGITS))
    return -1;

  for (gsize i = 0; i < token.length && code < THUAI6_N_CODES; i++)
    code = code * base + g_ascii_xdigit_value (token.start[i]);
  return code < THUAI6_N_CODES ? code : -1;
}

/* Most of the table must be digits, in rows longer than any other game's. The rest is then worth
 * an error that names the wrong token. */
static gboolean
recognise (const PbSource *source)
{
  g_auto (Table) table = { 0 };
  gsize n_digits = 0;
  gsize n_others = 0;
  int n_marks = 0;

  if ((source->json != NULL && !JSON_NODE_HOLDS_ARRAY (source->json))
      || source->text[strspn (source->text, SEPARATORS)] == '<'
      || thuai6_is_from_tiled (source->text) || thuai6_tiled_csv_recognise (source->text))
    return FALSE;

  /* Below a long header, the numbers belong to some other format. */
  table_init (&table, source->text);
  if (table.n_title_lines > MAX_TITLE_LINES)
    return FALSE;

  for (int row = 0; row < table.n_rows; row++)
    for (gsize i = 0; i < table.rows[row].length; i++)
      {
        char c = table.rows[row].start[i];

        if (c == '"')
          return FALSE;
        if (c == '@' || c == '%')
          n_marks++;
        else if (g_ascii_isxdigit (c))
          n_digits++;
        else if (strchr (SEPARATORS "x.", c) == NULL)
          n_others++;
      }

  /* Share codes and links are rich in hex digits too. In a map, their marks are rare slips. */
  if (2 * n_marks >= table.n_rows)
    return FALSE;
  return n_digits > 2 * n_others && n_digits > (gsize) table.n_rows * THUAI6_SIDE / 2
         && strpbrk (table.text, DIGITS) != NULL;
}

static int
line_of (const Table *table, Span span)
{
  int line = 1;

  for (const char *p = table->text; p < span.start; p++)
    line += *p == '\n' || (*p == '\r' && p[1] != '\n');
  return line;
}

static char *
quote (Span token)
{
  g_autofree char *whole = g_utf8_make_valid (token.start, (gssize) token.length);
  g_autofree char *start = g_utf8_substring (whole, 0,
                                             MIN (g_utf8_strlen (whole, -1), MAX_QUOTED_CHARS));

  return pb_text_printable (start);
}

/* Leaves in @row what follows its last cell. */
static gboolean
read_row (const Table *table, Span *row, guint8 *codes, GError **error)
{
  Span rest = *row;
  Span first = take_token (&rest);
  gboolean is_unseparated = first.length > strlen ("0x0A") && take_token (&rest).length == 0;

  if (is_unseparated)
    *row = first;

  for (int col = 0; col < THUAI6_SIDE; col++)
    {
      Span token = { row->start, row->length > 0 ? g_utf8_skip[(guchar) *row->start] : 0 };
      g_autofree char *quoted = NULL;
      int code;

      if (is_unseparated)
        *row = (Span){ row->start + token.length, row->length - token.length };
      else
        token = take_token (row);

      if (token.length == 0)
        {
          g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                       _ ("line %d: the row ends after token %d, and a map is 50x50"),
                       line_of (table, first), col);
          return FALSE;
        }
      if ((code = parse_code (token)) < 0)
        {
          quoted = quote (token);
          g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                       _ ("line %d, token %d: “%s” is not a cell code, which is 0 to 15 or 0 to F"),
                       line_of (table, token), col + 1, quoted);
          return FALSE;
        }
      codes[col] = code;
    }
  return TRUE;
}

/* Reads @text as the server does, and returns a remark on what would go wrong, or NULL. */
static char *
predict_server (const char *text, gboolean *is_read)
{
  int lowercase_line = 0;

  *is_read = FALSE;
  for (int line = 1; line <= THUAI6_SIDE && *text != '\0'; line++)
    {
      for (int col = 0; col < THUAI6_SIDE; col++)
        {
          Span token = { text, strcspn (text, " \r\n") };

          if (token.length != 1
              && (token.length == 0 || !consists_of (token, DIGITS) || parse_code (token) < 0
                  || token.length >= THUAI6_SIDE))
            return g_strdup_printf (
              _ ("The game’s server cannot read this file (line %d, token %d) and would silently "
                 "play its built-in map. Export the map to get a file that it reads."),
              line, col + 1);
          if (token.length == 1 && g_ascii_islower (*text) && lowercase_line == 0)
            lowercase_line = line;
          text += token.length + (text[token.length] == ' ');
        }
      text += strcspn (text, "\r\n");
      text += *text == '\r';
      text += *text == '\n';
    }

  *is_read = TRUE;
  if (lowercase_line == 0)
    return NULL;
  return g_strdup_printf (
    _ ("The game’s server takes lowercase digits (line %d) for walkable cells "
       "of no type. Export the map to get a file that it reads."),
    lowercase_line);
}

static void
read_map (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  g_auto (Table) table = { 0 };
  Thuai6Map map;
  PbLevel *level;
  gboolean server_reads_it;
  g_autofree char *remark = predict_server (source->text, &server_reads_it);

  table_init (&table, source->text);
  for (int row = 0; row < table.n_rows; row++)
    {
      Span rest = table.rows[row];
      Span token;

      if (!read_row (&table, &rest, map.codes[row], root->error))
        return;
      token = take_token (&rest);
      if (token.length > 0)
        add_surplus (&table, token, consists_of (token, HEX_DIGITS "x.-"));
    }

  if (table.n_rows < THUAI6_SIDE)
    {
      g_set_error (root->error, PB_ERROR, PB_ERROR_INVALID,
                   _ ("line %d: the map ends after row %d, and a map is 50x50"),
                   line_of (&table, table.rows[table.n_rows - 1]), table.n_rows);
      return;
    }

  /* The server plays the top left of a larger table, so that is the map of a file that it reads. */
  if (table.surplus_cells.start != NULL && !server_reads_it)
    {
      g_set_error (root->error, PB_ERROR, PB_ERROR_INVALID,
                   _ ("line %d: there are cells beyond 50 rows of 50, and a map is 50x50"),
                   line_of (&table, table.surplus_cells));
      return;
    }

  if ((level = thuai6_level_new_for_map (&map, root->error)) != NULL)
    g_ptr_array_add (levels, level);
  if (table.n_title_lines > 0)
    g_ptr_array_add (
      source->remarks,
      g_strdup_printf (_ ("The map begins in line %d. The title above it was left out."),
                       line_of (&table, table.rows[0])));
  if (table.surplus.start != NULL)
    g_ptr_array_add (
      source->remarks,
      g_strdup_printf (_ ("What lies beyond 50 rows of 50 cells was left out, first in line %d."),
                       line_of (&table, table.surplus)));
  if (remark != NULL)
    g_ptr_array_add (source->remarks, g_steal_pointer (&remark));
}

static char *
write_map (const PbLevel *level, const PbWriting *writing)
{
  const Thuai6Level *body = pb_level_get_body (level);
  GString *text = g_string_new (NULL);

  for (int row = 0; row < THUAI6_SIDE; row++)
    for (int col = 0; col < THUAI6_SIDE; col++)
      g_string_append_printf (text, "%X%c", body->map.codes[row][col],
                              col < THUAI6_SIDE - 1 ? ' ' : '\n');
  return g_string_free (text, FALSE);
}

const PbFormat thuai6_map_format = {
  .id = "thuai6-map",
  .title = N_ ("THUAI6 map"),
  .summary = N_ ("A folder of text files for the game’s server"),
  .recognise = recognise,
  .resembles_json = TRUE,
  .read = read_map,
  .write_level = write_map,
  .extension = "txt",
  .carried_keys = (const char *const[]){ "map", NULL },
};

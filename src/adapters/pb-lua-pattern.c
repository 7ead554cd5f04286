#include "pb-lua-pattern.h"

#include "pb-sandbox.h"

#include <ctype.h>
#include <string.h>

/* Lua's own limits. */
#define MAX_CAPTURES 32
#define MAX_DEPTH 200

#define STEPS_PER_PAYMENT 4096

typedef const guchar *Position;

typedef struct
{
  Position start;
  Position end; /* NULL while it is open */
  gboolean is_position;
} Capture;

typedef struct
{
  lua_State *lua;
  Position text;
  Position text_end;
  Position pattern_end;
  Capture captures[MAX_CAPTURES];
  int n_captures;
  int depth;
  gint64 n_unpaid;
  gboolean is_invalid;
} Matcher;

static Position match (Matcher *matcher, Position at, Position item);

static void
count_steps (Matcher *matcher, gint64 n_steps)
{
  matcher->n_unpaid += n_steps;
  if (matcher->n_unpaid >= STEPS_PER_PAYMENT)
    {
      pb_sandbox_spend (matcher->lua, matcher->n_unpaid);
      matcher->n_unpaid = 0;
    }
}

static Position
give_up (Matcher *matcher)
{
  matcher->is_invalid = TRUE;
  return NULL;
}

/* Classes: a character, ".", "%a" or a set in brackets */

static Position
skip_class (Matcher *matcher, Position class)
{
  Position end = class + (*class == '%' ? 2 : 1);

  if (*class == '[')
    {
      /* The first member may be "]". */
      end += *end == '^';
      do
        end += *end == '%' ? 2 : 1;
      while (end < matcher->pattern_end && *end != ']');
      end++;
    }
  count_steps (matcher, end - class);
  return end <= matcher->pattern_end ? end : give_up (matcher);
}

static int
is_nul (int c)
{
  return c == '\0';
}

static gboolean
is_in_escape (guchar c, guchar letter)
{
  static int (*const tests[G_MAXUINT8 + 1]) (int) = {
    ['a'] = isalpha, ['c'] = iscntrl, ['d'] = isdigit,  ['g'] = isgraph,
    ['l'] = islower, ['p'] = ispunct, ['s'] = isspace,  ['u'] = isupper,
    ['w'] = isalnum, ['z'] = is_nul,  ['x'] = isxdigit,
  };
  int (*test) (int) = tests[(guchar) g_ascii_tolower ((char) letter)];

  return test != NULL ? (test (c) != 0) != g_ascii_isupper (letter) : c == letter;
}

static gboolean
is_in_class (guchar c, Position class, Position end)
{
  gboolean is_negated = class[1] == '^';
  Position bracket = end - 1;

  if (*class != '[')
    return *class == '%' ? is_in_escape (c, class[1]) : *class == '.' || *class == c;

  for (Position member = class + 1 + is_negated; member < bracket;)
    {
      int length = *member == '%' ? 2 : member[1] == '-' && member + 2 < bracket ? 3 : 1;

      if (length == 2 ? is_in_escape (c, member[1]) : *member <= c && c <= member[length - 1])
        return !is_negated;
      member += length;
    }
  return is_negated;
}

static gboolean
accepts (Matcher *matcher, Position at, Position class, Position end)
{
  count_steps (matcher, 1 + (end - class) / 8);
  return at < matcher->text_end && is_in_class (*at, class, end);
}

/* Items that leave no choice. Each returns where it ends in the text, or NULL. */

static Position
match_balanced (Matcher *matcher, Position at, Position pair)
{
  gsize n_open = 1;

  if (pair + 2 > matcher->pattern_end)
    return give_up (matcher);
  if (at == matcher->text_end || *at != pair[0])
    return NULL;

  while (++at < matcher->text_end)
    {
      count_steps (matcher, 1);
      if (*at == pair[1] && --n_open == 0)
        return at + 1;
      n_open += *at == pair[0];
    }
  return NULL;
}

static Position
match_again (Matcher *matcher, Position at, int index)
{
  const Capture *capture;
  gssize length;

  if (index < 0 || index >= matcher->n_captures || matcher->captures[index].end == NULL)
    return give_up (matcher);

  capture = &matcher->captures[index];
  length = capture->end - capture->start;
  if (capture->is_position || length > matcher->text_end - at)
    return NULL;
  count_steps (matcher, 1 + length / 16);
  return memcmp (at, capture->start, length) == 0 ? at + length : NULL;
}

static gboolean
is_frontier (const Matcher *matcher, Position at, Position set, Position end)
{
  return !is_in_class (at > matcher->text ? at[-1] : '\0', set, end) && is_in_class (*at, set, end);
}

/* Items that may have to be undone. Each matches the rest of the pattern too. */

static Position
open_capture (Matcher *matcher, Position at, Position item)
{
  gboolean is_position = item[1] == ')';
  Position end;

  if (matcher->n_captures == MAX_CAPTURES)
    return give_up (matcher);

  matcher->captures[matcher->n_captures++] = (Capture){ at, is_position ? at : NULL, is_position };
  end = match (matcher, at, item + 1 + is_position);
  matcher->n_captures--;
  return end;
}

static Position
close_capture (Matcher *matcher, Position at, Position item)
{
  int index = matcher->n_captures - 1;
  Position end;

  while (index >= 0 && matcher->captures[index].end != NULL)
    index--;
  if (index < 0)
    return give_up (matcher);

  matcher->captures[index].end = at;
  end = match (matcher, at, item + 1);
  matcher->captures[index].end = NULL;
  return end;
}

/* The class is known to accept the character @at. */
static Position
match_repeated (Matcher *matcher, Position at, Position class, Position quantifier)
{
  Position shortest = at + (*quantifier == '+');
  Position end;

  if (*quantifier != '-')
    while (accepts (matcher, at, class, quantifier))
      at++;

  while ((end = match (matcher, at, quantifier + 1)) == NULL && !matcher->is_invalid
         && (*quantifier == '-' ? accepts (matcher, at, class, quantifier) : at > shortest))
    at += *quantifier == '-' ? 1 : -1;
  return end;
}

/* Moves @at and @item past one of "%bxy", "%f[set]" and "%1". */
static void
pass_special (Matcher *matcher, Position *at, Position *item)
{
  Position rest = *item + 2;

  if ((*item)[1] == 'b')
    {
      *at = match_balanced (matcher, *at, rest);
      *item = *at != NULL ? rest + 2 : rest;
    }
  else if ((*item)[1] == 'f')
    {
      *item = *rest == '[' ? skip_class (matcher, rest) : give_up (matcher);
      if (*item == NULL || !is_frontier (matcher, *at, rest, *item))
        *at = NULL;
    }
  else
    {
      *at = match_again (matcher, *at, (*item)[1] - '1');
      *item = rest;
    }
}

static Position
match_items (Matcher *matcher, Position at, Position item)
{
  while (at != NULL && item < matcher->pattern_end && !matcher->is_invalid)
    {
      Position next;
      Position end;

      if (*item == '(' || *item == ')')
        return (*item == '(' ? open_capture : close_capture) (matcher, at, item);
      if (*item == '$' && item + 1 == matcher->pattern_end)
        return at == matcher->text_end ? at : NULL;

      if (*item == '%' && (item[1] == 'b' || item[1] == 'f' || g_ascii_isdigit (item[1])))
        {
          pass_special (matcher, &at, &item);
          continue;
        }

      if ((next = skip_class (matcher, item)) == NULL)
        return NULL;
      if (!accepts (matcher, at, item, next))
        at = *next == '*' || *next == '-' || *next == '?' ? at : NULL;
      else if (*next == '*' || *next == '-' || *next == '+')
        return match_repeated (matcher, at, item, next);
      else if (*next != '?')
        at++;
      else if ((end = match (matcher, at + 1, next + 1)) != NULL)
        return end;
      item = next + (*next == '*' || *next == '-' || *next == '?');
    }
  return matcher->is_invalid ? NULL : at;
}

static Position
match (Matcher *matcher, Position at, Position item)
{
  Position end;

  if (matcher->depth > MAX_DEPTH)
    return give_up (matcher);

  count_steps (matcher, 1);
  matcher->depth++;
  end = match_items (matcher, at, item);
  matcher->depth--;
  return end;
}

gint64
pb_lua_pattern_spend (lua_State *lua, const PbLuaSearch *search)
{
  gboolean is_anchored = search->may_anchor && *search->pattern == '^';
  Position pattern = (Position) search->pattern;
  Matcher matcher = {
    .lua = lua,
    .text = (Position) search->text,
    .text_end = (Position) search->text + search->text_length,
    .pattern_end = pattern + search->pattern_length,
  };
  Position last_end = NULL;
  gint64 n_matches = 0;

  for (gsize start = search->start;
       start <= search->text_length && n_matches < search->max_matches && !matcher.is_invalid;)
    {
      Position end = match (&matcher, matcher.text + start, pattern + is_anchored);

      /* An empty match right after another does not count. */
      if (end != NULL && end != last_end)
        {
          n_matches++;
          last_end = end;
          start = end - matcher.text;
        }
      else
        start++;
      if (is_anchored)
        break;
    }

  pb_sandbox_spend (lua, matcher.n_unpaid);
  return matcher.is_invalid ? -1 : n_matches;
}

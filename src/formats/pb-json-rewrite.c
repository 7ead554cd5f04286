#include "pb-json-rewrite.h"

#include "pb-json-layout.h"
#include "pb-json-match.h"
#include "pb-json-parse.h"

#include <string.h>

/* A new value is written by rewriting a sibling, its model. So that many small values after a huge
 * sibling take linear time, the models may add up to only this many times the text. */
#define MAX_MODEL_FACTOR 16
/* More digits might not survive as a fraction. */
#define MAX_EXACT_DIGITS 15

/* Values of one shape can be models for each other. */
typedef enum
{
  SHAPE_NONE, /* a scalar, or empty */
  SHAPE_OBJECT,
  SHAPE_LIST_OF_OBJECTS,
  SHAPE_LIST_OF_LISTS,
  SHAPE_LIST_OF_TEXTS,
  SHAPE_LIST_OF_OTHERS,
  N_SHAPES,
} Shape;

typedef struct
{
  const char *text;
  gsize length;
  const PbGuardedJson *guarded;
  PbJsonStyle style;
  GString *out;
  gboolean is_in_model;   /* whose comments are not to be repeated */
  gboolean is_in_comment; /* only a line break may come next */
  gsize n_model_bytes;
} Writer;

/* A list or an object that is being rewritten. */
typedef struct
{
  const PbJsonSlot *slots;
  guint n_before;
  guint n_after;
  guint row_before; /* the entries on each line of a list that is written in rows, or 0 */
  guint row_after;
  gboolean is_fixed; /* its comments are about places, and do not move with the values */
  const PbJsonSlot *models[N_SHAPES];
} Container;

static void rewrite_value (Writer *writer, const PbJsonSlot *old, JsonNode *node, PbJsonSpan line);

static gboolean
is_empty (PbJsonSpan span)
{
  return span.start == span.end;
}

static gboolean
has_break (const Writer *writer, PbJsonSpan span)
{
  return !is_empty (pb_json_find_break (writer->text, span));
}

/* Output */

static void
put (Writer *writer, const char *text, gsize length)
{
  if (length == 0)
    return;

  if (writer->is_in_comment && *text != '\r' && *text != '\n')
    g_string_append (writer->out, writer->style.newline);
  writer->is_in_comment = FALSE;
  g_string_append_len (writer->out, text, (gssize) length);
}

static void
put_text (Writer *writer, const char *text)
{
  put (writer, text, strlen (text));
}

static void
copy (Writer *writer, PbJsonSpan span)
{
  put (writer, writer->text + span.start, span.end - span.start);
}

/* A remark or a trail. */
static void
copy_comments (Writer *writer, PbJsonSpan span)
{
  if (writer->is_in_model || is_empty (span))
    return;

  copy (writer, span);
  writer->is_in_comment = pb_json_ends_in_line_comment (writer->text, span);
}

/* Values without a model */

/* @line is the line break and the indent before the value, or empty to stay on one line. */
static char *
spell (const Writer *writer, JsonNode *node, PbJsonSpan line, gboolean is_root)
{
  const PbJsonStyle *style = &writer->style;
  g_autofree char *usual = is_root || !is_empty (line) ? g_strchomp (pb_json_write (node))
                                                       : pb_json_write_line (node);
  GString *out = g_string_new (NULL);
  gboolean is_in_string = FALSE;

  for (const char *at = usual; *at != '\0'; at++)
    if (*at == '\n')
      {
        if (is_root)
          g_string_append (out, style->newline);
        g_string_append_len (out, writer->text + line.start, (gssize) (line.end - line.start));
        for (; at[1] == ' '; at += 2)
          if (is_empty (style->indent))
            g_string_append (out, "  ");
          else
            g_string_append_len (out, writer->text + style->indent.start,
                                 (gssize) (style->indent.end - style->indent.start));
      }
    else if (is_in_string || *at != ' '
             || (at[-1] == ':' ? style->has_space_after_colon : style->has_space_after_comma))
      {
        g_string_append_c (out, *at);
        if (*at == '\\')
          g_string_append_c (out, *++at);
        else if (*at == '"')
          is_in_string = !is_in_string;
      }
  return g_string_free (out, FALSE);
}

static gboolean
is_whole_fraction (const Writer *writer, const PbJsonSlot *slot)
{
  return pb_json_is_number (slot->node) && slot->value.end - slot->value.start > 2
         && strncmp (writer->text + slot->value.end - 2, ".0", 2) == 0;
}

/* In place of @old, which may be NULL. */
static void
write_new (Writer *writer, const PbJsonSlot *old, JsonNode *node, PbJsonSpan line)
{
  gboolean is_root = old != NULL && old->value.start == writer->guarded->place;
  g_autofree char *text = spell (writer, node, line, is_root);
  gsize n_digits = strspn (text, "-0123456789");

  put_text (writer, text);
  /* A game that wrote 1.0 may insist on 2.0. */
  if (old != NULL && is_whole_fraction (writer, old) && text[n_digits] == '\0'
      && n_digits <= MAX_EXACT_DIGITS)
    put_text (writer, ".0");
}

/* Models */

static Shape
get_shape (JsonNode *node)
{
  JsonNode *first = pb_json_at (node, 0);

  if (pb_json_count_children (node) == 0)
    return SHAPE_NONE;
  if (first == NULL)
    return SHAPE_OBJECT;
  if (JSON_NODE_HOLDS_OBJECT (first))
    return SHAPE_LIST_OF_OBJECTS;
  if (JSON_NODE_HOLDS_ARRAY (first))
    return SHAPE_LIST_OF_LISTS;
  return pb_json_text (first) != NULL ? SHAPE_LIST_OF_TEXTS : SHAPE_LIST_OF_OTHERS;
}

static gboolean
afford_model (Writer *writer, const PbJsonSlot *model)
{
  gsize n_bytes = writer->n_model_bytes + (model->value.end - model->value.start);

  if (n_bytes / MAX_MODEL_FACTOR > writer->length + writer->out->len)
    return FALSE;
  writer->n_model_bytes = n_bytes;
  return TRUE;
}

/* Whether the layout of @old is of use to @node. An empty value has none, unless it has comments.
 */
static gboolean
can_become (const Writer *writer, const PbJsonSlot *old, JsonNode *node)
{
  const char *inside = writer->text + old->value.start + 1;

  return JSON_NODE_TYPE (old->node) == JSON_NODE_TYPE (node)
         && (JSON_NODE_HOLDS_OBJECT (node) || JSON_NODE_HOLDS_ARRAY (node))
         && (pb_json_count_children (old->node) > 0 || inside[strspn (inside, " \t\r\n")] == '/');
}

static void
write_child_value (Writer *writer, Container *container, const PbJsonChild *child, PbJsonSpan line)
{
  const PbJsonSlot *old = child->origin != PB_NO_ORIGIN ? &container->slots[child->origin] : NULL;
  Shape shape = get_shape (child->value);
  const PbJsonSlot *model = container->models[shape];
  gboolean was_in_model = writer->is_in_model;

  if (old != NULL && (shape == SHAPE_NONE || can_become (writer, old, child->value)))
    rewrite_value (writer, old, child->value, line);
  else if (shape != SHAPE_NONE && model != NULL && afford_model (writer, model))
    {
      writer->is_in_model = TRUE;
      rewrite_value (writer, model, child->value, line);
      writer->is_in_model = was_in_model;
    }
  else
    write_new (writer, child->key == NULL ? container->models[SHAPE_NONE] : NULL, child->value,
               line);

  if (old != NULL)
    container->models[get_shape (old->node)] = old;
}

/* Lists and objects */

/* A flat grid is often written a row to a line. It stays so when it gains rows or columns. */
static void
find_rows (const Writer *writer, Container *list)
{
  guint n_breaks = 0;
  guint row = 0;
  gboolean is_regular = TRUE;

  for (guint i = 1; i < list->n_before; i++)
    {
      gboolean breaks = has_break (writer, list->slots[i].gap.space);

      n_breaks += breaks;
      if (breaks && row == 0)
        row = i;
      is_regular = is_regular && (row == 0 || breaks == (i % row == 0));
    }

  if (row == 0 || n_breaks == list->n_before - 1)
    return;

  list->is_fixed = list->n_after == list->n_before;
  if (list->is_fixed || !is_regular || list->n_before % row != 0)
    return;

  if (list->n_after % row == 0)
    list->row_after = row;
  else if (list->n_after % (n_breaks + 1) == 0)
    list->row_after = list->n_after / (n_breaks + 1);
  list->row_before = list->row_after > 0 ? row : 0;
}

/* The slot whose comments the child at @index gets, or NULL. */
static const PbJsonSlot *
choose_comments (const Container *container, const PbJsonChild *child, guint index)
{
  guint slot = container->is_fixed ? index : child->origin;

  if (container->row_after > 0)
    {
      guint first = index / container->row_after * container->row_before;
      guint col = index % container->row_after;

      if (col == container->row_after - 1)
        slot = first + container->row_before - 1;
      else
        slot = col < container->row_before - 1 ? first + col : PB_NO_ORIGIN;
    }
  return slot < container->n_before ? &container->slots[slot] : NULL;
}

/* The gap whose white space goes before the child at @index. @previous is the choice for the child
 * before. */
static guint
choose_gap (const Container *container, const PbJsonChild *child, guint index, guint previous)
{
  if (index == 0 || container->n_after == container->n_before)
    return index;
  if (container->row_after > 0)
    return index % container->row_after == 0 ? container->row_before : 1;
  if (child->origin != PB_NO_ORIGIN && child->origin > 0)
    return child->origin;
  return container->n_before > 1 ? MAX (previous, 1) : 0;
}

static void
write_key (Writer *writer, const Container *object, const PbJsonChild *child)
{
  const PbJsonSlot *slot = &object->slots[child->origin != PB_NO_ORIGIN ? child->origin : 0];
  PbJsonSpan colon = { slot->key.end, slot->value.start };
  gboolean has_comments = memchr (writer->text + colon.start, '/', colon.end - colon.start) != NULL;

  if (child->origin != PB_NO_ORIGIN)
    copy (writer, slot->key);
  else
    {
      g_autoptr (JsonNode) key = pb_json_string (child->key);

      write_new (writer, NULL, key, (PbJsonSpan){ 0 });
    }

  if (child->origin != PB_NO_ORIGIN
        ? !has_comments || !writer->is_in_model
        : !has_comments && !is_empty (colon) && !has_break (writer, colon))
    copy (writer, colon);
  else
    put_text (writer, writer->style.has_space_after_colon ? ": " : ":");
}

/* What follows a child up to the end of its line. @comments may be NULL, and so may @comma, the gap
 * whose comma it gets. */
static void
end_child (Writer *writer, const PbJsonSlot *comments, const PbJsonGap *comma)
{
  if (comments != NULL)
    copy_comments (writer, comments[1].gap.remark);
  if (comma != NULL)
    {
      copy (writer, comma->before_comma);
      put_text (writer, ",");
    }
  if (comments != NULL)
    copy_comments (writer, comments[1].gap.trail);
}

static void
write_children (Writer *writer, Container *container, const GArray *children)
{
  const PbJsonGap *last_gap = &container->slots[container->n_before].gap;
  const PbJsonSlot *comments = NULL;
  guint choice = 0;

  for (guint i = 0; i < children->len; i++)
    {
      const PbJsonChild *child = &g_array_index (children, PbJsonChild, i);
      const PbJsonGap *gap;
      PbJsonSpan line;

      choice = choose_gap (container, child, i, choice);
      gap = &container->slots[choice].gap;
      line = pb_json_find_break (writer->text, gap->space);

      if (i > 0)
        end_child (writer, comments, gap);
      if (i == 0 || choice > 0 || !is_empty (line))
        copy (writer, gap->space);
      else if (writer->style.has_space_after_comma)
        put_text (writer, " ");

      comments = choose_comments (container, child, i);
      if (comments != NULL && !writer->is_in_model)
        copy (writer, comments->gap.lead);
      if (child->key != NULL)
        write_key (writer, container, child);
      write_child_value (writer, container, child, line);
    }
  if (children->len > 0)
    end_child (writer, comments, last_gap->has_comma ? last_gap : NULL);
}

/* The white space and the comments before the closing bracket. */
static void
end_container (Writer *writer, const Container *container)
{
  const PbJsonGap *gap = &container->slots[container->n_before].gap;
  PbJsonSpan last_space = { gap->lead.end, gap->lead.end };

  if (!is_empty (gap->lead) && !writer->is_in_model)
    {
      copy (writer, (PbJsonSpan){ gap->space.start, gap->lead.end });
      return;
    }

  while (last_space.start > gap->space.start
         && g_ascii_isspace (writer->text[last_space.start - 1]))
    last_space.start--;
  if (container->n_after > 0 || writer->is_in_comment)
    copy (writer, last_space);
}

static void
rewrite_container (Writer *writer, const PbJsonSlot *old, JsonNode *node)
{
  g_autoptr (GArray) slots = pb_json_find_slots (writer->text, writer->guarded, old->value,
                                                 old->node);
  g_autoptr (GArray) children = pb_json_match (old->node, node);
  Container container = {
    .slots = (const PbJsonSlot *) slots->data,
    .n_before = slots->len - 1,
    .n_after = children->len,
  };

  for (guint i = container.n_before; i-- > 0;)
    container.models[get_shape (container.slots[i].node)] = &container.slots[i];
  if (JSON_NODE_HOLDS_ARRAY (node))
    find_rows (writer, &container);

  put (writer, writer->text + old->value.start, 1);
  copy_comments (writer, container.slots[0].gap.trail);
  write_children (writer, &container, children);
  end_container (writer, &container);
  put (writer, writer->text + old->value.end - 1, 1);
}

static void
rewrite_value (Writer *writer, const PbJsonSlot *old, JsonNode *node, PbJsonSpan line)
{
  gboolean may_copy = !writer->is_in_model || !writer->guarded->has_comments
                      || !can_become (writer, old, node);

  if (may_copy && pb_json_is_identical (old->node, node))
    copy (writer, old->value);
  else if (can_become (writer, old, node))
    rewrite_container (writer, old, node);
  else
    write_new (writer, old, node, line);
}

char *
pb_json_rewrite (const char *text, JsonNode *json)
{
  g_autoptr (PbGuardedJson) guarded = pb_json_guard (text, "", NULL);
  g_autoptr (JsonNode) before = NULL;
  Writer writer = { .text = text, .length = strlen (text), .guarded = guarded };
  PbJsonSlot root;

  g_return_val_if_fail (guarded != NULL, NULL);

  before = pb_json_parse_whole (guarded, NULL);
  root = (PbJsonSlot){ .value = pb_json_find_root (guarded), .node = before };
  writer.style = pb_json_find_style (text, guarded);
  writer.out = g_string_new_len (text, (gssize) root.value.start);
  rewrite_value (&writer, &root, json, (PbJsonSpan){ 0 });
  put_text (&writer, text + root.value.end);
  return g_string_free (writer.out, FALSE);
}

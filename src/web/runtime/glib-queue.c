/* GQueue, of links that their owner allocates. */

#include <glib.h>

void
g_queue_push_head_link (GQueue *queue, GList *link)
{
  link->next = queue->head;
  *(queue->head != NULL ? &queue->head->prev : &queue->tail) = link;
  queue->head = link;
  queue->length++;
}

void
g_queue_unlink (GQueue *queue, GList *link)
{
  *(link->prev != NULL ? &link->prev->next : &queue->head) = link->next;
  *(link->next != NULL ? &link->next->prev : &queue->tail) = link->prev;
  link->prev = link->next = NULL;
  queue->length--;
}

GList *
g_queue_pop_tail_link (GQueue *queue)
{
  GList *link = queue->tail;

  if (link != NULL)
    g_queue_unlink (queue, link);
  return link;
}

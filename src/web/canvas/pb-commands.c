#include "pb-commands.h"

#include "pb-wasm.h"

PB_IMPORT ("canvas", "run") void page_run (const double *numbers, guint length);

static double *numbers;
static guint length;
static guint capacity;

double *
pb_commands_extend (guint n)
{
  length += n;
  if (length > capacity)
    {
      capacity = 2 * length;
      numbers = g_renew (double, numbers, capacity);
    }
  return &numbers[length - n];
}

guint
pb_commands_get_length (void)
{
  return length;
}

double *
pb_commands_at (guint position)
{
  return &numbers[position];
}

void
pb_commands_flush (void)
{
  page_run (numbers, length);
  length = 0;
}

/* The error domain of everything that reads, writes or plays levels. */

#pragma once

#include <glib.h>

#define PB_ERROR (pb_error_quark ())

typedef enum
{
  PB_ERROR_SYNTAX,  /* not well-formed text or JSON */
  PB_ERROR_LIMIT,   /* beyond a documented limit */
  PB_ERROR_INVALID, /* well-formed, but not what belongs there */
  PB_ERROR_VERSION, /* written by a newer Playbench */
  PB_ERROR_FORMAT,  /* in no format that Playbench knows */
  PB_ERROR_REFUSED, /* possible, but it would do harm */
} PbError;

GQuark pb_error_quark (void);

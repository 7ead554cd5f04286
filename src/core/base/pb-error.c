#include "pb-error.h"

GQuark
pb_error_quark (void)
{
  return g_quark_from_static_string ("pb-error-quark");
}

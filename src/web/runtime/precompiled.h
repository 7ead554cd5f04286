/* The system headers that are compiled once for all of the module's sources. */

#include <json-glib/json-glib.h>

/* What GLib's build would have found out about wasm32, for the system's own GLib headers. */

#pragma once

#include <float.h>
#include <glib/gmacros.h>
#include <limits.h>

/* The oldest GLib that the project supports, whichever headers the system has. */
#define GLIB_MAJOR_VERSION 2
#define GLIB_MINOR_VERSION 74
#define GLIB_MICRO_VERSION 0

typedef signed char gint8;
typedef unsigned char guint8;
typedef short gint16;
typedef unsigned short guint16;
typedef int gint32;
typedef unsigned int guint32;
typedef long long gint64;
typedef unsigned long long guint64;
typedef long gssize;
typedef unsigned long gsize;
typedef long gintptr;
typedef unsigned long guintptr;
typedef gint64 goffset;
typedef int GPid;

#define GLIB_SIZEOF_VOID_P 4
#define GLIB_SIZEOF_LONG 4
#define GLIB_SIZEOF_SIZE_T 4
#define GLIB_SIZEOF_SSIZE_T 4

#define G_MINFLOAT FLT_MIN
#define G_MAXFLOAT FLT_MAX
#define G_MINDOUBLE DBL_MIN
#define G_MAXDOUBLE DBL_MAX
#define G_MINSHORT SHRT_MIN
#define G_MAXSHORT SHRT_MAX
#define G_MAXUSHORT USHRT_MAX
#define G_MININT INT_MIN
#define G_MAXINT INT_MAX
#define G_MAXUINT UINT_MAX
#define G_MINLONG LONG_MIN
#define G_MAXLONG LONG_MAX
#define G_MAXULONG ULONG_MAX
#define G_MAXSIZE ULONG_MAX
#define G_MINSSIZE LONG_MIN
#define G_MAXSSIZE LONG_MAX

#define G_GINT64_CONSTANT(value) (value##LL)
#define G_GUINT64_CONSTANT(value) (value##ULL)
#define G_GINT32_FORMAT "i"
#define G_GUINT32_FORMAT "u"
#define G_GINT64_MODIFIER "ll"
#define G_GINT64_FORMAT "lli"
#define G_GUINT64_FORMAT "llu"
#define G_GSIZE_MODIFIER "l"
#define G_GSIZE_FORMAT "lu"
#define G_GSSIZE_FORMAT "li"

#define GPOINTER_TO_INT(pointer) ((gint) (gintptr) (pointer))
#define GPOINTER_TO_UINT(pointer) ((guint) (guintptr) (pointer))
#define GINT_TO_POINTER(value) ((gpointer) (gintptr) (value))
#define GUINT_TO_POINTER(value) ((gpointer) (guintptr) (value))

#define G_BYTE_ORDER G_LITTLE_ENDIAN
#define G_HAVE_GNUC_VARARGS 1
#define G_HAVE_ISO_VARARGS 1
#define G_VA_COPY va_copy

/* These only let the headers parse: the page has no files, sockets or threads. */
#define G_DIR_SEPARATOR '/'
#define G_DIR_SEPARATOR_S "/"
#define GLIB_SYSDEF_POLLIN = 1
#define GLIB_SYSDEF_POLLPRI = 2
#define GLIB_SYSDEF_POLLOUT = 4
#define GLIB_SYSDEF_POLLERR = 8
#define GLIB_SYSDEF_POLLHUP = 16
#define GLIB_SYSDEF_POLLNVAL = 32
#define GLIB_SYSDEF_AF_UNIX 1
#define GLIB_SYSDEF_AF_INET 2
#define GLIB_SYSDEF_AF_INET6 10
#define GLIB_SYSDEF_MSG_OOB 1
#define GLIB_SYSDEF_MSG_PEEK 2
#define GLIB_SYSDEF_MSG_DONTROUTE 4

/* Leaves out the two parts of glib.h that include <pthread.h> and <signal.h>. */
#define __G_BACKTRACE_H__
#define __G_DEPRECATED_THREAD_H__

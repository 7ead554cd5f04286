/* GHashTable, with a chain for each bucket. It cannot be iterated: its order is not GLib's. */

#include <glib.h>
#include <string.h>

#define MIN_BUCKET_BITS 3

typedef struct _Entry Entry;

struct _Entry
{
  gpointer key;
  gpointer value;
  guint hash;
  Entry *next;
};

struct _GHashTable
{
  GHashFunc hash;
  GEqualFunc equal;
  GDestroyNotify free_key;
  GDestroyNotify free_value;
  Entry **buckets;
  int bucket_bits;
  guint n_entries;
};

guint
g_str_hash (gconstpointer key)
{
  guint hash = 5381;

  for (const signed char *c = key; *c != '\0'; c++)
    hash = 33 * hash + *c;
  return hash;
}

gboolean (g_str_equal) (gconstpointer a, gconstpointer b) { return strcmp (a, b) == 0; }

guint
g_int_hash (gconstpointer key)
{
  return *(const int *) key;
}

gboolean
g_int_equal (gconstpointer a, gconstpointer b)
{
  return *(const int *) a == *(const int *) b;
}

guint
g_double_hash (gconstpointer key)
{
  guint64 bits;

  memcpy (&bits, key, sizeof bits);
  return (guint) (bits >> 32 ^ bits);
}

static guint
count_buckets (const GHashTable *table)
{
  return 1U << table->bucket_bits;
}

static guint
hash_key (const GHashTable *table, gconstpointer key)
{
  return table->hash != NULL ? table->hash (key) : GPOINTER_TO_UINT (key);
}

/* Fibonacci hashing, so that keys which differ only in their high bits spread too. */
static Entry **
get_bucket (const GHashTable *table, guint hash)
{
  return &table->buckets[hash * 0x9e3779b1U >> (32 - table->bucket_bits)];
}

/* Returns the link that leads to the entry of @key, or the NULL at the end of its chain. */
static Entry **
find_link (const GHashTable *table, gconstpointer key)
{
  guint hash = hash_key (table, key);
  Entry **link = get_bucket (table, hash);

  while (*link != NULL
         && ((*link)->hash != hash || (table->equal != NULL && !table->equal ((*link)->key, key))))
    link = &(*link)->next;
  return link;
}

static void
grow (GHashTable *table)
{
  g_autofree Entry **old = table->buckets;
  guint n_old = count_buckets (table);

  table->bucket_bits++;
  table->buckets = g_new0 (Entry *, count_buckets (table));
  for (guint i = 0; i < n_old; i++)
    while (old[i] != NULL)
      {
        Entry *entry = old[i];
        Entry **bucket = get_bucket (table, entry->hash);

        old[i] = entry->next;
        entry->next = *bucket;
        *bucket = entry;
      }
}

static void
release (const GHashTable *table, gpointer key, gpointer value)
{
  if (table->free_key != NULL)
    table->free_key (key);
  if (table->free_value != NULL)
    table->free_value (value);
}

static void
remove_entry (GHashTable *table, Entry **link)
{
  g_autofree Entry *entry = *link;

  *link = entry->next;
  table->n_entries--;
  release (table, entry->key, entry->value);
}

GHashTable *
g_hash_table_new_full (GHashFunc hash,
                       GEqualFunc equal,
                       GDestroyNotify free_key,
                       GDestroyNotify free_value)
{
  GHashTable *table = g_new (GHashTable, 1);

  g_assert ((hash == NULL) == (equal == NULL));

  *table = (GHashTable){ hash, equal, free_key, free_value, .bucket_bits = MIN_BUCKET_BITS };
  table->buckets = g_new0 (Entry *, count_buckets (table));
  return table;
}

GHashTable *
g_hash_table_new (GHashFunc hash, GEqualFunc equal)
{
  return g_hash_table_new_full (hash, equal, NULL, NULL);
}

void
g_hash_table_unref (GHashTable *table)
{
  for (guint i = 0; i < count_buckets (table); i++)
    while (table->buckets[i] != NULL)
      remove_entry (table, &table->buckets[i]);
  g_free (table->buckets);
  g_free (table);
}

gboolean
g_hash_table_insert (GHashTable *table, gpointer key, gpointer value)
{
  Entry **link = find_link (table, key);

  if (*link != NULL)
    {
      release (table, key, (*link)->value);
      (*link)->value = value;
      return FALSE;
    }

  *link = g_new (Entry, 1);
  **link = (Entry){ key, value, hash_key (table, key) };
  if (++table->n_entries > count_buckets (table))
    grow (table);
  return TRUE;
}

gboolean
g_hash_table_remove (GHashTable *table, gconstpointer key)
{
  Entry **link = find_link (table, key);

  if (*link == NULL)
    return FALSE;

  remove_entry (table, link);
  return TRUE;
}

gboolean
g_hash_table_add (GHashTable *table, gpointer key)
{
  gboolean was_there = g_hash_table_remove (table, key);

  g_hash_table_insert (table, key, key);
  return !was_there;
}

gboolean
g_hash_table_contains (GHashTable *table, gconstpointer key)
{
  return *find_link (table, key) != NULL;
}

gpointer
g_hash_table_lookup (GHashTable *table, gconstpointer key)
{
  const Entry *entry = *find_link (table, key);

  return entry != NULL ? entry->value : NULL;
}

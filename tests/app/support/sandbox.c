#include "sandbox.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define WRITING                                                                                    \
  (LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE  \
   | LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SYM       \
   | LANDLOCK_ACCESS_FS_REFER)

static gboolean
allow (int ruleset, const char *path, guint64 access)
{
  struct landlock_path_beneath_attr rule = { .allowed_access = access,
                                             .parent_fd = open (path, O_RDONLY | O_CLOEXEC) };
  long status = syscall (SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);

  close (rule.parent_fd);
  return status == 0;
}

gboolean
sandbox_enter (const char *folder)
{
  struct landlock_ruleset_attr denied = { WRITING | LANDLOCK_ACCESS_FS_EXECUTE };
  int ruleset = (int) syscall (SYS_landlock_create_ruleset, &denied, sizeof denied, 0);
  gboolean is_confined;

  if (ruleset < 0)
    return FALSE;

  is_confined = allow (ruleset, folder, WRITING)
                && allow (ruleset, "/dev/null", LANDLOCK_ACCESS_FS_WRITE_FILE)
                && prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0
                && syscall (SYS_landlock_restrict_self, ruleset, 0) == 0;
  close (ruleset);
  return is_confined;
}

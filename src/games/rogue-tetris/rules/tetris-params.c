/* The keys of a level. The defaults are those of the game's design. */

#include "tetris-level.h"

#include <glib/gi18n-lib.h>

#define MAX_POINTS 1000000
#define STACKS 99

/* id, name, what it does, the default maximum; the amount's default, range and unit */
#define EACH_UPGRADE(X)                                                                            \
  X ("scoreMultiplier", N_ ("Score Multiplier"), N_ ("Lines score this much more"), STACKS, 20, 0, \
     1000, N_ ("%"))                                                                               \
  X ("comboBonus", N_ ("Combo Bonus"),                                                             \
     N_ ("From the second clear in a row, this times the combo"), STACKS, 50, 0, MAX_POINTS,       \
     N_ ("points"))                                                                                \
  X ("tetrisBonus", N_ ("Tetris Bonus"), N_ ("Added for four lines at once"), STACKS, 300, 0,      \
     MAX_POINTS, N_ ("points"))                                                                    \
  X ("slowFall", N_ ("Slow Fall"), N_ ("Pieces lose this much of their speed"), STACKS, 10, 0, 90, \
     N_ ("%"))                                                                                     \
  X ("extraPreview", N_ ("Extra Preview"), N_ ("This many more pieces are shown"), 4, 1, 0, 5,     \
     N_ ("pieces"))                                                                                \
  X ("hold", N_ ("Hold Slot"), N_ ("A piece can be put aside, this often for each that lands"), 1, \
     1, 1, 9, N_ ("times"))                                                                        \
  X ("sweeper", N_ ("Sweeper"), N_ ("The bottom row goes after every so many lines"), 1, 10, 1,    \
     999, N_ ("lines"))                                                                            \
  X ("bomb", N_ ("Bomb Piece"), N_ ("One in so many pieces is a bomb"), 1, 15, 2, 999,             \
     N_ ("pieces"))                                                                                \
  X ("expBoost", N_ ("EXP Boost"), N_ ("Lines give this much more EXP"), STACKS, 25, 0, 1000,      \
     N_ ("%"))                                                                                     \
  X ("lastStand", N_ ("Last Stand"), N_ ("Once, in place of losing, this many bottom rows go"), 1, \
     3, 0, TETRIS_ROWS, N_ ("rows"))                                                               \
  X ("decompress", N_ ("Decompress"), N_ ("After each level-up, this many top rows go"), 1, 1, 0,  \
     TETRIS_ROWS, N_ ("rows"))                                                                     \
  X ("stabilize", N_ ("Stabilize"), N_ ("The chance that a piece fills a hole nearby"), 1, 10, 0,  \
     100, N_ ("%"))                                                                                \
  X ("moreChoices", N_ ("More Choices"), N_ ("A level-up offers this many upgrades"), 1, 4, 1,     \
     TETRIS_MAX_CHOICES, N_ ("cards"))                                                             \
  X ("gambler", N_ ("Gambler"),                                                                    \
     N_ ("The chance that a later choice counts twice. One in five does nothing"), 1, 30, 0, 100,  \
     N_ ("%"))                                                                                     \
  X ("reshape", N_ ("Reshape"), N_ ("Taken off the weight of Z, then of S, in turn"), STACKS, 1,   \
     0, 999, NULL)

#define WHOLE(name, title, least, greatest, usual)                                                 \
  .key = (name), .type = PB_PARAM_INT, .label = (title), .min = (least), .max = (greatest),        \
  .fallback = (usual)

#define UPGRADE_CHOICE(id, name, ...) { (id), (name) },
#define UPGRADE_PARAM(id, name, effect, most, usual, least, greatest, measure)                     \
  { .key = (id),                                                                                   \
    .type = PB_PARAM_RECORD,                                                                       \
    .label = (name),                                                                               \
    .help = (effect),                                                                              \
    .fields = (const PbParam[]){                                                                   \
      { WHOLE ("weight", N_ ("Weight"), 0, 9999, 10),                                              \
        .help = N_ ("How often it is offered. 0 bans it") },                                       \
      { WHOLE ("max", N_ ("Max"), 0, STACKS, most), .help = N_ ("How often it can be had") },      \
      { WHOLE ("amount", N_ ("Amount"), least, greatest, usual), .unit = (measure),                \
        .help = (effect) },                                                                        \
      { NULL },                                                                                    \
    } },

#define WEIGHT(letter)                                                                             \
  {                                                                                                \
    WHOLE (letter, letter, 0, 9999, 4)                                                             \
  }

const PbChoice tetris_upgrade_choices[] = { EACH_UPGRADE (UPGRADE_CHOICE){ NULL } };

static const PbParam upgrade_params[] = { EACH_UPGRADE (UPGRADE_PARAM){ NULL } };

static const PbParam upgrade_id = {
  .type = PB_PARAM_ENUM,
  .label = N_ ("Upgrade"),
  .choices = tetris_upgrade_choices,
  .fallback_text = "scoreMultiplier",
};

static const char *const line_labels[] = {
  N_ ("1 line"), N_ ("2 lines"), N_ ("3 lines"), N_ ("4 lines"), NULL,
};

static const PbParam goal_params[] = {
  { WHOLE ("lines", N_ ("Lines"), 0, 999999, 0) },
  { WHOLE ("score", N_ ("Score"), 0, 999999999, 0), .step = 100 },
  { WHOLE ("level", N_ ("Player level"), 0, 9999, 0) },
  { NULL },
};

static const PbParam weight_params[] = {
  WEIGHT ("I"), WEIGHT ("O"), WEIGHT ("T"), WEIGHT ("S"),
  WEIGHT ("Z"), WEIGHT ("J"), WEIGHT ("L"), { NULL },
};

const PbParam tetris_params[] = {
  {
    .key = "board",
    .type = PB_PARAM_ANY,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN,
    .label = N_ ("Board"),
    PB_SHAPE_ROWS,
    .max = TETRIS_ROWS,
    .max_cols = TETRIS_COLS,
  },
  {
    .key = "sequence",
    .type = PB_PARAM_TEXT,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN,
    .label = N_ ("Scripted pieces"),
  },
  {
    .key = "goal",
    .type = PB_PARAM_RECORD,
    .label = N_ ("Goal"),
    .help = N_ ("All that are not 0 must be reached. With none, play is endless"),
    .fields = goal_params,
  },
  {
    WHOLE ("maxPieces", N_ ("Piece limit"), 0, 999999, 0),
    .flags = PB_PARAM_ZERO_IS_UNLIMITED,
    .help = N_ ("The level is lost when so many have landed. 0 for no limit"),
  },
  {
    WHOLE ("fallMs", N_ ("Fall time"), 1, 9999999, 800),
    .group = N_ ("Pieces"),
    .unit = N_ ("ms"),
    .step = 10,
    .help = N_ ("The time in which a piece falls one row"),
  },
  {
    WHOLE ("speedUpPercent", N_ ("Speed-up"), 0, 90, 0),
    .unit = N_ ("%"),
    .help = N_ ("Taken off the fall time at each level-up"),
  },
  {
    .key = "weights",
    .type = PB_PARAM_RECORD,
    .flags = PB_PARAM_ADVANCED,
    .label = N_ ("Piece weights"),
    .help = N_ ("How often each is drawn, once the scripted pieces are used up"),
    .fields = weight_params,
  },
  {
    .key = "lineScores",
    .group = N_ ("Score and EXP"),
    .type = PB_PARAM_LIST,
    .flags = PB_PARAM_OWNED | PB_PARAM_FIXED_LENGTH | PB_PARAM_ADVANCED,
    .label = N_ ("Score for lines"),
    .help = N_ ("The points for the lines that one piece clears"),
    .item = &(const PbParam){ WHOLE (NULL, N_ ("Score"), 0, MAX_POINTS, 0), .step = 10 },
    .item_labels = line_labels,
  },
  {
    .key = "lineExp",
    .type = PB_PARAM_LIST,
    .flags = PB_PARAM_OWNED | PB_PARAM_FIXED_LENGTH | PB_PARAM_ADVANCED,
    .label = N_ ("EXP for lines"),
    .help = N_ ("The EXP for the lines that one piece clears"),
    .item = &(const PbParam){ WHOLE (NULL, N_ ("EXP"), 0, MAX_POINTS, 0) },
    .item_labels = line_labels,
  },
  {
    WHOLE ("firstLevelExp", N_ ("First level-up"), 1, 999999999, 100),
    .unit = N_ ("EXP"),
    .step = 10,
    .help = N_ ("What level 1 needs"),
  },
  {
    WHOLE ("expBase", N_ ("Later level-ups"), 0, 999999999, 100),
    .unit = N_ ("EXP"),
    .step = 10,
    .help = N_ ("What each later level needs, before what is added per level"),
  },
  {
    WHOLE ("expPerLevel", N_ ("Added per level"), 0, 999999999, 50),
    .unit = N_ ("EXP"),
    .step = 10,
    .help = N_ ("From level 2, this times the level is needed too"),
  },
  {
    .key = "startUpgrades",
    .group = N_ ("Upgrades"),
    .type = PB_PARAM_LIST,
    .label = N_ ("Starting upgrades"),
    .help = N_ ("The player has these from the start. Add one twice to stack it"),
    .max = TETRIS_N_UPGRADES * STACKS,
    .item = &upgrade_id,
  },
  {
    .key = "offers",
    .type = PB_PARAM_LIST,
    .label = N_ ("Scripted offers"),
    .help = N_ ("The cards of the first level-ups. Later ones are drawn by weight"),
    .max = 999,
    .item = &(const PbParam){ .type = PB_PARAM_LIST,
                              .label = N_ ("Offer"),
                              .max = TETRIS_MAX_CHOICES,
                              .item = &upgrade_id },
  },
  {
    .key = "upgrades",
    .type = PB_PARAM_RECORD,
    .flags = PB_PARAM_ADVANCED,
    .label = N_ ("Upgrade balance"),
    .fields = upgrade_params,
  },
  { NULL },
};

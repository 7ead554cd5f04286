/* THUAI6: chests, the inventory and the eight props. */

#include "pb-script.h"
#include "thuai6-arena.h"
#include "thuai6-state.h"

static const TestScene scenes[] = {
  { "chest",
    "1F2",
    NULL,
    { { "0 openChest; 1 openChest; wait 9990", "0.state=openingChest 1.state=idle looseProps=[]" },
      { "wait 10", "0.state=idle looseProps=[{'x':500,'y':500},{'x':500,'y':500}] 0.score=0" },
      { "0 openChest", "0.state=idle" } } },
  { "chest-progress-is-lost",
    "1F",
    NULL,
    { { "0 openChest; wait 9000; 0 stop; 0 openChest; wait 9990", "looseProps=[]" } } },
  { "klee-opens-chests-faster",
    "5F",
    TEST_KLEE,
    { { "4 openChest; wait 9080", "4.state=openingChest" }, { "wait 10", "4.state=idle" } } },
  { "pick-up-needs-the-same-cell",
    "12",
    NULL,
    { { "0 give Key3; 0 drop; 1 pickUp",
        "0.props=[] 1.props=[] looseProps=[{'prop':'Key3','x':500,'y':500}]" },
      { "1 at 999 999; 1 pickUp Key5", "1.props=[]" },
      { "1 pickUp", "1.props=['Key3'] looseProps=[]" } } },
  { "three-slots",
    "1",
    NULL,
    { { "0 give Key3; 0 drop; 0 give Key5; 0 give Key6; 0 give AddSpeed; 0 pickUp",
        "0.props=['Key5','Key6','AddSpeed']" },
      { "0 drop Key6; 0 pickUp Key3", "0.props=['Key5','Key3','AddSpeed']" } } },
  { "dropping-out-spills-props",
    "..2",
    NULL,
    { { "1 give Key3; 1 hp 0; 1 drop; wait 53990", "looseProps=[]" },
      { "wait 10", "1.props=[] looseProps=[{'prop':'Key3','x':500,'y':2500}]" } } },
  { "keys-fit-their-buildings",
    "1C .. 2D .. 3E",
    NULL,
    { { "0 give Key5; 0 give Key6; 1 give Key3; 1 give Key6; 2 give Key3; 2 give Key5; 0 lockDoor; "
        "1 lockDoor; 2 lockDoor; wait 2500",
        "lockedDoors=[]" },
      { "0 give Key3; 1 give Key5; 2 give Key6; 0 lockDoor; 1 lockDoor; 2 lockDoor; wait 2500",
        "lockedDoors=[[1,0],[1,2],[1,4]]" } } },
  { "tricker-keys",
    "5D",
    NULL,
    { { "4 give Key3; 4 lockDoor", "4.state=idle" },
      { "4 give Key5; 4 lockDoor; wait 2500", "lockedDoors=[[1,0]] 4.score=10" } } },
  { "using-a-key-destroys-it",
    "1",
    NULL,
    { { "0 give Key3; 0 use", "0.props=[] looseProps=[] 0.score=0" } } },
  { "add-speed",
    "1",
    NULL,
    { { "0 give AddSpeed; 0 use; 0 move right 10000", "0.y=25900 0.score=10" },
      { "0 move right 1000", "0.y=27170" } } },
  { "add-speed-for-the-tricker",
    "5",
    NULL,
    { { "4 give AddSpeed; 4 use; 4 move right 1000", "4.y=3806 4.score=10" } } },
  /* The student's scores here and below include 1 for pinning down. */
  { "extra-life",
    "51",
    NULL,
    { { "0 hp 1500000; 0 give AddLifeOrClairaudience; 0 use; 4 attack right; wait 620",
        "0.hp=100 0.state=idle 0.score=21" },
      { "wait 3700; 4 attack right settle", "0.state=addicted" } } },
  { "extra-life-runs-out",
    "51",
    NULL,
    { { "0 hp 1; 0 give AddLifeOrClairaudience; 0 use; wait 9390; 4 attack right settle",
        "0.state=addicted" } } },
  { "extra-life-is-damage-for-the-tricker",
    "54",
    NULL,
    { { "4 give AddLifeOrClairaudience; 4 use; 4 attack right settle",
        "3.hp=26700000 4.score=230" },
      { "4 attack right settle", "3.hp=25200000" } } },
  { "clairaudience",
    "5#4",
    "'rules': {'clairaudience': true}",
    { { "1 hp 0; wait 54000; 4 give AddLifeOrClairaudience; 4 use", "4.sees=[0,2,3] 4.score=1010" },
      { "4 at 1500 2500; 4 attack up settle; 4 at 500 500", "3.hp=28500000" },
      { "wait 5670", "4.sees=[0,2,3]" },
      { "wait 10", "4.sees=[]" } } },
  { "add-hp",
    "1",
    NULL,
    { { "0 hp 1000000; 0 give AddHpOrAp; 0 use", "0.hp=2500000 0.score=20" },
      { "0 give AddHpOrAp; 0 use", "0.hp=3200000 0.score=40" },
      { "0 give AddHpOrAp; 0 use", "0.props=[] 0.score=40" } } },
  { "add-hp-ends-healing",
    "12",
    NULL,
    { { "1 hp 2000000; 0 heal; 1 give AddHpOrAp; 1 use; wait 10",
        "1.hp=3000000 0.state=idle 1.state=idle" } } },
  { "add-ap",
    "54",
    NULL,
    { { "4 give AddHpOrAp; 4 use; wait 9990; 4 attack right settle", "3.hp=26700000 4.score=230" },
      { "4 give AddHpOrAp; 4 use; wait 10000; 4 attack right settle",
        "3.hp=25200000 4.score=330" } } },
  { "add-ap-and-spear-add-up",
    "54",
    NULL,
    { { "4 give AddHpOrAp; 4 use; 4 give ShieldOrSpear; 4 use; 4 attack right settle",
        "3.hp=25800000" } } },
  { "add-ap-is-spent-by-a-miss",
    "54",
    NULL,
    { { "4 give AddHpOrAp; 4 use; 4 attack down settle; 4 attack right settle",
        "3.hp=28500000" } } },
  { "shield",
    "518",
    NULL,
    { { "0 give ShieldOrSpear; 0 use; 0 study; 4 attack right; wait 620",
        "0.hp=3200000 0.state=studying 0.score=21 4.score=0" },
      { "wait 3700; 4 attack right settle", "0.hp=1700000" } } },
  { "shield-lasts-ten-seconds",
    "54",
    NULL,
    { { "3 give ShieldOrSpear; 3 use; wait 9380; 4 attack right settle", "3.hp=30000000" },
      { "3 give ShieldOrSpear; 3 use; wait 9390; 4 attack right settle", "3.hp=28500000" } } },
  { "spear-breaks-a-shield",
    "54",
    NULL,
    { { "3 give ShieldOrSpear; 3 use; 4 give ShieldOrSpear; 4 use; 4 attack right settle",
        "3.hp=28500000 3.score=0 4.score=120" },
      { "4 attack right settle", "3.hp=27000000" } } },
  { "spear-adds-damage",
    "54",
    NULL,
    { { "4 give ShieldOrSpear; 4 use; 4 attack right settle", "3.hp=27600000 4.score=180" } } },
  { "recovery",
    "5......1",
    TEST_NOISY,
    { { "0 give AddSpeed; 0 give RecoveryFromDizziness; 4 skill 0; 0 use AddSpeed; 0 drop",
        "0.state=stunned 0.props=['AddSpeed','RecoveryFromDizziness']" },
      { "0 use", "0.state=idle 0.props=['AddSpeed'] 0.score=20" } } },
  { "recovery-for-the-tricker",
    "5.4",
    NULL,
    { { "4 give RecoveryFromDizziness; 4 attack down; 3 skill 0; 4 use",
        "4.state=idle 4.score=15" } } },
  { "recovery-is-only-for-stuns",
    "5 1",
    NULL,
    { { "4 give RecoveryFromDizziness; 4 attack right; 4 use",
        "4.state=windUp 4.props=['RecoveryFromDizziness']" },
      { "0 give RecoveryFromDizziness; 0 use", "0.props=[] 0.score=0" },
      { "1 give RecoveryFromDizziness; 1 give AddHpOrAp; 1 hp 0; 1 use; 1 use AddHpOrAp",
        "1.state=addicted 1.props=['RecoveryFromDizziness','AddHpOrAp']" } } },
};

/* Six of the first eight chests hold one key each, two for each building. */
static void
test_chest_contents (void)
{
  g_autoptr (PbLevel) level = test_arena ("FFFFFFFFFF", NULL);
  int totals[THUAI6_PROP_RECOVERY + 1] = { 0 };

  for (guint64 seed = 1; seed <= 100; seed++)
    {
      g_autoptr (PbRun) run = pb_run_new (level, seed);
      const Thuai6State *state = (const Thuai6State *) pb_run_get_state (run);

      for (int chest = 0; chest < 10; chest++)
        {
          const guint8 *props = state->objects[chest].props;

          g_assert_cmpint ((props[0] <= THUAI6_PROP_KEY6) + (props[1] <= THUAI6_PROP_KEY6), <=,
                           chest < 8);
          totals[props[0]]++;
          totals[props[1]]++;
        }
      for (int key = THUAI6_PROP_KEY3; key <= THUAI6_PROP_KEY6; key++)
        g_assert_cmpint (totals[key], ==, 2 * seed);
    }

  /* 1400 draws over five kinds. */
  for (int prop = THUAI6_PROP_SPEED; prop <= THUAI6_PROP_RECOVERY; prop++)
    g_assert_cmpint (ABS (totals[prop] - 280), <, 60);
}

static void
test_hidden_exit_is_drawn (void)
{
  g_autoptr (PbLevel) level = test_arena ("AAAA 888", NULL);
  g_autoptr (JsonNode) script = test_arena_script ("generators 3");
  guint sites = 0;

  for (int seed = 1; seed <= 40; seed++)
    {
      g_autoptr (PbRun) run = NULL;

      pb_json_set (script, "seed", pb_json_int (seed));
      run = pb_script_play (level, script, (PbRunLog){ 0 }, NULL);
      sites |= 1U << ((const Thuai6State *) pb_run_get_state (run))->hidden_exit;
    }
  g_assert_cmphex (sites, ==, 0xf);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_add_scenes ("/thuai6-props", scenes, G_N_ELEMENTS (scenes));
  g_test_add_func ("/thuai6-props/chest-contents", test_chest_contents);
  g_test_add_func ("/thuai6-props/hidden-exit-is-drawn", test_hidden_exit_is_drawn);
  return g_test_run ();
}

// The benchmark's workloads as a programmer would write them for speed: the twin of tests/benchmarks/logic/hand.ts.
#pragma once

#include <cstdint>
#include <cstdlib>

namespace workloads {

/// What the game writes before each agent's tick.
struct Inputs {
  Inputs(std::uint32_t tick, std::uint32_t seed)
      : health(triangle(tick + (seed >> 24U))), distance(triangle(3 * tick + (seed >> 16U))),
        ammo(triangle(5 * tick + (seed >> 8U))), noise(triangle(7 * tick + seed)) {}

  static int triangle(std::uint32_t phase) { return std::abs(static_cast<int>(phase & 255U) - 128); }
  bool isLow() const { return health < 30 && distance > 5; }

  int health;
  int distance;
  int ammo;
  int noise;
};

inline std::uint32_t seedOf(std::uint32_t agent) {
  std::uint32_t bits = (agent + 1) * 0x9e3779b1U;
  bits = (bits ^ (bits >> 16U)) * 0x85ebca6bU;
  return bits ^ (bits >> 13U);
}

struct Enemy {
  void act(int code) { hash = hash * 31 + static_cast<std::uint32_t>(code); }

  std::uint32_t seed = 0;
  std::uint32_t hash = 0;
  // Only hand-written code uses these.
  int timer = 0;
  int state = 0;
  int remembered = 0;
};

constexpr int stay = -1;

/// The first choice whose test holds.
inline int firstOf(bool test, int choice, bool otherTest = false, int otherChoice = stay) {
  if (test) return choice;
  return otherTest ? otherChoice : stay;
}

inline int nextFlatState(const Enemy& enemy, const Inputs& in) {
  if (enemy.state < 4 && in.isLow()) return 5;
  switch (enemy.state) {
  case 0: return firstOf(in.distance < 40, 2, enemy.timer >= 20, 1);
  case 1: return firstOf(in.distance < 40 || in.noise > 120, 2, enemy.timer >= 30, 0);
  case 2: return firstOf(in.distance < 15 && in.ammo > 10, 3, in.distance > 70, 1);
  case 3: return firstOf(in.ammo <= 10, 4, in.distance > 25, 2);
  case 4: return firstOf(enemy.timer >= 8, in.distance < 40 ? 2 : 0);
  default: return firstOf(in.health > 50, 0, in.distance > 100 && in.ammo < 40, 4);
  }
}

inline void tickFsm(Enemy& enemy, const Inputs& in, bool isFirst) {
  const int next = isFirst ? 0 : nextFlatState(enemy, in);
  if (next != stay) {
    if (!isFirst) enemy.act(3 * enemy.state + 3);
    enemy.act(3 * next + 1);
    enemy.state = next;
    enemy.timer = 0;
  }
  enemy.act(3 * enemy.state + 2);
  enemy.timer++;
}

constexpr int middleOf[] = {0, 0, 1, 1, 1, 0, 5, 5, 5, 0, 0, 10, 10, 10, 0, 14, 14, 14};

inline int topOf(int leaf) { return leaf < 9 ? 0 : 9; }

inline int nextLeaf(const Enemy& enemy, const Inputs& in) {
  const int leaf = enemy.state;
  if (leaf < 9) {
    if (in.isLow()) return 11;
    if (leaf < 5 ? in.distance < 40 : in.distance > 70) return leaf < 5 ? 6 : 2;
  } else {
    if (in.health > 50) return enemy.remembered;
    if (leaf < 14 ? in.distance > 90 : in.distance < 50) return leaf < 14 ? 15 : 11;
  }
  switch (leaf) {
  case 2: return firstOf(in.noise > 120, 4, enemy.timer >= 10, 3);
  case 3: return firstOf(in.noise > 120, 4, enemy.timer >= 15, 2);
  case 4: return firstOf(enemy.timer >= 6, 3);
  case 6: return firstOf(in.ammo <= 10, 8, in.distance < 15, 7);
  case 7: return firstOf(in.ammo <= 10, 8, in.distance > 25, 6);
  case 8: return firstOf(enemy.timer >= 8, 6);
  case 11: return firstOf(in.noise > 100, 12, enemy.timer >= 12, 13);
  case 12: return firstOf(enemy.timer >= 3, 11);
  case 13: return firstOf(in.distance < 20, 11);
  case 15: return firstOf(enemy.timer >= 6, 16);
  case 16: return firstOf(in.noise > 110, 17, enemy.timer >= 10, 15);
  default: return firstOf(enemy.timer >= 4, 16);
  }
}

inline void moveToLeaf(Enemy& enemy, int next, bool isFirst) {
  const int leaf = enemy.state;
  const bool changesTop = isFirst || topOf(next) != topOf(leaf);
  const bool changesMiddle = isFirst || middleOf[next] != middleOf[leaf];
  if (!isFirst) {
    enemy.act(3 * leaf + 3);
    if (changesMiddle) enemy.act(3 * middleOf[leaf] + 3);
    if (changesTop) enemy.act(3 * topOf(leaf) + 3);
  }
  if (changesTop) enemy.act(3 * topOf(next) + 1);
  if (changesMiddle) enemy.act(3 * middleOf[next] + 1);
  enemy.act(3 * next + 1);
  if (next < 9) enemy.remembered = next;
  enemy.state = next;
  enemy.timer = 0;
}

inline void tickHsm(Enemy& enemy, const Inputs& in, bool isFirst) {
  const int next = isFirst ? 2 : nextLeaf(enemy, in);
  if (next != stay) moveToLeaf(enemy, next, isFirst);
  enemy.act(3 * topOf(enemy.state) + 2);
  enemy.act(3 * middleOf[enemy.state] + 2);
  enemy.act(3 * enemy.state + 2);
  enemy.timer++;
}

// By node number: how many ticks each action takes, and the first action of its branch.
constexpr int ticksOf[] = {0, 0, 0, 6, 4, 5, 0, 0, 0, 2, 0, 0, 0, 3, 2, 0, 0, 3, 4, 0, 0, 5, 0, 2, 0, 0, 2, 6, 0, 8, 4};
constexpr int branchOf[] = {3, 3,  3,  3,  3,  3,  3,  3,  3,  9,  9,  9,  9,  9,  9, 9,
                            9, 17, 17, 17, 17, 21, 21, 21, 21, 21, 26, 26, 26, 29, 29};
constexpr int idle = 0;

/// The first action of the first branch that can start.
inline int firstAction(const Inputs& in) {
  if (in.isLow()) return 3;
  if (in.distance < 15 && in.ammo > 10) return 9;
  if (in.ammo <= 10) return 17;
  if (in.distance < 40 && in.health >= 50) return 21;
  return in.noise > 120 ? 26 : 29;
}

inline int actionAfter(int action, const Inputs& in) {
  if (action == 9) return in.noise > 64 ? 13 : 14;
  if (action == 21 && in.distance < 25) return 23;
  if (action == 21) return in.noise > 120 ? 26 : 29;
  return action == 3 || action == 4 || action == 17 || action == 26 || action == 29 ? action + 1 : idle;
}

inline void tickTree(Enemy& enemy, const Inputs& in, bool /*isFirst*/) {
  const int best = firstAction(in);
  if (enemy.state == idle || best < branchOf[enemy.state]) {
    enemy.state = best;
    enemy.timer = 0;
  }
  while (enemy.state != idle) {
    enemy.act(enemy.state);
    if (++enemy.timer < ticksOf[enemy.state]) break;
    enemy.state = actionAfter(enemy.state, in);
    enemy.timer = 0;
  }
}

} // namespace workloads

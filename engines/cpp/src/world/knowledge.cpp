#include "../world/knowledge.h"

#include "../maths/exact.h"

#include <algorithm>

namespace sortie::detail {

double storable(double number) {
  // As good as infinite in any sum, and with room to add many up.
  constexpr double huge = 1e100;
  return std::isnan(number) ? 0 : clampBetween(number, -huge, huge);
}

void Spot::moveTo(const Point& place) {
  x = storable(place.x);
  y = storable(place.y);
  raiseTo(storable(place.z));
}

void Spot::raiseTo(double height) {
  hasHeight = hasHeight || height != 0;
  if (hasHeight) z = height;
}

void Memory::overwrite(const Memory& news) {
  // Within one tick, the eyes know better than the ears.
  if (news.isHeard && !isHeard && by != 0 && time == news.time) return;
  moveTo(news);
  time = news.time;
  lasts = news.lasts;
  isHeard = news.isHeard;
  by = news.by;
}

Mind& Knowledge::mindOf(Entity id) {
  Mind& mind = minds[id];
  mind.isUsed = true;
  return mind;
}

Noise& Knowledge::nextNoise() {
  if (noiseCount_ < mostNoises) noiseCount_++;
  return noises_[noisesMade_++ % mostNoises];
}

void Knowledge::addNoise(const Point& place, double carries, Entity by, std::string_view team, std::string_view name) {
  if (!(carries > 0) || !std::isfinite(place.x) || !std::isfinite(place.y)) return;
  Noise& made = nextNoise();
  static_cast<Spot&>(made) = Spot();
  made.moveTo(place);
  made.serial = ++serial;
  made.time = time;
  made.carries = storable(carries);
  made.by = by;
  made.team = team;
  made.name = name;
}

const Noise* Knowledge::noise(std::size_t age) const {
  return age < noiseCount_ ? &noises_[(noisesMade_ - 1 - age) % mostNoises] : nullptr;
}

void Knowledge::forgetOld() {
  // A noise is kept this long, for listeners who think seldom.
  constexpr double noiseSeconds = 2;
  while (noiseCount_ > 0 && time - noise(noiseCount_ - 1)->time > noiseSeconds) noiseCount_--;
  reports_.erase(std::remove_if(reports_.begin(), reports_.end(),
                                [this](const auto& report) { return certaintyOf(&report.second) == 0; }),
                 reports_.end());
}

double Knowledge::certaintyOf(const Memory* memory) const {
  return memory != nullptr ? greater(0, 1 - (time - memory->time) / memory->lasts) : 0;
}

const Memory* Knowledge::recall(const Mind& mind, std::string_view team) const {
  const auto report =
      std::find_if(reports_.begin(), reports_.end(), [&](const auto& each) { return each.first == team; });
  const Memory* told = report != reports_.end() && certaintyOf(&report->second) > 0 ? &report->second : nullptr;
  if (!mind.memory || certaintyOf(&*mind.memory) == 0) return told;
  return told != nullptr && told->time > mind.memory->time ? told : &*mind.memory;
}

Memory& Knowledge::reportTo(std::string_view team) {
  for (auto& [name, memory] : reports_) {
    if (name == team) return memory;
  }
  return reports_.emplace_back(team, Memory()).second;
}

} // namespace sortie::detail

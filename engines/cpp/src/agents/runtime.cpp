#include "sortie/runtime.h"

#include "../agents/population.h"
#include "../agents/snapshot.h"
#include "../common/text.h"

namespace sortie {

Runtime::Runtime() : services_(new detail::Services()) {}

Runtime::~Runtime() { delete services_; }

const Value& Runtime::contents() const { return services_->contents; }

Result<Agent> Runtime::spawn(std::string_view behaviour, const SpawnOptions& options) {
  if (const detail::Population* population = services_->populationOf(behaviour)) {
    if (const Result<> checked = detail::checkWorldNeeds(population->program(), *services_); !checked)
      return Error{checked.error()};
  }
  return services_->spawn(behaviour, options);
}

Agent Runtime::agent(Entity id) const { return services_->roster.find(id); }

std::vector<Agent> Runtime::agents() const { return services_->roster.living(); }

std::size_t Runtime::agentCount() const { return services_->roster.size(); }

void Runtime::tick(double dt) {
  if (!services_->isStep(0, dt)) return;
  const detail::Services::TickScope scope(*services_);
  services_->roster.forEach(services_->nextId, [dt](const Agent& each) { each.tick(dt); });
}

int Runtime::advance(double seconds, const std::function<void(double dt)>& step) {
  constexpr double dt = 1 / detail::ticksPerSecond;
  // After a longer stall the rest is skipped, since catching up would make the next frame late too.
  constexpr double mostSecondsCaughtUp = 0.25;
  detail::Services& common = *services_;
  const Result<> allowed = common.refuseInsideTick("advance");
  if (!allowed) common.refuse(0, allowed.error());
  if (!allowed || !common.isStep(0, seconds)) return 0;
  // The steps are counted out first, so that a callback which saves or restores cannot add to them.
  const double time = common.remainder + detail::lesser(seconds, mostSecondsCaughtUp);
  const double due = std::floor((time + detail::timeTolerance) / dt);
  common.remainder = time - detail::times(due, dt);
  int ticks = 0;
  for (; ticks < due; ticks++) {
    if (common.supervisor != nullptr && common.supervisor->isPaused()) {
      common.remainder = 0;
      break;
    }
    if (step) step(dt);
    tick(dt);
  }
  return ticks;
}

void Runtime::afterTick(std::function<void()> work) {
  if (work) services_->afterwards.push_back(std::move(work));
  services_->settle();
}

Result<std::string> Runtime::save() const {
  const Result<> allowed = services_->refuseInsideTick("save");
  if (!allowed) return Error{allowed.error()};
  return detail::saveAll(*services_).toJson();
}

Result<std::vector<Loss>> Runtime::restore(std::string_view saved, const std::function<void*(Entity)>& bodyOf) {
  const Result<> allowed = services_->refuseInsideTick("restore");
  if (!allowed) return Error{allowed.error()};
  const Result<Value> parsed = Value::fromJson(saved);
  if (!parsed) return Error{detail::join({"The save is damaged: ", parsed.error(), ". Nothing was restored."})};
  return detail::restoreAll(*services_, *parsed, bodyOf);
}

} // namespace sortie

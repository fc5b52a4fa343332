#include "../recorder/recorder.h"

#include "../agents/population.h"
#include "../common/text.h"

#include <algorithm>

namespace sortie {
namespace detail {
namespace {

Result<> checkRecorderOptions(const Services& services, const RecorderOptions& options) {
  if (!(options.seconds > 0))
    return Error{join({"\"seconds\" must be above 0, not ", numberToText(options.seconds), "."})};
  if (!(options.megabytes > 0 && options.megabytes <= 1024)) {
    return Error{join({"\"megabytes\" must be above 0 and at most 1024, not ", numberToText(options.megabytes), "."})};
  }
  if (services.recorder != nullptr && services.recorder->services() != nullptr && !services.recorder->isForEditor()) {
    return Error{"This runtime has a recorder. Stop that first."};
  }
  if (Result<> allowed = services.refuseInsideTick("start"); !allowed) return allowed;
  return options.level.empty() ? Result<>() : services.checkLevel(options.level);
}

} // namespace

Result<std::shared_ptr<Recorder>> Recorder::start(Services& services, RecorderOptions options, bool isForEditor) {
  if (const Result<> checked = checkRecorderOptions(services, options); !checked) return Error{checked.error()};
  if (services.recorder != nullptr) services.recorder->detach();
  auto recorder = std::make_shared<Recorder>(services, std::move(options), isForEditor);
  Recorder* const self = recorder.get();
  services.recorder = recorder;
  services.texts.onAdded = [self](std::size_t number) { self->logbook.writeText(number); };
  services.onSpawn = [self](const Agent& agent) { self->consider(agent); };
  services.onForget = [self](const Agent& agent) { self->drop(agent); };
  const Services::TickScope scope(services);
  for (const Agent& agent : services.roster.living()) self->consider(agent);
  return recorder;
}

Recorder::Recorder(Services& services, RecorderOptions options, bool isForEditor)
    : logbook(services, options), lifeline_(services.lifeline), options_(std::move(options)),
      isForEditor_(isForEditor) {}

void Recorder::add(const Agent& agent) {
  if (!agent || services() == nullptr || services()->roster.find(agent.id()) != agent) return;
  if (Tape* tape = stateOf(agent).tape) {
    static_cast<AgentTape*>(tape)->isLeaving = false;
    return;
  }
  tapes_.push_back(std::make_unique<AgentTape>(agent, logbook));
  logbook.places.track(agent.id(), true);
}

void Recorder::remove(const Agent& agent) const {
  Services* common = services();
  if (!agent || common == nullptr || common->roster.find(agent.id()) != agent || stateOf(agent).tape == nullptr) return;
  static_cast<AgentTape*>(stateOf(agent).tape)->isLeaving = true;
  common->afterwards.emplace_back([common, agent] {
    const Tape* tape = stateOf(agent).tape;
    if (tape != nullptr && static_cast<const AgentTape*>(tape)->isLeaving) common->recorder->drop(agent);
  });
  common->settle();
}

void Recorder::stop() {
  Services* common = services();
  if (common == nullptr) return;
  isStopped_ = true;
  if (common->depth == 0) detach();
  else {
    common->afterwards.emplace_back([common, self = common->recorder] {
      if (common->recorder == self) self->detach();
    });
  }
}

void Recorder::consider(const Agent& agent) {
  if (tapes_.size() < options_.most && (!options_.agents || options_.agents(agent))) add(agent);
}

void Recorder::drop(const Agent& agent) {
  if (stateOf(agent).tape == nullptr) return;
  tapes_.erase(std::find_if(tapes_.begin(), tapes_.end(), [&](const auto& tape) { return tape->agent() == agent; }));
  logbook.places.untrack(agent.id(), true);
  logbook.writeGone(agent.id());
}

void Recorder::detach() {
  Services& common = **lifeline_;
  isStopped_ = true;
  tapes_.clear();
  common.texts.onAdded = nullptr;
  common.onSpawn = nullptr;
  common.onForget = nullptr;
  common.recordedUpTo = logbook.ring.position() + 1;
  const std::shared_ptr<Recorder> last = std::move(common.recorder);
}

} // namespace detail

Result<> FlightRecorder::start(Runtime& runtime, RecorderOptions options) {
  if (recorder_ != nullptr && recorder_->services() != nullptr) return Error{"It is recording already. Stop it first."};
  Result<std::shared_ptr<detail::Recorder>> started =
      detail::Recorder::start(runtime.services(), std::move(options), false);
  if (!started) return Error{started.error()};
  recorder_ = std::move(*started);
  return {};
}

void FlightRecorder::stop() {
  if (recorder_ != nullptr) recorder_->stop();
}

void FlightRecorder::add(const Agent& agent) {
  if (recorder_ != nullptr) recorder_->add(agent);
}

void FlightRecorder::remove(const Agent& agent) {
  if (recorder_ != nullptr) recorder_->remove(agent);
}

void FlightRecorder::follow(Entity entity) {
  if (recorder_ != nullptr && detail::toEntity(static_cast<double>(entity)) != 0)
    recorder_->logbook.places.track(entity, false);
}

void FlightRecorder::unfollow(Entity entity) {
  if (recorder_ != nullptr && recorder_->services() != nullptr && recorder_->logbook.places.untrack(entity, false))
    recorder_->logbook.writeGone(entity);
}

Result<> FlightRecorder::setLevel(std::string_view name) {
  if (recorder_ == nullptr || recorder_->services() == nullptr) return Error{"It is not recording."};
  if (Result<> checked = recorder_->services()->checkLevel(name); !checked) return checked;
  recorder_->logbook.level = name;
  recorder_->logbook.writeLevel();
  return {};
}

std::string FlightRecorder::file() const {
  if (recorder_ == nullptr) return detail::flightFile({}, {});
  detail::Logbook& logbook = recorder_->logbook;
  return detail::flightFile(logbook.keptSources(),
                            logbook.ring.between(logbook.oldestPosition(), logbook.ring.position()));
}

} // namespace sortie

#include "../recorder/logbook.h"

#include "../agents/population.h"
#include "../world/scene.h"

#include <algorithm>

namespace sortie::detail {

Logbook::Logbook(Services& services, const RecorderOptions& options)
    : ring(static_cast<std::size_t>(std::ceil(options.megabytes * 1e6)), services.recordedUpTo), level(options.level),
      services_(services), seconds_(options.seconds), nameOf_(options.nameOf) {
  if (services.world != nullptr) worldLevel_ = services.world->adapter.level;
  if (level.empty()) level = worldLevel_;
}

std::uint64_t Logbook::oldestPosition() const { return isOpen() ? startOf(oldestBlock()) : ring.position(); }

const std::vector<KeptSource>& Logbook::keptSources() {
  const auto isForgotten = [oldest = oldestBlock()](const KeptSource& source) { return source.block < oldest; };
  sources_.erase(std::remove_if(sources_.begin(), sources_.end(), isForgotten), sources_.end());
  return sources_;
}

void Logbook::beginTick(double& agentTime, double dt) {
  const bool isNewBlock = openTicks_++ == 0 && isBlockFull();
  const bool isLater = agentTime + dt > now_ + timeTolerance;
  if (isLater) now_ = agentTime + dt;
  agentTime = now_;
  if (isNewBlock) beginBlock();
  else if (isLater) ring.begin(Record::time).number(now_);
  if (isLater && services_.world != nullptr && services_.world->adapter.level != worldLevel_) {
    level = worldLevel_ = services_.world->adapter.level;
    writeLevel();
  }
  if (isNewBlock || isLater) places.note(services_.game, *this, now_, isNewBlock);
  if (lastDt_ == dt) return;
  lastDt_ = dt;
  ring.begin(Record::dt).number(dt);
}

void Logbook::introduce(const AgentState& agent) {
  const Program& program = agent.population->program().source;
  ring.begin(Record::agent).count(agent.id).count(numberOf(agent.population->source()));
  ring.text(program.name).text(agent.board->name).count(program.slots);
}

void Logbook::writeText(std::size_t number) {
  if (isOpen()) ring.begin(Record::text).count(number).text(services_.texts.textOf(static_cast<double>(number)));
}

void Logbook::writeGone(Entity id) {
  named_.erase(std::remove(named_.begin(), named_.end(), id), named_.end());
  if (isOpen()) ring.begin(Record::gone).count(id);
}

void Logbook::writeLevel() {
  const auto source = services_.levelSources.find(level);
  if (source != services_.levelSources.end() && isOpen())
    ring.begin(Record::level).count(numberOf(source->second)).text(level);
}

void Logbook::name(Entity entity) {
  const auto place = std::lower_bound(named_.begin(), named_.end(), entity);
  if (entity == 0 || (place != named_.end() && *place == entity)) return;
  named_.insert(place, entity);
  if (const Agent agent = services_.roster.find(entity)) {
    ring.begin(Record::name).count(entity).count(1).text(stateOf(agent).population->program().source.name);
  } else if (const std::string given = nameOf_ ? nameOf_(entity) : ""; !given.empty()) {
    ring.begin(Record::name).count(entity).count(0).text(given);
  }
}

std::int64_t Logbook::oldestBlock() const {
  std::int64_t oldest = block_ > wholeBlocks ? block_ - wholeBlocks : 0;
  while (oldest <= block_ && startOf(oldest) + ring.size() < ring.position()) oldest++;
  return oldest;
}

bool Logbook::isBlockFull() const {
  return block_ < 0 || (ring.position() - ticksFrom_) * wholeBlocks >= ring.size() ||
         now_ - blockBegan_ >= seconds_ / wholeBlocks;
}

void Logbook::beginBlock() {
  starts_[++block_ % (wholeBlocks + 1)] = ring.position();
  blockBegan_ = now_;
  lastDt_ = notANumber;
  named_.clear();
  keptSources();
  ring.begin(Record::block).number(now_);
  for (std::size_t number = 1; number < services_.texts.size(); number++) {
    if (!services_.texts.textOf(static_cast<double>(number)).empty()) writeText(number);
  }
  writeLevel();
  ticksFrom_ = ring.position();
}

std::uint64_t Logbook::numberOf(const Source& text) {
  auto kept =
      std::find_if(sources_.begin(), sources_.end(), [&](const KeptSource& source) { return source.text == text; });
  if (kept == sources_.end()) kept = sources_.insert(kept, {text, nextSource_++, 0});
  kept->block = block_;
  return kept->number;
}

} // namespace sortie::detail

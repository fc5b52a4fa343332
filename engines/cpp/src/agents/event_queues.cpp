#include "../agents/event_queues.h"

#include "../maths/exact.h"

namespace sortie::detail {

void EventQueues::add(Mailbox& box, const Event& event) {
  const std::uint32_t entry = claim();
  pool_[entry].event = event;
  // It goes before all that are due later, which are found from the end.
  std::uint32_t next = box.count == 0 ? entry : box.first;
  std::uint32_t passed = 0;
  for (; passed < box.count && pool_[pool_[next].previous].event.due > event.due + timeTolerance; passed++)
    next = pool_[next].previous;
  connect(box.count == 0 ? entry : pool_[next].previous, entry);
  connect(entry, next);
  if (passed == box.count) box.first = entry;
  box.count++;
}

void EventQueues::cancel(Mailbox& box, double name) {
  for (std::uint32_t entry = box.first, left = box.count; left > 0; left--) {
    const std::uint32_t next = pool_[entry].next;
    if (pool_[entry].event.isOwn && pool_[entry].event.fields[eventName] == name) drop(box, entry);
    entry = next;
  }
}

void EventQueues::clear(Mailbox& box) {
  while (box.count > 0) dropFirst(box);
}

std::vector<Event> EventQueues::list(const Mailbox& box) const {
  std::vector<Event> events;
  for (std::uint32_t entry = box.first; events.size() < box.count; entry = pool_[entry].next)
    events.push_back(pool_[entry].event);
  return events;
}

std::uint32_t EventQueues::claim() {
  if (waiting_++ == pool_.size()) {
    pool_.emplace_back();
    return static_cast<std::uint32_t>(pool_.size() - 1);
  }
  const std::uint32_t entry = firstFree_;
  firstFree_ = pool_[entry].next;
  return entry;
}

void EventQueues::drop(Mailbox& box, std::uint32_t entry) {
  // Once empty, a pool that a flood has made larger than this is let go.
  constexpr std::size_t largestKept = 262144;
  connect(pool_[entry].previous, pool_[entry].next);
  if (entry == box.first) box.first = pool_[entry].next;
  box.count--;
  pool_[entry].next = firstFree_;
  firstFree_ = entry;
  if (--waiting_ == 0 && pool_.size() > largestKept) pool_ = std::vector<Entry>();
}

void EventQueues::connect(std::uint32_t earlier, std::uint32_t later) {
  pool_[earlier].next = later;
  pool_[later].previous = earlier;
}

} // namespace sortie::detail

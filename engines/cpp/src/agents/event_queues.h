#pragma once

#include "../program/instructions.h"

#include <vector>

namespace sortie::detail {

struct Event {
  double fields[eventSize] = {};
  /// On the receiver's clock. Until it is posted, its delay.
  double due = 0;
  /// The agent's own Send node sent it, so that its Cancel may drop it.
  bool isOwn = false;
};

/// One agent's queue.
struct Mailbox {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
};

/// The waiting events of all agents, as rings in one pool.
class EventQueues {
public:
  /// Keeps the queue in order of time due, then of sending.
  void add(Mailbox& box, const Event& event);
  /// The queue must not be empty.
  const Event& first(const Mailbox& box) const { return pool_[box.first].event; }
  void dropFirst(Mailbox& box) { drop(box, box.first); }
  void cancel(Mailbox& box, double name);
  void clear(Mailbox& box);
  std::vector<Event> list(const Mailbox& box) const;

private:
  struct Entry {
    Event event;
    std::uint32_t next = 0;
    std::uint32_t previous = 0;
  };

  std::uint32_t claim();
  void drop(Mailbox& box, std::uint32_t entry);
  void connect(std::uint32_t earlier, std::uint32_t later);

  std::vector<Entry> pool_;
  std::uint32_t firstFree_ = 0;
  std::size_t waiting_ = 0;
};

} // namespace sortie::detail

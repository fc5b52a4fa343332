#pragma once

#include <vector>

namespace sortie::detail {

/// Numbers that wait within one tick. Whatever takes them opens a queue of its own, inside any that is open.
class NestedQueues {
public:
  bool isOpen() const { return !outer_.empty(); }
  bool hasNext() const { return queue_.read < items_.size(); }

  void open() {
    outer_.push_back(queue_);
    queue_ = {items_.size(), items_.size()};
  }

  void close() {
    if (!isOpen()) return;
    drop();
    queue_ = outer_.back();
    outer_.pop_back();
  }

  void closeAll() {
    while (isOpen()) close();
  }

  void push(int item) { items_.push_back(item); }
  int next() { return hasNext() ? items_[queue_.read++] : 0; }

  /// Empties the innermost queue.
  void drop() {
    items_.resize(queue_.start);
    queue_.read = queue_.start;
  }

private:
  struct Span {
    std::size_t start = 0;
    std::size_t read = 0;
  };

  std::vector<int> items_;
  std::vector<Span> outer_;
  Span queue_;
};

} // namespace sortie::detail

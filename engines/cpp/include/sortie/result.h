#pragma once

#include <string>
#include <utility>

namespace sortie {

/// Why something could not be done, as a sentence for the game's programmer.
struct Error {
  std::string message;
};

/// What a call that has nothing to give gives.
struct Done {};

/// A value, or the reason that there is none. After an error the value is empty, and still safe to use.
template <class Content = Done> class [[nodiscard]] Result {
public:
  Result() = default;
  Result(Content content) : content_(std::move(content)) {}
  Result(Error failure) : error_(std::move(failure.message)), isOk_(false) {}

  explicit operator bool() const { return isOk_; }
  const std::string& error() const { return error_; }

  Content& operator*() & { return content_; }
  const Content& operator*() const& { return content_; }
  Content operator*() && { return std::move(content_); }
  Content* operator->() { return &content_; }
  const Content* operator->() const { return &content_; }

private:
  Content content_{};
  std::string error_;
  bool isOk_ = true;
};

} // namespace sortie

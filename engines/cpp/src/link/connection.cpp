#include "../common/text.h"
#include "../link/attachment.h"
#include "../link/messages.h"

namespace sortie {
namespace detail {

class Connection {
public:
  /// What the socket has told. It waits for the next update, so that the socket may tell it at any time.
  struct News {
    enum class Kind : std::uint8_t { opened, received, closed };

    Kind kind = Kind::opened;
    std::string text;
    int code = 0;
  };

  Connection(Services& services, Socket& socket, LinkOptions options)
      : lifeline_(services.lifeline), socket_(socket), options_(std::move(options)) {
    if (options_.token.empty()) tell("A link needs the token that the editor shows under \"Attach to a game\".");
    else if (services.isLinked) tell("This runtime is linked already. Destroy that link first.");
    else isLive_ = services.isLinked = true;
  }

  /// Null unless an editor is attached.
  Supervisor* attachment() const { return isLive_ && *lifeline_ != nullptr ? (*lifeline_)->supervisor.get() : nullptr; }

  void hear(News news) {
    // More than this is refused anyway.
    if (isConnected_ && news_.size() <= limits::requestsPerSecond + 1) news_.push_back(std::move(news));
  }

  void update(double seconds) {
    if (*lifeline_ == nullptr) close();
    if (!isLive_ || isUpdating_) return;
    waited_ += seconds > 0 ? seconds : 0;
    secondSoFar_ += seconds > 0 ? seconds : 0;
    if ((*lifeline_)->depth > 0) return;
    isUpdating_ = true;
    if (secondSoFar_ >= 1) {
      secondSoFar_ = 0;
      requestsThisSecond_ = 0;
    }
    for (const News& news : std::exchange(news_, {})) {
      if (isConnected_) take(news);
    }
    // Requests are the editor's heartbeat. One that has frozen must not leave the game paused for good.
    if (isConnected_ && waited_ >= limits::silenceSeconds) hangUp(normalClosure, "");
    else if (isLive_ && !isConnected_ && waited_ >= secondsBetweenTries) {
      isConnected_ = true;
      waited_ = 0;
      socket_.open(options_.address);
    }
    isUpdating_ = false;
  }

  /// For good.
  void close() {
    if (!isLive_) return;
    if (isConnected_) hangUp(normalClosure, "");
    isLive_ = false;
    if (*lifeline_ != nullptr) (*lifeline_)->isLinked = false;
  }

private:
  // WebSocket close codes.
  static constexpr int normalClosure = 1000;
  static constexpr int messageTooBig = 1009;
  static constexpr int refused = 4000;
  static constexpr double secondsBetweenTries = 1;

  void take(const News& news) {
    if (news.kind == News::Kind::opened)
      socket_.send(Value().add("sortie", linkVersion).add("token", options_.token).toJson());
    else if (news.kind == News::Kind::received) {
      if (const Result<> answered = answer(news.text); !answered && isLive_) refuse(answered.error());
    } else {
      lose();
      if (news.code == refused) tell("The editor refused this game. " + news.text);
      if (news.code == messageTooBig) tell("The editor refused a report: it is over 32 MB.");
    }
  }

  Result<> answer(std::string_view message) {
    // An editor asks again only when it has read the last answer, so it never meets either limit.
    if (++requestsThisSecond_ > limits::requestsPerSecond)
      return Error{join({"more than ", std::to_string(limits::requestsPerSecond), " came in a second"})};
    if (socket_.unsentBytes() > limits::messageSize) return Error{"earlier answers have not been read"};
    waited_ = 0;
    const Result<Value> request = readRequest(message);
    if (!request) return Error{request.error()};
    Services& services = **lifeline_;
    const auto attached = services.supervisor != nullptr ? std::static_pointer_cast<Attachment>(services.supervisor)
                                                         : std::make_shared<Attachment>(services, options_);
    if (!isConnected_) return {};
    services.supervisor = attached;
    const std::string report = attached->answer((*request)["orders"]);
    if (report.size() > limits::messageSize) return Error{"its answer cannot be sent, as it is over 32 MB"};
    // A callback may have destroyed the link meanwhile.
    if (isConnected_) socket_.send(report);
    lastProblem_.clear();
    return {};
  }

  void refuse(std::string_view cause) {
    // A close frame has room for so many bytes. Every cause is ASCII.
    constexpr std::size_t longestReason = 123;
    const std::string refusal = join({"The game refused a message: ", cause, "."});
    hangUp(refused, refusal.substr(0, longestReason));
    tell(refusal);
  }

  void hangUp(int code, const std::string& reason) {
    lose();
    socket_.close(code, reason);
  }

  void lose() {
    isConnected_ = false;
    waited_ = 0;
    news_.clear();
    if (attachment() != nullptr)
      std::static_pointer_cast<Attachment>(std::exchange((*lifeline_)->supervisor, nullptr))->end();
  }

  /// The same words never come twice running.
  void tell(const std::string& problem) {
    if (std::exchange(lastProblem_, problem) == problem) return;
    if (options_.onProblem) options_.onProblem(problem);
    else printProblem("Sortie link: " + problem);
  }

  std::shared_ptr<Services*> lifeline_;
  Socket& socket_;
  LinkOptions options_;
  std::vector<News> news_;
  std::string lastProblem_;
  /// Seconds since the last request, or since the connection was tried or lost.
  double waited_ = secondsBetweenTries;
  double secondSoFar_ = 0;
  std::size_t requestsThisSecond_ = 0;
  bool isLive_ = false;
  /// From the call of `open`.
  bool isConnected_ = false;
  bool isUpdating_ = false;
};

} // namespace detail

Link::Link(Runtime& runtime, Socket& socket, LinkOptions options)
    : connection_(std::make_shared<detail::Connection>(runtime.services(), socket, std::move(options))) {}

Link::~Link() { connection_->close(); }

void Link::update(double seconds) {
  // A callback may destroy this link.
  const std::shared_ptr<detail::Connection> held = connection_;
  held->update(seconds);
}

void Link::opened() { connection_->hear({}); }

void Link::received(std::string_view text) {
  // One byte over the limit is enough for it to be refused.
  connection_->hear(
      {detail::Connection::News::Kind::received, std::string(text.substr(0, detail::limits::messageSize + 1)), 0});
}

void Link::closed(int code, std::string_view reason) {
  connection_->hear({detail::Connection::News::Kind::closed, std::string(reason), code});
}

bool Link::isAttached() const { return connection_->attachment() != nullptr; }

bool Link::isPaused() const { return isAttached() && connection_->attachment()->isPaused(); }

} // namespace sortie

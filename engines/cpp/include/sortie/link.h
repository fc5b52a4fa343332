// Attaching the editor to the running game. Leave it out of what you ship.
#pragma once

#include "sortie/runtime.h"

#include <memory>

namespace sortie {

namespace detail {

class Connection;

} // namespace detail

/// The game's WebSocket client. None of these may wait. Tell the `Link` what then happens, on the runtime's thread.
class Socket {
public:
  virtual ~Socket() = default;

  /// Starts a new connection, in place of any earlier one, of which the link must hear no more.
  virtual void open(const std::string& address) = 0;
  /// As one text message.
  virtual void send(const std::string& text) = 0;
  virtual void close(int code, const std::string& reason) = 0;
  /// How much waits to be sent, if the socket can tell. The link lets go of an editor that has stopped reading.
  virtual std::size_t unsentBytes() const { return 0; }
};

struct LinkOptions {
  /// As the editor shows it under "Attach to a game".
  std::string token;
  std::string address = "ws://127.0.0.1:7821";
  /// Told why either side refused the other. By default it goes to the standard error stream.
  std::function<void(std::string_view)> onProblem;
  /// Told, between ticks, once edits to levels, formations or agent types are in the runtime's `contents`.
  std::function<void(const Reloaded&)> onReload;
  /// What the editor should call an entity that is no agent. A recorder of your own goes by its own `nameOf`.
  std::function<std::string(Entity)> nameOf;
};

/// Keeps trying to reach the editor. Until it does, and after it goes, the agents run as they would with no link.
/// The socket must outlive it. Edits that were hot reloaded stay.
class Link {
public:
  Link(Runtime& runtime, Socket& socket, LinkOptions options);
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  ~Link();

  /// Call it on every frame, paused or not, with the real seconds since the last call. All the link's work is done
  /// here.
  void update(double seconds);

  // What the socket tells it, at any time. A connection that fails is closed too.
  void opened();
  void received(std::string_view text);
  void closed(int code = 0, std::string_view reason = {});

  bool isAttached() const;
  /// While this is true, ticking an agent does nothing. Skip the rest of your update too, so that the world waits.
  bool isPaused() const;

private:
  std::shared_ptr<detail::Connection> connection_;
};

} // namespace sortie

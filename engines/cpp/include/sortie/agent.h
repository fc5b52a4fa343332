#pragma once

#include "sortie/observing.h"

namespace sortie {

namespace detail {

/// The part of an agent that inline code reads.
struct AgentCore {
  /// Null once it is removed.
  double* slots = nullptr;
  void* body = nullptr;
  Entity id = 0;
  std::uint32_t handles = 0;
  /// A `Variable` with this layout can be written straight into `slots`. 0 while none can.
  std::uint32_t layout = 0;
};

void destroy(AgentCore* core);

} // namespace detail

/// What a Send or Cue node fills in. The text lasts as long as the call that it is given to.
struct CueData {
  Entity subject = 0;
  double amount = 0;
  Point place;
  std::string_view text;
};

/// What the game sends with an event.
struct EventData : CueData {
  Entity sender = 0;
  /// In seconds.
  double delay = 0;
};

struct ActiveElement : Element {
  /// A state with no child states.
  bool isInnermostState = false;
  /// From 0 to 1 on a node that can tell, and else -1.
  double progress = -1;
};

/// A number variable that has been looked up. With an agent of another behaviour, or after a hot reload, it goes by its
/// name.
class Variable {
public:
  const std::string& name() const { return name_; }

private:
  friend class Agent;
  std::string name_;
  std::uint32_t layout_ = UINT32_MAX;
  std::uint32_t slot_ = 0;
};

/// A variable's name with its type, as the bindings give it.
template <class Held> struct VariableName { std::string_view name; };

/// A handle on one runner of a behaviour, cheap to copy. It may outlive its agent, and the runtime too: then `exists`
/// is false, reading gives empty values, and writing does nothing. Any other refusal goes to `Game::onReport` with its
/// reason.
class Agent {
public:
  Agent() = default;
  explicit Agent(detail::AgentCore* core) : core_(core) {
    if (core_ != nullptr) ++core_->handles;
  }
  Agent(const Agent& other) : Agent(other.core_) {}
  Agent(Agent&& other) noexcept : core_(other.core_) { other.core_ = nullptr; }
  Agent& operator=(Agent other) noexcept {
    std::swap(core_, other.core_);
    return *this;
  }
  ~Agent() {
    if (core_ != nullptr && --core_->handles == 0) detail::destroy(core_);
  }

  bool exists() const { return core_ != nullptr && core_->slots != nullptr; }
  explicit operator bool() const { return exists(); }
  bool operator==(const Agent& other) const { return core_ == other.core_; }
  bool operator!=(const Agent& other) const { return core_ != other.core_; }

  /// Its number as an entity.
  Entity id() const { return core_ != nullptr ? core_->id : 0; }
  std::string behaviour() const;
  std::string team() const;
  /// Its own time, in seconds.
  double clock() const { return exists() ? core_->slots[0] : 0; }
  /// What the game gave at spawn. The game owns it.
  template <class Body = void> Body* body() const { return exists() ? static_cast<Body*>(core_->body) : nullptr; }
  void setBody(void* given) const;

  /// This agent alone, in place of the runtime's `tick`.
  Status tick(double dt) const;
  /// The event arrives on the next tick, or on the first one after its delay. It is never dropped.
  bool send(std::string_view event, const EventData& data = {}) const;

  /// The names of its behaviour's variables, and of the senses that it uses.
  std::vector<std::string> variables() const;
  /// A variable of any type. A list is a list, a tally a list of [entity, number], and nobody is null.
  Value get(std::string_view name) const;
  bool set(std::string_view name, const Value& value) const;

  // These allocate nothing, but for a text.
  double number(std::string_view name) const;
  bool boolean(std::string_view name) const;
  std::string text(std::string_view name) const;
  Point point(std::string_view name) const;
  Entity entity(std::string_view name) const;
  bool setNumber(std::string_view name, double value) const;
  bool setBoolean(std::string_view name, bool value) const;
  bool setText(std::string_view name, std::string_view value) const;
  bool setPoint(std::string_view name, const Point& value) const;
  bool setEntity(std::string_view name, Entity value) const;

  // By a name from the bindings. A list or a tally is a `Value`.
  double get(VariableName<double> known) const { return number(known.name); }
  bool get(VariableName<bool> known) const { return boolean(known.name); }
  std::string get(VariableName<std::string_view> known) const { return text(known.name); }
  Point get(VariableName<Point> known) const { return point(known.name); }
  Entity get(VariableName<Entity> known) const { return entity(known.name); }
  Value get(VariableName<Value> known) const { return get(known.name); }
  bool set(VariableName<double> known, double value) const { return setNumber(known.name, value); }
  /// A text or a number would turn into a bool unnoticed.
  template <class Truth, std::enable_if_t<std::is_same_v<Truth, bool>, int> = 0>
  bool set(VariableName<bool> known, Truth value) const {
    return setBoolean(known.name, value);
  }
  bool set(VariableName<std::string_view> known, std::string_view value) const { return setText(known.name, value); }
  bool set(VariableName<Point> known, const Point& value) const { return setPoint(known.name, value); }
  bool set(VariableName<Entity> known, Entity value) const { return setEntity(known.name, value); }
  bool set(VariableName<Value> known, const Value& value) const { return set(known.name, value); }

  /// For numbers that are read or written on every tick: look them up once.
  Variable variable(std::string_view name) const;
  Variable variable(VariableName<double> known) const { return variable(known.name); }
  double number(const Variable& known) const { return fits(known) ? core_->slots[known.slot_] : number(known.name_); }
  /// Unlike the other setters, it takes a number that is not finite.
  void setNumber(const Variable& known, double value) const {
    if (fits(known)) core_->slots[known.slot_] = value;
    else setAnyNumber(known.name_, value);
  }

  /// Its running nodes and active states, outermost first.
  std::vector<ActiveElement> active() const;
  /// The game owns the tracer, and must set null before destroying it.
  void setTracer(Tracer* tracer) const;

  /// Halts all that runs, and starts again as if just spawned, with every variable of its own at its default.
  void reset() const;
  /// Halts all that runs, and frees its memory. Inside its own tick, no further node starts.
  void remove() const;

  /// For the runtime's own use.
  detail::AgentCore* core() const { return core_; }

private:
  bool fits(const Variable& known) const { return core_ != nullptr && core_->layout == known.layout_; }
  void setAnyNumber(std::string_view name, double value) const;

  detail::AgentCore* core_ = nullptr;
};

} // namespace sortie

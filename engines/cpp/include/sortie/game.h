// What the game supplies: its actions, conditions, senses and queries, and what it wants to be told.
#pragma once

#include "sortie/node.h"
#include "sortie/world.h"

namespace sortie {

namespace detail {

struct Argument;
class Runner;

} // namespace detail

/// Who runs one of the game's nodes or queries, and with what. Do not keep it, nor a text that it gives.
class Call {
public:
  Call(Tick& tick, const Node* node, const std::vector<detail::Argument>& arguments, const double* values, double since)
      : tick_(tick), node_(node), arguments_(arguments), values_(values), since_(since) {}

  Agent agent() const { return tick_.agent(); }
  template <class Body = void> Body* body() const { return tick_.body<Body>(); }
  double dt() const { return tick_.dt(); }
  /// Seconds since the action was entered.
  double elapsed() const;

  // A parameter that is unset, or of another type, gives an empty value.
  bool isSet(std::string_view param) const;
  double number(std::string_view param) const;
  bool boolean(std::string_view param) const;
  /// Also a choice, and the name of an event or a variable.
  std::string_view text(std::string_view param) const;
  Point point(std::string_view param) const;
  Entity entity(std::string_view param) const;

  /// In place of throwing: reports an error, and gives the status to answer with. From `enter`, it fails the node.
  Status fail(std::string_view reason) const;

  /// For the bindings: an `enter` that the game has not overridden gives back any random number that a parameter drew.
  void skipEnter() const;

private:
  const double* numbersOf(std::string_view param, ValueType type) const;

  Tick& tick_;
  const Node* node_;
  const std::vector<detail::Argument>& arguments_;
  const double* values_;
  double since_;
};

/// Takes what a sense or a query answers. One of another type than was declared, or not finite, is reported and counts
/// as empty.
class Answer {
public:
  Answer(detail::Runner& runner, ValueType type, double* into) : runner_(runner), into_(into), type_(type) {}

  template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0> void give(Number number) {
    giveNumber(static_cast<double>(number), std::is_same_v<Number, bool>);
  }
  void give(std::string_view text);
  void give(const Point& point);
  bool isGiven() const { return isGiven_; }

private:
  void giveNumber(double number, bool isBoolean);

  detail::Runner& runner_;
  double* into_;
  ValueType type_;
  bool isGiven_ = false;
};

/// Only `tick` is needed. Every entry has one exit, which is given no parameters.
struct Action {
  std::function<void(const Call&)> enter;
  std::function<Status(const Call&)> tick;
  std::function<void(const Call&, Outcome)> exit;
};

/// A runtime keeps a copy. A later entry replaces an earlier one of the same name.
struct Game {
  /// It must change nothing, since reactive parents ask it ahead of time.
  using Condition = std::function<bool(const Call&)>;
  using Query = std::function<void(const Call&, Answer&)>;
  using ReadSense = std::function<void(const Agent&, Answer&)>;

  struct Sense {
    /// Empty for one that a catalogue declares.
    std::string body;
    std::string name;
    ReadSense read;
  };

  void action(std::string_view type, Action steps);
  void action(std::string_view type, std::function<Status(const Call&)> tick);
  void condition(std::string_view type, Condition test);

  /// `read` takes a `const Agent&`, and answers with a number, a bool, a text, a Point or an Entity.
  template <class Read> void sense(std::string_view name, Read read) { bodySense({}, name, std::move(read)); }

  /// A sense of a built-in body, such as a plane's `altitude`. It is read only for agents that have a body.
  template <class Read> void bodySense(std::string_view body, std::string_view name, Read read) {
    senses.push_back({std::string(body), std::string(name),
                      [held = std::move(read)](const Agent& agent, Answer& answer) { answer.give(held(agent)); }});
  }

  /// `ask` takes a `const Call&`, and answers as a sense does. It must change nothing, and answer alike when asked
  /// twice.
  template <class Ask> void query(std::string_view name, Ask ask) {
    queries.emplace_back(name, [held = std::move(ask)](const Call& call, Answer& answer) { answer.give(held(call)); });
  }

  /// Each agent's random stream comes from this and its id.
  std::int64_t seed = 1;
  /// A Cue node ran: play the sound or the animation.
  std::function<void(const Agent&, std::string_view name, const CueData&)> onCue;
  /// By default each distinct report goes to the standard error stream once.
  std::function<void(const Report&)> onReport;
  /// Writes where an entity is, for expressions such as `distance(a, b)`. False if it is gone.
  /// By default `world` is asked.
  std::function<bool(Entity, Point&)> locate;
  /// For the character verbs, and the senses of the walker and the platformer.
  WorldAdapter world;

  std::vector<NodeDefinition> nodes;
  std::vector<FunctionDefinition> functions;
  // The methods above fill these.
  std::vector<std::pair<std::string, Action>> actions;
  std::vector<std::pair<std::string, Condition>> conditions;
  std::vector<std::pair<std::string, Query>> queries;
  std::vector<Sense> senses;
};

} // namespace sortie

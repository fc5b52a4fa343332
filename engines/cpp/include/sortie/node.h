// The whole interface of a node type: for decorators, composites and nodes that keep numbers of their own in saves.
// Plain actions and conditions need only `Call`, in game.h.
#pragma once

#include "sortie/agent.h"

#include <functional>

namespace sortie {

namespace detail {

/// Where a number lies: among the running agent's slots, in the program's registers, or in a few zeros.
enum Bank : std::uint8_t { slotBank, registerBank, zeroBank };

} // namespace detail

/// A parameter of a node. `Tick` works out its value.
struct Param {
  enum class Kind : std::uint8_t { unset, word, value, variable, table };

  bool isSet() const { return kind != Kind::unset; }
  /// Of a table: one cell.
  const Param& cell(std::size_t row, std::string_view column) const;
  static const Param& unset();

  Kind kind = Kind::unset;
  ValueType type = ValueType::number;

  // For the runtime's own use.
  detail::Bank bank = detail::zeroBank;
  /// A variable of the agent's own that is one number.
  bool isPlain = false;
  int offset = 0;
  /// The routine that works it out, or -1.
  int start = -1;
  int variable = -1;

  std::string name;
  /// A choice, or the name of an event or a variable.
  std::string word;
  std::vector<std::vector<Param>> rows;
};

/// One node of a loaded behaviour. All agents share it, so what differs between them belongs in `Tick::set`.
struct Node : Element {
  const Param& param(std::string_view wanted) const;
  /// By its place in `NodeDefinition::params`, which takes no search.
  const Param& param(std::size_t place) const { return place < paramCount ? params[place] : Param::unset(); }

  std::string type;
  std::vector<const Node*> children;
  /// Its place among its parent's children.
  std::size_t position = 0;

  // For the runtime's own use.
  std::vector<Param> params;
  std::size_t paramCount = 0;
  std::size_t memoryAt = 0;
  std::size_t memorySize = 0;
  std::size_t lastingAt = 0;
  std::size_t lastingSize = 0;
};

/// What a node can do while one agent is ticked. Do not keep it, nor a node or a text that it gives.
class Tick {
public:
  Tick(const Tick&) = delete;
  Tick& operator=(const Tick&) = delete;

  Agent agent() const { return Agent(agent_); }
  template <class Body = void> Body* body() const { return static_cast<Body*>(agent_->body); }
  double dt() const { return banks_[detail::registerBank][0]; }
  /// The agent's own time, in seconds.
  double clock() const { return banks_[detail::slotBank][0]; }

  /// Of a value or a variable. One that is unset gives an empty value.
  double number(const Param& param) { return *place(param); }
  bool boolean(const Param& param);
  std::string_view text(const Param& param);
  Entity entity(const Param& param);
  Point point(const Param& param);

  /// To a variable that is a number, a boolean or an entity.
  void write(const Param& variable, double value) {
    if (variable.isPlain && tracer_ == nullptr) banks_[detail::slotBank][variable.offset] = value;
    else writeNumbers(variable, &value, 1);
  }
  void write(const Param& variable, const Point& value);
  void assign(const Param& variable, const Param& value);

  /// The node's `memory` numbers for this agent, 0 on entry.
  double get(const Node& node, std::size_t index) const {
    return index < node.memorySize ? banks_[detail::slotBank][node.memoryAt + index] : 0;
  }
  void set(const Node& node, std::size_t index, double value) {
    if (index < node.memorySize) banks_[detail::slotBank][node.memoryAt + index] = value;
  }
  /// Its `lasting` numbers, which survive its exit.
  double getLasting(const Node& node, std::size_t index) const;
  void setLasting(const Node& node, std::size_t index, double value);

  bool hasPassed(double since, double seconds) const;
  /// From 0 up to 1, from the agent's own seeded stream.
  double random();
  void cue(std::string_view name, const CueData& data = {});
  /// While true, a node should `explain` why it fails or keeps its child out.
  bool isExplaining() const;
  /// `cause` is a clause such as "its cooldown has 1.2 s left".
  void explain(const Node& node, std::string_view cause);
  /// Sends to this agent.
  void send(const Node& sender, std::string_view event, double delay = 0);
  void send(const Node& sender, std::string_view event, double delay, const Agent& to);
  /// Inside a machine under `scxml` rules the event is handled within this tick. Elsewhere this is `send`.
  void raise(const Node& sender, std::string_view event);
  /// In place of throwing: reports an error, and gives the status to answer with. From `enter`, it fails the node.
  Status fail(const Node& node, std::string_view reason);

  /// Enters the child if it is not running, ticks it, and exits it if it finishes.
  Status tick(const Node& child);
  void halt(const Node& child);
  /// Of a node that runs one child at a time. Null if none runs.
  const Node* runningChild(const Node& node) const;
  /// Of a child of a concurrent node: its result since that node was entered.
  Status resultOf(const Node& child) const;
  /// The position of its first ready child left of `running`, or else of that one.
  std::size_t firstReady(const Node& node, const Node& running);
  /// False if the child is a check that no longer holds.
  bool stillHolds(const Node& child);
  /// Something committed runs under it, so it must not change its mind. The two above see to that themselves.
  bool isCommitted(const Node& node);

protected:
  Tick() = default;
  ~Tick() = default;

  /// Works a parameter out, and gives where it lies.
  const double* place(const Param& param) {
    if (param.start >= 0) workOut(param);
    return banks_[param.bank] + param.offset;
  }

  double* banks_[3] = {};
  detail::AgentCore* agent_ = nullptr;
  Tracer* tracer_ = nullptr;

private:
  void workOut(const Param& param);
  void writeNumbers(const Param& variable, const double* numbers, int count);
};

/// A node type, whole. The runtime does the entering, and halts any running children when the node ends.
struct NodeDefinition {
  std::string type;
  /// The names of the parameters that `Node::param` gives by place.
  std::vector<std::string> params;
  /// How many numbers it keeps for each agent while it runs, and how many beyond that.
  std::size_t memory = 0;
  std::size_t lasting = 0;

  std::function<void(Tick&, const Node&)> enter;
  /// A condition may have only `test`.
  std::function<Status(Tick&, const Node&)> tick;
  std::function<void(Tick&, const Node&, Outcome)> exit;
  /// The test of a check or a gate that has no `when` parameter. It must change nothing.
  std::function<bool(Tick&, const Node&)> test;
  /// From 0 to 1, for the editor to show.
  std::function<double(Tick&, const Node&)> progress;
};

/// A function for expressions that works on plain numbers. `Game::query` is easier.
struct FunctionDefinition {
  std::string name;
  /// The arguments are `count` numbers in all. The result replaces them.
  std::function<void(double* values, int count, Tick&)> apply;
};

} // namespace sortie

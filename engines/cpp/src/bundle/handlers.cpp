#include "../bundle/handlers.h"

#include "../agents/runner.h"
#include "../common/text.h"
#include "../toolbox/plan.h"

#include <algorithm>

namespace sortie::detail {
namespace {

// An action's memory is the time of its entry, and then each of its durations as it was then.
constexpr std::size_t enteredAt = 0;

/// One node's parameters as plain numbers, in storage that is reused so that a tick allocates nothing.
class Arguments final : public Prepared {
public:
  Arguments(const Node& node, const std::vector<std::string>& durations) : node_(node) {
    for (const Param& param : node.params) {
      if (!param.isSet() || param.kind == Param::Kind::table) continue;
      const bool isValue = param.kind == Param::Kind::value;
      arguments_.push_back({param.name, isValue ? param.type : ValueType::text,
                            isValue ? static_cast<int>(numbers_.size()) : -1, param.word});
      if (!isValue) continue;
      const auto duration = std::find(durations.begin(), durations.end(), param.name);
      values_.push_back({&param, numbers_.size(),
                         duration != durations.end() ? 1 + static_cast<std::size_t>(duration - durations.begin()) : 0});
      numbers_.resize(numbers_.size() + 3);
    }
  }

  static Arguments& of(const Node& node) { return static_cast<Arguments&>(*loaded(node).prepared); }

  void keepDurations(Tick& run) const {
    for (const Worked& value : values_) {
      if (value.keptAt != 0) run.set(node_, value.keptAt, run.number(*value.param));
    }
  }

  /// Works all of them out, in order, whichever the handler asks for: one may draw a random number.
  Call now(Tick& run) {
    streamBefore = runnerOf(run).slots()[randomSlot];
    for (const auto& [param, at, keptAt] : values_) {
      if (param->type == ValueType::point) {
        const Point point = run.point(*param);
        numbers_[at] = point.x;
        numbers_[at + 1] = point.y;
        numbers_[at + 2] = point.z;
      } else numbers_[at] = keptAt != 0 ? run.get(node_, keptAt) : run.number(*param);
    }
    return {run, &node_, arguments_, numbers_.data(), node_.memorySize > 0 ? run.get(node_, enteredAt) : run.clock()};
  }

  double streamBefore = 0;

private:
  struct Worked {
    const Param* param;
    std::size_t at;
    /// Where a duration lies in the node's memory, or 0.
    std::size_t keptAt;
  };

  const Node& node_;
  std::vector<Argument> arguments_;
  std::vector<Worked> values_;
  std::vector<double> numbers_;
};

NodeType actionType(const Value& declared, const Action& action) {
  std::vector<std::string> durations;
  const Value& params = declared["params"];
  for (std::size_t at = 0; at < params.size(); at++) {
    if (params[at]["type"].asText() == "number" && params[at]["unit"].asText() == "s")
      durations.push_back(params.keyAt(at));
  }
  NodeType type;
  type.memory = 1 + durations.size();
  type.prepare = [durations](LoadedElement& node) { node.prepared = std::make_unique<Arguments>(node, durations); };
  type.enter = [step = action.enter](Tick& run, const Node& node) {
    run.set(node, enteredAt, run.clock());
    Arguments::of(node).keepDurations(run);
    if (step) step(Arguments::of(node).now(run));
  };
  type.tick = [step = action.tick](Tick& run, const Node& node) { return step(Arguments::of(node).now(run)); };
  if (action.exit) {
    type.exit = [step = action.exit](Tick& run, const Node& node, Outcome outcome) {
      // Working parameters out now could draw a random number, which the other runtimes do not.
      static const std::vector<Argument> noArguments;
      step(Call(run, &node, noArguments, nullptr, run.get(node, enteredAt)), outcome);
    };
  }
  return type;
}

NodeType conditionType(const Game::Condition& condition) {
  NodeType type;
  type.prepare = [](LoadedElement& node) {
    node.prepared = std::make_unique<Arguments>(node, std::vector<std::string>());
  };
  type.test = [condition](Tick& run, const Node& node) { return condition(Arguments::of(node).now(run)); };
  return type;
}

/// What a query takes and gives.
struct Signature {
  std::deque<std::string> names;
  std::vector<Argument> arguments;
  /// How many numbers its arguments are.
  int width = 0;
  Shape result;
};

/// The parameters of a built-in function are called after their types, and numbered if there are several: "point1".
std::shared_ptr<const Signature> signatureOf(const Value& declared, int dimensions) {
  auto signature = std::make_shared<Signature>();
  const bool isBuiltIn = declared.find("returns") != nullptr;
  const int pointSize = isBuiltIn && !declared["spatial"].asBoolean() ? 2 : dimensions;
  const Value& params = declared["params"];
  for (std::size_t at = 0; at < params.size(); at++) {
    Argument& argument = signature->arguments.emplace_back();
    argument.name = signature->names.emplace_back(
        isBuiltIn ? params[at].asText() + (params.size() > 1 ? std::to_string(at + 1) : "") : params.keyAt(at));
    readType(isBuiltIn ? params[at] : params[at]["type"], argument.type);
    argument.at = static_cast<int>(3 * at);
    signature->width += Shape(argument.type, pointSize).width();
  }
  signature->result.dimensions = pointSize;
  readType(declared[isBuiltIn ? "returns" : "result"], signature->result.item);
  return signature;
}

FunctionDefinition queryFunction(const std::string& name, const std::shared_ptr<const Signature>& signature,
                                 const Game::Query& ask) {
  // A call's points are always three numbers, so the arguments are spread out first.
  const auto apply = [name, signature, ask, numbers = std::vector<double>(3 * signature->arguments.size())](
                         double* values, int count, Tick& run) mutable {
    Answer answer(runnerOf(run), signature->result.item, values);
    if (count >= signature->width) {
      const double* from = values;
      for (const Argument& argument : signature->arguments) {
        const int width = Shape(argument.type, signature->result.dimensions).width();
        std::copy_n(from, width, numbers.data() + argument.at);
        from += width;
      }
      ask(Call(run, nullptr, signature->arguments, numbers.data(), run.clock()), answer);
    }
    if (answer.isGiven()) return;
    std::fill_n(values, signature->result.width(), 0.0);
    runnerOf(run).report(Report::Severity::error, nullptr,
                         join({"The query ", name, "() must answer with ", signature->result.words(), "."}));
  };
  return {name, apply};
}

const Value* findNamed(const Value& list, std::string_view field, std::string_view name) {
  const Value* found =
      std::find_if(list.begin(), list.end(), [&](const Value& each) { return each[field].asText() == name; });
  return found != list.end() ? found : nullptr;
}

/// The game's own node, or a built-in one that this runtime lacks. Null unless it is of that kind.
const Value* nodeDeclaration(const Value& contents, std::string_view type, std::string_view kind) {
  if (const Value* own = findNamed(contents["nodes"], "type", type)) {
    return ((*own)["kind"].isText() ? (*own)["kind"].asText() : "action") == kind ? own : nullptr;
  }
  const Value* builtIn = findNamed(contents["supplied"]["nodes"], "type", type);
  if (builtIn == nullptr || builtIn->find("children") != nullptr) return nullptr;
  return ((*builtIn)["lookAhead"].asText() == "check" ? "condition" : "action") == kind ? builtIn : nullptr;
}

void addNodeType(Library& library, const std::string& name, NodeType type) {
  if (!type.tick && type.test) {
    type.tick = [](Tick& run, const Node& node) {
      return loaded(node).definition->test(run, node) ? Status::success : Status::failure;
    };
  }
  type.type = name;
  if (type.tick) library.nodes[name] = std::move(type);
}

} // namespace

void undoDraws(Tick& run, const Node& node) { runnerOf(run).slots()[randomSlot] = Arguments::of(node).streamBefore; }

std::shared_ptr<const Library> libraryOf(const Game& game, const Value& contents, int dimensions) {
  auto library = std::make_shared<Library>();
  for (const std::vector<NodeType>& builtIn : {planNodes(), travelNodes()}) {
    for (const NodeType& type : builtIn) {
      if (findNamed(contents["nodes"], "type", type.type) == nullptr) addNodeType(*library, type.type, type);
    }
  }
  for (const NodeDefinition& definition : game.nodes) addNodeType(*library, definition.type, {definition, {}, {}, {}});
  for (const auto& [name, action] : game.actions) {
    const Value* declared = nodeDeclaration(contents, name, "action");
    if (declared != nullptr && action.tick) addNodeType(*library, name, actionType(*declared, action));
  }
  for (const auto& [name, condition] : game.conditions) {
    if (nodeDeclaration(contents, name, "condition") != nullptr && condition)
      addNodeType(*library, name, conditionType(condition));
  }
  for (const FunctionDefinition& function : game.functions) {
    if (function.apply) library->functions[function.name] = function;
  }
  for (const auto& [name, ask] : game.queries) {
    const Value* declared = contents["queries"].find(name);
    if (declared == nullptr) declared = findNamed(contents["supplied"]["functions"], "name", name);
    if (declared != nullptr) library->functions[name] = queryFunction(name, signatureOf(*declared, dimensions), ask);
  }
  for (const Game::Sense& sense : game.senses) library->senses[{sense.body, sense.name}] = sense.read;
  return library;
}

} // namespace sortie::detail

#include "../link/attachment.h"

#include "../agents/population.h"
#include "../common/text.h"
#include "../link/documents.h"
#include "../link/reloader.h"
#include "../link/views.h"

#include <algorithm>

namespace sortie::detail {

class Attachment::Followed final : public Tracer {
public:
  Followed(Attachment& attachment, Agent agent) : attachment_(attachment), agent_(std::move(agent)) {}

  void enter(const Element& element) override {
    if (isNoted()) {
      attachment_.journal_.enter(agent_, element);
      attachment_.breakpoints_.element("enter", agent_, element);
    }
    if (own() != nullptr) own()->enter(element);
  }

  void exitNode(const Element& node, Outcome outcome) override {
    if (isNoted()) {
      attachment_.breakpoints_.element("exit", agent_, node);
      attachment_.journal_.end(agent_, node, nameOf(outcome));
    }
    if (own() != nullptr) own()->exitNode(node, outcome);
  }

  void exitState(const Element& state) override {
    if (isNoted()) attachment_.breakpoints_.element("exit", agent_, state);
    if (own() != nullptr) own()->exitState(state);
  }

  void take(const Element& transition) override {
    if (isNoted()) {
      attachment_.journal_.take(agent_, transition);
      attachment_.breakpoints_.element("take", agent_, transition);
    }
    if (own() != nullptr) own()->take(transition);
  }

  void hear(std::string_view event) override {
    attachment_.breakpoints_.event(agent_, event);
    if (own() != nullptr) own()->hear(event);
  }

  /// The last step in which it was ticked, and what it answered.
  std::int64_t step = -1;
  Status status = Status::running;
  /// Of that tick, if they were gathered.
  Value lastFacts;
  /// How much it has entered, left and taken in that tick.
  int traces = 0;

private:
  /// A tick that goes round without end would take minutes to note, and says nothing new after a while.
  bool isNoted() {
    constexpr int mostNoted = 100000;
    return traces++ < mostNoted;
  }

  Tracer* own() const { return stateOf(agent_).tracer; }

  Attachment& attachment_;
  Agent agent_;
};

Attachment::Attachment(Services& services, const LinkOptions& options)
    : services_(services), onReload_(options.onReload), feed_(services, options.nameOf) {
  const std::vector<Agent> agents = services.roster.living();
  double latest = 0;
  for (const Agent& agent : agents) latest = greater(latest, finiteOrZero(agent.clock()));
  journal_.passTime(latest);
  // When they really entered their states was not noted.
  for (const Agent& agent : agents) journal_.recallEntries(agent, {});
}

std::string Attachment::answer(const Value& orders) {
  feed_.keepRecording();
  const Services::TickScope scope(services_);
  isInStep_ = false;
  Value results = Value::list();
  for (const Value& order : orders) {
    Result<Value> result = obey(order);
    if (!result) result->add("fault", result.error());
    results.push(result->isObject() ? std::move(*result) : Value::object());
  }
  keepWatching();
  const Agent watched = journal_.watched();
  Value report;
  report.add("results", std::move(results))
      .add("tick", finiteOrZero(journal_.now()))
      .add("steps", steps_)
      .add("paused", isPaused_ || pausesAgain_);
  if (!hit_.isNull()) report.add("hit", hit_);
  report.add("agentCount", services_.roster.size()).add("agents", agentRows(services_, watched));
  if (watched) {
    Value inspection;
    inspection.add("agent", linkNameOf(watched))
        .add("behaviour", watched.behaviour())
        .add("variables", variablesOf(watched));
    journal_.addActivity(inspection);
    report.add("inspection", std::move(inspection));
  }
  return report.add("working", workingOf(watched)).add("log", journal_.drain()).toJson();
}

Status Attachment::tick(const Agent& agent, double dt) {
  // In a larger crowd, facts are gathered only for the watched agent.
  constexpr std::size_t mostExplained = 100;
  AgentState& state = stateOf(agent);
  // The runtime refuses a tick inside another of the same behaviour, and that must not count as a step.
  if (state.population->isBusy()) return state.population->tickAgent(state, dt, nullptr);
  const Services::TickScope scope(services_);
  const std::shared_ptr<Followed> followed = follow(agent);
  if (!countStep(*followed, dt)) return followed->status;
  const bool isExplained = agent == journal_.watched() || services_.roster.size() <= mostExplained;
  followed->traces = 0;
  followed->lastFacts = isExplained ? Value::list() : Value();
  followed->facts = isExplained ? &followed->lastFacts : nullptr;
  followed->status = state.population->tickAgent(state, dt, followed.get());
  Value hit = breakpoints_.takeAfter(agent);
  if (!hit.isNull() && hit_.isNull()) {
    hit_ = std::move(hit);
    isPaused_ = true;
    watch(agent);
  }
  return followed->status;
}

bool Attachment::countStep(Followed& followed, double dt) {
  if (!isInStep_ || followed.step == steps_) {
    // A pause begins between steps, so that all agents have had the same number.
    isInStep_ = !isPaused_;
    if (isPaused_) return false;
    steps_++;
    journal_.passTime(dt);
    isPaused_ = std::exchange(pausesAgain_, false);
  }
  followed.step = steps_;
  return true;
}

void Attachment::forget(const Agent& agent) {
  followed_.erase(agent.id());
  journal_.forget(agent);
}

void Attachment::noteReport(const Report& report) {
  const Agent agent = services_.roster.find(report.agent);
  journal_.report(agent ? linkNameOf(agent) : std::to_string(report.agent), report);
}

std::shared_ptr<Attachment::Followed> Attachment::follow(const Agent& agent) {
  std::shared_ptr<Followed>& followed = followed_[agent.id()];
  if (followed == nullptr) followed = std::make_shared<Followed>(*this, agent);
  return followed;
}

Result<Value> Attachment::obey(const Value& order) {
  const std::string& type = order["type"].asText();
  if (type == "describe") return Value().add("catalogue", catalogueOf(services_));
  if (type == "recording")
    return Value().add("recording", feed_.since(order["from"].asNumber(), order["sources"].asNumber()));
  if (type == "reload") return reload(order);
  if (type == "breakpoints") breakpoints_.replace(services_, order["list"]);
  else if (type == "pause") isPaused_ = true;
  else if (type == "play" || type == "step") {
    isPaused_ = false;
    pausesAgain_ = type == "step";
    hit_ = nullptr;
  } else if (const Agent agent = agentCalled(order["agent"].asText())) return obeyFor(agent, order);
  else return Error{join({"The game has no agent ", inQuotes(order["agent"].asText()), " now."})};
  return {};
}

Result<Value> Attachment::obeyFor(const Agent& agent, const Value& order) {
  const std::string& type = order["type"].asText();
  if (type == "watch") watch(agent);
  else if (type == "send") agent.send(order["event"].asText());
  else if (type == "set") {
    const std::string& variable = order["variable"].asText();
    if (const Result<> accepted = stateOf(agent).population->accepts(variable, order["value"]); !accepted)
      return Error{accepted.error()};
    agent.set(variable, order["value"]);
    Reloader::of(services_).noteTweak(agent, variable);
  } else if (const Value& facts = follow(agent)->lastFacts; facts.isList())
    return Value().add("facts", factsForJson(facts));
  return {};
}

Result<Value> Attachment::reload(const Value& order) {
  std::vector<Program> programs;
  for (const Value& listed : order["programs"]) {
    Result<Program> program = readProgram(listed);
    if (!program) return Error{program.error()};
    if (services_.populationOf(program->name) == nullptr)
      return loadError(program->name, "There is none of that name.");
    programs.push_back(std::move(*program));
  }
  const auto source = std::make_shared<const std::string>(order["source"].asText());
  Result<> done = checkDocuments(services_, programs, order);
  if (done && !programs.empty()) done = reloadPrograms(std::move(programs), source);
  if (!done) return Error{done.error()};
  const Reloaded edits = reloadDocuments(services_, order, source);
  if (onReload_ && !edits.isEmpty()) onReload_(edits);
  return Value().add("isTold", static_cast<bool>(onReload_));
}

Result<> Attachment::reloadPrograms(std::vector<Program> programs, const Source& source) {
  std::set<std::string> names;
  for (const Program& program : programs) names.insert(program.name);
  std::vector<std::pair<Agent, Journal::EntryTimes>> moving;
  for (const Agent& agent : services_.roster.living()) {
    if (names.count(agent.behaviour()) != 0) moving.emplace_back(agent, journal_.forgetEntries(agent));
  }
  Result<> done = Reloader::of(services_).reload(std::move(programs), source, services_.library);
  for (const auto& [agent, entered] : moving) {
    journal_.recallEntries(agent, entered);
    if (done && agent) follow(agent)->lastFacts = nullptr;
  }
  if (!done) return done;
  journal_.forgetRecent();
  breakpoints_.arm(services_);
  return {};
}

Agent Attachment::agentCalled(const std::string& name) const {
  std::string_view digits = std::string_view(name).substr(name.rfind('-') + 1);
  double id = 0;
  const Agent agent = takeNumber(digits, id) ? services_.roster.find(toEntity(id)) : Agent();
  return agent && linkNameOf(agent) == name ? agent : Agent();
}

void Attachment::watch(const Agent& agent) {
  journal_.watch(agent);
  feed_.include(agent);
  if (agent) watchedBehaviour_ = agent.behaviour();
}

/// When the watched agent goes, another of its behaviour keeps the open graph alive.
void Attachment::keepWatching() {
  if (journal_.watched()) return;
  const std::vector<Agent> agents = services_.roster.living();
  const auto alike = std::find_if(agents.begin(), agents.end(),
                                  [&](const Agent& each) { return each.behaviour() == watchedBehaviour_; });
  if (!agents.empty()) watch(alike != agents.end() ? *alike : agents[0]);
}

} // namespace sortie::detail

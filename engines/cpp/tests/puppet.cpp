// A game that a test drives: one command a line as JSON, and one line in answer. The test plays its socket too.
#include "library.h"
#include "sortie/link.h"
#include "sortie/recorder.h"

#include <fstream>
#include <iostream>

namespace {

using namespace sortie;

class Puppet final : public Socket {
public:
  /// Gives what the game did meanwhile: its calls of the socket, and what it was told.
  Value obey(const Value& command) {
    done_ = Value::list();
    const std::string& verb = command["do"].asText();
    if (verb == "load") load(command["programs"].asText());
    else if (verb == "add")
      note(runtime_.add(command["name"].asText(),
                        {bodies_.of(static_cast<Entity>(runtime_.agentCount()) + 1), 0, "", {}}));
    else if (verb == "tick") runtime_.tick(command["dt"].asNumber());
    else if (verb == "link") link(command["token"].asText(), command["address"].asText());
    else if (verb == "unlink") link_.reset();
    else if (verb == "record") record(command);
    else if (verb == "write") std::ofstream(command["path"].asText(), std::ios::binary) << recorder_.file();
    else if (verb == "reload") note(runtime_.reload(command["programs"].asText()));
    else if (verb == "restore") note(runtime_.restore(command["save"].asText()));
    else if (command.find("agent") != nullptr) obeyFor(runtime_.agent(command["agent"].asEntity()), verb, command);
    else if (link_ != nullptr) tellLink(verb, command);
    Value answer;
    answer.add("done", done_)
        .add("attached", link_ != nullptr && link_->isAttached())
        .add("paused", link_ != nullptr && link_->isPaused());
    if (verb == "save") answer.add("save", *Value::fromJson(*runtime_.save())).add("contents", runtime_.contents());
    return answer;
  }

  void open(const std::string& address) override { done_.push(Value().add("open", address)); }
  void send(const std::string& text) override { done_.push(Value().add("send", text)); }
  void close(int code, const std::string& reason) override {
    done_.push(Value().add("close", code).add("reason", reason));
  }

  ~Puppet() override { link_.reset(); }

private:
  template <class Content> void note(const Result<Content>& result) {
    if (!result) done_.push(Value().add("error", result.error()));
  }

  void load(const std::string& programs) {
    Game game = conformanceLibrary();
    game.onReport = [](const Report&) {};
    game.locate = [](Entity entity, Point& position) {
      position = {static_cast<double>(entity), 0.5};
      return entity < 9;
    };
    game.action("shoot", [](const Call& call) {
      return call.elapsed() < call.number("aimTime") ? Status::running : Status::success;
    });
    game.condition("has-ammo", [](const Call&) { return true; });
    game.sense("stamina", [](const Agent& agent) { return 100 - agent.clock(); });
    note(runtime_.load(programs, game));
  }

  void link(const std::string& token, const std::string& address) {
    LinkOptions options;
    options.token = token;
    options.address = address;
    options.onProblem = [this](std::string_view problem) { done_.push(Value().add("problem", problem)); };
    options.onReload = [this](const Reloaded& edits) {
      for (const std::string& level : edits.levels) done_.push(Value().add("level", level));
      for (const Reloaded::AgentType& type : edits.agentTypes)
        done_.push(Value().add("agentType", type.name).add("agents", type.agents.size()));
    };
    link_ = std::make_unique<Link>(runtime_, *this, options);
  }

  void record(const Value& command) {
    RecorderOptions options;
    options.megabytes = command["megabytes"].asNumber(1);
    options.nameOf = [](Entity) { return std::string("Player"); };
    note(recorder_.start(runtime_, options));
    recorder_.follow(8);
  }

  static void obeyFor(const Agent& agent, const std::string& verb, const Value& command) {
    if (verb == "set") agent.set(command["name"].asText(), command["value"]);
    else if (verb == "send") agent.send(command["event"].asText());
    else if (verb == "remove") agent.remove();
    else if (verb == "reset") agent.reset();
  }

  void tellLink(const std::string& verb, const Value& command) {
    if (verb == "opened") link_->opened();
    else if (verb == "received") link_->received(command["text"].asText());
    else if (verb == "closed") link_->closed(static_cast<int>(command["code"].asNumber()), command["reason"].asText());
    link_->update(command["seconds"].asNumber());
  }

  Value done_;
  Bodies bodies_;
  Runtime runtime_;
  FlightRecorder recorder_;
  std::unique_ptr<Link> link_;
};

} // namespace

int main() {
  std::ios::sync_with_stdio(false);
  auto puppet = std::make_unique<Puppet>();
  for (std::string line; std::getline(std::cin, line);) {
    const Value command = *Value::fromJson(line);
    if (command["do"].asText() == "load") puppet = std::make_unique<Puppet>();
    std::cout << puppet->obey(command).toJson() << std::endl;
  }
}

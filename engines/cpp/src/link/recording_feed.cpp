#include "../link/recording_feed.h"

#include "../link/messages.h"

#include <algorithm>

namespace sortie::detail {
namespace {

std::string base64Of(std::string_view bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view group = bytes.substr(at, 3);
    unsigned bits = 0;
    for (std::size_t part = 0; part < 3; part++)
      bits = bits * 256 + (part < group.size() ? static_cast<unsigned char>(group[part]) : 0U);
    for (std::size_t part = 0; part < 4; part++)
      text += part <= group.size() ? digits[(bits >> (18 - 6 * part)) % 64] : '=';
  }
  return text;
}

} // namespace

void RecordingFeed::keepRecording() {
  if (services_.recorder != nullptr && services_.recorder->services() != nullptr) return;
  RecorderOptions options;
  options.nameOf = nameOf_;
  static_cast<void>(Recorder::start(services_, std::move(options), true));
}

void RecordingFeed::include(const Agent& agent) {
  if (!agent || services_.recorder == nullptr) return;
  included_.erase(std::remove_if(included_.begin(), included_.end(), [](const Agent& each) { return !each; }),
                  included_.end());
  if (stateOf(agent).tape == nullptr) included_.push_back(agent);
  services_.recorder->add(agent);
}

Value RecordingFeed::since(double position, double firstSource) const {
  Value sources = Value::list();
  Value answer;
  if (services_.recorder == nullptr) return answer.add("from", 0).add("data", "").add("sources", sources);
  Logbook& logbook = services_.recorder->logbook;
  const std::uint64_t last = logbook.ring.position();
  std::uint64_t from = logbook.oldestPosition();
  if (position >= static_cast<double>(from) && position <= static_cast<double>(last))
    from = static_cast<std::uint64_t>(position);
  std::uint64_t to = last - from < limits::recordingSize ? last : from + limits::recordingSize;
  std::size_t size = 0;
  for (const KeptSource& source : logbook.keptSources()) {
    if (static_cast<double>(source.number) < firstSource) continue;
    // No record may come before the source that it names.
    if (size >= limits::recordingSize) to = from;
    else sources.push(Value().add("number", source.number).add("text", *source.text));
    size += source.text->size();
  }
  return answer.add("from", from)
      .add("data", base64Of(logbook.ring.between(from, to)))
      .add("sources", std::move(sources));
}

void RecordingFeed::end() {
  const std::shared_ptr<Recorder> recorder = services_.recorder;
  if (recorder == nullptr) return;
  if (recorder->isForEditor()) recorder->stop();
  for (const Agent& agent : std::exchange(included_, {})) recorder->remove(agent);
}

} // namespace sortie::detail

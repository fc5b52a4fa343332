#include "../recorder/flight_file.h"

#include "../recorder/ring.h"

namespace sortie::detail {

std::string flightFile(const std::vector<KeptSource>& sources, std::string_view records) {
  constexpr std::size_t frameSize = 1024;
  // More than a record's kind and two counts can take.
  constexpr std::size_t headingRoom = 32;
  std::string content;
  for (const KeptSource& source : sources) {
    Ring heading(headingRoom, 0);
    heading.begin(Record::source).count(source.number).count(source.text->size());
    content.append(heading.between(0, heading.position())).append(*source.text);
  }
  content += records;
  // FINISH is a zero, like the padding after it.
  content.append(frameSize - content.size() % frameSize, '\0');

  std::string file = "sortie.flight 1\n";
  file.reserve(file.size() + content.size() / frameSize * (frameSize + 4));
  std::uint32_t checksum = 0x811c9dc5U;
  for (std::size_t start = 0; start < content.size(); start += frameSize) {
    const std::string_view frame = std::string_view(content).substr(start, frameSize);
    for (const char letter : frame) checksum = (checksum ^ static_cast<unsigned char>(letter)) * 0x01000193U;
    file += frame;
    for (const unsigned shift : {0U, 8U, 16U, 24U}) file += static_cast<char>((checksum >> shift) & 0xFFU);
  }
  return file;
}

} // namespace sortie::detail

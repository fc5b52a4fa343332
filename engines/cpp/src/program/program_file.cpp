#include "../program/program_file.h"

#include "../common/limits.h"
#include "../common/text.h"
#include "../maths/exact.h"

#include <cstring>

namespace sortie::detail {
namespace {

/// Empty at the end.
std::string_view takeWord(std::string_view& text) {
  const auto isSpace = [](char letter) { return letter == ' ' || (letter >= '\t' && letter <= '\r'); };
  while (!text.empty() && isSpace(text[0])) text.remove_prefix(1);
  std::size_t length = 0;
  while (length < text.size() && !isSpace(text[length])) length++;
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

/// 32-bit FNV-1a over the words, each followed by one space. It tells a damaged file; it is no defence against forgery.
std::string checksumOf(std::string_view text) {
  std::uint32_t hash = 0x811c9dc5U;
  for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
    for (const char letter : word) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x01000193U;
    hash = (hash ^ 32U) * 0x01000193U;
  }
  return std::to_string(hash);
}

bool readHex(std::string_view digits, std::size_t count, std::uint64_t& bits) {
  bits = 0;
  for (const char digit : digits) {
    if (hexDigit(digit) < 0) return false;
    bits = bits * 16 + static_cast<std::uint64_t>(hexDigit(digit));
  }
  return digits.size() == count;
}

bool readEncodedText(std::string_view encoded, Value& value) {
  std::string text;
  for (std::size_t at = 0; at < encoded.size(); at++) {
    std::uint64_t byte = static_cast<unsigned char>(encoded[at]);
    if (byte == '%') {
      if (!readHex(encoded.substr(at + 1, 2), 2, byte)) return false;
      at += 2;
    }
    text += static_cast<char>(byte);
  }
  value = text;
  return true;
}

bool readWords(std::string_view& text, Value& value, int depth);

bool readHolder(std::string_view& text, std::string_view count, Value& holder, int depth) {
  double length = 0;
  if (depth >= limits::jsonDepth || !takeNumber(count, length) || !count.empty() || length != toUint32(length))
    return false;
  for (std::uint32_t left = toUint32(length); left > 0; left--) {
    Value key;
    Value item;
    if (holder.isObject() && !(readWords(text, key, depth + 1) && key.isText())) return false;
    if (!readWords(text, item, depth + 1)) return false;
    if (holder.isObject()) holder.add(key.asText(), std::move(item));
    else holder.push(std::move(item));
  }
  return true;
}

bool readWords(std::string_view& text, Value& value, int depth) {
  std::string_view word = takeWord(text);
  if (word.empty()) return false;
  if (word[0] == '\'') return readEncodedText(word.substr(1), value);
  if (word[0] == '[') return readHolder(text, word.substr(1), value = Value::list(), depth);
  if (word[0] == '{') return readHolder(text, word.substr(1), value = Value::object(), depth);
  double number = 0;
  std::uint64_t bits = 0;
  if (word == "true" || word == "false") value = word == "true";
  else if (word == "null") value = nullptr;
  else if (word[0] == '#' && readHex(word.substr(1), 16, bits)) {
    std::memcpy(&number, &bits, sizeof number);
    value = number;
  } else if (takeNumber(word, number) && word.empty()) value = number;
  else return false;
  return true;
}

} // namespace

Result<ProgramFile> readProgramFile(std::string_view text) {
  if (text.substr(0, 3) == "\xEF\xBB\xBF") text.remove_prefix(3);
  // Engines often hand a file over with a zero at its end.
  while (!text.empty() && text.back() == '\0') text.remove_suffix(1);
  if (text.empty()) return Error{"The text of the programs is empty. Check that programs.txt was found and read."};
  if (takeWord(text) != "sortie.programs") {
    return Error{"These are not Sortie programs. Give the text of the programs.txt that \"sortie export\" writes."};
  }
  const std::string_view version = takeWord(text);
  if (version != "1") {
    return Error{join({"The programs have version ", version.substr(0, 20),
                       ", and this runtime reads 1. Export them with the same Sortie."})};
  }
  const std::string_view checksum = takeWord(text);
  const Error damaged{"The programs are damaged or cut off. Export them again."};
  Value whole;
  if (checksum != checksumOf(text) || !readWords(text, whole, 0) || !takeWord(text).empty()) return damaged;

  ProgramFile file;
  const Value& programs = whole["programs"];
  file.dimensions = whole["dimensions"].asNumber() == 3 ? 3 : 2;
  if (!programs.isObject()) return damaged;
  for (std::size_t index = 0; index < programs.size(); index++) {
    Result<Program> program = readProgram(programs[index]);
    if (!program) return Error{program.error()};
    if (program->name != programs.keyAt(index) || program->dimensions != file.dimensions) return damaged;
    file.programs.push_back(std::move(*program));
  }
  for (std::size_t index = 0; index < whole.size(); index++) {
    if (whole.keyAt(index) != "programs") file.contents.add(whole.keyAt(index), whole[index]);
  }
  return file;
}

} // namespace sortie::detail

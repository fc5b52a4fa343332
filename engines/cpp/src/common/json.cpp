// Reading and writing JSON, for saves and the link.
#include "../common/limits.h"
#include "../common/text.h"
#include "../maths/exact.h"
#include "sortie/value.h"

namespace sortie {
namespace detail {
namespace {

constexpr std::string_view replacementCharacter = "\xEF\xBF\xBD";
constexpr std::string_view escapeLetters = "\"\\/bfnrt";
constexpr std::string_view escapedLetters = "\"\\/\b\f\n\r\t";

void appendUtf8(std::string& text, unsigned code) {
  if (code >= 0xD800 && code < 0xE000) code = 0xFFFD;
  unsigned following = 0;
  for (const unsigned limit : {0x80U, 0x800U, 0x10000U}) following += code >= limit ? 1U : 0U;
  constexpr unsigned leads[] = {0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(leads[following] | (code >> (6 * following)));
  while (following-- > 0) text += static_cast<char>(0x80U | ((code >> (6 * following)) & 0x3FU));
}

/// How many bytes the character at the start of `text` takes, or 0 if it is not UTF-8.
std::size_t characterLength(std::string_view text) {
  const auto byte = [&](std::size_t at) -> unsigned {
    return at < text.size() ? static_cast<unsigned char>(text[at]) : 0U;
  };
  const unsigned lead = byte(0);
  if (lead < 0x80) return 1;
  const std::size_t length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  const bool isTooLow = lead < 0xC2 || (lead == 0xE0 && byte(1) < 0xA0) || (lead == 0xF0 && byte(1) < 0x90);
  const bool isTooHigh = lead > 0xF4 || (lead == 0xED && byte(1) > 0x9F) || (lead == 0xF4 && byte(1) > 0x8F);
  for (std::size_t at = 1; at < length; at++) {
    if ((byte(at) & 0xC0U) != 0x80) return 0;
  }
  return isTooLow || isTooHigh ? 0 : length;
}

class JsonReader {
public:
  explicit JsonReader(std::string_view json) : rest_(json), size_(json.size()) {}

  Result<Value> readAll() {
    take("\xEF\xBB\xBF");
    Value value;
    if (read(value, 0) && atEnd()) return value;
    if (isTooDeep_) return Error{join({"it is nested over ", std::to_string(limits::jsonDepth), " deep"})};
    return Error{join({"it is not JSON, at byte ", std::to_string(size_ - rest_.size())})};
  }

private:
  bool atEnd() {
    while (!rest_.empty() && (rest_[0] == ' ' || rest_[0] == '\n' || rest_[0] == '\r' || rest_[0] == '\t'))
      rest_.remove_prefix(1);
    return rest_.empty();
  }

  bool take(std::string_view word) {
    if (atEnd() || rest_[0] != word[0] || rest_.substr(0, word.size()) != word) return false;
    rest_.remove_prefix(word.size());
    return true;
  }

  bool read(Value& value, int depth) {
    if (take("[")) return readItems(value = Value::list(), "]", depth);
    if (take("{")) return readItems(value = Value::object(), "}", depth);
    std::string text;
    double number = 0;
    if (take("\"")) {
      if (!readText(text)) return false;
      value = text;
    } else if (take("true")) value = true;
    else if (take("false")) value = false;
    else if (take("null")) value = nullptr;
    else if (takeNumber(rest_, number)) value = number;
    else return false;
    return true;
  }

  bool readItems(Value& holder, std::string_view closer, int depth) {
    isTooDeep_ = depth >= limits::jsonDepth;
    if (isTooDeep_) return false;
    if (take(closer)) return true;
    do {
      std::string key;
      Value item;
      if (holder.isObject() && !(take("\"") && readText(key) && take(":"))) return false;
      if (!read(item, depth + 1)) return false;
      if (holder.isObject()) holder.add(key, std::move(item));
      else holder.push(std::move(item));
    } while (take(","));
    return take(closer);
  }

  /// The number of a `\u` escape at the start of what is left, or -1.
  int peekUnit() const {
    if (rest_.size() < 6 || rest_.substr(0, 2) != "\\u") return -1;
    int unit = 0;
    for (const char digit : rest_.substr(2, 4)) {
      if (hexDigit(digit) < 0) return -1;
      unit = unit * 16 + hexDigit(digit);
    }
    return unit;
  }

  bool readEscape(std::string& text) {
    int code = peekUnit();
    if (code < 0) {
      const std::size_t place = rest_.size() < 2 ? std::string_view::npos : escapeLetters.find(rest_[1]);
      if (place == std::string_view::npos) return false;
      text += escapedLetters[place];
      rest_.remove_prefix(2);
      return true;
    }
    rest_.remove_prefix(6);
    const int low = peekUnit();
    if (code >= 0xD800 && code < 0xDC00 && low >= 0xDC00 && low < 0xE000) {
      code = 0x10000 + (code - 0xD800) * 0x400 + (low - 0xDC00);
      rest_.remove_prefix(6);
    }
    appendUtf8(text, static_cast<unsigned>(code));
    return true;
  }

  bool readText(std::string& text) {
    while (!rest_.empty() && static_cast<unsigned char>(rest_[0]) >= 0x20) {
      const char letter = rest_[0];
      if (letter == '\\') {
        if (!readEscape(text)) return false;
        continue;
      }
      rest_.remove_prefix(1);
      if (letter == '"') return true;
      text += letter;
    }
    return false;
  }

  std::string_view rest_;
  std::size_t size_;
  bool isTooDeep_ = false;
};

/// Bytes that are not UTF-8 are replaced, since a WebSocket would refuse the whole message.
void writeText(std::string_view text, std::string& json) {
  json += '"';
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text[0]);
    const std::size_t length = characterLength(text);
    if (byte < 0x20 || byte == '"' || byte == '\\') {
      const std::size_t place = escapedLetters.find(text[0]);
      json += '\\';
      if (place != std::string_view::npos) json += escapeLetters[place];
      else json.append(byte < 0x10 ? "u000" : "u001") += "0123456789abcdef"[byte % 16];
    } else {
      json += length > 0 ? text.substr(0, length) : replacementCharacter;
    }
    text.remove_prefix(length > 0 ? length : 1);
  }
  json += '"';
}

void writeJson(const Value& value, std::string& json) {
  if (value.isText()) writeText(value.asText(), json);
  else if (value.isBoolean()) json += value.asBoolean() ? "true" : "false";
  else if (value.isList() || value.isObject()) {
    json += value.isList() ? '[' : '{';
    for (std::size_t index = 0; index < value.size(); index++) {
      if (index > 0) json += ',';
      if (value.isObject()) {
        writeText(value.keyAt(index), json);
        json += ':';
      }
      writeJson(value[index], json);
    }
    json += value.isList() ? ']' : '}';
  } else json += std::isfinite(value.asNumber(notANumber)) ? numberToText(value.asNumber()) : "null";
}

} // namespace
} // namespace detail

Result<Value> Value::fromJson(std::string_view json) { return detail::JsonReader(json).readAll(); }

std::string Value::toJson() const {
  std::string json;
  detail::writeJson(*this, json);
  return json;
}

} // namespace sortie

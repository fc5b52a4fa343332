#include "../common/text.h"

#include "../maths/exact.h"

#include <cstdio>
#include <cstdlib>

namespace sortie::detail {
namespace {

/// The C library's decimal point follows the locale, so it is never shown one.
double scaled(const std::string& digits, long long exponent) {
  return std::strtod((digits + 'e' + std::to_string(exponent)).c_str(), nullptr);
}

/// The digits of a number above 0, and how many places from their start the decimal point lies.
std::string digitsOf(double number, int& point) {
  std::string digits;
  for (int count = 15; count <= 17; count++) {
    char buffer[48];
    static_cast<void>(std::snprintf(buffer, sizeof buffer, "%.*e", count - 1, number));
    const char* at = buffer;
    for (digits.clear(); *at != 'e'; at++) {
      if (isDigit(*at)) digits += *at;
    }
    point = static_cast<int>(std::strtol(at + 1, nullptr, 10)) + 1;
    if (scaled(digits, point - count) == number) break;
  }
  digits.erase(digits.find_last_not_of('0') + 1);
  return digits;
}

std::string_view takeDigits(std::string_view& text) {
  std::size_t count = 0;
  while (count < text.size() && isDigit(text[count])) count++;
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

bool takeLetter(std::string_view& text, char letter) {
  if (text.empty() || text[0] != letter) return false;
  text.remove_prefix(1);
  return true;
}

/// Levenshtein's, whatever the case of ASCII letters.
std::size_t editDistance(std::string_view a, std::string_view b) {
  const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
  std::vector<std::size_t> row(b.size() + 1);
  for (std::size_t j = 0; j < row.size(); j++) row[j] = j;
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); j++) {
      const std::size_t replaced = diagonal + (lower(letter) == lower(b[j]) ? 0U : 1U);
      diagonal = row[j + 1];
      const std::size_t added = (row[j] < diagonal ? row[j] : diagonal) + 1;
      row[j + 1] = replaced < added ? replaced : added;
    }
  }
  return row.back();
}

} // namespace

std::string join(std::initializer_list<std::string_view> parts) {
  std::string whole;
  for (const std::string_view part : parts) whole += part;
  return whole;
}

std::string inQuotes(std::string_view text) { return join({"\"", text, "\""}); }

int hexDigit(char letter) {
  if (isDigit(letter)) return letter - '0';
  if (letter >= 'a' && letter <= 'f') return letter - 'a' + 10;
  return letter >= 'A' && letter <= 'F' ? letter - 'A' + 10 : -1;
}

std::string numberToText(double number) {
  if (std::isnan(number)) return "NaN";
  if (number < 0) return '-' + numberToText(-number);
  if (number == infinity) return "Infinity";
  if (number <= largestSafeInteger && isInteger(number)) return std::to_string(static_cast<long long>(number));
  int point = 0;
  std::string digits = digitsOf(number, point);
  if (point > 21 || point <= -6) {
    if (digits.size() > 1) digits.insert(1, 1, '.');
    return digits + (point > 0 ? "e+" : "e") + std::to_string(point - 1);
  }
  if (point <= 0) return "0." + std::string(static_cast<std::size_t>(-point), '0') + digits;
  const auto whole = static_cast<std::size_t>(point);
  return whole < digits.size() ? digits.insert(whole, 1, '.') : digits.append(whole - digits.size(), '0');
}

bool takeNumber(std::string_view& text, double& number) {
  const bool isNegative = takeLetter(text, '-');
  const std::string_view whole = takeDigits(text);
  if (whole.empty() || (whole[0] == '0' && whole.size() > 1)) return false;
  const bool hasFraction = takeLetter(text, '.');
  const std::string_view fraction = hasFraction ? takeDigits(text) : std::string_view();
  if (hasFraction && fraction.empty()) return false;
  long long exponent = 0;
  if (takeLetter(text, 'e') || takeLetter(text, 'E')) {
    const bool isSmall = !takeLetter(text, '+') && takeLetter(text, '-');
    const std::string_view digits = takeDigits(text);
    if (digits.empty()) return false;
    for (const char digit : digits) exponent = exponent < 1000000000 ? exponent * 10 + (digit - '0') : exponent;
    if (isSmall) exponent = -exponent;
  }
  if (!hasFraction && exponent == 0 && whole.size() <= 15) {
    number = 0;
    for (const char digit : whole) number = number * 10 + (digit - '0');
  } else {
    number = scaled(join({whole, fraction}), exponent - static_cast<long long>(fraction.size()));
  }
  if (isNegative) number = -number;
  return true;
}

bool comesBefore(std::string_view a, std::string_view b) {
  // UTF-8 sorts alike, except that U+E000 to U+FFFF must follow the characters that take two units.
  const auto rank = [](char letter) {
    const int byte = static_cast<unsigned char>(letter);
    return byte == 0xEE || byte == 0xEF ? byte + 0x100 : byte;
  };
  for (std::size_t at = 0; at < a.size() && at < b.size(); at++) {
    if (a[at] != b[at]) return rank(a[at]) < rank(b[at]);
  }
  return a.size() < b.size();
}

std::string didYouMean(std::string_view name, const std::vector<std::string>& candidates) {
  constexpr std::size_t longestName = 64;
  std::string hint;
  std::size_t fewest = (name.size() > 6 ? name.size() / 3 : 2) + 1;
  for (const std::string& candidate : candidates) {
    if (name.size() > longestName || candidate.size() > longestName) continue;
    const std::size_t edits = editDistance(name, candidate);
    if (edits >= fewest || (edits >= name.size() && edits >= candidate.size())) continue;
    hint = join({" Did you mean ", inQuotes(candidate), "?"});
    fewest = edits;
  }
  return hint;
}

int placeAmong(std::string_view name, std::initializer_list<std::string_view> names) {
  int place = 0;
  for (const std::string_view each : names) {
    if (each == name) return place;
    place++;
  }
  return -1;
}

} // namespace sortie::detail

// Texts and numbers, none of it by the locale.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace sortie::detail {

std::string join(std::initializer_list<std::string_view> parts);
std::string inQuotes(std::string_view text);

inline bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
/// -1 if it is no hexadecimal digit.
int hexDigit(char letter);

/// As JavaScript writes it, in digits that read back as the same bits.
std::string numberToText(double number);
/// Takes a number in JSON's form from the start of `text`. False if there is none.
bool takeNumber(std::string_view& text, double& number);

/// By UTF-16 code unit, as the other runtimes sort.
bool comesBefore(std::string_view a, std::string_view b);

/// A sentence to append to a message, with its leading space, or nothing.
std::string didYouMean(std::string_view name, const std::vector<std::string>& candidates);

/// Where `name` stands in `names`, or -1.
int placeAmong(std::string_view name, std::initializer_list<std::string_view> names);

} // namespace sortie::detail

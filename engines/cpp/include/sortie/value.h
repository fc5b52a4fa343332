#pragma once

#include "sortie/result.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace sortie {

/// The number by which the game knows something, from 1 to 2^53 - 1. 0 is nobody.
using Entity = std::int64_t;

/// In metres. `z` is the height, and is 0 unless the project has three dimensions.
struct Point {
  double x = 0;
  double y = 0;
  double z = 0;
};

enum class ValueType : std::uint8_t { number, boolean, text, point, entity };

/// Anything that JSON can hold: a variable's value, a level, a save. Text is UTF-8.
/// Asking for a part that is missing, or of another kind, gives an empty one.
class Value {
public:
  enum class Kind : std::uint8_t { null, boolean, number, text, list, object };

  Value() = default;
  Value(std::nullptr_t) {}
  template <class Number, std::enable_if_t<std::is_arithmetic_v<Number>, int> = 0>
  Value(Number number)
      : kind_(std::is_same_v<Number, bool> ? Kind::boolean : Kind::number), number_(static_cast<double>(number)) {}
  Value(const char* text);
  Value(std::string_view text);
  Value(const std::string& text);
  /// A list of x, y and, unless it is 0, z.
  Value(const Point& point);
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(Value other) noexcept;
  ~Value();

  static Value list(std::vector<Value> items = {});
  static Value object();
  static Result<Value> fromJson(std::string_view json);
  /// A number that is not finite is written as null.
  std::string toJson() const;

  Kind kind() const { return kind_; }
  bool isNull() const { return kind_ == Kind::null; }
  bool isBoolean() const { return kind_ == Kind::boolean; }
  bool isNumber() const { return kind_ == Kind::number; }
  bool isText() const { return kind_ == Kind::text; }
  bool isList() const { return kind_ == Kind::list; }
  bool isObject() const { return kind_ == Kind::object; }

  bool asBoolean() const;
  double asNumber(double otherwise = 0) const { return isNumber() ? number_ : otherwise; }
  const std::string& asText() const;
  Point asPoint() const;
  Entity asEntity() const;

  /// Of a list, its items; of an object, the values of its fields, in order.
  std::size_t size() const;
  const Value* begin() const;
  const Value* end() const;
  const Value& operator[](std::size_t index) const;

  const std::string& keyAt(std::size_t index) const;
  const Value* find(std::string_view key) const;
  const Value& operator[](std::string_view key) const;

  /// Adds an item to a list. Anything else first becomes an empty list.
  Value& push(Value item);
  /// Adds a field that an object does not have yet. Anything else first becomes an empty object.
  Value& add(std::string_view key, Value field);

  /// Replaces the field of that name, or else adds it.
  Value& set(std::string_view key, Value field);

  bool operator==(const Value& other) const;
  bool operator!=(const Value& other) const { return !(*this == other); }

private:
  struct Parts;
  Parts& become(Kind wanted);

  Kind kind_ = Kind::null;
  double number_ = 0;
  /// Owned. Only texts, lists and objects have any, so that a number stays small.
  Parts* parts_ = nullptr;
};

} // namespace sortie

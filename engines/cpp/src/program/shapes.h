// What a variable can hold, and how that lies in slots.
#pragma once

#include "sortie/value.h"

namespace sortie::detail {

class Texts;

struct Shape {
  enum class Form : std::uint8_t { single, list, tally };

  Shape() = default;
  Shape(ValueType type, int projectDimensions) : item(type), dimensions(projectDimensions) {}

  /// From the `type`, `of` and `capacity` of a variable in a program or a save. False if they name none.
  bool read(const Value& variable, int projectDimensions);

  bool isCollection() const { return form != Form::single; }
  bool is(ValueType type) const { return !isCollection() && item == type; }
  /// Whether one can stand for the other, but for its capacity.
  bool isSameKind(const Shape& other) const { return form == other.form && item == other.item; }
  /// How many numbers an item is.
  int itemSize() const;
  /// How many slots it takes. A list is its length, and then its items.
  int width() const { return isCollection() ? 1 + capacity * itemSize() : itemSize(); }
  const char* typeName() const;
  /// For messages: "must be ...".
  std::string words() const;

  bool accepts(const Value& value) const;
  /// Of too many items, as after a change of capacity, the last are kept.
  void store(double* slots, const Value& value, Texts& texts) const;
  Value load(const double* slots, const Texts& texts) const;
  /// Of the list that lies at `slots`. It is within the capacity, whatever a damaged program has written there.
  int lengthAt(const double* slots) const;

  Form form = Form::single;
  /// The type of a list's items, of a tally's entities, or else its own.
  ValueType item = ValueType::number;
  /// Whether the declaration names its items' type, as a save then does too.
  bool hasOf = false;
  int capacity = 0;
  int dimensions = 2;
};

const char* nameOfType(ValueType type);
bool readType(const Value& name, ValueType& type);

} // namespace sortie::detail

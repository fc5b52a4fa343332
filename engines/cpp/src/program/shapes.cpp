#include "../program/shapes.h"

#include "../agents/texts.h"
#include "../common/text.h"
#include "../maths/exact.h"

namespace sortie::detail {
namespace {

constexpr int usualCapacity = 16;

bool isFiniteNumber(const Value& value) { return std::isfinite(value.asNumber(notANumber)); }

bool isPointOf(const Value& value, int dimensions) {
  const bool hasHeight = dimensions == 3 && value.size() == 3 && isFiniteNumber(value[2]);
  return value.isList() && (value.size() == 2 || hasHeight) && isFiniteNumber(value[0]) && isFiniteNumber(value[1]);
}

bool isEntityValue(const Value& value) {
  return value.isNull() || (isInteger(value.asNumber()) && value.asNumber() > 0);
}

bool acceptsItem(const Shape& shape, const Value& value) {
  if (shape.form == Shape::Form::tally) return isPointOf(value, 2) && isEntityValue(value[0]);
  switch (shape.item) {
  case ValueType::number: return isFiniteNumber(value);
  case ValueType::boolean: return value.isBoolean();
  case ValueType::text: return value.isText();
  case ValueType::point: return isPointOf(value, shape.dimensions);
  case ValueType::entity: break;
  }
  return isEntityValue(value);
}

void storeItem(const Shape& shape, double* slots, const Value& value, Texts& texts) {
  if (shape.itemSize() > 1) {
    for (int part = 0; part < shape.itemSize(); part++) slots[part] = value[static_cast<std::size_t>(part)].asNumber();
  } else if (shape.item == ValueType::text) *slots = texts.numberOf(value.asText());
  else *slots = value.asBoolean() ? 1 : value.asNumber();
}

Value loadItem(const Shape& shape, const double* slots, const Texts& texts) {
  if (shape.itemSize() > 1) return Value::list(std::vector<Value>(slots, slots + shape.itemSize()));
  if (shape.item == ValueType::text) return texts.textOf(*slots);
  if (shape.item == ValueType::boolean) return *slots != 0;
  return shape.item == ValueType::entity && (*slots == 0 || std::isnan(*slots)) ? Value() : Value(*slots);
}

} // namespace

const char* nameOfType(ValueType type) {
  constexpr const char* names[] = {"number", "boolean", "text", "point", "entity"};
  return names[static_cast<int>(type)];
}

bool readType(const Value& name, ValueType& type) {
  const int place = placeAmong(name.asText(), {"number", "boolean", "text", "point", "entity"});
  if (place >= 0) type = static_cast<ValueType>(place);
  return place >= 0;
}

bool Shape::read(const Value& variable, int projectDimensions) {
  *this = Shape(ValueType::number, projectDimensions);
  form = static_cast<Form>(1 + placeAmong(variable["type"].asText(), {"list", "tally"}));
  if (!isCollection()) return readType(variable["type"], item);
  capacity = toInt32(variable["capacity"].asNumber(usualCapacity));
  hasOf = variable.find("of") != nullptr;
  const bool isKnown = !hasOf || readType(variable["of"], item);
  if (form == Form::tally) item = ValueType::entity;
  return isKnown;
}

int Shape::itemSize() const {
  if (form == Form::tally) return 2;
  return item == ValueType::point ? dimensions : 1;
}

const char* Shape::typeName() const {
  if (!isCollection()) return nameOfType(item);
  return form == Form::list ? "list" : "tally";
}

std::string Shape::words() const {
  constexpr const char* names[] = {"a number", "true or false", "text", "a point", "an entity"};
  const char* each = form == Form::tally ? "[entity, number], for another entity each" : names[static_cast<int>(item)];
  if (!isCollection()) return each;
  return join({"a list of at most ", std::to_string(capacity), capacity == 1 ? " item" : " items", ", each ", each});
}

bool Shape::accepts(const Value& value) const {
  if (!isCollection()) return acceptsItem(*this, value);
  if (!value.isList() || value.size() > static_cast<std::size_t>(capacity)) return false;
  for (std::size_t place = 0; place < value.size(); place++) {
    if (!acceptsItem(*this, value[place])) return false;
    for (std::size_t earlier = 0; form == Form::tally && earlier < place; earlier++) {
      if (value[earlier][0] == value[place][0]) return false;
    }
  }
  return true;
}

void Shape::store(double* slots, const Value& value, Texts& texts) const {
  if (!isCollection()) {
    storeItem(*this, slots, value, texts);
    return;
  }
  const auto most = static_cast<std::size_t>(capacity);
  const std::size_t first = value.size() > most ? value.size() - most : 0;
  *slots++ = static_cast<double>(value.size() - first);
  for (std::size_t place = first; place < value.size(); place++, slots += itemSize())
    storeItem(*this, slots, value[place], texts);
}

Value Shape::load(const double* slots, const Texts& texts) const {
  if (!isCollection()) return loadItem(*this, slots, texts);
  Value items = Value::list();
  for (int left = lengthAt(slots++); left > 0; left--, slots += itemSize()) items.push(loadItem(*this, slots, texts));
  return items;
}

int Shape::lengthAt(const double* slots) const {
  if (!(*slots > 0)) return 0;
  return *slots < capacity ? static_cast<int>(*slots) : capacity;
}

} // namespace sortie::detail

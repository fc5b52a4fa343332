#include "sortie/value.h"

#include "../maths/exact.h"

namespace sortie {

struct Value::Parts {
  std::string text;
  std::vector<Value> items;
  std::vector<std::string> keys;
};

namespace {

const Value& missingValue() {
  static const Value missing;
  return missing;
}

const std::string& emptyText() {
  static const std::string empty;
  return empty;
}

} // namespace

Value::Value(const char* text) : Value(std::string_view(text != nullptr ? text : "")) {}

Value::Value(std::string_view text) { become(Kind::text).text = text; }

Value::Value(const std::string& text) : Value(std::string_view(text)) {}

Value::Value(const Point& point) {
  push(point.x).push(point.y);
  if (point.z != 0) push(point.z);
}

Value::Value(const Value& other)
    : kind_(other.kind_), number_(other.number_), parts_(other.parts_ != nullptr ? new Parts(*other.parts_) : nullptr) {
}

Value::Value(Value&& other) noexcept
    : kind_(std::exchange(other.kind_, Kind::null)), number_(other.number_),
      parts_(std::exchange(other.parts_, nullptr)) {}

Value& Value::operator=(Value other) noexcept {
  std::swap(kind_, other.kind_);
  std::swap(number_, other.number_);
  std::swap(parts_, other.parts_);
  return *this;
}

Value::~Value() { delete parts_; }

Value::Parts& Value::become(Kind wanted) {
  if (kind_ == wanted) return *parts_;
  delete parts_;
  kind_ = wanted;
  number_ = 0;
  parts_ = new Parts();
  return *parts_;
}

Value Value::list(std::vector<Value> items) {
  Value made;
  made.become(Kind::list).items = std::move(items);
  return made;
}

Value Value::object() {
  Value made;
  made.become(Kind::object);
  return made;
}

bool Value::asBoolean() const { return isBoolean() && number_ != 0; }

const std::string& Value::asText() const { return isText() ? parts_->text : emptyText(); }

Point Value::asPoint() const { return {(*this)[0].asNumber(), (*this)[1].asNumber(), (*this)[2].asNumber()}; }

Entity Value::asEntity() const { return detail::toEntity(asNumber()); }

std::size_t Value::size() const { return parts_ != nullptr ? parts_->items.size() : 0; }

const Value* Value::begin() const { return parts_ != nullptr ? parts_->items.data() : nullptr; }

const Value* Value::end() const { return begin() + size(); }

const Value& Value::operator[](std::size_t index) const {
  return index < size() ? parts_->items[index] : missingValue();
}

const std::string& Value::keyAt(std::size_t index) const {
  return isObject() && index < size() ? parts_->keys[index] : emptyText();
}

const Value* Value::find(std::string_view key) const {
  // Of two fields with one name the last counts, as in JavaScript.
  for (std::size_t index = isObject() ? size() : 0; index-- > 0;) {
    if (parts_->keys[index] == key) return &parts_->items[index];
  }
  return nullptr;
}

const Value& Value::operator[](std::string_view key) const {
  const Value* found = find(key);
  return found != nullptr ? *found : missingValue();
}

Value& Value::push(Value item) {
  become(Kind::list).items.push_back(std::move(item));
  return *this;
}

Value& Value::add(std::string_view key, Value field) {
  become(Kind::object).keys.emplace_back(key);
  parts_->items.push_back(std::move(field));
  return *this;
}

Value& Value::set(std::string_view key, Value field) {
  const Value* known = find(key);
  if (known == nullptr) return add(key, std::move(field));
  parts_->items[static_cast<std::size_t>(known - begin())] = std::move(field);
  return *this;
}

bool Value::operator==(const Value& other) const {
  if (kind_ != other.kind_) return false;
  if (parts_ == nullptr) return isNull() || number_ == other.number_;
  return parts_->text == other.parts_->text && parts_->keys == other.parts_->keys &&
         parts_->items == other.parts_->items;
}

} // namespace sortie

// The operations on lists and tallies. The first argument of each is the variable's number.
#include "../agents/operations.h"
#include "../agents/population.h"

#include <algorithm>

namespace sortie::detail {
namespace {

/// One list, wherever it lies: its length, and then its items. A tally's items are an entity and its number.
class List {
public:
  List(double* numbers, const Shape& shape)
      : numbers_(numbers), capacity_(shape.capacity), size_(shape.itemSize()),
        keySize_(shape.form == Shape::Form::tally ? 1 : size_), length_(shape.lengthAt(numbers)) {}

  int length() const { return length_; }

  // NOLINTNEXTLINE(readability-make-member-function-const): all the operations have one type.
  void count(double* v) { v[0] = length_; }
  void contains(double* v) { v[0] = find(v + 1) >= 0 ? 1 : 0; }
  void clear(double* /*v*/) { resize(0); }
  void highest(double* v) { v[0] = length_ == 0 ? 0 : *at(findExtreme(1)); }

  void item(double* v) {
    if (v[1] >= 1 && v[1] < length_ + 1) std::copy_n(at(static_cast<int>(v[1]) - 1), keySize_, v);
    else std::fill_n(v, keySize_, 0.0);
  }

  void amountOf(double* v) {
    const int place = find(v + 1);
    v[0] = place < 0 ? 0 : amountAt(place);
  }

  void append(double* v) {
    if (length_ >= capacity_) removeAt(0);
    std::copy_n(v + 1, size_, at(length_));
    resize(length_ + 1);
  }

  void remove(double* v) {
    const int before = length_;
    for (int place = length_ - 1; place >= 0; place--) {
      if (matches(place, v + 1)) removeAt(place);
    }
    v[0] = before - length_;
  }

  void tally(double* v) {
    const int place = find(v + 1);
    if (place >= 0) {
      amountAt(place) += v[2];
      return;
    }
    if (length_ >= capacity_) removeAt(findExtreme(-1));
    append(v);
  }

private:
  double* at(int place) const { return numbers_ + 1 + static_cast<std::ptrdiff_t>(place) * size_; }
  double& amountAt(int place) const { return at(place)[size_ - 1]; }
  bool matches(int place, const double* key) const { return std::equal(key, key + keySize_, at(place)); }
  void resize(int length) { *numbers_ = length_ = length; }

  /// The place of the first item that equals `key`, or -1.
  int find(const double* key) const {
    for (int place = 0; place < length_; place++) {
      if (matches(place, key)) return place;
    }
    return -1;
  }

  /// In a tally, the earliest place with the highest number, or with a `sign` of -1 the lowest.
  int findExtreme(double sign) const {
    int best = 0;
    for (int place = 1; place < length_; place++) {
      if (sign * amountAt(place) > sign * amountAt(best)) best = place;
    }
    return best;
  }

  void removeAt(int place) {
    std::copy(at(place + 1), at(length_), at(place));
    resize(length_ - 1);
  }

  double* numbers_;
  int capacity_;
  /// How many numbers an item is, and how many of those tell it from another.
  int size_;
  int keySize_;
  int length_;
};

template <void (List::*Work)(double*)> void onList(double* v, int /*count*/, Runner& run) {
  const LoadedVariable* variable = run.variableAt(v[0]);
  if (variable == nullptr || !variable->shape.isCollection()) return;
  Population& population = run.population();
  List list(variable->isShared() ? population.cellOf(run.state(), *variable).data() : run.slots() + variable->slot,
            population.shapeOf(*variable));
  run.burn(list.length() / 32);
  (list.*Work)(v);
}

constexpr NamedOperation listOperations[] = {
    {"count", onList<&List::count>},       {"contains", onList<&List::contains>}, {"item", onList<&List::item>},
    {"amountOf", onList<&List::amountOf>}, {"highest", onList<&List::highest>},   {"append", onList<&List::append>},
    {"remove", onList<&List::remove>},     {"clear", onList<&List::clear>},       {"tally", onList<&List::tally>},
};

} // namespace

Operation findListOperation(std::string_view name) { return findIn(listOperations, name); }

} // namespace sortie::detail

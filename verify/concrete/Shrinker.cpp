#include "verify/concrete/Shrinker.h"

#include "interpreter/machine/Elements.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace assay {

using llvm::APInt;

/// From the plainest up.
static llvm::SmallVector<APInt> plainValues(const Value &value) {
  llvm::SmallVector<APInt> values;
  const unsigned width = value.type.width();
  for (const int number : {0, 1, -1, 2, -2, 3, 4, 5, 8, 16})
    values.push_back(value.type.isFloat()
                         ? value.type.nearestFloat(number)
                         : APInt(width, number, /*isSigned=*/true, /*implicitTrunc=*/true));
  if (value.type.isNaN(value.bits))
    values.push_back(value.type.defaultNaN());
  if (!value.type.isFloat())
    for (unsigned bit = 5; bit < std::min(value.bits.getSignificantBits(), 65U); ++bit)
      values.push_back(APInt::getOneBitSet(width, bit));
  return values;
}

namespace {

class Shrinker {
public:
  Shrinker(Use &use, Referee &referee, DifferenceKind kind)
      : use(use), referee(referee), kind(kind) {}

  void shrink() {
    dropItems(use.calls);
    dropItems(use.choices);
    dropItems(use.externs);
    for (ExternValue &initial : use.externs)
      values.push_back(&initial.value);
    shrinkReplies(use.startUpReplies);
    for (Call &call : use.calls) {
      shrinkWrites(call.writes);
      addValues(call.arguments);
      shrinkReplies(call.replies);
    }

    for (Value *value : values)
      if (value->type.isArray())
        clearArray(*value);
    for (Value *value : values) {
      if (value->type.isArray()) {
        simplifyElements(*value);
        continue;
      }
      // A difference may need two values to be equal.
      const auto equals = llvm::filter_to_vector(values, [&](const Value *other) {
        return other->type == value->type && other->bits == value->bits;
      });
      if (equals.size() > 1 && equals.front() == value)
        simplify(equals);
      simplify(value);
      if (runsLeft <= 0)
        return;
    }
  }

private:
  bool stillDiffers() {
    if (runsLeft <= 0)
      return false;
    const Comparison comparison = referee.judge(use);
    // A long run counts as many.
    constexpr uint64_t usualFuel = 50'000;
    runsLeft -= static_cast<int64_t>(1 + referee.fuelSpent() / usualFuel);
    return comparison.agreement == Agreement::Differs && comparison.difference.kind == kind &&
           !referee.missedObject();
  }

  template <typename Item>
  void dropItems(std::vector<Item> &items) {
    std::vector<Item> all = std::exchange(items, {});
    if (all.empty() || stillDiffers())
      return;
    items = std::move(all);
    for (size_t index = items.size(); index-- > 0 && runsLeft > 0;) {
      Item item = std::move(items[index]);
      items.erase(items.begin() + index);
      if (!stillDiffers())
        items.insert(items.begin() + index, std::move(item));
    }
  }

  void simplify(llvm::ArrayRef<Value *> equals) {
    const Value original = *equals.front();
    const auto set = [&](const APInt &bits) {
      for (Value *value : equals)
        value->bits = bits;
    };
    for (const APInt &bits : plainValues(original)) {
      set(bits);
      if (bits == original.bits || stillDiffers())
        return;
    }
    set(original.bits);
  }

  /// Keeps the elements if the sides still differ with them.
  bool tryElements(Value &array, Elements elements) {
    std::shared_ptr<const Elements> old =
        std::exchange(array.elements, std::make_shared<Elements>(std::move(elements)));
    if (stillDiffers())
      return true;
    array.elements = std::move(old);
    return false;
  }

  /// Puts the background back in ever shorter stretches.
  void clearArray(Value &array) {
    const Value background = *array.elements->fill();
    if (!background.isPoison() && tryElements(array, Elements(Value::zero(background.type))))
      return;
    const std::vector<int64_t> positions = array.elements->changedPositions();
    for (size_t stretch = positions.size() / 2; stretch > 1; stretch /= 4)
      for (size_t first = 0; first < positions.size() && runsLeft > 0; first += stretch) {
        Elements elements = *array.elements;
        for (const int64_t position :
             llvm::ArrayRef(positions).drop_front(first).take_front(stretch))
          elements.set(position, background);
        if (!(elements == *array.elements))
          tryElements(array, std::move(elements));
      }
  }

  void simplifyElements(Value &array) {
    for (const int64_t position : array.elements->changedPositions()) {
      const Value original = array.elements->at(position);
      for (const APInt &bits : plainValues(original)) {
        if (runsLeft <= 0 || original.isPoison() || bits == original.bits)
          break;
        Elements elements = *array.elements;
        elements.set(position, Value{original.type, bits});
        if (tryElements(array, std::move(elements)))
          break;
      }
    }
  }

  void addValues(Data &data) {
    for (Datum &datum : data) {
      if (datum.form != Datum::Form::Pointer)
        values.push_back(&datum.value);
      else if (datum.view && datum.view->layout.base != 0)
        moveToStart(datum.view->layout);
    }
  }

  void moveToStart(core::ConcreteLayout &layout) {
    const core::ConcreteLayout original = layout;
    layout.end -= std::exchange(layout.base, 0);
    if (!stillDiffers())
      layout = original;
  }

  void shrinkWrites(std::vector<Write> &writes) {
    dropItems(writes);
    for (Write &write : writes)
      values.push_back(&write.value);
  }

  void shrinkReplies(std::vector<Reply> &replies) {
    dropItems(replies);
    for (Reply &reply : replies) {
      shrinkWrites(reply.writes);
      addValues(reply.results);
    }
  }

  Use &use;
  Referee &referee;
  DifferenceKind kind;
  /// Those in the parts of the use that stay.
  std::vector<Value *> values;
  int64_t runsLeft = 500;
};

} // namespace

void shrinkWitness(Use &use, Referee &referee) {
  const Comparison comparison = referee.judge(use);
  if (comparison.agreement != Agreement::Differs)
    return;
  use.calls.resize(comparison.difference.step);
  Shrinker(use, referee, comparison.difference.kind).shrink();
}

} // namespace assay

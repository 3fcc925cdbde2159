#include "verify/fingerprint/SymbolicRun.h"

#include "interpreter/machine/Value.h"

#include "llvm/ADT/SetOperations.h"

namespace assay::fingerprints {

using core::Instruction;
using core::Opcode;
using core::Taint;
using core::Word;

/// A set takes no more entries than this. Leaving one out can only make a proof fail.
constexpr size_t largestSet = 1 << 24;

Freedoms Freedoms::without(const Freedoms &other) const {
  return {poisons && !other.poisons, chooses && !other.chooses,
          llvm::set_difference(licences, other.licences)};
}

SymbolicRun::SymbolicRun(const Kernel &kernel, llvm::ArrayRef<core::Table> contents,
                         const Rules &rules, const SymbolicRun *input)
    : kernel(kernel), contents(contents), rules(rules), input(input), algebra(rules.laws),
      written(contents.size()) {
  for (const unsigned argument : llvm::seq<unsigned>(contents.size())) {
    overlaps.push_back(kernel.mayOverlapAnother(argument));
    isWritable.push_back(kernel.isWritable(argument));
  }
  watchesLoads = rules.ordersStores;
}

static uint64_t keyOf(const Instruction &instruction) {
  return fingerprint(uint64_t{instruction.op.operand.key()} << 32 | instruction.op.result.key(),
                     ~static_cast<uint64_t>(instruction.opcode));
}

// The output's arithmetic has no flag once it is lowered. So it counts as regrouped, unless the
// input makes the same step exactly.
bool SymbolicRun::mayRegroup(const Instruction &instruction, uint64_t exact) {
  if (instruction.mayRegroup)
    return true;
  if (input)
    return !input->exactSteps.contains(exact);
  if (exactSteps.size() < largestSet)
    exactSteps.insert(exact);
  return false;
}

// All users of one of the input's sums see one rounding, so the output must not have two.
void SymbolicRun::noteGrouping(const Instruction &instruction, const Word *frame, uint64_t result) {
  const auto identify = [&](core::Slot slot) {
    return algebra.identify({frame + slot, instruction.op.operand});
  };
  const auto [first, second] = std::minmax({identify(instruction.a), identify(instruction.b)});
  const uint64_t addend = instruction.opcode == Opcode::MultiplyAdd ? identify(instruction.c) : 0;
  if (!input || result == first || result == second || result == addend)
    return;
  const uint64_t parts = Algebra::combine(0, first, second, addend);
  groupsInTwoWays |=
      groupings.size() == largestSet || groupings.try_emplace(result, parts).first->second != parts;
}

uint64_t SymbolicRun::compute(const Instruction &instruction, const Word *frame) {
  using enum core::Primitive;
  const core::Operator &op = instruction.op;
  const auto run = [&](bool regroups) {
    const Operand lhs{frame + instruction.a, op.operand};
    const Operand rhs{frame + instruction.b, op.operand};
    return op.primitive == FMulAdd
               ? algebra.multiplyAdd(op, lhs, rhs, {frame + instruction.c, op.operand}, regroups)
               : algebra.apply(op, lhs, rhs, regroups);
  };
  if (!rules.regroups || !llvm::is_contained({FAdd, FMul, FMulAdd}, op.primitive))
    return run(false);
  const uint64_t exact = instruction.mayRegroup ? 0 : run(false);
  if (!mayRegroup(instruction, exact))
    return exact;
  const uint64_t regrouped = run(true);
  noteGrouping(instruction, frame, regrouped);
  return regrouped;
}

// The input can follow the output's choices if those are a function of their fingerprints.
bool SymbolicRun::choose(const Instruction &instruction, Word *frame) {
  const core::ScalarType type = instruction.op.result;
  const Word condition = frame[instruction.b];
  Word &result = frame[instruction.result];
  const bool isSignOfZero = type == core::ScalarType::boolean() && condition.isSymbolic();
  if (!condition.isSymbolic() && condition.bits != 0) {
    result = {Algebra::combine(input != nullptr, ++arbitraryValues, 0), core::symbolicTaint};
  } else if (!condition.isSymbolic() || (isSignOfZero && rules.laws.floatsAreReal) ||
             (!input && rules.dropped.chooses)) {
    std::copy_n(frame + instruction.a, type.words(), &result);
  } else {
    freedoms.chooses = true;
    result = {Algebra::combine(keyOf(instruction), algebra.identify({frame + instruction.a, type}),
                               condition.bits),
              core::symbolicTaint};
    if (input && (choices.size() == largestSet || !choices.insert(result.bits).second))
      return false;
  }
  if (hasAny(condition.taint, Taint::Poison))
    result.taint |= Taint::Poison;
  return true;
}

void SymbolicRun::approximate(const Instruction &instruction, Word *frame) {
  const core::ScalarType type = instruction.op.result;
  const Word exact = frame[instruction.a];
  const bool isImplied =
      type.isFloat() &&
      (rules.laws.floatsAreReal ||
       (exact.isSymbolic() && Algebra::isRegrouped(exact.bits) &&
        llvm::is_contained({core::regroupingLicence, core::contractionLicence}, instruction.c)));
  if (isImplied || (!input && rules.dropped.licences.contains(instruction.c))) {
    std::copy_n(frame + instruction.a, type.words(), frame + instruction.result);
    return;
  }
  freedoms.licences.insert(instruction.c);
  frame[instruction.result] = {Algebra::combine(keyOf(instruction), instruction.c,
                                                algebra.identify({frame + instruction.a, type})),
                               exact.taint | core::symbolicTaint};
}

void SymbolicRun::guard(const Instruction &instruction, const Word &condition) {
  hasGuards = true;
  // An exclusion does not cover poison, as undefined behaviour does.
  const auto keyFor = [&](Opcode opcode) {
    return fingerprint(condition.bits, static_cast<uint64_t>(opcode));
  };
  if (input)
    hasNewGuard |= !input->guards.contains(keyFor(Opcode::UndefinedIf)) &&
                   !input->guards.contains(keyFor(instruction.opcode));
  else if (guards.size() < largestSet)
    guards.insert(keyFor(instruction.opcode));
}

bool SymbolicRun::evaluate(const Instruction &instruction, Word *frame) {
  const core::ScalarType type = instruction.op.result;
  Word &result = frame[instruction.result];
  const Word first = frame[instruction.a];
  const auto set = [&](uint64_t bits, Taint strict) {
    result = {bits, hasAny(strict, Taint::Poison) ? core::symbolicTaint | Taint::Poison
                                                  : core::symbolicTaint};
    return true;
  };
  const auto identify = [&](core::Slot slot) { return algebra.identify({frame + slot, type}); };
  switch (instruction.opcode) {
  case Opcode::Compute:
  case Opcode::ComputeNarrow:
    return set(compute(instruction, frame), first.taint | frame[instruction.b].taint);
  case Opcode::MultiplyAdd:
    return set(compute(instruction, frame),
               first.taint | frame[instruction.b].taint | frame[instruction.c].taint);
  case Opcode::Reinterpret:
    return set(Algebra::combine(keyOf(instruction), first.bits, 0), first.taint);
  case Opcode::Select:
    mayMakePoison |= hasAny(frame[instruction.b].taint | frame[instruction.c].taint, Taint::Poison);
    return set(Algebra::combine(keyOf(instruction), identify(instruction.b),
                                identify(instruction.c), first.bits),
               first.taint);
  case Opcode::PoisonIf: {
    const Word condition = frame[instruction.b];
    if (!input && rules.dropped.poisons) {
      std::copy_n(frame + instruction.a, type.words(), &result);
      return true;
    }
    freedoms.poisons = mayMakePoison = true;
    return set(Algebra::combine(keyOf(instruction), identify(instruction.a), condition.bits),
               first.taint | condition.taint);
  }
  case Opcode::Choose:
    return choose(instruction, frame);
  case Opcode::Approximate:
    approximate(instruction, frame);
    return true;
  case Opcode::UndefinedIf:
  case Opcode::ExcludedIf:
    guard(instruction, first);
    return !hasAny(first.taint, Taint::Poison);
  default:
    return false;
  }
}

std::optional<unsigned> SymbolicRun::argumentOf(const Elements &array) const {
  const core::Table *table = array.source();
  const bool isArgument =
      table && !std::less()(table, contents.begin()) && std::less()(table, contents.end());
  return isArgument ? std::optional<unsigned>(table - contents.begin()) : std::nullopt;
}

std::optional<unsigned> SymbolicRun::overlappingArgumentOf(const Elements &array) const {
  const std::optional<unsigned> argument = argumentOf(array);
  return argument && overlaps[*argument] ? argument : std::nullopt;
}

bool SymbolicRun::gather(const Elements &array, const Word &position, Word &result) {
  if (!array.source() || array.storedWords() != 0)
    return false;
  const uint64_t state = overlappingArgumentOf(array) ? memoryState() : 0;
  result = {
      Algebra::combine(reinterpret_cast<uintptr_t>(array.source()->identity), position.bits, state),
      core::symbolicTaint};
  return true;
}

void SymbolicRun::noteLoad(const Elements &array, int64_t position, Word &result) {
  const std::optional<unsigned> argument = overlappingArgumentOf(array);
  const bool isOfStreak = argument == streak.argument;
  if (argument && !(isOfStreak && streak.values.contains(position)))
    result = {Algebra::combine(*argument, position, isOfStreak ? streak.before : memoryState()),
              core::symbolicTaint};
}

void SymbolicRun::noteStore(const Elements &buffer, int64_t position, const Word &value) {
  const std::optional<unsigned> argument = argumentOf(buffer);
  if (!argument)
    return;
  if (!isWritable[*argument])
    written[*argument][position >> 6] |= uint64_t{1} << (position & 63);
  if (!overlaps[*argument])
    return;
  needsOrderedStores = true;
  if (!rules.ordersStores)
    return;
  if (*argument != streak.argument)
    streak = {.argument = *argument, .before = memoryState()};
  const uint64_t entry = fingerprint(algebra.identify({&value, buffer.type()}), position);
  streak.sum += entry - std::exchange(streak.values[position], entry);
}

bool SymbolicRun::allowsUseOf(const Elements &first, const Elements &second) {
  const std::optional<unsigned> lhs = overlappingArgumentOf(first);
  const std::optional<unsigned> rhs = overlappingArgumentOf(second);
  return !lhs || !rhs || (lhs != rhs && !kernel.mayOverlap(*lhs, *rhs));
}

llvm::StringRef SymbolicRun::findExcess() const {
  if (hasNewGuard)
    return "the output has a guard on data that the input lacks";
  if (groupsInTwoWays)
    return "the output groups one sum or product in two ways";
  if (hasPoisonArray && !input->hasPoisonArray)
    return "the output leaves the bounds of a tensor";
  if (memoryState() != input->memoryState())
    return "the stores to arguments that may overlap come in another order";
  for (const auto [own, allowed] : llvm::zip_equal(written, input->written))
    for (const auto [word, bits] : own)
      if ((bits & ~allowed.lookup(word)) != 0)
        return "the output writes an element that the input does not";
  return {};
}

} // namespace assay::fingerprints

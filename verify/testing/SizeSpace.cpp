#include "verify/testing/SizeSpace.h"

#include "interpreter/core/Layout.h"
#include "verify/testing/Sampler.h"

#include <cmath>
#include <random>

namespace assay {

using core::Instruction;
using core::Opcode;
using core::Primitive;
using Math = core::ConcreteArithmetic;

/// `lhs + factor * rhs`
static LinearForm addScaled(LinearForm lhs, int64_t factor, const LinearForm &rhs) {
  lhs.constant = Math::add(lhs.constant, Math::multiply(factor, rhs.constant));
  for (const auto [size, own] : rhs.factors)
    lhs.factors[size] = Math::add(lhs.factors[size], Math::multiply(factor, own));
  std::erase_if(lhs.factors, [](const auto &entry) { return entry.second == 0; });
  return lhs;
}

static std::optional<LinearForm> apply(Primitive primitive, const LinearForm &lhs,
                                       const LinearForm &rhs) {
  switch (primitive) {
  case Primitive::Add:
    return addScaled(lhs, 1, rhs);
  case Primitive::Sub:
    return addScaled(lhs, -1, rhs);
  case Primitive::Mul:
    if (lhs.factors.empty())
      return addScaled({}, lhs.constant, rhs);
    return rhs.factors.empty() ? std::optional(addScaled({}, rhs.constant, lhs)) : std::nullopt;
  case Primitive::ZExt:
  case Primitive::SExt:
  case Primitive::Trunc:
    return lhs;
  default:
    return std::nullopt;
  }
}

SizeRelations::SizeRelations(const Sides &sides, EntryId entry) {
  Forms arguments;
  for (const core::BoundaryType type : sides.interface.entries[entry].signature.arguments) {
    const size_t first = arguments.size() + (type.shape() ? 1 : 0);
    arguments.resize(arguments.size() + 1 +
                     (type.shape() ? core::countDynamicNumbers(type.shape()) : 0));
    for (const size_t index : llvm::seq(sizeCount(type))) {
      const auto size = static_cast<unsigned>(solved.size());
      solved.emplace_back().factors[size] = 1;
      arguments[first + index] = solved.back();
      scalars.push_back(!type.shape());
    }
  }
  if (!solved.empty())
    scan(sides.input, functionOf(sides.input, sides.interface, entry), arguments, 0);
  for (const auto [size, form] : llvm::enumerate(solved))
    if (form.factors.contains(size))
      free.push_back(size);
}

void SizeRelations::requireZero(const LinearForm &form) {
  LinearForm zero{.constant = form.constant};
  for (const auto [size, factor] : form.factors)
    zero = addScaled(zero, factor, solved[size]);
  // Solving for a size that the others add up to keeps it from being negative.
  std::optional<std::pair<unsigned, int64_t>> pivot;
  size_t fewestAlike = std::numeric_limits<size_t>::max();
  for (const auto [size, factor] : zero.factors) {
    const auto isAlike = [&](int64_t other) { return other != 0 && (other > 0) == (factor > 0); };
    const size_t alike =
        llvm::count_if(llvm::make_second_range(zero.factors), isAlike) + isAlike(zero.constant);
    if ((factor == 1 || factor == -1) && alike <= fewestAlike) {
      pivot = {size, factor};
      fewestAlike = alike;
    }
  }
  if (pivot)
    for (LinearForm &each : solved)
      if (const auto found = each.factors.find(pivot->first); found != each.factors.end())
        each = addScaled(each, Math::multiply(found->second, -pivot->second), zero);
}

// A register keeps the first value that the code gives it, which for a loop is the initial one.
SizeRelations::Forms SizeRelations::scan(const core::Program &program, core::FunctionId id,
                                         const Forms &arguments, unsigned depth) {
  constexpr unsigned deepest = 8;
  const core::Function &function = program.functions[id];
  llvm::DenseMap<core::Slot, LinearForm> forms;
  // The registers that hold `form == 0`, or with `false`, `form != 0`.
  llvm::DenseMap<core::Slot, std::pair<LinearForm, bool>> tests;
  const auto bind = [&](llvm::ArrayRef<core::Reg> registers, const Forms &values) {
    for (const auto [reg, value] : llvm::zip(registers, values))
      if (value)
        forms.try_emplace(reg.slot, *value);
  };
  const auto formOf = [&](core::Slot slot) {
    return forms.contains(slot) ? std::optional(forms.at(slot)) : std::nullopt;
  };
  const auto formsOf = [&](uint32_t list) {
    return llvm::map_to_vector<4>(function.list(list),
                                  [&](core::Reg reg) { return formOf(reg.slot); });
  };
  const auto require = [&](core::Slot condition, bool value) {
    if (tests.contains(condition) && tests.at(condition).second == value)
      requireZero(tests.at(condition).first);
  };
  for (const core::Reg reg : function.constants)
    if (!reg.type.isFloat() && reg.type.words() == 1)
      forms[reg.slot].constant =
          llvm::SignExtend64(function.frame[reg.slot].bits, reg.type.width());
  bind(function.parameters, arguments);

  Forms results;
  workLeft -= static_cast<int64_t>(function.code.size());
  for (const Instruction &each : function.code) {
    const std::optional<LinearForm> lhs = formOf(each.a);
    if (each.opcode == Opcode::Copy && lhs && !lhs->factors.empty()) {
      forms.try_emplace(each.result, *lhs);
    } else if (each.opcode == Opcode::ComputeNarrow) {
      const std::optional<LinearForm> rhs = formOf(each.b);
      if (each.op.primitive == Primitive::Xor && tests.contains(each.a) && rhs)
        tests.insert({each.result, {tests.at(each.a).first, !tests.at(each.a).second}});
      else if (each.op.primitive == Primitive::Equal && lhs && rhs)
        tests[each.result] = {addScaled(*lhs, -1, *rhs), true};
      else if (lhs && rhs)
        bind(core::Reg{each.result, each.op.result}, {apply(each.op.primitive, *lhs, *rhs)});
    } else if (each.opcode == Opcode::UndefinedIf) {
      require(each.a, false);
    } else if (each.opcode == Opcode::Branch) {
      for (const bool value : {false, true})
        if (function.instructions(value ? each.c : each.b).back().opcode == Opcode::Trap)
          require(each.a, value);
    } else if (each.opcode == Opcode::Call && depth < deepest && workLeft > 0) {
      bind(function.list(each.c), scan(program, each.a, formsOf(each.b), depth + 1));
    } else if (each.opcode == Opcode::Return) {
      results = formsOf(each.b);
    }
  }
  return results;
}

std::optional<std::vector<int64_t>> SizeRelations::complete(llvm::ArrayRef<int64_t> chosen) const {
  std::vector<int64_t> sizes;
  for (const LinearForm &form : solved) {
    int64_t size = form.constant;
    for (const auto [own, value] : llvm::zip_equal(free, chosen))
      if (const auto found = form.factors.find(own); found != form.factors.end())
        size = Math::add(size, Math::multiply(found->second, value));
    if (!llvm::isUInt<32>(size))
      return std::nullopt;
    sizes.push_back(size);
  }
  return sizes;
}

/// Large enough for a stencil to have an inside, and for every loop to go round twice.
constexpr int64_t smallSize = 3;

SizeSpace::Outcome SizeSpace::findBase(Trial trial) {
  const llvm::ArrayRef<unsigned> free = relations.freeSizes();
  std::optional<Outcome> best;
  const auto offer = [&](auto sizeAt) {
    Point point;
    for (const unsigned size : free)
      point.push_back(sizeAt(relations.isScalar(size)));
    if (const Outcome outcome = trial(point); outcome > best) {
      best = outcome;
      base = point;
    }
    return best == Outcome::Good || best == Outcome::Unfinished;
  };
  // A scalar may be a count, or else an index.
  for (const int64_t size : {smallSize, int64_t{4}, int64_t{2}, int64_t{1}})
    for (const int64_t scalar : {size, int64_t{1}, int64_t{0}})
      if (offer([&](bool isScalar) { return isScalar ? scalar : size; }) || free.empty())
        return *best;
  constexpr unsigned randomTries = 128;
  constexpr std::array<int64_t, 6> assorted = {2, smallSize, smallSize, 5, 8, 16};
  std::minstd_rand random;
  for (unsigned tries = 0; tries < randomTries; ++tries)
    if (offer([&](bool) { return assorted[random() % assorted.size()]; }))
      return *best;
  // A loop with constant bounds may need that many elements. Each size that can be small is then
  // lowered again.
  for (const int64_t size : {64, 256, 1024, 4096})
    for (const int64_t scalar : {smallSize, int64_t{0}})
      if (offer([&](bool isScalar) { return isScalar ? scalar : size; })) {
        for (int64_t &each : base)
          if (const int64_t old = std::exchange(each, smallSize); trial(base) < *best)
            each = old;
        return *best;
      }
  return *best;
}

std::optional<SizeSpace::Point> SizeSpace::findSteps(unsigned size, Outcome wanted,
                                                     Trial trial) const {
  // The gain exceeds the slack that the random sizes of a base may have.
  constexpr int64_t gain = 16;
  const auto works = [&](const Point &steps) {
    Point point = base;
    for (auto [value, step] : llvm::zip_equal(point, steps))
      value += gain * step;
    const Outcome outcome = trial(point);
    return outcome >= wanted || outcome == Outcome::Unfinished;
  };
  for (const int64_t factor : {0, 1, 2, 4, 16})
    for (const bool raisesScalars : {false, true}) {
      Point steps;
      for (const unsigned other : relations.freeSizes())
        steps.push_back(raisesScalars || !relations.isScalar(other) ? factor : 0);
      steps[size] = 1;
      if (!works(steps))
        continue;
      for (const auto [other, step] : llvm::enumerate(steps))
        if (const int64_t old = step; other != size && old != 0) {
          step = 0;
          if (!works(steps))
            step = old;
        }
      return steps;
    }
  return std::nullopt;
}

bool SizeSpace::explore(RandomTester &tester, const Sampler &inputs, uint64_t limit,
                        uint64_t &fuel) {
  bool stopsAtOpaqueOp = false;
  unsigned trials = 0;
  const auto trial = [&](const Point &point) {
    const std::optional<std::vector<int64_t>> sizes = relations.complete(point);
    if (!sizes || fuel == 0 || (stopsAtOpaqueOp && trials > 8))
      return Outcome::Undefined;
    ++trials;
    // Each trial gets the same values, so that only the sizes tell them apart.
    Sampler same = inputs;
    const Trace &trace = tester.runInputOnly(same.draftAtSizes(entry, *sizes), same, limit);
    fuel -= std::min(fuel, tester.inputFuelSpent());
    stopsAtOpaqueOp = trace.outcome.kind == OutcomeKind::Unsupported;
    if (trace.outcome.kind == OutcomeKind::OutOfFuel)
      return Outcome::Unfinished;
    if (trace.outcome.kind != OutcomeKind::Returned)
      return Outcome::Undefined;
    return showsPoison(trace) ? Outcome::Poison : Outcome::Good;
  };
  bool isWorthRunning = false;
  // Half of the fuel is kept for the runs at the sizes that are found.
  withFuelReserved(fuel, fuel / 2, [&] {
    const Outcome outcome = findBase(trial);
    constexpr size_t mostDimensions = 16;
    // Other data, such as smaller indices, may do where these did not.
    isWorthRunning = outcome != Outcome::Undefined || !stopsAtOpaqueOp;
    for (const unsigned size :
         llvm::seq(isWorthRunning ? std::min(base.size(), mostDimensions) : 0)) {
      Point alone(base.size());
      alone[size] = 1;
      directions.push_back({size, findSteps(size, outcome, trial).value_or(alone)});
    }
  });
  return isWorthRunning;
}

std::optional<std::vector<int64_t>> SizeSpace::sizesAt(Selection raised, int64_t target) const {
  Point point = base;
  for (const auto [index, direction] : llvm::enumerate(directions)) {
    const int64_t gain = target - base[direction.size];
    if ((raised >> index & 1) == 0)
      continue;
    if (gain < 0)
      point[direction.size] = target;
    else
      for (auto [value, start, step] : llvm::zip_equal(point, base, direction.steps))
        value = std::max(value, start + gain * step);
  }
  return relations.complete(point);
}

uint64_t SizeSpace::estimateCost(Selection raised, int64_t target) const {
  auto cost = static_cast<double>(baseCost);
  for (const auto [index, direction] : llvm::enumerate(directions))
    if ((raised >> index & 1) != 0)
      cost *= std::pow(growth(direction, target), direction.exponent);
  return static_cast<uint64_t>(std::clamp(cost, 1.0, 0x1p60));
}

void SizeSpace::learnCost(Selection raised, int64_t target, uint64_t fuel) {
  if (raised == 0)
    baseCost = std::max(baseCost, fuel);
  if (!llvm::has_single_bit(raised))
    return;
  Direction &direction = directions[llvm::countr_zero(raised)];
  if (growth(direction, target) < 2 || target < direction.largestTried)
    return;
  direction.largestTried = target;
  direction.exponent =
      std::max(0.0, std::log(static_cast<double>(fuel) / static_cast<double>(baseCost)) /
                        std::log(growth(direction, target)));
}

} // namespace assay

#include "interpreter/semantics/BuilderUtils.h"

#include "interpreter/semantics/Lowering.h"

namespace assay {

using core::BlockId;
using core::Builder;
using core::Reg;
using llvm::ArrayRef;
using llvm::function_ref;
using enum core::Primitive;

Reg reachesPowerOfTwo(Builder &b, Reg number, unsigned exponent) {
  const int64_t most = (int64_t{1} << exponent) - 1;
  return b.either(b.apply(SLess, b.integer(number.type, most), number),
                  b.apply(SLess, number, b.integer(number.type, -most)));
}

Positions::Positions(Lowering &lowering)
    : b(lowering), limitsSizes(lowering.model().keepsPromises) {}

Registers Positions::constants(ArrayRef<int64_t> values) const {
  return llvm::map_to_vector<4>(values, [&](int64_t value) { return constant(value); });
}

Reg Positions::add(Reg lhs, Reg rhs) const {
  if (b.knownBits(lhs) == 0)
    return rhs;
  return b.knownBits(rhs) == 0 ? lhs : b.apply(Add, lhs, rhs);
}

Reg Positions::multiply(Reg lhs, Reg rhs) const {
  if (b.knownBits(lhs) == 1)
    return rhs;
  return b.knownBits(rhs) == 1 ? lhs : b.apply(Mul, lhs, rhs);
}

Reg Positions::scale(Reg index, Reg stride) const {
  return b.keepsStructure && !b.knownBits(stride) ? b.scaleIndex(index, stride)
                                                  : multiply(index, stride);
}

Reg Positions::product(ArrayRef<Reg> factors) const {
  Reg result = constant(1);
  for (const Reg factor : llvm::reverse(factors))
    result = multiply(result, factor);
  return result;
}

Reg Positions::lastIndex(Reg size) const {
  return b.select(b.isZero(size), size, add(size, constant(-1)));
}

Registers Positions::rowMajorStrides(ArrayRef<Reg> sizes) const {
  Registers strides(sizes.size(), constant(1));
  for (size_t dim = sizes.size(); dim-- > 1;)
    strides[dim - 1] = multiply(strides[dim], sizes[dim]);
  return strides;
}

Reg Positions::isEmpty(ArrayRef<Reg> sizes) const {
  Reg result = b.boolean(false);
  for (const Reg size : sizes)
    result = orElse(result, b.isZero(size));
  return result;
}

Reg Positions::andAlso(Reg lhs, Reg rhs) const {
  return b.knownBits(rhs) == 1 ? lhs : b.select(lhs, rhs, b.boolean(false));
}

Reg Positions::orElse(Reg lhs, Reg rhs) const {
  return b.knownBits(rhs) == 0 ? lhs : b.select(lhs, b.boolean(true), rhs);
}

void Positions::checkSizes(ArrayRef<Reg> sizes) const {
  for (const Reg size : sizes)
    b.undefinedIf(b.isNegative(size), negativeSize);
  if (b.keepsStructure) {
    // A product is not affine. Those strategies take the elements of a shape to be distinct.
    for (const Reg size : limitsSizes ? sizes : ArrayRef<Reg>())
      excludeFromInputIf(b, b.apply(SLess, constant((int64_t{1} << sizeBits) - 1), size),
                         tooManyElements);
    return;
  }
  Reg count = constant(1);
  for (const Reg size : llvm::reverse(sizes)) {
    const Reg factor = b.select(b.isZero(size), constant(1), size);
    if (b.knownBits(count) != 1 && b.knownBits(factor) != 1)
      b.excludedIf(b.apply(SMulOverflows, count, factor), tooManyElements);
    count = multiply(count, factor);
  }
  if (limitsSizes)
    excludeFromInputIf(b, reachesPowerOfTwo(b, count, sizeBits), tooManyElements);
}

void Positions::requireEqual(ArrayRef<Reg> lhs, ArrayRef<Reg> rhs) const {
  for (const auto [left, right] : llvm::zip_equal(lhs, rhs))
    if (left.slot != right.slot)
      b.undefinedIf(b.notEqual(left, right), "sizes that must be equal are not");
}

static BlockId continueInNewBlock(Builder &b) {
  const BlockId block = b.newBlock();
  b.jump(block);
  b.startBlock(block);
  return block;
}

void countedLoop(Builder &b, const LoopBounds &bounds,
                 function_ref<void(Reg, NextIteration)> body) {
  const auto [lower, upper, step, signedness] = bounds;
  mlir::Operation *const loop = b.source();
  const Reg isPositive = isLess(b, signedness, b.integer(step.type, 0), step);
  b.undefinedIf(b.negate(isPositive), "the loop's step is not positive, or poison");

  const Reg counter = b.variable(step.type);
  b.assign(counter, lower);
  const BlockId header = continueInNewBlock(b);
  b.leaveIf(isLess(b, signedness, counter, upper), [&] {
    body(counter, [&] {
      b.setSource(loop);
      const Reg next = b.apply(core::Primitive::Add, counter, step);
      b.undefinedIf(isLess(b, signedness, next, counter), "the induction variable overflows");
      b.assign(counter, next);
      b.jump(header);
    });
  });
}

static void nestLoops(Builder &b, ArrayRef<LoopBounds> bounds, Registers &counters,
                      function_ref<void(ArrayRef<Reg>, NextIteration)> body) {
  countedLoop(b, bounds.front(), [&](Reg counter, NextIteration next) {
    counters.push_back(counter);
    if (bounds.size() == 1)
      return body(counters, next);
    nestLoops(b, bounds.drop_front(), counters, body);
    next();
  });
}

void nestedLoops(Builder &b, ArrayRef<LoopBounds> bounds,
                 function_ref<void(ArrayRef<Reg>, NextIteration)> body) {
  Registers counters;
  constexpr size_t deepestNest = 1000;
  if (bounds.size() > deepestNest) {
    b.unsupported("a nest of over 1,000 loops");
    return b.startBlock(b.newBlock());
  }
  if (!bounds.empty())
    return nestLoops(b, bounds, counters, body);
  const BlockId done = b.newBlock();
  body({}, [&] { b.jump(done); });
  b.startBlock(done);
}

void forEachIndex(Builder &b, ArrayRef<Reg> sizes, function_ref<void(ArrayRef<Reg>)> body) {
  struct Loop {
    Reg counter;
    BlockId header;
    BlockId done;
  };
  const Positions math(b);
  llvm::SmallVector<Loop, 4> loops;
  Registers indices;
  for (const Reg size : sizes) {
    if (b.knownBits(size) == 1) {
      indices.push_back(math.constant(0));
      continue;
    }
    const Reg counter = indices.emplace_back(b.variable(core::positionType));
    b.assign(counter, math.constant(0));
    const BlockId header = continueInNewBlock(b);
    const BlockId inside = b.newBlock();
    loops.push_back({counter, header, b.newBlock()});
    b.branch(b.apply(core::Primitive::SLess, counter, size), inside, loops.back().done);
    b.startBlock(inside);
  }
  body(indices);
  for (const Loop &loop : llvm::reverse(loops)) {
    b.assign(loop.counter, math.add(loop.counter, math.constant(1)));
    b.jump(loop.header);
    b.startBlock(loop.done);
  }
}

void runIf(Builder &b, Reg condition, function_ref<void()> body) {
  if (b.knownBits(condition) == 1) {
    body();
    if (b.isTerminated())
      b.startBlock(b.newBlock());
    return;
  }
  const BlockId taken = b.newBlock();
  const BlockId done = b.newBlock();
  b.branch(condition, taken, done);
  b.startBlock(taken);
  body();
  if (!b.isTerminated())
    b.jump(done);
  b.startBlock(done);
}

Reg computeIf(Builder &b, Reg condition, function_ref<Reg()> compute, Reg otherwise) {
  if (b.knownBits(condition) == 1)
    return compute();
  const Reg result = b.variable(otherwise.type);
  b.assign(result, otherwise);
  runIf(b, condition, [&] { b.assign(result, compute()); });
  return result;
}

} // namespace assay

#include "verify/polyhedral/NestWriter.h"

#include "llvm/Support/SaveAndRestore.h"

namespace assay::polyhedral {

using core::Primitive;
using core::ScalarType;
using llvm::ArrayRef;
using Kind = Expr::Kind;

const Expr *NestWriter::constant(ScalarType type, const llvm::APInt &bits) {
  const Expr *&found = constants[{type.key(), bits}];
  if (!found)
    found = add({.kind = Kind::Constant, .type = type, .scope = root, .bits = bits});
  return found;
}

const Expr *NestWriter::shared(Kind kind, ScalarType type, const core::Operator &op,
                               std::array<const Expr *, 3> operands, bool scalesIndex) {
  for (const Expr *&operand : operands)
    operand = operand ? &operand->resolved() : nullptr;
  const Expr *&found =
      known[{kind, op.primitive, op.rounding, type.key(), scalesIndex, scope, operands}];
  if (!found)
    found = add({.kind = kind,
                 .type = type,
                 .scope = scope,
                 .operands = operands,
                 .op = op,
                 .scalesIndex = scalesIndex});
  return found;
}

const Expr *NestWriter::apply(const core::Operator &op, const Expr *lhs, const Expr *rhs,
                              bool scalesIndex) {
  const llvm::APInt *left = valueOf(lhs);
  const llvm::APInt *right = valueOf(rhs);
  if (left && right)
    if (const llvm::APInt bits = core::evaluate(op, *left, *right); !op.result.isNaN(bits))
      return constant(op.result, bits);
  const auto isNeutral = [&](const llvm::APInt *value) {
    return value &&
           (op.primitive == Primitive::Mul ? value->isOne()
                                           : op.primitive == Primitive::Add && value->isZero());
  };
  if (isNeutral(right))
    return lhs;
  if (isNeutral(left) && !scalesIndex)
    return rhs;
  return shared(Kind::Apply, op.result, op, {lhs, core::isUnary(op.primitive) ? nullptr : rhs},
                scalesIndex);
}

const Expr *NestWriter::select(const Expr *condition, const Expr *ifTrue, const Expr *ifFalse) {
  if (const llvm::APInt *value = valueOf(condition))
    return value->isOne() ? ifTrue : ifFalse;
  return shared(Kind::Select, ifTrue->type, {}, {condition, ifTrue, ifFalse});
}

const Expr *NestWriter::poisonIf(const Expr *condition, const Expr *value) {
  if (const llvm::APInt *known = valueOf(condition))
    return known->isOne() ? leaf(Kind::Poison, value->type) : value;
  return shared(Kind::PoisonIf, value->type, {}, {value, condition});
}

Scope *NestWriter::where(const Expr *condition) {
  return &nest.scopes.emplace_back(
      Scope{scope, condition, scope->loop, scope->depth, scope->level + 1});
}

const Expr *NestWriter::conditionOf(const Scope *inner, const Scope *outer) {
  const llvm::SaveAndRestore place(scope);
  const Expr *result = nullptr;
  for (; inner != outer; inner = inner->parent) {
    scope = inner->parent;
    result = result ? select(inner->condition, result, boolean(false)) : inner->condition;
  }
  return result ? result : boolean(true);
}

Loop *NestWriter::enterLoop() {
  Loop *loop = &nest.loops.emplace_back();
  loop->head = scope =
      &nest.scopes.emplace_back(Scope{scope, nullptr, loop, scope->depth + 1, scope->level + 1});
  return loop;
}

void NestWriter::forEachIndex(ArrayRef<const Expr *> sizes,
                              llvm::function_ref<void(ArrayRef<const Expr *>)> body) {
  const llvm::SaveAndRestore place(scope);
  llvm::SmallVector<const Expr *> indices;
  for (const Expr *size : sizes) {
    Loop *loop = enterLoop();
    loop->counter = indices.emplace_back(add({.kind = Kind::Induction,
                                              .type = core::positionType,
                                              .scope = scope,
                                              .operands = {position(0)},
                                              .bits = llvm::APInt(64, 1),
                                              .loop = loop}));
    loop->bound = size;
    loop->continues = apply(Primitive::SLess, loop->counter, size);
    loop->body = scope = where(loop->continues);
  }
  body(indices);
}

const Expr *NestWriter::positionOf(const Shape &shape, ArrayRef<const Expr *> indices) {
  const Expr *result = shape.offset;
  for (const auto [index, stride] : llvm::zip_equal(indices, shape.strides))
    result = apply(Primitive::Add, result,
                   apply(core::Operator::on(Primitive::Mul, core::positionType), index, stride,
                         /*scalesIndex=*/true));
  return result;
}

void NestWriter::forEachPosition(const Array &array, llvm::function_ref<void(const Expr *)> body) {
  // No run gets as far as this.
  constexpr int64_t reach = int64_t{1} << 61;
  const Shape shape =
      array.shape.value_or(Shape{position(-reach), {position(2 * reach)}, {position(1)}});
  forEachIndex(shape.sizes,
               [&](ArrayRef<const Expr *> indices) { body(positionOf(shape, indices)); });
}

Shape NestWriter::rowMajor(ArrayRef<const Expr *> sizes) {
  Shape shape{position(0), llvm::to_vector<4>(sizes), {}};
  shape.strides.assign(sizes.size(), position(1));
  for (size_t dim = sizes.size(); dim-- > 1;)
    shape.strides[dim - 1] = apply(Primitive::Mul, shape.strides[dim], sizes[dim]);
  return shape;
}

Array *NestWriter::newCell(ScalarType type, const Scope *birth) {
  return &nest.arrays.emplace_back(Array{type, birth, Shape{position(0)}});
}

Array *NestWriter::newArray(ScalarType element) {
  Array *array = &nest.arrays.emplace_back(Array{element, scope});
  array->spoiled = newCell(ScalarType::boolean(), scope);
  array->spoiled->isFlag = true;
  store(array->spoiled, nullptr, boolean(false));
  return array;
}

Access *NestWriter::newAccess(Array *array, const Expr *position) {
  return &nest.accesses.emplace_back(
      Access{array, position, scope, static_cast<unsigned>(nest.accesses.size()), source});
}

const Expr *NestWriter::read(Array *array, const Expr *position) {
  return add({.kind = Kind::Read,
              .type = array->element,
              .scope = scope,
              .access = newAccess(array, position)});
}

void NestWriter::store(Array *array, const Expr *position, const Expr *value) {
  const bool isOneElement = position || (array->shape && array->shape->sizes.empty());
  const Expr *overwritten =
      isOneElement ? read(array, position) : leaf(Kind::Arbitrary, value->type);
  Access *access = newAccess(array, position);
  access->value = value;
  access->overwritten = overwritten;
  array->stores.push_back(access);
}

void NestWriter::storeIf(const Expr *condition, Array *array, const Expr *value) {
  const llvm::SaveAndRestore<const Scope *> place(scope, where(condition));
  store(array, nullptr, value);
}

void NestWriter::copy(Array *source, Array *target) {
  store(target->spoiled, nullptr, boolean(false));
  storeIf(read(source->spoiled), target->spoiled, boolean(true));
  store(target, nullptr, leaf(Kind::Arbitrary, target->element));
  forEachPosition(*source, [&](const Expr *place) { store(target, place, read(source, place)); });
}

Array *NestWriter::copyOf(Array *source) {
  Array *target = newArray(source->element);
  target->shape = source->shape;
  copy(source, target);
  return target;
}

void NestWriter::guard(Guard::Kind kind, const Expr *condition) {
  if (const llvm::APInt *value = valueOf(condition); !value || value->isOne())
    nest.guards.push_back({kind, condition, scope, source});
}

} // namespace assay::polyhedral

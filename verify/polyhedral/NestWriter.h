#pragma once

#include "verify/polyhedral/Nest.h"

#include <map>

namespace assay::polyhedral {

/// Appends to a `Nest` at the present scope, and folds what is constant.
class NestWriter {
public:
  explicit NestWriter(Nest &nest) : nest(nest), root(&nest.scopes.emplace_back()), scope(root) {}

  Expr *add(Expr expr) { return &nest.exprs.emplace_back(std::move(expr)); }
  const Expr *constant(core::ScalarType type, const llvm::APInt &bits);
  const Expr *integer(core::ScalarType type, int64_t value) {
    return constant(type,
                    llvm::APInt(type.width(), value, /*isSigned=*/true, /*implicitTrunc=*/true));
  }
  const Expr *position(int64_t value) { return integer(core::positionType, value); }
  const Expr *boolean(bool value) { return integer(core::ScalarType::boolean(), value); }
  const Expr *leaf(Expr::Kind kind, core::ScalarType type, uint32_t number = 0, uint32_t part = 0) {
    return add({.kind = kind, .type = type, .scope = root, .number = number, .part = part});
  }

  const Expr *apply(const core::Operator &op, const Expr *lhs, const Expr *rhs,
                    bool scalesIndex = false);
  const Expr *apply(core::Primitive primitive, const Expr *lhs, const Expr *rhs) {
    return apply(core::Operator::on(primitive, lhs->type), lhs, rhs);
  }
  const Expr *select(const Expr *condition, const Expr *ifTrue, const Expr *ifFalse);
  const Expr *poisonIf(const Expr *condition, const Expr *value);
  const Expr *negate(const Expr *condition) {
    return apply(core::Primitive::Xor, condition, boolean(true));
  }

  /// The scope within the present one in which `condition` holds.
  Scope *where(const Expr *condition);
  /// The condition under which `inner` runs, given that `outer` does. No loop lies between them.
  const Expr *conditionOf(const Scope *inner, const Scope *outer);
  /// Makes a loop in the present scope, and enters its head.
  Loop *enterLoop();
  /// Calls `body` in a nest of loops over all indices of these sizes.
  void forEachIndex(llvm::ArrayRef<const Expr *> sizes,
                    llvm::function_ref<void(llvm::ArrayRef<const Expr *>)> body);
  /// The same for each position of an array.
  void forEachPosition(const Array &array, llvm::function_ref<void(const Expr *)> body);
  const Expr *positionOf(const Shape &shape, llvm::ArrayRef<const Expr *> indices);
  Shape rowMajor(llvm::ArrayRef<const Expr *> sizes);

  /// An array that holds nothing yet, and is not poison as a whole.
  Array *newArray(core::ScalarType element);
  /// An array of rank 0.
  Array *newCell(core::ScalarType type, const Scope *birth);
  Access *newAccess(Array *array, const Expr *position);
  const Expr *read(Array *array, const Expr *position = nullptr);
  /// Also takes the array's own poison into account.
  const Expr *element(Array *array, const Expr *position) {
    return poisonIf(read(array->spoiled), read(array, position));
  }
  void store(Array *array, const Expr *position, const Expr *value);
  void storeIf(const Expr *condition, Array *array, const Expr *value);
  void copy(Array *source, Array *target);
  Array *copyOf(Array *source);

  void guard(Guard::Kind kind, const Expr *condition);

  Nest &nest;
  const Scope *const root;
  const Scope *scope;
  /// For reports to name.
  mlir::Operation *source = nullptr;

private:
  const Expr *shared(Expr::Kind kind, core::ScalarType type, const core::Operator &op,
                     std::array<const Expr *, 3> operands, bool scalesIndex = false);

  using Key = std::tuple<Expr::Kind, core::Primitive, llvm::RoundingMode, uint32_t, bool,
                         const Scope *, std::array<const Expr *, 3>>;
  std::map<Key, const Expr *> known;
  llvm::DenseMap<std::pair<uint32_t, llvm::APInt>, const Expr *> constants;
};

/// The value of a constant, or null.
inline const llvm::APInt *valueOf(const Expr *expr) {
  return expr->resolved().kind == Expr::Kind::Constant ? &expr->resolved().bits : nullptr;
}

} // namespace assay::polyhedral

#pragma once

#include "verify/polyhedral/Parameters.h"

#include "llvm/ADT/DenseSet.h"

#include <map>

namespace assay::polyhedral {

/// An integer as a function of the instance. Both parts hold only where its scope runs.
struct Number {
  /// Read as signed.
  Affine value;
  /// Null if it is never poison.
  Set poison = {};
};

struct Condition {
  Set holds;
  Set poison = {};

  Set holdsOrIsPoison() const { return poison ? holds | poison : holds; }
};

/// The elements that an access touches.
struct Cells {
  /// From instances to the iterations that made the array, and then the subscripts.
  Map map;
  /// The instances that leave the array's shape, and so may touch anything. Null if none do.
  Set outside = {};
};

/// Where a read gets its value, for some of its instances.
struct Source {
  /// Null for what the array starts with. `map` then leads to the subscripts.
  const Expr *value;
  const Access *access;
  /// From the instances of the read to those of `access`.
  Map map;
};

/// An expression, as the instances of a scope see it.
struct Site {
  /// Null for what the array of `access` starts with. The instances are then its subscripts.
  const Expr *expr;
  const Scope *scope;
  /// The store that the expression is a part of, or null.
  const Access *access = nullptr;

  static Site of(const Source &source) {
    return {source.value, source.access->scope, source.access};
  }
  Site with(const Expr &other) const { return {&other, scope, access}; }
  Site operand(unsigned position) const { return with(expr->operand(position)); }
  bool is(Expr::Kind kind) const { return expr && expr->kind == kind; }
  core::ScalarType type() const { return expr ? expr->type : access->array->element; }
};

/// The polyhedral model of one side: the instances of each scope, the affine integers, and the
/// exact dataflow. Each part is worked out when it is first asked for.
class PolyhedralModel {
public:
  PolyhedralModel(Nest &nest, Parameters &parameters, bool argumentsMayBePoison)
      : nest(nest), parameters(parameters), ranges(argumentsMayBePoison) {}

  // Domains.cpp.
  /// A condition on data is taken to hold.
  const Set &domainOf(const Scope &scope);
  /// A superset of the domain, which is known even while a loop's bounds are worked out.
  const Set &contextOf(const Scope &scope);
  /// The conditions on data between the two scopes. Null if there are none.
  const Expr *predicateOf(const Scope &scope, const Scope *outer = nullptr);
  /// The instances of the scope before any induction variable wraps.
  Set beforeWrapping(const Scope &scope);
  /// Checks that the loops which end before this guard do end, and that their variables do not
  /// wrap. The model is wrong otherwise.
  void checkLoops(size_t guard);

  // Numbers.cpp. Each gives nothing unless the expression is affine.
  std::optional<Number> numberOf(const Expr &expr, unsigned depth);
  std::optional<Condition> conditionOf(const Expr &expr, unsigned depth);

  // Subscripts.cpp.
  /// Nothing if the subscripts are not affine.
  const std::optional<Cells> &cellsOf(const Access &access);

  // Dataflow.cpp.
  /// The stores whose values the read gives. They cover all its instances.
  llvm::ArrayRef<Source> sourcesOf(const Access &read);
  /// The same, seen through the stores that only copy.
  llvm::ArrayRef<Source> originsOf(const Access &read);
  /// The stores that may run.
  llvm::ArrayRef<const Access *> storesOf(const Array &array);

  const Expr *select(const Scope &scope, const Expr *condition, const Expr *ifTrue,
                     const Expr *ifFalse);

  Nest &nest;
  Parameters &parameters;
  Ranges ranges;
  /// What keeps the model from being exact. Empty if nothing does.
  std::string obstacle;

private:
  void giveUp(llvm::StringRef what) {
    if (obstacle.empty())
      obstacle = what;
  }
  /// The value of the loop's dimension in its first iteration, and in its last, which only leaves.
  Affine firstOf(const Loop &loop);
  Affine lastOf(const Loop &loop);
  Set iterationsOf(const Loop &loop, const Set &outer);
  /// From an instance just outside the loop to its last iteration.
  Map exitOf(const Loop &loop);
  std::optional<Set> holdsIn(const Scope &scope);
  Set withinRange(const Expr &induction);

  std::optional<Number> computeNumber(const Expr &expr);
  std::optional<Condition> computeCondition(const Expr &expr);
  std::optional<Affine> arithmetic(const Expr &expr, const Affine &lhs, const Affine &rhs);
  std::optional<Affine> divide(const Expr &expr, const Affine &dividend, Wide divisor);
  std::optional<Affine> opaqueTerm(const Expr &expr);
  std::optional<Condition> compare(const Expr &expr);
  std::optional<Set> whereLess(const Expr &lhs, const Expr &rhs, unsigned depth);
  std::optional<Number> throughMemory(const Expr &read);
  Affine wrap(const Expr &expr, const Affine &exact, const Range &range);
  Affine asUnsigned(const Expr &user, unsigned operand, const Affine &value);

  struct Term;
  bool expand(const Expr &expr, const Term &around, unsigned depth, std::vector<Term> &terms,
              Set &poison);
  bool haveSameFactors(const Term &lhs, const Term &rhs, const Scope &scope);
  std::optional<std::vector<Affine>> delinearize(const Access &access, bool divides, Set &poison);
  std::optional<Cells> computeCells(const Access &access);
  Set whereChanging(const Access &store, const Set &instances);
  std::vector<Source> computeSources(const Access &read);

  // These keep references to their entries stable.
  std::map<const Scope *, Set> domains, contexts;
  std::map<const Access *, std::optional<Cells>> cells;
  std::map<const Access *, std::vector<Source>> sources, origins;
  std::map<const Array *, std::vector<const Access *>> liveStores;
  llvm::DenseMap<const Access *, const Expr *> storedValues;
  llvm::DenseMap<const Loop *, Affine> lasts;
  llvm::DenseMap<const Expr *, std::optional<Number>> numbers;
  llvm::DenseMap<const Expr *, std::optional<Condition>> conditions;
  /// What is being worked out, so that a cycle can be noticed.
  llvm::DenseSet<const void *> open;
  /// The sets of instances from which a loop never ends.
  std::vector<std::pair<const Loop *, Set>> endless;
  llvm::DenseSet<const Expr *> checkedInductions;
};

/// Either set may be null, for the empty one.
inline Set unite(const Set &lhs, const Set &rhs) { return !lhs ? rhs : !rhs ? lhs : lhs | rhs; }

} // namespace assay::polyhedral

// One side of a kernel as a nest of loops around stores, with each value as an expression.
// Registers are gone: a value that a loop carries is an induction variable, or lives in an array of
// rank 0.
//
//     %s = scf.for %i = %c0 to %n step %c1 iter_args(%t = %zero) {      s[] = 0
//       %x = tensor.extract %a[%i]                                 =>   for i = 0, while i < n
//       scf.yield (arith.addf %t, %x)                                     s[] = s[] + a[i]
//     }
#pragma once

#include "verify/kernel/Kernel.h"

#include <deque>

namespace assay::polyhedral {

struct Access;
struct Loop;
struct Scope;

struct Expr {
  enum class Kind : uint8_t {
    Constant,
    Poison,
    /// A value of which nothing is known, not even that it is the same twice.
    Arbitrary,
    /// A scalar argument, or a number of an argument's layout.
    Parameter,
    /// The first operand, plus `bits` for each earlier iteration of `loop`.
    Induction,
    /// The operand in the last iteration of `loop`.
    AtExit,
    /// As the opcode of that name, or `op` on as many operands as it takes.
    Apply,
    Reinterpret,
    Select,
    PoisonIf,
    Choose,
    Approximate,
    /// Whether the operand is poison. This is never poison itself.
    IsPoison,
    /// The element that `access` reads.
    Read,
    /// For arguments that may overlap: the element that `access` reads in the state of memory that
    /// is the first operand, and that state after `access` has stored the second operand.
    Load,
    Stored,

    // These exist only while a nest is built.
    /// What a loop carries. It stands for `meaning` once the loop's body has been seen.
    Carried,
    /// The array or the buffer of this `number`.
    Array,
    Pointer,
  };

  Kind kind;
  core::ScalarType type;
  /// The expression has a value wherever this scope runs.
  const Scope *scope;
  std::array<const Expr *, 3> operands = {};
  core::Operator op = {};
  llvm::APInt bits = llvm::APInt::getZero(1);
  /// The licence of an `Approximate`, or the argument that a `Parameter` belongs to.
  uint32_t number = 0;
  /// For a `Parameter`: 0 for a scalar, or 1 plus the position among the layout's dynamic numbers.
  uint32_t part = 0;
  /// The `Parameter` is a size.
  bool isSize = false;
  bool scalesIndex = false;
  const Loop *loop = nullptr;
  const Access *access = nullptr;
  const Expr *meaning = nullptr;

  const Expr &resolved() const { return meaning ? meaning->resolved() : *this; }
  const Expr &operand(unsigned position) const { return operands[position]->resolved(); }
  unsigned arity() const { return operands.size() - llvm::count(operands, nullptr); }
  bool applies(core::Primitive primitive) const {
    return kind == Kind::Apply && op.primitive == primitive;
  }
};

inline void collectFactors(const Expr &expr, llvm::SmallVectorImpl<const Expr *> &factors) {
  if (!expr.applies(core::Primitive::Mul))
    return factors.push_back(&expr);
  collectFactors(expr.operand(0), factors);
  collectFactors(expr.operand(1), factors);
}

/// Where code runs: in each iteration of a loop, or where a condition holds in the parent.
struct Scope {
  const Scope *parent = nullptr;
  /// Null for the root and for the head of a loop.
  const Expr *condition = nullptr;
  /// The innermost loop.
  const Loop *loop = nullptr;
  /// How many loops, and how many scopes, lie around this one's code.
  unsigned depth = 0;
  unsigned level = 0;
  /// The scope that runs where the parent does and this one does not.
  const Scope *opposite = nullptr;

  bool isWithin(const Scope &outer) const {
    const Scope *scope = this;
    while (scope->level > outer.level)
      scope = scope->parent;
    return scope == &outer;
  }
};

struct Loop {
  /// Runs once more than the body does.
  const Scope *head = nullptr;
  /// Whether another iteration follows.
  const Expr *continues = nullptr;
  /// For a counted loop: the body, which runs while `counter` is below `bound`.
  const Scope *body = nullptr;
  const Expr *counter = nullptr;
  const Expr *bound = nullptr;
  /// How many guards come before the loop's end.
  size_t guardsToEnd = 0;
};

/// Where the elements of a view lie.
struct Shape {
  const Expr *offset = nullptr;
  llvm::SmallVector<const Expr *, 4> sizes = {};
  llvm::SmallVector<const Expr *, 4> strides = {};
};

/// Each iteration of the loops around `birth` has an array of its own.
struct Array {
  core::ScalarType element;
  const Scope *birth;
  /// Without a shape, the position is the only subscript.
  std::optional<Shape> shape = std::nullopt;
  /// What the array starts with, if anything.
  std::optional<unsigned> argument = std::nullopt;
  const core::Table *table = nullptr;
  std::vector<const Access *> stores = {};
  /// An array of rank 0 that says whether this one is poison as a whole.
  Array *spoiled = nullptr;
  /// The array is the `spoiled` of another.
  bool isFlag = false;
};

inline bool startAlike(const Array &lhs, const Array &rhs) {
  return lhs.argument ? lhs.argument == rhs.argument
                      : lhs.table && rhs.table && lhs.table->identity == rhs.table->identity;
}

struct Access {
  Array *array;
  /// Null for all elements at once.
  const Expr *position;
  const Scope *scope;
  /// Accesses in the same iterations of their common loops happen in this order.
  unsigned order;
  mlir::Operation *op;
  /// For a store. A scope that depends on data makes it a choice between this and `overwritten`.
  const Expr *value = nullptr;
  const Expr *overwritten = nullptr;
};

struct Guard {
  enum class Kind : uint8_t {
    /// Applies if the condition is true or poison.
    Undefined,
    Excluded,
    Traps,
    /// The nest says nothing about a run in which the condition holds.
    Unmodelled,
  };

  Kind kind;
  const Expr *condition;
  const Scope *scope;
  mlir::Operation *op;
};

/// Something that the environment sees. The sides must have the same list of these.
struct Observed {
  /// Such as "result 0". The names of the two sides must be equal.
  std::string name;
  const Expr *value;
  /// Has a loop for each subscript.
  const Scope *scope;
};

struct Nest {
  // These only own the objects.
  std::deque<Expr> exprs;
  std::deque<Scope> scopes;
  std::deque<Loop> loops;
  std::deque<Access> accesses;

  /// Those of the arguments come first.
  std::deque<Array> arrays;
  std::vector<Guard> guards;
  std::vector<Observed> observed;
  /// The arrays of the buffers that the environment passes in.
  std::vector<const Array *> buffers;
};

} // namespace assay::polyhedral

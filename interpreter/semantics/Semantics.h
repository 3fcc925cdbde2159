#pragma once

#include "interpreter/core/Builder.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringMap.h"

#include <functional>
#include <memory>
#include <vector>

namespace assay {

class Expander;
class Lowering;
class ModuleLowering;

/// What a `ScalarRule` computes: one result of an op on scalars, or one element of a result of an
/// elementwise op.
struct ScalarOp {
  mlir::Operation *op;
  llvm::ArrayRef<core::Reg> operands;
  core::ScalarType resultType;
  unsigned resultNumber;

  core::Reg lhs() const { return operands[0]; }
  core::Reg rhs() const { return operands[1]; }
};

/// Emits the code for one result, and returns its register. Called once for each result of the op.
using ScalarRule = std::function<core::Reg(core::Builder &, const ScalarOp &)>;
/// Lowers any op of a function's body, and binds its results.
using OpRule = std::function<void(Lowering &, mlir::Operation *)>;
/// Declares an op that stands directly in a module.
using DeclarationRule = std::function<void(ModuleLowering &, mlir::Operation *)>;

/// Applies the rule to the op's scalars, or to each element if the op is elementwise.
void lowerByScalarRule(Lowering &lowering, mlir::Operation *op, const ScalarRule &rule);

/// The attributes that a rule reads or may ignore. An op with any other has no semantics.
using KnownAttributes = std::vector<llvm::StringLiteral>;

/// The meaning of each op, keyed by its name, as a rule that lowers it to the core IR. The
/// interpreter and the prover read nothing else, so one entry serves both. To add ops, copy
/// `builtin()` and call an `add` method. docs/plugins.md has a whole example.
///
///     semantics.addScalar("toy.sub", {}, [](core::Builder &b, const ScalarOp &op) {
///       return b.apply(core::Primitive::Sub, op.lhs(), op.rhs());
///     });
class Semantics {
public:
  /// The operand and result types that a rule covers. With any other type the op is opaque.
  enum class Types : uint8_t {
    Scalar,
    Shaped,
    /// Also complex numbers, shapes of complex numbers or of vectors, and the types of LLVM.
    Compound,
    Any
  };

  struct Entry {
    KnownAttributes knownAttributes;
    /// Exactly one of `lower` and `declare` is set.
    OpRule lower;
    DeclarationRule declare;
    Types types = Types::Scalar;
    bool visitsElements = false;
    /// The tests verify the core IR of Assay's own rules. That of other rules is verified in use.
    bool isBuiltin = false;
    /// Set by `addScalar`, for another op to reuse.
    ScalarRule scalar = nullptr;
  };

  /// The semantics of all the dialects that Assay knows.
  static const Semantics &builtin();

  // A later entry for a name replaces an earlier one.
  /// Adds an op on scalars. If it has MLIR's `Elementwise` trait, tensors and vectors are covered
  /// too.
  void addScalar(llvm::StringRef opName, KnownAttributes known, ScalarRule rule);
  /// Adds an op on scalars, pointers and functions that needs regions, successors or symbols.
  void add(llvm::StringRef opName, KnownAttributes known, OpRule rule);
  /// Like `add`, for an op that also takes or gives tensors, vectors or memrefs. See `Shaped`.
  void addShaped(llvm::StringRef opName, KnownAttributes known, OpRule rule);
  /// Like `addShaped`, for an op that loops over the elements. On a large shape, the prover may
  /// treat it as opaque.
  void addBulk(llvm::StringRef opName, KnownAttributes known, OpRule rule);
  /// Like `addShaped`, for an op on any type that has semantics.
  void addCompound(llvm::StringRef opName, KnownAttributes known, OpRule rule);
  /// Puts `special` in front of the op's rule. It returns whether it has lowered the op.
  void intercept(llvm::StringRef opName,
                 std::function<bool(Lowering &, mlir::Operation *)> special);
  /// Lets the rules of these ops, separated by spaces, have elements with lanes too.
  void allowLanes(llvm::StringRef opNames);
  /// Adds an op that only passes values on, so that their types may be opaque.
  void addForAnyType(llvm::StringRef opName, KnownAttributes known, OpRule rule);
  /// Adds an op that stands directly in a module, such as a function or a global.
  void addDeclaration(llvm::StringRef opName, KnownAttributes known, DeclarationRule rule);

  const Entry *find(llvm::StringRef opName) const;
  /// The names of all ops with an entry, sorted.
  std::vector<llvm::StringRef> opNames() const;

  /// Gives the ops that the user has defined in MLIR, and not by a rule. May be null.
  std::shared_ptr<const Expander> expander;

private:
  llvm::StringMap<Entry> entries;
};

} // namespace assay

#pragma once

#include "interpreter/core/Builder.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringMap.h"

#include <functional>
#include <vector>

namespace assay {

class Lowering;
class ModuleLowering;

/// One result of an op on scalars, or one element of a result of an elementwise op.
struct ScalarOp {
  mlir::Operation *op;
  llvm::ArrayRef<core::Reg> operands;
  core::ScalarType resultType;
  unsigned resultNumber;

  core::Reg lhs() const { return operands[0]; }
  core::Reg rhs() const { return operands[1]; }
};

/// Computes one result. It is called once for each result of the op.
using ScalarRule = std::function<core::Reg(core::Builder &, const ScalarOp &)>;
/// Lowers any op of a function's body, and binds its results.
using OpRule = std::function<void(Lowering &, mlir::Operation *)>;
/// Declares an op that stands directly in a module.
using DeclarationRule = std::function<void(ModuleLowering &, mlir::Operation *)>;

/// The attributes that a rule reads or may ignore. An op with any other has no semantics.
using KnownAttributes = std::vector<llvm::StringLiteral>;

/// The meaning of each op, keyed by its name, as a lowering to the core IR. The interpreter and
/// the prover read nothing else, so one entry teaches both. To add ops, copy `builtin()`.
class Semantics {
public:
  /// The operands and results that a rule copes with. With any other the op is opaque.
  enum class Types : uint8_t { Scalar, Shaped, Any };

  struct Entry {
    KnownAttributes knownAttributes;
    /// Exactly one of these is set.
    OpRule lower;
    DeclarationRule declare;
    Types types = Types::Scalar;
    bool visitsElements = false;
  };

  static const Semantics &builtin();

  // A later entry for a name replaces an earlier one.
  /// If the op has MLIR's `Elementwise` trait, this covers tensors and vectors too.
  void addScalar(llvm::StringRef opName, KnownAttributes known, ScalarRule rule);
  /// For an op on scalars, pointers and functions.
  void add(llvm::StringRef opName, KnownAttributes known, OpRule rule);
  /// The same, and on tensors, vectors and memrefs. See `Shaped`.
  void addShaped(llvm::StringRef opName, KnownAttributes known, OpRule rule);
  /// The same, for one whose rule takes time in proportion to its shapes.
  void addBulk(llvm::StringRef opName, KnownAttributes known, OpRule rule);
  /// For an op that only passes values on, so that their types may be opaque.
  void addForAnyType(llvm::StringRef opName, KnownAttributes known, OpRule rule);
  void addDeclaration(llvm::StringRef opName, KnownAttributes known, DeclarationRule rule);

  const Entry *find(llvm::StringRef opName) const;
  /// Sorted.
  std::vector<llvm::StringRef> opNames() const;

private:
  llvm::StringMap<Entry> entries;
};

} // namespace assay

#pragma once

#include "interpreter/semantics/Lowering.h"

#include "llvm/ADT/EquivalenceClasses.h"

namespace assay::llvm_dialect {

/// Steensgaard's analysis, with a node for each pointer in an aggregate. Pointers that may point
/// into one object are in one class, and each class gets a granule. See Pointer.h.
class PointerClasses {
public:
  explicit PointerClasses(ModuleLowering &module);

  /// Of the first pointer in the value, or a later one. None if the class needs two granules.
  std::optional<core::ScalarType> granuleOf(mlir::Value value, unsigned number = 0) const {
    return granuleOf({value.getAsOpaquePointer(), number});
  }
  bool holdsOnlyFunctions(mlir::Value pointer) const;
  bool passesOnlyBytes(mlir::Operation *function) const;

private:
  /// A value, or a function for its results, and the number of a pointer in that.
  using Node = std::pair<const void *, unsigned>;
  using Nodes = llvm::SmallVector<Node, 4>;

  struct Uses {
    /// The element types that objects of the class already have. A function's is the reference
    /// type.
    llvm::SmallVector<core::ScalarType, 1> pins;
    llvm::SmallVector<core::ScalarType, 1> accesses;
    /// Divides each distance in bytes.
    int64_t commonStride = 0;
  };

  Uses usesOf(Node node) const;
  std::optional<core::ScalarType> granuleOf(Node node) const;
  Nodes nodesOf(const void *owner, mlir::TypeRange types) const;
  Nodes nodesOf(mlir::ValueRange values) const;
  Nodes parametersOf(mlir::Operation *function) const;
  Nodes resultsOf(mlir::Operation *function) const;
  void unify(llvm::ArrayRef<Node> lhs, llvm::ArrayRef<Node> rhs);
  void unifyWithRest(llvm::ArrayRef<Node> nodes);
  void pin(llvm::ArrayRef<Node> nodes, core::ScalarType element);
  void noteAccess(mlir::Operation *op, mlir::Value pointer, mlir::Type type);
  void noteStride(mlir::Value pointer, int64_t bytes);
  // Each returns whether it knows the op.
  bool visitSlotAccess(ModuleLowering &module, mlir::Operation *op);
  bool visitMemoryOp(mlir::Operation *op);
  bool visitFlow(mlir::Operation *op);
  bool visitCall(ModuleLowering &module, mlir::Operation *op, mlir::Operation *function);

  Model model;
  llvm::EquivalenceClasses<Node> classes;
  /// By node while the module is read, and then by the leader of each class.
  llvm::DenseMap<Node, Uses> uses;
};

/// Gives up on the op that is being lowered, and asks for a check with opaque pointers.
void giveUpOnPointers(Lowering &lowering, const llvm::Twine &how);

} // namespace assay::llvm_dialect

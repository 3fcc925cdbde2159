// The rules that the dialects with shaped types share.
#pragma once

#include "interpreter/semantics/Shaped.h"

#include "mlir/Interfaces/ViewLikeInterface.h"

namespace assay {

enum class Combiner : uint8_t;

/// Notes that the module has uninitialized memory of this type. Returns the bits that it holds by
/// default, or nothing if it holds poison. See `Model::freshMemoryHasBits`.
std::optional<llvm::APInt> garbageFor(ModuleLowering &module, core::ScalarType element);

/// Gives a global buffer the contents of fresh memory.
void leaveUninitialized(ModuleLowering &module, GlobalDeclaration &declaration);

/// Applies the rule to each element of tensors or vectors. A scalar operand serves every element.
void lowerElementwise(Lowering &lowering, mlir::Operation *op, const ScalarRule &rule);

/// The operands are the shaped value and, for `dim`, the dimension.
void lowerDim(Lowering &lowering, mlir::Operation *op);
void lowerRank(Lowering &lowering, mlir::Operation *op);
/// Binds a tensor of poison.
void bindUninitialized(Lowering &lowering, mlir::Value result, mlir::ValueRange dynamicSizes);
/// Joins all the operands along a dimension.
void concatenate(Lowering &lowering, mlir::Operation *op, uint64_t dim);
/// The operands are the elements, in row-major order.
void lowerFromElements(Lowering &lowering, mlir::Operation *op);

/// Whether the operands do not match the dynamic entries in number. Some verifiers miss that, and a
/// pass gets there by folding in the constant that stands for "dynamic".
inline bool lacksOperands(llvm::ArrayRef<int64_t> entries, mlir::ValueRange operands) {
  return llvm::count_if(entries, mlir::ShapedType::isDynamic) != std::ssize(operands);
}

/// The op's offsets, sizes and strides, with the sizes checked.
Slice sliceOf(Lowering &lowering, mlir::OffsetSizeAndStrideOpInterface op);
/// The dimensions that a rank-reducing slice keeps. Which unit dimensions it drops does not matter.
llvm::SmallVector<int64_t> keptDims(mlir::OffsetSizeAndStrideOpInterface op,
                                    mlir::ShapedType reduced);

/// The sizes that `expand_shape` gives, which must make up those of its source.
template <typename ExpandShapeOp>
Registers expandedSizes(Lowering &lowering, ExpandShapeOp op, Indices sourceSizes) {
  const Positions math(lowering);
  Registers sizes = positionsOf(lowering, op.getMixedOutputShape());
  math.checkSizes(sizes);
  for (const auto [group, size] : llvm::zip(op.getReassociationIndices(), sourceSizes))
    math.requireEqual(math.product(Indices(sizes).slice(group.front(), group.size())), size);
  return sizes;
}

/// `Shaped::bindTo` for a memref, which also checks the offset and the strides that the result's
/// type states. A wrong one is undefined only where it would address an element.
void castTo(Lowering &lowering, const Shaped &view, mlir::Value result);
/// For a view with a layout of its own making. A buffer from the environment may well be larger
/// than its memref shows, so to leave what is known of it is not undefined.
void giveUpIfOutsideBuffer(Lowering &lowering, const Shaped &view);

/// Every second element of the last dimension, from `parity` on.
Shaped everySecondLane(Lowering &lowering, const Shaped &vector, int64_t parity);
/// The bits of one whole vector as another, in little-endian order. Returns false, and emits
/// nothing, if the widths do not allow that.
bool castBits(Lowering &lowering, const Shaped &source, const Shaped &result);
/// Combines the active elements in order, after `start` if there is one.
core::Reg reduceInOrder(Lowering &lowering, Combiner combiner, const Shaped &source,
                        std::optional<core::Reg> start,
                        llvm::function_ref<core::Reg(Indices)> isActive);

/// Whether the op moves a vector to or from a memref whose elements lie further apart than the
/// vector's lanes. LLVM packs lanes bit by bit, and pads an element to a power of two of bytes.
bool packsLanes(mlir::Operation *op);

/// Loads or stores the element `steps` away from `start` in the last dimensions. From a memref of
/// rank 0, the steps run on through its buffer.
core::Reg loadLane(Lowering &lowering, const Shaped &source, Indices start, Indices steps);
/// Returns the element's position.
core::Reg storeLane(Lowering &lowering, const Shaped &target, Indices start, Indices steps,
                    core::Reg value);

/// Reads or writes a vector's worth of the last dimensions, from `start` on. Where there is a
/// mask, only the elements that it selects are touched, and a read takes the others from `rest`.
Shaped loadVector(Lowering &lowering, const Shaped &source, Indices start, Indices sizes,
                  const Shaped *mask = nullptr, const Shaped *rest = nullptr);
void storeVector(Lowering &lowering, const Shaped &target, Indices start, const Shaped &vector,
                 const Shaped *mask = nullptr);

/// Runs `body` for each lane that the mask selects, with the number of those before it.
void forEachActiveLane(Lowering &lowering, const Shaped &mask,
                       llvm::function_ref<void(core::Reg lane, core::Reg earlier)> body);

/// An array that is true at the position of each element of the view.
core::Reg footprintOf(Lowering &lowering, const Shaped &view);

/// The binary operation of a reduction.
enum class Combiner : uint8_t {
  Add,
  Multiply,
  And,
  Or,
  Xor,
  MinSigned,
  MinUnsigned,
  MaxSigned,
  MaxUnsigned,
  Minimum,
  Maximum,
  MinNumber,
  MaxNumber,
};

/// Parses a reduction kind of `vector` or of `arith`, such as "maxsi" or "maxs".
std::optional<Combiner> combinerNamed(llvm::StringRef kind);

/// Whether the combiner applies to floats or to integers, as asked. Sums and products take both.
bool suits(Combiner combiner, bool isFloat);

/// Honours the fast-math flags of the op that is being lowered.
core::Reg combine(core::Builder &b, Combiner combiner, core::Reg lhs, core::Reg rhs);
core::Reg neutralElement(core::Builder &b, Combiner combiner, core::ScalarType type);

inline bool roundsByOrder(Combiner combiner, core::ScalarType type) {
  return type.isFloat() && (combiner == Combiner::Add || combiner == Combiner::Multiply);
}
/// With `Model::keepsStructure`, marks one step of a reduction whose order is open.
core::Reg allowRegrouping(core::Builder &b, Combiner combiner, core::Reg step);

/// Accumulates terms whose order is left open. A sum or product of floats then has no exact answer,
/// unless it is of whole numbers so small that no order rounds.
class UnorderedReduction {
public:
  /// `initial` is a whole tensor or vector.
  UnorderedReduction(Lowering &lowering, Combiner combiner, const Shaped &initial);

  /// Accumulates the product of the factors at `indices`, if `isActive`.
  void add(Indices indices, llvm::ArrayRef<core::Reg> factors, core::Reg isActive);
  Shaped finish();

private:
  core::Reg isWhole(core::Reg value);

  Lowering &lowering;
  Combiner combiner;
  Shaped results;
  /// The same reduction of the terms' magnitudes, where rounding could matter.
  std::optional<Shaped> magnitudes;
  std::optional<Shaped> areWhole;
  /// With `Model::outputRegroups`, the initial values come in at the end.
  std::optional<Shaped> last;
};

} // namespace assay

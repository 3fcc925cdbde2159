// Vector loads, stores and transfers that are done one element at a time.

#include "tests/native/workarounds/Lanes.h"
#include "tests/native/workarounds/Parts.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace assay::native {
namespace {

namespace arith = mlir::arith;
namespace memref = mlir::memref;
namespace scf = mlir::scf;
namespace vector = mlir::vector;
using mlir::ImplicitLocOpBuilder;
using mlir::Operation;
using mlir::RewriterBase;
using mlir::Value;

struct Access {
  Value base;
  mlir::ValueRange indices;
  mlir::VectorType type;
  /// What is stored, or what a load gives for a lane that is off.
  Value value = nullptr;
  Value mask = nullptr;
  /// Set for a transfer, whose lanes are also off when they are out of bounds.
  mlir::AffineMap permutation = {};
};

std::optional<Access> plainAccessOf(Operation *op) {
  if (auto load = mlir::dyn_cast<vector::LoadOp>(op))
    return Access{load.getBase(), load.getIndices(), load.getVectorType()};
  if (auto store = mlir::dyn_cast<vector::StoreOp>(op))
    return Access{store.getBase(), store.getIndices(), store.getVectorType(),
                  store.getValueToStore()};
  if (auto load = mlir::dyn_cast<vector::MaskedLoadOp>(op))
    return Access{load.getBase(), load.getIndices(), load.getVectorType(), load.getPassThru(),
                  load.getMask()};
  if (auto store = mlir::dyn_cast<vector::MaskedStoreOp>(op))
    return Access{store.getBase(), store.getIndices(), store.getVectorType(),
                  store.getValueToStore(), store.getMask()};
  return std::nullopt;
}

std::optional<Access> transferOf(Operation *op) {
  if (auto read = mlir::dyn_cast<vector::TransferReadOp>(op))
    return Access{read.getBase(),    read.getIndices(), read.getVectorType(),
                  read.getPadding(), read.getMask(),    read.getPermutationMap()};
  if (auto write = mlir::dyn_cast<vector::TransferWriteOp>(op))
    return Access{write.getBase(),         write.getIndices(), write.getVectorType(),
                  write.getValueToStore(), write.getMask(),    write.getPermutationMap()};
  return std::nullopt;
}

/// Moves `indices` to the lane's element. Returns whether the lane is on, or null if it always is.
Value locateLane(ImplicitLocOpBuilder &builder, const Access &access, const Position &lane,
                 llvm::MutableArrayRef<Value> indices) {
  const mlir::AffineMap map =
      access.permutation
          ? access.permutation
          : mlir::AffineMap::getMinorIdentityMap(indices.size(), lane.size(), builder.getContext());
  // A mask's dimensions are in the order of the memref's.
  Position maskLane;
  llvm::SmallVector<Value> conditions;
  for (const auto [dimension, index] : llvm::enumerate(indices)) {
    const std::optional<unsigned> own = map.getResultPosition(builder.getAffineDimExpr(dimension));
    if (!own)
      continue;
    maskLane.push_back(lane[*own]);
    index = arith::AddIOp::create(builder, index,
                                  integerConstant(builder, index.getType(), lane[*own]));
    if (access.permutation)
      conditions.push_back(
          arith::CmpIOp::create(builder, arith::CmpIPredicate::slt, index,
                                memref::DimOp::create(builder, access.base, dimension)));
  }
  Value isOn;
  if (access.mask) {
    // Even a transfer that only broadcasts has a mask of one lane.
    maskLane.resize(mlir::cast<mlir::VectorType>(access.mask.getType()).getRank());
    isOn = laneOf(builder, access.mask, maskLane);
  }
  for (const Value condition : conditions)
    isOn = isOn ? arith::AndIOp::create(builder, isOn, condition) : condition;
  return isOn;
}

/// Returns the lane that was loaded or stored.
Value accessLane(ImplicitLocOpBuilder &builder, const Access &access, bool isLoad,
                 const Position &lane) {
  llvm::SmallVector<Value> indices(access.indices);
  const Value isOn = locateLane(builder, access, lane, indices);
  const Value own = access.value ? laneOf(builder, access.value, lane) : nullptr;
  const auto touch = [&]() -> Value {
    if (isLoad)
      return memref::LoadOp::create(builder, access.base, indices);
    memref::StoreOp::create(builder, own, access.base, indices);
    return own;
  };
  if (!isOn)
    return touch();

  auto choice = scf::IfOp::create(builder, own.getType(), isOn, /*withElseRegion=*/true);
  const mlir::OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToEnd(choice.thenBlock());
  scf::YieldOp::create(builder, touch());
  builder.setInsertionPointToEnd(choice.elseBlock());
  scf::YieldOp::create(builder, own);
  return choice.getResult(0);
}

template <auto AccessOf, auto IsAffected>
bool accessByLanes(RewriterBase &rewriter, Operation *op) {
  const std::optional<Access> access = AccessOf(op);
  if (!access || !IsAffected(*access))
    return false;
  ImplicitLocOpBuilder builder(op->getLoc(), rewriter);
  llvm::SmallVector<Value, 1> results;
  if (op->getNumResults() != 0)
    results.push_back(mlir::ub::PoisonOp::create(builder, access->type));
  for (const Position &position : positionsIn(access->type.getShape())) {
    const Value lane = accessLane(builder, *access, !results.empty(), position);
    for (Value &result : results)
      result = withLane(builder, result, position, lane);
  }
  rewriter.replaceOp(op, results);
  return true;
}

bool hasSeveralDimensions(const Access &access) { return access.type.getRank() > 1; }

bool hasNoDimension(const Access &access) { return access.type.getRank() == 0; }

bool hasPaddedElements(const Access &access) { return hasOddWidth(access.type); }

bool isMaskedAndPermuted(const Access &access) {
  return access.mask && !access.permutation.isMinorIdentity();
}

bool readByLanesIfInsertedInto(RewriterBase &rewriter, Operation *op) {
  const auto insertsIntoIt = [&](Operation *user) {
    auto insert = mlir::dyn_cast<vector::InsertOp>(user);
    return insert && insert.getDest().getDefiningOp() == op;
  };
  return llvm::any_of(op->getUsers(), insertsIntoIt) &&
         accessByLanes<transferOf, hasSeveralDimensions>(rewriter, op);
}

} // namespace

std::vector<Workaround> vectorAccessWorkarounds() {
  return {
      {"transfer-rank-zero", "A transfer of rank 0 is not lowered on a strided memref",
       Stage::Simple, accessByLanes<transferOf, hasNoDimension>},
      {"transfer-permuted-mask",
       "The lowering of a transfer that permutes or broadcasts mixes up the dimensions of its mask",
       Stage::Buffers, accessByLanes<transferOf, isMaskedAndPermuted>},
      {"transfer-read-then-insert",
       "Unrolling a `vector.transfer_read` crashes if its only user inserts into it",
       Stage::Buffers, readByLanesIfInsertedInto},
      {"vector-access-rank", "Vector loads and stores are lowered only up to rank 1", Stage::Simple,
       accessByLanes<plainAccessOf, hasSeveralDimensions>},
      {"vector-access-padding",
       "LLVM packs the lanes of a vector in memory, but pads the elements of a memref such as `i7`",
       Stage::Simple, accessByLanes<plainAccessOf, hasPaddedElements>},
  };
}

} // namespace assay::native

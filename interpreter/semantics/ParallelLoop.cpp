#include "interpreter/semantics/ParallelLoop.h"

#include "interpreter/semantics/ControlRules.h"
#include "interpreter/semantics/ShapedRules.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/IR/LinalgInterfaces.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/Support/xxhash.h"

namespace assay {

using core::Reg;
using mlir::Operation;

constexpr int64_t noIteration = 0;
constexpr int64_t severalIterations = -1;
/// In a loop that frees memory, each access reads this position, and freeing writes it.
constexpr int64_t positionOfLifetime = -1;

ParallelLoop::ParallelLoop(Lowering &lowering, llvm::ArrayRef<InductionVariable> variables,
                           SharedRoots memory)
    : lowering(lowering), loop(lowering.source()), hasUntracedAccess(memory.hasUntracedAccess),
      mayFree(memory.mayFree),
      runsInOrder(!lowering.model().looksForOverlap() ||
                  llvm::all_of(variables, [](const auto &each) { return each.span == 0; })),
      counter(lowering.variable(core::positionType)),
      lastEvent(lowering.variable(core::positionType)) {
  lowering.parallelLoops.push_back(this);
  if (runsInOrder)
    return;
  for (SharedRoot &root : memory.roots)
    if (root.isRead() || root.isWritten())
      shadows.push_back({std::move(root)});
  const GhostCode ghost(lowering);
  lowering.assign(counter, Positions(lowering).constant(1));
  lowering.assign(lastEvent, Positions(lowering).constant(noIteration));
  findRivals(variables);
  for (Shadow &shadow : shadows)
    createArrays(shadow);
}

void ParallelLoop::findRivals(llvm::ArrayRef<InductionVariable> variables) {
  for (const auto [number, shadow] : llvm::enumerate(shadows)) {
    const SharedRoot &root = shadow.root;
    if (mayRaceWithItself(lowering, root, variables))
      shadow.rivals.push_back({&shadow, lowering.boolean(true)});
    for (Shadow &other : llvm::MutableArrayRef(shadows).take_front(number))
      if ((root.isWritten() || other.root.isWritten()) &&
          mayAlias(root, other.root, lowering.model())) {
        const Reg isSame = root.element == other.root.element
                               ? lowering.equal(*root.storage, *other.root.storage)
                               : lowering.overlays(*root.storage, *other.root.storage);
        shadow.rivals.push_back({&other, isSame});
        other.rivals.push_back({&shadow, isSame});
      }
  }
}

void ParallelLoop::createArrays(Shadow &shadow) {
  const Positions math(lowering);
  shadow.hasRival = lowering.boolean(false);
  bool isRivalWritten = false;
  for (const auto &[rival, isSame] : shadow.rivals) {
    shadow.hasRival = math.orElse(isSame, shadow.hasRival);
    isRivalWritten |= rival->root.isWritten();
  }
  const auto createIf = [&](bool isNeeded, Access access) {
    if (isNeeded)
      shadow.iterations[access] = lowering.filledArray(math.constant(noIteration));
  };
  createIf(shadow.root.isWritten() && !shadow.rivals.empty(), Access::Write);
  createIf((shadow.root.isRead() || mayFree) && isRivalWritten, Access::Read);
  createIf(shadow.root.isRead() && isRivalWritten && shadow.root.isTensor(), Access::PossibleRead);
}

void ParallelLoop::endIteration() {
  if (!isCounterUsed)
    return;
  const GhostCode ghost(lowering);
  const Positions math(lowering);
  lowering.assign(counter, math.add(counter, math.constant(1)));
}

Reg ParallelLoop::currentIteration() {
  const Positions math(lowering);
  isCounterUsed = true;
  Reg number = counter;
  for (const auto &[index, size] : innerLoops)
    number = math.add(math.multiply(number, size), index);
  return number;
}

/// The positions of `rival` that share bytes with this position of `own`.
static Registers positionsIn(Lowering &lowering, const SharedRoot &rival, const SharedRoot &own,
                             Reg position) {
  if (!rival.element || !own.element ||
      lowering.knownBits(position) == static_cast<uint64_t>(positionOfLifetime))
    return {position};
  const Positions math(lowering);
  const unsigned from = own.element->widthInMemory();
  const unsigned to = rival.element->widthInMemory();
  if (from < to)
    return {
        lowering.apply(core::Primitive::AShr, position, math.constant(llvm::Log2_32(to / from)))};
  const Reg first = math.multiply(position, math.constant(from / to));
  Registers positions;
  for (const unsigned part : llvm::seq(from / to))
    positions.push_back(math.add(first, math.constant(part)));
  return positions;
}

ParallelLoop::Conflict ParallelLoop::record(const Shadow &shadow, Reg position, Access access) {
  const Positions math(lowering);
  const Reg iteration = currentIteration();
  const auto isOther = [&](Reg earlier) {
    return lowering.negate(
        lowering.either(lowering.isZero(earlier), lowering.equal(earlier, iteration)));
  };
  Conflict conflict{lowering.boolean(false), lowering.boolean(false)};
  for (const auto &[rival, isSame] : shadow.rivals)
    for (const auto &[earlier, array] : rival->iterations)
      if (access == Access::Write || earlier == Access::Write) {
        const bool isSure = access != Access::PossibleRead && earlier != Access::PossibleRead;
        Reg &flag = isSure ? conflict.isSure : conflict.isPossible;
        for (const Reg place : positionsIn(lowering, rival->root, shadow.root, position))
          flag =
              math.orElse(math.andAlso(isOther(lowering.getElement(array, place)), isSame), flag);
      }
  if (const auto own = shadow.iterations.find(access); own != shadow.iterations.end())
    lowering.setElement(own->second, position,
                        lowering.select(isOther(lowering.getElement(own->second, position)),
                                        math.constant(severalIterations), iteration));
  return conflict;
}

void ParallelLoop::report(const Conflict &conflict, Operation *access) {
  Operation *const ghost = lowering.source();
  lowering.setSource(access);
  lowering.undefinedIf(
      conflict.isSure,
      keepText(loop->getContext(), "a data race between iterations of " + quotedName(loop)));
  if (lowering.knownBits(conflict.isPossible) != 0)
    runIf(lowering, conflict.isPossible, [&] {
      lowering.giveUp(access, "passing on a part of a tensor that another iteration of " +
                                  quotedName(loop) + " inserts");
    });
  lowering.setSource(ghost);
}

void ParallelLoop::check(const Shadow &shadow, Reg happens, Reg position, Access access,
                         Operation *op) {
  const Positions math(lowering);
  runIf(lowering, happens, [&] {
    if (mayFree)
      report(record(shadow, math.constant(positionOfLifetime),
                    access == Access::Free ? Access::Write : Access::Read),
             op);
    if (access != Access::Free)
      report(record(shadow, position, access), op);
  });
}

const ParallelLoop::Shadow *ParallelLoop::shadowOf(Reg storage) const {
  const auto found = llvm::find_if(shadows, [&](const Shadow &shadow) {
    return shadow.root.storage && shadow.root.storage->slot == storage.slot;
  });
  return found == shadows.end() ? nullptr : &*found;
}

void ParallelLoop::noteAccess(Reg pointer, Reg position, Access access) {
  const GhostCode ghost(lowering);
  const Shadow *const known = shadowOf(pointer);
  for (const Shadow &shadow : shadows) {
    if (shadow.rivals.empty())
      continue;
    if (&shadow == known)
      check(shadow, shadow.hasRival, position, access, ghost.op);
    else if (!known && hasUntracedAccess && shadow.root.storage && !shadow.root.isTensor())
      check(shadow, lowering.equal(pointer, *shadow.root.storage), position, access, ghost.op);
  }
}

void ParallelLoop::noteTensorWrite(const Shaped &tensor, Indices indices) {
  const GhostCode ghost(lowering);
  if (const Shadow *shadow = shadowOf(tensor.storage); shadow && !shadow->rivals.empty())
    report(record(*shadow, tensor.positionOf(indices), Access::Write), ghost.op);
}

void ParallelLoop::noteGlobalAccess(core::GlobalId global, Access access) {
  const GhostCode ghost(lowering);
  for (const Shadow &shadow : shadows)
    if (shadow.root.global == global && !shadow.rivals.empty())
      check(shadow, shadow.hasRival, Positions(lowering).constant(0), access, ghost.op);
}

// For the prover, an event that might have come earlier makes the behaviour undefined under one
// choice. The choice belongs to the event's number, so an output is right only if it leaves open no
// order that the input fixes. For the interpreter, a token makes the rest of the run inexact.
void ParallelLoop::noteEvent(Reg number, bool hidesAccesses) {
  if (runsInOrder)
    return;
  const GhostCode ghost(lowering);
  const std::string what = "the order of the iterations of " + quotedName(loop);
  lowering.module().noteOpaque(loop->getContext(), what);
  const llvm::StringRef reason = keepText(loop->getContext(), what + " matters");
  lowering.undefinedIf(lowering.isZero(lowering.token(core::positionType, 1)), reason);

  const auto licence = static_cast<uint32_t>(llvm::xxh3_64bits(lowering.functionName()));
  const auto isChosen = [&](uint32_t kind) {
    return lowering.notEqual(lowering.approximate(number, licence + kind), number);
  };
  const Reg iteration = currentIteration();
  const Reg followsOther = lowering.both(lowering.negate(lowering.isZero(lastEvent)),
                                         lowering.notEqual(lastEvent, iteration));
  lowering.undefinedIf(Positions(lowering).andAlso(followsOther, isChosen(0)), reason);
  lowering.assign(lastEvent, iteration);
  if (hidesAccesses && !shadows.empty())
    lowering.undefinedIf(isChosen(1), reason);
}

void ParallelLoop::watchTensor(mlir::Value shared) {
  if (const Shadow *shadow = shadowOf(lowering.value(shared)); shadow && !shadow->rivals.empty())
    tensorParts.try_emplace(shared, TensorPart{Shaped(lowering, shared), lowering.boolean(true)});
}

ParallelLoop::TensorPart ParallelLoop::sliced(const TensorPart &part, const Slice &slice) {
  return {part.view.sliced(slice),
          Positions(lowering).andAlso(part.exists, lowering.negate(part.view.isOutside(slice)))};
}

void ParallelLoop::notePart(const TensorPart &part, Access access, Operation *op) {
  const Conflict found{lowering.variable(core::ScalarType::boolean()),
                       lowering.variable(core::ScalarType::boolean())};
  for (const Reg flag : {found.isSure, found.isPossible})
    lowering.assign(flag, lowering.boolean(false));
  runIf(lowering, part.exists, [&] {
    forEachIndex(lowering, part.view.sizes(), [&](Indices indices) {
      const Conflict own =
          record(*shadowOf(part.view.storage), part.view.positionOf(indices), access);
      lowering.assign(found.isSure, lowering.either(found.isSure, own.isSure));
      lowering.assign(found.isPossible, lowering.either(found.isPossible, own.isPossible));
    });
  });
  report(found, op);
}

/// How an op reads a tensor operand as a whole. Nothing if it reads no element.
static std::optional<Access> readOfWhole(mlir::OpOperand &operand) {
  Operation *op = operand.getOwner();
  if (mlir::isa<mlir::tensor::DimOp, mlir::tensor::RankOp>(op))
    return std::nullopt;
  if (auto structured = mlir::dyn_cast<mlir::linalg::LinalgOp>(op)) {
    const mlir::AffineMap map = structured.getIndexingMapsArray()[operand.getOperandNumber()];
    mlir::Block &body = op->getRegion(0).front();
    if (operand.getOperandNumber() < body.getNumArguments() &&
        !body.getArgument(operand.getOperandNumber()).use_empty())
      return map.isProjectedPermutation() ? Access::Read : Access::PossibleRead;
    // The elements of an output that are not overwritten live on in the result.
    if (!structured.isDpsInit(&operand) || map.isPermutation())
      return std::nullopt;
  }
  const bool isInserted =
      mlir::isa<mlir::tensor::InsertSliceOp, mlir::tensor::ParallelInsertSliceOp>(op) &&
      operand.getOperandNumber() == 0;
  return isInserted || op->hasTrait<mlir::OpTrait::Elementwise>() ? Access::Read
                                                                  : Access::PossibleRead;
}

/// The elements of its base that a transfer covers, whatever its mask says.
static Slice sliceOfTransfer(Lowering &lowering, mlir::vector::TransferReadOp read,
                             const Shaped &base) {
  const Positions math(lowering);
  Slice slice = base.whole();
  slice.offsets = positionsOf(lowering, read.getIndices());
  slice.sizes = slice.strides;
  for (const auto [lanes, result] :
       llvm::zip(read.getVectorType().getShape(), read.getPermutationMap().getResults()))
    if (const auto expr = mlir::dyn_cast<mlir::AffineDimExpr>(result)) {
      const unsigned dim = expr.getPosition();
      const Reg rest = lowering.apply(core::Primitive::Sub, base.sizes()[dim], slice.offsets[dim]);
      slice.sizes[dim] = combine(lowering, Combiner::MinSigned, math.constant(lanes), rest);
    }
  return slice;
}

void ParallelLoop::noteTensorOperand(mlir::OpOperand &operand, const TensorPart &part) {
  const GhostCode ghost(lowering);
  Operation *op = operand.getOwner();
  const auto slicedBy = [&](mlir::OffsetSizeAndStrideOpInterface slice) {
    return sliced(part, {positionsOf(lowering, slice.getMixedOffsets()),
                         positionsOf(lowering, slice.getMixedSizes()),
                         positionsOf(lowering, slice.getMixedStrides())});
  };
  if (auto extract = mlir::dyn_cast<mlir::tensor::ExtractSliceOp>(op)) {
    TensorPart result = slicedBy(extract);
    result.view = result.view.withDims(keptDims(extract, extract.getType()));
    tensorParts.try_emplace(extract, result);
  } else if (mlir::isa<mlir::tensor::CastOp>(op) &&
             mlir::isa<mlir::RankedTensorType>(op->getResult(0).getType())) {
    tensorParts.try_emplace(op->getResult(0), part);
  } else if (auto insert = mlir::dyn_cast<mlir::tensor::ParallelInsertSliceOp>(op);
             insert && &operand == &insert.getDestMutable()) {
    notePart(slicedBy(insert), Access::Write, op);
  } else if (auto element = mlir::dyn_cast<mlir::tensor::ExtractOp>(op)) {
    const Registers ones = part.view.whole().strides;
    notePart(sliced(part, {positionsOf(lowering, element.getIndices()), ones, ones}), Access::Read,
             op);
  } else if (auto read = mlir::dyn_cast<mlir::vector::TransferReadOp>(op)) {
    const bool isMasked = read.getMask() || mlir::isa<mlir::vector::MaskOp>(op->getParentOp());
    notePart(sliced(part, sliceOfTransfer(lowering, read, part.view)),
             isMasked ? Access::PossibleRead : Access::Read, op);
  } else if (const std::optional<Access> access = readOfWhole(operand)) {
    notePart(part, *access, op);
  }
}

void ParallelLoop::noteTensorOperands(Operation *op) {
  if (tensorParts.empty())
    return;
  for (mlir::OpOperand &operand : op->getOpOperands())
    if (const auto found = tensorParts.find(operand.get()); found != tensorParts.end())
      noteTensorOperand(operand, TensorPart(found->second));
}

bool holdsParallelLoop(Operation *function) {
  const auto stopAtLoop = [](Operation *op) {
    const bool isLoop =
        op->getNumRegions() > 0 &&
        mlir::isa<mlir::scf::ParallelOp, mlir::scf::ForallOp, mlir::affine::AffineParallelOp,
                  mlir::linalg::LinalgOp, mlir::tensor::GenerateOp, mlir::tensor::PadOp>(op);
    return isLoop ? mlir::WalkResult::interrupt() : mlir::WalkResult::advance();
  };
  return function->walk(stopAtLoop).wasInterrupted();
}

InductionVariable describeInductionVariable(const Lowering &lowering, const void *variable,
                                            const LoopBounds &bounds) {
  const auto known = [&](Reg reg) -> std::optional<int64_t> {
    const std::optional<uint64_t> bits = lowering.knownBits(reg);
    return bits ? std::optional(llvm::SignExtend64(*bits, reg.type.width())) : std::nullopt;
  };
  const std::optional<int64_t> lower = known(bounds.lower);
  const std::optional<int64_t> upper = known(bounds.upper);
  const std::optional<int64_t> step = known(bounds.step);
  InductionVariable result{variable, step > 0 ? step : std::nullopt, std::nullopt};
  if (int64_t distance = 0; lower && upper && !llvm::SubOverflow(*upper, *lower, distance))
    result.span = distance <= 0 ? 0 : distance - 1 - (distance - 1) % result.step.value_or(1);
  return result;
}

void lowerParallelNest(Lowering &lowering, Operation *loop, llvm::ArrayRef<LoopBounds> bounds,
                       llvm::function_ref<void(Indices, NextIteration)> body) {
  const auto arguments = loop->getRegion(0).getArguments();
  llvm::SmallVector<InductionVariable> variables;
  for (const auto [own, argument] : llvm::zip_first(bounds, arguments)) {
    limitIterationSpace(lowering, own);
    variables.push_back(describeInductionVariable(lowering, argument.getAsOpaquePointer(), own));
  }
  ParallelLoop parallel(lowering, variables, SharedRoots::of(lowering, loop));
  nestedLoops(lowering, bounds, [&](Indices counters, NextIteration next) {
    body(counters, [&] {
      parallel.endIteration();
      next();
    });
  });
}

} // namespace assay

#include "triage/reduce/Edits.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

namespace assay::reduce {

using mlir::Block;
using mlir::Operation;
using mlir::Region;

/// What a region passes round comes last among operands, arguments and results alike. So this is
/// the one of `given` that stands as far from the end as `wanted` does, if it has that type.
static mlir::Value matchFromEnd(mlir::ValueRange wanted, size_t index, mlir::ValueRange given) {
  const size_t fromEnd = wanted.size() - index;
  if (fromEnd > given.size())
    return nullptr;
  const mlir::Value value = given[given.size() - fromEnd];
  return value.getType() == wanted[index].getType() ? value : nullptr;
}

static llvm::SmallVector<mlir::Value> resultsAt(EditableModule &piece, Operation *op,
                                                Operation *exit, Operation *before) {
  llvm::SmallVector<mlir::Value> values;
  for (const mlir::OpResult result : op->getResults()) {
    const mlir::Value given =
        matchFromEnd(op->getResults(), result.getResultNumber(), exit->getOperands());
    values.push_back(given ? given : piece.standIn(result, before));
  }
  return values;
}

void spliceBody(EditableModule &piece, Operation *op, Region &body, mlir::ValueRange arguments) {
  Block &entry = body.front();
  for (auto [argument, value] : llvm::zip_equal(entry.getArguments(), llvm::to_vector(arguments)))
    argument.replaceAllUsesWith(value);
  const llvm::SmallVector<Operation *> exits = exitsOf(body);
  Block *above = op->getBlock();
  if (body.hasOneBlock()) {
    above->getOperations().splice(op->getIterator(), entry.getOperations());
    if (exits.empty())
      return piece.drop(op);
    piece.replace(op, resultsAt(piece, op, exits.front(), exits.front()));
    return piece.discard(exits.front());
  }

  Block *below = above->splitBlock(op);
  above->getOperations().splice(above->end(), entry.getOperations());
  below->getParent()->getBlocks().splice(below->getIterator(), body.getBlocks(),
                                         std::next(body.begin()), body.end());
  for (Operation *exit : exits) {
    const llvm::SmallVector<mlir::Value> values = resultsAt(piece, op, exit, exit);
    mlir::OpBuilder builder(exit);
    mlir::cf::BranchOp::create(builder, exit->getLoc(), below, values);
    piece.discard(exit);
  }
  for (const mlir::Value result : op->getResults())
    below->addArgument(result.getType(), result.getLoc());
  piece.replace(op, below->getArguments());
}

static llvm::SmallVector<Region *> innerRegions(EditableModule &piece) {
  llvm::SmallVector<Region *> regions;
  for (Operation *op : piece.ops())
    if (!isTopLevel(op))
      for (Region &region : op->getRegions())
        if (!region.empty())
          regions.push_back(&region);
  return regions;
}

void inlineRegions(EditableModule &piece, Edits &edits) {
  enum class Source : uint8_t { Constants, Arguments, Operands };
  for (Region *region : innerRegions(piece))
    for (const Source source : {Source::Constants, Source::Arguments, Source::Operands}) {
      if (source != Source::Constants && region->getNumArguments() == 0)
        break;
      edits.emplace_back([&piece, region, source] {
        Operation *op = region->getParentOp();
        llvm::SmallVector<mlir::Value> values;
        for (const mlir::BlockArgument argument : region->getArguments()) {
          mlir::Value value;
          if (source == Source::Operands)
            value =
                matchFromEnd(region->getArguments(), argument.getArgNumber(), op->getOperands());
          if (!value && source != Source::Constants)
            value = piece.argumentLike(argument, op);
          values.push_back(value ? value : piece.standIn(argument, op));
        }
        spliceBody(piece, op, *region, values);
      });
    }
}

// Such as an `else`, or the body of a function, which then is only declared.
void emptyRegions(EditableModule &piece, Edits &edits) {
  for (Operation *op : piece.ops())
    for (Region &region : op->getRegions())
      if (!region.empty() && (op->getNumRegions() > 1 || !op->isRegistered() ||
                              mlir::isa<mlir::FunctionOpInterface>(op)))
        edits.emplace_back([&piece, &region] {
          while (!region.empty())
            piece.discard(&region.back());
        });
}

namespace {

/// The places that one value takes in an op with regions. The masks have a bit for each region.
struct Track {
  bool hasOperand;
  bool hasResult;
  uint8_t arguments;
  uint8_t exits;
};

constexpr uint8_t every = 0xFF;
constexpr std::array<Track, 5> tracks = {{
    {.hasOperand = false, .hasResult = true, .arguments = 0, .exits = every},    // scf.if
    {.hasOperand = true, .hasResult = true, .arguments = every, .exits = every}, // scf.for
    {.hasOperand = true, .hasResult = false, .arguments = 1, .exits = 2},        // scf.while
    {.hasOperand = false, .hasResult = true, .arguments = 2, .exits = 1},
    {.hasOperand = true, .hasResult = false, .arguments = every, .exits = 0}, // A captured value
}};

void dropTrack(EditableModule &piece, Operation *op, const Track &track, unsigned fromEnd) {
  const mlir::Value first =
      track.hasOperand ? op->getOperand(op->getNumOperands() - fromEnd) : nullptr;
  for (Region &region : op->getRegions()) {
    const unsigned bit = 1U << std::min(region.getRegionNumber(), 7U);
    if (track.exits & bit)
      for (Operation *exit : exitsOf(region))
        if (exit->getNumOperands() >= fromEnd)
          eraseOperand(exit, exit->getNumOperands() - fromEnd);
    if ((track.arguments & bit) == 0 || region.getNumArguments() < fromEnd ||
        region.front().empty())
      continue;
    mlir::BlockArgument argument = region.getArgument(region.getNumArguments() - fromEnd);
    if (first && first.getType() == argument.getType() &&
        !op->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>())
      argument.replaceAllUsesWith(first);
    piece.release(argument, &region.front().front());
    region.eraseArgument(argument.getArgNumber());
  }
  if (track.hasOperand)
    eraseOperand(op, op->getNumOperands() - fromEnd);
  if (track.hasResult)
    piece.dropResult(op, op->getNumResults() - fromEnd);
}

} // namespace

void dropCarriedValues(EditableModule &piece, Edits &edits) {
  for (Operation *op : piece.ops())
    if (op->getNumRegions() != 0)
      for (const Track &track : tracks) {
        const unsigned count = std::min(track.hasOperand ? op->getNumOperands() : UINT_MAX,
                                        track.hasResult ? op->getNumResults() : UINT_MAX);
        for (unsigned fromEnd = count; fromEnd > 0; --fromEnd)
          edits.emplace_back(
              [&piece, op, &track, fromEnd] { dropTrack(piece, op, track, fromEnd); });
      }
}

} // namespace assay::reduce

#include "triage/reduce/Edits.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

namespace assay::reduce {

using mlir::Block;
using mlir::Operation;
using mlir::Region;

/// The value of `given` that is as far from the end as `wanted[index]`, or null if the types
/// differ. Loop-carried values come last among operands, block arguments and results alike.
static mlir::Value matchFromEnd(mlir::ValueRange wanted, size_t index, mlir::ValueRange given) {
  const size_t fromEnd = wanted.size() - index;
  if (fromEnd > given.size())
    return nullptr;
  const mlir::Value value = given[given.size() - fromEnd];
  return value.getType() == wanted[index].getType() ? value : nullptr;
}

static llvm::SmallVector<mlir::Value> resultsAt(EditableModule &editor, Operation *op,
                                                Operation *exit, Operation *before) {
  llvm::SmallVector<mlir::Value> values;
  for (const mlir::OpResult result : op->getResults()) {
    const mlir::Value given =
        matchFromEnd(op->getResults(), result.getResultNumber(), exit->getOperands());
    values.push_back(given ? given : editor.replacementFor(result, before));
  }
  return values;
}

void spliceBody(EditableModule &editor, Operation *op, Region &body, mlir::ValueRange arguments) {
  Block &entry = body.front();
  for (auto [argument, value] : llvm::zip_equal(entry.getArguments(), llvm::to_vector(arguments)))
    argument.replaceAllUsesWith(value);
  const llvm::SmallVector<Operation *> exits = exitsOf(body);
  Block *above = op->getBlock();
  if (body.hasOneBlock()) {
    above->getOperations().splice(op->getIterator(), entry.getOperations());
    if (exits.empty())
      return editor.drop(op);
    editor.replace(op, resultsAt(editor, op, exits.front(), exits.front()));
    return editor.discard(exits.front());
  }

  Block *below = above->splitBlock(op);
  above->getOperations().splice(above->end(), entry.getOperations());
  below->getParent()->getBlocks().splice(below->getIterator(), body.getBlocks(),
                                         std::next(body.begin()), body.end());
  for (Operation *exit : exits) {
    const llvm::SmallVector<mlir::Value> values = resultsAt(editor, op, exit, exit);
    mlir::OpBuilder builder(exit);
    mlir::cf::BranchOp::create(builder, exit->getLoc(), below, values);
    editor.discard(exit);
  }
  for (const mlir::Value result : op->getResults())
    below->addArgument(result.getType(), result.getLoc());
  editor.replace(op, below->getArguments());
}

static llvm::SmallVector<Region *> innerRegions(EditableModule &editor) {
  llvm::SmallVector<Region *> regions;
  for (Operation *op : editor.ops())
    if (!isTopLevel(op))
      for (Region &region : op->getRegions())
        if (!region.empty())
          regions.push_back(&region);
  return regions;
}

void inlineRegions(EditableModule &editor, Edits &edits) {
  enum class Source : uint8_t { Constants, Arguments, Operands };
  for (Region *region : innerRegions(editor))
    for (const Source source : {Source::Constants, Source::Arguments, Source::Operands}) {
      if (source != Source::Constants && region->getNumArguments() == 0)
        break;
      edits.emplace_back([&editor, region, source] {
        Operation *op = region->getParentOp();
        llvm::SmallVector<mlir::Value> values;
        for (const mlir::BlockArgument argument : region->getArguments()) {
          mlir::Value value;
          if (source == Source::Operands)
            value =
                matchFromEnd(region->getArguments(), argument.getArgNumber(), op->getOperands());
          if (!value && source != Source::Constants)
            value = editor.argumentLike(argument, op);
          values.push_back(value ? value : editor.replacementFor(argument, op));
        }
        spliceBody(editor, op, *region, values);
      });
    }
}

// Empties a region such as an `else`, or a function's body, which leaves a declaration.
void emptyRegions(EditableModule &editor, Edits &edits) {
  for (Operation *op : editor.ops())
    for (Region &region : op->getRegions())
      if (!region.empty() && (op->getNumRegions() > 1 || !op->isRegistered() ||
                              mlir::isa<mlir::FunctionOpInterface>(op)))
        edits.emplace_back([&editor, &region] {
          while (!region.empty())
            editor.discard(&region.back());
        });
}

namespace {

/// The places where one carried value appears in an op with regions. `arguments` and `exits` are
/// masks with a bit for each region.
struct CarriedValue {
  bool hasOperand;
  bool hasResult;
  uint8_t arguments;
  uint8_t exits;
};

constexpr uint8_t every = 0xFF;
constexpr std::array<CarriedValue, 5> carriedValues = {{
    {.hasOperand = false, .hasResult = true, .arguments = 0, .exits = every},    // scf.if
    {.hasOperand = true, .hasResult = true, .arguments = every, .exits = every}, // scf.for
    {.hasOperand = true, .hasResult = false, .arguments = 1, .exits = 2},        // scf.while
    {.hasOperand = false, .hasResult = true, .arguments = 2, .exits = 1},
    {.hasOperand = true, .hasResult = false, .arguments = every, .exits = 0}, // A captured value
}};

void dropCarriedValue(EditableModule &editor, Operation *op, const CarriedValue &carried,
                      unsigned fromEnd) {
  const mlir::Value first =
      carried.hasOperand ? op->getOperand(op->getNumOperands() - fromEnd) : nullptr;
  for (Region &region : op->getRegions()) {
    const unsigned bit = 1U << std::min(region.getRegionNumber(), 7U);
    if (carried.exits & bit)
      for (Operation *exit : exitsOf(region))
        if (exit->getNumOperands() >= fromEnd)
          eraseOperand(exit, exit->getNumOperands() - fromEnd);
    if ((carried.arguments & bit) == 0 || region.getNumArguments() < fromEnd ||
        region.front().empty())
      continue;
    mlir::BlockArgument argument = region.getArgument(region.getNumArguments() - fromEnd);
    if (first && first.getType() == argument.getType() &&
        !op->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>())
      argument.replaceAllUsesWith(first);
    editor.replaceUses(argument, &region.front().front());
    region.eraseArgument(argument.getArgNumber());
  }
  if (carried.hasOperand)
    eraseOperand(op, op->getNumOperands() - fromEnd);
  if (carried.hasResult)
    editor.dropResult(op, op->getNumResults() - fromEnd);
}

} // namespace

void dropCarriedValues(EditableModule &editor, Edits &edits) {
  for (Operation *op : editor.ops())
    if (op->getNumRegions() != 0)
      for (const CarriedValue &carried : carriedValues) {
        const unsigned count = std::min(carried.hasOperand ? op->getNumOperands() : UINT_MAX,
                                        carried.hasResult ? op->getNumResults() : UINT_MAX);
        for (unsigned fromEnd = count; fromEnd > 0; --fromEnd)
          edits.emplace_back(
              [&editor, op, &carried, fromEnd] { dropCarriedValue(editor, op, carried, fromEnd); });
      }
}

} // namespace assay::reduce

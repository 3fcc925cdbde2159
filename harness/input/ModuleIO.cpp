#include "harness/input/ModuleIO.h"

#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"

namespace assay {

std::string printModule(mlir::ModuleOp module, const mlir::OpPrintingFlags &flags) {
  std::string text;
  llvm::raw_string_ostream out(text);
  module->print(out, flags);
  return text;
}

uint64_t countOps(mlir::ModuleOp module) {
  uint64_t count = 0;
  module.getBody()->walk([&](mlir::Operation *) { ++count; });
  return count;
}

/// Whether the value is one of several results of an op, and so prints like `%0#1`.
static bool isOneOfSeveral(mlir::Value value) {
  return value.getDefiningOp() && value.getDefiningOp()->getNumResults() > 1;
}

/// Whether an affine access uses one value as both a dimension and a symbol in a semi-affine map.
/// The parser takes each name in a subscript for only one of the two, and only a symbol may be a
/// factor or a divisor.
static bool dividesByOwnDimension(mlir::Operation *op) {
  const auto map = op->getAttrOfType<mlir::AffineMapAttr>("map");
  if (!map ||
      llvm::all_of(map.getValue().getResults(), std::mem_fn(&mlir::AffineExpr::isPureAffine)) ||
      llvm::none_of(op->getOperandTypes(), llvm::IsaPred<mlir::MemRefType>))
    return false;
  const mlir::OperandRange inputs = op->getOperands().take_back(map.getValue().getNumInputs());
  const unsigned dimensions = map.getValue().getNumDims();
  return llvm::any_of(inputs.drop_front(dimensions), [&](mlir::Value symbol) {
    return llvm::is_contained(inputs.take_front(dimensions), symbol);
  });
}

static bool hasFaultySyntax(mlir::Operation *op) {
  if (auto branch = mlir::dyn_cast<mlir::cf::SwitchOp>(op)) {
    constexpr unsigned printableBits = 63;
    const auto isLarge = [](const llvm::APInt &value) { return !value.isIntN(printableBits); };
    return llvm::any_of(branch.getDefaultOperands(), isOneOfSeveral) ||
           (branch.getCaseValues() && llvm::any_of(*branch.getCaseValues(), isLarge));
  }
  // A lone newline prints as the bare op name, so the next op's result parses as its operand.
  if (auto print = mlir::dyn_cast<mlir::vector::PrintOp>(op))
    return !print.getSource() && !print.getStringLiteral() &&
           print.getPunctuation() == mlir::vector::PrintPunctuation::NewLine && op->getNextNode() &&
           op->getNextNode()->getNumResults() != 0;
  if (op->getName().getDialectNamespace() != "affine")
    return false;
  if (dividesByOwnDimension(op))
    return true;
  llvm::SmallPtrSet<mlir::Operation *, 4> sources;
  return llvm::any_of(op->getOperands(), [&](mlir::Value value) {
    return isOneOfSeveral(value) && !sources.insert(value.getDefiningOp()).second;
  });
}

bool hasFaultySyntax(mlir::ModuleOp module) {
  const auto check = [](mlir::Operation *op) {
    return mlir::WalkResult(mlir::failure(hasFaultySyntax(op)));
  };
  return module->walk(check).wasInterrupted();
}

void fitNumbersToTypes(mlir::ModuleOp module) {
  mlir::AttrTypeReplacer replacer;
  replacer.addReplacement([](mlir::IntegerAttr number) -> mlir::Attribute {
    const mlir::Type type = number.getType();
    const unsigned width =
        type.isIndex() ? mlir::IndexType::kInternalStorageBitWidth : type.getIntOrFloatBitWidth();
    const llvm::APInt value = number.getValue();
    return value.getBitWidth() == width ? number
                                        : mlir::IntegerAttr::get(type, value.sextOrTrunc(width));
  });
  replacer.recursivelyReplaceElementsIn(module);
}

std::optional<std::string> writeBytecode(mlir::ModuleOp module) {
  std::string bytes;
  llvm::raw_string_ostream out(bytes);
  if (mlir::failed(mlir::writeBytecodeToFile(module, out)))
    return std::nullopt;
  return bytes;
}

mlir::OwningOpRef<mlir::ModuleOp> readBytecode(llvm::StringRef bytes, llvm::StringRef name,
                                               mlir::MLIRContext &context) {
  // The reader refuses a buffer that is less aligned than a resource blob in it.
  auto aligned =
      llvm::WritableMemoryBuffer::getNewUninitMemBuffer(bytes.size(), name, llvm::Align(4096));
  llvm::copy(bytes, aligned->getBufferStart());
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(std::move(aligned), llvm::SMLoc());
  return mlir::parseSourceFile<mlir::ModuleOp>(
      sources, mlir::ParserConfig(&context, /*verifyAfterParse=*/false));
}

} // namespace assay

#include "harness/input/Bytecode.h"

#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"

namespace assay {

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

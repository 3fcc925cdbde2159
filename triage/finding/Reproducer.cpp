#include "triage/finding/Reproducer.h"

#include "harness/input/Files.h"
#include "harness/input/Printing.h"
#include "triage/finding/OutputFolder.h"

#include "mlir/Bytecode/BytecodeReader.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBufferRef.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace assay {
namespace {

using llvm::StringRef;

bool isNamedLikeMlir(StringRef path) {
  return path == standardInputPath ||
         llvm::sys::path::extension(path).starts_with_insensitive(".mlir");
}

bool isNamedLikeArtifact(StringRef path) {
  return llvm::Regex("^(crash|leak|oom|slow-unit|timeout|clusterfuzz-testcase)-[^.]*$|\\.bytes$")
      .match(llvm::sys::path::filename(path));
}

} // namespace

bool isNamedLikeReproducer(StringRef path) {
  return (isNamedLikeMlir(path) && !isCorpusEntry(path) && !isUnconfirmed(path)) ||
         isNamedLikeArtifact(path);
}

llvm::Expected<SourceFile> readReproducer(StringRef path, const CaseReader &reader,
                                          const ContextFactory &contexts,
                                          const Generator &generator) {
  llvm::Expected<std::string> bytes = readBytes(path, reader.limits.bytes);
  if (!bytes)
    return bytes.takeError();
  const std::unique_ptr<mlir::MLIRContext> context = contexts.newContext();
  const bool mayBeGenerated =
      isNamedLikeArtifact(path) ||
      (!isNamedLikeMlir(path) && !llvm::json::isUTF8(*bytes) && !mlir::isBytecode({*bytes, ""}));
  if (!mayBeGenerated || reader.parse(path, *bytes, *context).module)
    return SourceFile::fromBytes(displayName(path), *bytes, reader.limits);
  return SourceFile::fromBytes(
      (path + " (generated)").str(),
      printModule(*generator.generate(*context, llvm::arrayRefFromStringRef(*bytes))),
      reader.limits);
}

} // namespace assay

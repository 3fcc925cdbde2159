#include "harness/input/FirstError.h"

#include "mlir/IR/Location.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay {
namespace {

std::string positionOf(mlir::Location location) {
  auto site = location->findInstanceOf<mlir::FileLineColLoc>();
  if (!site)
    return "";
  // Bytecode has no lines.
  if (site.getLine() == 0)
    return site.getFilename().str() + ": ";
  return llvm::formatv("{0}:{1}:{2}: ", site.getFilename().getValue(), site.getLine(),
                       site.getColumn());
}

} // namespace

FirstError::FirstError(mlir::MLIRContext &context)
    : handler(&context, [this](mlir::Diagnostic &diagnostic) {
        if (text.empty() && diagnostic.getSeverity() == mlir::DiagnosticSeverity::Error) {
          position = positionOf(diagnostic.getLocation());
          text = diagnostic.str();
        }
        return mlir::success();
      }) {}

std::string FirstError::diagnostic() const {
  return text.empty() ? "" : position + "error: " + text;
}

std::string findVerifierError(mlir::Operation *op) {
  const FirstError error(*op->getContext());
  return mlir::succeeded(mlir::verify(op)) ? "" : error.diagnostic();
}

} // namespace assay

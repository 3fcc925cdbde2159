#pragma once

#include "support/ProcessLimits.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "llvm/Support/Error.h"

#include <functional>
#include <memory>
#include <string>

namespace assay {

enum class TransformStatus : uint8_t {
  Done,
  /// The transform refused the input, as a pass does by signalling failure. This is not a bug.
  Declined,
  Invalid,
  Crash,
  Hang,
};

struct TransformResult {
  static TransformResult done(mlir::OwningOpRef<mlir::ModuleOp> module) {
    return {TransformStatus::Done, std::move(module), "", ""};
  }
  static TransformResult stopped(TransformStatus status, std::string reason,
                                 std::string detail = "") {
    return {status, nullptr, std::move(reason), std::move(detail)};
  }

  TransformStatus status;
  /// Present exactly when the status is `Done`. It verifies, and lives in the input's context.
  mlir::OwningOpRef<mlir::ModuleOp> module;
  /// Without a module, one line that says why. It does not depend on where the input came from.
  std::string reason;
  /// Further lines: a diagnostic, or the last output and the stack of a process.
  std::string detail;
};

/// Anything that turns one module into another, such as a pass pipeline or an external tool. This
/// is the only interface through which Assay runs the code under test.
class Transform {
public:
  virtual ~Transform() = default;

  /// `input` must verify, and is not modified.
  virtual TransformResult apply(mlir::ModuleOp input) = 0;
  /// Like `apply`, for a module that was parsed from `text`. Another program may read that text
  /// better than what this release of MLIR prints.
  virtual TransformResult applyToText(mlir::ModuleOp input, llvm::StringRef /*text*/) {
    return apply(input);
  }
};

/// Builds a transform for the modules of one context, which must outlive it.
using TransformFactory =
    std::function<llvm::Expected<std::unique_ptr<Transform>>(mlir::MLIRContext &)>;

using TransformWrapper = std::function<std::unique_ptr<Transform>(std::unique_ptr<Transform>)>;
/// A factory that passes each transform of `factory` through `wrap`.
TransformFactory wrapTransforms(TransformFactory factory, TransformWrapper wrap);

/// The `reason` for a transform that has exceeded a limit.
std::string describeTimeLimit(const ProcessLimits &limits);
std::string describeMemoryLimit(const ProcessLimits &limits);

} // namespace assay

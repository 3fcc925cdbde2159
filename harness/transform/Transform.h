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

/// The facts behind a `Crash` or an `Invalid`, from which triage makes a signature.
struct TransformFault {
  /// For a crash: how the process ended. Absent if it exceeded its memory limit.
  std::optional<WaitStatus> death = std::nullopt;
  /// For invalid IR: what the verifier, the parser or a stability check says of it.
  std::string complaint = {};
};

void visitFields(auto &visit, TransformFault &fault) {
  auto &[death, complaint] = fault;
  visit(death, complaint);
}

struct TransformResult {
  static TransformResult done(mlir::OwningOpRef<mlir::ModuleOp> module) {
    return {TransformStatus::Done, std::move(module), "", ""};
  }
  static TransformResult stopped(TransformStatus status, std::string reason,
                                 std::string detail = "") {
    return {status, nullptr, std::move(reason), std::move(detail)};
  }
  /// The reason is `lead: complaint`. Baselines store it, so its wording must not change.
  static TransformResult invalid(const std::string &lead, const std::string &complaint,
                                 std::string detail = "") {
    return {TransformStatus::Invalid,
            nullptr,
            lead + ": " + complaint,
            std::move(detail),
            {.complaint = complaint}};
  }
  /// `death` is as in `TransformFault`.
  static TransformResult crashed(std::optional<WaitStatus> death, const ProcessLimits &limits,
                                 std::string output);

  TransformStatus status;
  /// Present exactly when the status is `Done`. It verifies, and lives in the input's context.
  mlir::OwningOpRef<mlir::ModuleOp> module;
  /// Without a module, one line that says why. It does not depend on where the input came from.
  std::string reason;
  /// Further lines: a diagnostic, or the last output and the stack of a process.
  std::string detail;
  TransformFault fault = {};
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

#include "harness/input/InputLimits.h"

#include "harness/input/FirstError.h"

#include "mlir/IR/AttrTypeSubElements.h"
#include "mlir/IR/TypeUtilities.h"

#include <algorithm>
#include <sys/resource.h>

namespace assay {

void walkValueTypes(mlir::Operation *op, mlir::AttrTypeWalker &walker) {
  for (const mlir::Type type : op->getResultTypes())
    walker.walk(type);
  for (mlir::Region &region : op->getRegions())
    for (mlir::Block &block : region)
      for (const mlir::Type type : block.getArgumentTypes())
        walker.walk(type);
}

std::string findTooWideInteger(mlir::Operation *root) {
  unsigned width = 0;
  const auto measure = [&](mlir::Type type) {
    if (const auto integer = llvm::dyn_cast<mlir::IntegerType>(mlir::getElementTypeOrSelf(type)))
      width = std::max(width, integer.getWidth());
  };
  mlir::AttrTypeWalker walker;
  walker.addWalk(measure);
  walker.addWalk([&](mlir::TypedAttr attribute) { measure(attribute.getType()); });

  const FirstError error(*root->getContext());
  root->walk<mlir::WalkOrder::PreOrder>([&](mlir::Operation *op) {
    walker.walk(op->getAttrDictionary());
    walkValueTypes(op, walker);
    if (width <= widestInteger)
      return mlir::WalkResult::advance();
    mlir::emitError(op->getLoc()) << "an integer type of " << width
                                  << " bits is wider than the limit of " << widestInteger;
    return mlir::WalkResult::interrupt();
  });
  return error.diagnostic();
}

void reserveStackFor(const InputLimits &limits) {
  constexpr rlim_t bytesPerLevel = rlim_t{8} << 10;
  rlimit stack{};
  if (getrlimit(RLIMIT_STACK, &stack) != 0)
    return;
  stack.rlim_cur = std::clamp(limits.depth * bytesPerLevel, stack.rlim_cur, stack.rlim_max);
  setrlimit(RLIMIT_STACK, &stack);
}

} // namespace assay

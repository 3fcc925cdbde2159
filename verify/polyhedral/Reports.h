// What a dataflow proof tells its user: the maps that it found, or where and at which sizes it
// failed.
#pragma once

#include "verify/polyhedral/Matcher.h"

namespace assay::polyhedral {

/// As in "'arith.addf' at line 12 of the output".
std::string describe(mlir::Operation *op, Side side);
/// `observed` names what the mismatch goes into.
std::string describe(const Matcher::Mismatch &mismatch, const std::string &observed);

std::vector<std::string> explain(const Matcher &matcher, PolyhedralModel &output,
                                 PolyhedralModel &input);

/// A few small points of a set of parameters, as `sizeCount` counts the kernel's sizes.
std::vector<std::vector<int64_t>> findSmallSizes(const Kernel &kernel, Parameters &parameters,
                                                 const Set &set);

/// Whether every instance of the expression is poison.
bool givesOnlyPoison(PolyhedralModel &model, const Expr &expr);

} // namespace assay::polyhedral

// The dialects and aims that tests ask the generator for.
#pragma once

#include <string>
#include <vector>

namespace assay {

using Names = std::vector<std::string>;

inline const Names scalarDialects = {"arith",      "cf",  "func", "index",
                                     "ml_program", "scf", "ub",   "util"};
inline const Names shapedDialects = {"affine", "bufferization", "linalg", "math",
                                     "memref", "tensor",        "vector"};
inline const Names aimNames = {"globals", "const-exprs", "sinking",
                               "regions", "constants",   "ranges"};

} // namespace assay

#include "verify/polyhedral/Extents.h"

namespace assay::polyhedral {

/// No tile and no padding is larger.
constexpr Wide mostSlack = 1 << 16;

/// The factors of the number of elements that may be larger than a tile.
static llvm::SmallVector<const Expr *> largeFactorsOf(PolyhedralModel &model, const Array &array) {
  llvm::SmallVector<const Expr *> factors;
  if (array.shape)
    for (const Expr *size : array.shape->sizes)
      collectFactors(size->resolved(), factors);
  llvm::erase_if(factors, [&](const Expr *factor) {
    return factor->kind == Expr::Kind::Constant ||
           model.ranges.of(*factor, *array.birth).high <= mostSlack;
  });
  return factors;
}

static bool staysWithin(PolyhedralModel &output, const Array &own, PolyhedralModel &input,
                        const Array &other) {
  Parameters &parameters = output.parameters;
  const unsigned depth = own.birth->depth;
  const Set &instances = output.domainOf(*own.birth);
  if (!parameters.isRuledOut(instances - atDepth(input.domainOf(*other.birth), depth)))
    return false;
  const Affine slack = parameters.constant(mostSlack, depth);
  llvm::SmallVector<Affine> limits;
  for (const Expr *factor : largeFactorsOf(input, other))
    if (const std::optional<Number> limit = input.numberOf(*factor, 0))
      limits.push_back(atDepth(limit->value, depth) + slack);
  return llvm::all_of(largeFactorsOf(output, own), [&](const Expr *factor) {
    const std::optional<Number> size = output.numberOf(*factor, depth);
    const auto bounds = [&](const Affine &limit) {
      return size && parameters.isRuledOut(instances - (size->value <= limit));
    };
    if (bounds(slack))
      return true;
    auto *const limit = llvm::find_if(limits, bounds);
    if (limit == limits.end())
      return false;
    limits.erase(limit);
    return true;
  });
}

bool mayOutgrow(PolyhedralModel &output, PolyhedralModel &input) {
  return llvm::any_of(output.nest.arrays, [&](const Array &own) {
    return !own.argument && largeFactorsOf(output, own).size() > 1 &&
           llvm::none_of(input.nest.arrays, [&](const Array &other) {
             return other.shape && other.birth->depth == 0 && !input.predicateOf(*other.birth) &&
                    staysWithin(output, own, input, other);
           });
  });
}

} // namespace assay::polyhedral

// Delinearization. A position such as `i * n + j` is not affine if n is dynamic, but the subscripts
// [i, j] are. They come from matching the terms of the position with the strides of its array.

#include "verify/polyhedral/Model.h"
#include "verify/polyhedral/NestWriter.h"

namespace assay::polyhedral {

/// `coefficient * index`, times each of the factors. Positions wrap, so the terms may do so too.
struct PolyhedralModel::Term {
  Wide coefficient = 1;
  Affine index = {};
  llvm::SmallVector<const Expr *, 2> factors = {};

  /// Returns false if the coefficient gets too large.
  bool multiply(const Expr &factor) {
    if (factor.applies(core::Primitive::Mul))
      return multiply(factor.operand(0)) && multiply(factor.operand(1));
    if (const llvm::APInt *value = valueOf(&factor))
      coefficient *= value->getSExtValue();
    else
      factors.push_back(&factor);
    return coefficient == static_cast<int64_t>(coefficient);
  }
};

bool PolyhedralModel::expand(const Expr &expr, const Term &around, unsigned depth,
                             std::vector<Term> &terms, Set &poison) {
  using enum core::Primitive;
  constexpr size_t mostTerms = 256;
  Term term = around;
  if (expr.applies(Add) || expr.applies(Sub)) {
    term.coefficient *= expr.applies(Sub) ? -1 : 1;
    return terms.size() < mostTerms && expand(expr.operand(0), around, depth, terms, poison) &&
           expand(expr.operand(1), term, depth, terms, poison);
  }
  if (expr.applies(Mul)) {
    const auto varies = [&](unsigned each) {
      return std::pair(!valueOf(expr.operands[each]), expr.operand(each).scope->depth);
    };
    const unsigned index = expr.scalesIndex || varies(0) >= varies(1) ? 0 : 1;
    return term.multiply(expr.operand(1 - index)) &&
           expand(expr.operand(index), term, depth, terms, poison);
  }
  const std::optional<Number> number = numberOf(expr, depth);
  if (!number)
    return false;
  poison = unite(poison, number->poison);
  for (const Expr *factor : term.factors) {
    const std::optional<Number> own = numberOf(*factor, depth);
    if (!own)
      return false;
    poison = unite(poison, own->poison);
  }
  term.index = number->value;
  if (!valueOf(&expr) || !expr.bits.isZero())
    terms.push_back(std::move(term));
  return true;
}

bool PolyhedralModel::haveSameFactors(const Term &lhs, const Term &rhs, const Scope &scope) {
  const auto areEqual = [&](const Expr *first, const Expr *second) {
    if (first == second)
      return true;
    const std::optional<Number> left = numberOf(*first, scope.depth),
                                right = numberOf(*second, scope.depth);
    return left && right &&
           parameters.isRuledOut(whereUnequal(left->value, right->value) & domainOf(scope));
  };
  return lhs.factors.size() == rhs.factors.size() &&
         std::is_permutation(lhs.factors.begin(), lhs.factors.end(), rhs.factors.begin(), areEqual);
}

// Dimensions whose strides differ only by a constant factor share their terms. With `divides`, they
// get them by division, and otherwise by the terms' coefficients, which is simpler and mostly
// right.
std::optional<std::vector<Affine>> PolyhedralModel::delinearize(const Access &access, bool divides,
                                                                Set &poison) {
  const Shape &shape = *access.array->shape;
  const Scope &scope = *access.scope;
  std::vector<Term> terms;
  if (!expand(access.position->resolved(), {}, scope.depth, terms, poison) ||
      !expand(shape.offset->resolved(), {.coefficient = -1}, scope.depth, terms, poison))
    return std::nullopt;
  std::vector<Term> strides(shape.strides.size());
  for (const auto [stride, expr] : llvm::zip_equal(strides, shape.strides))
    if (!stride.multiply(expr->resolved()))
      return std::nullopt;
  const auto scaled = [&](const Affine &value, Wide factor) {
    return take(isl_pw_aff_scale_val, value, parameters.number(factor));
  };
  const Affine zero = parameters.constant(0, scope.depth);
  const auto isZero = [&](const Affine &value) {
    return parameters.isRuledOut(whereUnequal(value, zero) & domainOf(scope));
  };

  std::vector<Affine> subscripts(strides.size(), zero);
  auto dims = llvm::to_vector(llvm::make_filter_range(llvm::seq(strides.size()), [&](size_t dim) {
    return !ranges.of(shape.sizes[dim]->resolved(), scope).isSurely(1);
  }));
  llvm::sort(dims, [&](size_t lhs, size_t rhs) {
    return std::pair(-strides[lhs].coefficient, lhs) < std::pair(-strides[rhs].coefficient, rhs);
  });
  // Factors that are the very same expressions say best which dimension a term belongs to.
  for (const bool isStrict : {true, false})
    for (const size_t dim : dims) {
      const Term &stride = strides[dim];
      if (stride.coefficient <= 0)
        return std::nullopt;
      const auto belongs = [&](const Term &term) {
        return isStrict ? std::ranges::is_permutation(term.factors, stride.factors)
                        : haveSameFactors(term, stride, scope);
      };
      const auto own = std::partition(terms.begin(), terms.end(), std::not_fn(belongs));
      std::vector<Term> rest;
      Affine sum = zero;
      for (const Term &term : llvm::make_range(own, terms.end()))
        if (term.coefficient % stride.coefficient == 0 && !divides)
          subscripts[dim] =
              subscripts[dim] + scaled(term.index, term.coefficient / stride.coefficient);
        else if (divides)
          sum = sum + scaled(term.index, term.coefficient);
        else
          rest.push_back(term);
      if (divides && own != terms.end()) {
        const Affine quotient = take(isl_pw_aff_floor, take(isl_pw_aff_scale_down_val, sum,
                                                            parameters.number(stride.coefficient)));
        subscripts[dim] = subscripts[dim] + quotient;
        if (stride.coefficient != 1)
          rest.push_back({1, sum - scaled(quotient, stride.coefficient), stride.factors});
      }
      terms.erase(own, terms.end());
      llvm::append_range(terms, rest);
    }

  // What is left must cancel, as the offset does.
  while (!terms.empty()) {
    const Term first = terms.front();
    Affine sum = zero;
    std::erase_if(terms, [&](const Term &term) {
      if (!haveSameFactors(term, first, scope))
        return false;
      sum = sum + scaled(term.index, term.coefficient);
      return true;
    });
    if (!isZero(sum))
      return std::nullopt;
  }
  return subscripts;
}

std::optional<Cells> PolyhedralModel::computeCells(const Access &access) {
  const Array &array = *access.array;
  const unsigned depth = access.scope->depth;
  const Set &domain = domainOf(*access.scope);
  const unsigned outer = array.birth->depth;
  const Map instance =
      take(isl_map_project_out, take(isl_set_identity, domain), isl_dim_out, outer, depth - outer);
  const auto withSubscripts = [&](llvm::ArrayRef<Affine> subscripts, const Set &outside) {
    Cells result{instance};
    for (const Affine &subscript : subscripts)
      result.map =
          take(isl_map_flat_range_product, result.map, take(isl_map_from_pw_aff, subscript));
    if (outside && !parameters.isRuledOut(outside & domain)) {
      result.outside = coalesced(outside & domain);
      result.map = take(isl_map_subtract_domain, result.map, result.outside);
    }
    result.map = coalesced(result.map);
    return result;
  };
  if (!access.position)
    return Cells{
        take(isl_map_add_dims, instance, isl_dim_out, array.shape ? array.shape->sizes.size() : 1)};
  if (!array.shape) {
    const std::optional<Number> position = numberOf(access.position->resolved(), depth);
    return position ? std::optional(withSubscripts(position->value, position->poison))
                    : std::nullopt;
  }

  std::optional<Cells> best;
  for (const bool divides : {false, true}) {
    Set outside;
    const std::optional<std::vector<Affine>> subscripts = delinearize(access, divides, outside);
    if (!subscripts)
      continue;
    for (const auto [subscript, size] : llvm::zip_equal(*subscripts, array.shape->sizes)) {
      const std::optional<Number> limit = numberOf(size->resolved(), depth);
      if (!limit)
        return std::nullopt;
      outside =
          unite(outside, (subscript < parameters.constant(0, depth)) | (limit->value <= subscript));
    }
    Cells found = withSubscripts(*subscripts, outside);
    if (!found.outside)
      return found;
    if (!best || !keep(isl_set_is_subset, best->outside, found.outside))
      best = std::move(found);
  }
  return best;
}

const std::optional<Cells> &PolyhedralModel::cellsOf(const Access &access) {
  if (const auto known = cells.find(&access); known != cells.end())
    return known->second;
  std::optional<Cells> found = computeCells(access);
  return cells[&access] = std::move(found);
}

} // namespace assay::polyhedral

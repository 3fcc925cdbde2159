#include "verify/polyhedral/Parameters.h"

#include "llvm/Support/FormatVariadic.h"

#include <isl/options.h>

namespace assay::polyhedral {

static void abortIsl(void *context) { isl_ctx_abort(static_cast<isl_ctx *>(context)); }

// A count of operations repeats on every machine. But one that pivots a large tableau takes a
// thousand times as long as most, so an alarm stands behind the count.
Parameters::Parameters(std::chrono::nanoseconds time)
    : context(isl_ctx_alloc(), isl_ctx_free),
      alarm(std::max<std::chrono::nanoseconds>(time, std::chrono::milliseconds(500)), abortIsl,
            context.get()) {
  constexpr std::chrono::nanoseconds timeOfOperation(100);
  isl_options_set_on_error(context.get(), ISL_ON_ERROR_CONTINUE);
  simpleFacts = limits = take(isl_set_params, universe(0));
  undefined = take(isl_set_params, nothing(0));
  isl_ctx_set_max_operations(context.get(), std::max<uint64_t>(time / timeOfOperation, 1));
}

Val Parameters::number(Wide value) const {
  if (value == static_cast<long>(value))
    return take(isl_val_int_from_si, context.get(), static_cast<long>(value));
  const Wide magnitude = value < 0 ? -value : value;
  const std::array chunks{static_cast<uint64_t>(magnitude), static_cast<uint64_t>(magnitude >> 64)};
  const Val result =
      take(isl_val_int_from_chunks, context.get(), chunks.size(), sizeof(uint64_t), chunks.data());
  return value < 0 ? take(isl_val_neg, result) : result;
}

Set Parameters::universe(unsigned depth) const {
  return take(isl_set_universe, take(isl_space_set_alloc, context.get(), 0U, depth));
}

Set Parameters::nothing(unsigned depth) const {
  return take(isl_set_empty, take(isl_space_set_alloc, context.get(), 0U, depth));
}

Affine Parameters::constant(Wide value, unsigned depth) const {
  return take(isl_pw_aff_val_on_domain, universe(depth), number(value));
}

Affine Parameters::dimension(unsigned position, unsigned depth) const {
  const auto space =
      take(isl_local_space_from_space, take(isl_space_set_alloc, context.get(), 0U, depth));
  return take(isl_pw_aff_var_on_domain, space, isl_dim_set, position);
}

std::string Parameters::nameOf(unsigned argument, unsigned part) {
  return part == 0 ? llvm::formatv("arg{0}", argument).str()
                   : llvm::formatv("arg{0}_{1}", argument, part - 1).str();
}

Affine Parameters::parameter(const std::string &name) const {
  return take(isl_pw_aff_param_on_domain_id, universe(0),
              take(isl_id_alloc, context.get(), name.c_str(), nullptr));
}

Affine Parameters::named(const std::string &name, const Range &range) {
  const Affine value = parameter(name);
  if (names.insert(name).second) {
    constexpr Wide small = 1 << 16;
    Set &forLow = range.low > -small ? simpleFacts : limits;
    forLow = forLow & take(isl_set_params, constant(range.low, 0) <= value);
    Set &forHigh = range.high < small ? simpleFacts : limits;
    forHigh = forHigh & take(isl_set_params, value <= constant(range.high, 0));
  }
  return value;
}

static Set whereDefined(llvm::ArrayRef<Affine> functions) {
  Set domain = take(isl_pw_aff_domain, functions.front());
  for (const Affine &function : functions.drop_front())
    domain = domain & take(isl_pw_aff_domain, function);
  return domain;
}

Affine Parameters::opaque(const core::Operator &op, llvm::SmallVector<Affine, 2> operands,
                          const Range &range) {
  // An operand has a value only where its scope runs, and an earlier term only where all of its do.
  const auto isKnownTerm = [&](const Opaque &earlier) {
    const auto areEqual = [&](const Affine &lhs, const Affine &rhs) {
      return isRuledOut(whereUnequal(lhs, rhs));
    };
    return earlier.op == op && earlier.operands.size() == operands.size() &&
           (commutes(op.primitive) ? std::is_permutation(operands.begin(), operands.end(),
                                                         earlier.operands.begin(), areEqual)
                                   : llvm::equal(operands, earlier.operands, areEqual)) &&
           isRuledOut(whereDefined(operands) - whereDefined(earlier.operands));
  };
  if (const auto earlier = llvm::find_if(opaques, isKnownTerm); earlier != opaques.end())
    return earlier->value;
  const Affine value = named(llvm::formatv("term{0}", opaques.size()), range);
  opaques.push_back({op, std::move(operands), value});
  return value;
}

Affine Parameters::quotient(const Affine &dividend, Wide divisor) {
  // isl's comparisons take both sides for whole numbers, so the exact quotients cannot be compared.
  for (const Quotient &earlier : quotients)
    if (earlier.divisor == divisor &&
        isEmpty(
            take(isl_set_intersect_params, whereUnequal(earlier.dividend, dividend), simpleFacts)))
      return earlier.floor;
  const Affine floor = parameter(llvm::formatv("quotient{0}", quotients.size()));
  const Affine rest = dividend - take(isl_pw_aff_scale_val, floor, number(divisor));
  simpleFacts =
      simpleFacts & take(isl_set_params, (constant(0, 0) <= rest) & (rest < constant(divisor, 0)));
  quotients.push_back({dividend, divisor, floor});
  return floor;
}

void Parameters::ruleOut(const Set &instances) {
  if (keep(isl_set_dim, instances, isl_dim_set) == 0) {
    const Set rest = coalesced(simpleFacts - take(isl_set_params, instances));
    if (keep(isl_set_n_basic_set, rest) <= 1) {
      simpleFacts = take(isl_set_detect_equalities, rest);
      return;
    }
  }
  pending.push_back(instances);
}

Set Parameters::remaining(const Set &instances) {
  Set rest = take(isl_set_params, instances) & simpleFacts & limits;
  if (isEmpty(rest))
    return rest;
  for (const Set &more : std::exchange(pending, {})) {
    const Set own = take(isl_set_params, more) & simpleFacts;
    if (!isEmpty(own) && !keep(isl_set_is_subset, own, undefined))
      undefined = coalesced(undefined | own);
  }
  return keep(isl_set_is_subset, rest, undefined) ? take(isl_set_params, nothing(0))
                                                  : rest - undefined;
}

bool Parameters::isRuledOut(const Set &instances) {
  if (keep(isl_set_plain_is_empty, instances))
    return true;
  const Set possible = take(isl_set_intersect_params, instances, simpleFacts);
  return isEmpty(possible) || isEmpty(remaining(possible));
}

} // namespace assay::polyhedral

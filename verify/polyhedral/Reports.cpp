#include "verify/polyhedral/Reports.h"

#include "verify/CheckResult.h"
#include "verify/testing/Sampler.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay::polyhedral {

std::string describe(mlir::Operation *op, Side side) {
  const char *name = side == Side::Input ? "input" : "output";
  if (!op)
    return llvm::formatv("the {0}", name);
  const SourceSite site = SourceSite::of(op);
  return llvm::formatv("'{0}' {1} the {2}", site.opName,
                       site.line == 0 ? "in" : "at line " + std::to_string(site.line) + " of",
                       name);
}

std::string describe(const Matcher::Mismatch &mismatch, const std::string &observed) {
  const auto opOf = [](const Site &site) { return site.access ? site.access->op : nullptr; };
  if (mlir::Operation *op = opOf(mismatch.after);
      op && op->hasTrait<mlir::OpTrait::IsTerminator>() && !mismatch.after.expr)
    return llvm::formatv("the output does not always write {0} as {1} does", observed,
                         describe(opOf(mismatch.before), Side::Input));
  return llvm::formatv("{0} does not always compute what {1} does, for {2}",
                       describe(opOf(mismatch.after), Side::Output),
                       describe(opOf(mismatch.before), Side::Input), observed);
}

/// The input's instance as a function of the output's, where it is one.
static std::string spell(Map relation) {
  for (const isl_dim_type type : {isl_dim_in, isl_dim_out})
    for (const int dim : llvm::seq(keep(isl_map_dim, relation, type)))
      relation = take(isl_map_set_dim_name, relation, type, dim,
                      llvm::formatv("{0}{1}", type == isl_dim_in ? 'o' : 'i', dim).str().c_str());
  relation = take(isl_map_drop_unused_params, relation);
  const std::unique_ptr<char, decltype(&std::free)> text(isl_map_to_str(relation.get()), std::free);
  return text ? text.get() : "";
}

std::vector<std::string> explain(const Matcher &matcher, PolyhedralModel &output,
                                 PolyhedralModel &input) {
  constexpr size_t mostMaps = 16;
  std::vector<std::string> lines{"by dataflow analysis, for all sizes"};
  for (const Matcher::Match &match : matcher.matches()) {
    if (!match.after.access || !match.before.access || match.after.scope->depth == 0 ||
        !match.after.is(Expr::Kind::Apply) || lines.size() > mostMaps)
      continue;
    const Map hull = take(isl_map_from_basic_map, take(isl_map_affine_hull, match.relation));
    const Map all = take(isl_map_from_domain_and_range, output.domainOf(*match.after.scope),
                         input.domainOf(*match.before.scope));
    const Map context =
        take(isl_map_intersect_params, take(isl_map_universe, keep(isl_map_get_space, all)),
             input.parameters.facts());
    std::string line = llvm::formatv(
        "{0} repeats {1}, by {2}", describe(match.after.access->op, Side::Output),
        describe(match.before.access->op, Side::Input), spell(take(isl_map_gist, hull, context)));
    if (!llvm::is_contained(lines, line))
      lines.push_back(std::move(line));
  }
  return lines;
}

std::vector<std::vector<int64_t>> findSmallSizes(const Kernel &kernel, Parameters &parameters,
                                                 const Set &set) {
  std::vector<Affine> sizes;
  for (const auto [argument, type] : llvm::enumerate(kernel.arguments()))
    for (const size_t part : llvm::seq(sizeCount(type)))
      sizes.push_back(parameters.named(Parameters::nameOf(argument, type.shape() ? part + 1 : 0),
                                       Range::of(core::positionType)));
  // The sum comes first, so that the least point has no size that is needlessly large.
  Affine sum = parameters.constant(0, 0);
  for (const Affine &size : sizes)
    sum = sum + size;
  Map toSizes = take(isl_map_from_pw_aff, sum);
  for (const Affine &size : sizes)
    toSizes = take(isl_map_flat_range_product, toSizes, take(isl_map_from_pw_aff, size));
  Set points = take(isl_map_range, take(isl_map_intersect_params, toSizes, set));
  points = take(isl_set_project_out, points, isl_dim_param, 0U,
                keep(isl_set_dim, points, isl_dim_param));

  std::vector<std::vector<int64_t>> found;
  for (const int least : {1, 3, 0}) {
    Set larger = points;
    for (const unsigned dim : llvm::seq<unsigned>(sizes.size()))
      larger = take(isl_set_lower_bound_si, larger, isl_dim_set, dim + 1, least);
    if (!larger || isEmpty(larger))
      continue;
    const auto point = take(isl_set_sample_point, take(isl_set_lexmin, larger));
    std::vector<int64_t> values;
    for (const int dim : llvm::seq(static_cast<int>(sizes.size())))
      values.push_back(keep(isl_val_get_num_si,
                            keep(isl_point_get_coordinate_val, point, isl_dim_set, dim + 1)));
    if (!parameters.hasFailed() && !llvm::is_contained(found, values))
      found.push_back(std::move(values));
  }
  return found;
}

static bool isPoison(PolyhedralModel &model, const Expr &expr,
                     llvm::DenseMap<const Expr *, bool> &known) {
  // A recurrence keeps the poison that it starts with.
  if (const auto [entry, isNew] = known.try_emplace(&expr, true); !isNew)
    return entry->second;
  bool holds = expr.kind == Expr::Kind::Poison;
  if (expr.kind == Expr::Kind::Read) {
    const llvm::ArrayRef<Source> origins = model.originsOf(*expr.access);
    holds = !origins.empty() && llvm::all_of(origins, [&](const Source &origin) {
      return origin.value && isPoison(model, *origin.value, known);
    });
  } else if (expr.kind != Expr::Kind::IsPoison && expr.kind != Expr::Kind::Stored) {
    const unsigned strict =
        expr.kind == Expr::Kind::Apply ? expr.arity() : std::min(expr.arity(), 1U);
    holds |= llvm::any_of(llvm::seq(strict), [&](unsigned each) {
      return isPoison(model, expr.operand(each), known);
    });
  }
  return known[&expr] = holds;
}

bool givesOnlyPoison(PolyhedralModel &model, const Expr &expr) {
  llvm::DenseMap<const Expr *, bool> known;
  return isPoison(model, expr, known);
}

} // namespace assay::polyhedral

// Prints the solver's fixed costs, and for one formula of each kind that it has a shortcut for, its
// time beside those of Z3 on the abstract formula and on the exact one.

#include "verify/smt/Abstraction.h"
#include "verify/smt/Solver.h"

#include "llvm/Support/FormatVariadic.h"

namespace assay::smt {
namespace {

using core::Operator;
using core::ScalarType;
using enum core::Primitive;

constexpr std::chrono::seconds patience(10);

double millisecondsOf(llvm::function_ref<void()> work) {
  const Clock::time_point start = Clock::now();
  work();
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double medianOf(llvm::function_ref<void()> work) {
  std::array<double, 501> times{};
  std::ranges::generate(times, [&] { return millisecondsOf(work); });
  llvm::sort(times);
  return times[times.size() / 2];
}

/// Asks a new formula that only Z3 can refute, and at once.
void askTrivialQuery(Terms &terms, Solver &solver) {
  const Term x = terms.variable(64);
  const Term y = terms.variable(64);
  const Term z = terms.variable(64);
  const Term differ = terms.apply(Xor, terms.apply(SLess, x, z), terms.apply(SLess, y, z));
  if (!solver.refutes(terms.both(terms.equal(x, y), differ), Deadline::max()))
    llvm::reportFatalInternalError("a trivial query was not refuted");
}

void printFixedCosts() {
  const auto startCheck = [] {
    Terms terms;
    Solver solver(terms);
    askTrivialQuery(terms, solver);
  };
  const auto print = [](llvm::StringRef name, double time) {
    llvm::outs() << llvm::formatv("{0,-34}{1,8:f2} ms\n", name, time);
  };
  print("first query of a process", millisecondsOf(startCheck));
  print("first query of a check", medianOf(startCheck));
  Terms terms;
  Solver solver(terms);
  print("each further query", medianOf([&] { askTrivialQuery(terms, solver); }));
  llvm::outs().flush();
}

Term differ(Terms &terms, Term lhs, Term rhs) { return terms.negate(terms.equal(lhs, rhs)); }

/// x / y exceeds x.
Term growingQuotient(Terms &terms) {
  const Term x = terms.variable(64);
  const Term y = terms.variable(64);
  const Term zero = terms.number(64, 0);
  const Term arePositive = terms.both(terms.apply(SLess, zero, x), terms.apply(SLess, zero, y));
  return terms.both(arePositive, terms.apply(SLess, x, terms.apply(SDiv, x, y)));
}

/// (x * 3) * y / z is not ((x << 1) + x) * y / z.
Term reducedStrength(Terms &terms) {
  const Term x = terms.variable(64);
  const Term y = terms.variable(64);
  const Term z = terms.variable(64);
  const auto scenario = [&](Term value) {
    return terms.apply(SDiv, terms.apply(Mul, value, y), z);
  };
  const Term before = scenario(terms.apply(Mul, x, terms.number(64, 3)));
  return differ(terms, before,
                scenario(terms.apply(Add, terms.apply(Shl, x, terms.number(64, 1)), x)));
}

/// x * y * z / (x + y) is -243, and x * y * z % (x + z) is -3.
Term rareQuotient(Terms &terms) {
  const Term x = terms.variable(64);
  const Term y = terms.variable(64);
  const Term z = terms.variable(64);
  const Term product = terms.apply(Mul, terms.apply(Mul, x, y), z);
  const auto gives = [&](core::Primitive division, Term addend, int64_t number) {
    const Term result = terms.apply(division, product, terms.apply(Add, x, addend));
    return terms.equal(result, terms.number(64, number));
  };
  const Term hasQuotient = gives(SDiv, y, -243);
  return terms.both(hasQuotient, gives(SRem, z, -3));
}

/// x * y / z is 0.7, as nearly as a double can be.
Term rareFloat(Terms &terms) {
  const ScalarType type = ScalarType::floating(core::FloatFormat::Double);
  const auto apply = [&](core::Primitive primitive, Term lhs, Term rhs) {
    return terms.apply(Operator::on(primitive, type), lhs, rhs);
  };
  const Term x = terms.variable(64);
  const Term y = terms.variable(64);
  const Term z = terms.variable(64);
  const Term ratio = apply(FDiv, apply(FMul, x, y), z);
  return apply(FEqual, ratio, terms.constant(type.nearestFloat(0.7)));
}

/// (x * 6) / (y * 2) is not (x * 3) / y, for an x and a y from -128 to 127.
Term fewBits(Terms &terms) {
  const auto byte = [&] {
    const Term low = terms.apply(And, terms.variable(64), terms.number(64, 255));
    return terms.apply(Sub, low, terms.number(64, 128));
  };
  const auto times = [&](Term value, uint64_t factor) {
    return terms.apply(Mul, value, terms.number(64, factor));
  };
  const Term x = byte();
  const Term y = byte();
  const Term before = terms.apply(SDiv, times(x, 6), times(y, 2));
  return differ(terms, before, terms.apply(SDiv, times(x, 3), y));
}

void compare(llvm::StringRef name, Term (*build)(Terms &)) {
  Terms terms;
  const Term formula = build(terms);
  const auto print = [](llvm::function_ref<Satisfiability(Deadline)> decide) {
    Satisfiability kind{};
    const double time = millisecondsOf([&] { kind = decide(Clock::now() + patience); });
    const std::array answers{"unsat", "sat", "open"};
    llvm::outs() << llvm::formatv("{0,8}{1,7:f0} ms", answers[static_cast<size_t>(kind)], time);
  };
  const auto askZ3 = [&](const Circuit &circuit, Deadline deadline) {
    const CircuitResult outcome = Z3Session({}).decide(circuit, Effort::Unlimited, deadline);
    const bool isSpurious =
        outcome.kind == Satisfiability::Satisfiable &&
        !circuit.assign(terms, outcome.values, &Gate::isVariable).holds(formula);
    return isSpurious ? Satisfiability::Undecided : outcome.kind;
  };
  llvm::outs() << llvm::formatv("{0,-18}", name);
  print([&](Deadline deadline) { return Solver(terms).solve(formula, deadline).kind; });
  print([&](Deadline deadline) { return askZ3(Abstraction(terms, formula).circuit(), deadline); });
  print([&](Deadline deadline) { return askZ3({terms, formula}, deadline); });
  llvm::outs() << "\n";
  llvm::outs().flush();
}

} // namespace
} // namespace assay::smt

int main() {
  using namespace assay::smt;
  printFixedCosts();
  llvm::outs() << llvm::formatv("\n{0,36}{1,18}{2,18}\n", "solver", "Z3, abstract", "Z3, exact");
  compare("lemma", growingQuotient);
  compare("refinement", reducedStrength);
  compare("narrow integers", rareQuotient);
  compare("narrow floats", rareFloat);
  compare("enumeration", fewBits);
}

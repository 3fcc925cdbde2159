#include "verify/induction/Explanation.h"

#include "interpreter/scenario/ScenarioPrinter.h"
#include "verify/CheckResult.h"

#include "mlir/IR/AsmState.h"
#include "llvm/Support/FormatVariadic.h"

namespace assay::prover {

static llvm::StringRef nameOf(Side side) { return side == Side::Input ? "input" : "output"; }

static const core::Function &functionOf(const Invariant &invariant, const Groundwork &groundwork) {
  return groundwork.program(invariant.side).functions[invariant.site.function];
}

std::string nameCut(const Invariant &invariant, const Groundwork &groundwork) {
  if (invariant.kind == Invariant::Kind::Module)
    return "the end of each call";
  const core::Function &function = functionOf(invariant, groundwork);
  const std::string name =
      function.name.empty() ? "an initializer" : "@" + spellName(function.name);
  if (invariant.kind != Invariant::Kind::Loop)
    return (invariant.kind == Invariant::Kind::Call ? "each call of " : "each return from ") + name;
  const core::SiteId head = function.instructions(invariant.site.head).front().site;
  const SourceSite site = SourceSite::of(groundwork.program(invariant.side).sites[head].op);
  return llvm::formatv("the {0}'s loop in {1}{2}", nameOf(invariant.side), name,
                       site.line == 0 ? "" : " at line " + std::to_string(site.line));
}

namespace {

/// Puts one cut's invariants into words.
class Explainer {
public:
  Explainer(const Hypothesis &hypothesis, const Groundwork &groundwork)
      : hypothesis(hypothesis), groundwork(groundwork) {
    for (const Side side : bothSides)
      for (const auto [global, object] :
           llvm::zip_equal(groundwork.program(side).globals, groundwork.globalObjects[side]))
        globals[side][object] = &global;
  }

  void addClauses(const Invariant &invariant, std::vector<std::string> &clauses) const;

private:
  std::string nameRegister(const Invariant &invariant, core::Slot slot) const;
  std::string name(const Invariant &invariant, Place place) const;
  std::optional<std::string> spellConstant(core::ScalarType type, SymbolicValue value) const;
  std::string spellFact(const Invariant &invariant, const Fact &fact) const;
  void addUnchanged(const Invariant &invariant, std::vector<std::string> &clauses) const;

  const Hypothesis &hypothesis;
  const Groundwork &groundwork;
  BySide<std::map<ObjectId, const core::Global *>> globals;
};

} // namespace

std::string Explainer::nameRegister(const Invariant &invariant, core::Slot slot) const {
  const core::Function &function = functionOf(invariant, groundwork);
  for (const auto &[holder, argument] : function.blockArguments)
    if (holder == slot) {
      std::string text;
      llvm::raw_string_ostream out(text);
      argument.printAsOperand(out, mlir::OpPrintingFlags().useLocalScope().assumeVerified());
      return text;
    }
  return "inner value " + std::to_string(slot);
}

std::string Explainer::name(const Invariant &invariant, Place place) const {
  const auto nameOnItsSide = [&]() -> std::string {
    if (place.kind == Place::Kind::Object)
      return globals[invariant.side].contains(place.index)
                 ? "@" + spellName(globals[invariant.side].at(place.index)->name)
                 : "object " + std::to_string(place.index - groundwork.globalCount);
    if (invariant.kind == Invariant::Kind::Loop)
      return nameRegister(invariant, hypothesis.flowOf(invariant.side, invariant.site.function)
                                         .liveIn[invariant.site.head][place.index]);
    const bool isResult =
        invariant.kind == Invariant::Kind::Return && place.kind == Place::Kind::Value;
    return (isResult ? "result " : "argument ") + std::to_string(place.index);
  };
  return (nameOf(invariant.side) + " " + nameOnItsSide()).str();
}

std::optional<std::string> Explainer::spellConstant(core::ScalarType type,
                                                    SymbolicValue value) const {
  if (value.poison == Term::True)
    return "poison";
  const llvm::APInt *bits = groundwork.terms.valueOf(value.bits);
  if (!bits || value.poison != Term::False || type.isArray() ||
      type == core::ScalarType::reference())
    return std::nullopt;
  return spell(Value{type, *bits});
}

std::string Explainer::spellFact(const Invariant &invariant, const Fact &fact) const {
  const std::string subject = name(invariant, fact.subject);
  if (fact.relation == Fact::Relation::SameLowBits)
    return llvm::formatv("{0} keeps its value modulo {1}", subject, 1U << fact.lowBits);
  std::string bound = "its first value";
  if (const auto *other = std::get_if<Place>(&fact.bound))
    bound = name(invariant, *other);
  if (const auto *constant = std::get_if<llvm::APInt>(&fact.bound))
    bound = llvm::toString(*constant, 10, fact.isSigned);
  constexpr std::array signs{"<", "<=", ">=", ">"};
  return llvm::formatv("{0} {1}{2} {3}", subject, signs[static_cast<size_t>(fact.relation)],
                       fact.isSigned ? "" : "u", bound);
}

// What stays as it is goes without saying, unless the program could have changed it.
void Explainer::addUnchanged(const Invariant &invariant, std::vector<std::string> &clauses) const {
  if (invariant.kind == Invariant::Kind::Loop) {
    const core::Function &function = functionOf(invariant, groundwork);
    const Flow &flow = hypothesis.flowOf(invariant.side, invariant.site.function);
    const size_t start = llvm::find(flow.order, invariant.site.head) - flow.order.begin();
    for (const Place place : invariant.values) {
      const auto writes = [&](core::BlockId block) {
        return llvm::any_of(function.instructions(block), [&](const core::Instruction &each) {
          return each.result == flow.liveIn[invariant.site.head][place.index];
        });
      };
      if (!invariant.guesses.contains(place) && llvm::any_of(flow.blocksOfLoop(start), writes))
        clauses.push_back(name(invariant, place) + " never changes");
    }
  }
  if (invariant.kind != Invariant::Kind::Module)
    return;
  for (const auto &[id, global] : globals[invariant.side])
    if (const Place place = invariant.base->placeOf(id); !invariant.guesses.contains(place)) {
      const auto constant = spellConstant(place.type, invariant.base->cell(id).value);
      clauses.push_back(name(invariant, place) +
                        (constant ? " = " + *constant : " is as start-up left it"));
    }
}

void Explainer::addClauses(const Invariant &invariant, std::vector<std::string> &clauses) const {
  addUnchanged(invariant, clauses);
  for (const auto &[place, guess] : invariant.guesses) {
    if (guess.form == CandidateInvariant::Form::Constant)
      clauses.push_back(name(invariant, place) + " = " +
                        spellConstant(place.type, guess.constant).value_or("a constant"));
    if (guess.form == CandidateInvariant::Form::Counting)
      clauses.push_back(name(invariant, place) + " gains " +
                        *spellConstant(place.type, guess.constant) + " in each round");
    if (guess.form == CandidateInvariant::Form::Like)
      clauses.push_back(name(invariant, place) + " = " +
                        name(guess.leader.side == invariant.side ? invariant : *invariant.partner,
                             guess.leader.place));
  }
  for (const Fact &fact : invariant.facts)
    if (llvm::none_of(invariant.facts,
                      [&](const Fact &other) { return &other != &fact && other.implies(fact); }) &&
        !fact.isTrivial())
      clauses.push_back(spellFact(invariant, fact));
}

std::vector<std::string> explain(const Hypothesis &hypothesis, const Groundwork &groundwork) {
  const Explainer explainer(hypothesis, groundwork);
  std::vector<std::string> lines;
  for (const Invariant &invariant : hypothesis.all()) {
    if (invariant.partner || !invariant.isReached)
      continue;
    std::string cut = nameCut(invariant, groundwork);
    std::vector<std::string> clauses;
    explainer.addClauses(invariant, clauses);
    for (const Invariant *follower : invariant.followers) {
      if (!follower->isReached)
        continue;
      if (invariant.kind == Invariant::Kind::Loop)
        cut += " and " + nameCut(*follower, groundwork);
      explainer.addClauses(*follower, clauses);
    }
    if (!invariant.isSyncPoint)
      clauses.emplace_back(invariant.side == Side::Input ? "it has no effect" : "it ends");
    if (!clauses.empty())
      lines.push_back("at " + cut + ": " + llvm::join(clauses, "; "));
  }
  return lines;
}

} // namespace assay::prover

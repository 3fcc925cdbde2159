#include "verify/smt/Simulation.h"

#include "support/Deadline.h"

#include "llvm/ADT/StableHashing.h"

#include <random>

namespace assay::smt {

using llvm::APInt;
using Kind = Node::Kind;

namespace {

bool fitsWords(const Circuit &circuit) {
  return circuit.isExact() && llvm::all_of(circuit.gates(), [](const Gate &gate) {
           return gate.op.result.width() <= 64;
         });
}

/// Evaluates a circuit on machine words.
class Simulator {
public:
  explicit Simulator(const Circuit &circuit);

  size_t variableCount() const { return variables.size(); }
  unsigned widthOf(size_t variable) const {
    return circuit.gates()[variables[variable]].op.result.width();
  }
  /// For each variable, the bits that may bear on the formula.
  std::vector<uint64_t> findReadBits() const;
  uint64_t stepsOfRun() const { return steps; }
  /// Drops the bits that do not fit.
  void set(size_t variable, uint64_t bits) {
    values[variables[variable]] = bits & llvm::maskTrailingOnes<uint64_t>(widthOf(variable));
  }
  /// Counts up in the given bits of the variables. False once they are all zero again.
  bool advance(llvm::ArrayRef<uint64_t> masks);
  bool holds();
  CircuitResult model() const;

private:
  uint64_t valueOf(Term term) const { return values[static_cast<uint32_t>(term)]; }
  /// The bits of an operand that these bits of the result may depend on.
  uint64_t bitsBehind(const Gate &gate, size_t operand, uint64_t bits) const;

  const Circuit &circuit;
  std::vector<uint64_t> values;
  std::vector<uint32_t> variables;
  std::vector<uint32_t> operations;
  uint64_t steps = 1;
};

Simulator::Simulator(const Circuit &circuit) : circuit(circuit), values(circuit.gates().size()) {
  constexpr unsigned stepsOfFloat = 32;
  for (const auto &[index, gate] : llvm::enumerate(circuit.gates())) {
    if (gate.kind == Kind::Constant) {
      values[index] = circuit.valueOf(gate).getZExtValue();
    } else if (gate.kind == Kind::Variable) {
      variables.push_back(index);
    } else {
      operations.push_back(index);
      steps += gate.op.isNarrowInteger() ? 1 : stepsOfFloat;
    }
  }
}

uint64_t Simulator::bitsBehind(const Gate &gate, size_t operand, uint64_t bits) const {
  using enum core::Primitive;
  if (gate.kind == Kind::Ite)
    return operand == 0 ? 1 : bits;
  const Term rhs = gate.operands[1];
  if (gate.applies(And) && circuit.gates()[static_cast<uint32_t>(rhs)].kind == Kind::Constant)
    return bits & valueOf(rhs);
  if (gate.applies(And) || gate.applies(Or) || gate.applies(Xor) || gate.applies(Trunc))
    return bits;
  if (gate.applies(Add) || gate.applies(Sub) || gate.applies(Mul))
    return llvm::maskTrailingOnes<uint64_t>(llvm::bit_width(bits));
  return llvm::maskTrailingOnes<uint64_t>(gate.op.operand.width());
}

std::vector<uint64_t> Simulator::findReadBits() const {
  std::vector<uint64_t> read(values.size());
  read[static_cast<uint32_t>(circuit.formula())] = 1;
  for (const uint32_t index : llvm::reverse(operations)) {
    const Gate &gate = circuit.gates()[index];
    for (const auto &[position, operand] : llvm::enumerate(gate.children()))
      read[static_cast<uint32_t>(operand)] |= bitsBehind(gate, position, read[index]);
  }
  std::vector<uint64_t> ofVariables;
  ofVariables.reserve(variables.size());
  for (const uint32_t index : variables)
    ofVariables.push_back(read[index]);
  return ofVariables;
}

bool Simulator::advance(llvm::ArrayRef<uint64_t> masks) {
  for (const auto &[index, mask] : llvm::zip_equal(variables, masks)) {
    values[index] = ((values[index] | ~mask) + 1) & mask;
    if (values[index] != 0)
      return true;
  }
  return false;
}

bool Simulator::holds() {
  for (const uint32_t index : operations) {
    const Gate &gate = circuit.gates()[index];
    values[index] = evaluateNode(gate, valueOf(gate.operands[0]), valueOf(gate.operands[1]),
                                 valueOf(gate.operands[2]));
  }
  return valueOf(circuit.formula()) != 0;
}

CircuitResult Simulator::model() const {
  CircuitResult outcome{Satisfiability::Satisfiable};
  for (const auto &[variable, index] : llvm::enumerate(variables))
    outcome.values.emplace_back(widthOf(variable), values[index]);
  return outcome;
}

} // namespace

CircuitResult enumerate(const Circuit &circuit, uint64_t mostSteps, Deadline deadline) {
  if (!fitsWords(circuit))
    return {};
  Simulator simulator(circuit);
  const std::vector<uint64_t> masks = simulator.findReadBits();
  uint64_t bits = 0;
  for (const uint64_t mask : masks)
    bits += llvm::popcount(mask);
  if (bits >= 64 || simulator.stepsOfRun() > mostSteps >> bits)
    return {};

  constexpr uint64_t stepsBetweenClockReadings = 1 << 16;
  const uint64_t runsBetweenClockReadings = stepsBetweenClockReadings / simulator.stepsOfRun() + 1;
  uint64_t runs = 0;
  do {
    if (runs++ % runsBetweenClockReadings == 0 && Clock::now() >= deadline)
      return {};
    Clock::spend(std::chrono::nanoseconds(4) * simulator.stepsOfRun());
    if (simulator.holds())
      return simulator.model();
  } while (simulator.advance(masks));
  return {Satisfiability::Unsatisfiable};
}

CircuitResult sample(const Circuit &circuit, uint64_t mostSteps) {
  if (!fitsWords(circuit))
    return {};
  constexpr uint64_t mostRuns = 64;
  Simulator simulator(circuit);
  std::mt19937_64 random;
  for (uint64_t run = 0; run < std::min(mostRuns, mostSteps / simulator.stepsOfRun()); ++run) {
    for (size_t variable = 0; variable < simulator.variableCount(); ++variable) {
      const uint64_t sign = uint64_t{1} << (simulator.widthOf(variable) - 1);
      const std::array<uint64_t, 8> candidates{0,    1,        2,       random() % 16, ~uint64_t{0},
                                               sign, sign - 1, random()};
      // The simplest values come first, since a model may become a witness.
      simulator.set(variable, candidates[random() % std::min(2 + run / 4, candidates.size())]);
    }
    if (simulator.holds())
      return simulator.model();
  }
  return {};
}

/// Small numbers get into loops and guarded branches, and large ones tell values apart.
static APInt draw(unsigned width, unsigned sample, llvm::stable_hash source) {
  const llvm::stable_hash hash = llvm::stable_hash_combine(source, sample);
  const auto number = [&](int64_t value) {
    return APInt(width, value, /*isSigned=*/true, /*implicitTrunc=*/true);
  };
  // Most single bits say whether something is poison, which soon makes a run undefined.
  if (width == 1)
    return number(hash % (sample < 8 ? 2 : 8) == 0);
  switch ((sample % 4 == 3 ? hash >> 60 : sample) % 4) {
  case 0:
    return number(static_cast<int64_t>(hash % 4));
  case 1:
    return number(static_cast<int64_t>(hash % 16) - 4);
  case 2:
    return number(static_cast<int64_t>(hash));
  default:
    return APInt::getSignedMaxValue(width) + number(static_cast<int64_t>(hash % 3) - 1);
  }
}

SampleEvaluator::Values SampleEvaluator::evaluate(Term term) const {
  const Node node = terms.node(term);
  const unsigned width = node.op.result.width();
  std::array<const Values *, 3> operands{};
  for (const auto [operand, child] : llvm::zip(operands, node.children()))
    operand = known.at(child);

  const auto valueIn = [&](unsigned sample) -> APInt {
    const auto at = [&](unsigned index) -> const APInt & { return (*operands[index])[sample]; };
    switch (node.kind) {
    case Node::Kind::Constant:
      return *terms.valueOf(term);
    case Node::Kind::Variable:
    case Node::Kind::Table:
      return draw(width, sample, static_cast<uint32_t>(term));
    case Node::Kind::Lookup:
      return draw(width, sample,
                  llvm::stable_hash_combine(static_cast<uint32_t>(node.operands[0]),
                                            at(1).getRawData()[0]));
    case Node::Kind::Apply:
    case Node::Kind::Ite:
    case Node::Kind::WithNaN:
      return evaluateNode(node, at(0), at(node.arity > 1), at(node.arity - 1));
    case Node::Kind::Entry:
      break;
    }
    llvm_unreachable("only a model has entries");
  };
  Values values;
  for (const auto [sample, value] : llvm::enumerate(values))
    value = valueIn(sample);
  return values;
}

const SampleEvaluator::Values *SampleEvaluator::valuesOf(Term term) {
  constexpr size_t mostWords = 1 << 18;
  if (words > mostWords && Clock::now() > deadline)
    return known.lookup(term);
  if (words > mostWords && !known.contains(term)) {
    known.clear();
    storage.clear();
    words = 0;
  }
  const auto isFull = [&] { return words > 2 * mostWords; };
  terms.walk(
      term, [&](Term each) { return isFull() || known.contains(each); },
      [&](Term each) {
        if (isFull())
          return;
        const Values &values = storage.emplace_back(evaluate(each));
        known[each] = &values;
        words += values.front().getNumWords();
        Clock::spend(std::chrono::nanoseconds(400) * values.front().getNumWords());
      });
  return known.lookup(term);
}

bool SampleEvaluator::everHolds(Term formula) {
  const Values *values = valuesOf(formula);
  return values && llvm::any_of(*values, std::mem_fn(&APInt::isOne));
}

uint64_t SampleEvaluator::digest(Term term) {
  const Values *values = valuesOf(term);
  if (!values)
    return static_cast<uint32_t>(term);
  uint64_t hash = terms.width(term);
  for (const APInt &value : *values)
    hash = llvm::stable_hash_combine(
        hash, llvm::stable_hash_combine(llvm::ArrayRef(value.getRawData(), value.getNumWords())));
  return hash;
}

} // namespace assay::smt

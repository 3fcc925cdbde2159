#include "verify/smt/Simulation.h"

#include <random>

namespace assay::prover {
namespace {

using Kind = Node::Kind;
using llvm::APInt;

bool fitsWords(const Circuit &circuit) {
  return circuit.isExact() && llvm::all_of(circuit.gates(), [](const Gate &gate) {
           return gate.op.result.width() <= 64;
         });
}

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
  uint64_t evaluate(const Gate &gate) const;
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

uint64_t Simulator::evaluate(const Gate &gate) const {
  const uint64_t first = valueOf(gate.operands[0]);
  const uint64_t second = valueOf(gate.operands[1]);
  const uint64_t third = valueOf(gate.operands[2]);
  if (gate.kind == Kind::Ite)
    return first != 0 ? second : third;
  if (gate.op.isNarrowInteger())
    return core::evaluateNarrow(gate.op, first, second);

  const core::ScalarType type = gate.op.operand;
  const APInt lhs(type.width(), first);
  const APInt rhs(type.width(), second);
  if (gate.kind == Kind::WithNaN)
    return type.isNaN(lhs) && type.isNaN(rhs) ? second : first;
  if (gate.applies(core::Primitive::FMulAdd))
    return core::multiplyAdd(type, lhs, rhs, APInt(type.width(), third)).getZExtValue();
  return core::evaluate(gate.op, lhs, rhs).getZExtValue();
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
  for (const uint32_t index : operations)
    values[index] = evaluate(circuit.gates()[index]);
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
      // The plainest values first, since a model may become a witness.
      simulator.set(variable, candidates[random() % std::min(2 + run / 4, candidates.size())]);
    }
    if (simulator.holds())
      return simulator.model();
  }
  return {};
}

} // namespace assay::prover

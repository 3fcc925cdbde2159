#pragma once

#include "interpreter/core/Layout.h"
#include "interpreter/scenario/Runner.h"
#include "verify/prover/ArrayStore.h"

#include <map>

namespace assay::prover {

/// Everything that the environment may do, as SMT variables that both sides share. A variable is
/// named by its role, its moment in the scenario and an index, and is made on first use.
class Environment {
public:
  enum class Role : uint8_t {
    /// An argument or an external's result, or the contents of the object made for it.
    Supplied,
    /// Whether that value, or each of its elements, is poison.
    PoisonArgument,
    /// Whether the object made for it has a read-only position, and which.
    Protected,
    ProtectedPosition,
    /// Which element of a buffer that is handed over the environment looks at, by dimension.
    Index,
    /// The handle that a supplied pointer has. If no such object fits, it is a new one.
    Alias,
    /// Where in that object a memref starts.
    Base,
    /// The same, in a new buffer.
    NewBase,
    // The parts of a shaped value's layout that its type leaves open. See `core::LayoutPart`.
    Size,
    Gap,
    Offset,
    Order,
    /// What is written to the object with this handle.
    Written,
    /// Whether that object is left alone if it holds poison, or a NaN and would get one.
    Spared,
    /// Whether earlier calls, which the encoding leaves out, left poison in that object or, for
    /// `SuppliedPoison`, in the one made for a supplied pointer.
    StalePoison,
    SuppliedPoison,
    /// Whether an opaque op writes or supplies poison.
    OpaqueWrittenPoison,
    OpaqueSuppliedPoison,
    /// Whether an opaque op frees the buffer with this handle.
    Freed,
    /// Which entry a step calls, and which an external function calls back.
    Entry,
    Callback,
    /// The initial value of a global that is defined outside the module.
    Extern,
  };

  static constexpr unsigned baseWidth = 58;
  static constexpr unsigned newBaseWidth = 4;
  /// The width of a size, a gap or an offset. The largest value stands for all beyond the bound.
  static constexpr unsigned layoutWidth = 9;
  static constexpr unsigned largestSizeBound = (1 << layoutWidth) - 2;
  static Role roleOf(core::LayoutPart part) {
    return std::array{Role::Size, Role::Gap, Role::Offset, Role::Order}[static_cast<size_t>(part)];
  }
  static uint64_t layoutIndex(uint64_t position, uint64_t dim) { return position << 32 | dim; }

  explicit Environment(Terms &terms) : terms(terms), sharedArrays(terms) {}

  /// Returns the same variable for the same arguments.
  Term variable(Role role, ScenarioPoint moment, uint64_t index, unsigned width) {
    const auto [found, isNew] =
        variables.try_emplace({role, moment.step, moment.turn, index, width});
    if (isNew)
      found->second = terms.variable(width);
    return found->second;
  }
  /// Like `variable`, with a value for each element of an array.
  Term table(Role role, ScenarioPoint moment, uint64_t index, unsigned width) {
    const auto [found, isNew] = tables.try_emplace({role, moment.step, moment.turn, index, width});
    if (isNew)
      found->second = terms.table(width);
    return found->second;
  }
  /// The first entry for which `model` makes a `Callback` variable of this moment true.
  std::optional<uint32_t> findCallback(ScenarioPoint moment, Assignment &model) const;

  ArrayStore &arrays() { return sharedArrays; }

  /// Whether a model rests on calls that the encoding leaves out.
  bool assumesStalePoison(Assignment &model) const;

private:
  Terms &terms;
  using Key = std::tuple<Role, uint32_t, uint32_t, uint64_t, unsigned>;
  std::map<Key, Term> variables;
  std::map<Key, Term> tables;
  ArrayStore sharedArrays;
};

/// Replays a solver's model in the interpreter, by answering as the model's environment does.
class ModelInputSource final : public InputSource {
public:
  ModelInputSource(Environment &environment, Assignment &model)
      : environment(environment), model(model) {}

  InterfaceValue supply(ScenarioPoint moment, unsigned position, core::BoundaryType type,
                        llvm::ArrayRef<SharedObject> shared) override;
  std::optional<Value> overwrite(ScenarioPoint moment, Handle handle,
                                 const Value &current) override;
  std::optional<uint32_t> callBack(ScenarioPoint moment) override {
    return environment.findCallback(moment, model);
  }

  Value valueOf(Environment::Role role, ScenarioPoint moment, uint64_t index,
                core::ScalarType type);

private:
  Value suppliedValue(ScenarioPoint moment, unsigned position, core::ScalarType type);
  View viewFor(ScenarioPoint moment, unsigned position, mlir::ShapedType type, int64_t base);
  Value overwriteArray(ScenarioPoint moment, Handle handle, const Value &current);

  Environment &environment;
  Assignment &model;
};

} // namespace assay::prover

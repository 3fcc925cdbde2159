#pragma once

#include "interpreter/use/Runner.h"
#include "verify/prover/Terms.h"

#include <map>

namespace assay::prover {

/// Everything that the outside may do, as variables that both sides share.
class Outside {
public:
  enum class Role : uint8_t {
    /// An argument or an external's result, or the contents of the object made for it.
    Supplied,
    /// The handle that a supplied pointer has. If no such object fits, it is a new one.
    Alias,
    /// What is written to the object with this handle.
    Written,
    /// Whether that object is left alone if it holds poison, or a NaN and would get one.
    Spared,
    /// Whether that object, or the one made for a supplied pointer, was left poison by calls that
    /// the encoding leaves out.
    StalePoison,
    SuppliedPoison,
    /// Which entry a step calls.
    Entry,
    Extern,
  };

  explicit Outside(Terms &terms) : terms(terms) {}

  /// The same variable for the same arguments.
  Term variable(Role role, Moment moment, uint32_t index, unsigned width) {
    const auto [found, isNew] =
        variables.try_emplace({role, moment.step, moment.turn, index, width});
    if (isNew)
      found->second = terms.variable(width);
    return found->second;
  }

  /// Whether a model rests on calls that the encoding leaves out.
  bool assumesStalePoison(Assignment &model) const;

private:
  Terms &terms;
  std::map<std::tuple<Role, uint32_t, uint32_t, uint32_t, unsigned>, Term> variables;
};

/// Acts out a solver's model in a concrete run.
class ModelPlayer final : public Improviser {
public:
  ModelPlayer(Outside &outside, Assignment &model) : outside(outside), model(model) {}

  Datum supply(Moment moment, unsigned position, core::BoundaryType type,
               llvm::ArrayRef<SharedObject> shared) override;
  std::optional<Value> overwrite(Moment moment, Handle handle, const Value &current) override;

  Value valueOf(Outside::Role role, Moment moment, uint32_t index, core::ScalarType type) {
    return {type, model.bitsOf(outside.variable(role, moment, index, type.width()))};
  }

private:
  Outside &outside;
  Assignment &model;
};

} // namespace assay::prover

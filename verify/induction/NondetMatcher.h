#pragma once

#include "verify/induction/InductionContext.h"

namespace assay::prover {

/// Resolves nondeterminism during an induction. The output's choices stay open, and each choice of
/// the input copies the corresponding choice of the output. The output must therefore run first.
class NondetMatcher {
public:
  NondetMatcher(Terms &terms, HavocVariables &havoc, QueryEngine &queries)
      : terms(terms), havoc(havoc), queries(queries) {}

  /// Step 0 is start-up, whose choices a later step may copy if it is sure to come after it.
  void beginStep(uint32_t number, bool isAfterStartUp);

  /// The input cannot copy a choice that the output makes in an unpaired loop.
  Term chooseForOutput(const SymbolicChoice &choice, const State &state, bool isInUnpairedLoop);
  Term chooseForInput(const SymbolicChoice &choice, const State &state, Term guard);

private:
  struct OutputChoice {
    SymbolicChoice choice;
    Counter syncPoints;
    bool isFollowed = false;
  };

  llvm::SmallVector<OutputChoice *> findCounterparts(const SymbolicChoice &choice,
                                                     const State &state, Term guard);

  Terms &terms;
  HavocVariables &havoc;
  QueryEngine &queries;
  uint32_t step = 0;
  uint32_t outputChoices = 0;
  bool seesStartUp = false;
  std::vector<OutputChoice> inStep;
  std::vector<OutputChoice> atStartUp;
};

} // namespace assay::prover

// Equivalence checking of two dataflow graphs, backwards from what is observed. To show that an
// expression of the output refines one of the input for a relation between their instances, the
// matcher shows that for their operands. Around a recurrence the relation would grow for ever, so
// it is *widened* to its affine hull, which guesses the map. The guess is then checked like any
// other relation, so a bad one can only fail.
//
// Each step goes back in time on at least one side, so a set of relations that is closed under
// these steps is a proof by induction. This follows Verdoolaege, Janssens and Bruynooghe (CAV
// 2009).
#pragma once

#include "verify/polyhedral/Cones.h"

#include "llvm/ADT/MapVector.h"

namespace assay::polyhedral {

class Matcher {
public:
  /// Without `cones`, the sides must have the same ops.
  Matcher(PolyhedralModel &output, PolyhedralModel &input, ConeSolver *cones)
      : output(output), input(input), parameters(input.parameters), cones(cones) {}

  /// Shows that `after` refines `before` for each pair of instances in `relation`, which leads from
  /// the output to the input. If not, the matcher forgets what it has assumed on the way.
  bool refines(const Site &after, const Site &before, const Map &relation);

  /// What has been shown of two stores.
  struct Match {
    Site after;
    Site before;
    Map relation;
    bool isRecurrent = false;
  };
  auto matches() const { return llvm::make_second_range(state.matches); }
  /// Whether each choice of the input has to follow at most one of the output.
  bool followsChoices();
  bool hasSeenPoison() const { return state.hasSeenPoison; }

  struct Mismatch {
    Site after;
    Site before;
    Map relation;
  };
  /// The first one that no other attempt has got around.
  std::optional<Mismatch> mismatch;

private:
  using Key = std::tuple<const Expr *, const Scope *, const Expr *, const Scope *>;
  struct Choice {
    /// Null if the input does not use its freedom.
    const Expr *after;
    const Expr *before;
    Map relation;
  };
  struct State {
    llvm::MapVector<Key, Match> matches;
    std::vector<Choice> choices;
    bool hasSeenPoison = false;
  };

  bool attempt(llvm::function_ref<bool()> step);
  bool match(const Site &after, const Site &before, const Map &relation);
  bool matchSites(const Site &after, const Site &before, const Map &relation);
  bool followReads(const Site &after, const Site &before, const Map &relation);
  bool visit(const Site &after, const Site &before, Map relation);
  /// Nothing unless the side has a selection or poison on an affine condition, which splits the
  /// relation.
  std::optional<bool> split(Side side, const Site &after, const Site &before, const Map &relation);
  std::optional<bool> matchNumbers(const Site &after, const Site &before, const Map &relation);
  bool matchContents(const Site &after, const Site &before, const Map &relation);
  bool matchAddresses(const Site &after, const Site &before, const Map &relation);
  bool matchCones(const Site &after, const Site &before, const Map &relation);
  /// Records that a free node of the input follows `followed`, or is plain if that is null.
  void noteChoice(const Expr *followed, const Site &before, const Map &relation);
  bool matchNodes(const Site &after, const Site &before, const Map &relation);
  bool matchOperands(const Site &after, const Site &before, const Map &relation, bool swaps);
  bool fail(const Site &after, const Site &before, const Map &relation);
  bool isRuledOut(const Map &relation) {
    return parameters.isRuledOut(take(isl_map_wrap, relation));
  }
  PolyhedralModel &modelOf(Side side) { return side == Side::Input ? input : output; }

  PolyhedralModel &output;
  PolyhedralModel &input;
  Parameters &parameters;
  ConeSolver *cones;
  State state;
  /// The matches that are being shown.
  std::vector<Key> path;
  /// What has been shown under one relation, which an expression with shared parts asks again.
  std::map<std::tuple<const Expr *, const Expr *, isl_map *>, Map> shown;
  unsigned nesting = 0;
};

} // namespace assay::polyhedral

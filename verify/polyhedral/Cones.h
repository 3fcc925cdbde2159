// Where the two sides compute an element with different ops, a solver compares just those. A *cone*
// is the part of the dataflow graph above its *leaves*, which are inputs, recurrences and affine
// numbers. The matcher relates the leaves, so one query holds for all instances.
#pragma once

#include "verify/polyhedral/Model.h"
#include "verify/smt/Solver.h"

namespace assay::polyhedral {

class Cone {
public:
  struct Node {
    Site site;
    /// From the instances of the root to those of the site.
    Map map;
    bool isLeaf;
    llvm::SmallVector<unsigned, 3> operands = {};
  };

  /// Nothing if the cone is too large.
  static std::optional<Cone> of(const Site &root, const Set &instances, PolyhedralModel &model);

  /// Each node comes after its operands, so the root is the last.
  std::vector<Node> nodes;

private:
  explicit Cone(PolyhedralModel &model) : model(&model) {}

  std::optional<unsigned> add(Site site, Map map);
  /// Goes on to the value that a site only passes on, if it has one for all instances.
  bool stepBack(Site &site, Map &map);
  bool isLeaf(const Site &site);

  PolyhedralModel *model;
  unsigned visits = 0;
  unsigned followedReads = 0;
};

class ConeSolver {
public:
  ConeSolver(smt::SolverOptions options, Deadline deadline)
      : solver(terms, std::move(options)), deadline(deadline) {}

  bool hasTime() const { return Clock::now() < deadline; }
  using LeafTest = llvm::function_ref<bool(const Cone::Node &after, const Cone::Node &before)>;
  /// Whether the output's cone refines the input's, given which of its leaves refine which.
  bool refines(const Cone &after, const Cone &before, LeafTest leafRefines);

private:
  struct Value {
    smt::Term bits, poison;
  };

  std::vector<Value> encode(const Cone &cone, Side side);
  Value encode(const Expr &expr, llvm::ArrayRef<Value> operands, Side side);
  smt::Term refinement(Value after, Value before, smt::Term areEqual);

  smt::Terms terms;
  smt::Solver solver;
  Deadline deadline;
};

} // namespace assay::polyhedral

#pragma once

#include "verify/smt/Terms.h"

namespace assay::prover {

/// The conditions under which control is somewhere, in the order in which they were met.
enum class Path : uint32_t { Start };

/// Keeps paths as a tree, so that two which meet again can be told apart by just the conditions
/// since they parted. That keeps a value's term the same wherever a pass moves its code.
class PathTree {
public:
  explicit PathTree(Terms &terms) : terms(terms), steps{{Path::Start, 0, Term::True, Term::True}} {}

  Term guard(Path path) const { return step(path).guard; }
  /// None if the condition plainly contradicts the path.
  std::optional<Path> extend(Path path, Term condition);

  struct Join {
    Path path;
    /// Given the joined path, whether control came by the first.
    Term cameByFirst;
  };
  /// No run takes both.
  Join join(Path first, Path second);
  /// How many conditions they share.
  uint32_t sharedLength(Path first, Path second) const { return step(fork(first, second)).length; }

private:
  struct Step {
    Path parent;
    uint32_t length;
    Term condition;
    Term guard;
  };

  Step step(Path path) const { return steps[static_cast<uint32_t>(path)]; }
  Path fork(Path first, Path second) const;
  Term conditionsSince(Path start, Path path);

  Terms &terms;
  std::vector<Step> steps;
};

} // namespace assay::prover

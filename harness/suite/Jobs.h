#pragma once

#include "harness/CaseResult.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace assay {

/// What a case is called, and where it is.
struct Heading {
  CaseResult unknown(Cause cause, std::string reason, std::string detail = "") const;
  CaseResult skipped(std::string reason) const;

  std::string name;
  CaseOrigin origin;
};

/// A piece of a check that rests on no other.
struct Job {
  /// One with a single result.
  static Job of(const Heading &heading,
                std::function<llvm::Expected<CaseResult>(const Heading &)> check);
  /// One whose result is known already.
  static Job settled(const CaseResult &result);

  /// For the result that stands in if the job takes its process down.
  Heading heading;
  /// Its error is bad input, and ends the whole check.
  std::function<llvm::Error(const ResultListener &)> run;
};

struct PoolOptions {
  /// How many forked workers run jobs at once. With none they run in this process.
  unsigned workers = 0;
  std::function<void(size_t done, size_t total)> progress = nullptr;
};

/// The listener hears the results in the order of their jobs.
llvm::Error runJobs(llvm::ArrayRef<Job> jobs, const PoolOptions &poolOptions,
                    const ResultListener &listener);

} // namespace assay

#pragma once

#include "harness/CaseResult.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <functional>

namespace assay {

/// Receives each result as soon as it is known.
using ResultListener = std::function<void(CaseResult)>;

/// The name and the origin of a case.
struct CaseId {
  CaseResult unknown(Cause cause, std::string reason, std::string detail = "") const;
  CaseResult skipped(std::string reason) const;

  std::string name;
  CaseOrigin origin;
};

/// A unit of work of `assay check` that depends on no other, so jobs can run in parallel.
struct Job {
  /// A job with a single result.
  static Job of(const CaseId &id, std::function<llvm::Expected<CaseResult>(const CaseId &)> check);
  /// A job whose result is already known.
  static Job withResult(const CaseResult &result);

  /// Names the result that is reported if the job kills its worker.
  CaseId id;
  /// An error means bad input, and ends the whole check.
  std::function<llvm::Error(const ResultListener &)> run;
};

struct PoolOptions {
  /// How many forked workers run jobs at once. With zero, the jobs run in this process.
  unsigned workers = 0;
  std::function<void(size_t done, size_t total)> progress = nullptr;
};

/// Runs the jobs, and passes their results to `listener` in the order of the jobs.
llvm::Error runJobs(llvm::ArrayRef<Job> jobs, const PoolOptions &poolOptions,
                    const ResultListener &listener);

} // namespace assay

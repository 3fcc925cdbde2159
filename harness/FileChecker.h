#pragma once

#include "harness/suite/Suite.h"

namespace assay {

/// Checks every case of some files. A case that cannot be read is `unknown` among others, and an
/// error on its own. A case that lacks the judge's `options.function` is left out, unless all do.
class FileChecker {
public:
  FileChecker(const ContextFactory &contexts, CaseReader reader, Validator validator,
              ResultListener listener, PoolOptions poolOptions)
      : checker{contexts, std::move(reader), std::move(validator)}, listener(std::move(listener)),
        poolOptions(std::move(poolOptions)) {}

  /// Compares the cases of two files, in order.
  llvm::Error compare(llvm::StringRef beforePath, llvm::StringRef afterPath);
  /// `paths` may name folders.
  llvm::Error transformAndCompare(llvm::ArrayRef<std::string> paths,
                                  const TransformUnderTest &underTest, SuiteOptions options);
  /// Compares each IR dump of a log or a folder with the IR before it. `inputPath` may be empty.
  llvm::Error checkDumps(llvm::StringRef path, llvm::StringRef inputPath);

private:
  /// Only a shard may come up with no case.
  llvm::Error run(llvm::Expected<std::vector<Job>> jobs, Shard shard = {}) const;

  CaseChecker checker;
  ResultListener listener;
  PoolOptions poolOptions;
};

} // namespace assay

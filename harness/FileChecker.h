#pragma once

#include "harness/Judge.h"
#include "harness/input/CaseReader.h"
#include "harness/input/Contexts.h"

#include <functional>

namespace assay {

/// Checks every case of some files. A case that cannot be read is `unknown` among others, and an
/// error on its own. A case that lacks the judge's `options.function` is left out, unless all do.
class FileChecker {
public:
  /// Hears each result as soon as it is known.
  using Listener = std::function<void(CaseResult)>;

  FileChecker(const ContextFactory &contexts, const InputLimits &limits, Judge judge,
              Listener listener)
      : FileChecker(contexts, CaseReader{limits}, std::move(judge), std::move(listener)) {}
  FileChecker(const ContextFactory &contexts, CaseReader reader, Judge judge, Listener listener)
      : contexts(contexts), reader(std::move(reader)), judge(std::move(judge)),
        listener(std::move(listener)) {}

  /// Compares the cases of two files, in order.
  llvm::Error compare(llvm::StringRef beforePath, llvm::StringRef afterPath);
  /// `paths` may name folders. `transform` must take modules of any context.
  llvm::Error transformAndCompare(llvm::ArrayRef<std::string> paths, Transform &transform);

private:
  llvm::Error comparePair(SourceFile &beforeFile, const SourceCase &beforeCase,
                          SourceFile &afterFile, const SourceCase &afterCase, bool alone);
  llvm::Error transformFile(llvm::StringRef path, Transform &transform, bool onlyFile);
  llvm::Error reportUnread(const SourceCase &sourceCase, const ParsedCase &parsed, bool alone);
  void report(llvm::Expected<CaseResult> result);
  llvm::Error finish() const;

  const ContextFactory &contexts;
  CaseReader reader;
  Judge judge;
  Listener listener;
  bool reportedAny = false;
  /// Why the last case was left out.
  std::string leftOut;
};

} // namespace assay

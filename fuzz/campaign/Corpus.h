// The inputs that fuzzers store. A corpus is a folder of modules, each in a file that is named
// after the hash of its text. libFuzzer's own corpus files and artifacts are read too.
#pragma once

#include "fuzz/generate/Generator.h"
#include "harness/input/CaseReader.h"
#include "harness/input/Contexts.h"

namespace assay {

/// A stored input that a campaign tests before it generates anything.
struct InitialInput {
  enum class Kind : uint8_t {
    /// A corpus entry. Its file is read only when it is tested.
    Entry,
    /// A case of any other MLIR file.
    Seed,
    /// An input of the generator.
    Bytes,
  };

  Kind kind;
  std::string path;
  std::string contents = {};
};

struct InitialInputs {
  /// Collects the corpus entries from the smallest up, then the corpus folder's other files, then
  /// the seeds. Fails if a path cannot be read.
  static llvm::Expected<InitialInputs> gather(llvm::StringRef corpusFolder,
                                              llvm::ArrayRef<std::string> seedPaths);

  std::vector<InitialInput> items;
  /// The number of files that are empty, and of cases that are too large.
  uint64_t unusable = 0;
};

/// The paths of a corpus's entries, sorted. Empty if the folder cannot be read.
std::vector<std::string> listEntries(llvm::StringRef folder);
/// Adds a module to a corpus, and returns the entry's path.
llvm::Expected<std::string> saveEntry(llvm::StringRef folder, llvm::StringRef text);

/// Reads a finding, an MLIR crash reproducer, plain MLIR or a libFuzzer artifact. A file that does
/// not parse, and is binary or named like an artifact, is taken as bytes for the generator.
llvm::Expected<SourceFile> readReproducer(llvm::StringRef path, const CaseReader &reader,
                                          const ContextFactory &contexts,
                                          const Generator &generator);

/// Whether a file in a folder may hold a failure. Corpus entries and files that are kept aside do
/// not.
bool isNamedLikeReproducer(llvm::StringRef path);

} // namespace assay

// A corpus is a folder of modules, each in a file that is named after the hash of its text.
#pragma once

#include "harness/input/CaseReader.h"

namespace assay {

/// Something stored that a campaign tests before it makes anything new.
struct StockItem {
  enum class Kind : uint8_t {
    /// Of the corpus. It is read when its turn comes.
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

struct Stock {
  /// The entries of the corpus from the smallest up, then its other files, then the seeds. Fails if
  /// a path cannot be read.
  static llvm::Expected<Stock> gather(llvm::StringRef corpusFolder,
                                      llvm::ArrayRef<std::string> seedPaths);

  std::vector<StockItem> items;
  /// Files that are empty, and cases that are too large.
  uint64_t unusable = 0;
};

/// Sorted. Empty if the folder cannot be read.
std::vector<std::string> listEntries(llvm::StringRef folder);
/// Gives its path.
llvm::Expected<std::string> saveEntry(llvm::StringRef folder, llvm::StringRef text);

} // namespace assay

#pragma once

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <optional>

namespace assay {

/// Cuts MLIR text into rough tokens and follows its brackets, without recursion. It answers the
/// questions that MLIR's parser cannot be asked.
class Scanner {
public:
  explicit Scanner(llvm::StringRef text) : rest(text) {}

  /// A word, a string with its quotes, or punctuation. Empty at the end of the text.
  llvm::StringRef next();
  /// How many brackets are open after the last token.
  size_t depth() const { return open.size(); }

private:
  void skipSpaceAndComments();
  size_t tokenLength() const;
  void followBracket(char bracket);

  llvm::StringRef rest;
  llvm::SmallVector<char> open;
  /// Of the brackets around the body of a dialect's attribute or type, in which `//` is only text.
  std::optional<size_t> depthAroundBody;
};

/// Whether two texts differ only in layout, comments, the names of values and blocks, and an outer
/// `module`. It needs no dialect, and may say no to two spellings of one program.
bool areSpelledAlike(llvm::StringRef first, llvm::StringRef second);

} // namespace assay

#pragma once

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"

#include <optional>

namespace assay {

/// A rough lexer for MLIR text, which tracks brackets without recursion and needs no dialect. It
/// serves where MLIR's parser cannot: on text that does not parse, or nests too deep to parse
/// safely.
class Tokenizer {
public:
  explicit Tokenizer(llvm::StringRef text) : rest(text) {}

  /// The next word, quoted string or punctuation mark. Empty at the end of the text.
  llvm::StringRef next();
  /// How many brackets are open after the last token.
  size_t depth() const { return open.size(); }

private:
  void skipSpaceAndComments();
  size_t tokenLength() const;
  void followBracket(char bracket);

  llvm::StringRef rest;
  llvm::SmallVector<char> open;
  /// The depth just outside the body of a dialect's attribute or type, where `//` starts no
  /// comment.
  std::optional<size_t> depthAroundBody;
};

/// Whether two texts differ only in layout, comments, the names of values and blocks, and an outer
/// `module`. The test is lexical, so two spellings of one program may count as different.
bool areSpelledAlike(llvm::StringRef first, llvm::StringRef second);

} // namespace assay

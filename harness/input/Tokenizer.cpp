#include "harness/input/Tokenizer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

#include <vector>

namespace assay {
namespace {

bool isWordCharacter(char c) { return llvm::isAlnum(c) || c == '_' || c == '$' || c == '.'; }

std::vector<std::string> canonicalTokens(llvm::StringRef text) {
  std::vector<std::string> tokens;
  llvm::StringMap<size_t> numbers;
  bool isInModule = false;
  Tokenizer tokenizer(text);
  for (llvm::StringRef token = tokenizer.next(); !token.empty(); token = tokenizer.next()) {
    const llvm::StringRef previous = tokens.empty() ? "" : llvm::StringRef(tokens.back());
    if (previous == "%" || previous == "^") {
      const auto [named, isNew] = numbers.try_emplace((previous + token).str(), numbers.size());
      tokens.push_back(std::to_string(named->second));
    } else if (token == "{" && previous == "module" && tokenizer.depth() == 1) {
      tokens.pop_back();
      isInModule = true;
    } else if (token == "}" && isInModule && tokenizer.depth() == 0) {
      isInModule = false;
    } else {
      tokens.push_back(token.str());
      // Each function names its values afresh.
      if (token == "}" && tokenizer.depth() == (isInModule ? 1 : 0))
        numbers.clear();
    }
  }
  return tokens;
}

} // namespace

bool areSpelledAlike(llvm::StringRef first, llvm::StringRef second) {
  return canonicalTokens(first) == canonicalTokens(second);
}

llvm::StringRef Tokenizer::next() {
  skipSpaceAndComments();
  if (rest.empty())
    return rest;
  llvm::StringRef token = rest.take_front(tokenLength());
  rest = rest.drop_front(token.size());
  if (token.size() == 1)
    followBracket(token.front());
  if (token == ">" && depthAroundBody >= depth())
    depthAroundBody.reset();
  else if (!depthAroundBody && (token == "#" || token == "!") &&
           rest.drop_while(isWordCharacter).starts_with('<'))
    depthAroundBody = depth();
  return token;
}

void Tokenizer::skipSpaceAndComments() {
  rest = rest.drop_while(llvm::isSpace);
  while (!depthAroundBody && rest.starts_with("//"))
    rest = rest.drop_until([](char c) { return c == '\n' || c == '\r'; }).drop_while(llvm::isSpace);
}

size_t Tokenizer::tokenLength() const {
  if (isWordCharacter(rest.front()))
    return rest.take_while(isWordCharacter).size();
  if (rest.front() == '"') {
    size_t end = 1;
    while (end < rest.size() && rest[end] != '"')
      end += rest[end] == '\\' ? 2 : 1;
    return end + 1;
  }
  return rest.starts_with("->") || rest.starts_with("<=") ? 2 : 1;
}

void Tokenizer::followBracket(char bracket) {
  switch (bracket) {
  case '(':
  case '[':
  case '{':
  case '<':
    open.push_back(bracket);
    break;
  case '>':
    // Outside angle brackets, `>` is a comparison, as in an affine set.
    if (!open.empty() && open.back() == '<')
      open.pop_back();
    break;
  case ')':
  case ']':
  case '}':
    while (!open.empty() && open.pop_back_val() == '<') {
    }
    break;
  default:
    break;
  }
}

} // namespace assay

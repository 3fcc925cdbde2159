#include "harness/suite/LitScript.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Regex.h"

namespace assay {
namespace {

using llvm::StringRef;

struct Directive {
  unsigned line = 0;
  bool defines = false;
  std::string text;
};

/// With continued lines joined.
std::vector<Directive> findDirectives(StringRef text) {
  std::vector<Directive> directives;
  bool isContinued = false;
  unsigned number = 0;
  for (const StringRef line : llvm::split(text, '\n')) {
    ++number;
    const size_t run = line.find("RUN:");
    const size_t keyword = std::min(run, line.find("DEFINE:"));
    if (keyword == StringRef::npos) {
      if (line.rtrim().ends_with("END."))
        break;
      continue;
    }
    StringRef body = line.substr(keyword).split(':').second.trim();
    if (!isContinued)
      directives.push_back({number, keyword != run, ""});
    isContinued = body.consume_back("\\");
    (directives.back().text += body.rtrim()) += isContinued ? " " : "";
  }
  return directives;
}

class Substitutions {
public:
  void define(StringRef definition) {
    const auto [name, value] = definition.split('=');
    values[name.trim()] = value.trim();
  }

  std::string apply(std::string text) const {
    // Definitions may name each other, even in a circle.
    constexpr unsigned mostReplacements = 1000;
    size_t at = 0;
    for (unsigned count = 0; count < mostReplacements;) {
      at = text.find("%{", at);
      const size_t close = text.find('}', at);
      if (close == std::string::npos)
        break;
      const auto found = values.find(StringRef(text).slice(at, close + 1));
      if (found == values.end()) {
        at += 2;
        continue;
      }
      text.replace(at, close + 1 - at, found->second);
      ++count;
    }
    return text;
  }

private:
  llvm::StringMap<std::string> values;
};

/// The braces of `%if x %{ ... %}` count, so that both branches are read.
bool consumeSeparator(StringRef &text) {
  return llvm::any_of(std::array{"||", "&&", ";", "%{ ", "%}"},
                      [&](StringRef separator) { return text.consume_front(separator); });
}

/// Cuts only outside quotes.
void addPipes(unsigned line, StringRef text, std::vector<LitPipe> &pipes) {
  pipes.push_back({line, {""}});
  char quote = 0;
  while (!text.empty()) {
    if (quote == 0 && consumeSeparator(text)) {
      pipes.push_back({line, {""}});
    } else if (quote == 0 && (text.consume_front("|&") || text.consume_front("|"))) {
      pipes.back().commands.emplace_back();
    } else {
      const char c = text.front();
      const StringRef taken = text.take_front(c == '\\' && quote != '\'' ? 2 : 1);
      if (c == quote)
        quote = 0;
      else if (quote == 0 && (c == '"' || c == '\''))
        quote = c;
      pipes.back().commands.back() += taken;
      text = text.drop_front(taken.size());
    }
  }
}

} // namespace

std::vector<LitPipe> readLitScript(StringRef text) {
  std::vector<LitPipe> pipes;
  Substitutions substitutions;
  for (const Directive &directive : findDirectives(text))
    if (directive.defines)
      substitutions.define(directive.text);
    else
      addPipes(directive.line, substitutions.apply(directive.text), pipes);
  return pipes;
}

bool expectsDiagnostics(StringRef text) {
  static const llvm::Regex expectation(R"(^(error|note|remark|warning)(-re)? *(@[^ {]+)? *\{\{)");
  for (text = text.split("expected-").second; !text.empty(); text = text.split("expected-").second)
    if (expectation.match(text.split('\n').first))
      return true;
  return false;
}

StringRef findFilePart(StringRef text, StringRef name) {
  const char *start = nullptr;
  for (const StringRef line : llvm::split(text, '\n')) {
    StringRef title = line;
    if (!title.consume_front("//--- ") && !title.consume_front("#--- "))
      continue;
    if (start)
      return {start, static_cast<size_t>(line.begin() - start)};
    if (title.trim() == name)
      start = line.end();
  }
  return start ? text.drop_front(start - text.begin()) : text.take_back(0);
}

} // namespace assay
